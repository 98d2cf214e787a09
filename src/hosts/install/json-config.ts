import { isDeepStrictEqual } from 'node:util';
import { type Fields, fieldsOf, listOf } from '../../core/json.ts';
import { SERVER_NAME } from '../host.ts';
import type { JSONPath, JsonText } from './json-text.ts';
import { isOwnHandler, isOwnServer } from './launcher.ts';

/** How the objects and lists were written that Heed found empty, by their path. It leaves them so again. */
export type Blanks = Record<string, string>;

const SERVER = ['mcpServers', SERVER_NAME];

/** An entry of that name which the person wrote is left alone, and so is what they added to Heed's. */
export function addServer(json: JsonText, entry: Fields, options: Fields): void {
  const present = json.get(SERVER);
  if (present === undefined) json.set(SERVER, { ...options, ...entry });
  else if (isOwnServer(fieldsOf(present)))
    for (const [key, value] of Object.entries(entry)) put(json, [...SERVER, key], value);
}

export function removeServer(json: JsonText, blanks: Blanks): void {
  if (isOwnServer(fieldsOf(json.get(SERVER)))) removeAndPrune(json, SERVER, blanks);
}

/** An entry is updated where it stands and added last, since Codex trusts hooks by their position. */
export function addHooks(json: JsonText, hooks: Record<string, Fields>, header: Fields): void {
  for (const [key, value] of Object.entries(header)) if (json.get([key]) === undefined) json.set([key], value);
  for (const [event, entry] of Object.entries(hooks)) {
    const own = ownHooks(json).findLast((path) => path[1] === event);
    const end = ['hooks', event, listOf(json.get(['hooks', event])).length];
    // The person may have put a handler of theirs into Heed's group.
    put(json, own ?? end, own && own.length > end.length ? listOf(entry.hooks)[0] : entry);
  }
  for (const path of ownHooks(json)) if (!(String(path[1]) in hooks)) removeAndPrune(json, path, {});
}

export function removeHooks(json: JsonText, blanks: Blanks): void {
  for (const path of ownHooks(json)) removeAndPrune(json, path, blanks);
}

/** The paths of Heed's entries, last first, so that removing one moves no other. */
export function ownHooks(json: JsonText): JSONPath[] {
  const paths = Object.entries(fieldsOf(json.get(['hooks']))).flatMap(([event, entries]) =>
    listOf(entries)
      .map(fieldsOf)
      .flatMap((entry, index): JSONPath[] => {
        const path = ['hooks', event, index];
        const handlers = listOf(entry.hooks).map(fieldsOf);
        const own = handlers.flatMap((handler, at) => (isOwnHandler(handler) ? [[...path, 'hooks', at]] : []));
        return isOwnHandler(entry) || (own.length > 0 && own.length === handlers.length) ? [path] : own;
      }),
  );
  return paths.reverse();
}

export function blanksIn(json: JsonText): Blanks {
  const events = Object.keys(fieldsOf(json.get(['hooks']))).map((event) => ['hooks', event]);
  const empty = [[], ['mcpServers'], ['hooks'], ...events].filter((path) => isBlank(json, path));
  return Object.fromEntries(empty.map((path) => [path.join('.'), json.source(path) ?? '']));
}

function isBlank(json: JsonText, path: JSONPath): boolean {
  return /^[[{]\s*[\]}]$/.test(json.source(path) ?? '');
}

function put(json: JsonText, path: JSONPath, value: unknown): void {
  if (!isDeepStrictEqual(json.get(path), value)) json.set(path, value);
}

export function removeAndPrune(json: JsonText, path: JSONPath, blanks: Blanks): void {
  json.remove(path);
  const parent = path.slice(0, -1);
  if (!isBlank(json, parent)) return;
  const former = blanks[parent.join('.')];
  if (former !== undefined || parent.length === 0) json.setSource(parent, former ?? '{}');
  else removeAndPrune(json, parent, blanks);
}
