import { spawnSync } from 'node:child_process';
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, HeedError } from '../core/error.ts';
import { clip } from '../core/format.ts';
import { readTextWithin } from './disk.ts';

/** Which changes of a checkout to look at. With neither, all that is not committed. */
export interface TreeRange {
  base?: string;
  staged?: boolean;
}

const MOST_OUTPUT_BYTES = 64_000_000;
const MOST_NEW_FILE_BYTES = 1_000_000;
const MOST_NEW_FILES = 5000;
const TIMEOUT_MS = 30_000;
// Whatever the person's git settings say: run no helper program, and print the plain format.
const SETTINGS = ['-c', 'core.fsmonitor=false', '-c', 'core.quotePath=false', '--no-optional-locks'];
const DIFF = ['diff', '--no-ext-diff', '--no-textconv', '--no-color', '-M', '--src-prefix=a/', '--dst-prefix=b/'];

function git(root: string, args: string[]): string {
  const options = {
    cwd: root,
    encoding: 'utf8',
    input: '',
    maxBuffer: MOST_OUTPUT_BYTES,
    timeout: TIMEOUT_MS,
  } as const;
  const { status, stdout, stderr, error } = spawnSync('git', [...SETTINGS, ...args], options);
  if (status === 0) return stdout;
  if (codeOf(error) === 'ENOBUFS') throw new HeedError('The change is over 64 MB. Check it in parts, with `diff`.');
  throw new HeedError(`git ${args[0]} failed in ${root}: ${clip(error?.message ?? stderr, 300)}`);
}

export function tryGit(root: string, args: string[]): string | undefined {
  try {
    return git(root, args);
  } catch {
    return undefined;
  }
}

/** A unified diff of the range, with files that git does not track yet as new ones. */
export function diffOfTree(root: string, { base, staged }: TreeRange): { diff: string; unread: string[] } {
  const from = base === undefined ? headOf(root) : forkPointOf(root, base);
  const tracked = git(root, [...DIFF, ...(staged ? ['--cached'] : []), from, '--']);
  if (staged) return { diff: tracked, unread: [] };
  const untracked = git(root, ['ls-files', '--others', '--exclude-standard', '-z']).split('\0').filter(Boolean);
  const unread = untracked.splice(MOST_NEW_FILES);
  const added = untracked.map((path) => {
    const file = join(root, path);
    const text = lstatSync(file, { throwIfNoEntry: false })?.isFile() ? readTextWithin(file, MOST_NEW_FILE_BYTES) : '';
    if (text === undefined) unread.push(path);
    return diffOfNewFile(path, text === undefined || text.includes('\0') ? '' : text);
  });
  return { diff: tracked + added.join(''), unread };
}

/** Before the first commit, the empty tree. */
function headOf(root: string): string {
  const head = tryGit(root, ['rev-parse', '--verify', '--quiet', 'HEAD']);
  return (head ?? git(root, ['hash-object', '-t', 'tree', '--stdin'])).trim();
}

function forkPointOf(root: string, base: string): string {
  const commit = tryGit(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${base}^{commit}`])?.trim();
  if (!commit) throw new HeedError(`"${clip(base, 80)}" is no branch or commit in ${root}. In CI, fetch it first.`);
  return tryGit(root, ['merge-base', commit, 'HEAD'])?.trim() ?? commit;
}

function diffOfNewFile(path: string, text: string): string {
  const lines = text === '' ? [] : text.replace(/\n$/, '').split('\n');
  const [before, after] = [`a/${path}`, `b/${path}`].map((name) =>
    /["\\\s]/.test(name) ? JSON.stringify(name) : name,
  );
  const header = `diff --git ${before} ${after}\nnew file mode 100644\n`;
  if (lines.length === 0) return header;
  return `${header}--- /dev/null\n+++ ${after}\n@@ -0,0 +1,${lines.length} @@\n${lines.map((line) => `+${line}\n`).join('')}`;
}

/** The files of a checkout that git does not ignore. */
export function filesOf(root: string): string[] {
  return (
    tryGit(root, ['ls-files', '--cached', '--others', '--exclude-standard', '-z'])?.split('\0').filter(Boolean) ?? []
  );
}
