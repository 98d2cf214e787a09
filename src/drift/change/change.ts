import { posix } from 'node:path';
import { HeedError } from '../../core/error.ts';
import type { FileAction } from '../check.ts';

/** What is known of the project. It is asked only when needed, and may know no files at all. */
export interface Surroundings {
  /** Absolute, as `cwd` is. */
  root: string;
  cwd: string;
  branch(): string | undefined;
  readFile(relativePath: string): string | undefined;
  /** Relative to the root, with forward slashes. */
  listFiles(): string[];
}

export interface Line {
  text: string;
  /** Removed, on the side before the change; added, on the side after it. */
  changed: boolean;
}

export interface Hunk {
  before: Line[];
  after: Line[];
  /** The number of the first line of `after`, where known. */
  start: number | null;
  /** The enclosing declaration that a diff names after `@@`. */
  heading?: string;
}

export interface FileChange {
  /** Relative to the root. */
  path: string;
  action: FileAction;
  /** The path that a renamed file had. */
  from?: string;
  hunks: Hunk[];
  /** The one hunk is the whole file. */
  whole?: boolean;
  /** The command that does it. Its `path` may then be a folder or a glob. */
  command?: string;
}

/** One program that a shell command runs. `sudo npm i` runs two. */
export interface Command {
  /** The program's usual name, with no folder. */
  program: string;
  args: string[];
  /** The `NAME=value` words in front of it. */
  environment: string[];
  /** The programs that run it, such as `sudo` or `uv`. */
  wrappers: string[];
  /** As it was typed. */
  text: string;
  /** Where it runs, relative to the root. Null outside the project. */
  folder: string | null;
  /** What it reads from a heredoc or from `echo`. */
  input?: string;
  /** The programs further down its pipe. */
  pipedTo: string[];
  /** The branch that an earlier command of the same script switched to. */
  branch?: string;
}

export interface Change {
  files: FileChange[];
  commands: Command[];
}

/** In characters. */
export const LIMITS = { diff: 20_000_000, edit: 20_000_000, command: 1_000_000, context: 1_000_000 };

export function refuseOversize(what: 'diff' | 'edit' | 'command', size: number): void {
  if (size <= LIMITS[what]) return;
  throw new HeedError(`The ${what} has ${size} characters, over the limit of ${LIMITS[what]}. Check it in parts.`);
}

export function linesOf(text: string): string[] {
  const lines = text.replace(/^\uFEFF/, '').split(/\r?\n/);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

const DRIVE = /^([a-z]):[\\/]/i;

/** An absolute path with forward slashes. A Windows drive becomes the first folder, as in Git Bash. */
export function absolutePath(path: string, folder = '/'): string {
  const portable = (given: string): string =>
    given.replace(DRIVE, (_, drive: string) => `/${drive.toLowerCase()}/`).replaceAll('\\', '/');
  return posix.resolve('/', portable(folder), portable(path));
}

/** The path relative to the root: empty for the root itself, null outside the project. */
export function projectPath(path: string, folder: string, root: string): string | null {
  const absolute = `${absolutePath(path, folder)}/`;
  const prefix = absolutePath(root).replace(/\/?$/, '/');
  return absolute.startsWith(prefix) ? absolute.slice(prefix.length, -1) : null;
}

/** Makes paths relative to the root, and drops the files outside it. */
export function withinProject(files: FileChange[], folder: string, root: string): FileChange[] {
  return files.flatMap(({ from: formerly, ...file }): FileChange[] => {
    const path = projectPath(file.path, folder, root);
    const from = formerly === undefined ? null : projectPath(formerly, folder, root);
    if (path !== null) return [{ ...file, path, ...(from !== null && { from }) }];
    return from === null ? [] : [{ ...file, path: from, action: 'delete', hunks: [] }];
  });
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
