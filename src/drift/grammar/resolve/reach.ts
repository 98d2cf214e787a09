import { findPlace } from '../../tables/places.ts';
import { findTopic } from '../../tables/technologies.ts';
import { type Action, itemsAfter, type Link } from '../actions.ts';
import { oneOf } from '../lexicon.ts';
import { pathOf } from '../shapes.ts';
import type { Token } from '../tokens.ts';
import { isPointer } from '../words.ts';
import { isAnything, lookUp, type Name, nameOf, soleToken } from './names.ts';

export interface Reach {
  in?: string[];
  except_in?: string[];
}

/** "In our code" and "for logging" leave a rule as wide as it was. */
const isEverywhere =
  oneOf(`code, codebase, repo, project, app, application, source, source code, files, file, anything, everything, general, here, queries, query, sql, types, imports, work, ones, features, stuff, things, git, version control, source control,
  logging, logs, debugging, output, styling, indentation, formatting, dates, http, tests anywhere, columns, tables, strings, errors, error handling, packages, dependencies, deps, installs, installing, storage, persistence, data, paths, css, prose, text, writing`);
const isOpaque = oneOf(
  'case, cases, way, order, place, places, time, fact, particular, parallel, background, loop, loops, one, me, us, you',
);

/** The path, glob or plain name that a noun phrase gives a part of the project. */
export function placeOf(name: Name): string | undefined {
  const token = soleToken(name);
  const paths = name.core.flatMap((word) => pathOf(word) ?? []);
  if (token && paths[0]) return paths[0];
  if (/^(production|prod)$/i.test(name.text)) return 'production code';
  const known = lookUp(name, findPlace);
  if (known) return known.name;
  const isPlain =
    token &&
    /^[\p{L}_][\p{L}\d_.-]+$/u.test(token.text) &&
    !isPointer(token.word) &&
    !isOpaque(token.word) &&
    !isAnything(token.word);
  return isPlain ? token.text : undefined;
}

function isWide(name: Name, link: Link): boolean {
  if (name.qualifiers.includes('this') || name.qualifiers.includes('that')) return false;
  if (isEverywhere(name.text.toLowerCase()) || (name.qualifiers.includes('new') && !lookUp(name, findPlace)))
    return true;
  return link === 'for' && lookUp(name, findTopic) !== undefined;
}

/** Places that must all be understood: one that is not makes the whole unclear. */
export function placesOf(items: Token[][]): string[] | undefined {
  const places = items.map((item) => {
    // "The Next.js page files" are the files called page.
    const name = nameOf(item);
    const listsFiles = items.some((other) => nameOf(other).kind === 'place');
    return placeOf(name) ?? (listsFiles ? placeOf(nameOf(name.core.slice(-1))) : undefined);
  });
  return places.every((place) => place !== undefined) ? places : undefined;
}

/** Paths in brackets say exactly which place was meant. */
export function pathsAside(action: Action): string[] {
  const items = itemsAfter(action, 'aside', 'like');
  const paths = items.flatMap((item) => pathOf(soleToken(nameOf(item))) ?? []);
  return paths.length === items.length ? paths : [];
}

/**
 * Where an action is bound, or nothing if a part of it narrows the rule in a way that no check can follow.
 * `used` names the links that the caller has read itself.
 */
export function reachOf(action: Action, subject: Token[] | undefined, used: Link[] = []): Reach | undefined {
  const inside: (string | undefined)[] = subject
    ? [subject].filter((item) => !isWide(nameOf(item), 'in')).map(subjectPlace)
    : [];
  const outside: string[] = [];
  for (const { link, word, items } of action.modifiers) {
    const said = items.filter((item) => item.length > 0);
    if (used.includes(link) || link === 'aside' || link === 'like' || said.length === 0) continue;
    if (link === 'outside' || link === 'except') {
      const places = placesOf(said);
      if (!places) return undefined;
      outside.push(...places);
    } else if (link === 'in' || link === 'for' || link === 'to' || link === 'from' || link === 'on') {
      const names = said.map(nameOf).filter((name) => !isWide(name, link));
      if (word === 'to' && action.verb?.verb !== 'add' && action.verb?.verb !== 'install' && names.length > 0)
        return undefined;
      inside.push(...names.map(placeOf));
    } else if (!(word === 'by' && said[0]?.[0]?.word === 'hand')) return undefined;
  }
  const exact = inside.length > 0 ? pathsAside(action) : [];
  const places = exact.length > 0 ? exact : inside.filter((place) => place !== undefined);
  if (inside.length > 0 && places.length === 0) return undefined;
  // "Library code in pkg/" is the path alone.
  const paths = subject && places.length > 1 ? places.filter((place) => /[/*]/.test(place)) : [];
  return {
    ...(places.length > 0 && { in: paths.length > 0 ? paths : places }),
    ...(outside.length > 0 && { except_in: outside }),
  };
}

function subjectPlace(subject: Token[]): string | undefined {
  const within = subject.findLastIndex((token) => token.cue === 'in');
  return placeOf(nameOf(subject.slice(within + 1)));
}
