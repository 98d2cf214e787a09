/** Whether a clause that no reader placed speaks for or against what it names. */
import { findProgram } from '../tables/programs.ts';
import type { Clause } from './clauses.ts';
import { oneOf } from './lexicon.ts';
import { findCue } from './read/statement.ts';
import { pathOf } from './shapes.ts';
import { type Token, wordsOf } from './tokens.ts';
import { isCopula, isDeterminer, isPointer, isSubjectPronoun } from './words.ts';

/** Words that show a thing to be named in complaint or as a fault. */
const isAgainst =
  oneOf(`why, again, still, who, told, not, isnt, arent, didnt, wasnt, hasnt, havent, wont, nobody, stands, remember, reminder, bad, awful, mess, hate, wrong, flagged,
  bug, broke, breaks, broken, fail, fails, failed, failing, error, errors, crash, crashes, crashed, throws, throwing, slow, vulnerability, cve, remaining, leftover, away`);
/** Verbs whose object is only looked at, or is on its way out. */
const isLeavingBe = oneOf(
  'look, read, see, check, find, grep, search, list, count, explain, compare, copy, review, audit, document, mention, strip, purge, migrate, convert, port, clean',
);
const isRefusing = oneOf(
  'dont, mustnt, cannot, no, stop, banned, protected, drop, needless, without, instead, like, if, alone, obsolete',
);
const WAVES_AWAY = /^(?:disregard|ignore|forget|dont worry about) /;
const NO_LONGER_BANNED =
  /\b(?:no longer (?:\w+ ){0,3}|not |wont be a )(?:avoid|banning|barred|problem)\b|\b(?:ban|veto) (?:\w+ ){1,2}withdrawn/;
const isQualifying = oneOf(
  'exception (granted|for), (an|the) exception for, (dont|doesnt|didnt) (count|mean), only for, wont hurt, (its|thats) (ok|okay|fine) without',
);
const startsQualifying = oneOf(
  'exception, (an|the) exception, dont, doesnt, didnt, only, wont, (its|thats) (ok|okay|fine)',
);

export function wantsNone(tokens: Token[]): boolean {
  return tokens.some(
    ({ word, verb, cue }, at) =>
      (isLeavingBe(word) || verb?.verb === 'delete' || cue === 'drop' || cue === 'without' || cue === 'instead') &&
      !isDeterminer(tokens[at - 1]?.word) &&
      !findProgram(tokens[at - 1]?.text ?? ''),
  );
}

export function isOpposed({ tokens }: Clause): boolean {
  return (
    wantsNone(tokens) ||
    tokens.some(
      ({ word, cue, verb }) => isAgainst(word) || (isRefusing(cue) && word !== 'ban') || verb?.verb === 'switch',
    )
  );
}

export const placeIn = (token: Token | undefined): string | undefined =>
  pathOf(token) ?? (token?.word === 'tests' || token?.word === 'scripts' ? token.word : undefined);

/** Words that may qualify a rule: "I was too strict", "staging is fine", "tests can", "that doesn't count". */
export function isYielding({ tokens }: Clause): boolean {
  const [first] = tokens;
  const hasOwnSubject = !isSubjectPronoun(first?.word) && !isPointer(first?.word);
  const qualifies = tokens.some(
    ({ word, cue }, at) =>
      (cue === 'fine' && isCopula(tokens[at - 1]?.word) && hasOwnSubject) ||
      (word === 'we need' && isPointer(tokens[at + 1]?.word) && tokens[at + 2]?.cue === 'in') ||
      (word === 'can' && at === 1 && placeIn(tokens[0]) !== undefined) ||
      (cue === 'may' && (findCue(tokens, 'in', 'on', 'for') === 0 || (at <= 1 && at === tokens.length - 1))) ||
      (startsQualifying(word) && isQualifying(`${word} ${tokens[at + 1]?.word}`)),
  );
  return (
    qualifies ||
    first?.cue === 'except' ||
    (findCue(tokens, 'relent') >= 0 && (!hasOwnSubject || first?.cue === 'relent'))
  );
}

/** Two negations: "no longer any reason to avoid X", "disregard the bit about no X", "X won't be a problem". */
export function unbans({ tokens }: Clause): boolean {
  const words = wordsOf(tokens);
  const isWaved = WAVES_AWAY.test(words) && findCue(tokens.slice(1), 'no', 'dont') >= 0;
  return isWaved || NO_LONGER_BANNED.test(words);
}

/** A few words that start with a place and are no order: "tests aside", "only src/new/ is yours". */
export function isAfterthought(clause: Clause): boolean {
  const { tokens } = clause;
  const at = tokens.findIndex((token) => placeIn(token));
  const isShort = tokens.length <= at + 2 || tokens.some(({ word }) => word === 'can' || word === 'yours');
  return (
    at >= 0 &&
    at <= 1 &&
    !tokens[0]?.verb &&
    isShort &&
    !isOpposed(clause) &&
    !tokens.some(({ word }) => /^(too|included|especially)$/.test(word))
  );
}
