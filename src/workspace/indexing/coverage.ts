import { join, resolve } from 'node:path';
import { until } from '../../core/clock.ts';
import { count } from '../../core/format.ts';
import { notesSource, SOURCES } from '../../sources/table.ts';
import { troubleOf } from '../../store/files.ts';
import type { Store } from '../../store/store.ts';
import { leadsOutOf } from '../disk.ts';
import type { Environment } from '../environment.ts';
import { Glance } from './glance.ts';
import { Indexer } from './indexer.ts';
import { adoptOrphans } from './orphans.ts';
import type { SettingsFile } from '../settings/file.ts';
import type { Site } from '../site.ts';
import { filesIn, movedIn, pathBelow, type Root, sight } from './survey.ts';
import type { Watcher } from './watcher.ts';

/** What a reply could not take into account. */
export interface LeftOut {
  rows: number;
  files: number;
  /** Files that were still being indexed when the wait ran out. */
  pending: number;
  notes: string[];
}

const PATIENCE_MS = 30_000;
const ATTEND_EVERY_MS = 3000;
const GATHER_MS = 15;
const FILES_NAMED = 3;

/** Keeps the store level with the sources, and knows what it has missed. */
export class Coverage {
  readonly indexer: Indexer;
  readonly #glance: Glance;
  readonly #homeRoots: Root[];
  readonly #projectRoots = new Map<string, Root>();
  readonly #surveyed = new Set<string>();
  readonly #movedFolders = new Map<string, Root>();
  #watcher: Watcher | undefined;

  constructor(
    private readonly store: Store,
    private readonly environment: Environment,
    private readonly settings: SettingsFile,
  ) {
    const { env, home } = environment;
    this.indexer = new Indexer(store, home);
    this.#glance = new Glance(store.files);
    this.#homeRoots = SOURCES.flatMap((source) =>
      source.roots(env, home).map((path) => ({ source, path: resolve(path) })),
    );
  }

  async roots(site?: Site): Promise<Root[]> {
    for (const source of SOURCES) {
      const path = site?.root && source.projectFolder && join(site.root, source.projectFolder);
      if (path && leadsOutOf(site.root, path)) this.#projectRoots.delete(path);
      else if (path && !this.#projectRoots.has(path)) this.#projectRoots.set(path, { source, path });
    }
    const { env, home } = this.environment;
    const notes = notesSource((await this.settings.read()).notes ?? []);
    const noteRoots = notes.roots(env, home).map((path) => ({ source: notes, path: resolve(path) }));
    return [...this.#homeRoots, ...this.#projectRoots.values(), ...noteRoots];
  }

  /** Waits until every source is indexed, the site's first, or until patience runs out. */
  async complete(site?: Site, patience = PATIENCE_MS): Promise<void> {
    const deadline = Date.now() + patience;
    const roots = await this.roots(site);
    if (site?.root) this.indexer.enqueue(this.#glance.movedNear(site, roots));
    if (this.#watcher) this.#watcher.attend(roots);
    else for (const root of roots) if (!this.#surveyed.has(root.path)) this.#movedFolders.set(root.path, root);
    this.#surveyMovedFolders();
    if (this.indexer.pending === 0) return;
    await until(deadline, this.indexer.drain());
    adoptOrphans(this.store);
  }

  /** Reads the agents' replies in these projects, where a large first index put them off. */
  async completeReplies(sites: Site[]): Promise<void> {
    const rows = this.store.files.readBriefly(sites.map((site) => site.project));
    const roots = rows.length > 0 ? await this.roots() : [];
    for (const { path, source } of rows) {
      const root = roots.find((each) => each.source.name === source && pathBelow(each, path) !== undefined);
      if (root) this.indexer.enqueue([{ ...sight(root, path), inFull: true }]);
    }
    await until(Date.now() + PATIENCE_MS, this.indexer.drain());
  }

  /** A bounded catch-up on the site's newest sessions alone, and on a transcript that the host named. */
  async catchUp(site: Site, milliseconds: number, transcript?: string): Promise<void> {
    const deadline = Date.now() + milliseconds;
    const roots = await this.roots(site);
    const moved = this.#glance.movedNear(site, roots);
    const root = transcript && roots.find((each) => each.source.matches(pathBelow(each, transcript) ?? ''));
    const named = root && sight(root, transcript);
    if (named && named.size > 0 && this.store.files.find([transcript]).get(transcript)?.stamp !== named.stamp) {
      moved.push(named);
    }
    await this.indexer.hurry(moved, deadline);
  }

  /** From now on, indexes what moves without being asked. `onIndexed` runs after each round, and this resolves after the first. */
  async watch(onIndexed: () => Promise<void>): Promise<void> {
    const { Watcher } = await import('./watcher.ts');
    let gathering: NodeJS.Timeout | undefined;
    const gather = (): void => {
      gathering ??= setTimeout(() => {
        gathering = undefined;
        // A fault here comes up again in the next call, which can report it.
        this.complete().then(onIndexed).catch(ignore);
      }, GATHER_MS);
    };
    const watcher = new Watcher({
      fileMoved: (root, path) => {
        this.indexer.enqueue([sight(root, path)]);
        gather();
      },
      folderMoved: (root, folder) => this.#movedFolders.set(folder, root),
    });
    this.#watcher = watcher;
    const attend = async (): Promise<void> => {
      watcher.attend(await this.roots());
      if (this.#movedFolders.size > 0) gather();
    };
    setInterval(() => attend().catch(ignore), ATTEND_EVERY_MS).unref();
    await attend();
    await watcher.ready();
    await this.complete();
    await onIndexed();
  }

  /** What was left out of these projects, or nothing if they are whole. */
  leftOut(projects: string[]): LeftOut | undefined {
    const troubled = this.store.files
      .troubled()
      .filter((row) => row.project === null || projects.includes(row.project));
    const { pending } = this.indexer;
    if (troubled.length === 0 && pending === 0) return undefined;
    const notes = troubled.slice(0, FILES_NAMED).map(troubleOf);
    if (troubled.length > FILES_NAMED) notes.push(`${troubled.length - FILES_NAMED} more; \`heed doctor\` lists them`);
    if (pending > 0) notes.push(`${count(pending, 'file')} not indexed yet; ask again shortly`);
    const rows = troubled.reduce((sum, row) => sum + row.skipped, 0);
    return { rows, files: troubled.filter((row) => row.error !== null).length, pending, notes };
  }

  #surveyMovedFolders(): void {
    for (const [folder, root] of this.#movedFolders) {
      const moved = movedIn(root, folder, filesIn(root, folder), this.store.files);
      this.indexer.enqueue(moved.sort((a, b) => b.time - a.time));
      this.#movedFolders.delete(folder);
      if (folder === root.path) this.#surveyed.add(folder);
    }
  }
}

function ignore(): void {}
