import { findProgram, findWrapper, type Program } from '../tables/programs.ts';
import { baseName } from './change.ts';

/** A command's arguments, with subcommands and flags in their usual spelling. */
export interface Arguments {
  /** Subcommands and operands, in order. */
  words: string[];
  flags: Set<string>;
  values: { flag: string; value: string }[];
}

const SCRIPT_RUNNERS = new Set(['npm', 'pnpm', 'yarn', 'bun']);
/** Programs whose long flags have one dash, so that `-race` is not four flags. */
const ONE_DASH_FLAGS = new Set(['go', 'terraform', 'find', 'mvn', 'mvnw', 'xcodebuild', 'java']);
const INTERPRETERS = new Set(['python', 'node', 'bash', 'sh', 'zsh', 'tsx', 'ts-node', 'ruby', 'php', 'source', '.']);
export const ASSIGNMENT = /^[A-Za-z_]\w*=/;

export function programName(word: string): string {
  return findProgram(word)?.name ?? baseName(word).replace(/(?<=.)@[\w.^~-]{1,40}$/, '');
}

function takesValue(program: Program | undefined, subcommand: string | undefined, flag: string): boolean {
  return program?.valueFlags.some((known) => known === flag || known === `${subcommand}:${flag}`) ?? false;
}

/** The usual spelling of each flag in a word: `-rf` is `--recursive` and `--force`. */
export function flagsOf(name: string, subcommand: string | undefined, word: string): string[] {
  const program = findProgram(name);
  const isCluster = /^-[a-zA-Z]{2,}/.test(word) && !ONE_DASH_FLAGS.has(name) && !takesValue(program, subcommand, word);
  const written = isCluster ? [] : [ONE_DASH_FLAGS.has(name) ? word.replace(/^--/, '-') : word];
  for (const letter of isCluster ? word.slice(1, 20) : '') {
    if (!/[a-z]/i.test(letter)) break;
    written.push(`-${letter}`);
    if (takesValue(program, subcommand, `-${letter}`)) break;
  }
  return written.map((flag) => {
    const group = program?.flagSynonyms.find(
      (one) => (one.subcommand ?? subcommand) === subcommand && one.flags.includes(flag),
    );
    return group?.flags[0] ?? flag;
  });
}

export function parseArguments(name: string, args: string[]): Arguments {
  const program = findProgram(name);
  const parsed: Arguments = { words: [], flags: new Set(), values: [] };
  const { words } = parsed;
  let flagsEnded = false;
  for (let index = 0; index < args.length; index++) {
    const word = args[index] ?? '';
    if (flagsEnded || !/^-./.test(word)) {
      if (name === 'cargo' && word.startsWith('+')) continue;
      words.push(words.length === 0 ? (program?.subcommandAliases.get(word) ?? word) : word);
    } else if (word === '--') {
      flagsEnded = !SCRIPT_RUNNERS.has(name);
      parsed.flags.add(word);
    } else {
      const equals = word.indexOf('=');
      const written = equals < 0 ? word : word.slice(0, equals);
      const flags = flagsOf(name, words[0], written);
      const flag = flags.at(-1) ?? written;
      for (const one of flags) parsed.flags.add(one);
      const last = flags.length > 1 ? `-${written.at(-1)}` : written;
      if (equals >= 0) parsed.values.push({ flag, value: word.slice(equals + 1) });
      else if (takesValue(program, words[0], last)) parsed.values.push({ flag, value: args[++index] ?? '' });
    }
  }
  return parsed;
}

/** The words that say what a command does, in one spelling: `pnpm run build` is `pnpm build`. */
export function actionOf(name: string, { words }: Arguments): string[] {
  if (!SCRIPT_RUNNERS.has(name)) return words;
  if (name === 'yarn' && words[0] === 'workspace') return words.slice(2);
  // `bun test` and `bun build` are Bun's own tools, not the scripts of those names.
  const isBunTool = name === 'bun' && (words[1] === 'test' || words[1] === 'build');
  const isOwnVerb = isBunTool || words[1] === 'install';
  return words[0] === 'run' && words.length > 1 && !isOwnVerb ? words.slice(1) : words;
}

function skipFlags(args: string[], from: number, isValueFlag: (flag: string) => boolean): number {
  let index = from;
  for (let word; (word = args[index])?.startsWith('-'); index++) if (isValueFlag(word ?? '')) index++;
  return index;
}

/** The command that a wrapper, runner or interpreter runs in turn, as its words. */
export function wrappedCommand(name: string, args: string[]): string[] {
  if (name === 'command' && /^-[vV]$/.test(args[0] ?? '')) return [];
  if (name === 'find') {
    const start = args.findIndex((word) => word === '-exec' || word === '-execdir');
    return start < 0 ? [] : args.slice(start + 1).filter((word) => word !== ';' && word !== '+');
  }
  if (name === 'python' && args.slice(0, 3).includes('-m')) return args.slice(args.indexOf('-m') + 1);
  if (INTERPRETERS.has(name)) {
    const script = args.slice(/^-[ux]$|^-e[ux]+$/.test(args[0] ?? '') ? 1 : 0);
    return /^[\w./][\w./-]*[./]\w+$/.test(script[0]?.slice(0, 300) ?? '') ? script : [];
  }
  if (name === 'kubectl' && args.includes('exec') && args.includes('--')) return args.slice(args.indexOf('--') + 1);
  const program = findProgram(name);
  const first = skipFlags(args, 0, (flag) => takesValue(program, undefined, flag));
  for (const depth of [0, 1, 2]) {
    const wrapper = findWrapper([name, ...args.slice(first, first + depth)].join(' '));
    if (!wrapper) continue;
    const own = skipFlags(args, depth === 0 ? 0 : first + depth, (flag) => wrapper.valueFlags.includes(flag));
    const rest = args.slice(own + wrapper.operands);
    if (rest[0] === '--') rest.shift();
    return args[first] === 'workspace' ? [name, ...rest] : rest;
  }
  // These runners run a package's program by its name: `pnpm prisma db push`.
  const tool = args[first] ?? '';
  const runsTool =
    SCRIPT_RUNNERS.has(name) && name !== 'npm' && !program?.subcommands.includes(tool) && findProgram(tool);
  return runsTool ? args.slice(first) : [];
}
