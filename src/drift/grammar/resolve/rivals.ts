import type { Check } from '../../check.ts';
import { lazy, phraseKey } from '../../tables/lookup.ts';
import { technologiesOf, type Technology } from '../../tables/technologies.ts';
import { expand, oneOf } from '../lexicon.ts';
import { textOf } from '../tokens.ts';
import { hasPackages, technologyOf } from './dependency.ts';
import { lookUp } from './names.ts';
import { reachOf } from './reach.ts';
import type { Target } from './target.ts';

const NODE_MANAGERS = ['npm', 'pnpm', 'yarn', 'bun'];
/** pip and conda work beside other tools, so choosing them rules nothing out. */
const PYTHON_MANAGERS = ['uv', 'poetry', 'pipenv', 'pdm'];
/** Uses of a rival that leave the project's packages alone. */
const HARMLESS = ['view', 'info', 'show', 'search', 'whoami', 'login', 'publish', '--version', '-v', '--global'];
const MANAGES_PACKAGES = /package|dependenc|deps|install/i;

/** Topics where a project keeps to one technology once somebody says so. */
const isExclusiveWhenSaid = oneOf('test-runner, formatter, http-client, date-library, orm, logger, state, dataframe');
/** These come with the language, or serve beside their rivals. */
const isCompanion = oneOf('unittest, urllib, urllib3, isort, junit, slog, slf4j, hyper, immer, jpa, morgan, dask');

/** Styles that have one alternative, which choosing them forbids. */
const OPPOSITES: [chosen: string, forbidden: Check][] = [
  ['named export', { kind: 'construct', name: 'default export' }],
  ['(functional|function) component', { kind: 'construct', name: 'class component' }],
  ['absolute import', { kind: 'construct', name: 'relative import' }],
  ['ascii', { kind: 'text', name: 'non-ascii' }],
  ['esm, es module', { kind: 'construct', name: 'commonjs' }],
  ['strict equality, ===', { kind: 'construct', name: 'loose equality' }],
];
const INDENTED_WITH_SPACES: Check = { kind: 'text', name: 'tab' };

const opposites = lazy(
  () =>
    new Map(OPPOSITES.flatMap(([words, check]) => expand(words).map((phrase) => [phraseKey(phrase), check] as const))),
);

function ecosystemsOf(technology: Technology): string[] {
  return hasPackages(technology) ? Object.keys(technology.packages) : ['js'];
}

function rivalManagers(name: string): Check[] {
  const family = [NODE_MANAGERS, PYTHON_MANAGERS].find((managers) => managers.includes(name)) ?? [];
  const rivals = family
    .filter((rival) => rival !== name)
    .map((run): Check => ({ kind: 'command', run, unless: HARMLESS }));
  return family === PYTHON_MANAGERS ? [{ kind: 'command', run: 'pip install', unless: ['uv'] }, ...rivals] : rivals;
}

function rivalPackages(chosen: Technology): Check[] {
  const names = technologiesOf(chosen.topic)
    .filter((rival) => rival !== chosen && hasPackages(rival) && !isCompanion(rival.name))
    .filter((rival) => ecosystemsOf(rival).some((ecosystem) => ecosystemsOf(chosen).includes(ecosystem)))
    .map((rival) => rival.name);
  return names.length > 0 ? [{ kind: 'dependency', names }] : [];
}

function rivalStyle({ name, action, statement }: Target, firm: boolean): Check[] {
  const reach = reachOf(action, undefined);
  if (!reach || action.verb?.lemma === 'prefer' || !(firm || statement.exclusive)) return [];
  if (
    /^(stdlib|std lib|standard library)$/i.test(name.readings.at(-1) ?? '') ||
    name.readings.includes('standard library')
  ) {
    return statement.exclusive ? [{ kind: 'dependency', ...reach }] : [];
  }
  const opposite = /^(\d )?spaces$/.test(name.text)
    ? INDENTED_WITH_SPACES
    : lookUp(name, (phrase) => opposites().get(phraseKey(phrase)));
  return opposite && opposite.kind !== 'command' && opposite.kind !== 'path' ? [{ ...opposite, ...reach }] : [];
}

/** What a choice forbids by itself. `firm` is whether the words around it make it a rule. */
export function rivalsOf(chosen: Target[], firm: boolean): Check[] {
  const [target, ...others] = chosen;
  if (!target || others.length > 0) return [];
  const { action, statement } = target;
  const technology = technologyOf({ ...target, lenient: false });
  if (!technology) return rivalStyle(target, firm);
  const reach = reachOf(action, undefined, ['as']);
  const isEverywhere =
    reach !== undefined &&
    !reach.except_in &&
    (!reach.in || (technology.topic === 'test-runner' && reach.in[0] === 'tests'));
  if (technology.topic === 'package-manager') {
    const isForPackages =
      action.modifiers.length === 1 && MANAGES_PACKAGES.test(textOf(action.modifiers[0]?.items.flat() ?? []));
    return isEverywhere || isForPackages ? rivalManagers(technology.name) : [];
  }
  return isEverywhere && statement.exclusive && isExclusiveWhenSaid(technology.topic) ? rivalPackages(technology) : [];
}
