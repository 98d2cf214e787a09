import { isAbsolute, resolve } from 'node:path';
import { until } from '../core/clock.ts';
import { HeedError } from '../core/error.ts';
import { clip } from '../core/format.ts';
import { isFolderKey, type ProjectRow } from '../store/projects.ts';
import { Store } from '../store/store.ts';
import { Coverage } from './indexing/coverage.ts';
import { statOf } from './disk.ts';
import type { Environment } from './environment.ts';
import type { Histories, History } from './history/history.ts';
import { projectsNamed, theProjectNamed } from './project-names.ts';
import { Rulebook } from './rules/rulebook.ts';
import { SettingsFile } from './settings/file.ts';
import { type Site, siteAt } from './site.ts';

const LOCK_PATIENCE_MS = 10_000;
const START_PATIENCE_MS = 1000;

/** Joins the sources, the store and the engines. Opening one is cheap: engines load when they are needed. */
export class Workspace {
  readonly store: Store;
  readonly settings: SettingsFile;
  readonly coverage: Coverage;
  readonly rulebook: Rulebook;
  /** A call that comes while the watcher starts waits for it, so that no later change can slip by unseen. */
  #starting: Promise<void> | undefined;
  #histories: Histories | undefined;

  constructor(
    readonly environment: Environment,
    lockPatience = LOCK_PATIENCE_MS,
  ) {
    this.store = new Store(environment.data, lockPatience);
    this.settings = new SettingsFile(environment.data);
    this.coverage = new Coverage(this.store, environment, this.settings);
    this.rulebook = new Rulebook(this.store);
  }

  /** The project of a working folder, without waiting for the index. */
  siteAt(folder: string): Site {
    return siteAt(folder, this.store.projects, this.environment.home);
  }

  /** The one project that a `project` argument names, once it is indexed. */
  async site(project: string | undefined, cwd: string): Promise<Site> {
    if (project === '*') throw new HeedError('This works on one project at a time. Give its name or path, not *.');
    const here = await this.#indexedAt(project, cwd);
    if (!project || isPath(project)) return here;
    return this.#indexedSiteOf(theProjectNamed(project, this.store.projects.all()), here);
  }

  /** The same for work that reads no history, where the default project need not wait for the index. */
  async siteUnindexed(project: string | undefined, cwd: string): Promise<Site> {
    return project ? this.site(project, cwd) : this.siteAt(cwd);
  }

  /** Every project that a `project` argument names, once they are indexed. */
  async sites(project: string | undefined, cwd: string): Promise<Site[]> {
    const here = await this.#indexedAt(project, cwd);
    if (!project || isPath(project)) return [here];
    const all = this.store.projects.all();
    const rows = project === '*' ? all : projectsNamed(project, all);
    const [only, ...others] = rows;
    if (only && others.length === 0) return [await this.#indexedSiteOf(only, here)];
    return rows.map(({ key, name }) => {
      const root = isFolderKey(key) ? key : '';
      return key === here.project ? here : { project: key, name, root, cwd: root };
    });
  }

  /** A project's messages and records, level with the store. */
  async history(project: string): Promise<History> {
    this.#histories ??= new (await import('./history/history.ts')).Histories(this.store);
    return this.#histories.of(project);
  }

  /** Like `sites` for every project, and loads their records meanwhile, when the other core can take over classifying. */
  async everySiteLoaded(cwd: string): Promise<Site[]> {
    const { indexer } = this.coverage;
    const { segments, projects } = this.store;
    const load = async (): Promise<void> => {
      for (const { key } of projects.all()) (await this.history(key)).records().table();
      // The wait may have run out meanwhile.
      if (indexer.whileReading) segments.justAdded = new Map();
    };
    indexer.whileReading = load;
    return this.sites('*', cwd).finally(() => (indexer.whileReading = segments.justAdded = undefined));
  }

  /** Keeps the index, and the ready rules of the project at `cwd`, current from now on. */
  keepHot(cwd: string): void {
    const started = this.coverage.watch(() => this.rulebook.makeReady(this.siteAt(cwd)));
    // A fault comes up again in the first call, which can report it.
    this.#starting = until(Date.now() + START_PATIENCE_MS, started).catch(() => undefined);
  }

  async #indexedAt(project: string | undefined, cwd: string): Promise<Site> {
    const named = project && isPath(project);
    const folder = named ? resolve(cwd, withHome(project, this.environment.home)) : cwd;
    await this.#starting;
    const first = this.siteAt(folder);
    await this.coverage.complete(first);
    if (statOf(folder)) return first;
    // Indexing may have just taught the store which project a deleted folder belonged to.
    const site = this.siteAt(folder);
    if (named && this.store.projects.get(site.project).revision === 0) {
      throw new HeedError(
        `There is no folder ${clip(folder, 200)}, and no history of one. Check the path, or give a name.`,
      );
    }
    return site;
  }

  async #indexedSiteOf({ key, name }: ProjectRow, here: Site): Promise<Site> {
    if (key === here.project) return here;
    if (!isFolderKey(key)) return { project: key, name, root: '', cwd: '' };
    const site = { ...this.siteAt(key), project: key, name };
    await this.coverage.complete(site);
    return site;
  }
}

function isPath(project: string): boolean {
  return isAbsolute(project) || /^(?:\.\.?|~)(?:$|[\\/])/.test(project);
}

function withHome(path: string, home: string): string {
  return path.replace(/^~(?=$|[\\/])/, () => home);
}
