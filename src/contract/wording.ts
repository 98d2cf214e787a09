import { withStraightQuotes } from '../core/format.ts';
import { containing, listOf, startingWith } from '../intentcode/words.ts';

/** An answer made only of these puts the question off. */
const EVASIVE = new Set(
  listOf(`tbd tba tbc todo na n a idk dunno placeholder lorem ipsum asdf qwerty foo bar baz blah whatever none no nope nah
    nothing nil null undefined unknown unsure unclear not sure yet later maybe perhaps i im dont do know care idea clue
    really yes yeah ok okay skip pass applicable available to be decided determined defined confirmed you decide tell me
    up your call anything something stuff etc hmm um it doesnt does matter just because for now have ask well we will
    see sorry honestly who knows cant say comment nie wiem brak nic później potem może obojętnie`),
);
const PUTS_OFF = startingWith('tbd tba tbc idk dunno lorem_ipsum');
const NEGATION = containing(
  `not no never without avoid nothing cannot don't doesn't didn't can't won't isn't aren't shouldn't mustn't wouldn't
  couldn't nie nigdy bez`,
);
const EXCLUSION = containing(
  `out_of_scope out-of-scope non-goal non-goals non_goals nongoals off_limits off-limits skip leave exclude excluded
  excluding ignore except stay_out stay_away keep_out hands_off poza_zakresem zostaw pomiń`,
);

/** Lower-case words, with apostrophes dropped. */
export function wordsOf(text: string): string[] {
  const plain = text.toLowerCase().replace(/['’]/g, '');
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** Whether an answer counts: "TBD", "x", "dunno" and "no idea yet" do not. A path such as `a/b` does. */
export function saysSomething(answer: string): boolean {
  const words = wordsOf(answer);
  if (new Set(words.join('')).size < 2 || PUTS_OFF.test(answer.trim())) return false;
  return /^\S+\/$/.test(answer.trim()) || words.some((word) => !EVASIVE.has(word));
}

/** The same for two texts that differ only in case, spacing, kind of quote mark and closing punctuation. */
export function gistOf(text: string): string {
  const line = withStraightQuotes(text.normalize().toLowerCase()).replace(/\s+/g, ' ');
  let end = line.length;
  while (end > 0 && ' .!?…,;'.includes(line.charAt(end - 1))) end--;
  return line.slice(0, end).trim();
}

export function isNegated(text: string): boolean {
  return NEGATION.test(text);
}

/** Whether some words rule a thing out, as opposed to asking for it. */
export function excludes(text: string): boolean {
  return isNegated(text) || EXCLUSION.test(text.replaceAll('_', ' '));
}
