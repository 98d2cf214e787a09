import type { FileAction, PathCheck } from '../check.ts';
import { fileFinding, type Finding, type InspectedFile, type Inspection } from './inspection.ts';
import { isNamedBy, matcherOf, matchesAny } from './reach.ts';

const DONE: Record<FileAction, string> = { create: 'creates', modify: 'changes', delete: 'deletes' };
/** What tools leave behind. Clearing it away changes nobody's work. */
const LITTER = ['__pycache__/', '.pytest_cache/', '.DS_Store', '*.{pyc,orig,rej,swp}'];
const MAX_EXPANDED_TARGETS = 200;

const isGlob = (path: string): boolean => /[*?]/.test(path);

/** The paths that a command's file, folder or glob may stand for. */
function pathsCovered(path: string, check: PathCheck, inspection: Inspection): string[] {
  if (!isGlob(path) && /[^/]\.\w+$/.test(path)) return [path];
  const covers = matcherOf(`./${path}`);
  const known = inspection.listFiles().filter((file) => covers(file));
  if (known.length > 0) return known;
  // With no files to go by, a protected path under the folder is taken to exist.
  const named =
    inspection.listFiles().length > 0 ? [] : check.paths.filter((entry) => entry.includes('/') && covers(entry));
  return isGlob(path) ? [path, ...named] : [path, `${path}/`, ...named];
}

export function checkPath(check: PathCheck, inspection: Inspection): Finding[] {
  const bans = (action: FileAction): boolean => !check.actions?.length || check.actions.includes(action);
  const isProtected = (path: string): boolean =>
    isNamedBy(check.paths, path, inspection.listFiles) && !matchesAny(check.except, path);
  return inspection.files.flatMap((file, index) => {
    const { path, from, action } = file;
    const protectedIn = (target: string, mayBeFolder: boolean): string | undefined => {
      const expands = file.command !== undefined && index < MAX_EXPANDED_TARGETS && (mayBeFolder || isGlob(target));
      return (expands ? pathsCovered(target, check, inspection) : [target]).find(isProtected);
    };
    const moved = from === undefined ? undefined : protectedIn(from, true);
    if (moved !== undefined) {
      // A file that is renamed within the protected place is neither new nor lost, but it is changed.
      const breaks = bans('modify') || (bans('delete') && !isProtected(path) && !isProtected(`${path}/`));
      return breaks ? [fileFinding({ ...file, path: moved }, `moves ${from} to ${path}`)] : [];
    }
    if (!bans(action) || (action === 'delete' && matchesAny(LITTER, path))) return [];
    const hit = protectedIn(path, action === 'delete');
    return hit === undefined
      ? []
      : [{ ...fileFinding({ ...file, path: hit }, `${DONE[action]} ${path}`), line: firstChangedLine(file) }];
  });
}

function firstChangedLine({ hunks: [hunk], action }: InspectedFile): number | null {
  if (!hunk?.start || action === 'delete') return null;
  const [added, removed] = [hunk.after, hunk.before].map((lines) => lines.findIndex((line) => line.changed));
  return hunk.start + Math.max(0, (added === -1 ? removed : added) ?? 0);
}
