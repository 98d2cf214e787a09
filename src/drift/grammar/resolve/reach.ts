import type { Reach } from '../../check.ts';
import { findPlace } from '../../tables/places.ts';
import { type Action, itemsAfter, type Link } from '../actions.ts';
import { oneOf } from '../lexicon.ts';
import { ANY_LETTER, pathOf } from '../shapes.ts';
import type { Token } from '../tokens.ts';
import { isPointer } from '../words.ts';
import { isAnything, isDefinite, isPlace, lookUp, type Name, nameOf, soleToken } from './names.ts';

const PLAIN_NAME = new RegExp(String.raw`^[${ANY_LETTER}_][${ANY_LETTER}\d_.-]+$`);
/** "In our code" and "for logging" leave a rule as wide as it was. */
const isEverywhere =
  oneOf(`code, codebase, repo, project, app, application, source, source code, files, file, anything, everything, general, queries, query, sql, imports, work, ones, features, stuff, things,
  git, version control, source control, logging, logs, debugging, debug output, output, styling, styles, indentation, formatting, dates, http, requests, columns, tables, strings, errors, error, error handling,
  type, types, typing, casting, type assertion, assertions, packages, dependencies, deps, installs, installing, storage, persistence, data, paths, file paths, prose, text, writing, security, performance,
  consistency, readability, safety, simplicity, type safety, security reasons, manifest, manifests, bundle, review, me, kodzie, projekcie, коде, проекте`);
const isOpaque = oneOf(
  'case, cases, way, order, place, places, time, fact, particular, parallel, background, loop, loops, me, us, you',
);
/** What a setting is a part of, whatever the file. */
const isConfigured = oneOf('(base|docker|container|) (container|containers|pod|pods|image|images), deployments');
const isRole = oneOf('routes, handlers, controllers, resolvers, reducers, models, views');
const isPlacing = oneOf('in, for, to, from, on');

/** The path, glob or plain name that a noun phrase gives a part of the project. */
export function placeOf(name: Name): string | undefined {
  const token = soleToken(name);
  const path = pathOf(token);
  if (path) return path;
  if (/^(production|prod)$/i.test(name.text)) return 'production code';
  const known = lookUp(name, findPlace);
  if (known) return known.name;
  // "API routes" are in the folder of routes.
  const role = name.core.length === 2 ? name.core[1]?.word : undefined;
  if (isRole(role)) return role;
  if (!token || isPointer(token.word) || isOpaque(token.word) || isAnything(token.word)) return undefined;
  const isCode = name.kind === 'code' && !/(classes|components?|hooks|functions)$/.test(name.readings[0] ?? '');
  return !isCode && PLAIN_NAME.test(token.text) ? token.text : undefined;
}

/** "The upload endpoint" and "the cli output" are in files that are named for them. */
function partOf(name: Name): string[] {
  const [first, second, ...others] = name.core;
  const isPair = first && second && others.length === 0 && isDefinite(name) && !second.word.endsWith('ing');
  return isPair && /^[a-z]{2,}$/.test(first.word) && !first.cue ? [first.word] : [];
}

export function isWide(name: Name): boolean {
  if (
    /^(this|changed|edited|modified|touched)$|\b(reasons|time)$/.test(name.text) ||
    isConfigured(name.text.toLowerCase())
  )
    return true;
  if (name.qualifiers.includes('this') || name.qualifiers.includes('that'))
    return /^(project|repo|repository|codebase|app)$/.test(name.text);
  if (name.core[0]?.word === 'every') return true;
  if (
    name.qualifiers[0] === 'any' &&
    !isPlace(name) &&
    /^[a-z]+$/.test(name.text) &&
    !lookUp(name, findPlace) &&
    !isRole(`${name.text}s`)
  )
    return true;
  const isKnownPart =
    lookUp(name, findPlace) !== undefined &&
    (name.kind === 'part' || name.text === 'code') &&
    name.kind !== undefined &&
    name.text !== 'source';
  return (
    name.core.length === 0 ||
    (isEverywhere(name.text.toLowerCase()) && !isKnownPart && name.kind !== 'files') ||
    (name.qualifiers.includes('new') && !lookUp(name, findPlace)) ||
    /^source files?$/.test(name.readings.at(0) ?? '')
  );
}

/** A path or a place from the table, where any other word is only a guess. */
export function isSurePlace(place: string): boolean {
  return /[/.]/.test(place) || findPlace(place) !== undefined;
}

/** Places that must all be understood: one that is not makes the whole unclear. */
export function placesOf(items: Token[][]): string[] | undefined {
  const names = items.map(nameOf);
  // "The Next.js page and layout files" are the files called page and layout.
  const listsFiles = names.some(isPlace);
  // "Except for experimentation" gives an occasion.
  if (
    names.some(
      (name) =>
        !name.kind && !isDefinite(name) && /^[a-z]+(tion|ity|ncies)$/.test(name.text) && !lookUp(name, findPlace),
    )
  )
    return undefined;
  const places = names.map((name) => placeOf(name) ?? (listsFiles ? placeOf(nameOf(name.core.slice(-1))) : undefined));
  return places.every((place) => place !== undefined) ? places : undefined;
}

/** Paths in brackets say exactly which place was meant. */
export function pathsAside(action: Action): string[] {
  const items = itemsAfter(action, 'aside', 'like');
  const paths = items.flatMap((item) => pathOf(soleToken(nameOf(item))) ?? []);
  return paths.length === items.length ? paths : [];
}

export function isByHand({ word, items }: Action['modifiers'][number]): boolean {
  return word === 'by' && items[0]?.[0]?.word === 'hand';
}

/** "In commits, issues or code" is everywhere. */
function narrowing(names: Name[]): Name[] {
  return names.some(({ text, kind }) => text === 'code' && kind !== 'code')
    ? []
    : names.filter((name) => !isWide(name));
}

/** "Library code in pkg/" is pkg/, and "controllers and views" are two places. */
function subjectNames(subject: Token[]): Name[] {
  const own = subject.slice(subject.findLastIndex(({ cue }) => cue === 'in') + 1);
  const items: Token[][] = [[]];
  for (const token of own) {
    if (token.cue === 'and' || token.cue === 'or' || token.word === ',') items.push([]);
    else if (!token.mark) items.at(-1)?.push(token);
  }
  const bracketed = own.at(-1)?.word === ')' ? own.slice(own.findIndex(({ word }) => word === '(') + 1, -1) : [];
  return pathOf(bracketed[0]) ? [nameOf(bracketed)] : items.map(nameOf);
}

/**
 * Where an action is bound, or nothing if a part of it narrows the rule in a way that no check can follow.
 * `read` names the links that the caller has read itself.
 */
export function reachOf(action: Action, subject: Token[] | undefined, read: Link[] = []): Reach | undefined {
  /** Each group must hold at once, and a check can follow only one. */
  const groups = subject
    ? [
        subjectNames(subject).filter(
          (name) =>
            !name.readings[0]?.endsWith(' calls') &&
            (!isWide(name) || (name.text.endsWith('s') && action.verb?.verb === 'import')),
        ),
      ]
    : [];
  const outside: string[] = [];
  for (const modifier of action.modifiers) {
    const { link, items } = modifier;
    const said = items.filter((item) => item.length > 0);
    if (read.includes(link) || link === 'aside' || link === 'like' || isByHand(modifier)) continue;
    if (link === 'outside' || link === 'except') {
      const places = placesOf(said);
      if (!places) return undefined;
      outside.push(...places);
    } else if (
      !isPlacing(link) ||
      (link === 'to' &&
        modifier.word !== 'into' &&
        !/^(add|install|git)$/.test(action.verb?.verb ?? '') &&
        !said.map(nameOf).every(isWide))
    )
      return undefined;
    else if (link !== 'to' || action.verb?.verb !== 'git') groups.push(narrowing(said.map(nameOf)));
  }
  const [narrow = [], ...others] = groups.filter((group) => group.length > 0);
  if (others.length > 0) return undefined;
  const exact = narrow.length > 0 ? pathsAside(action) : [];
  const places = exact.length > 0 ? exact : narrow.flatMap((name) => placeOf(name) ?? partOf(name));
  if (narrow.length > 0 && places.length === 0) return undefined;
  return { ...(places.length > 0 && { in: places }), ...(outside.length > 0 && { except_in: outside }) };
}
