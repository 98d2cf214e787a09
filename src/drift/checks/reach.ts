import picomatch from 'picomatch';
import { baseName } from '../change/change.ts';
import type { Reach } from '../check.ts';
import { languageOf } from '../tables/languages.ts';
import { phraseKey, remembering, wordsOf } from '../tables/lookup.ts';
import { findPlace, type Place } from '../tables/places.ts';

/** Tests a path. One that ends in a slash is a folder. */
type Matcher = (path: string) => boolean;

/** Kinds of file that are often named by their ending: `UserController.java`, `user.service.ts`. */
const ROLES = new Set(
  wordsOf(
    'controller service repository repo model handler view route router resolver reducer dao entity store middleware serializer adapter',
  ),
);
/** Words that follow a name without being part of it: `the billing package`. */
const TRAILING_NOUN =
  / (?:apps?|packages?|modules?|folders?|director(?:y|ies)|dir|layer|services?|code|crates?|files?|library)$/i;
const MAX_GLOB = 300;
const MAX_STARS = 3;

/** Whether matching a glob takes bounded time: few stars in each part, and no nested repeats. */
export function isTameGlob(glob: string): boolean {
  const stars = glob.split('/').map((part) => part.match(/\*+/g)?.length ?? 0);
  const isSmall = glob.length <= MAX_GLOB && glob.split('**').length <= MAX_STARS + 1;
  return isSmall && stars.every((count) => count <= MAX_STARS) && !/[+*!]\(|\.\.\d/.test(glob);
}

function folderMatcher(folder: string): Matcher {
  return (path) => `/${path}/`.includes(`/${folder}/`);
}

function globMatcher(glob: string): Matcher {
  if (!isTameGlob(glob)) return () => false;
  // Round brackets are folder names in routers more often than they are patterns.
  const isMatch = picomatch(glob.replace(/[()]/g, '\\$&'), { dot: true, nonegate: true });
  if (!glob.includes('/')) return (path) => isMatch(baseName(path.replace(/\/$/, '')));
  const isInside = picomatch(`${glob.replace(/[()]/g, '\\$&')}/**`, { dot: true, nonegate: true });
  return (path) => isMatch(path) || isInside(path);
}

function placeMatcher(place: Place): Matcher {
  const folders = new Set(place.folders);
  const files = place.files.map(globMatcher);
  const exceptions = place.except.map(matcherOf);
  return (path) =>
    (path
      .split('/')
      .slice(0, -1)
      .some((folder) => folders.has(folder.toLowerCase())) ||
      files.some((matches) => matches(path))) &&
    !exceptions.some((matches) => matches(path));
}

/** Folders of this name, and source files of this name or role. */
function nameMatcher(name: string): Matcher {
  const keys = new Set([name, name.replace(TRAILING_NOUN, '')].map(phraseKey));
  if (keys.has('repository') || keys.has('repo')) keys.add('repository').add('repo');
  return (path) => {
    const parts = path.split('/');
    const file = parts.pop() ?? '';
    if (file === name || parts.some((folder) => keys.has(phraseKey(folder.replace(/^\./, ''))))) return true;
    const stem = file.replace(/\.\w+$/, '') || (parts.at(-1) ?? '');
    if (file !== '' && languageOf(file) === 'prose' && name !== name.toUpperCase()) return false;
    const ending = phraseKey(/[A-Z]?[a-z]+$/.exec(stem.slice(-30))?.[0] ?? '');
    return keys.has(phraseKey(stem)) || (ROLES.has(ending) && keys.has(ending));
  };
}

/** What an entry of `in`, `except_in` or `paths` stands for. */
export const matcherOf = remembering((written: string): Matcher => {
  const entry = written.trim().replaceAll('\\', '/');
  const bare = entry.replace(/^\.?\//, '').replace(/\/$/, '');
  if (bare === '' || bare === '.') return () => true;
  if (/[*?{]/.test(entry)) {
    const isRooted = /^\.?\//.test(entry) && !bare.includes('/');
    const matches = globMatcher(bare);
    return (path) => matches(path) && !(isRooted && path.includes('/'));
  }
  if (/^\.?\//.test(entry)) return (path) => `${path}/`.startsWith(`${bare}/`);
  if (/[/.]/.test(entry)) {
    const matches = folderMatcher(bare.toLowerCase());
    return (path) => matches(path.toLowerCase());
  }
  const place = findPlace(entry.replace(/^the /i, ''));
  return place ? placeMatcher(place) : nameMatcher(entry.replace(/^the /i, ''));
});

export function matchesAny(entries: string[] | undefined, path: string): boolean {
  return entries?.some((entry) => matcherOf(entry)(path)) ?? false;
}

/** As `matchesAny`, but a folder that the project has at its root means that one, not its namesakes further down. */
export function isNamedBy(entries: string[], path: string, listFiles: () => string[]): boolean {
  return entries.some((entry) => {
    if (!matcherOf(entry)(path)) return false;
    if (!/^[^*?{/]+\/[^*?{]*$/.test(entry) || entry.startsWith('./')) return true;
    const folder = entry.replace(/\/?$/, '/');
    return `${path}/`.startsWith(folder) || !listFiles().some((file) => file.startsWith(folder));
  });
}

/** Files that nobody writes by hand. Rules about content skip them, unless they name them. */
const NOT_WRITTEN = ['lockfile', 'generated files', 'node_modules/', '/vendor/', '*.min.{js,css}', '*.snap'];

const isNotWritten = remembering((path) => matchesAny(NOT_WRITTEN, path));

export function isWithin(reach: Reach, path: string, listFiles: () => string[]): boolean {
  if (matchesAny(reach.except_in, path)) return false;
  if (!reach.in?.length) return !isNotWritten(path);
  return isNamedBy(
    isNotWritten(path) ? reach.in.filter((entry) => isNotWritten(entry) || isNotWritten(`${entry}/`)) : reach.in,
    path,
    listFiles,
  );
}
