import type { FileTable } from '../../store/files.ts';
import { stampOf, statOf } from '../disk.ts';
import type { Site } from '../site.ts';
import { filesIn, movedIn, type Root, type Sighting } from './survey.ts';

const NEWEST_FILES = 4;

/**
 * A quick look at the folders where one project's sessions most likely are. It is all that a hook has time for,
 * and it lets a server see a message that was written a moment ago, before the watcher reports it.
 */
export class Glance {
  /** For each working folder: paths whose stamps would change with anything new there. */
  readonly #telltales = new Map<string, [path: string, stamp: string][]>();

  constructor(private readonly files: FileTable) {}

  movedNear(site: Site, roots: Root[]): Sighting[] {
    const known = this.#telltales.get(site.cwd);
    if (known?.every(([path, stamp]) => stampOf(statOf(path)) === stamp)) return [];
    const telltales: [string, string][] = [];
    const note = (path: string): number => telltales.push([path, stampOf(statOf(path))]);
    const moved = roots.flatMap((root) => {
      if (!root.source.nearby && !root.source.projectFolder) return [];
      note(root.path);
      return foldersNear(site, root).flatMap((folder) => {
        note(folder);
        const present = filesIn(root, folder).sort((a, b) => b.time - a.time);
        for (const file of present.slice(0, NEWEST_FILES)) telltales.push([file.path, `${file.size}:${file.time}`]);
        return movedIn(root, folder, present, this.files);
      });
    });
    this.#telltales.set(site.cwd, telltales);
    return moved;
  }
}

function foldersNear(site: Site, root: Root): string[] {
  if (!statOf(root.path)) return [];
  if (root.source.projectFolder) return root.path.startsWith(site.root) ? [root.path] : [];
  const places = new Set([site.cwd, site.root, site.project]);
  return [...new Set([...places].flatMap((place) => root.source.nearby?.(root.path, place) ?? []))];
}
