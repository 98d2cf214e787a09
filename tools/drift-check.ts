import * as z from 'zod';
import { HeedError } from '../src/core/error.ts';
import { count } from '../src/core/format.ts';
import { isFields } from '../src/core/json.ts';
import type { Change, Surroundings } from '../src/drift/change/change.ts';
import { changeOfCommand } from '../src/drift/change/command.ts';
import { changeOfDiff } from '../src/drift/change/diff.ts';
import { changeOfEdit } from '../src/drift/change/edit.ts';
import { wordsOfChange } from '../src/drift/relevance.ts';
import { uncheckedRulesAbout } from '../src/intentcode/relevant.ts';
import type { Atom } from '../src/intentcode/types.ts';
import { citationOutput, findingOutput, renderCitation, renderFinding, renderSarif } from '../src/toolkit/findings.ts';
import { fitting } from '../src/toolkit/fitting.ts';
import { nameInput, projectInput, sessionOf } from '../src/toolkit/inputs.ts';
import { leftOutOf, leftOutOutput, renderLeftOut } from '../src/toolkit/left-out.ts';
import { defineTool } from '../src/toolkit/tool.ts';
import { changeOfTree, type PlacedChange, surroundingsOf } from '../src/workspace/drift/checkout.ts';
import type { Judgement } from '../src/workspace/drift/judge.ts';
import { citationOf, findingsOf } from '../src/workspace/drift/violations.ts';
import { keepFindings } from '../src/workspace/drift/findings.ts';
import { withoutPermitted } from '../src/workspace/drift/permitted.ts';
import type { Settings } from '../src/workspace/settings/schema.ts';

const ROOM_FOR_FINDINGS = 4800;
const ROOM_FOR_UNCHECKED = 1800;
const MOST_UNCHECKED = 5;
const MOST_JUDGED = 20;

/** The hosts' own names for the parts of an edit. */
const EDIT_NAMES: Record<string, string> = {
  file: 'file_path',
  path: 'file_path',
  old_text: 'old_string',
  new_text: 'new_string',
};

const editInput = z.preprocess(
  (edit) =>
    isFields(edit)
      ? Object.fromEntries(Object.entries(edit).map(([name, value]) => [EDIT_NAMES[name] ?? name, value]))
      : edit,
  z.object({
    file_path: z.string().min(1).max(4096),
    old_string: z.string().optional(),
    new_string: z.string().optional(),
    content: z.string().optional(),
  }),
);

const input = z.strictObject({
  project: projectInput,
  session: nameInput,
  diff: z.string().optional().describe('Unified diff or patch'),
  command: z.string().optional(),
  edit: editInput.optional().describe('A file with content, or a replacement'),
  base: z.string().min(1).max(500).optional().describe('Check all since this git ref'),
  staged: z.boolean().optional(),
});

export default defineTool({
  name: 'drift_check',
  title: 'Check a change',
  description:
    "Checks a diff, edit or shell command against the person's rules, and quotes each one broken. " +
    'With none given, checks the working tree. Judge the `unchecked` rules yourself.',
  annotations: { readOnlyHint: true, openWorldHint: false },
  command: { name: 'drift', formats: ['sarif'] },
  input,
  output: z.object({
    findings: z.array(findingOutput),
    total: z.int().describe('How many findings there are, listed or not'),
    checked: z.int().describe('How many rules have a check'),
    unchecked: z.array(citationOutput).describe('Rules with no check that bear on this change'),
    left_out: leftOutOutput,
  }),

  async run(request, context) {
    const isProposed = [request.diff, request.command, request.edit].some((given) => given !== undefined);
    if (isProposed && (request.base !== undefined || request.staged)) {
      throw new HeedError(
        '`base` and `staged` check the working tree. Leave them out when giving a diff, an edit or a command.',
      );
    }
    const { workspace } = context;
    const site = await workspace.site(request.project, context.cwd);
    const rules = await workspace.rulebook.inForce(site, await sessionOf(context, site, request.session));
    const { change, surroundings, unread } = isProposed
      ? proposed(request, surroundingsOf(site))
      : changeOfTree(site, request);
    const found = findingsOf(rules, change, surroundings);
    const findings = isProposed ? found : withoutPermitted(workspace.store, site, rules, found);
    const permitted = found.length - findings.length;
    const withLeave =
      permitted > 0 ? [`${count(permitted, 'finding')} in what was written with the person's permission`] : [];
    const filesChecked = change.files.map(({ path }) => path);
    if (!isProposed && !request.staged) keepFindings(workspace.store, site, findings, filesChecked);
    const relevant = uncheckedRulesAbout(rules, () => wordsOfChange(change));
    const judged = await judgedByModel(await workspace.settings.read(), relevant, change);
    findings.push(...judged.findings);
    const { problems } = await workspace.rulebook.folded(site);
    const tooLarge =
      unread.length > 0
        ? [`${count(unread.length, 'new file')} too large or too many to read, such as ${unread[0]}`]
        : [];
    return {
      // A terminal or CI has room for all of them.
      findings: context.longLived ? fitting(findings, ROOM_FOR_FINDINGS) : findings,
      total: findings.length,
      checked: rules.filter((rule) => rule.checks.length > 0).length,
      unchecked: fitting(relevant.slice(0, MOST_UNCHECKED).map(citationOf), ROOM_FOR_UNCHECKED),
      left_out: leftOutOf(context, [site], [...judged.notes, ...tooLarge, ...withLeave, ...problems]),
    };
  },

  render({ findings, total, checked, unchecked, left_out }, format) {
    if (format === 'sarif') return renderSarif(findings);
    const shown = findings.length < total ? ` The first ${findings.length} follow; \`heed drift\` lists all.` : '';
    const heading = `${total === 0 ? 'No drift' : count(total, 'finding')} against ${count(checked, 'checked rule')}.${shown}`;
    const toJudge =
      unchecked.length > 0
        ? ['Not checked; judge these yourself:', ...unchecked.map((rule) => `- ${renderCitation(rule)}`)]
        : [];
    return [heading, ...findings.map(renderFinding), ...toJudge, ...renderLeftOut(left_out)].join('\n');
  },

  failed: ({ findings }) => findings.some(({ level }) => level !== 'note'),
});

async function judgedByModel(settings: Settings, rules: Atom[], change: Change): Promise<Judgement> {
  if (!settings.executor?.judge_drift || rules.length === 0) return { findings: [], notes: [] };
  const { judgeRules } = await import('../src/workspace/drift/judge.ts');
  return judgeRules(settings, rules.slice(0, MOST_JUDGED), change);
}

function proposed({ diff, command, edit }: z.output<typeof input>, surroundings: Surroundings): PlacedChange {
  const changes = [
    diff === undefined ? [] : changeOfDiff(diff),
    command === undefined ? [] : changeOfCommand(command, surroundings),
    edit === undefined ? [] : changeOfGivenEdit(edit, surroundings),
  ].flat();
  const change = {
    files: changes.flatMap(({ files }) => files),
    commands: changes.flatMap(({ commands }) => commands),
  };
  return { change, surroundings, unread: [] };
}

function changeOfGivenEdit(edit: z.output<typeof editInput>, surroundings: Surroundings): Change {
  const { file_path: file, content, old_string: old_text, new_string: new_text } = edit;
  if (content !== undefined) return changeOfEdit({ file, content }, surroundings);
  if (new_text !== undefined) return changeOfEdit({ file, old_text, new_text }, surroundings);
  throw new HeedError('An edit needs `content`, or `new_string` with the `old_string` that it replaces.');
}
