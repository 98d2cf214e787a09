import { HeedError } from '../core/error.ts';
import { count } from '../core/format.ts';
import { formatLine } from '../intentcode/parse.ts';
import type { Runtime } from '../toolkit/runtime.ts';
import { forget, forgettingId, forgettingProject } from '../workspace/facts/forget.ts';
import { endedRules, revivedRules } from '../workspace/facts/revived.ts';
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
  const sites = id ? await workspace.sites(options.project ?? '*', runtime.cwd) : [];
  const forgetting = id
    ? await forgettingId(workspace, sites, id)
    : await forgettingProject(workspace, await workspace.site(options.project, runtime.cwd));
  if (!options.yes && !(await personAgrees(`This erases ${forgetting.description} from Heed, for good.`))) {
    return print('Nothing was erased.');
  }
  const touched = sites.filter(({ project }) => forgetting.projects.includes(project));
  const ended = await endedRules(workspace, touched);
  const messages = forget(workspace.store, forgetting);
  print(
    `Erased ${forgetting.description} (${count(messages, 'message')}). The agents' own transcripts were not touched.`,
  );
  for (const rule of await revivedRules(workspace, ended)) {
    print(
      `In force again, since what ended it was erased: ${formatLine(rule)}\nTo erase that too: heed forget ${rule.id}`,
    );
  }
}

async function personAgrees(message: string): Promise<boolean> {
  const ask = askInTerminal();
  if (!ask) throw new HeedError(`${message} Run it in a terminal, or add --yes. Nothing was erased.`);
  const answer = await ask({ message, fields: [{ name: 'erase', title: 'Erase it?', options: ['no', 'yes'] }] });
  return answer.action === 'accept' && answer.values.erase === 'yes';
}
