import { escapeRegExp } from '../../core/regexp.ts';
import { baseName, type Command, LIMITS, linesOf } from '../change/change.ts';
import { ecosystemOf, type Import, importsOf } from '../change/imports.ts';
import { declaredPackages, installedPackages, isManifest, MANIFEST_NAMES, type Package } from '../change/manifests.ts';
import { Passage } from '../change/passage.ts';
import { holdsScripts, scriptedCommands } from '../change/scripts.ts';
import type { CommandCheck, DependencyCheck } from '../check.ts';
import { languageOf } from '../tables/languages.ts';
import { remembering } from '../tables/lookup.ts';
import { checkCommand, isChosenTool } from './command.ts';
import {
  commandFinding,
  fileFinding,
  type Finding,
  type InspectedFile,
  type Inspection,
  newUses,
  preparing,
  type Use,
  usesOf,
} from './inspection.ts';
import { packageKey, type Target, targetOf } from './package-names.ts';
import { isWithin } from './reach.ts';

const IMAGE = /^(?:FROM|[ \t-]*image:) ["']?(?:[\w.-]+\/)*([\w-]+)/;
const WORKSPACE_FLAG = /^(?:--filter|-F|-w|--workspace|workspace|-p|--package)$/;

const prepared = preparing((check: DependencyCheck) => {
  const exceptions = (check.except ?? []).map(targetOf);
  const targets = (check.names ?? []).map(targetOf);
  const technologies = targets
    .flatMap((target) => target.technologies)
    .filter((one) => !exceptions.some((target) => target.technologies.includes(one)));
  const isEverywhere = !check.in?.length && !check.except_in?.length;
  const programs = technologies.flatMap((one) =>
    isEverywhere && (isChosenTool(one.name) || one.topic === 'orm') ? one.programs : [],
  );
  return {
    targets,
    exceptions,
    technologies,
    clues: new RegExp(
      targets
        .flatMap((target) => target.clues)
        .map((clue) => escapeRegExp(clue).replaceAll('-', '[-_]'))
        .join('|'),
      'i',
    ),
    commands: programs.map((run): CommandCheck => ({ kind: 'command', run, in_files: true })),
  };
});

/** The banned target that a package or module belongs to. */
function bannedAs(
  check: DependencyCheck,
  name: string,
  source: Package['ecosystem'],
  isImport: boolean,
): Target | undefined {
  const { targets, exceptions } = prepared(check);
  const matches = (target: Target): boolean => target.matches(name, source, isImport);
  return exceptions.some(matches) ? undefined : targets.find(matches);
}

/** The key of a package that the check bans. A version, even Go's `/v2`, is no part of it. */
function keyOfBanned(check: DependencyCheck, { name, ecosystem, role }: Package): string | undefined {
  if (role === 'dev' && check.allow_dev) return undefined;
  const key = packageKey(name).replace(/\/v\d+$/, '');
  if (check.names?.length) return bannedAs(check, name, ecosystem, false) && key;
  const isAllowed =
    role === 'incidental' || prepared(check).exceptions.some((target) => target.matches(name, ecosystem, false));
  return isAllowed ? undefined : key;
}

const callPattern = remembering(
  (name) => new RegExp(`(?<![\\w.$/-]|function |def |func )${escapeRegExp(name)}(?:\\.\\w+){0,3}\\(`),
);

/** Calls such as `axios.get(`. A name that is an everyday word counts only where the file is seen to import it. */
function callsIn(passage: Passage, check: DependencyCheck, imported: Import[]): Use[] {
  const ecosystem = ecosystemOf(passage.language);
  if (!ecosystem || passage.language === 'css') return [];
  return prepared(check).technologies.flatMap(({ name, everydayWords, imports, topic }) => {
    const isBuiltIn = name === 'fetch' && ecosystem === 'js';
    const isImported = imported.some(({ module }) => baseName(module) === name);
    const isDistinct =
      !everydayWords.includes(name) &&
      topic !== 'database' &&
      passage.start !== 1 &&
      imports[ecosystem]?.some((module) => baseName(module) === name);
    const isTestGlobal = name === 'jest' && ecosystem === 'js';
    return isBuiltIn || isImported || isDistinct || isTestGlobal
      ? usesOf(callPattern(name), 'code', passage).map((use) => ({ ...use, key: name }))
      : [];
  });
}

function namedUses(passage: Passage, check: DependencyCheck): Use[] {
  const ecosystem = ecosystemOf(passage.language);
  if (ecosystem) {
    const imported = importsOf(passage).filter(({ module, names }) => {
      const modules = names.length > 0 ? names.map((name) => `${module}.${name}`) : [module];
      return modules.some((one) => bannedAs(check, one, ecosystem, true));
    });
    return imported.map(({ index }) => ({ key: 'import', index })).concat(callsIn(passage, check, imported));
  }
  if (passage.language !== 'docker' && passage.language !== 'yaml') return [];
  return passage.lines.flatMap(({ text }, index) => {
    const image = IMAGE.exec(text)?.[1] ?? '';
    return prepared(check).technologies.some((one) => one.images.includes(image)) ? [{ key: image, index }] : [];
  });
}

function usesIn(passage: Passage, file: InspectedFile, check: DependencyCheck): Use[] {
  const isNamed = Boolean(check.names?.length);
  const scripted = isNamed && holdsScripts(file.path, file.language) ? scriptedCommands(passage, file.path) : [];
  const installed = scripted.flatMap(({ command, index }) =>
    installedPackages(command).map((one) => ({ ...one, index })),
  );
  const packages = declaredPackages(passage, file.path).concat(installed);
  const kept = new Set(packages.filter(({ index }) => !passage.lines[index]?.changed).map(({ name }) => name));
  const uses = packages.flatMap((one) => {
    const key = kept.has(one.name) ? undefined : keyOfBanned(check, one);
    return key === undefined ? [] : [{ key, index: one.index }];
  });
  return isNamed ? uses.concat(namedUses(passage, check)) : uses;
}

/** The keys of the packages that a manifest declares already. */
const presentPackages = preparing((inspection: Inspection) =>
  remembering((path): Set<string> => {
    const lines = linesOf(inspection.readFile(path)?.slice(0, LIMITS.context) ?? '').map((text) => ({
      text,
      changed: false,
    }));
    return new Set(declaredPackages(new Passage(lines, languageOf(path), 1), path).map(({ name }) => packageKey(name)));
  }),
);

function installs(command: Command, check: DependencyCheck, inspection: Inspection): boolean {
  if (command.folder === null) return false;
  const folder = command.folder === '' ? '' : `${command.folder}/`;
  return installedPackages(command).some((one) => {
    if (keyOfBanned(check, one) === undefined) return false;
    const manifests = MANIFEST_NAMES[one.ecosystem].map((name) => folder + name);
    // A workspace is named, not located: `--filter web` reaches `apps/web`.
    const flag = command.args.findIndex((word) => WORKSPACE_FLAG.test(word));
    const workspace = flag < 0 ? undefined : command.args[flag + 1];
    const places =
      workspace === undefined
        ? manifests
        : ['', 'apps/', 'packages/', 'crates/', 'services/'].map(
            (parent) => `${parent}${baseName(workspace)}/manifest`,
          );
    const reaches =
      places.length === 0 ||
      (check.in?.length
        ? places.some((path) => isWithin(check, path, inspection.listFiles))
        : places.every((path) => isWithin(check, path, inspection.listFiles)));
    return (
      reaches &&
      (Boolean(check.names?.length) ||
        !manifests.some((path) => presentPackages(inspection)(path).has(packageKey(one.name))))
    );
  });
}

export function checkDependency(check: DependencyCheck, inspection: Inspection): Finding[] {
  const { clues, commands, technologies } = prepared(check);
  const isNewConfig = ({ action, path, from }: InspectedFile): boolean =>
    action === 'create' &&
    from === undefined &&
    technologies.some(({ name }) => baseName(path).startsWith(`${name}.config.`)) &&
    isWithin(check, path, inspection.listFiles);
  return [
    ...inspection.commands.filter((command) => installs(command, check, inspection)).map(commandFinding),
    ...newUses(inspection, check, {
      mayHold: (file) => (check.names?.length ? clues.test(file.newText) : isManifest(file.path)),
      uses: (passage, file) => usesIn(passage, file, check),
    }),
    ...inspection.files.filter(isNewConfig).map((file) => fileFinding(file, `creates ${file.path}`)),
    ...commands.flatMap((command) => checkCommand(command, inspection)),
  ];
}
