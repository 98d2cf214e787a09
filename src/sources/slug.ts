import { readdirSync } from 'node:fs';
import path from 'node:path';
import type { Place } from './source.ts';

/** The name that Claude Code gives the folder of a working folder's sessions. */
export function slugOf(cwd: string): string {
  return cwd.replace(/[^A-Za-z0-9]/g, '-');
}

const wordsOf = (text: string): string => (text.match(/[A-Za-z0-9]+/g) ?? []).join('-');

/** A slug loses the difference between `/` and `-`, so only the disk can say which folder it stood for. */
export function placeOfSlug(slug: string): Place {
  const words = wordsOf(slug);
  const cwd =
    process.platform === 'win32' ? findFolder(`${words.slice(0, 1)}:\\`, words.slice(2)) : findFolder('/', words);
  return cwd === undefined ? { project: slug } : { cwd };
}

function findFolder(parent: string, words: string): string | undefined {
  for (const name of foldersIn(parent)) {
    const start = wordsOf(name);
    if (!start) continue;
    const folder = path.join(parent, name);
    if (words === start) return folder;
    const found = words.startsWith(`${start}-`) ? findFolder(folder, words.slice(start.length + 1)) : undefined;
    if (found) return found;
  }
  return undefined;
}

export function foldersIn(parent: string): string[] {
  try {
    return readdirSync(parent, { withFileTypes: true })
      .filter((entry) => !entry.isFile())
      .map((entry) => entry.name);
  } catch {
    return [];
  }
}
