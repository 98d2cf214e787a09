import { ASIDE_CUES, type Cue } from './cues.ts';
import { oneOf } from './lexicon.ts';
import { isFlag, isNumeral, pathOf } from './shapes.ts';
import type { Token } from './tokens.ts';
import { isChoosing, isDeterminer, isFinite, isOpener, isPointer, isReport, isSubjectPronoun } from './words.ts';

const MAX_ITEM_TOKENS = 5;
/** How far ahead to look for signs of a new clause. */
const LOOKAHEAD = 12;

const ASIDES = new Set(Object.keys(ASIDE_CUES));

const cueSet = (...cues: Cue[]): ((token: Token | undefined) => boolean) => {
  const set = new Set(cues);
  return (token) => token?.cue !== undefined && set.has(token.cue);
};

export const opensStance = cueSet('dont', 'no', 'stop', 'handsOff', 'ask', 'may', 'retract', 'undo', 'only');
const isBanning = cueSet('dont', 'no', 'stop', 'handsOff');
const isPredicate = cueSet('mustnt', 'cannot', 'banned', 'protected', 'fine', 'exempt', 'replaces', 'only', 'may');
const isConjunction = cueSet('and', 'or');
const endsStretch = cueSet('and', 'or', 'because', 'if');
const continuesClause = cueSet('like', 'except', 'instead');

const isImperative = oneOf('keep, let, open, tell, ask, return, check, look, treat, just, always, instead');
const isLeadIn = oneOf(
  'please, pls, plz, btw, ok, okay, also, just, lol, seriously, again, now, from now on, going forward, yeah, remember',
);
const isAlternative = oneOf('instead, just, always');
const isRelative = oneOf('that, which');

export function isAside(token: Token | undefined): boolean {
  return token?.cue !== undefined && ASIDES.has(token.cue);
}

function substance(tokens: Token[]): Token[] {
  return tokens.filter((token) => !isAside(token) && !isOpener(token.word));
}

/** The words from `from` to the next punctuation or conjunction. */
function stretch(tokens: Token[], from: number): Token[] {
  const rest = tokens.slice(from, from + LOOKAHEAD);
  const end = rest.findIndex((token) => token.mark || endsStretch(token));
  return end < 0 ? rest : rest.slice(0, end);
}

function hasOwnStance(tokens: Token[]): boolean {
  const words = tokens.filter((token) => !isAside(token));
  if (opensStance(words[0]) || isSubjectPronoun(words[0]?.word) || words[0]?.word === 'not') return true;
  const relative = words.findIndex((token) => isRelative(token.word));
  return words
    .slice(0, relative > 0 ? relative : undefined)
    .some((token) => isFinite(token.word) || isPredicate(token));
}

function isOrder(tokens: Token[]): boolean {
  const [first, second] = tokens.filter((token) => !isAside(token));
  return second !== undefined && (first?.verb?.form === 'base' || isImperative(first?.word));
}

/** Names that still wait for their verb, as in "a and b are banned". */
function isOpenSubject(clause: Token[]): boolean {
  const last = clause.slice(clause.findLastIndex((token) => token.word === ',') + 1);
  return (
    substance(last).length <= 3 &&
    substance(clause).every(
      (token) => !token.cue && !token.verb && !isFinite(token.word) && !isSubjectPronoun(token.word),
    )
  );
}

/** Whether a comma parts the items of a list. "no jest, vitest" is none: a list has a conjunction or a third item. */
function continuesList(tokens: Token[], comma: number, hasItems: boolean): boolean {
  const next = tokens[comma + 1];
  const words = stretch(tokens, comma + (isConjunction(next) ? 2 : 1));
  if (hasOwnStance(words)) return false;
  if (next?.cue === 'or') return true;
  if (words.length === 0 || words.some((token) => isChoosing(token.word) || isAlternative(token.word))) return false;
  const after = comma + 1 + words.length;
  if (isOrder(words))
    return tokens[comma - 1]?.verb !== undefined || (tokens[after]?.word === ',' && tokens[after + 1]?.cue === 'or');
  if (words.length > MAX_ITEM_TOKENS) return false;
  if (hasItems || isConjunction(next)) return hasItems;
  return tokens[after]?.word === ',' ? continuesList(tokens, after, true) : isConjunction(tokens[after]);
}

/** Whether a clause starts at `token` with no punctuation before it: "no axios use fetch". */
function runsOn(clause: Token[], token: Token, next: Token | undefined): boolean {
  const startsReason =
    isSubjectPronoun(token.word) || (token.word === 'it' && (isFinite(next?.word) || next?.word.endsWith('s')));
  if (!startsReason && !isChoosing(token.word) && !isBanning(token)) return false;
  const last = clause.at(-1);
  const said = substance(clause);
  if (
    !last ||
    said.length < 2 ||
    (last.cue && !isAside(last) && !isPredicate(last) && last.cue !== 'obsolete') ||
    (isDeterminer(last.word) && last.word !== 'any')
  )
    return false;
  const hasStance = opensStance(said[0]) || (opensStance(said[1]) && said[0]?.word !== 'the');
  if (startsReason)
    return (
      hasStance &&
      !isFlag(next?.text ?? '') &&
      !(token.word === 'i' && last.word.endsWith('npm')) &&
      (!last.verb || last.verb.verb === 'git')
    );
  if (isSubjectPronoun(last.word) || isFinite(last.word) || isReport(last.word)) return false;
  if (!isBanning(token))
    return (hasStance || (said[0]?.verb !== undefined && pathOf(last) !== undefined)) && !last.word.endsWith('ly');
  if (isLeadIn(last.word) || last.cue === 'filler') return !isSubjectPronoun(clause.at(-2)?.word);
  if (last.verb || (isPointer(last.word) && last.word !== 'it')) return false;
  if (hasStance || isChoosing(said[0]?.word)) return said.length <= MAX_ITEM_TOKENS;
  // "X is too heavy dont use it", but not "the bug is that the tests dont use it".
  return token.cue === 'dont' && said.some((earlier) => isFinite(earlier.word)) && !/s$|^it$/.test(last.word);
}

/** Whether brackets hold a clause of their own, rather than a place or examples. */
function opensClause(tokens: Token[], bracket: number): boolean {
  const words = stretch(tokens, bracket + 1);
  const close = tokens.findIndex(({ word }, at) => at > bracket && word === ')');
  if (close > 0 && isFinite(tokens[close + 1]?.word)) return false;
  return (
    hasOwnStance(words) ||
    isOrder(words) ||
    words[0]?.cue === 'except' ||
    words[0]?.word === 'it' ||
    tokens[bracket + 1]?.word === 'unless'
  );
}

/** Punctuation that parts nothing: "never, ever", "a, except b", "line length: 80". */
function isIdleMark(clause: Token[], mark: Token, next: Token | undefined): boolean {
  const last = clause.findLast((token) => !isAside(token));
  if (last?.cue === 'like') return true;
  if (mark.word === ':')
    return (
      last?.cue === 'exempt' || last?.cue === 'dont' || last?.cue === 'no' || (clause.length <= 4 && isNumeral(next))
    );
  return (
    mark.word === ',' && clause.length > 0 && (continuesClause(next) || next?.word === 'unless' || last?.cue === 'dont')
  );
}

function startsClause(sentence: Token[], at: number, clause: Token[], token: Token): boolean {
  if (token.word === 'but') return !clause.at(-1)?.word.endsWith('thing');
  if (
    token.word === 'then' ||
    (isBanning(token) && /^(as long as|provided) /.test(token.word)) ||
    token.cue === 'because'
  )
    return true;
  // "…as my data lives there" gives a reason.
  if (token.cue === 'as') return stretch(sentence, at + 1).some(({ word }, index) => index > 0 && isFinite(word));
  if (token.cue !== 'and') return runsOn(clause, token, sentence[at + 1]);
  const words = stretch(sentence, at + 1);
  if (hasOwnStance(words)) return opensStance(words[0]) || isSubjectPronoun(words[0]?.word) || !isOpenSubject(clause);
  return isOrder(words) && !clause.at(-1)?.verb;
}

/** Parts a sentence wherever another stance may start. Lists and bracketed asides stay whole. */
export function splitAtStances(sentence: Token[]): Token[][] {
  const clauses: Token[][] = [];
  let clause: Token[] = [];
  let bracketed = false;
  const close = (): void => {
    if (clause.length > 0) clauses.push(clause);
    clause = [];
  };
  for (const [at, token] of sentence.entries()) {
    if (bracketed || (token.word === '(' && !opensClause(sentence, at))) {
      bracketed = token.word !== ')';
      clause.push(token);
    } else if (!token.mark) {
      if (startsClause(sentence, at, clause, token)) close();
      clause.push(token);
    } else if (!isIdleMark(clause, token, sentence[at + 1])) {
      const hasItems = clause.some((earlier) => earlier.word === ',');
      if (token.word === ',' && substance(clause).length > 0 && continuesList(sentence, at, hasItems))
        clause.push(token);
      else close();
    }
  }
  close();
  return clauses;
}
