import type { Scope } from '../../core/message.ts';
import { lazy } from '../tables/lookup.ts';
import { entriesOf, Lexicon, oneOf } from './lexicon.ts';
import { isAside, opensStance, splitAtStances } from './split.ts';
import { implied, type Token, wordsOf } from './tokens.ts';
import { isChoosing, isOpener, isReport, isSubjectPronoun } from './words.ts';

export interface Clause {
  /** Without the words that only say how long or how firmly it binds. */
  tokens: Token[];
  scope?: Scope;
  /** It holds until the person asks for the thing. */
  asked: boolean;
  /** It leaves room for judgement. */
  soft: boolean;
  /** It speaks of a change: "now", "instead", "after all". */
  changed: boolean;
  /** A question, a thought, a motive or somebody else's words. It can only supply what a later "it" points to. */
  idle: boolean;
}

const SCOPES_BY_PRECEDENCE = ['turn', 'session', 'personal', 'project'] as const;

const isChange = oneOf(
  'now, instead, anymore, after all, from now on, from here on, going forward, moving forward, teraz, теперь',
);
const isRequest = oneOf('(can|could|would|will) (you|u|we)');
const isQuestionWord = oneOf(
  'what, whats, why, how, hows, which, who, whether, is, are, isnt, arent, does, did, didnt, doesnt, would, wouldnt, should, shouldnt, shall, could, can, will, was, czy, почему',
);
const isThought =
  oneOf(`maybe, perhaps, might, wonder, wondering, considering, thinking, debating, tempted, suppose, supposing, imagine, pretend, hypothetically,
  someday, eventually, whether, wouldve, unsure, id, used to, rule was, not sure,  old job, last job, previous job, last project, old team, old company`);
const isThoughtStart = oneOf('used, rule, not, old, last, previous');
const isReply = oneOf(
  'problem, worries, idea, clue, way, rush, matter, luck, dice, joke, doubt, point, pressure, hurry, sorry',
);
const isWish = oneOf('prefer, like, rather, love');

const courtesies = lazy(
  () =>
    new Lexicon(
      entriesOf({
        courtesy: `make sure (that|to|), be sure to, ensure (that|), try to, i (think|said|mean|meant), (like|as) i said, i (want|need|told|asked) you (to|), id like you to,
          keep in mind (that|), remember (that|to), note that, (the|our|my|new|house|one) rule (is|)`,
      }),
    ),
);

function withoutOpeners(tokens: Token[]): Token[] {
  const first = tokens.findIndex(({ word, cue }, at) => {
    const next = tokens[at + 1];
    // "No" answers where a clause follows it, and bans where a thing does.
    if (word === 'no')
      return (
        next !== undefined &&
        next.cue !== 'dont' &&
        !isOpener(next.word) &&
        !isReply(next.word) &&
        !isChoosing(next.word) &&
        !isSubjectPronoun(next.word)
      );
    return !isOpener(word) && cue !== 'because' && word !== 'instead';
  });
  return first < 0 ? [] : tokens.slice(first);
}

/** "Could you not use X?" and "make sure you never…" are orders. */
function withoutCourtesy(tokens: Token[]): Token[] {
  const [, asked, third] = tokens;
  if (isRequest(wordsOf(tokens.slice(0, 2)))) {
    if (third?.word === 'not') return [implied('dont'), ...tokens.slice(3)];
    if (asked?.word !== 'we' || third?.cue === 'stop' || third?.cue === 'no') return tokens.slice(2);
  }
  return tokens.slice(courtesies().match(tokens)?.length ?? 0);
}

function asksQuestion([first, second]: Token[], hasMark: boolean): boolean {
  if (first?.word === 'do' || first?.cue === 'dont') return hasMark && isSubjectPronoun(second?.word);
  return isQuestionWord(first?.word) && (hasMark || first?.cue !== 'mustnt' || isSubjectPronoun(second?.word));
}

/** Whether words before the stance make it a thought, or somebody else's. */
function isDistanced(tokens: Token[]): boolean {
  const stance = tokens.findIndex((token) => opensStance(token) || isChoosing(token.word));
  const before = tokens.slice(0, stance < 0 ? undefined : stance);
  const isOwn = before.some(({ word }) => word === 'i' || word === 'ive');
  return before.some(({ word }, at) => {
    const next = tokens[at + 1]?.word;
    if (word === 'id' && at > 0) return false;
    // "If we ever go multi-tenant" is about another day.
    if (at === 0 && tokens[0]?.cue === 'if') return next === 'we' && word !== 'when';
    if (word === 'would') return !isWish(next) && /^(i|we|you|they|it)$/.test(tokens[at - 1]?.word ?? '');
    if (word === 'consider') return !tokens.some(({ cue }) => cue === 'protected');
    return (
      (isThought(word) && !isWish(next)) ||
      (isThoughtStart(word) && isThought(`${word} ${next}`)) ||
      (isReport(word) && !isOwn)
    );
  });
}

function scopeIn(tokens: Token[]): Scope | undefined {
  return SCOPES_BY_PRECEDENCE.find((scope) => tokens.some(({ cue }) => cue === scope));
}

function clauseOf(words: Token[], all: Token[], idle: boolean): Clause {
  const tokens = words.filter(({ word }) => word !== 'now' && word !== 'instead');
  const isForThis = wordsOf(tokens.slice(-2)) === 'for this';
  return {
    tokens: isForThis ? tokens.slice(0, -2) : tokens,
    scope: isForThis ? 'session' : scopeIn(all),
    asked: all.some(({ cue }) => cue === 'asked'),
    soft: all.some(({ cue }) => cue === 'soft'),
    // A "now" that opens the clause only moves on to the next thing.
    changed: all.some(
      ({ word }, at) =>
        isChange(word) && (word !== 'now' || !all.slice(0, at).every((earlier) => isOpener(earlier.word))),
    ),
    idle,
  };
}

export function clausesOf(sentence: Token[]): Clause[] {
  const parts = splitAtStances(sentence);
  const lastWord = sentence.findLast((token) => !token.mark)?.word;
  const hasMark = sentence.at(-1)?.word === '?' && lastWord !== 'ok' && lastWord !== 'okay';
  const clauses: Clause[] = [];
  let distanced = false;
  /** Words such as "from now on" that stand alone, and belong to the clause beside them. */
  let carried: Token[] = [];
  for (const [index, part] of parts.entries()) {
    const all = [...carried, ...part];
    const plain = withoutOpeners(part.filter((token) => !isAside(token)));
    carried = plain.every((token) => token.mark) ? all : [];
    if (carried.length > 0) continue;
    const tokens = withoutOpeners(withoutCourtesy(plain));
    const isOrder = tokens.length < plain.length && isRequest(wordsOf(plain.slice(0, 2)));
    const isQuestion =
      asksQuestion(tokens, hasMark) || (hasMark && !isOrder && (index === parts.length - 1 || lastWord === 'right'));
    const isMotive = part[0]?.cue === 'because' && part[0].word !== 'so' && part[0].word !== 'since';
    distanced = (distanced && part[0]?.word !== 'but') || isDistanced(tokens) || (isQuestion && hasMark);
    clauses.push(clauseOf(tokens, all, distanced || isQuestion || isMotive));
  }
  const last = clauses.at(-1);
  if (last && carried.length > 0) {
    last.scope ??= scopeIn(carried);
    last.soft ||= carried.some(({ cue }) => cue === 'soft');
  }
  return clauses;
}
