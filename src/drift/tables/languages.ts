import { wordsOf } from './lookup.ts';

const EXTENSIONS = {
  js: 'js jsx mjs cjs',
  ts: 'ts tsx mts cts',
  /** Single-file components: markup with scripts and styles. */
  component: 'vue svelte astro',
  python: 'py pyi',
  go: 'go',
  rust: 'rs',
  java: 'java',
  kotlin: 'kt kts scala groovy gradle',
  c: 'c h cc cpp hpp cs m mm swift dart proto sol zig prisma',
  php: 'php',
  ruby: 'rb rake ex exs r',
  shell: 'sh bash zsh ps1',
  sql: 'sql psql',
  css: 'css scss sass less',
  html: 'html htm xml svg erb hbs jinja j2 ejs csproj',
  yaml: 'yml yaml',
  json: 'json jsonc json5',
  toml: 'toml',
  ini: 'ini cfg conf properties env',
  hcl: 'tf tfvars hcl',
  docker: 'dockerfile',
  make: 'mk',
} as const;

/** `prose` is everything else: docs, data and unknown formats. */
export type Language = keyof typeof EXTENSIONS | 'prose';

const LANGUAGES = Object.keys(EXTENSIONS) as (keyof typeof EXTENSIONS)[];
const BY_EXTENSION = new Map(LANGUAGES.flatMap((name) => wordsOf(EXTENSIONS[name]).map((ending) => [ending, name])));

const BY_FILE_NAME: [RegExp, Language][] = [
  [/^(dockerfile|containerfile)(\.(?!md$)|$)/, 'docker'],
  [/^(gnumakefile|makefile|justfile)$/, 'make'],
  [/^(\.env(\.|$)|\.npmrc$|\.editorconfig$|\.coveragerc$|\.flake8$)/, 'ini'],
  [/^(\.eslintrc|\.prettierrc|\.babelrc|\.nycrc)$/, 'json'],
  [/^(gemfile|rakefile)$/, 'ruby'],
  [/^pipfile$/, 'toml'],
  [/^jenkinsfile$/, 'kotlin'],
  [/^(pre-commit|pre-push|commit-msg)$/, 'shell'],
];

export function languageOf(path: string): Language {
  const name = path.slice(path.lastIndexOf('/') + 1).toLowerCase();
  const byName = BY_FILE_NAME.find(([pattern]) => pattern.test(name));
  return byName?.[1] ?? BY_EXTENSION.get(name.slice(name.lastIndexOf('.') + 1 || name.length)) ?? 'prose';
}

export const SCRIPTS: Language[] = ['js', 'ts', 'component'];
export const SETTINGS: Language[] = ['yaml', 'json', 'toml', 'ini', 'hcl'];

/** Languages in which a name is a use, unlike settings, where it may only be spoken of. */
export const PROGRAMS: Language[] = [
  ...SCRIPTS,
  'python',
  'go',
  'rust',
  'java',
  'kotlin',
  'c',
  'php',
  'ruby',
  'shell',
  'css',
  'html',
  'make',
];
