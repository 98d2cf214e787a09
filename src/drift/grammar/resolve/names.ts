import { lazy } from '../../tables/lookup.ts';
import { findProgram } from '../../tables/programs.ts';
import { entriesOf, oneOf } from '../lexicon.ts';
import { textOf, type Token } from '../tokens.ts';
import { isDeterminer, isManner } from '../words.ts';

const KINDS = {
  package:
    'package, packages, library, libraries, lib, libs, crate, crates, gem, gems, dependency, dependencies, dep, deps, sdk, framework, driver, plugin',
  files:
    'folder, folders, directory, directories, dir, dirs, file, files, tree, subtree, submodule, katalogu, folderu, pliku, plików, папку, папке, файл, файлы',
  part: 'layer, module, modules, app, service, code, side',
  code: `call, calls, statement, statements, function, functions, method, methods, keyword, keywords, type, types, annotation, annotations, decorator, decorators, attribute, attributes,
    macro, macros, operator, class, classes, block, blocks, clause, clauses, comment, comments, directive, directives, hook, hooks, prop, props, component, components, tag, tags, element, elements,
    api, syntax, schemas, helper, helpers, utilities, usage, setting, column, columns, lines, imports, casts, casting, assertions, loops, characters, values, strings, queries, literals`,
  command: 'command, commands, cli, binary, script, tool, flag, flags, option',
} as const;

/** What the noun beside a name says that it is: "the openssl crate". */
type Kind = keyof typeof KINDS;

/** A noun phrase, taken apart. */
export interface Name {
  /** Without articles, adjectives and the noun of its kind. */
  core: Token[];
  text: string;
  kind?: Kind;
  /** The phrase with more and more of those words left off, for looking it up. */
  readings: string[];
  /** The words before the core. */
  qualifiers: string[];
}

const kinds = lazy(() => new Map(entriesOf(KINDS)));
const kindOf = (token: Token | undefined): Kind | undefined => kinds().get(token?.word ?? '');

export const isKindNoun = (token: Token): boolean => kindOf(token) !== undefined;

const isQualifier =
  oneOf(`new, more, other, extra, additional, further, old, legacy, existing, current, deprecated, raw, plain, bare, naked, blanket, direct, manual, stray, leftover, random,
  explicit, system, global, native, builtin, built-in, standard, whole, entire, full, single, of, damn, stupid, fucking, bloody, applied, merged, committed, shipped, local, regular, vanilla,
  external, third-party, 3rd-party, runtime, heavy, debug, actual, real, hardcoded, hard-coded, magic, failing, flaky, broken, pesky, dreaded, evil`);
const isTrailing = oneOf('up, in, out, new, just, workspaces, stuff, thing, things, nonsense, crap, business');
const isDefiniteWord = oneOf('the, this, that, these, those, my, our, your, its');

function withoutManner(phrase: Token[]): Token[] {
  const program = findProgram(phrase[0]?.text ?? '');
  const isSubcommand = (at: number): boolean => program?.subcommands.includes(phrase[at]?.word ?? '') ?? false;
  const end = phrase.findLastIndex(
    ({ word }, at) => !isManner(word) && (at === 0 || !isTrailing(word) || isSubcommand(at)),
  );
  return phrase.slice(0, end + 1);
}

export function nameOf(phrase: Token[]): Name {
  const tokens = withoutManner(phrase);
  let start = 0;
  let end = tokens.length;
  let kind: Kind | undefined;
  // In "any types", "any" is the name.
  const namesAny = (at: number): boolean =>
    tokens[at]?.word === 'any' && /^(types?|casts?)$/.test(tokens[at + 1]?.word ?? '');
  const namesFolder = (at: number): boolean =>
    !isDeterminer(tokens[at]?.word) &&
    /^(folder|directory|dir|package|module)$/.test(tokens[at + 1]?.word ?? '') &&
    tokens[at - 1]?.word === 'the';
  const constructs = (at: number): boolean =>
    tokens[at]?.word === 'new' && /^[A-Z]\w*\(/.test(tokens[at + 1]?.text ?? '');
  while (
    start < end - 1 &&
    (isDeterminer(tokens[start]?.word) || isQualifier(tokens[start]?.word)) &&
    !namesAny(start) &&
    !constructs(start) &&
    !namesFolder(start)
  )
    start++;
  const qualifiers = tokens.slice(0, start).map(({ word }) => word);
  const readingsTo = (to: number): string[] =>
    Array.from({ length: start + 1 }, (_, from) => textOf(tokens.slice(from, to)));
  const readings = readingsTo(end);
  while (end > start + 1 && kindOf(tokens[end - 1])) {
    kind = kindOf(tokens[--end]);
    readings.push(...readingsTo(end));
  }
  // "The file a.ts" has its noun in front.
  if (end === start + 2 && kindOf(tokens[start]) && !/^[a-z]+$/.test(tokens[start + 1]?.word ?? '')) {
    kind = kindOf(tokens[start++]);
    readings.push(textOf(tokens.slice(start, end)));
  }
  const core = tokens.slice(start, end);
  return { core, text: textOf(core), kind, readings, qualifiers };
}

/** The first reading of a name that a table knows. */
export function lookUp<Entry>(name: Name, find: (phrase: string) => Entry | undefined): Entry | undefined {
  for (const reading of name.readings) {
    const entry = reading ? find(reading) : undefined;
    if (entry) return entry;
  }
  return undefined;
}

/** The name's one token, where it is a single word. */
export function soleToken(name: Name): Token | undefined {
  return name.core.length === 1 ? name.core[0] : undefined;
}

/** "The console" and "that class" point at a thing; they do not name a kind of thing. */
export function isDefinite(name: Name): boolean {
  return name.qualifiers.some(isDefiniteWord);
}

export function isPlace({ kind }: Name): boolean {
  return kind === 'files' || kind === 'part';
}

/** Words that stand for whatever a preposition then names: "anything in vendor/". */
export const isAnything = oneOf(
  'folder, directory, anything, everything, stuff, things, thing, file, files, code, contents, content, changes, change, edits, edit, modifications, work, something, plikow, plików, файлы, niczego, nic, ничего',
);
