import type { Ecosystem } from '../tables/technologies.ts';
import { actionOf, parseArguments } from './arguments.ts';
import { baseName, type Command } from './change.ts';
import { parentsOf } from './outline.ts';
import type { Passage } from './passage.ts';

/** A package that a manifest declares or a command installs. */
export interface Package {
  name: string;
  ecosystem: Ecosystem | 'other';
  /** `incidental` is a tool for the machine, an upgrade, or a package that is local or indirect: never a new dependency. */
  role: 'runtime' | 'dev' | 'incidental';
}

/** Reads one line, given the keys that it is nested under and the line above it. */
type LineReader = (line: string, parents: string[], above: string) => string[];

const VERSION = /^(?:[\^~<>=]{0,2} ?v?\d+(?:\.[\dx*]|$)|\*$|latest$|next$|workspace:|catalog:|npm:|github:|git\+)/;
const NOT_PACKAGES =
  /^(?:version|node|npm|pnpm|yarn|bun|vscode|php|python|edition|resolver|.*[-_]version|requires-python|minversion)$/;
const REQUIREMENT = /^\s*([A-Za-z][\w.-]*)(?:\[[^\]]*\])?\s*(?:$|[<>=!~;@(#\\])/;
const DEV = /dev|test|lint/i;
const LOCAL = /workspace(?::|\s?=)|"(?:file|link):|\bpath ?=|\/\/ indirect/;

const captured = (pattern: RegExp, text: string): string[] => pattern.exec(text)?.slice(1, 2) ?? [];

function jsonPackages(line: string, parents: string[]): string[] {
  const inline = /"\w*(?:[dD]ependencies|require)": ?\{(.*?)\}/.exec(line.slice(0, 5000))?.[1];
  if (inline) return [...inline.matchAll(/"([^"]+)": ?"/g)].flatMap((match) => match.slice(1, 2));
  const [, name, value = ''] = /^\s*"([^"]+)" ?: ?"([^"]*)"/.exec(line) ?? [];
  if (name === undefined) return [];
  const parent = parents.at(-1);
  const isDependency =
    parent === undefined ? VERSION.test(value) && !NOT_PACKAGES.test(name) : /ependencies$|^require/.test(parent);
  return isDependency ? [name] : [];
}

/** `name = "1.0"` under a table of dependencies. */
function tablePackages(line: string, parents: string[]): string[] {
  if (line.startsWith('[')) return captured(/dependencies\.([\w-]+)\]/, line);
  const [, name, value = ''] = /^"?([\w-]+)"?(?:\.workspace)? ?= ?(.*)/.exec(line) ?? [];
  if (name === undefined || NOT_PACKAGES.test(name) || value.startsWith('[')) return [];
  const [section] = parents;
  const isDependency =
    section === undefined
      ? (VERSION.test(value.replace(/^"|"\s*$/g, '')) && value.startsWith('"')) || /^\{ ?(?:version|git) ?=/.test(value)
      : /dependencies$|^(?:dev-)?packages$/.test(section);
  return isDependency ? [/\bpackage ?= ?"([\w-]+)"/.exec(value)?.[1] ?? name] : [];
}

/** Quoted requirements in a list of dependencies. */
function listedRequirements(line: string, parents: string[]): string[] {
  const key = /^\s*([\w-]+) ?= ?\[/.exec(line)?.[1];
  if (key === undefined && !/^\s*["']/.test(line)) return [];
  const owners = key === undefined ? parents : [...parents, key];
  const isListed = owners.some((owner) => /dependenc|(?:install|extras|tests)_require/.test(owner));
  if (!isListed && owners.length > 0) return [];
  const items = [...line.matchAll(/"([^"]*)"(?!:)|'([^']*)'(?!:)/g)].map((match) => match[1] ?? match[2] ?? '');
  return items.filter((item) => isListed || /[<>=~]=? ?\d/.test(item)).flatMap((item) => captured(REQUIREMENT, item));
}

function mavenPackages(line: string, parents: string[], above: string): string[] {
  const [artifact] = captured(/<artifactId>([\w.-]+)</, line);
  if (
    artifact === undefined ||
    parents.some((parent) => /^(?:exclusion|plugin|parent)$/.test(parent)) ||
    parents.at(-1) === 'project'
  )
    return [];
  return [`${captured(/<groupId>([\w.-]+)</, above + line)[0] ?? ''}:${artifact}`];
}

const gradlePackages: LineReader = (line) =>
  /\bexclude\b|\bclasspath\b/.test(line) ? [] : captured(/["']([a-z][\w.-]+:[a-z][\w.-]+)[:"']/, line);

const MANIFESTS: [RegExp, Package['ecosystem'], LineReader][] = [
  [/(?:^|\/)package\.json$/, 'js', jsonPackages],
  [
    /(?:^|\/)(?:pyproject\.toml|Pipfile|setup\.py)$/,
    'py',
    (line, parents) => [...tablePackages(line, parents), ...listedRequirements(line, parents)],
  ],
  [/requirements[\w./-]{0,40}\.(?:txt|in)$/, 'py', (line) => captured(REQUIREMENT, line)],
  [
    /(?:^|\/)environment\.ya?ml$/,
    'py',
    (line, parents) =>
      /^(?:dependencies|pip)$/.test(parents.at(-1) ?? '') ? captured(REQUIREMENT, line.replace(/^\s*- /, '')) : [],
  ],
  [
    /(?:^|\/)go\.mod$/,
    'go',
    (line) => (line.includes('=>') ? [] : captured(/^(?:require |\s+)([\w.-]+\/\S+) v\d/, line)),
  ],
  [/(?:^|\/)Cargo\.toml$/, 'rs', tablePackages],
  [/(?:^|\/)pom\.xml$/, 'java', mavenPackages],
  [/(?:^|\/)(?:build\.gradle(?:\.kts)?|libs\.versions\.toml)$/, 'java', gradlePackages],
  [/(?:^|\/)Gemfile$/, 'other', (line) => captured(/^\s*gem ["']([\w-]+)/, line)],
  [/(?:^|\/)composer\.json$/, 'other', jsonPackages],
  [/\.csproj$/, 'other', (line) => captured(/<PackageReference Include="([\w.]+)"/, line)],
];

export function isManifest(path: string): boolean {
  return MANIFESTS.some(([pattern]) => pattern.test(path));
}

/** The packages that a passage of a manifest declares, with the indexes of their lines. */
export function declaredPackages(passage: Passage, path: string): (Package & { index: number })[] {
  const [, ecosystem, read] = MANIFESTS.find(([pattern]) => pattern.test(path)) ?? [];
  if (!ecosystem || !read) return [];
  const lines = passage.view('source').split('\n');
  const outline = parentsOf(passage);
  return lines.flatMap((line, index) => {
    const parents = outline[index] ?? [];
    const isDev =
      DEV.test([baseName(path), ...parents, /^\s*(?:\w+(?= = \[)|test[A-Z])/.exec(line)?.[0]].join()) ||
      parents[0] === 'dependency-groups' ||
      /<scope>test/.test(lines.slice(index, index + 3).join());
    const role = LOCAL.test(line) ? 'incidental' : isDev ? 'dev' : 'runtime';
    return read(line, parents, lines[index - 1] ?? '').map((name) => ({ name, ecosystem, role, index }));
  });
}

/** By program, its ecosystem and the words with which it installs what follows. */
const INSTALLERS = new Map<string, [Package['ecosystem'], ...string[]]>([
  ['npm', ['js', 'install']],
  ['pnpm', ['js', 'add', 'install']],
  ['yarn', ['js', 'add']],
  ['bun', ['js', 'add', 'install']],
  ['expo', ['js', 'install']],
  ['pip', ['py', 'install']],
  ['uv', ['py', 'add', 'pip install']],
  ['poetry', ['py', 'add']],
  ['pdm', ['py', 'add']],
  ['pipenv', ['py', 'install']],
  ['conda', ['py', 'install']],
  ['go', ['go', 'get']],
  ['cargo', ['rs', 'add']],
  ['composer', ['other', 'require']],
  ['bundle', ['other', 'add']],
  ['dotnet', ['other', 'add package']],
]);

/** The manifests in which each ecosystem's present dependencies are looked up. */
export const MANIFEST_NAMES: Record<Package['ecosystem'], string[]> = {
  js: ['package.json'],
  py: ['pyproject.toml', 'requirements.txt', 'requirements-dev.txt', 'Pipfile', 'setup.py'],
  go: ['go.mod'],
  rs: ['Cargo.toml'],
  java: [],
  other: ['Gemfile', 'composer.json'],
};

export function installedPackages({ program, args }: Command): Package[] {
  const [ecosystem, ...verbs] = INSTALLERS.get(program) ?? [];
  if (!ecosystem) return [];
  const parsed = parseArguments(program, args);
  const words = actionOf(program, parsed);
  const verb = verbs.map((one) => one.split(' ')).find((one) => one.every((word, index) => words[index] === word));
  const has = (...flags: string[]): boolean => flags.some((flag) => parsed.flags.has(flag));
  if (!verb || has('--dry-run', '--help')) return [];
  const isIncidental = has('--global', '--upgrade', '-U', '-u', '--path', '--no-save');
  const role = isIncidental ? 'incidental' : has('--save-dev', '--dev', '-d', '--group', '-G') ? 'dev' : 'runtime';
  return words.slice(verb.length).flatMap((word): Package[] => {
    const name = /^(?:npm:)?(@?[A-Za-z][\w./-]*)(?:$|[@[<>=!~ ])/.exec(word)?.[1];
    if (name === undefined || /\.(?:whl|tgz|gz|txt)$|@none$/.test(word)) return [];
    return [{ name, ecosystem, role: /^(?:pip|setuptools|wheel)$|@workspace:/.test(word) ? 'incidental' : role }];
  });
}
