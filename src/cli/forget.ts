import { HeedError } from '../core/error.ts';
import { count } from '../core/format.ts';
import type { Runtime } from '../toolkit/runtime.ts';
import { forget, forgettingId, forgettingProject } from '../workspace/facts/forget.ts';
import { askInTerminal, print } from './terminal.ts';

export interface ForgetOptions {
  project?: string;
  session?: string;
  record?: string;
  yes?: boolean;
}

export async function forgetCommand(
  runtime: Runtime,
  given: string | undefined,
  options: ForgetOptions,
): Promise<void> {
  const [id, ...others] = [given, options.session, options.record].filter(Boolean);
  if (others.length > 0 || !(id || options.project)) {
    throw new HeedError('Name one thing to erase: the id of a session, record or rule, or --project.');
  }
  const workspace = await runtime.workspace();
  const forgetting = id
    ? await forgettingId(workspace, await workspace.sites(options.project ?? '*', runtime.cwd), id)
    : await forgettingProject(workspace, await workspace.site(options.project, runtime.cwd));
  if (!options.yes && !(await personAgrees(`This erases ${forgetting.description} from Heed, for good.`))) {
    return print('Nothing was erased.');
  }
  const messages = forget(workspace.store, forgetting);
  print(
    `Erased ${forgetting.description} (${count(messages, 'message')}). The agents' own transcripts were not touched.`,
  );
}

async function personAgrees(message: string): Promise<boolean> {
  const ask = askInTerminal();
  if (!ask) throw new HeedError(`${message} Run it in a terminal, or add --yes. Nothing was erased.`);
  const answer = await ask({ message, fields: [{ name: 'erase', title: 'Erase it?', options: ['no', 'yes'] }] });
  return answer.action === 'accept' && answer.values.erase === 'yes';
}
