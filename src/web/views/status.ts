import { shortHash } from '../../core/hash.ts';
import { DEFAULT_BUDGET } from '../../intentcode/render.ts';
import { isFolderKey } from '../../store/projects.ts';
import { findRulesFiles, stampOfRulesFiles } from '../../workspace/rules/rules-files.ts';
import type { Workspace } from '../../workspace/workspace.ts';

export interface ProjectChoice {
  /** What to give as `project`. */
  key: string;
  name: string;
}

export interface Status {
  version: string;
  projects: ProjectChoice[];
  /** The project that the server runs in if it has any history, else the busiest. */
  start: string;
  hasHistory: boolean;
  budget: number;
}

/** Asked for every second, so it folds nothing and waits for no index. */
export async function statusOf(workspace: Workspace, cwd: string, project = ''): Promise<Status> {
  const { store } = workspace;
  const here = workspace.siteAt(cwd);
  const rows = store.projects.all();
  // In a worktree, its own files and changes are the ones to show.
  const keyOf = (key: string): string => (key === here.project ? here.root || key : key);
  const isHereKnown = rows.some(({ key }) => key === here.project);
  const [busiest] = rows.toSorted((a, b) => b.revision - a.revision);
  const listed = rows.length > 0 ? rows : [{ key: here.project, name: here.name }];
  return {
    version: await versionOf(workspace, project),
    projects: listed.map(({ key, name }) => ({ key: keyOf(key), name })).sort((a, b) => a.name.localeCompare(b.name)),
    start: keyOf(isHereKnown || !busiest ? here.project : busiest.key),
    hasHistory: rows.length > 0,
    budget: (await workspace.settings.read()).budget ?? DEFAULT_BUDGET,
  };
}

/** Changes when anything that the page shows of a project may have: the store, its rules files or the settings. */
export async function versionOf({ store, settings }: Workspace, folder: string): Promise<string> {
  const rulesFiles = isFolderKey(folder) ? findRulesFiles(folder) : [];
  // The store's version starts afresh in each process.
  const parts = [process.pid, store.database.version(), stampOfRulesFiles(rulesFiles), await settings.read()];
  return shortHash(JSON.stringify(parts));
}
