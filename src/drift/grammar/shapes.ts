import { remembering } from '../tables/lookup.ts';
import { oneOf } from './lexicon.ts';
import type { Token } from './tokens.ts';

const isExtension =
  oneOf(`ts, tsx, js, jsx, mjs, cjs, mts, cts, json, jsonc, json5, yaml, yml, toml, ini, cfg, conf, lock, lockb, md, mdx, mdc, rst, txt, py, pyi, ipynb, go, mod, sum, rs, java, kt, kts, gradle, xml,
  rb, php, cs, csproj, sln, swift, dart, c, h, cc, cpp, hpp, ex, exs, sh, ps1, sql, prisma, proto, graphql, css, scss, html, vue, svelte, tf, tfvars, tfstate, snap, svg, png, csv, db, sqlite, pem, plist, pbxproj, properties, nix, po, example, local`);
const isDotfile =
  oneOf(`env, envrc, git, github, gitignore, gitattributes, gitmodules, gitlab-ci, circleci, husky, vscode, idea, claude, cursor, cursorrules, changeset, npmrc, nvmrc, yarnrc, editorconfig,
  dockerignore, prettierignore, venv, next, ssh, aws, devcontainer, storybook`);
const PLAIN_FILES = 'makefile, dockerfile, justfile, gemfile, procfile, jenkinsfile, codeowners, node_modules';
const isPlainFile = oneOf(PLAIN_FILES);
const MAY_BE_PATH = new RegExp(`[./]|^(?:${PLAIN_FILES.replaceAll(', ', '|')})$`, 'i');
/** Slashes that stand for "or", and names that look like files. */
const isLookalike = oneOf(
  'and/or, try/catch, try/except, async/await, if/else, ci/cd, i/o, n/a, ui/ux, read/write, (next|node|vue|nuxt|three|chart|d3|moment|day|express|nest|react|ember|backbone).js, (res|response|req|request|resp).json',
);

/** Letters of any script, for a character class. It is much quicker to compile than `\p{L}`, and leaves out signs and emoji. */
export const ANY_LETTER = String.raw`a-zA-Z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u1fff\u3040-\ud7ff`;
const LETTER = new RegExp(`[${ANY_LETTER}]`);
const PATH = new RegExp(String.raw`^[${ANY_LETTER}\d_.*~/[{][${ANY_LETTER}\d_.*@/[\]{},+-]*$`);

export function hasLetter(text: string): boolean {
  return LETTER.test(text);
}

export function isNumeral(token: Token | undefined): boolean {
  const code = token?.text.charCodeAt(0) ?? 0;
  return code >= 48 && code <= 57;
}

export function isFlag(text: string): boolean {
  return /^--?[a-z][\w-]*(=\S*)?$/i.test(text);
}

function isFileName(name: string): boolean {
  const parts = name.toLowerCase().split('.');
  if (name.startsWith('.') && (isDotfile(parts[1]?.replace(/\*$/, '')) || parts[1]?.endsWith('rc'))) return true;
  return (parts.length > 1 && isExtension(parts.at(-1))) || isPlainFile(parts[0]);
}

/** The path or glob that a token spells, if it does. An `@` in front is how hosts mention a file. */
export function pathOf(token: Token | undefined): string | undefined {
  return token && MAY_BE_PATH.test(token.text) ? pathIn(token.text) : undefined;
}

const pathIn = remembering((written): string | undefined => {
  const text = written.replace(/^@(?=[\w.]+(\/$|\.\w+$|\/.*[./]))/, '');
  if (!PATH.test(text) || isLookalike(text.toLowerCase()) || !hasLetter(text)) return undefined;
  if (isQualifiedPackage(text) || (!text.includes('/') && !isFileName(text))) return undefined;
  // A bare extension stands for the files that have it.
  const isBareExtension =
    text.startsWith('.') &&
    !text.includes('/') &&
    isExtension(text.split('.').at(-1)) &&
    !isDotfile(text.split('.')[1]) &&
    !/^\.\w+rc\./.test(text);
  return isBareExtension ? `*${text}` : text.replace(/^\.\//, '');
});

/** How surely a token is a piece of code: by its punctuation, or only by its letter case or quotes. */
export function codeShape(token: Token): 'punctuated' | 'cased' | 'quoted' | undefined {
  const shape = /^[A-Za-z][a-z]*$/.test(token.text) ? undefined : shapeOf(token.text);
  return shape ?? (token.quote === 'code' ? 'quoted' : undefined);
}

const shapeOf = remembering((text): 'punctuated' | 'cased' | undefined => {
  if (/^[a-z][\w.-]*(=|: )[\w.-]+$|^(v|ng|hx|data|aria)-[a-z-]+$|^::[a-z-]+$/i.test(text)) return 'punctuated';
  if (
    /^[\w$.:]+\(.*\)$|^@[A-Za-z]\w*([.-]\w+)*(\(.*\))?$|^#!?\[.+\]$|^[a-z_]+!(\(.*\))?$|^\.[a-z_]\w+$|^<\w+ ?\/?>$|^![a-z]+$/i.test(
      text,
    )
  )
    return 'punctuated';
  if (/^[A-Za-z_$][\w$]+((\.|::)[A-Za-z_$*][\w$]*)+\*?$/.test(text) && !/\.(com|org|io|net|dev|ai)$/.test(text))
    return 'punctuated';
  if (
    /^_*[a-z]{2,}[a-z\d]*([A-Z][a-z\d]*|_[a-z\d]+)+$|^[A-Z]+[a-z\d]+[A-Z]\w*$|^[A-Z]{3,}[a-z]{3,}$|^[A-Z][A-Z\d]+(_[A-Z\d]+)+$/.test(
      text,
    )
  )
    return 'cased';
  return undefined;
});

/** A scoped or hosted name, which only a package can have. */
export function isQualifiedPackage(text: string): boolean {
  return /^@[\w.-]+\/|^(github\.com|golang\.org|gopkg\.in)\//.test(text);
}

/** Whether a word could be the name of a package. */
export function isPackageName(text: string): boolean {
  return isQualifiedPackage(text) || /^[a-z][\w.-]*$/i.test(text);
}
