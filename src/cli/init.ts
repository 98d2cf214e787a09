import { HeedError, messageOf } from '../core/error.ts';
import { count } from '../core/format.ts';
import type { Host } from '../hosts/host.ts';
import { hasPlugin } from '../hosts/install/health.ts';
import { type Action, Installer, type Step } from '../hosts/install/installer.ts';
import { HOST_NAMES, hostNamed, HOSTS } from '../hosts/table.ts';
import { LEGEND } from '../intentcode/render.ts';
import type { Runtime } from '../toolkit/runtime.ts';
import { digestOf } from '../workspace/rules/digest.ts';
import { checkoutRootOf } from '../workspace/site.ts';
import { describeIndexed, indexAll } from './index-command.ts';
import { askInTerminal, EXIT, print } from './terminal.ts';

export interface InstallOptions {
  host?: string[];
  project?: boolean;
  yes?: boolean;
}

export async function init(runtime: Runtime, options: InstallOptions): Promise<void> {
  const installer = installerFor(runtime, options);
  const found = namedIn(options) ?? HOSTS.filter((host) => installer.isPresent(host));
  if (found.length === 0) throw new HeedError(`No host was found. Name one with --host: ${HOST_NAMES.join(', ')}.`);
  const steps = found.flatMap((host) => {
    if (hasPlugin(host, installer)) {
      print(`${host.title}: has Heed as a plugin, and needs nothing more`);
      return [];
    }
    const plan = installer.plan(host, 'install');
    // Hooks are of no use without their server, so a host is set up whole or not at all.
    const faults = plan.filter((step) => step.fault);
    return shown(host, faults.length > 0 ? faults : plan, 'install');
  });
  const done = await carryOut(installer, steps, 'install', options);
  if (!done) return;
  for (const host of done) print(`${host.title}: ${host.nextStep ?? 'Heed starts with its next session.'}`);
  if (options.project && done.length > 0)
    print("These files name paths on this machine, so keep them out of the team's commits.");
  await showRules(runtime);
}

export async function uninstall(runtime: Runtime, options: InstallOptions): Promise<void> {
  const installer = installerFor(runtime, options);
  const steps = (namedIn(options) ?? HOSTS).flatMap((host) => {
    const plan = installer.plan(host, 'uninstall').filter(({ changes, fault }) => changes || fault);
    return plan.length > 0 ? shown(host, plan, 'uninstall') : [];
  });
  if (steps.length === 0 && !process.exitCode) {
    return print(
      `Heed is in no host's settings ${options.project ? 'for this project' : 'for this user. For one project, add --project'}.`,
    );
  }
  // Taking Heed out loses nothing, so a script need not confirm it.
  const done = await carryOut(installer, steps, 'uninstall', { yes: options.yes || !askInTerminal() });
  if (done?.length)
    print(`Heed was taken out. Its data stays in ${runtime.environment.data}; delete that folder to erase it.`);
}

function installerFor({ environment, cwd }: Runtime, { project }: InstallOptions): Installer {
  return new Installer(environment, project ? checkoutRootOf(cwd, environment.home) : undefined);
}

function namedIn({ host: names }: InstallOptions): Host[] | undefined {
  const hosts = names
    ?.flatMap((list) => list.split(','))
    .map((name) => {
      const host = hostNamed(name.trim().toLowerCase());
      if (!host) throw new HeedError(`There is no host "${name}". The hosts are ${HOST_NAMES.join(', ')}.`);
      return host;
    });
  return hosts && [...new Set(hosts)];
}

/** Prints a host's part of the plan, and returns the steps that change something. */
function shown(host: Host, plan: Step[], action: Action): Step[] {
  print(`${host.title}:`);
  for (const { file, holds, changes, fault } of plan) {
    if (fault) reportFault(file, fault);
    else print(`  ${file}: ${changes ? `${action === 'install' ? 'add' : 'remove'} ${holds}` : 'already set up'}`);
  }
  return plan.filter((step) => step.changes);
}

/** Returns the hosts that were changed, or nothing if the person did not agree. */
async function carryOut(
  installer: Installer,
  steps: Step[],
  action: Action,
  { yes }: InstallOptions,
): Promise<Host[] | undefined> {
  if (steps.length > 0 && !yes && !(await isAgreed(steps))) return undefined;
  const failed = new Set<Host>();
  for (const step of steps) {
    try {
      if (action === 'uninstall' || !failed.has(step.host)) installer.apply(step, action);
    } catch (error) {
      failed.add(step.host);
      reportFault(step.file, messageOf(error));
    }
  }
  print('');
  return [...new Set(steps.map((step) => step.host))].filter((host) => !failed.has(host));
}

async function isAgreed(steps: Step[]): Promise<boolean> {
  if (!askInTerminal())
    throw new HeedError('Nothing was changed: there is no terminal to ask in. Add --yes to make these changes.');
  const { confirm } = await import('@clack/prompts');
  const isYes = (await confirm({ message: `Change ${count(steps.length, 'file')}?`, output: process.stderr })) === true;
  if (!isYes) print('Nothing was changed.');
  return isYes;
}

function reportFault(file: string, fault: string): void {
  process.stderr.write(`  ${file} was left untouched: ${fault}. Mend that and run this again.\n`);
  process.exitCode = EXIT.error;
}

async function showRules(runtime: Runtime): Promise<void> {
  const indexed = await indexAll(runtime);
  const workspace = await runtime.workspace();
  const site = workspace.siteAt(runtime.cwd);
  const { text, dropped } = await digestOf(workspace, site, undefined, { rulesFiles: true });
  if (indexed.projects > 0) print(describeIndexed(indexed));
  if (!text)
    return print(`No rules were found for ${site.name} yet. Tell your agent one, such as "never commit to main".`);
  const more = dropped.length > 0 ? [`And ${dropped.length} more.`] : [];
  print(
    [
      `The rules found for ${site.name}:`,
      '',
      text,
      ...more,
      '',
      LEGEND,
      'To confirm or dismiss them: heed review',
    ].join('\n'),
  );
}
