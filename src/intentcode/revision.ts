import type { NumberCheck } from '../drift/check.ts';
import type { Book } from './book.ts';
import { type Claim, mayEnd } from './claim.ts';
import { chosenOf, isChoice, whatIsLeft } from './evolution.ts';
import type { RevisionMention, Rule } from './mention.ts';
import { NO_STANCE, ruleFromNumber, slotOfNumber } from './rules.ts';
import { canonical } from './technology-choice.ts';

/** Changes the standing rules that some words are about. Where there is none, the words do nothing. */
export function revise(
  book: Book,
  { drops = [], values = [], rule }: RevisionMention,
  claim: Omit<Claim, 'rule'>,
): void {
  const { standing } = book;
  if (rule && standing.inSlotOf(rule)) book.state({ ...claim, rule });
  for (const entry of standing.touchedBy({
    ...NO_STANCE,
    banned: drops,
    allowed: rule ? [rule.value] : [],
    allows: values,
  })) {
    if (!mayEnd(claim, entry)) continue;
    if (isChoice(entry.rule) && drops.map(canonical).includes(chosenOf(entry.rule))) book.endOne(entry, 'revoked');
    const [moved] = [...values, ...valuesFor(entry.rule, rule)].flatMap((value) => movedTo(entry.rule, value) ?? []);
    if (moved) book.endOne(entry, 'replaced', book.state({ ...claim, rule: moved }));
  }
}

/** The value that plain words give a checked setting: "the proxy is on port 9090 now". */
function valuesFor({ checks: [limit] }: Rule, words: Rule | undefined): NumberCheck[] {
  if (!words || limit?.kind !== 'number' || limit.unit) return [];
  const value = Number(/\b\d+\b/.exec(words.value)?.[0]);
  return slotOfNumber(`${limit.name} ${value}`) === words.slot ? [{ ...limit, op: '=', value }] : [];
}

/** A limit that a new value breaks, moved to that value. */
function movedTo(rule: Rule, next: NumberCheck): Rule | undefined {
  const [limit, ...others] = rule.checks;
  if (limit?.kind !== 'number' || others.length > 0) return undefined;
  if (whatIsLeft(rule, { ...NO_STANCE, allows: [next] }, 'revoke')) return undefined;
  const op = limit.op === '<' ? '<=' : limit.op === '>' ? '>=' : limit.op;
  const check = { ...limit, op, value: next.value, ...(next.unit && { unit: next.unit }) };
  return ruleFromNumber(check, { ...NO_STANCE, checks: [check] });
}
