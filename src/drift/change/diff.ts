import { HeedError } from '../../core/error.ts';
import { type Change, type FileChange, type Hunk, linesOf, refuseOversize } from './change.ts';

const NO_FILE = '/dev/null';
const HUNK_HEADER = /^@@(?: ?-[\d,]+ \+(\d+)(?:,\d+)? ?@@)?(.*)/;
const PATCH_FILE = /^\*\*\* (Add|Update|Delete) File: (.+)/;
const EXTENDED_HEADER =
  /^(new file mode|deleted file mode|new mode|rename from|rename to|copy to|Binary files|GIT binary) (.*)/;
/** Lines that follow a diff in a log, a mail or a chat message. */
const AFTER_DIFF = /^(?:commit [\da-f]{7}|From [\da-f]{40}|Index: |diff -|Only in |```)/;
const ESCAPES: Record<string, string> = { t: '\t', n: '\n', r: '\r' };

function unreadable(cause: string): HeedError {
  return new HeedError(`The diff can't be read: ${cause}. Give a unified diff, as \`git diff\` prints it.`);
}

/** Undoes git's quoting, in which each byte outside ASCII is an octal escape. */
function unquoted(path: string): string {
  if (!path.startsWith('"')) return path;
  return path.slice(1, -1).replace(/((?:\\[0-7]{3})+)|\\(.)/g, (_, octals: string | undefined, letter: string) => {
    if (octals === undefined) return ESCAPES[letter] ?? letter;
    const bytes = octals.slice(1).split('\\');
    return Buffer.from(bytes.map((octal) => parseInt(octal, 8))).toString();
  });
}

/** The two paths of a header, without the prefixes (`a/` and `b/`) that tell them apart. */
function pathsOf(...named: [string, string]): [string, string] {
  const [before = '', after = ''] = named.map((name) =>
    unquoted(name.replace(/\t.*| \d{4}-\d\d-\d\d \d\d:.*/, '').trim()),
  );
  const prefixed = [before, after].every((path) => path === NO_FILE || /^[abciow]\//.test(path));
  if (!prefixed || (before === after && !/^[ab]\//.test(before))) return [before, after];
  const bare = (path: string): string => (path === NO_FILE ? path : path.slice(2));
  return [bare(before), bare(after)];
}

function pathOfGitHeader(names: string): string {
  const middle = (names.length - 1) / 2;
  const cut = names[middle] === ' ' ? middle : Math.max(names.lastIndexOf(' b/'), names.lastIndexOf(' "b/'));
  return pathsOf(names.slice(0, cut), names.slice(cut + 1))[1];
}

function addLine(hunk: Hunk, line: string): void {
  const sign = line[0];
  const changed = sign === '+' || sign === '-';
  const entry = { text: (changed || sign === ' ' ? line.slice(1) : line).replace(/^\uFEFF/, ''), changed };
  if (sign !== '+') hunk.before.push(entry);
  if (sign !== '-') hunk.after.push(entry);
}

function openHunk(file: FileChange, header = '@@'): Hunk {
  const [, start, heading = ''] = HUNK_HEADER.exec(header) ?? [];
  const first = file.action === 'create' && file.hunks.length === 0 ? 1 : null;
  const hunk: Hunk = { before: [], after: [], start: start === undefined ? first : Number(start), heading };
  file.hunks.push(hunk);
  return hunk;
}

function applyExtendedHeader(file: FileChange, name: string, value: string): void {
  if (name === 'deleted file mode') file.action = 'delete';
  if (name === 'new file mode' || name === 'rename to' || name === 'copy to') file.action = 'create';
  if (name === 'rename from') file.from = unquoted(value);
  if (name === 'rename to' || name === 'copy to') file.path = unquoted(value);
}

/** Hunks end where the next header starts, since agents rarely get the counts in `@@` right. */
function filesOfUnifiedDiff(lines: string[]): FileChange[] {
  const files: FileChange[] = [];
  const described = new Set<FileChange>();
  let file: FileChange | undefined;
  let hunk: Hunk | undefined;
  let awaitsPaths = false;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? '';
    const next = lines[index + 1] ?? '';
    if (line.startsWith('diff --git ')) {
      files.push((file = { path: pathOfGitHeader(line.slice(11)), action: 'modify', hunks: [] }));
      [hunk, awaitsPaths] = [undefined, true];
    } else if (
      line.startsWith('--- ') &&
      next.startsWith('+++ ') &&
      (!hunk || /^@@|^--- a\//.test(lines[index + 2] ?? '') || /^--- (a\/|\/dev\/null)/.test(line))
    ) {
      const [before, after] = pathsOf(line.slice(4), next.slice(4));
      if (!file || !awaitsPaths) files.push((file = { path: '', action: 'modify', hunks: [] }));
      file.path = after === NO_FILE ? before : after;
      if (before === NO_FILE) Object.assign(file, { action: 'create', whole: true });
      if (after === NO_FILE) file.action = 'delete';
      index++;
      awaitsPaths = false;
      hunk = /^[ +-]/.test(lines[index + 1] ?? '') ? openHunk(file) : undefined;
    } else if (line.startsWith('@@')) {
      if (line.startsWith('@@@')) throw unreadable('it is the combined diff of a merge');
      if (!file) throw unreadable(`the hunk at line ${index + 1} names no file`);
      [hunk, awaitsPaths] = [openHunk(file, line), false];
    } else if (AFTER_DIFF.test(line)) {
      [file, hunk] = [undefined, undefined];
    } else if (hunk) {
      if (!line.startsWith('\\')) addLine(hunk, line);
    } else if (file) {
      const [, name, value = ''] = EXTENDED_HEADER.exec(line) ?? [];
      if (name) applyExtendedHeader(file, name, value);
      if (name) described.add(file);
      else if (line.startsWith('+')) throw unreadable(`line ${index + 1} is outside any hunk`);
    }
  }
  const hasLines = ({ hunks }: FileChange): boolean => hunks.some((one) => one.before.length + one.after.length > 0);
  const empty = files.find((one) => one.path === '' || (!hasLines(one) && !described.has(one)));
  if (empty) throw unreadable(`it stops after the header of "${empty.path.slice(0, 200)}"`);
  return files;
}

/** Codex's own format, between `*** Begin Patch` and `*** End Patch`. */
function filesOfPatch(lines: string[]): FileChange[] {
  const files: FileChange[] = [];
  for (const line of lines) {
    const [, verb, path = ''] = PATCH_FILE.exec(line) ?? [];
    const file = files.at(-1);
    if (verb === 'Add') files.push({ path: path.trim(), action: 'create', hunks: [], whole: true });
    else if (verb) files.push({ path: path.trim(), action: verb === 'Delete' ? 'delete' : 'modify', hunks: [] });
    else if (!file || line.startsWith('*** End')) continue;
    else if (line.startsWith('*** Move to: '))
      Object.assign(file, { from: file.path, path: line.slice(13).trim(), action: 'create' });
    else if (line.startsWith('@@')) openHunk(file, line);
    else addLine(file.hunks.at(-1) ?? openHunk(file), line);
  }
  return files;
}

/** Reads a git diff, a plain unified diff or a Codex patch. Blank text is no change. */
export function changeOfDiff(diff: string): Change {
  refuseOversize('diff', diff.length);
  // oxlint-disable-next-line no-control-regex -- colours of a diff that was copied from a terminal
  const lines = linesOf(diff.replace(/\u001B\[[\d;]{0,20}m/g, ''));
  const files = lines.some((line) => PATCH_FILE.test(line)) ? filesOfPatch(lines) : filesOfUnifiedDiff(lines);
  if (files.length === 0 && diff.trim() !== '') throw unreadable('it has no file header');
  return { files, commands: [] };
}
