import type { FileAction } from '../../check.ts';
import { findPlace } from '../../tables/places.ts';
import { type Action, itemsAfter } from '../actions.ts';
import { oneOf } from '../lexicon.ts';
import { codeShape, pathOf } from '../shapes.ts';
import { isAnything, isDefinite, isPlace, lookUp, type Name, nameOf, soleToken } from './names.ts';
import { isByHand, pathsAside, placeOf, placesOf } from './reach.ts';
import { type Resolver, takesUnknown, type Target } from './target.ts';

export const isExisting = oneOf('existing, old, applied, merged, committed, shipped, current, already');
const isSort = oneOf('flaky, failing, broken, random, heavy, manual, debug, local');
const isPointing = oneOf('this, that, these, those, other');
/** Places that are too wide, or no files at all, to be protected by their name alone. */
const isNoFile = oneOf(
  'code, comments, commit messages, ui copy, production code, styles, components, frontend, backend, python, typescript, javascript, go, rust, java, sql, yaml',
);
const isAbstract =
  oneOf(`logic, behavior, behaviour, rest, others, design, layout, functionality, text, color, colors, colour, colours, name, names, order, state, data, database, db, prod, production,
  main, master, git, else, ui, unrelated, working`);
/** Verbs whose object is a file, where "change" and "update" take anything. */
const isHandling = oneOf(
  'touch, go near, go into, mess with, hand edit, hand-edit, edit, ruszaj, ruszać, dotykaj, edytuj, трогай, трогать, редактируй',
);
const isMaking = oneOf('create, generate, write, add, make, put, scaffold, twórz, создавай');
const isChanges = oneOf('changes, change, edits, modifications');

const makes = ({ action }: Target): boolean => action.verb?.verb === 'create' || action.verb?.verb === 'add';

/** The files that a name stands for, where it surely stands for files. */
function filesOf(name: Name, target: Target): string | undefined {
  const { action, statement, lenient } = target;
  const token = soleToken(name);
  const path = pathOf(token);
  // "Don't add email/SMS" has a slash, but no path.
  if (path) return makes(target) && name === target.name && !name.kind && /^\w+\/\w+$/.test(path) ? undefined : path;
  if (name.qualifiers.some((word) => isPointing(word) || (makes(target) && isSort(word))) && !lenient) return undefined;
  // "The old script" is one file, which the name of the place does not find.
  const isOneOfMany =
    isDefinite(name) && !name.kind && !name.text.endsWith('s') && lookUp(name, findPlace)?.name.endsWith('s') === true;
  if ((isOneOfMany || (name.kind === 'code' && makes(target))) && !lenient) return undefined;
  const handles = isHandling(action.verb?.lemma);
  const isGenerated = name.kind === 'files' && /^(auto-?)?generated$/.test(name.core[0]?.word ?? '');
  const known = isGenerated ? 'generated files' : lookUp(name, findPlace)?.name;
  if (known)
    return !isNoFile(known) || name.kind === 'files' || (handles && (known.endsWith('end') || name.kind === 'part'))
      ? known
      : undefined;
  if (!token || codeShape(token) === 'punctuated' || (isAbstract(token.word) && name.kind !== 'files'))
    return undefined;
  // "The auth files" are somewhere; "temporary files" are of a sort.
  if (isPlace(name) || name.kind === 'package') {
    const isLocated =
      isDefinite(name) || token.quote || name !== target.name || /(folder|directory|dir)$/.test(name.readings[0] ?? '');
    return isLocated && !(makes(target) && name === target.name) ? placeOf(name) : undefined;
  }
  return handles && (token.quote === 'code' || (!name.kind && !statement.needs)) ? placeOf(name) : undefined;
}

function actionsFor(target: Target, paths: string[]): FileAction[] | undefined {
  const { action, name } = target;
  const verb = action.verb?.verb;
  if (verb === 'delete') return ['delete'];
  // Leave to edit a file is no leave to delete it.
  if (target.lenient && verb === 'edit' && action.verb?.lemma !== 'touch') return ['create', 'modify'];
  if (action.target.at(-1)?.word === 'new') return ['create'];
  if (verb === 'add' && !/^files?$/.test(name.text) && (name.core.length === 0 || isAnything(name.text)))
    return ['create', 'modify'];
  if (makes(target) || (verb === undefined && !isChanges(name.text))) return ['create'];
  // A migration that is there must not change; adding one is how it is done.
  const keepsHistory = action.verb?.lemma !== 'touch' && paths.every((path) => /migrat/.test(path));
  return name.qualifiers.some(isExisting) || saysExisting(action) || keepsHistory ? ['modify', 'delete'] : undefined;
}

/** "That are already applied" leaves new files free; any other such clause is beyond a check. */
function saysExisting(action: Action): boolean {
  return itemsAfter(action, 'that', 'if').some((item) => item.some(({ word }) => isExisting(word)));
}

/** What "only edit X" protects: all else, or for one file the others beside it, since it may be said of those alone. */
function fenced(action: Action): string[] | undefined {
  const [first, ...others] = itemsAfter(action, 'outside', 'except');
  const folder = others.length === 0 ? /^(.+\/)[^/]+\.\w+$/.exec(pathOf(first?.[0]) ?? '')?.[1] : undefined;
  return first && [folder ?? '**'];
}

function pathsOf(target: Target): string[] | undefined {
  const { action, name } = target;
  const within = itemsAfter(action, 'in', 'to', 'from', 'on')
    .map(nameOf)
    .filter(({ core }) => core[0]?.word !== 'every');
  const isGeneric = name.core.length === 0 || isAnything(name.text.toLowerCase());
  const own = isGeneric ? undefined : filesOf(name, target);
  const aside = pathsAside(action);
  if (aside.length > 0 && (own || isPlace(name) || isGeneric)) return aside;
  if (within.length === 0) {
    if (own) return [own];
    return isGeneric ? fenced(action) : undefined;
  }
  const places = within.map((place) =>
    isGeneric
      ? filesOf({ ...place, kind: place.kind ?? (itemsAfter(action, 'on').length > 0 ? undefined : 'part') }, target)
      : pathOf(soleToken(place)),
  );
  if (!places.every((place) => place !== undefined)) return undefined;
  if (isGeneric) return places;
  // "The migrations in db/" are that folder; "the version in package.json" is only a part of a file.
  if (
    !(own || name.kind === 'files') ||
    places.some((place) => /\w\.\w+$/.test(place)) ||
    (makes(target) && !pathOf(soleToken(name)))
  )
    return undefined;
  return pathOf(soleToken(name)) ? places.map((place) => `${place.replace(/\/$/, '')}/**/${own}`) : places;
}

/** "No changes to X", "no new files in X", "no more .js files". */
function isTerse({ action, name }: Target): boolean {
  const isNew = name.qualifiers.includes('new') || name.qualifiers.includes('more');
  const isKind = name.kind === 'files' && (isNew || pathOf(soleToken(name))?.startsWith('*') === true);
  return (
    !action.verb &&
    (isChanges(name.text) ||
      (isNew && (name.text === 'files' || !isNoFile(lookUp(name, findPlace)?.name ?? 'code'))) ||
      isKind)
  );
}

function changesFiles(target: Target): boolean {
  const { verb } = target.action;
  return (
    verb?.verb === 'edit' ||
    verb?.verb === 'delete' ||
    (target.lenient && verb?.lemma === 'set') ||
    (makes(target) && isMaking(verb?.lemma)) ||
    isTerse(target)
  );
}

/** An order to change a part of a file permits changing the file. */
function filesNamed(target: Target): string[] {
  const names = [target.name, ...itemsAfter(target.action, 'in', 'to', 'from').map(nameOf)];
  return names
    .flatMap((name) =>
      name.core
        .flatMap((token) => pathOf(token) ?? [])
        .concat(name.core.slice(name === target.name ? -1 : 0).flatMap(({ text }) => findPlace(text)?.name ?? [])),
    )
    .filter((place) => !isNoFile(place));
}

export const resolvePath: Resolver = (target) => {
  const { action, statement, lenient } = target;
  if (!changesFiles(target) || !takesUnknown(target) || statement.subject) return undefined;
  const paths = pathsOf(target);
  if (!paths)
    return lenient && filesNamed(target).length > 0 ? [{ kind: 'path', paths: filesNamed(target) }] : undefined;
  const isUnread = action.modifiers.some((modifier) => {
    const { link } = modifier;
    if (link === 'that' || link === 'if') return !saysExisting(action);
    return link === 'for' || link === 'without' || link === 'as' || (link === 'with' && !isByHand(modifier));
  });
  const except = placesOf(itemsAfter(action, 'except', 'outside'));
  if ((isUnread && !lenient) || !except) return [];
  const actions = actionsFor(target, paths);
  return [{ kind: 'path', paths, ...(except.length > 0 && { except }), ...(actions && { actions }) }];
};
