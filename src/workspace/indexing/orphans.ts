import { isFolderKey, type ProjectRow } from '../../store/projects.ts';
import type { Store } from '../../store/store.ts';
import { statOf } from '../disk.ts';

/** Where tools keep worktrees outside their repository. One of the two parts that follow names it. */
const WORKTREE_HOME = /[\\/](?:worktrees|conductor[\\/]workspaces)[\\/]([^\\/]+)[\\/]([^\\/]+)/;
const SIBLING_WORKTREES = /([^\\/]+)[.-]worktrees[\\/]/;

/**
 * A folder that was deleted before Heed saw it has no `.git` to ask. It joins the project that a session moved
 * into it from, or the only project that its path names as a worktree.
 */
export function adoptOrphans(store: Store): void {
  const projects = store.projects.all().filter(({ key }) => isFolderKey(key));
  for (const orphan of projects.filter(({ key }) => statOf(key) === undefined)) {
    const others = projects.filter((project) => project !== orphan);
    const parent = parentOf(orphan, others, store) ?? repositoryNamedBy(orphan, others);
    if (parent) store.projects.merge(orphan.key, store.projects.ofFolder(parent.key) ?? parent.key);
  }
}

function parentOf(orphan: ProjectRow, others: ProjectRow[], store: Store): ProjectRow | undefined {
  return others.find(
    ({ key }) =>
      orphan.key.startsWith(key) &&
      /[\\/]/.test(orphan.key.charAt(key.length)) &&
      statOf(key) === undefined &&
      store.segments.shareAFile(orphan.key, key),
  );
}

function repositoryNamedBy({ key }: ProjectRow, others: ProjectRow[]): ProjectRow | undefined {
  const names = worktreeNamesIn(key);
  const named = others.filter((project) => names.includes(project.name) && worktreeNamesIn(project.key).length === 0);
  return named.length === 1 ? named[0] : undefined;
}

function worktreeNamesIn(path: string): string[] {
  return (WORKTREE_HOME.exec(path) ?? SIBLING_WORKTREES.exec(path))?.slice(1) ?? [];
}
