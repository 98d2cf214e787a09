import { actionOf, type Arguments, ASSIGNMENT, flagsOf, parseArguments, programName } from '../change/arguments.ts';
import { baseName, type Command } from '../change/change.ts';
import { installedPackages } from '../change/manifests.ts';
import { holdsScripts, scriptedCommands } from '../change/scripts.ts';
import type { CommandCheck } from '../check.ts';
import { wordsOf } from '../tables/lookup.ts';
import { findProgram } from '../tables/programs.ts';
import { findTechnology } from '../tables/technologies.ts';
import { commandFinding, fileFinding, type Finding, type Inspection, newUses, preparing } from './inspection.ts';
import { matcherOf } from './reach.ts';

/** Topics of tools that a project chooses, as opposed to acts that an agent may be denied. */
const TOOL_TOPICS = new Set(
  wordsOf('package-manager build-tool test-runner browser-testing bundler formatter linter type-checker'),
);
const INSTALLS = new Set(['install', 'add', 'ci']);
const LOCKFILES = new Map([
  ['package-lock.json', 'npm'],
  ['yarn.lock', 'yarn'],
  ['pnpm-lock.yaml', 'pnpm'],
  ['bun.lock', 'bun'],
  ['bun.lockb', 'bun'],
  ['poetry.lock', 'poetry'],
  ['Pipfile.lock', 'pipenv'],
  ['uv.lock', 'uv'],
]);
const HARMLESS_FLAGS = ['--help', '--version', '--dry-run', '--abort', '--list', '--show-current', '--collect-only'];
const LOOKS_ONLY = new Set(wordsOf('help list ls show view info why outdated search'));
/** Without an operand these git subcommands only list. */
const LISTS_WHEN_BARE = new Set(['branch', 'tag', 'remote']);
const MESSAGE_FLAGS = new Set(['--message', '--title', '--body']);
const ENVIRONMENTS = [
  ['prod', 'production', 'prd'],
  ['staging', 'stage', 'stg'],
];

export function isChosenTool(program: string): boolean {
  return TOOL_TOPICS.has(findTechnology(program)?.topic ?? '');
}

const parsedCommand = preparing(({ program, args }: Command): Arguments => {
  const parsed = parseArguments(program, args);
  const { words, flags } = parsed;
  if (program === 'yarn' && words.length === 0) words.push('install');
  if (program === 'git' && words[0] === 'push') {
    if (words.some((word) => word.startsWith('+'))) flags.add('--force');
    if (words.some((word) => word.startsWith(':'))) flags.add('--delete');
  }
  return parsed;
});

const parsedCheck = preparing((check: CommandCheck) => {
  const words = wordsOf(check.run);
  const start = Math.max(
    0,
    words.findIndex((word) => !ASSIGNMENT.test(word)),
  );
  const program = programName(words[start] ?? '');
  const wanted = parseArguments(program, words.slice(start + 1));
  const action = actionOf(program, wanted);
  const isToolBan = isChosenTool(program) && !check.args?.length && !check.flags?.length && wanted.flags.size === 0;
  const inFiles =
    check.in_files ??
    (isToolBan &&
      findTechnology(program)?.topic === 'package-manager' &&
      action.slice(0, 1).every((word) => INSTALLS.has(word)));
  return { program, wanted, action, environment: words.slice(0, start), isToolBan, inFiles };
});

function isWord(given: string, wanted: string): boolean {
  if (given === wanted) return true;
  const names = ENVIRONMENTS.find((group) => group.includes(wanted.toLowerCase()));
  if (names)
    return (
      !/(?:non|pre)-prod/i.test(given) &&
      given
        .toLowerCase()
        .split(/[^a-z]+/)
        .some((part) => names.includes(part))
    );
  if (/^[./*]+$/.test(wanted)) return given === `${wanted}/`;
  return /[*/.]/.test(wanted)
    ? matcherOf(wanted)(given)
    : given.toLowerCase() === wanted.toLowerCase() || given.replace(/^\.\//, '').startsWith(`${wanted}/`);
}

/** Whether a command has a flag (`-rf` needs both, `--env prod` its value too), a subcommand or an argument. */
function has(command: Command, wanted: string): boolean {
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
function startsWith(command: Command, action: string[]): boolean {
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
function branchesOf(command: Command, inspection: Inspection): (string | undefined)[] {
  const {
    words: [subcommand, ...operands],
    values,
  } = parsedCommand(command);
  const current = (): string | undefined => command.branch ?? inspection.branch();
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

/** Whether the command changes nothing, or only fetches the tool that replaces a banned one. */
function isHarmless(command: Command, check: CommandCheck): boolean {
  const { action, wanted, isToolBan } = parsedCheck(check);
  const { words, flags } = parsedCommand(command);
  const isNamed = (flag: string): boolean => wanted.flags.has(flag) || (check.flags?.includes(flag) ?? false);
  const isWrapper = command.program === 'sudo' || command.program === 'npx';
  if (
    !isWrapper &&
    HARMLESS_FLAGS.some((flag) => flags.has(flag) && !isNamed(flag)) &&
    !command.args.includes('--dry-run=none')
  )
    return true;
  if (command.program === 'git' && action.length === 1) {
    const lists = words.length === 1 && LISTS_WHEN_BARE.has(words[0] ?? '') && !check.flags?.length;
    return (
      lists || flags.has('-l') || (/^(?:stash|worktree|remote)$/.test(words[0] ?? '') && LOOKS_ONLY.has(words[1] ?? ''))
    );
  }
  if (!isToolBan) return false;
  const installed = installedPackages(command);
  const fetchesTool =
    installed.length > 0 &&
    installed.every(({ name }) => findTechnology(name)?.topic === 'package-manager' || name === 'corepack');
  const looks =
    action.length === 0 &&
    (LOOKS_ONLY.has(words[0] ?? '') || (command.args.length === 1 && /^-[vV]$/.test(command.args[0] ?? '')));
  return fetchesTool || looks || command.folder === null;
}

function breaks(command: Command, check: CommandCheck, inspection: Inspection): boolean {
  const { program, wanted, action, environment } = parsedCheck(check);
  if (program !== '*' && program !== command.program) return false;
  const present = (word: string): boolean => has(command, word);
  const { branches = [], piped_to: pipedTo = [] } = check;
  const isShell = (name: string): string => name.replace(/^(?:ba|z|da)sh$/, 'sh');
  const onBranch = (branch: string | undefined): boolean =>
    branch !== undefined &&
    branches.some((name) => name === branch || (name.includes('*') && matcherOf(`./${name}`)(branch)));
  return (
    startsWith(command, action) &&
    [...wanted.flags, ...wanted.values.map(({ value }) => value), ...environment].every(present) &&
    [check.flags, check.args].every((options) => !options?.length || options.some(present)) &&
    !check.unless?.some(present) &&
    (pipedTo.length === 0 || command.pipedTo.some((next) => pipedTo.some((name) => isShell(name) === isShell(next)))) &&
    !isHarmless(command, check) &&
    (branches.length === 0 || (command.folder !== null && branchesOf(command, inspection).some(onBranch)))
  );
}

export function checkCommand(check: CommandCheck, inspection: Inspection): Finding[] {
  const findings = inspection.commands.filter((command) => breaks(command, check, inspection)).map(commandFinding);
  const { program, inFiles, isToolBan } = parsedCheck(check);
  if (!inFiles) return findings;
  const lockfiles = inspection.files.filter(
    (file) => isToolBan && file.action === 'create' && LOCKFILES.get(baseName(file.path)) === program,
  );
  return findings.concat(
    lockfiles.map((file) => fileFinding(file, `creates ${file.path}`)),
    newUses(
      inspection,
      {},
      {
        mayHold: (file) =>
          holdsScripts(file.path, file.language) && (program === '*' || file.newText.includes(program)),
        uses: (passage, file) =>
          scriptedCommands(passage, file.path)
            .filter(({ command }) => breaks(command, check, inspection))
            .map(({ index }) => ({ key: '', index })),
      },
    ),
  );
}
