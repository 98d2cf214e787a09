import * as z from 'zod';
import { count } from '../src/core/format.ts';
import { formatLine } from '../src/intentcode/parse.ts';
import { LEGEND } from '../src/intentcode/render.ts';
import { fitting } from '../src/toolkit/fitting.ts';
import { nameInput, projectInput, sessionOf } from '../src/toolkit/inputs.ts';
import { leftOutOf, leftOutOutput, renderLeftOut } from '../src/toolkit/left-out.ts';
import { defineTool } from '../src/toolkit/tool.ts';
import { digestOf } from '../src/workspace/rules/digest.ts';

const ROOM_FOR_DROPPED = 600;

export default defineTool({
  name: 'intentcode_render',
  title: "The person's rules",
  description:
    "The person's standing rules, habits and this session's decisions, in a few hundred tokens of IntentCode. " +
    'Call it before work and after compaction, and keep to it.',
  annotations: { readOnlyHint: true, openWorldHint: false },
  command: { name: 'render', arguments: ['subjects'] },
  input: z.strictObject({
    project: projectInput,
    session: nameInput,
    subjects: z.array(z.string().max(200)).max(200).optional().describe('Only these subjects'),
    budget: z.int().min(1).max(1_000_000).optional().describe('Tokens; default 1200'),
    rules_files: z.boolean().optional().describe('Include CLAUDE.md and the like'),
  }),
  output: z.object({
    text: z.string(),
    tokens: z.int(),
    dropped: z.int().describe('How many atoms the budget left out'),
    dropped_first: z.array(z.string()).optional().describe('The most valuable of them'),
    other_subjects: z.array(z.string()).optional().describe('The subjects that there are, when none matched'),
    legend: z.string().optional(),
    left_out: leftOutOutput,
  }),

  async run({ project, session, subjects, budget, rules_files: rulesFiles }, context) {
    const { workspace } = context;
    const site = await workspace.site(project, context.cwd);
    const options = { subjects, budget, rulesFiles };
    const current = await sessionOf(context, site, session);
    const { text, tokens, dropped } = await digestOf(workspace, site, current, options);
    const others = subjects && !text && dropped.length === 0 ? await workspace.rulebook.inForce(site, current) : [];
    const known = [...new Set(others.map(({ subject }) => subject.replace(/\..*/, '')))];
    return {
      text,
      tokens,
      dropped: dropped.length,
      dropped_first: dropped.length > 0 ? fitting(dropped.map(formatLine), ROOM_FOR_DROPPED) : undefined,
      other_subjects: known.length > 0 ? fitting(known, ROOM_FOR_DROPPED) : undefined,
      legend: text ? LEGEND : undefined,
      left_out: leftOutOf(context, [site], (await workspace.rulebook.folded(site)).problems),
    };
  },

  render({ text, tokens, dropped, dropped_first: first = [], other_subjects: others, legend, left_out }) {
    const body = text
      ? [text, '', `${count(tokens, 'token')}. ${legend}`]
      : dropped > 0
        ? []
        : [others ? `No rule has that subject. There are: ${others.join(', ')}.` : 'No rules were found here.'];
    const cut = dropped > 0 ? [`The budget left out ${count(dropped, 'atom')}, first: ${first.join('; ')}`] : [];
    return [...body, ...cut, ...renderLeftOut(left_out)].join('\n');
  },
});
