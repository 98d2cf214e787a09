import type { FileAction, PathCheck } from '../check.ts';
import { fileFinding, type Finding, type InspectedFile, type Inspection } from './inspection.ts';
import { isNamedBy, matcherOf, matchesAny } from './reach.ts';

const DONE: Record<FileAction, string> = { create: 'creates', modify: 'changes', delete: 'deletes' };
/** What tools leave behind. Clearing it away changes nobody's work. */
const LITTER = ['__pycache__/', '.pytest_cache/', '.DS_Store', '*.{pyc,orig,rej,swp}'];
const MAX_EXPANDED_TARGETS = 200;

/** The paths that a command's folder or glob may stand for. */
function pathsCovered(file: InspectedFile, check: PathCheck, inspection: Inspection): string[] {
  const isGlob = /[*?]/.test(file.path);
  if (!isGlob && (file.action !== 'delete' || /[^/]\.\w+$/.test(file.path))) return [];
  const covers = matcherOf(`./${file.path}`);
  const prefix = file.path === '' ? '' : `${file.path}/`;
  const known = inspection.listFiles().filter((path) => covers(path));
  // With no files to go by, a protected path under the folder is taken to exist.
  const named =
    inspection.listFiles().length > 0 ? [] : check.paths.filter((path) => path.includes('/') && covers(path));
  return known.length > 0 || isGlob ? known.concat(named) : [prefix, ...named];
}

export function checkPath(check: PathCheck, inspection: Inspection): Finding[] {
  const bans = (action: FileAction): boolean => !check.actions?.length || check.actions.includes(action);
  const isProtected = (path: string): boolean =>
    isNamedBy(check.paths, path, inspection.listFiles) && !matchesAny(check.except, path);
  return inspection.files.flatMap((file, index) => {
    const { path, from, action } = file;
    if (from !== undefined && isProtected(from)) {
      const breaks = bans('delete') && (bans('modify') || !isProtected(path));
      const edits = bans('modify') && file.hunks.length > 0;
      return breaks || edits ? [fileFinding({ ...file, path: from }, `moves ${from} to ${path}`)] : [];
    }
    if (!bans(action) || (action === 'delete' && matchesAny(LITTER, path))) return [];
    const covered =
      file.command === undefined || index > MAX_EXPANDED_TARGETS ? [] : pathsCovered(file, check, inspection);
    const hit = (covered.length > 0 && /[*?]/.test(path) ? covered : [path, ...covered]).find(isProtected);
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
