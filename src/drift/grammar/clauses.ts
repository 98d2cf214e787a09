import type { Scope } from '../../core/message.ts';
import { lazy } from '../tables/lookup.ts';
import { lexiconOf, oneOf } from './lexicon.ts';
import { isAside, opensStance, splitAtStances } from './split.ts';
import { implied, type Token, wordsOf } from './tokens.ts';
import {
  isAuthority,
  isChoosing,
  isDeterminer,
  isFinite,
  isPointer,
  isOpener,
  isReport,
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
  /** It speaks of a change: "now", "instead", "after all". */
  changed: boolean;
  /** A question, a thought, a motive or somebody else's words. It can only supply what a later "it" points to. */
  idle: boolean;
  /** The words of the clause before it, which it may leave out. */
  before: Token[];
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
const isWish = oneOf('prefer, like, rather, love, avoid');

const isBinding = oneOf(
  'important, critical, crucial, essential, vital, imperative, ask, insist, rule, requirement, constraint, condition, catch',
);
const isConsequence = oneOf('so, since, hence, thus, therefore, (which|that) means, meaning');
const isTheTask = oneOf('this, that, it, them, these, those');
const isTurning = oneOf('but, which');
const isForbidding = oneOf('dont, mustnt, no, banned, protected');

const courtesies = lazy(() =>
  lexiconOf({
    courtesy: `make sure (that|to|), be sure to, ensure (that|), try to, i (think|said|mean|meant), (like|as) i said, i (want|need|told|asked) you (to|), id like (you|us) to, (id like|i want|we want|we need) to,
          keep in mind (that|), remember (that|to), note that, (the|our|my|new|house|one) rule (is|)`,
  }),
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

/** "It is vital that you don't…", "legal says we can't…": words that pass a ban on leave it as it is. */
function withoutPreamble(tokens: Token[]): Token[] {
  const ban = tokens.findIndex(({ cue }) => cue && isForbidding(cue));
  if (ban <= 0) return tokens;
  const end = tokens.slice(0, ban).findLastIndex(({ word }) => word === 'that' || word === 'is' || isReport(word));
  const preamble = tokens.slice(0, end + 1);
  const isRelayed = preamble.some(({ word }) => isReport(word));
  const binds = preamble.some(({ word }) => isBinding(word) || (isAuthority(word) && isRelayed));
  const isDenied = preamble.some(({ word }) => isThought(word) || /^(not|isnt|was|if)$/.test(word));
  return binds && !isDenied ? tokens.slice(end + 1) : tokens;
}

function asksQuestion([first, second]: Token[], hasMark: boolean): boolean {
  if (first?.word === 'do' || first?.cue === 'dont') return hasMark && isSubjectPronoun(second?.word);
  return isQuestionWord(first?.word) && (hasMark || first?.cue !== 'mustnt' || isSubjectPronoun(second?.word));
}

/** Whether words before the stance make it a thought, or somebody else's. */
function isDistanced(tokens: Token[]): boolean {
  const stance = tokens.findIndex((token) => opensStance(token) || isChoosing(token.word));
  const before = tokens.slice(0, stance < 0 ? undefined : stance);
  const isOwn = before.some(({ word }) => word === 'i' || word === 'ive' || isAuthority(word));
  // To pass a permission on is to give it.
  const permits = tokens.some(({ cue }) => cue === 'fine' || cue === 'may');
  return before.some(({ word }, at) => {
    const next = tokens[at + 1]?.word;
    if (word === 'id' && (at > 0 || tokens[0]?.text === 'ID')) return false;
    // "If we ever go multi-tenant" is about another day.
    if (at === 0 && tokens[0]?.cue === 'if') return next === 'we' && word !== 'when';
    if (word === 'would') return !isWish(next) && /^(i|we|you|they|it)$/.test(tokens[at - 1]?.word ?? '');
    if (word === 'consider') return !tokens.some(({ cue }) => cue === 'protected');
    return (
      (isThought(word) && !isWish(next)) ||
      (isThoughtStart(word) && isThought(`${word} ${next}`)) ||
      (isReport(word) && (at > 0 || word !== 'say') && !isOwn && !permits)
    );
  });
}

/** A clause with no subject and no finite verb, whatever verb it starts with. */
export function isImperative(tokens: Token[]): boolean {
  const [first] = tokens;
  if (first?.verb) return first.verb.form === 'base';
  const word = first?.word ?? '';
  const isVerb =
    /^[a-z]+$/.test(word) && !/([^s]s|ed|ing)$/.test(word) && !isDeterminer(word) && !isPointer(word) && !first?.cue;
  return (
    isVerb &&
    !tokens.some((token) => isFinite(token.word) || token.verb?.form === 'third') &&
    !isSubjectPronoun(word) &&
    (isDeterminer(tokens[1]?.word) || isPointer(tokens[1]?.word) || !/(s|ed)$/.test(tokens[1]?.word ?? ''))
  );
}

function scopeIn(tokens: Token[]): Scope | undefined {
  // "Don't do it again" is for good, and "memory is at 6gb again" is a complaint.
  const isBan = tokens.some(({ cue }) => cue === 'dont' || cue === 'mustnt' || cue === 'cannot' || cue === 'no');
  const asides = tokens.filter((token) => isAside(token) && (isBan || token.word !== 'again'));
  return SCOPES_BY_PRECEDENCE.find((scope) => asides.some(({ cue }) => cue === scope));
}

function clauseOf(words: Token[], all: Token[], idle: boolean, before: Clause | undefined): Clause {
  const tokens = words.filter(({ word }) => word !== 'now' && word !== 'instead');
  const isForThis = tokens.length > 2 && tokens.at(-2)?.word === 'for' && isTheTask(tokens.at(-1)?.word);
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
    before: before?.tokens ?? [],
  };
}

export function clausesOf(sentence: Token[]): Clause[] {
  const parts = splitAtStances(sentence);
  const lastWord = sentence.findLast((token) => !token.mark)?.word;
  const hasMark = sentence.at(-1)?.word === '?' && lastWord !== 'ok' && lastWord !== 'okay';
  const clauses: Clause[] = [];
  let distanced = false;
  /** What follows from a thought is a thought, but what follows from a report is the speaker's own. */
  let isSupposed = false;
  /** The question mark belongs to a "could you…". */
  let isOrder = false;
  /** Words such as "from now on" that stand alone, and belong to the clause beside them. */
  let carried: Token[] = [];
  for (const [index, part] of parts.entries()) {
    const all = [...carried, ...part];
    const plain = withoutOpeners(part.filter((token) => !isAside(token)));
    carried = plain.every((token) => token.mark) ? all : [];
    if (carried.length > 0) continue;
    // "They said no X, but…" is not passed on.
    const isDisputed = isTurning(parts[index + 1]?.[0]?.word) && plain.some(({ word }) => isReport(word));
    const tokens = withoutOpeners(withoutCourtesy(isDisputed ? plain : withoutPreamble(plain)));
    isOrder ||= tokens.length < plain.length && isRequest(wordsOf(plain.slice(0, 2)));
    const isQuestion =
      asksQuestion(tokens, hasMark) || (hasMark && !isOrder && (index === parts.length - 1 || lastWord === 'right'));
    const isMotive = part[0]?.cue === 'because' && !isConsequence(part[0].word);
    const turns = part[0]?.word === 'but' || (part[0]?.word === 'so' && !hasMark && !isSupposed);
    isSupposed ||= tokens.some(({ word, cue }) => isThought(word) || cue === 'if');
    distanced = (distanced && !turns) || isDistanced(tokens) || (isQuestion && hasMark);
    clauses.push(clauseOf(tokens, all, distanced || isQuestion || isMotive || isDisputed, clauses.at(-1)));
  }
  const last = clauses.at(-1);
  if (last && carried.length > 0) {
    last.scope ??= scopeIn(carried);
    last.soft ||= carried.some(({ cue }) => cue === 'soft');
  }
  return clauses;
}
