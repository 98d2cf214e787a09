import type { FileAction, PathCheck } from '../../check.ts';
import { findPlace } from '../../tables/places.ts';
import { type Action, itemsAfter } from '../actions.ts';
import { oneOf } from '../lexicon.ts';
import { codeShape, pathOf } from '../shapes.ts';
import { isAnything, lookUp, type Name, nameOf, soleToken } from './names.ts';
import { pathsAside, placeOf, placesOf } from './reach.ts';
import type { Resolver, Target } from './target.ts';

const isExisting = oneOf('existing, old, applied, merged, committed, shipped, current');
/** Places that are too wide, or no files at all, to be protected by name. */
const isNoFile = oneOf(
  'code, comments, commit messages, ui copy, production code, styles, components, frontend, backend, python, typescript, javascript, go, rust, java, sql, yaml',
);
const isAbstract = oneOf(
  'logic, behavior, behaviour, rest, others, design, layout, functionality, text, color, colors, colour, colours, name, names, order, state, data, database, db, prod, production, main, master, git, else, api, ui',
);

function protectedPlace(name: Name, { action, statement, lenient }: Target): string | undefined {
  const token = soleToken(name);
  const path = pathOf(token);
  if (path) return path;
  const known = lookUp(name, findPlace)?.name;
  const touches =
    /^(touch|go near|go into|mess with|hand edit|hand-edit|edit)$/.test(action.verb?.lemma ?? '') ||
    /[^ -~]|uszaj/.test(action.head?.word ?? '');
  const pointed = name.qualifiers.some((word) => /^(this|that|these|those|other|any other)$/.test(word));
  if (pointed && !lenient) return undefined;
  if (known)
    return !isNoFile(known) ||
      (known !== 'code' && name.kind === 'place' && name.text !== known + ' code') ||
      (touches && known.endsWith('end'))
      ? known
      : undefined;
  if (!token || (isAbstract(token.word) && name.kind !== 'place') || codeShape(token) === 'punctuated')
    return undefined;
  if (
    /^[a-z]+$/.test(token.word) &&
    name.kind === 'place' &&
    name.readings[0]?.endsWith('files') &&
    name.qualifiers.length === 0 &&
    !lenient
  )
    return undefined;
  const placed =
    name.kind === 'place' ||
    name.kind === 'package' ||
    (touches && !name.kind && !statement.needs) ||
    (touches && token.quote === 'code');
  return placed ? placeOf(name) : undefined;
}

function actionsFor({ action, name }: Target, paths: string[]): FileAction[] | undefined {
  const verb = action.verb?.verb;
  if (verb === 'delete') return ['delete'];
  const addsTo = verb === 'add' && !/^files?$/.test(name.text) && (name.core.length === 0 || isAnything(name.text));
  if (addsTo) return ['create', 'modify'];
  if (verb === 'create' || verb === 'add' || (verb === undefined && !/^(change|edit|modif)/.test(name.text)))
    return ['create'];
  // A migration that is there must not change; adding one is how it is done.
  const keepsHistory = action.verb?.lemma !== 'touch' && paths.every((path) => /migrations/.test(path));
  return name.qualifiers.some(isExisting) || keepsHistory ? ['modify', 'delete'] : undefined;
}

/** "That are already applied" leaves new files free; any other relative clause is beyond a check. */
function saysExisting(action: Action): boolean {
  return itemsAfter(action, 'that', 'if').some((item) =>
    item.some((token) => isExisting(token.word) || token.word === 'already'),
  );
}

function pathsOf(target: Target): string[] | undefined {
  const { action, name } = target;
  const within = itemsAfter(action, 'in', 'to', 'from', 'on').map(nameOf);
  const aside = pathsAside(action);
  const isGeneric = name.core.length === 0 || isAnything(name.text.toLowerCase());
  const own = isGeneric ? undefined : protectedPlace(name, target);
  if (within.length === 0) {
    if (aside.length > 0 && (own || name.kind === 'place' || isGeneric)) return aside;
    return own ? [own] : isGeneric && itemsAfter(action, 'outside').length > 0 ? ['**'] : undefined;
  }
  const places = within.map((place) =>
    isGeneric ? protectedPlace({ ...place, kind: place.kind ?? 'place' }, target) : pathOf(soleToken(place)),
  );
  if (!places.every((place) => place !== undefined)) return undefined;
  if (isGeneric) return places;
  // "The migrations in db/" are that folder; "the version in package.json" is only a part of a file.
  if (!own || places.some((place) => /\.\w+$/.test(place)) || action.verb?.verb === 'add') return undefined;
  return pathOf(soleToken(name)) ? places.map((place) => `${place.replace(/\/$/, '')}/**/${own}`) : places;
}

export const resolvePath: Resolver = (target) => {
  const { action, name, statement } = target;
  const verb = action.verb?.verb;
  const makes = verb === 'create' || verb === 'add';
  const isNew = name.qualifiers.includes('new') || name.qualifiers.includes('more');
  const isTerse =
    verb === undefined &&
    (/^(changes|edits|modifications)$/.test(name.text) ||
      (isNew && name.text === 'files') ||
      (name.kind === 'place' && (isNew || pathOf(soleToken(name))?.startsWith('*'))));
  if (
    (verb !== 'edit' && verb !== 'delete' && !makes && !isTerse) ||
    statement.subject ||
    statement.needs === 'command' ||
    statement.needs === 'technology'
  )
    return undefined;
  if (makes && !/^(create|generate|write|add|make|put|scaffold)$/.test(action.verb?.lemma ?? '')) return undefined;
  const paths = pathsOf(target);
  if (!paths) return undefined;
  const existing = saysExisting(action);
  const unread = action.modifiers.some(
    ({ link, word, items }) =>
      ['for', 'without', 'as'].includes(link) ||
      (link === 'with' && !(word === 'by' && items[0]?.[0]?.word === 'hand')) ||
      ((link === 'that' || link === 'if') && !existing),
  );
  const except = placesOf(itemsAfter(action, 'except', 'outside'));
  if ((unread && !target.lenient) || !except) return [];
  const actions =
    existing && verb === 'edit' ? (['modify', 'delete'] satisfies FileAction[]) : actionsFor(target, paths);
  const check: PathCheck = { kind: 'path', paths, ...(except.length > 0 && { except }), ...(actions && { actions }) };
  return [check];
};
