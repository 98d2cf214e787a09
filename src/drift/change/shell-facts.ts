/** What single programs print, find, and do to the folder and the branch. */
import { parseArguments } from './arguments.ts';
import { absolutePath, type Command } from './change.ts';

/** Stands for a home folder or any other place that only the running shell knows. */
export const ELSEWHERE = '/\0';

export function isUnknownPath(path: string): boolean {
  return /^~|^\$|^`|^\{\}$/.test(path);
}

export function outputOf({ program, args, input }: Command): string | undefined {
  if (program === 'tee' || (program === 'cat' && args.length === 0)) return input;
  if (program !== 'echo' && program !== 'printf') return undefined;
  const words = args.filter((word) => !/^-[neE]+$|^%s(\\n)?$/.test(word));
  return words
    .join(program === 'echo' ? ' ' : '\n')
    .replaceAll('\\n', '\n')
    .replaceAll('\\t', '\t');
}

export function branchAfter({ program, args }: Command): string | undefined {
  if (program !== 'git') return undefined;
  const { words, flags, values } = parseArguments(program, args);
  if (words[0] !== 'checkout' && words[0] !== 'switch') return undefined;
  const created = values.find(({ flag }) => /^-[bBcC]$/.test(flag))?.value;
  const namesFiles =
    words[0] === 'checkout' && (flags.has('--') || words.length > 2 || /\.[a-z]*$/i.test(words[1] ?? ''));
  return created ?? (namesFiles ? undefined : words[1]);
}

const MAX_PATH = 4096;

export function folderAt(target: string, cwd: string): string {
  return isUnknownPath(target) || cwd.length + target.length > MAX_PATH ? ELSEWHERE : absolutePath(target, cwd);
}

const FOLDER_FLAGS: Record<string, string[]> = {
  git: ['-C'],
  npm: ['--prefix'],
  pnpm: ['-C', '--dir'],
  yarn: ['--cwd'],
  bun: ['--cwd'],
  uv: ['--directory'],
};

export function folderOf(program: string, args: string[], cwd: string): string {
  const flags = Object.hasOwn(FOLDER_FLAGS, program) ? FOLDER_FLAGS[program] : undefined;
  const index = args.slice(0, program === 'git' ? 1 : undefined).findIndex((word) => flags?.includes(word));
  return index < 0 ? cwd : folderAt(args[index + 1] ?? '.', cwd);
}

/** The files that `find` looks for, as globs. */
export function filesFoundBy(args: string[]): string[] {
  if (args.some((word) => /^(!|-not|-prune|-path|-o|-regex|-empty)$/.test(word))) return [];
  const name = args.includes('-name') ? args[args.indexOf('-name') + 1] : '*';
  const folders = args.slice(
    0,
    Math.max(
      0,
      args.findIndex((word) => word.startsWith('-')),
    ),
  );
  return folders.map((folder) => `${folder}/**/${name}`);
}

/** Gives the command that `find -exec` or `find | xargs` runs the files that it would get. */
export function withFoundFiles(args: string[], wrapper: Command | undefined, upstream: Command | undefined): string[] {
  const finder = wrapper?.program === 'xargs' ? upstream : wrapper;
  return finder?.program === 'find' ? args.filter((word) => word !== '{}').concat(filesFoundBy(finder.args)) : args;
}
