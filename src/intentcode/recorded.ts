import { LRUCache } from 'lru-cache';
import type { Check } from '../drift/check.ts';
import type { Book } from './book.ts';
import { isUnbacked } from './claim.ts';
import { isStanding } from './duration.ts';
import type { Entry } from './entry.ts';
import { chosenOf, isChoice } from './evolution.ts';
import type { Rule } from './mention.ts';
import { formatLine } from './parse.ts';
import { keyOf, ruleFromLine } from './rules.ts';
import type { AtomLine, RecordedAtom } from './types.ts';

const compiledRecords = new LRUCache<string, Rule>({ max: 10_000 });

/** `ruleFromLine`, remembered, since every fold meets the same stored atoms. */
export function ruleFromRecord(line: AtomLine, checks?: Check[], quote = ''): Rule {
  const name = JSON.stringify([formatLine(line), checks, quote]);
  const rule = compiledRecords.get(name) ?? ruleFromLine(line, checks, quote);
  compiledRecords.set(name, rule);
  return rule;
}

/** Enters a stored atom. `quoted` are the entries, live or not, that rest on the words that it quotes. */
export function record(book: Book, atom: RecordedAtom, quoted: Entry[]): void {
  const { scope, session, evidence } = atom;
  let rule = ruleFromRecord(atom, atom.checks.length > 0 || atom.literal ? atom.checks : undefined, evidence?.quote);
  if (atom.literal && atom.checks.length === 0) rule = { ...rule, banned: [] };
  const authority = atom.authority !== 'confirmed' && isTakenBack(book, rule, quoted) ? 'agent' : atom.authority;
  const standsForMined = isStanding(scope) && !isUnbacked(authority);
  for (const mined of standsForMined ? quoted : []) {
    if (!book.isLive(mined) || !isDraftOf(rule, mined)) continue;
    rule = { ...rule, minedSlot: mined.rule.slot };
    book.drop(mined);
  }
  book.state({ rule, scope, session, authority, evidence, recorded: evidence ? undefined : atom.id }).drafted = true;
}

/** Words that the person has since dismissed or revoked no longer speak for them, whoever quotes them. */
function isTakenBack(book: Book, rule: Rule, quoted: Entry[]): boolean {
  const ended = quoted.filter((entry) => ['dismissed', 'revoked'].includes(book.endOf(entry) ?? ''));
  if (ended.length === 0) return false;
  return ended.some((entry) => entry.rule.key === rule.key) || !quoted.some((entry) => book.isLive(entry));
}

/** Whether a recorded rule says what was mined from the same words, so that one atom is enough. */
function isDraftOf(rule: Rule, { rule: mined, count, authority, drafted }: Entry): boolean {
  if (count > 1 || authority === 'confirmed' || drafted) return false;
  const checks = new Set(rule.checks.map((check) => keyOf(rule, [check])));
  if (!mined.checks.every((check) => checks.has(keyOf(mined, [check])))) return false;
  if (isChoice(mined)) return isChoice(rule) && chosenOf(rule) === chosenOf(mined);
  return mined.kind === rule.kind && (mined.slot === undefined || mined.value === rule.value);
}
