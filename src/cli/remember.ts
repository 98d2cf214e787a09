import { HeedError } from '../core/error.ts';
import { checksInWords } from '../intentcode/check-words.ts';
import { inPlainWords } from '../intentcode/plain.ts';
import type { Runtime } from '../toolkit/runtime.ts';
import { remember } from '../workspace/review/remember.ts';
import { askInTerminal, print } from './terminal.ts';

export interface RememberOptions {
  project?: string;
  personal?: boolean;
}

export async function rememberCommand(runtime: Runtime, words: string[], options: RememberOptions): Promise<void> {
  if (!askInTerminal()) {
    throw new HeedError('Only the person can set a rule, so this needs a terminal. An agent can use `heed record`.');
  }
  const workspace = await runtime.workspace();
  const site = await workspace.site(options.project, runtime.cwd);
  for (const atom of await remember(workspace, site, words.join(' '), options.personal ?? false)) {
    const enforced =
      atom.checks.length > 0 ? `Stops ${checksInWords(atom.checks)}.` : 'Agents are told, but it has no check.';
    print(`${atom.id}  ${inPlainWords(atom)}\n${enforced}`);
  }
}
