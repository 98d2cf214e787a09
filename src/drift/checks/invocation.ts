/** What a command says, whatever its spelling. */
import { actionOf, type Arguments, flagsOf, parseArguments } from '../change/arguments.ts';
import { absolutePath, type Command } from '../change/change.ts';
import { findProgram } from '../tables/programs.ts';
import { type Inspection, preparing } from './inspection.ts';
import { matcherOf } from './reach.ts';

const MESSAGE_FLAGS = new Set(['--message', '--title', '--body']);
const ENVIRONMENTS = [
  ['prod', 'production', 'prd'],
  ['staging', 'stage', 'stg'],
];

export const parsedCommand = preparing(({ program, args }: Command): Arguments => {
  const parsed = parseArguments(program, args);
  const { words, flags } = parsed;
  if (program === 'yarn' && words.length === 0) words.push('install');
  if (program === 'git' && words[0] === 'push') {
    if (words.some((word) => word.startsWith('+'))) flags.add('--force');
    if (words.some((word) => word.startsWith(':'))) flags.add('--delete');
  }
  return parsed;
});

function isWord(given: string, wanted: string): boolean {
  const [word, name] = [given.toLowerCase(), wanted.toLowerCase()];
  if (word === name || (word.replace(/^\.\//, '').startsWith(`${name}/`) && /\w/.test(name)) || word === `${name}/`)
    return true;
  const environment = ENVIRONMENTS.find((names) => names.includes(name));
  if (environment)
    return !/(?:non|pre)-prod/.test(word) && word.split(/[^a-z]+/).some((part) => environment.includes(part));
  // A test's id is its file, then `::` and its name.
  return /[*/.]/.test(name) && /\w/.test(name) && matcherOf(wanted)(given.replace(/::.*/, ''));
}

/** Whether a command has a flag (`-rf` needs both, `--env prod` its value too), a subcommand or an argument. */
export function has(command: Command, wanted: string): boolean {
  const { words, flags, values } = parsedCommand(command);
  if (/^-./.test(wanted)) {
    const [flag = '', value] = wanted.split(/[= ]/, 2);
    const hasFlag = flagsOf(command.program, words[0], flag).every((one) => flags.has(one));
    return hasFlag && (value === undefined || has(command, value));
  }
  if (wanted.includes(' ')) return command.args.join(' ').toLowerCase().includes(wanted.toLowerCase());
  const alias = findProgram(command.program)?.subcommandAliases.get(wanted);
  const given = [
    ...words,
    ...values.filter(({ flag }) => !MESSAGE_FLAGS.has(flag)).map(({ value }) => value),
    ...command.environment,
  ];
  return (alias !== undefined && words[0] === alias) || given.some((word) => isWord(word, wanted));
}

/** Whether the wanted words start the given ones. An unknown flag's value may stand before them. */
export function startsWith(command: Command, action: string[]): boolean {
  const parsed = parsedCommand(command);
  const words = action[0] === 'run' && action.length === 1 ? parsed.words : actionOf(command.program, parsed);
  const known = findProgram(command.program)?.subcommands ?? [];
  const takesGoals = /^(?:make|mvnw?|gradlew?|rake|task|just)$/.test(command.program) || known.length === 0;
  if (takesGoals)
    return action.every((wanted) => words.some((word) => isWord(word, wanted) || word.endsWith(`:${wanted}`)));
  const mayBeValue = command.args[0]?.startsWith('-') && parsed.values.length === 0 && !known.includes(words[0] ?? '');
  return (mayBeValue ? [0, 1] : [0]).some((skip) =>
    action.every(
      (wanted, index) =>
        words[skip + index] === wanted || (wanted.includes('*') && isWord(words[skip + index] ?? '', wanted)),
    ),
  );
}

/** The branches that a command writes to. */
export function branchesOf(command: Command, inspection: Inspection): (string | undefined)[] {
  const {
    words: [subcommand, ...operands],
    values,
  } = parsedCommand(command);
  // Another worktree is on another branch, and which one is not known here.
  const folder = command.folder ?? '';
  const isElsewhere = /worktrees?\//.test(folder) && !absolutePath(inspection.cwd).includes(folder);
  const current = (): string | undefined => command.branch ?? (isElsewhere ? undefined : inspection.branch());
  if (command.program === 'gh') return values.filter(({ flag }) => flag === '--base').map(({ value }) => value);
  if (command.program !== 'git') return [current()];
  if (subcommand === 'branch' || subcommand === 'checkout' || subcommand === 'switch')
    return operands.slice(0, subcommand === 'branch' ? undefined : 1);
  if (subcommand !== 'push') return [current()];
  if (operands.length < 2) return command.args.includes('--tags') ? [] : [current()];
  return operands.slice(1).map((refspec) => {
    const target = refspec.slice(refspec.lastIndexOf(':') + 1).replace(/^\+?(?:refs\/heads\/)?/, '');
    return target === 'HEAD' ? current() : target;
  });
}
