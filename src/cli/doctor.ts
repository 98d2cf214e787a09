import { accessSync, constants } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../core/error.ts';
import { count, oneLine } from '../core/format.ts';
import type { Host } from '../hosts/host.ts';
import { faultsOf, hasPlugin } from '../hosts/install/health.ts';
import { Installer } from '../hosts/install/installer.ts';
import { HOSTS } from '../hosts/table.ts';
import { troubleOf } from '../store/files.ts';
import type { Runtime } from '../toolkit/runtime.ts';
import { statOf } from '../workspace/disk.ts';
import { tryGit } from '../workspace/git.ts';
import { SettingsFile } from '../workspace/settings/file.ts';
import { checkoutRootOf } from '../workspace/site.ts';
import { Workspace } from '../workspace/workspace.ts';
import { asJson, EXIT, print, StatusLine } from './terminal.ts';

/** One thing that was looked at. It is a fault if it has a mend. */
interface Result {
  area: string;
  detail: string;
  mend?: string;
}

const LOCK_PATIENCE_MS = 2000;

/** Exits with status 1 if it finds a fault. */
export async function doctor(runtime: Runtime, { json }: { json?: boolean }): Promise<void> {
  const config = await checkConfig(runtime);
  const { workspace, ...store } = checkStore(runtime);
  const sources = workspace && !config.mend ? await checkSources(workspace, runtime.cwd) : [];
  const results = [...checkHosts(runtime), config, store, ...sources, checkGit(runtime)];
  const faults = results.filter((result) => result.mend).length;
  const lines = results.map(
    ({ area, detail, mend }) =>
      `${mend ? 'FAULT' : 'ok   '} ${area}: ${oneLine(detail)}${mend ? `\n      ${mend}` : ''}`,
  );
  const unchecked =
    workspace && !config.mend ? '' : ' The sources can be checked once the store and the config are sound.';
  const summary = faults > 0 ? `${count(faults, 'fault')}.${unchecked}` : 'All is well.';
  print(json ? asJson({ faults, results }) : [...lines, '', summary].join('\n'));
  if (faults > 0) process.exitCode = EXIT.failed;
}

function checkHosts({ environment, cwd }: Runtime): Result[] {
  const forUser = new Installer(environment);
  const forProject = new Installer(environment, checkoutRootOf(cwd, environment.home));
  const results = HOSTS.flatMap((host): Result[] => {
    const area = host.title;
    if (hasPlugin(host, forUser) || hasPlugin(host, forProject)) return checkPlugin(host, forUser);
    const scopes = [forUser, forProject].filter((installer) => hasHeed(host, installer));
    return (scopes.length === 0 && forUser.isPresent(host) ? [forUser] : scopes).flatMap((installer): Result[] => {
      const init = `heed init --host ${host.name}${installer === forProject ? ' --project' : ''}`;
      const faults = faultsOf(host, installer, init).map(({ fault, mend }) => ({ area, detail: fault, mend }));
      return faults.length > 0
        ? faults
        : [{ area, detail: `server and hooks are set up in ${installer.setupOf(host).hooksFile}` }];
    });
  });
  return results.length > 0
    ? results
    : [{ area: 'hosts', detail: 'none was found', mend: 'Install one, then run `heed init`.' }];
}

function checkPlugin(host: Host, installer: Installer): Result[] {
  if (!hasHeed(host, installer)) return [{ area: host.title, detail: 'has Heed as a plugin' }];
  const detail = 'has Heed both as a plugin and in its settings, so each hook runs twice';
  return [{ area: host.title, detail, mend: `Run \`heed uninstall --host ${host.name}\`.` }];
}

function hasHeed(host: Host, installer: Installer): boolean {
  return installer.plan(host, 'uninstall').some((step) => step.changes);
}

async function checkConfig({ environment }: Runtime): Promise<Result> {
  const file = new SettingsFile(environment.data);
  try {
    const enforce = await file.enforcement();
    return { area: 'config', detail: `${statOf(file.path) ? file.path : 'the defaults'}; enforce is ${enforce}` };
  } catch (error) {
    return {
      area: 'config',
      detail: messageOf(error),
      mend: `Mend ${file.path}, or delete it. Until then the hooks do nothing.`,
    };
  }
}

function checkStore({ environment }: Runtime): Result & { workspace?: Workspace } {
  const area = 'store';
  try {
    const workspace = new Workspace(environment, LOCK_PATIENCE_MS);
    const { database } = workspace.store;
    const verdict = database.get<{ integrity_check: string }>('PRAGMA integrity_check(1)')?.integrity_check;
    if (verdict !== 'ok') {
      return { area, detail: `${database.file} is damaged`, mend: 'Move it aside, then run `heed index`.' };
    }
    // Taking the lock shows a store that is held or read-only.
    database.write(() => database.run('DELETE FROM leases WHERE 0'));
    return { area, detail: `${database.file} is sound`, workspace };
  } catch (error) {
    // The store's own errors end with their mend.
    const [detail = '', ...mend] = messageOf(error).split(/(?<=\.) (?=[A-Z])/);
    const otherwise = `Install Heed again. If that does not help, move ${join(environment.data, 'heed.db')} aside.`;
    return { area, detail, mend: mend.join(' ') || otherwise };
  }
}

async function checkSources(workspace: Workspace, cwd: string): Promise<Result[]> {
  const area = 'sources';
  const { coverage, store, rulebook, settings } = workspace;
  const status = new StatusLine();
  try {
    const site = workspace.siteAt(cwd);
    coverage.indexer.onProgress = (progress) => status.showIndexing(progress);
    await coverage.complete(site, Infinity);
    const found = store.files.countsBySource().map(({ source, files }) => count(files, `${source} file`));
    const closed = (await coverage.roots(site)).filter(({ path, source }) =>
      statOf(path) ? !isReadable(path) : source.name === 'notes',
    );
    const troubled = store.files.troubled().map((row) => ({
      area,
      detail: troubleOf(row),
      mend: row.error
        ? 'Make the file readable, or move it away.'
        : 'The rest was read. Say again any rule that is missing, or move the file away.',
    }));
    const { problems } = await rulebook.folded(site);
    return [
      { area, detail: found.join(', ') || 'no history yet' },
      ...closed.map(({ path }) => ({
        area,
        detail: `${path} cannot be read`,
        mend: `Check that it exists and is yours to read. Folders of notes are named in ${settings.path}.`,
      })),
      ...troubled,
      ...problems.map((detail) => ({
        area: 'rules files',
        detail,
        mend: 'Mend the file. Its other rules still hold.',
      })),
    ];
  } catch (error) {
    return [{ area, detail: messageOf(error), mend: 'Mend that, then run `heed index`.' }];
  } finally {
    status.clear();
  }
}

function checkGit({ cwd }: Runtime): Result {
  const version = tryGit(cwd, ['version']);
  if (version) return { area: 'git', detail: version };
  return { area: 'git', detail: 'not on the PATH, so the working tree cannot be checked', mend: 'Install git.' };
}

function isReadable(folder: string): boolean {
  try {
    accessSync(folder, constants.R_OK | constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
