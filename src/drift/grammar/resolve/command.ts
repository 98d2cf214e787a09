import type { CommandCheck } from '../../check.ts';
import { findProgram } from '../../tables/programs.ts';
import { findTechnology } from '../../tables/technologies.ts';
import { itemsAfter } from '../actions.ts';
import { oneOf } from '../lexicon.ts';
import { isFlag, pathOf } from '../shapes.ts';
import { isDeterminer, isPointer } from '../words.ts';
import { ANY_PROGRAM, commandOf, isBranchName, isPadding, isSubcommand, qualified, wordsIn } from './command-line.ts';
import { deeds, runs } from './deeds.ts';
import { technologyOf } from './dependency.ts';
import { implied } from '../tokens.ts';
import { isAnything, isDefinite, isPlace, nameOf, soleToken } from './names.ts';
import { type Resolver, takesUnknown, type Target } from './target.ts';

/** Programs whose names mostly mean a language, a shell or a database. */
const isLanguage = oneOf('python, node, go, bash, sh, zsh, deno, flutter, mysql, sqlite3');
/** After a bare "no", these are still plain words. */
const isMostlyAWord = oneOf('just, task, make, find, go, sleep, bundle, cat, kill');
const isUsualSubcommand = oneOf(
  'install, update, upgrade, add, push, deploy, publish, reset, clean, build, run, test, migrate, apply, destroy, sync, init, generate, prune',
);
const isRunning = oneOf('use, run, call, switch');
const isRunningLemma = oneOf('do, add, pass, make, suggest');

/** A flag that means much the same to any program. */
function isLongFlag(word: string): boolean {
  return isFlag(word) && (word.startsWith('--') || word.length > 5);
}

/** "Force push", "skip the hooks", "start the dev server". */
function fromDeed({ action, name, lenient, statement }: Target): CommandCheck[] | undefined {
  const { head, verb, target } = action;
  const said = [...(head ? [head] : []), ...target].filter(
    ({ word }) => word === 'all' || !(isDeterminer(word) || /^(direct|new|own)$/.test(word)),
  );
  const words = said.flatMap(({ word, text }) => (word || text).split(' ')).map((word) => ({ word }));
  const isRun = verb?.verb === 'run' || verb?.lemma === 'do' || verb?.lemma === 'use';
  const start = head && isRun ? head.word.split(' ').length : 0;
  const match =
    deeds().match(words, start) ??
    (verb?.verb === 'run' || statement.needs === 'command' ? runs().match(words, start) : undefined);
  // "Don't merge them" may be about anything.
  if (!match || statement.needs === 'technology' || (!lenient && head?.word === 'merge' && isPointer(target[0]?.word)))
    return undefined;
  const commands = match.meaning.map((line) => commandOf(line.split(' '), true));
  const [only, ...others] = words
    .slice(start + match.length)
    .map(({ word }) => word)
    .filter((word) => !isPadding(word));
  const more =
    only === undefined
      ? {}
      : isFlag(only)
        ? { flags: [only] }
        : isBranchName(only) && match.meaning[0]?.startsWith('git')
          ? { branches: [only] }
          : lenient
            ? {}
            : undefined;
  if (more && (others.length === 0 || lenient))
    return qualified(
      commands.map((command) => command && { ...command, ...more }),
      action,
    );
  return name.core.length > 0 && lenient ? [] : undefined;
}

/** "Never commit .env" is broken by staging it. */
function fromCommittedFile({ action, name }: Target): CommandCheck[] | undefined {
  const path =
    action.verb?.verb === 'git'
      ? (pathOf(soleToken(name)) ?? (name.kind === 'files' && isDefinite(name) ? soleToken(name)?.text : undefined))
      : undefined;
  return path === undefined ? undefined : qualified([{ kind: 'command', run: 'git add', args: [path] }], action);
}

/** "Never kubectl apply or delete" goes on with the same program. */
function fromEarlier({ action, name, before }: Target): CommandCheck[] | undefined {
  const [earlier] = before;
  const own = wordsIn([...(action.head ? [action.head] : []), ...name.core]);
  const [first = ''] = own;
  const run = earlier?.kind === 'command' && before.length === 1 ? earlier.run.split(' ') : [];
  if (run.length < 2 || findProgram(first) || !(isFlag(first) || isSubcommand(findProgram(run[0] ?? ''), first)))
    return undefined;
  const command = commandOf([...(isFlag(first) ? run : run.slice(0, -1)), ...own], false);
  return command && qualified([command], action);
}

/** "No --force", "don't pass --force to npm install", "don't build with --release". */
function fromFlag({ action, name }: Target): CommandCheck[] | undefined {
  if (isFlag(name.text)) {
    const [program] = itemsAfter(action, 'to', 'with', 'on', 'in', 'if').map((item) => wordsIn(nameOf(item).core));
    const line =
      program && /^(commit|push)/.test(program[0] ?? '')
        ? ['git', program[0]?.startsWith('c') ? 'commit' : 'push']
        : program;
    const command = line && findProgram(line[0] ?? '') ? commandOf([...line, name.text], false) : undefined;
    if (command) return [command];
    return isLongFlag(name.text) ? qualified([{ kind: 'command', run: ANY_PROGRAM, flags: [name.text] }], action) : [];
  }
  const flags = itemsAfter(action, 'with').map((item) => nameOf(item).text);
  const isFlagged = flags.length > 0 && flags.every(isLongFlag);
  return isFlagged && name.core.length <= 2 ? qualified([{ kind: 'command', run: ANY_PROGRAM }], action) : undefined;
}

function startsCommand(target: Target, words: string[]): boolean {
  const { action, name, statement } = target;
  const [first = '', second = ''] = words;
  const program = findProgram(first);
  const isRun =
    action.verb?.verb === 'run' ||
    name.kind === 'command' ||
    (program !== undefined && (action.verb?.verb === 'call' || name.qualifiers.includes('bare')));
  const isQuoted = name.core[0]?.quote === 'code';
  if (!program) {
    if (/^\.\/|\.(sh|py)$/.test(first)) return isRun;
    if (!/^[a-z][\w-]+$/.test(first) || !takesUnknown(target)) return false;
    if (words.length === 2 && isUsualSubcommand(second) && (isRun || isQuoted) && name.qualifiers.length === 0)
      return true;
    return isQuoted
      ? action.verb?.verb === 'run' || words.some(isFlag)
      : isFlag(second) || (isRun && words.length === 1 && first.includes('-') && name.qualifiers.length === 0);
  }
  if (isSubcommand(program, second) || isFlag(second) || isRun) return true;
  if (action.verb?.lemma === 'add' || name.kind === 'package' || isPlace(name)) return false;
  if (statement.needs === 'technology' && !findTechnology(first)) return false;
  if (isQuoted) return true;
  if (statement.needs && words.length > 1 && !words.includes('|') && !/[./\d]/.test(second)) return false;
  if (name.kind === 'code' || isLanguage(program.name)) return false;
  if (!program.everydayWord) return true;
  if (findTechnology(first)) return technologyOf(target) !== undefined;
  return !isDefinite(name) && (action.verb?.lemma === 'use' || !isMostlyAWord(first));
}

function fromLine(target: Target): CommandCheck[] | undefined {
  const { action, name } = target;
  const { head, verb } = action;
  // "Pipe curl into bash" has its verb among the words.
  const words = wordsIn([...(head?.word === 'make' ? [head] : []), ...name.core]).filter(
    (word, at) => at > 0 || !/^pip(e|ing)$/.test(word),
  );
  if ((verb && !isRunning(verb.verb) && !isRunningLemma(verb.lemma)) || !startsCommand(target, words)) return undefined;
  const command = commandOf(
    words,
    name.core.every(({ quote }) => quote),
  );
  // "A blanket cargo update" is one with no arguments.
  if (command && words.length > 1 && name.qualifiers.some((word) => word === 'blanket' || word === 'bare'))
    command.unless = ['*'];
  return command && qualified([command], action);
}

/** "Don't kill processes with kill -9", "never install with npm". */
function fromMeans(target: Target): CommandCheck[] | undefined {
  const { action, name } = target;
  const [means, ...others] = action.modifiers;
  const [item] = means?.link === 'with' && others.length === 0 ? means.items : [];
  const isAnyObject =
    name.core.length <= 2 &&
    !isDefinite(name) &&
    (name.core.length === 0 || isAnything(name.text) || name.text.endsWith('s'));
  if (!item || !(isAnyObject || wordsIn(item).some(isFlag)) || !findProgram(wordsIn(item)[0] ?? '')) return undefined;
  return fromLine({
    ...target,
    name: nameOf(item),
    action: { verb: implied('use').verb, target: item, modifiers: [] },
  });
}

export const resolveCommand: Resolver = (target) => {
  // A part of the code runs no commands.
  if (target.statement.subject) return undefined;
  return (
    fromEarlier(target) ??
    fromCommittedFile(target) ??
    fromMeans(target) ??
    fromDeed(target) ??
    fromLine(target) ??
    fromFlag(target)
  );
};
