import { LINK_CUES } from './cues.ts';
import { oneOf } from './lexicon.ts';
import type { Token } from './tokens.ts';
import type { VerbForm } from './verbs.ts';

export type Link = Exclude<keyof typeof LINK_CUES, 'and' | 'or' | 'because'> | 'that' | 'aside';

/** A preposition and the things after it: "in src/ or lib/". */
export interface Modifier {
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
const isManner = oneOf(
  'just, manually, directly, by hand, yourself, hand, blindly, automatically, randomly, straight, ever, be, to',
);
/** Verbs that also name things, so that "or require" need not start another action. */
const isAlsoName = oneOf(
  'require, import, type, set, cast, catch, include, define, reference, access, default to, make, patch',
);

function linkOf(token: Token, next: Token | undefined, after: Token[]): Link | undefined {
  if (token.word === '(') return 'aside';
  if (token.word === 'but') return 'except';
  if (isRelative(token.word) && after.length > 0 && next) return 'that';
  const { cue } = token;
  if (cue === undefined || !(cue in LINK_CUES) || cue === 'and' || cue === 'or' || cue === 'because') return undefined;
  return cue as Link;
}

function startsAction(tokens: Token[], at: number): boolean {
  const [token, next] = [tokens[at], tokens[at + 1]];
  if (!token?.verb || (token.verb.form !== 'base' && token.verb.form !== 'gerund')) return false;
  const hasObject = next !== undefined && !next.mark && next.cue !== 'or' && next.cue !== 'and';
  return hasObject || !isAlsoName(token.word);
}

function isJoin(token: Token): boolean {
  return token.cue === 'and' || token.cue === 'or' || token.word === ',' || token.word === '/';
}

function split(body: Token[], lead: VerbForm | undefined): Action[] {
  let action: Action = { verb: lead, target: [], modifiers: [] };
  const actions = [action];
  let item = action.target;
  let bracketed = false;
  for (const [at, token] of body.entries()) {
    const modifier = action.modifiers.at(-1);
    const fresh = item === action.target && item.length === 0;
    // "in" opens "except in tests", and a first word such as "with" or "as" may be a keyword.
    const link = linkOf(token, body[at + 1], item);
    if (token.word === ')' || token.word === ':') {
      bracketed = false;
      item = [];
    } else if (isJoin(token)) {
      const next = body[at + 1];
      if (!next || isJoin(next)) continue;
      item = [];
      if (modifier && (bracketed || !(startsAction(body, at + 1) || /^(commit|push|merge)/.test(next.word))))
        modifier.items.push(item);
      else actions.push((action = { verb: action.verb, target: item, modifiers: [] }));
    } else if (
      link &&
      modifier &&
      item.length === 0 &&
      modifier.items.at(-1) === item &&
      (link === 'in' || link === 'for' || link === 'like' || link === 'on')
    ) {
      continue;
    } else if (link) {
      bracketed ||= link === 'aside';
      item = [];
      action.modifiers.push({ link, word: token.word, items: [item] });
    } else if (fresh && !action.head && isManner(token.word)) continue;
    else if (fresh && !action.head && startsAction(body, at)) Object.assign(action, { verb: token.verb, head: token });
    else item.push(token);
  }
  return actions.slice(0, MAX_ACTIONS);
}

/** Reads the words after a cue. `verb` is the verb that the cue itself implies, as "hands off" does. */
export function actionsOf(body: Token[], verb?: VerbForm): Action[] {
  const actions = split(body, verb);
  const shared = actions.at(-1)?.modifiers ?? [];
  const waiting: Action[] = [];
  const complete: Action[] = [];
  for (const action of actions) {
    const isBareVerb = action.head && action.target.length === 0 && action.modifiers.length === 0;
    if (isBareVerb && action !== actions.at(-1)) waiting.push(action);
    else {
      // "a or b in src/" places both; a later action with a verb of its own keeps its places to itself.
      const laterVerb = actions.slice(actions.indexOf(action) + 1).some((later) => later.head);
      const modifiers =
        action.modifiers.length > 0 || laterVerb ? action.modifiers : shared.filter(({ link }) => link !== 'aside');
      for (const { verb: own, head } of [...waiting, action])
        complete.push({ verb: own, head, target: action.target, modifiers });
      if (laterVerb) waiting.length = 0;
    }
  }
  return complete.slice(0, MAX_ACTIONS);
}

export function itemsAfter(action: Action, ...links: Link[]): Token[][] {
  return action.modifiers
    .filter(({ link }) => links.includes(link))
    .flatMap(({ items }) => items.filter((item) => item.length > 0));
}
