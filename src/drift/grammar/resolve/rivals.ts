import type { Check } from '../../check.ts';
import { technologiesOf, type Technology } from '../../tables/technologies.ts';
import { expand, oneOf } from '../lexicon.ts';
import { hasPackages } from './dependency.ts';

const NODE_MANAGERS = expand('npm, pnpm, yarn, bun');
/** pip and conda work beside other tools, so choosing them rules nothing out. */
const PYTHON_MANAGERS = expand('uv, poetry, pipenv, pdm');
/** Uses of a rival that leave the project's packages alone. */
const HARMLESS = expand('view, info, show, search, list, whoami, login, publish, --version, -v, --global');

/** Topics where a project keeps to one technology once somebody says so. */
const isExclusiveWhenSaid = oneOf('test-runner, formatter, http-client, date-library, orm, logger, state, dataframe');
/** These come with the language, and serve beside their rivals. */
const isBuiltIn = oneOf('unittest, urllib, urllib3, isort, junit, slog');

function ecosystemsOf(technology: Technology): string[] {
  return hasPackages(technology) ? Object.keys(technology.packages) : ['js'];
}

function rivalManagers(name: string): Check[] {
  const family = [NODE_MANAGERS, PYTHON_MANAGERS].find((managers) => managers.includes(name)) ?? [];
  const rivals = family
    .filter((rival) => rival !== name)
    .map((run): Check => ({ kind: 'command', run, unless: HARMLESS }));
  return family === PYTHON_MANAGERS ? [{ kind: 'command', run: 'pip install' }, ...rivals] : rivals;
}

/** What choosing a technology forbids. `said` is whether the words made the choice exclusive. */
export function rivalsOf(chosen: Technology, said: boolean): Check[] {
  if (chosen.topic === 'package-manager') return rivalManagers(chosen.name);
  if (!said || !isExclusiveWhenSaid(chosen.topic)) return [];
  const names = technologiesOf(chosen.topic)
    .filter((rival) => rival !== chosen && hasPackages(rival) && !isBuiltIn(rival.name))
    .filter((rival) => ecosystemsOf(rival).some((ecosystem) => ecosystemsOf(chosen).includes(ecosystem)))
    .map((rival) => rival.name);
  return names.length > 0 ? [{ kind: 'dependency', names }] : [];
}
