import { count } from '../core/format.ts';
import type { Runtime } from '../toolkit/runtime.ts';
import { share } from '../workspace/rules/share.ts';
import { asJson, print } from './terminal.ts';

export async function shareCommand(
  runtime: Runtime,
  { project, json }: { project?: string; json?: boolean },
): Promise<void> {
  const workspace = await runtime.workspace();
  const shared = await share(workspace, await workspace.site(project, runtime.cwd));
  if (json) return print(asJson(shared));
  const changes = [...shared.removed.map((line) => `- ${line}`), ...shared.added.map((line) => `+ ${line}`)];
  print(
    changes.length > 0
      ? [...changes, `Wrote ${shared.file}. Commit its folder to share it.`].join('\n')
      : 'There is nothing new to share.',
  );
  if (shared.unconfirmed > 0)
    print(`Not shared until you confirm them with \`heed review\`: ${count(shared.unconfirmed, 'rule')}.`);
}
