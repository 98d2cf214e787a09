import type { Book, SessionBook, Waiver } from './book.ts';
import { atomOf, type Entry, idOf, outranks } from './entry.ts';
import { bansChoice, chosenOf, isChoice, whatIsLeft } from './evolution.ts';
import { habitKey } from './habits/groups.ts';
import { oppositeOf } from './habits/practices.ts';
import type { Rule } from './mention.ts';
import { keyOf } from './rules.ts';
import type { Shelf } from './shelf.ts';
import type { SessionLayer } from './types.ts';

/** What a session adds to the standing atoms in its latest turn, and which of them it has set aside. */
export function layerOf(book: Book, session: SessionBook): SessionLayer {
  const narrowed = new Map<Entry, { rule: Rule | undefined; waiver: Waiver }>();
  for (const waiver of session.waivers) {
    for (const shelf of waiver.act === 'permit' ? [book.standing, session.shelf] : [book.standing]) {
      for (const [entry, isContradicted] of reachedBy(waiver, shelf)) {
        const rule = narrowed.has(entry) ? narrowed.get(entry)?.rule : entry.rule;
        if (!rule || !isWaivable(entry, waiver)) continue;
        const left = isContradicted ? undefined : whatIsLeft(rule, waiver.stance, waiver.act);
        if (left !== rule) narrowed.set(entry, { rule: left, waiver });
      }
    }
  }
  const rests = [...narrowed].flatMap(([entry, { rule, waiver }]) =>
    rule ? [{ ...entry, rule, scope: waiver.scope }] : [],
  );
  const isHeld = (rule: Rule): boolean =>
    [book.standing.sameAs(rule), session.shelf.sameAs(rule)].some((same) => same && !narrowed.has(same));
  const own = session.shelf.entries.filter(
    (entry) => !narrowed.has(entry) && !isCovered(entry, book.standing, narrowed),
  );
  const added = [...own, ...rests.filter(({ rule }) => !isHeld(rule))];
  // A standing guess gives way to the session's firmer copy of it.
  const shadowed = added.flatMap(({ rule }) => book.standing.sameAs(rule) ?? []);
  const lifted = new Set([...narrowed.keys(), ...shadowed].filter((entry) => book.standing.has(entry)));
  return { atoms: added.map((entry) => atomOf(entry, book.turn)), lifted: [...lifted].map(idOf) };
}

/** Later words win. A file has no place among the turns, and a habit of other sessions does not overrule this one. */
function isWaivable(entry: Entry, waiver: Waiver): boolean {
  if (waiver.inRepository && !entry.inRepository) return false;
  return (
    entry.turn < waiver.turn ||
    entry.evidence[0]?.file !== undefined ||
    (entry.authority === 'inferred' && entry.habit !== undefined)
  );
}

/** The entries that a waiver may bear on, and whether it flatly contradicts each. */
function reachedBy({ stance }: Waiver, shelf: Shelf): Map<Entry, boolean> {
  const touched = shelf.touchedBy(stance);
  if (!('kind' in stance)) return new Map(touched.map((entry) => [entry, false]));
  const reached = new Map(touched.map((entry) => [entry, bansChoice(stance, entry.rule)]));
  const rival = shelf.inSlotOf(stance);
  const contradicted = [
    rival && (isChoice(stance) ? chosenOf(rival.rule) !== chosenOf(stance) : rival.rule.key !== stance.key)
      ? rival
      : undefined,
    shelf.oppositeOf(stance),
    stance.practice ? shelf.withKey(habitKey(oppositeOf(stance.practice))) : undefined,
  ];
  for (const entry of contradicted) if (entry) reached.set(entry, true);
  return reached;
}

/** Whether a ban only repeats the rejected half of a choice. It shows again if the choice goes. */
export function isPartOfChoice(ban: Entry, standing: Shelf, lifted?: Map<Entry, unknown>): boolean {
  const { rule } = ban;
  if (rule.kind !== 'X' || rule.checks[0]?.kind !== 'dependency') return false;
  return standing.choicesHolding(rule).some((entry) => {
    if (lifted?.has(entry) || outranks(ban.authority, entry.authority)) return false;
    const held = entry.unchecked ? [] : entry.rule.checks.map((check) => keyOf(rule, [check]));
    return rule.checks.every((check) => held.includes(keyOf(rule, [check])));
  });
}

/** Whether a standing atom says the same, and is enforced at least as firmly. */
function isCovered(entry: Entry, standing: Shelf, lifted: Map<Entry, unknown>): boolean {
  const { rule } = entry;
  if (isPartOfChoice(entry, standing, lifted)) return true;
  const same = standing.sameAs(rule) ?? (rule.practice ? standing.withKey(habitKey(rule.practice)) : undefined);
  if (!same || lifted.has(same) || same.authority === 'agent') return false;
  return rule.checks.length === 0 || same.authority !== 'inferred';
}
