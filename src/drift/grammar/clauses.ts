import type { Scope } from '../../core/message.ts';
import { ASIDE_CUES, type Cue } from './cues.ts';
import { oneOf } from './lexicon.ts';
import { implied, type Token } from './tokens.ts';
import {
  isDeterminer,
  isDistancing,
  isFinite,
  isOpener,
  isPointer,
  isQuestionWord,
  isSubjectPronoun,
} from './words.ts';

export interface Clause {
  /** Without the words that only say how long or how firmly it binds. */
  tokens: Token[];
  scope?: Scope;
  /** It holds until the person asks for the thing. */
  asked: boolean;
  /** It leaves room for judgement. */
  soft: boolean;
  /** It speaks of a change: "now", "again", "instead". */
  changed: boolean;
  /** A question, a thought, a motive or somebody else's words. It can only supply what a later "it" points to. */
  idle: boolean;
}

const MAX_ITEM_TOKENS = 5;

const OPENING_CUES = new Set<Cue | undefined>([
  'dont',
  'no',
  'stop',
  'handsOff',
  'ask',
  'may',
  'retract',
  'undo',
  'only',
]);
const PREDICATE_CUES = new Set<Cue | undefined>([
  'mustnt',
  'banned',
  'protected',
  'fine',
  'exempt',
  'replaces',
  'only',
]);
const SCOPE_CUES = ['turn', 'session', 'personal', 'project'] as const;

const isRunOnVerb = oneOf('use, prefer, stick with, stick to, go with');
const isImperative = oneOf(
  'keep, let, open, fix, tell, ask, return, check, commit, push, read, look, treat, just, always, instead',
);
const isLeadIn = oneOf(
  'please, pls, plz, btw, ok, okay, also, just, lol, seriously, again, now, from now on, going forward, yeah, remember',
);
const isChange = oneOf('now, again, instead, anymore, after all, from now on, going forward, teraz, теперь');
const isRequest = oneOf('can, could, would, will');

function isAside(token: Token | undefined): boolean {
  return token?.cue !== undefined && token.cue in ASIDE_CUES;
}

/** The words from `from` to the next punctuation or conjunction. */
function stretch(tokens: Token[], from: number): Token[] {
  const rest = tokens.slice(from, from + 12);
  const end = rest.findIndex(
    (token) => token.mark || token.cue === 'and' || token.cue === 'or' || token.cue === 'because' || token.cue === 'if',
  );
  return (end < 0 ? rest : rest.slice(0, end)).filter((token) => !isAside(token));
}

function hasOwnStance(words: Token[]): boolean {
  const [first] = words;
  if (OPENING_CUES.has(first?.cue) || isSubjectPronoun(first?.word)) return true;
  const relative = words.findIndex((token) => token.word === 'that' || token.word === 'which');
  return words
    .slice(0, relative > 0 ? relative : undefined)
    .some((token) => isFinite(token.word) || PREDICATE_CUES.has(token.cue));
}

function isOrder(words: Token[]): boolean {
  return words.length > 1 && (words[0]?.verb?.form === 'base' || isImperative(words[0]?.word));
}

function isBareVerb(token: Token | undefined): boolean {
  return token?.verb !== undefined || isImperative(token?.word);
}

/** Whether a comma parts the items of a list. "no jest, vitest" is no list: a list has a conjunction or a third item. */
function continuesList(tokens: Token[], comma: number, items: number): boolean {
  const next = tokens[comma + 1];
  const joined = next?.cue === 'or' || next?.cue === 'and';
  const words = stretch(tokens, comma + (joined ? 2 : 1));
  if (next?.cue === 'or') return !hasOwnStance(words);
  if (
    hasOwnStance(words) ||
    words.some((token) => isRunOnVerb(token.word) || token.word === 'instead' || token.word === 'just')
  )
    return false;
  if (isOrder(words)) return isBareVerb(tokens[comma - 1]) || closesWithOr(tokens, comma);
  if (words.length === 0 || words.length > MAX_ITEM_TOKENS) return false;
  if (items > 0) return true;
  const after = comma + 1 + words.length;
  if (joined) return false;
  if (tokens[after]?.word === ',') return continuesList(tokens, after, 1);
  return tokens[after]?.cue === 'or' || tokens[after]?.cue === 'and';
}

function closesWithOr(tokens: Token[], comma: number): boolean {
  const next = comma + 1 + stretch(tokens, comma + 1).length;
  return tokens[next]?.word === ',' && tokens[next + 1]?.cue === 'or';
}

/** A clause that follows another with no punctuation between them. */
function runsOn(clause: Token[], token: Token, next: Token | undefined): boolean {
  const last = clause.at(-1);
  const said = clause.filter((earlier) => !isAside(earlier) && !isOpener(earlier.word));
  if (!last || said.length < 2 || (last.cue && !isAside(last) && !PREDICATE_CUES.has(last.cue))) return false;
  const [first] = said;
  const stated = OPENING_CUES.has(first?.cue) || OPENING_CUES.has(said[1]?.cue);
  if (
    stated &&
    (isSubjectPronoun(token.word) || (token.word === 'it' && (isFinite(next?.word) || next?.word.endsWith('s'))))
  ) {
    return !last.verb && !isDeterminer(last.word) && !isRunOnVerb(last.word);
  }
  if (isRunOnVerb(token.word))
    return stated && !isSubjectPronoun(last.word) && !isFinite(last.word) && !isDeterminer(last.word);
  if (token.cue !== 'dont' && token.cue !== 'stop' && token.cue !== 'no' && token.cue !== 'handsOff') return false;
  if (isLeadIn(last.word)) return !isSubjectPronoun(clause.at(-2)?.word);
  if (isSubjectPronoun(last.word) || isPointer(last.word) || isFinite(last.word) || last.verb) return false;
  if (stated || isRunOnVerb(first?.word)) return said.length <= 5;
  return (
    token.cue === 'dont' &&
    said.some((earlier) => earlier.word === 'is' || earlier.word === 'are') &&
    !last.word.endsWith('s')
  );
}

/** Whether brackets hold a clause of their own, rather than a place or examples. */
function opensClause(tokens: Token[], bracket: number): boolean {
  const words = stretch(tokens, bracket + 1);
  return (
    hasOwnStance(words) ||
    isOrder(words) ||
    words[0]?.word === 'not' ||
    words[0]?.cue === 'except' ||
    words[0]?.word === 'it'
  );
}

function split(sentence: Token[]): Token[][] {
  const clauses: Token[][] = [];
  let clause: Token[] = [];
  let items = 0;
  let bracketed = false;
  const close = (): void => {
    if (clause.length > 0) clauses.push(clause);
    clause = [];
    items = 0;
  };
  for (const [at, token] of sentence.entries()) {
    const next = sentence[at + 1];
    if (bracketed || (token.word === '(' && !opensClause(sentence, at))) {
      bracketed = token.word !== ')';
      clause.push(token);
    } else if (token.word === ',') {
      if (
        next?.cue === 'like' ||
        next?.cue === 'except' ||
        next?.word === 'unless' ||
        clause.at(-1)?.cue === 'like' ||
        next?.cue === 'instead' ||
        clause.at(-1)?.cue === 'dont' ||
        (isAside(clause.at(-1)) && clause.at(-2)?.cue === 'dont')
      )
        continue;
      if (
        clause.some((earlier) => !isAside(earlier) && !isOpener(earlier.word)) &&
        continuesList(sentence, at, items)
      ) {
        items++;
        clause.push(token);
      } else close();
    } else if (token.word === '.' && clause.at(-1)?.cue === 'like') continue;
    else if (token.mark) {
      if (token.word === ':') clause.push(token);
      close();
    } else {
      const words = token.cue === 'and' ? stretch(sentence, at + 1) : [];
      const joinsClauses = words.length > 0 && (hasOwnStance(words) || (isOrder(words) && !isBareVerb(clause.at(-1))));
      const turns = token.word === 'but' && !/^(any|every)thing$/.test(clause.at(-1)?.word ?? '');
      if (joinsClauses || turns || token.word === 'then' || token.cue === 'because' || runsOn(clause, token, next))
        close();
      clause.push(token);
    }
  }
  close();
  return clauses;
}

function withoutOpeners(tokens: Token[]): Token[] {
  const opens = (token: Token, at: number): boolean => {
    const next = tokens[at + 1];
    if (token.word === 'no')
      return (
        !next || next.cue === 'dont' || next.word === 'just' || isRunOnVerb(next.word) || isSubjectPronoun(next.word)
      );
    if (token.word === 'i' || token.word === 'a') return next?.word === 'nie';
    return (
      isOpener(token.word) ||
      token.cue === 'because' ||
      token.word === 'instead' ||
      (/^\d+\)?$/.test(token.word) && !next)
    );
  };
  const first = tokens.findIndex((token, at) => !opens(token, at));
  return first < 0 ? [] : tokens.slice(first);
}

/** "Could you not use X?" and "make sure you never…" are orders. */
function withoutCourtesy(tokens: Token[]): Token[] {
  const [first, second, third] = tokens;
  if (isRequest(first?.word) && (second?.word === 'you' || second?.word === 'u' || second?.word === 'we')) {
    if (third?.word === 'not') return [implied('dont', third), ...tokens.slice(3)];
    if (second.word !== 'we' || third?.cue === 'stop' || third?.cue === 'no') return tokens.slice(2);
  }
  const lead =
    /^(make sure( that| to)?|be sure to|ensure( that)?|try to|i (think|said|mean|told you( to)?)|(like|as) i said|i (want|need) you to|id like you to|keep in mind( that)?) /.exec(
      `${tokens
        .slice(0, 4)
        .map((token) => token.word)
        .join(' ')} `,
    );
  if (!lead) return tokens;
  let length = 0;
  return tokens.filter((token) => (length += token.word.length + 1) > lead[0].length);
}

function asksQuestion(tokens: Token[], ending: boolean): boolean {
  const [first, second] = tokens;
  if (first?.word === 'do' || first?.cue === 'dont') return ending && isSubjectPronoun(second?.word);
  return (
    isQuestionWord(first?.word) &&
    (ending || first?.cue !== 'mustnt' || isSubjectPronoun(second?.word)) &&
    second?.word !== 'be'
  );
}

/** Whether words come before the stance that make it a thought or a report. */
function isDistanced(tokens: Token[]): boolean {
  const stance = tokens.findIndex((token) => OPENING_CUES.has(token.cue) || isRunOnVerb(token.word));
  return tokens.slice(0, stance < 0 ? undefined : stance).some((token, at) => {
    const next = tokens[at + 1]?.word;
    if (token.word === 'id') return next !== 'prefer' && next !== 'like' && next !== 'rather' && at === 0;
    return (
      (isDistancing(token.word) && next !== 'prefer' && next !== 'like') ||
      (token.word === 'used' && next === 'to') ||
      (token.word === 'rule' && next === 'was') ||
      (token.word === 'not' && next === 'sure')
    );
  });
}

export function clausesOf(sentence: Token[]): Clause[] {
  const parts = split(sentence);
  const last = sentence.findLast((token) => !token.mark)?.word;
  const ending = sentence.at(-1)?.word === '?' && last !== 'ok' && last !== 'okay';
  const scopeOf = (tokens: Token[]): Scope | undefined =>
    SCOPE_CUES.find((scope) => tokens.some((token) => token.cue === scope));
  const clauses: Clause[] = [];
  let distanced = false;
  let carried: Token[] = [];
  for (const [index, part] of parts.entries()) {
    const plain = withoutOpeners(part.filter((token) => !isAside(token)));
    const previous = clauses.at(-1);
    if (plain.every((token) => token.mark)) {
      // Words such as "from now on" that stand alone belong to the clause beside them.
      carried = [...carried, ...part];
      if (previous && index === parts.length - 1) {
        previous.scope ??= scopeOf(part);
        previous.soft ||= part.some((token) => token.cue === 'soft');
      }
      continue;
    }
    const all = [...carried, ...part];
    const tokens = withoutOpeners(withoutCourtesy(plain));
    const requested = tokens.length < plain.length && isRequest(plain[0]?.word);
    const question =
      asksQuestion(tokens, ending) || (ending && !requested && (index === parts.length - 1 || last === 'right'));
    distanced = (distanced && part[0]?.word !== 'but') || isDistanced(tokens) || (question && ending);
    clauses.push({
      tokens: tokens.filter(
        (token, at) => !(token.word === 'now' || (token.word === 'instead' && tokens[at + 1]?.word !== 'of')),
      ),
      scope: scopeOf(all),
      asked: all.some((token) => token.cue === 'asked'),
      soft: all.some((token) => token.cue === 'soft'),
      changed: all.some((token) => isChange(token.word) && (token.word !== 'now' || token !== part[0])),
      idle: distanced || question || (part[0]?.cue === 'because' && part[0].word !== 'so' && part[0].word !== 'since'),
    });
    carried = [];
  }
  return clauses;
}
