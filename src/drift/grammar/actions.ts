import { LINK_CUES } from './cues.ts';
import { oneOf } from './lexicon.ts';
import type { Token } from './tokens.ts';
import type { VerbForm } from './verbs.ts';
import { isDeterminer, isManner } from './words.ts';

export type Link = Exclude<keyof typeof LINK_CUES, 'and' | 'or' | 'because'> | 'that' | 'aside';

/** A preposition and the things after it: "in src/ or lib/". */
interface Modifier {
  link: Link;
  /** The preposition as it was said. */
  word: string;
  items: Token[][];
}

/** One thing done to one target: "edit or delete a and b" is four actions. */
export interface Action {
  verb?: VerbForm;
  /** The verb as it was said, since it may also be a program or a subcommand. */
  head?: Token;
  target: Token[];
  modifiers: Modifier[];
}

const MAX_ACTIONS = 24;

const isRelative = oneOf('that, which, whose');
/** Verbs that also name things, so that "or require" need not start another action. */
const isAlsoName = oneOf('require, import, type, set, cast, catch, include, define, reference, access, make, patch');
/** "To make the tests pass" gives the motive for a shortcut, and does not narrow its ban. */
const isMotive = oneOf(
  'make, get, fix, prevent, ensure, protect, silence, shut, work, pass, hide, suppress, bypass, avoid, save, satisfy, quiet, force, debug, keep, resolve, speed, paper',
);
/** "Except in tests" and "(like a)" have one link, not two. */
const isEcho = oneOf('in, for, like, on, with');

export function withoutMotive(tokens: Token[]): Token[] {
  const at = tokens.findIndex(
    ({ word }, index) => index > 0 && word === 'to' && isMotive(tokens[index + 1]?.word.split(' ')[0]),
  );
  return at < 0 ? tokens : tokens.slice(0, at);
}

function linkOf(body: Token[], at: number): Link | undefined {
  const [before, token, next] = [body[at - 1], body[at], body[at + 1]];
  // With nothing after it, a preposition is a keyword: "import * as".
  if (!token || !next || (token.word === 'except' && /^(bare|broad|blanket|naked|empty)$/.test(before?.word ?? '')))
    return undefined;
  if (token.word === '(') return 'aside';
  if (token.word === 'but') return 'except';
  // "Unless it's in tests" names a place, and "unless it's wrong" a condition.
  if (token.word.startsWith('unless') && /^[a-z]+$/.test(next.word) && !next.cue && !isDeterminer(next.word))
    return 'if';
  if (isRelative(token.word) && before && !before.verb && !before.cue) return 'that';
  const { cue } = token;
  return cue && cue in LINK_CUES && cue !== 'and' && cue !== 'or' && cue !== 'because' ? (cue as Link) : undefined;
}

function isJoin(token: Token | undefined): boolean {
  return token?.cue === 'and' || token?.cue === 'or' || token?.word === ',' || token?.word === '/';
}

function startsAction(body: Token[], at: number): boolean {
  const [token, next] = [body[at], body[at + 1]];
  if (token?.verb?.form !== 'base' && token?.verb?.form !== 'gerund') return false;
  // In "use COPY and never ADD", the last word is a keyword.
  if (/^[A-Z]+$/.test(token.text) && token.verb.verb === 'add' && (!next || next.cue)) return false;
  return (next !== undefined && !next.mark && !isJoin(next)) || !isAlsoName(token.word);
}

function split(body: Token[]): Action[] {
  let action: Action = { target: [], modifiers: [] };
  const actions = [action];
  let item = action.target;
  let bracketed = false;
  for (const [at, token] of body.entries()) {
    const modifier = action.modifiers.at(-1);
    const awaitsVerb = item === action.target && item.length === 0 && !action.head;
    const link = linkOf(body, at);
    if (
      awaitsVerb &&
      (isManner(token.word) || token.word === 'be' || (token.word.endsWith('ly') && body[at + 1]?.verb))
    )
      continue;
    if (awaitsVerb && startsAction(body, at)) Object.assign(action, { verb: token.verb, head: token });
    else if (token.word === ')') {
      bracketed = false;
      item = [];
    } else if (isJoin(token)) {
      if (at === body.length - 1 || isJoin(body[at + 1])) continue;
      const continuesModifier = modifier && (bracketed || (modifier.link !== 'aside' && !startsAction(body, at + 1)));
      item = [];
      if (continuesModifier) modifier.items.push(item);
      else actions.push((action = { verb: action.verb, target: item, modifiers: [] }));
    } else if (!link) item.push(token);
    else if (!(isEcho(link) && item.length === 0 && modifier?.items.at(-1) === item)) {
      bracketed ||= link === 'aside';
      item = [];
      action.modifiers.push({ link, word: token.word, items: [item] });
    }
  }
  return actions.slice(0, MAX_ACTIONS);
}

function changesFiles(action: Action | undefined): boolean {
  return action?.verb?.verb === 'edit' || action?.verb?.verb === 'delete';
}

/** Reads the words after a cue. */
export function actionsOf(body: Token[]): Action[] {
  const actions = split(withoutMotive(body));
  const shared = actions.at(-1)?.modifiers.filter(({ link }) => link !== 'aside' && link !== 'like') ?? [];
  /** Verbs that take the next verb's objects. */
  let waiting: Action[] = [];
  return actions
    .flatMap((action, at): Action[] => {
      const isBare = action.head && action.target.length === 0 && action.modifiers.length === 0;
      if (isBare && actions[at + 1]?.head && (action.verb?.verb !== 'git' || changesFiles(actions[at + 1]))) {
        waiting.push(action);
        return [];
      }
      // "A or b in src/" places both; a later action with a verb of its own keeps its places to itself.
      const standsApart = !isBare && actions.slice(at + 1).some(({ head }) => head);
      const own = action.modifiers.length > 0 || standsApart ? action.modifiers : shared;
      const modifiers = [...new Set([...own, ...shared.filter(({ word }) => word === 'unless' || word === 'until')])];
      const complete = [...waiting, action].map(({ verb, head }) => ({ verb, head, target: action.target, modifiers }));
      if (actions[at + 1]?.head) waiting = [];
      return complete;
    })
    .slice(0, MAX_ACTIONS);
}

export function itemsAfter(action: Action, ...links: Link[]): Token[][] {
  return action.modifiers
    .filter(({ link }) => links.includes(link))
    .flatMap(({ items }) => items.filter((item) => item.length > 0));
}
