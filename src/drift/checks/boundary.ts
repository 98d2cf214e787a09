import { posix } from 'node:path';
import { ecosystemOf, type Import, importsOf } from '../change/imports.ts';
import type { BoundaryCheck } from '../check.ts';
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

function names(
  entry: string,
  imported: Import,
  ecosystem: Ecosystem,
  file: InspectedFile,
  inspection: Inspection,
): boolean {
  const { module } = imported;
  const submodules = imported.names
    .filter((name) => /^[a-z]/.test(name))
    .map((name) => `${module.replace(/(?<=[^.])$/, '.')}${name}`);
  // `app.db` and `crate::db` are paths too.
  const asPath =
    /^[\w-]+(?:(?:\.|::)[\w-]+)+$/.test(entry) && ecosystem !== 'js'
      ? entry.replace(/^crate::/, 'src/').replace(/\.|::/g, '/')
      : entry.replace(ALIAS, '');
  const matches = matcherOf(asPath);
  const target = targetOf(entry);
  const extension = posix.extname(entry) || posix.extname(file.path);
  // A topic's word, such as `db`, names a folder here.
  const isPackage =
    target.technologies.length <= 1 &&
    !(target.technologies.length === 0 && ecosystem === 'js' && /^@[\w-]+\//.test(module) && !entry.startsWith('@'));
  return [module, ...submodules].some(
    (one) =>
      (isPackage && target.matches(one, ecosystem, true)) ||
      (!matches(file.path) &&
        pathsOf(one, ecosystem, file, inspection).some(
          (path) =>
            matches(`${path}/`) || (/\.\w+$/.test(asPath) && matches(path.replace(/\.[cm]?[jt]s$/, '') + extension)),
        )),
  );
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
        const isNamed = (entry: string): boolean => names(entry, imported, ecosystem, file, inspection);
        const key = check.imports.find(isNamed);
        return key === undefined || check.except?.some(isNamed) ? [] : [{ key, index: imported.index }];
      });
    },
  });
}
