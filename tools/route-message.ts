import * as z from 'zod';
import { ANSWER_SOURCES } from '../src/classify/types.ts';
import { oneLine } from '../src/core/format.ts';
import { isFields } from '../src/core/json.ts';
import { nameInput, projectInput } from '../src/toolkit/inputs.ts';
import { defineTool } from '../src/toolkit/tool.ts';
import { LONGEST_MESSAGE, routeMessage } from '../src/workspace/routing/router.ts';

const MOST_TOOLS = 2000;
const MOST_FACTS = 1000;

/** Servers written in other languages list an absent field as null. */
function absent<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema> | undefined> {
  return schema.nullish().transform((value) => value ?? undefined);
}

const anything = z.unknown().optional();
const parameter = z.union([z.object({ type: anything, description: anything, enum: anything }), z.boolean()]);
const listedTool = z.object({
  name: z.string().min(1).max(200),
  title: absent(z.string()),
  description: absent(z.string()),
  inputSchema: z
    .object({ properties: z.record(z.string(), parameter.catch(true)) })
    .optional()
    .catch(undefined),
  annotations: absent(
    z.object({ title: absent(z.string()), readOnlyHint: absent(z.boolean()), destructiveHint: absent(z.boolean()) }),
  ),
});

/** The listing shows a plain array, since callers pass on what they were given. A whole `tools/list` result does too. */
const tools = z
  .preprocess(
    (given) => (isFields(given) && 'tools' in given ? given.tools : given),
    z.array(z.looseObject({})).max(MOST_TOOLS),
  )
  .pipe(
    z
      .array(listedTool)
      .refine((all) => new Set(all.map(({ name }) => name)).size === all.length, 'two tools have one name'),
  );

export default defineTool({
  name: 'route_message',
  title: 'Route a message',
  description:
    'Gives a message its intent and plans the tool calls for it. Runs nothing. Paying or removing needs explicit words.',
  annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
  command: { name: 'route', arguments: ['text'] },
  input: z.strictObject({
    text: z.string().max(LONGEST_MESSAGE),
    pack: nameInput.describe('shop, your own, or none to pick a tool directly'),
    tools: tools.optional().describe('As in tools/list'),
    state: z
      .record(z.string().max(200), z.unknown())
      .refine((facts) => Object.keys(facts).length <= MOST_FACTS, `at most ${MOST_FACTS} facts`)
      .optional()
      .describe('Facts, such as {"storeOpen":true}'),
    project: projectInput,
  }),
  output: z.object({
    intent: z.string(),
    source: z.enum(ANSWER_SOURCES),
    confidence: z.number(),
    plan: z.array(
      z.object({
        tool: z.string(),
        intent: z.string().optional(),
        text: z.string().optional(),
        arguments: z.record(z.string(), z.number()).optional(),
        guarded: z.boolean().optional(),
      }),
    ),
    missing: z.array(z.string()),
    withheld: z.string().optional(),
    note: z.string().optional(),
    pack: z.string(),
    example: z.string().optional(),
  }),

  async run({ project, ...request }, { workspace, cwd }) {
    const site = await workspace.siteUnindexed(project, cwd);
    return routeMessage(workspace, site.project, request);
  },

  render({ intent, source, confidence, plan, missing, note, pack, example }) {
    const steps = plan.map(({ tool, intent: role, text, arguments: given, guarded }, index) => {
      const traits = [role, given && `with ${JSON.stringify(given)}`, guarded && 'guarded'].filter(Boolean).join(', ');
      return `${index + 1}. ${tool}${traits ? ` (${traits})` : ''}${text ? `: ${text}` : ''}`;
    });
    return [
      `${intent} (confidence ${confidence}, from ${source}, pack ${pack}${example ? `, example ${example}` : ''})`,
      ...steps,
      ...(missing.length > 0 ? [`Missing: ${missing.join(', ')}`] : []),
      ...(note ? [note] : []),
    ]
      .map(oneLine)
      .join('\n');
  },
});
