import * as z from 'zod';
import { parseJson } from '../core/json.ts';
import { BadAnswer, type Driver, jsonIn } from './executor.ts';
import { failureOf, inEmptyFolder, runProgram } from './program.ts';

/** No hooks, MCP servers, CLAUDE.md, tools or transcript. Unlike `--bare`, `--safe-mode` keeps a subscription's login. */
const ISOLATED = ['--safe-mode', '--tools', '', '--no-session-persistence'];
/** Otherwise an `@path` in the prompt attaches that file, unredacted, even with no tools. */
const NO_ATTACHMENTS = { CLAUDE_CODE_DISABLE_ATTACHMENTS: '1' };

const report = z.object({
  is_error: z.boolean().optional(),
  subtype: z.string().optional(),
  result: z.string().optional(),
  structured_output: z.unknown().optional(),
});

export const askClaude: Driver = (
  { system, prompt, schema },
  { command = 'claude', args: extra = [], model },
  signal,
) =>
  inEmptyFolder(async (folder) => {
    const asked = ['--system-prompt', system, '--output-format', 'json', '--json-schema', JSON.stringify(schema)];
    const args = ['-p', ...ISOLATED, ...asked, ...(model ? ['--model', model] : []), ...extra];
    const { ok, stdout, stderr } = await runProgram({
      command,
      args,
      input: prompt,
      folder,
      variables: NO_ATTACHMENTS,
      signal,
    });
    const { is_error, subtype, result, structured_output } = reportIn(stdout);
    if (subtype?.includes('structured_output')) throw new BadAnswer('The answer does not fit the schema.');
    if (!ok || is_error) throw failureOf(command, result ?? subtype ?? stderr);
    return structured_output ?? jsonIn(result ?? '');
  });

function reportIn(stdout: string): z.output<typeof report> {
  // With the person's `verbose` setting on, the report is the last of a list of events.
  return report.safeParse([parseJson(stdout)].flat().at(-1)).data ?? {};
}
