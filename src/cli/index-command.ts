import { DAY_MS } from '../core/clock.ts';
import { count } from '../core/format.ts';
import { isFolderKey } from '../store/projects.ts';
import type { Runtime } from '../toolkit/runtime.ts';
import type { LeftOut } from '../workspace/indexing/coverage.ts';
import { asJson, print, StatusLine } from './terminal.ts';

export interface Indexed {
  sources: { source: string; files: number }[];
  projects: number;
  /** How many files were new or had changed. */
  read: number;
  /** Where history was looked for. */
  folders: string[];
  left_out?: LeftOut;
}

const IN_USE_MS = 14 * DAY_MS;

export async function index(runtime: Runtime, { json }: { json?: boolean }): Promise<void> {
  const indexed = await indexAll(runtime);
  print(json ? asJson(indexed) : describeIndexed(indexed));
}

/** Reads all history, and leaves the rules of the projects in use ready for a hook. */
export async function indexAll(runtime: Runtime): Promise<Indexed> {
  const workspace = await runtime.workspace();
  const { coverage, store, rulebook } = workspace;
  const status = new StatusLine();
  coverage.indexer.onProgress = (progress) => status.showIndexing(progress);
  const here = workspace.siteAt(runtime.cwd);
  const isInUse = (project: string): boolean =>
    project === here.project || store.projects.get(project).last_said > Date.now() - IN_USE_MS;
  coverage.indexer.whileReading = async () => {
    const ledgers = await rulebook.ledgers();
    for (const { key } of store.projects.all()) if (isInUse(key)) ledgers.turnsOf(key);
  };
  await coverage.complete(here, Infinity);
  const sites = store.projects.all().flatMap(({ key }) => (isFolderKey(key) ? [workspace.siteAt(key)] : []));
  // Only now are the projects known, and with them the histories that lie inside one.
  for (const site of sites) await coverage.roots(site);
  await coverage.complete(undefined, Infinity);
  for (const site of sites.filter(({ project }) => isInUse(project))) await rulebook.makeReady(site);
  coverage.indexer.onProgress = coverage.indexer.whileReading = undefined;
  status.clear();

  const projects = store.projects.all();
  return {
    sources: store.files.countsBySource(),
    projects: projects.length,
    read: coverage.indexer.progress.filesDone,
    folders: (await coverage.roots()).flatMap((root) => (root.source.projectFolder ? [] : [root.path])),
    left_out: coverage.leftOut(projects.map((project) => project.key)),
  };
}

export function describeIndexed({ sources, projects, read, folders, left_out: leftOut }: Indexed): string {
  if (sources.length === 0 && projects === 0) {
    return ['No history was found. Heed looked in:', ...folders.map((folder) => `  ${folder}`)].join('\n');
  }
  const found = sources.map(({ source, files }) => count(files, `${source} file`)).join(', ') || 'deleted transcripts';
  const notes = leftOut?.notes.map((note) => `Left out: ${note}`) ?? [];
  return [`Indexed ${count(projects, 'project')} from ${found}; ${read} new or changed.`, ...notes].join('\n');
}
