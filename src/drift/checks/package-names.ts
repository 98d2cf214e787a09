import type { Package } from '../change/manifests.ts';
import { remembering } from '../tables/lookup.ts';
import {
  allTechnologies,
  type Ecosystem,
  findTechnology,
  findTopic,
  technologiesOf,
  type Technology,
} from '../tables/technologies.ts';

type Source = Package['ecosystem'];

/** Registries treat `-` and `_` alike, and so do the import names of Python and Rust. */
export function packageKey(name: string): string {
  return name.toLowerCase().replaceAll('_', '-');
}

/** Whether a package or module is the wanted one, or a part of it. */
function isUnder(given: string, wanted: string, source: Source, isImport: boolean): boolean {
  const [name, prefix] = [packageKey(given).replace(/^@types\//, ''), packageKey(wanted)];
  if (prefix.endsWith('*')) return name.startsWith(prefix.slice(0, -1));
  const separators = source === 'java' ? '.:' : source === 'rs' ? ':' : source === 'py' && isImport ? '.' : '/';
  return name.startsWith(prefix) && (name.length === prefix.length || separators.includes(name.charAt(prefix.length)));
}

/** The names under which a package that no table lists may be spoken of. */
function shortNames(given: string, source: Source, isImport: boolean): string[] {
  const name = packageKey(given);
  if (source === 'js')
    return /^@[\w-]+\//.test(name)
      ? [name.slice(1, name.indexOf('/')), name.slice(0, name.indexOf('/'))]
      : [name.replace(/^(?:node|npm):|\/.*/g, '')];
  if (source === 'java')
    return isImport
      ? /^javax?\./.test(name)
        ? []
        : name.split('.').slice(1, 3)
      : name.split(/:|\.(?=[^.]*:)/).slice(1);
  if (source !== 'go') return [];
  const [host = '', owner = '', repository = ''] = name.split('/');
  if (!host.includes('.')) return [name.slice(name.lastIndexOf('/') + 1)];
  return /^(?:github|gitlab|bitbucket|golang)\./.test(host)
    ? [repository, `${owner}/${repository}`, repository.replace(/^go-|-go$/, '')]
    : [owner.replace(/\.v\d+$/, '')];
}

function belongsTo(technology: Technology, given: string, source: Source, isImport: boolean): boolean {
  const listed = source === 'other' ? undefined : (isImport ? technology.imports : technology.packages)[source];
  return listed?.some((wanted) => isUnder(given, wanted, source, isImport)) ?? false;
}

/** What an entry of `names` stands for. */
export interface Target {
  name: string;
  technologies: Technology[];
  matches(given: string, source: Source, isImport: boolean): boolean;
  /** Text that holds a use has one of these, in the form of `packageKey`. */
  clues: string[];
}

export const targetOf = remembering((name: string): Target => {
  const technology = findTechnology(name);
  const topic = technology ? undefined : findTopic(name);
  const technologies = technology ? [technology] : topic ? technologiesOf(topic) : [];
  const listed = technologies.flatMap((one) =>
    [Object.values(one.packages), Object.values(one.imports), one.images, one.programs].flat(2),
  );
  const ownName = technology?.name ?? name;
  return {
    name,
    technologies,
    clues: [...new Set([ownName, ...listed].map((clue) => packageKey(clue).replace(/[*:].*/, '')))],
    matches(given, source, isImport) {
      // Mocks are used under any test runner.
      if (given.startsWith('unittest.mock') && ownName !== 'unittest.mock') return false;
      if (technologies.some((one) => belongsTo(one, given, source, isImport))) return true;
      if (topic !== undefined) return false;
      // A fragment of a POM may show an artifact without its group.
      if (technology)
        return (source === 'other' || given.startsWith(':')) && packageKey(given).replace(/^:/, '') === ownName;
      return isUnder(given, name, source, isImport) || shortNames(given, source, isImport).includes(packageKey(name));
    },
  };
});

const knownImport = remembering((key: string): boolean => {
  const [ecosystem, module = ''] = key.split(' ') as [Ecosystem, string?];
  return allTechnologies().some((technology) => belongsTo(technology, module, ecosystem, true));
});

/** Whether a module belongs to a well-known library, and so is none of the project's own. */
export function isLibraryImport(module: string, ecosystem: Ecosystem): boolean {
  return knownImport(`${ecosystem} ${module}`);
}
