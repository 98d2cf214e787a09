/** Clauses that the words after them take back. */
import { anyOf } from '../../classify/patterns.ts';
import { lazy } from '../tables/lookup.ts';
import { findTechnology } from '../tables/technologies.ts';
import type { Clause } from './clauses.ts';
import { expand, oneOf } from './lexicon.ts';
import { type Token, wordsOf } from './tokens.ts';

const isFeeling = oneOf('i (hate|cant stand|despise), (im|i am) (sick|tired) of');
const WISH = /\b(?:rather|prefer|want)\b/;
/** After a feeling, any turn is a concession, unless it blames the listener or offers something else. */
const TURN = /\b(?:but|though|tho|although|yet|however|sadly|unfortunately|alas)\b(?! you\b)(.*)/i;
const NEEDS = `(we|i) (still|do|) (need|depend on|rely on|have to use|must use) (it|them), stuck (with|on) (it|them), no choice,
  (live|put up) with (it|them), (it|they) (stays|stay|has to stay|have to stay)`;
/** These concede only where nothing follows: "we have to keep it small" is a reason. */
const SHRUGS =
  '(keep|leave|keep using) (it|them), but (use it|fine|ok|okay|whatever|sure|go ahead), we have to, oh well';
const concession = lazy(
  () => new RegExp(String.raw`\b(?:${anyOf(expand(NEEDS))}\b(?! (?:gone|out))|${anyOf(expand(SHRUGS))}(?! ?\w))`, 'i'),
);
const DISCARDS =
  /^(?:(?:rip|tear|take) (?:it|them) out|(?:rip out|get rid of|drop|ditch|remove|dont use) (?:it|them))$/;

function offersOther(words: string, disliked: Token[]): boolean {
  return words
    .split(/[ ,.]+/)
    .map((word) => findTechnology(word))
    .some((other) => other?.everydayWords.length === 0 && !disliked.some(({ text }) => findTechnology(text) === other));
}

/** "I hate X but we need it". `words` are the sentence and a little of what follows. */
function isConceded({ tokens }: Clause, words: string): boolean {
  const at = tokens.findIndex(
    ({ cue, word }) =>
      cue === 'obsolete' ||
      cue === 'drop' ||
      ((cue === 'no' || cue === 'dont') && (isFeeling(word) || WISH.test(word))),
  );
  // "I don't want X deleted, we need it" gives a reason.
  if (at < 0 || tokens.slice(at + 1).some(({ verb }) => verb && !/^(use|add|install)$/.test(verb.verb))) return false;
  const sign = tokens[at]?.text ?? '';
  const rest = words.slice(Math.max(words.indexOf(sign), 0));
  const turn = isFeeling(tokens[at]?.word) ? TURN.exec(rest)?.[1] : undefined;
  return (turn !== undefined && !offersOther(turn, tokens)) || concession().test(rest);
}

/** "I changed my mind on X, rip it out" turns against X, where the same words alone would allow it. */
function isReversed({ tokens }: Clause, next: Clause | undefined): boolean {
  return (
    next !== undefined &&
    tokens.some(({ cue }, at) => cue === 'retract' && findTechnology(tokens[at + 1]?.text ?? '')) &&
    DISCARDS.test(wordsOf(next.tokens))
  );
}

/** Makes such clauses idle, so that they only supply what a later "it" points to. */
export function idleConceded(clauses: Clause[], words: string): void {
  for (const [at, clause] of clauses.entries())
    clause.idle ||= isConceded(clause, words) || isReversed(clause, clauses[at + 1]);
}
