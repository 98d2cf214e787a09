import type { CommandCheck } from '../../check.ts';
import { findProgram, type Program } from '../../tables/programs.ts';
import { findTechnology } from '../../tables/technologies.ts';
import type { Action } from '../actions.ts';
import { oneOf } from '../lexicon.ts';
import { isFlag, pathOf } from '../shapes.ts';
import type { Token } from '../tokens.ts';
import { isDeterminer, isPointer } from '../words.ts';
import { deeds, runs } from './deeds.ts';
import { technologyOf } from './dependency.ts';
import { isAnything, isDefinite, nameOf, soleToken } from './names.ts';
import type { Resolver, Target } from './target.ts';

const isLauncher = oneOf('npx, bunx, pnpx, uvx');
const isPadding = oneOf(
  'directly, straight, manually, yourself, automatically, here, locally, own, new, direct, packages, commands, command, up, first, hand, code, anything',
);
const isRemote = oneOf(
  'remote, origin, github, gitlab, upstream, repo, own, behalf, npm, pypi, crates.io, cluster, machine, host, laptop, terminal, shell, ci, hand',
);
const isBranchName = oneOf('main, master, develop, dev, trunk, staging, production, prod, release, stable');
/** Programs whose names mostly mean a language or a shell. */
const isLanguage = oneOf('python, node, go, bash, sh, zsh, deno, flutter, mysql, sqlite3');

const ANY_PROGRAM = '*';

function wordsIn(tokens: Token[]): string[] {
  return tokens.flatMap((token) => token.text.split(/\s+/));
}

function isSubcommand(program: Program | undefined, word: string): boolean {
  return program !== undefined && (program.subcommands.includes(word) || program.subcommandAliases.has(word));
}

/** Reads a command line. Outside backticks, a word that is no part of a command makes it unclear. */
function commandOf(line: string[], literal: boolean): CommandCheck | undefined {
  const [first = '', ...rest] = isLauncher(line[0]) && line.length > 1 && !isPadding(line[1]) ? line.slice(1) : line;
  const program = findProgram(first);
  const run = [program && !first.includes('/') ? first.toLowerCase() : first.replace(/^\.\//, '')];
  const flags: string[] = [];
  const args: string[] = [];
  for (const word of rest) {
    const extendsRun = flags.length + args.length === 0 && /^[a-z][\w:-]*$/.test(word);
    if (/^(<.*>|\.\.\.|…|\[.*\])$/.test(word)) continue;
    if (/^(\||&&|;|>)/.test(word)) return undefined;
    if (isFlag(word)) flags.push(word);
    else if (extendsRun && (isSubcommand(program, word) || run.at(-1) === 'run' || word.includes(':'))) run.push(word);
    else if (!literal && (isPadding(word) || isAnything(word) || isPointer(word) || isDeterminer(word))) continue;
    else if (
      extendsRun &&
      run[0] !== 'git' &&
      (literal || run.length < 3) &&
      !(program && program.subcommands.length === 0) &&
      (literal || !word.endsWith('s'))
    )
      run.push(word);
    else if (literal || /[./*\d]/.test(word) || isBranchName(word) || word === 'origin') args.push(word);
    else return undefined;
  }
  const check: CommandCheck = { kind: 'command', run: run.join(' ') };
  // Of several flags, a check can ask for only one: the last is the one that people warn of.
  if (flags.length > 0) check.flags = flags.slice(-1);
  const last = args.at(-1);
  if (check.run === 'git push' && isBranchName(last)) check.branches = args.slice(-1);
  else if (last !== undefined && last !== 'origin') check.args = [last];
  return check;
}

function branchesOf(items: Token[][]): string[] | undefined {
  const branches = items.flatMap((item): (string | undefined)[] => {
    const words = wordsIn(item).filter((word) => !isDeterminer(word) && !isPadding(word));
    const [name = '', ...others] = words.filter((word) => !/^branch(es)?$/.test(word));
    const parts = name.replace(/^origin\//, '').split('/');
    if (others.length > 0) return [undefined];
    if (/^(protected|default|shared)$/.test(name)) return ['main', 'master'];
    if (parts.every(isBranchName)) return parts;
    return [
      item.some((token) => token.quote) ||
      name.includes('/') ||
      (words.length > 1 && words.at(-1) === 'branch' && !/^(current|other|feature|same|remote|wrong)$/.test(name))
        ? name
        : undefined,
    ];
  });
  return branches.every((branch) => branch !== undefined) ? branches : undefined;
}

/** Adds what the prepositions say to a command, or gives nothing where they say more than a check can. */
function qualified(command: CommandCheck, action: Action): CommandCheck | undefined {
  const check = { ...command };
  for (const { link, items } of action.modifiers) {
    const said = items.filter((item) => item.length > 0);
    const words = said.map((item) => nameOf(item).text);
    if (
      link === 'aside' ||
      link === 'like' ||
      words.every((word) => isRemote(word.toLowerCase()) || isAnything(word) || word === 'me')
    )
      continue;
    if (link === 'without' || link === 'except') {
      const program = findProgram(check.run.split(' ')[0] ?? '');
      const lastWords = words.map((word) => word.split(' ').at(-1) ?? '');
      if (!lastWords.every((word) => isFlag(word) || isSubcommand(program, word))) return undefined;
      check.unless = lastWords;
    } else if (link === 'with' && words.every(isFlag)) check.flags = words;
    else if (link === 'if' || link === 'that' || link === 'with' || link === 'outside' || link === 'as')
      return undefined;
    else if (/^(git|gh) /.test(check.run)) {
      check.branches = branchesOf(said);
      if (!check.branches) return undefined;
    } else if (words.every((word) => /^(prod|production|staging)\b/i.test(word))) {
      if (!check.flags?.includes('--prod'))
        check.args = words.map((word) => (/^prod/i.test(word) ? '*prod*' : '*staging*'));
    } else if (link !== 'for' || !words.every((word) => /^(install|package|dep|everything|script)/.test(word)))
      return undefined;
  }
  return check;
}

function allQualified(commands: (CommandCheck | undefined)[], action: Action): CommandCheck[] {
  return commands.flatMap((command) => (command && qualified(command, action)) ?? []);
}

function fromLines(lines: string[]): (CommandCheck | undefined)[] {
  return lines.map((line) => commandOf(line.split(' '), true));
}

/** "Force push", "skip the hooks", "start the dev server". */
function fromDeed({ action, name, lenient, statement }: Target): CommandCheck[] | undefined {
  const said = [...(action.head ? [action.head] : []), ...action.target].filter(
    (token) => !isDeterminer(token.word) && !/^(direct|new|own)$/.test(token.word),
  );
  const words = said.flatMap((token) => (token.word || token.text).split(' ')).map((word) => ({ word }));
  const verb = action.verb?.verb;
  const start =
    action.head && (verb === 'run' || /^(do|use)$/.test(action.verb?.lemma ?? ''))
      ? action.head.word.split(' ').length
      : 0;
  const match =
    deeds().match(words, start) ??
    (verb === 'run' || statement.needs === 'command' ? runs().match(words, start) : undefined);
  if (!match) return undefined;
  const rest = words
    .slice(start + match.length)
    .map(({ word }) => word)
    .filter((word) => !isPadding(word) && !isAnything(word) && !isPointer(word));
  const commands = fromLines(match.meaning);
  const [only] = rest;
  if (only === undefined || (lenient && !isBranchName(only) && !isFlag(only))) return allQualified(commands, action);
  if (rest.length === 1 && isFlag(only))
    return allQualified(
      commands.map((command) => command && { ...command, flags: [only] }),
      action,
    );
  if (rest.length === 1 && isBranchName(only))
    return allQualified(
      commands.map((command) => command && { ...command, branches: [only] }),
      action,
    );
  const file = pathOf(soleToken(nameOf(name.core.slice(1))));
  return file && /^git (commit|push)$/.test(match.meaning[0] ?? '')
    ? [{ kind: 'command', run: 'git add', args: [file] }]
    : undefined;
}

function startsCommand(target: Target, words: string[], program: Program | undefined): boolean {
  const { action, name, statement } = target;
  const [first = '', second = ''] = words;
  const runsIt = action.verb?.verb === 'run' || name.kind === 'command';
  const quoted = name.core[0]?.quote === 'code';
  if (!program) {
    if (/^\.\/|\.(sh|py)$/.test(first)) return runsIt;
    return (
      /^[a-z][\w-]+$/.test(first) &&
      (quoted
        ? runsIt || words.slice(1).some(isFlag)
        : isFlag(second) || (runsIt && words.length === 1 && first.includes('-') && name.qualifiers.length === 0))
    );
  }
  if (isSubcommand(program, second) || isFlag(second) || runsIt) return true;
  if (
    name.kind === 'package' ||
    name.kind === 'place' ||
    (name.kind === 'code' && !quoted) ||
    (isLanguage(program.name) && !quoted)
  )
    return false;
  if (statement.needs === 'technology' && !findTechnology(first)) return false;
  if (!program.everydayWord || quoted) return true;
  return findTechnology(first)
    ? technologyOf(target) !== undefined
    : !isDefinite(name) &&
        (action.verb?.lemma === 'use' ||
          first === 'curl' ||
          (statement.needs === 'named' && !/^(just|task|make|find|go|sleep|bundle|cat)$/.test(first)));
}

export const resolveCommand: Resolver = (target) => {
  const { action, name, before } = target;
  const verb = action.verb?.verb;
  const earlier = before[0]?.kind === 'command' ? before[0].run.split(' ') : [];
  const own = [...(action.head ? [action.head.text] : []), ...wordsIn(name.core)];
  // "Never kubectl apply or delete" goes on with the same program.
  if (
    before.length === 1 &&
    earlier.length > 1 &&
    !findProgram(own[0] ?? '') &&
    (isSubcommand(findProgram(earlier[0] ?? ''), own[0] ?? '') || isFlag(own[0] ?? ''))
  ) {
    const command = commandOf([...(isFlag(own[0] ?? '') ? earlier : earlier.slice(0, -1)), ...own], false);
    if (command) return allQualified([command], action);
  }
  const deed = fromDeed(target);
  if (deed) return deed;
  if (
    verb !== undefined &&
    verb !== 'use' &&
    verb !== 'run' &&
    verb !== 'call' &&
    verb !== 'switch' &&
    action.head?.word !== 'make' &&
    !/^(do|add)$/.test(action.verb?.lemma ?? '')
  )
    return undefined;
  const words = action.head?.word === 'make' ? own : wordsIn(name.core);
  if (words.length === 1 && words[0]?.startsWith('--') && isFlag(words[0]))
    return allQualified([{ kind: 'command', run: ANY_PROGRAM, flags: words }], action);
  const program = findProgram(words[0] ?? '');
  if (startsCommand(target, words, program) && (action.verb?.lemma !== 'add' || words.length > 1)) {
    const command = commandOf(
      words,
      name.core.every((token) => token.quote),
    );
    // "A blanket cargo update" is one with no arguments.
    if (command && name.qualifiers.includes('blanket')) command.unless = ['*'];
    return command ? allQualified([command], action) : undefined;
  }
  // "Build with --release": whichever program does the building.
  const flagged = action.modifiers.some(
    ({ link, items }) => link === 'with' && items.every((item) => nameOf(item).text.startsWith('--')),
  );
  return flagged && own.length <= 2 ? allQualified([{ kind: 'command', run: ANY_PROGRAM }], action) : undefined;
};
