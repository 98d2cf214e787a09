import { posix } from 'node:path';
import { ecosystemOf, type Import, importsOf } from '../change/imports.ts';
import type { BoundaryCheck } from '../check.ts';
import { languageOf } from '../tables/languages.ts';
import { wordsOf } from '../tables/lookup.ts';
import type { Ecosystem } from '../tables/technologies.ts';
import { type Finding, type InspectedFile, type Inspection, newUses } from './inspection.ts';
import { isLibraryImport, targetOf } from './package-names.ts';
import { matcherOf } from './reach.ts';

/** The first parts of standard modules whose later parts look like the names of a project's layers. */
const STANDARD_ROOTS: Record<Ecosystem, Set<string>> = {
  js: new Set(wordsOf('fs path http https os util stream')),
  py: new Set(wordsOf('os http urllib xml email logging collections concurrent importlib unittest typing')),
  go: new Set(wordsOf('net database encoding os io log text html crypto path container sync testing runtime')),
  rs: new Set(wordsOf('std core alloc')),
  java: new Set(wordsOf('java javax jakarta kotlin android androidx')),
};
const ALIAS = /^(?:[@~#]\/|[#$~](?=\w))/;
const MAX_ANCESTORS = 8;

function ancestorsOf(path: string): string[] {
  const parts = path.split('/').slice(0, -1).slice(0, MAX_ANCESTORS);
  return ['', ...parts.map((_, index) => `${parts.slice(0, index + 1).join('/')}/`)];
}

/** The paths in the project that an imported module may be. Empty for one that is known to come from elsewhere. */
function pathsOf(module: string, ecosystem: Ecosystem, file: InspectedFile, inspection: Inspection): string[] {
  const folder = posix.dirname(file.path);
  const fromAnyRoot = (path: string): string[] => ancestorsOf(file.path).map((ancestor) => ancestor + path);
  const parts = module.split(ecosystem === 'js' || ecosystem === 'go' ? '/' : /\.|::/);
  if (STANDARD_ROOTS[ecosystem].has(parts[0] ?? '') || isLibraryImport(module, ecosystem)) return [];
  switch (ecosystem) {
    case 'js':
      if (module.startsWith('.')) return [posix.join(folder, module)];
      if (ALIAS.test(module)) return fromAnyRoot(module.replace(ALIAS, '')).concat(`src/${module.replace(ALIAS, '')}`);
      if (!module.startsWith('@')) return fromAnyRoot(module);
      // A workspace's package, `@shop/server`, or an alias, `@server/db`.
      return ['packages/', 'apps/', 'libs/', 'services/', 'src/']
        .map((parent) => parent + parts.slice(1).join('/'))
        .concat(fromAnyRoot(module.slice(1)));
    case 'py': {
      const dots = module.search(/[^.]|$/);
      const path = module.slice(dots).replaceAll('.', '/');
      return dots > 0 ? [posix.join(folder, '../'.repeat(dots - 1), path)] : fromAnyRoot(path);
    }
    case 'go': {
      const own = /^module (\S+)/m.exec(inspection.readFile('go.mod') ?? '')?.[1];
      if (own !== undefined) return module.startsWith(`${own}/`) ? [module.slice(own.length + 1)] : [];
      return [parts.slice(/^(?:github|gitlab|bitbucket)\./.test(module) ? 3 : 1).join('/')];
    }
    case 'rs':
      if (parts[0] === 'super')
        return [
          posix.join(
            folder,
            ...parts.slice(file.path.endsWith('/mod.rs') ? 0 : 1).map((part) => (part === 'super' ? '..' : part)),
          ),
        ];
      if (parts[0] === 'crate')
        return [`${file.path.slice(0, Math.max(0, file.path.lastIndexOf('src/')))}src/${parts.slice(1).join('/')}`];
      return [parts[0] ?? '', (parts[0] ?? '').replaceAll('_', '-'), (parts[0] ?? '').replace(/^[a-z]+_/, '')].map(
        (name) => `crates/${name}`,
      );
    case 'java': {
      const [sourceRoot] = /^(?:.*\/)?(?:java|kotlin)\//.exec(file.path) ?? [];
      const isOwn = sourceRoot === undefined || file.path.startsWith(sourceRoot + parts.slice(0, 2).join('/'));
      return isOwn ? [(sourceRoot ?? '') + parts.join('/')] : [];
    }
  }
}

/** Whether a module is the package that an entry names. */
function isPackage(entry: string, module: string, ecosystem: Ecosystem): boolean {
  const target = targetOf(entry);
  // A topic's word, such as `db`, names a folder here. So does a plain word in Java.
  const isFolderWord =
    target.technologies.length > 1 ||
    (target.technologies.length === 0 && ecosystem === 'java' && !entry.includes('.'));
  return !isFolderWord && target.matches(module, ecosystem, true);
}

/** Whether a module is in the part of the project that an entry names. */
function isPart(
  entry: string,
  module: string,
  ecosystem: Ecosystem,
  file: InspectedFile,
  inspection: Inspection,
): boolean {
  const technologies = targetOf(entry).technologies;
  if (technologies.length === 1 && technologies[0]?.imports[ecosystem]) return false;
  const namesFile = languageOf(entry) !== 'prose';
  const isDotted = !namesFile && /^[\w-]+(?:(?:\.|::)[\w-]+)+$/.test(entry) && ecosystem !== 'js';
  const matches = matcherOf(
    isDotted ? entry.replace(/^crate::/, 'src/').replace(/\.|::/g, '/') : entry.replace(ALIAS, ''),
  );
  const asNamed = (path: string): string =>
    namesFile ? path.replace(/\.[cm]?[jt]s$/, '') + posix.extname(entry) : `${path}/`;
  // A part's own files may import each other.
  return !matches(file.path) && pathsOf(module, ecosystem, file, inspection).some((path) => matches(asNamed(path)));
}

/** The module, and the submodules that Python's `from a import b` may bring in. */
function modulesOf({ module, names }: Import): string[] {
  const parent = module.endsWith('.') ? module : `${module}.`;
  return [module, ...names.filter((name) => /^[a-z]/.test(name)).map((name) => parent + name)];
}

export function checkBoundary(check: BoundaryCheck, inspection: Inspection): Finding[] {
  return newUses(inspection, check, {
    mayHold: (file) =>
      ecosystemOf(file.language) !== undefined &&
      (file.language === 'go' || /import|from|require|::/.test(file.newText)),
    uses(passage, file) {
      const ecosystem = ecosystemOf(file.language);
      if (!ecosystem) return [];
      return importsOf(passage).flatMap((imported) => {
        if (!passage.lines[imported.index]?.changed || (imported.typesOnly && check.allow_types)) return [];
        const isNamed = (entry: string): boolean =>
          modulesOf(imported).some(
            (module) => isPackage(entry, module, ecosystem) || isPart(entry, module, ecosystem, file, inspection),
          );
        const key = check.imports.find(isNamed);
        return key === undefined || check.except?.some(isNamed) ? [] : [{ key, index: imported.index }];
      });
    },
  });
}
