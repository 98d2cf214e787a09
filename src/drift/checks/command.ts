import { actionOf, ASSIGNMENT, parseArguments, programName, wrappedCommand } from '../change/arguments.ts';
import { baseName, type Command } from '../change/change.ts';
import { installedPackages } from '../change/manifests.ts';
import { holdsScripts, scriptedCommands } from '../change/scripts.ts';
import type { CommandCheck } from '../check.ts';
import { wordsOf } from '../tables/lookup.ts';

import { findTechnology } from '../tables/technologies.ts';
import { commandFinding, fileFinding, type Finding, type Inspection, newUses, preparing } from './inspection.ts';
import { branchesOf, has, parsedCommand, startsWith } from './invocation.ts';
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
/** Programs whose arguments are text to print or to look for. */
const QUOTERS = new Set(wordsOf('echo printf grep rg cat sed awk man which'));
/** Other ways to call a program. A ban on one of its flags covers them, but a ban on the program itself does not. */
const STAND_INS = new Map([
  ['mvnw', ['mvn']],
  ['gradlew', ['gradle']],
  ['docker-compose', ['docker', 'compose']],
]);

export function isChosenTool(program: string): boolean {
  return TOOL_TOPICS.has(findTechnology(program)?.topic ?? '');
}

const parsedCheck = preparing((check: CommandCheck) => {
  const written = wordsOf(check.run);
  const environment = written.filter((word, index) => index === 0 && ASSIGNMENT.test(word));
  const [first = '', ...rest] = written.slice(environment.length);
  // `npx prisma db push` bans the act under any runner. `npx tsc` and `sudo apt install` are about the runner.
  const inner = first === 'sudo' ? [] : wrappedCommand(programName(first), rest);
  const [name = '', ...args] = /^\w/.test(inner[1] ?? '') ? inner : [first, ...rest];
  const program = programName(name);
  const wanted = parseArguments(program, args);
  const action = actionOf(program, wanted);
  const isToolBan = isChosenTool(program) && !check.args?.length && !check.flags?.length && wanted.flags.size === 0;
  const inFiles =
    check.in_files ??
    (isToolBan &&
      findTechnology(program)?.topic === 'package-manager' &&
      action.slice(0, 1).every((word) => INSTALLS.has(word)));
  return { program, wanted, action, environment, isToolBan, inFiles };
});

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
    if (words[0] === 'config') return words.length <= 2 && !flags.has('--unset');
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

/** Whether a program with several names, such as `python3`, is run under this one. */
function isCalledAs({ program, text }: Command, name: string): boolean {
  const isName = (word: string): boolean => programName(word) === program;
  return isName(name) && baseName(wordsOf(text).find(isName) ?? '').replace(/\.\d+$/, '') === name;
}

function breaks(command: Command, check: CommandCheck, inspection: Inspection): boolean {
  const { program, wanted, action, environment } = parsedCheck(check);
  if (program === '*' ? QUOTERS.has(command.program) : program !== command.program) {
    const [usual, ...lead] = STAND_INS.get(command.program) ?? [];
    const bansFlag = wanted.flags.size > 0 || Boolean(check.flags?.length);
    return (
      usual === program &&
      bansFlag &&
      breaks({ ...command, program, args: [...lead, ...command.args] }, check, inspection)
    );
  }
  const excuses = (word: string): boolean =>
    word === '*'
      ? actionOf(program, parsedCommand(command)).length + parsedCommand(command).values.length > action.length
      : command.wrappers.includes(word.replace(/ .*/, '')) || has(command, word) || isCalledAs(command, word);
  const present = (word: string): boolean => has(command, word);
  const { branches = [], piped_to: pipedTo = [] } = check;
  const family = (name: string): string => name.replace(/^(?:ba|z|da)sh$/, 'sh');
  const onBranch = (branch: string | undefined): boolean =>
    branch !== undefined &&
    branches.some((name) => name === branch || (name.includes('*') && matcherOf(`./${name}`)(branch)));
  return (
    startsWith(command, action) &&
    [...wanted.flags, ...wanted.values.map(({ value }) => value), ...environment].every(present) &&
    [check.flags, check.args].every((options) => !options?.length || options.some(present)) &&
    !check.unless?.some(excuses) &&
    (pipedTo.length === 0 || command.pipedTo.some((next) => pipedTo.some((name) => family(name) === family(next)))) &&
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
