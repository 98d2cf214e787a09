import {
  type Dirent,
  readdirSync,
  readFileSync,
  realpathSync,
  type Stats,
  statSync,
  chmodSync,
  mkdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, sep } from 'node:path';

/** Nothing, for a path that is missing or out of reach. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Changes whenever the file or the folder's listing does. */
export function stampOf(stats: Stats | undefined): string {
  return stats ? `${stats.size}:${stats.mtimeMs}` : '';
}

export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** Whether links take a path out of a checkout. A clone could otherwise have any file of the person's read. */
export function leadsOutOf(root: string, path: string): boolean {
  return statOf(path) !== undefined && !realpathSync.native(path).startsWith(realpathSync.native(root) + sep);
}

/** The text of a regular file of at most `limit` bytes, or nothing. */
export function readTextWithin(path: string, limit: number): string | undefined {
  const stats = statOf(path);
  if (!stats?.isFile() || stats.size > limit) return undefined;
  try {
    return new TextDecoder().decode(readFileSync(path));
  } catch {
    return undefined;
  }
}

/** Writes beside the file and renames, so that no reader ever sees half of it. */
export function writeWhole(file: string, text: string, mode?: number): void {
  const draft = `${file}.heed-${process.pid}`;
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(draft, text, { mode, flag: 'wx', flush: true });
    // The mode given at creation is narrowed by the umask.
    if (mode !== undefined) chmodSync(draft, mode);
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
