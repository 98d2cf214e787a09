import { relative, sep } from 'node:path';
import type { Source } from '../../sources/source.ts';
import { type FileTable, GONE } from '../../store/files.ts';
import { entriesOf, stampOf, statOf } from '../disk.ts';

/** A folder that holds one source's files. */
export interface Root {
  source: Source;
  path: string;
}

/** A source file as it is on disk now. */
export interface Sighting {
  root: Root;
  path: string;
  stamp: string;
  size: number;
  time: number;
  /** Asks for the replies that a brief reading left out. */
  inFull?: boolean;
}

/** The path below the root, with forward slashes, or nothing if it lies elsewhere. */
export function pathBelow(root: Root, path: string): string | undefined {
  const below = relative(root.path, path).replaceAll(sep, '/');
  return path.startsWith(root.path) && !below.startsWith('../') ? below : undefined;
}

export function sight(root: Root, path: string): Sighting {
  const stats = statOf(path);
  if (!stats) return { root, path, stamp: GONE, size: 0, time: 0 };
  const companion = root.source.companion?.(path);
  const stamp = companion ? `${stampOf(stats)} ${stampOf(statOf(companion))}` : stampOf(stats);
  return { root, path, stamp, size: stats.size, time: stats.mtimeMs };
}

/** Every file of the source in a folder at or below its root. Links to files are not followed. */
export function filesIn(root: Root, folder: string): Sighting[] {
  const found: Sighting[] = [];
  const visit = (path: string, below: string, depth: number): void => {
    for (const entry of entriesOf(path)) {
      const child = path + sep + entry.name;
      if (entry.isFile()) {
        if (root.source.matches(below + entry.name)) found.push(sight(root, child));
      } else if (depth < root.source.depth) visit(child, `${below}${entry.name}/`, depth + 1);
    }
  };
  const below = pathBelow(root, folder);
  visit(folder, below ? `${below}/` : '', below ? below.split('/').length : 0);
  return found;
}

/** Which of a folder's files are new, changed or gone since they were read. */
export function movedIn(root: Root, folder: string, present: Sighting[], files: FileTable): Sighting[] {
  const known = files.stampsUnder(root.source.name, folder + sep);
  const moved = present.filter((file) => known.get(file.path) !== file.stamp);
  for (const file of present) known.delete(file.path);
  for (const [path, stamp] of known) if (stamp !== GONE) moved.push({ root, path, stamp: GONE, size: 0, time: 0 });
  return moved;
}
