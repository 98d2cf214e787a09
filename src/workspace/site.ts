import { realpathSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { isFolderKey, type ProjectTable } from '../store/projects.ts';
import { readTextWithin, statOf } from './disk.ts';

/** A project, seen from one of its checkouts. */
export interface Site {
  /** The project's key in the store. */
  project: string;
  name: string;
  /** The top of the checkout or worktree. It may be gone, and for a chunk store's project it is empty. */
  root: string;
  cwd: string;
  /** The checkout's own git folder. */
  gitFolder?: string;
}

const WORKTREE_FOLDER = /[\\/](?:\.worktrees|\.claude[\\/]worktrees)[\\/][^\\/]+/;
const MOST_POINTER_BYTES = 4096;

/** Finds the project of a working folder, which may have been deleted since. */
export function siteAt(folder: string, projects: ProjectTable, home: string): Site {
  const exists = isFolderKey(folder) && statOf(folder) !== undefined;
  const cwd = exists ? realpathSync.native(folder) : folder.replace(/(?<=.)[\\/]$/, '');
  const checkout = isFolderKey(cwd) ? checkoutAround(cwd, home) : undefined;
  const remembered = exists ? undefined : projects.ofFolder(cwd);
  const worktree = WORKTREE_FOLDER.exec(cwd);
  const project = remembered ?? checkout?.repository ?? (worktree ? cwd.slice(0, worktree.index) : cwd);
  const worktreeRoot = worktree ? cwd.slice(0, worktree.index + worktree[0].length) : undefined;
  const root = checkout?.root ?? worktreeRoot ?? (cwd.startsWith(project + sep) ? project : cwd);
  return { project, name: projects.get(project).name, root, cwd, gitFolder: checkout?.gitFolder };
}

/** The top of the checkout that a folder lies in, else the folder. It needs no store. */
export function checkoutRootOf(folder: string, home: string): string {
  return checkoutAround(folder, home)?.root ?? folder;
}

export function branchOf(site: Site): string | undefined {
  const head = site.gitFolder && readTextWithin(join(site.gitFolder, 'HEAD'), MOST_POINTER_BYTES);
  return /^ref: refs\/heads\/(.+)/.exec(head ?? '')?.[1];
}

/** Reads git's own pointers, since a hook has no time to start git. */
function checkoutAround(
  cwd: string,
  home: string,
): { root: string; repository: string; gitFolder: string } | undefined {
  for (let root = cwd; root !== dirname(root); root = dirname(root)) {
    // A repository of dotfiles would otherwise make one project of every folder in the home.
    if (root === home && root !== cwd) return undefined;
    const dotGit = join(root, '.git');
    const stats = statOf(dotGit);
    if (stats?.isDirectory()) return { root, repository: root, gitFolder: dotGit };
    const pointer = stats && /^gitdir: (.+)/.exec(readTextWithin(dotGit, MOST_POINTER_BYTES) ?? '')?.[1];
    if (!pointer) continue;
    const gitFolder = resolve(root, pointer);
    const common = readTextWithin(join(gitFolder, 'commondir'), MOST_POINTER_BYTES)?.trim();
    const shared = common && resolve(gitFolder, common);
    // A submodule has no common folder, and is a project of its own.
    const repository = !shared ? root : basename(shared) === '.git' ? dirname(shared) : shared;
    return { root, repository, gitFolder };
  }
  return undefined;
}
