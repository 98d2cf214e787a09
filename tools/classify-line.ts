import * as z from 'zod';
import { classifyLine } from '../src/classify/cascade.ts';
import { proseLines } from '../src/classify/prose.ts';
import { ANSWER_SOURCES, type Classification, KIND_OF_TYPE, KINDS, LINE_TYPES } from '../src/classify/types.ts';
import { HeedError } from '../src/core/error.ts';
import { type Role, SCOPES } from '../src/core/message.ts';
import { nameInput, projectInput } from '../src/toolkit/inputs.ts';
import { withoutHarness } from '../src/sources/harness.ts';
import { defineTool } from '../src/toolkit/tool.ts';
import { engineOf } from '../src/workspace/history/engine.ts';
import { chosenPack, CONVERSATION, NO_PACK, packName } from '../src/workspace/packs/files.ts';
import type { PackClassification } from '../src/workspace/routing/router.ts';

const MOST_LINES = 1000;
const MOST_CHARACTERS = 100_000;

const text = z.string().max(MOST_CHARACTERS);
const role = nameInput;

export default defineTool({
  name: 'classify_line',
  title: 'Classify a line',
  description:
    'Says what a line of conversation is (decision, task, intent, question, outcome…), and whether a decision stands beyond the task.',
  annotations: { readOnlyHint: true, openWorldHint: false },
  command: { name: 'classify', arguments: ['text'] },
  input: z.strictObject({
    text: text.optional(),
    role: role.describe('user (default), assistant or tool'),
    lines: z.array(z.object({ text, role })).max(MOST_LINES).optional(),
    pack: nameInput,
    rules_only: z.boolean().optional().describe('No memory or model'),
    project: projectInput,
  }),
  output: z.object({
    results: z.array(
      z.object({
        type: z.string().describe(`${LINE_TYPES.join(', ')}; or an intent of the pack`),
        kind: z.enum(KINDS).nullable(),
        standing: z.boolean(),
        scope: z.enum(SCOPES).optional(),
        confidence: z.number(),
        source: z.enum(ANSWER_SOURCES),
        rule: z.string().nullable(),
      }),
    ),
  }),

  async run(input, context) {
    if ((input.text === undefined) === (input.lines === undefined))
      throw new HeedError('Give either `text` or `lines`.');
    const lines = input.lines ?? [{ text: input.text ?? '', role: input.role }];
    const { workspace, cwd } = context;
    const site = await workspace.siteUnindexed(input.project, cwd);
    const options = { rulesOnly: input.rules_only, memory: engineOf(workspace.store, site.project).memory };
    const pack = packName(input.pack || chosenPack(workspace, site.project) || CONVERSATION);
    const routing =
      pack === CONVERSATION || pack === NO_PACK ? undefined : await import('../src/workspace/routing/router.ts');
    const inPack = await routing?.lineClassifier(workspace, site.project, pack, input.rules_only);
    const results = lines.map((line) => {
      const builtIn = classifyOwnWords(line.text, roleOf(line.role ?? input.role), options);
      const answer: PackClassification = inPack?.(line.text, builtIn) ?? builtIn;
      const standing = answer.scope === 'project' || answer.scope === 'personal';
      const type = LINE_TYPES.find((each) => each === answer.type);
      return { ...answer, kind: type ? KIND_OF_TYPE[type] : null, standing };
    });
    return { results };
  },

  render: ({ results }) =>
    results
      .map(({ type, kind, standing, scope, confidence, source, rule }, index) => {
        const traits = [kind !== type && kind && `kind ${kind}`, scope && `${scope} scope`, standing && 'standing'];
        const basis = `confidence ${confidence}, from ${source}${rule ? `, rule ${rule}` : ''}`;
        return `${results.length > 1 ? `${index + 1}. ` : ''}${[type, ...traits].filter(Boolean).join(', ')} (${basis})`;
      })
      .join('\n'),
});

/** Leaves out what indexing does: a host's text, pasted text, and outcomes that a tool reports. */
function classifyOwnWords(line: string, speaker: Role, options: Parameters<typeof classifyLine>[2]): Classification {
  const own = withoutHarness(line.trim());
  if (own === '' || proseLines(own).length === 0)
    return { type: 'none', confidence: 0.9, source: 'words', rule: 'noise' };
  const answer = classifyLine(own, speaker, options);
  const isSuppressed = speaker === 'tool' && KIND_OF_TYPE[answer.type] === 'outcome';
  return isSuppressed ? { type: 'none', confidence: 1, source: 'words', rule: 'role' } : answer;
}

function roleOf(given = 'user'): Role {
  const name = given.trim().toLowerCase();
  if (/^(?:user|user_msg|human|person)$/.test(name)) return 'user';
  if (/^(?:assistant|agent|model|system(?:_note)?|internal_thought)$/.test(name)) return 'assistant';
  // What these report is no outcome, as in an aicx chunk of these frames.
  if (/^(?:agent_reply|tool(?:_\w+)?)$/.test(name)) return 'tool';
  throw new HeedError(`"${name}" is no role. Give user, assistant or tool.`);
}
