import type { CommandCheck } from '../../check.ts';
import { findProgram, type Program } from '../../tables/programs.ts';
import type { Action } from '../actions.ts';
import { oneOf } from '../lexicon.ts';
import { isFlag } from '../shapes.ts';
import type { Token } from '../tokens.ts';
import { isDeterminer, isManner, isPointer } from '../words.ts';
import { isAnything, nameOf } from './names.ts';

export const ANY_PROGRAM = '*';

export const isLauncher = oneOf('npx, bunx, pnpx, uvx');
const isFillerWord = oneOf('own, new, direct, packages, commands, command, up');
/** Places that a command acts on anyway, so that naming them narrows nothing. */
const isUsualPlace = oneOf(
  'remote, origin, github, gitlab, upstream, repo, own, behalf, me, end, side, npm, pypi, crates.io, cluster, db, database, machine, host, laptop, terminal, shell, ci, hand, git',
);
const isVagueBranch = oneOf('current, other, feature, same, remote, wrong');
const isShell = oneOf('sh, bash, zsh');
export const isBranchName = oneOf('main, master, develop, dev, trunk, staging, production, prod, release, stable');
const SHARED_BRANCHES = ['main', 'master'];
const PLACEHOLDER = /^(<.*>|\.\.\.|…|\[.*\])$/;

export function isPadding(word: string): boolean {
  return (
    isFillerWord(word) ||
    isManner(word) ||
    isAnything(word) ||
    (isPointer(word) && word !== 'there') ||
    isDeterminer(word)
  );
}

export function wordsIn(tokens: Token[]): string[] {
  return tokens.flatMap(({ text, word, quote }) => (!quote && /^[A-Z]{2,}$/.test(text) ? word : text).split(/\s+/));
}

export function isSubcommand(program: Program | undefined, word: string): boolean {
  return program !== undefined && (program.subcommands.includes(word) || program.subcommandAliases.has(word));
}

/** Whether a word that the table of programs lacks may still be a subcommand or a script's name. */
function mayBeSubcommand(program: Program | undefined, run: string[], word: string, literal: boolean): boolean {
  if (run.at(-1) === 'run' || word.includes(':')) return true;
  if (program?.subcommands.length === 0 || (program?.name === 'git' && run.length > 1)) return false;
  return literal || (run.length < 3 && !isPadding(word) && !/(s|ed|ing|ly)$/.test(word));
}

/** Reads a command line. Unless it is `literal`, a word that can be no part of a command makes it unclear. */
export function commandOf(line: string[], literal: boolean): CommandCheck | undefined {
  const pipe = line.indexOf('|');
  if (pipe > 0) {
    const source = commandOf(line.slice(0, pipe).slice(0, 1), literal);
    return source && line.slice(pipe).some(isShell) ? { ...source, piped_to: ['sh', 'bash', 'zsh'] } : undefined;
  }
  const [first = '', ...rest] = isLauncher(line[0]) && line[1] && !isPadding(line[1]) ? line.slice(1) : line;
  const program = findProgram(first);
  // `bun <file>` is one use of bun.
  if (program?.subcommands.length && rest[0]?.startsWith('<')) return undefined;
  const run = [program && !first.includes('/') ? first.toLowerCase() : first.replace(/^\.\//, '')];
  const flags: string[] = [];
  const args: string[] = [];
  for (const word of rest.filter((one) => !PLACEHOLDER.test(one))) {
    const extendsRun = flags.length + args.length === 0 && /^[a-z][\w:-]*$/.test(word);
    if (/^(&&|;|>|--$)/.test(word)) return undefined;
    if (isFlag(word)) flags.push(word);
    else if (extendsRun && (isSubcommand(program, word) || mayBeSubcommand(program, run, word, literal)))
      run.push(word);
    else if (literal || /[./*\d]/.test(word) || isBranchName(word) || word === 'origin') args.push(word);
    else if (!isPadding(word)) return undefined;
  }
  // Every flag in `run` must be present, and one of those in `flags`.
  const check: CommandCheck = { kind: 'command', run: [...run, ...flags.slice(0, -1)].join(' ') };
  if (flags.length > 0) check.flags = flags.slice(-1);
  const last = args.at(-1);
  if (check.run === 'git push' && isBranchName(last)) check.branches = args.slice(-1);
  else if (last !== undefined && last !== 'origin') check.args = [last];
  return check;
}

function branchesIn(item: Token[]): string[] | undefined {
  const words = item.map(({ word, text }) => (isBranchName(word) ? word : text)).filter((word) => !isPadding(word));
  const [name = '', ...others] = words.filter((word) => !/^branch(es)?$/.test(word));
  const parts = name.replace(/^origin\//, '').split('/');
  if (others.length > 0) return undefined;
  if (/^(protected|default|shared)$/.test(name)) return SHARED_BRANCHES;
  if (parts.every(isBranchName)) return parts;
  const isNamed =
    item.some(({ quote }) => quote) ||
    parts.length > 1 ||
    (words.at(-1) === 'branch' && words.length > 1 && !isVagueBranch(name));
  return isNamed ? [name] : undefined;
}

/** What one preposition adds to a command, or nothing where it says more than a check can. */
function conditionOf(
  check: CommandCheck,
  { link, items }: Action['modifiers'][number],
): Partial<CommandCheck> | undefined {
  const said = items.filter((item) => item.length > 0);
  const words = said.map((item) => nameOf(item).text);
  if (link === 'aside' || link === 'like') return {};
  if (link === 'if' || link === 'that' || link === 'outside') return undefined;
  if (
    link === 'except' &&
    check.run.startsWith('git') &&
    words.every((word) => /\b(feature|own|topic|personal) branch/.test(word))
  )
    return { branches: SHARED_BRANCHES };
  if (link === 'without' || link === 'except') {
    const program = findProgram(check.run.split(' ')[0] ?? '');
    const unless = words.map((word) => word.split(' ').at(-1) ?? '');
    return unless.length > 0 && unless.every((word) => isFlag(word) || isSubcommand(program, word))
      ? { unless }
      : undefined;
  }
  if (link === 'with' && words.every(isFlag)) return { flags: words };
  if (words.every((word) => word === '' || isUsualPlace(word.toLowerCase()) || isAnything(word))) return {};
  if (link === 'to' && words.every(isShell)) return { piped_to: ['sh', 'bash', 'zsh'] };
  // A command this exact has one use, so that "to run the tests" narrows nothing.
  if (link === 'to' && said[0]?.[0]?.verb && (check.flags || check.run.includes(' '))) return {};
  if (link === 'as') return words.every((word) => /manager|runner/.test(word)) ? {} : undefined;
  if (link === 'with') return undefined;
  if (/^(git|gh) /.test(check.run)) {
    const branches = said.map(branchesIn);
    return branches.every((names) => names !== undefined) ? { branches: branches.flat() } : undefined;
  }
  if (words.every((word) => /^(prod|production|staging)\b/i.test(word))) {
    return check.flags?.includes('--prod')
      ? {}
      : { args: words.map((word) => (/^prod/i.test(word) ? 'prod' : 'staging')) };
  }
  return words.every((word) => /^(install|package|dep|script|search|test|format|lint|typecheck)/.test(word)) &&
    link !== 'in'
    ? {}
    : undefined;
}

/** The commands with what the action's prepositions say of them. */
export function qualified(commands: (CommandCheck | undefined)[], action: Action): CommandCheck[] {
  return commands.flatMap((command) => {
    const conditions = command ? action.modifiers.map((modifier) => conditionOf(command, modifier)) : [undefined];
    return command && conditions.every(Boolean)
      ? [conditions.reduce<CommandCheck>((check, more) => ({ ...check, ...more }), command)]
      : [];
  });
}
