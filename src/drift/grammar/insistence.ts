/** Words with which the person says again what they said before: "I keep telling you not to…". */

const TIMES = String.raw`(?: (?:already|before|earlier|twice|repeatedly|again and again|over and over|(?:\w+ ){1,2}times))?`;
const SAY = '(?:tell you|ask you|remind you|say|repeat)(?: (?:it|this|myself))?';
const SAID = '(?:told you|asked you|said)(?: (?:it|this))?';
const HOW_OFTEN = `how many (?:more )?times(?: (?:(?:do i (?:have|need) to|must i) ${SAY}|have i ${SAID}))?`;
const KEEP_SAYING = 'i keep (?:on )?(?:saying|repeating|(?:telling|asking|reminding) you)(?: (?:it|this))?';
const OFTEN = `${KEEP_SAYING}|${HOW_OFTEN}|for the (?:last|\\w+th|second|third) time`;
const ONCE = `i(?:['’]?ve| have)?(?: (?:already|just|literally|clearly|explicitly))? ${SAID}${TIMES}|didn['’]?t i (?:just |already )?${SAY}`;

const CLAUSE_START = String.raw`(?<=^|[,;:–—-] |\b(?:and|also|ugh|no|dude|seriously) )`;
const NEGATED = '(?<negation>not|never) to |to (?<split>not|never) ';
const RULE_START = String.raw`(?:don['’]?t|do not|never|no(?= \S)|stop|avoid|always|only|use|we)\b`;
const INSISTS = new RegExp(
  String.raw`${CLAUSE_START}(?:${OFTEN}|${ONCE})(?:[,:]| [-–—])? (?:${NEGATED}|(?:to |that )?(?=${RULE_START}))`,
  'i',
);
const INSISTS_OFTEN = new RegExp(String.raw`\b(?:${OFTEN})\b`, 'i');
/** "I said no X, but…" recalls a rule in order to bend it. */
const BENDS = /\b(?:but|though|however|except that|that was|i was|back then|at first)\b/i;

/** A sentence as the plain order that it insists on: "didn't I tell you not to use X?" is "don't use X". */
export function withoutInsistence(sentence: string): string {
  const match = INSISTS.exec(sentence);
  const rest = match && sentence.slice(match.index + match[0].length);
  if (!match || !rest || BENDS.test(rest)) return sentence;
  const negation = (match.groups?.negation ?? match.groups?.split)?.toLowerCase();
  const ban = negation === 'not' ? "don't " : negation ? 'never ' : '';
  // The question mark of "I said no X, remember?" or "…, or is it needed?" belongs to another clause.
  const isRhetorical = /^(?:how|didn)/i.test(match[0]) && !rest.includes(', ');
  return sentence.slice(0, match.index) + ban + (isRhetorical ? rest.replace(/\?[?!]{0,5}$/, '') : rest);
}

/** Whether words insist on something that has been said many times, and so is meant to last. */
export function insistsOften(sentence: string): boolean {
  return INSISTS_OFTEN.test(sentence) && withoutInsistence(sentence) !== sentence;
}
