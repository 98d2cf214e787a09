import { entriesOf, oneOf } from '../lexicon.ts';
import { lazy } from '../../tables/lookup.ts';
import { textOf, type Token } from '../tokens.ts';
import { isDeterminer } from '../words.ts';

const KINDS = {
  package:
    'package, packages, library, libraries, lib, libs, crate, crates, gem, gems, dependency, dependencies, dep, deps, sdk, framework, driver, plugin',
  place:
    'folder, folders, directory, directories, dir, dirs, file, files, tree, subtree, layer, module, modules, app, service, code, side, stuff, katalogu, pliku, plików, папку, папке, файл',
  code: `call, calls, statement, statements, function, functions, method, methods, keyword, keywords, type, types, annotation, annotations, decorator, decorators, attribute, attributes, macro, macros, operator,
    class, classes, block, blocks, comment, comments, directive, directives, hook, hooks, prop, props, component, components, tag, tags, element, elements, api, syntax, helper, usage, setting, column, columns, lines, imports, casts, assertions, loops`,
  command: 'command, commands, cli, binary, script, tool, flag, flags, option',
} as const;

/** What the noun beside a name says that it is: "the openssl crate". */
export type Kind = keyof typeof KINDS;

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

const isQualifier =
  oneOf(`new, more, other, extra, additional, further, old, legacy, existing, current, deprecated, raw, plain, bare, naked, blanket, direct, manual, stray, leftover, random, explicit, system, global, native, builtin,
  built-in, standard, whole, entire, single, of, damn, stupid, fucking, bloody, applied, merged, committed, shipped, local, regular, vanilla, external, third-party, 3rd-party, runtime, heavy, debug, actual, real`);
const isManner = oneOf(
  `directly, manually, yourself, here, locally, automatically, around, behind, lying, first, either, too, back, instead, now, etc, hand, stuff, things, tutaj, tu, здесь, тут`,
);

export function nameOf(phrase: Token[]): Name {
  const tokens = phrase.slice(0, phrase.findLastIndex((token, at) => at === 0 || !isManner(token.word)) + 1);
  if (tokens.length === 1 && isManner(tokens[0]?.word)) tokens.length = 0;
  let start = 0;
  let end = tokens.length;
  let kind: Kind | undefined;
  while (start < end - 1 && (isDeterminer(tokens[start]?.word) || isQualifier(tokens[start]?.word))) {
    // In "any types", "any" is the name.
    if (tokens[start]?.word === 'any' && /^(types?|casts?)$/.test(tokens[start + 1]?.word ?? '')) break;
    start++;
  }
  const readings = (to: number): string[] =>
    Array.from({ length: start + 1 }, (_, from) => textOf(tokens.slice(from, to)));
  const all = readings(end);
  while (end > start + 1 && kinds().has(tokens[end - 1]?.word ?? '')) {
    kind = kinds().get(tokens[--end]?.word ?? '');
    all.push(...readings(end));
  }
  const qualifiers = tokens.slice(0, start).map((token) => token.word);
  if (end === start + 2 && kinds().has(tokens[start]?.word ?? '') && !/^[a-z]+$/.test(tokens[start + 1]?.word ?? '')) {
    kind = kinds().get(tokens[start++]?.word ?? '');
    all.push(textOf(tokens.slice(start, end)));
  }
  const core = tokens.slice(start, end);
  return { core, text: textOf(core), kind, readings: all, qualifiers };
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
  return name.qualifiers.some((word) => /^(the|this|that|these|those|my|our|your|its)$/.test(word));
}

/** Words that stand for whatever a preposition then names: "anything in vendor/". */
export const isAnything = oneOf(
  'anything, everything, stuff, things, a thing, file, files, code, contents, content, changes, change, edits, edit, modifications, work, something, niczego, nic, ничего',
);
