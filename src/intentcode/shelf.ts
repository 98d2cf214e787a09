import type { Entry } from './entry.ts';
import { isChoice } from './evolution.ts';
import type { Rule, Stance } from './mention.ts';
import { formatLine } from './parse.ts';
import { keyOf } from './rules.ts';
import { ANYTHING, targetsOf } from './targets.ts';

/** The entries of one scope, in the order they came, found by key, line, slot or target without a scan. */
export class Shelf {
  private readonly all = new Set<Entry>();
  private readonly byName = new Map<string, Entry>();
  private readonly byTarget = new Map<string, Set<Entry>>();

  get entries(): Entry[] {
    return [...this.all];
  }

  has(entry: Entry): boolean {
    return this.all.has(entry);
  }

  withKey(key: string): Entry | undefined {
    return this.byName.get(`key ${key}`);
  }

  /** The entry that says the same as a rule. */
  sameAs(rule: Rule): Entry | undefined {
    return this.withKey(rule.key) ?? this.byName.get(`line ${formatLine(rule)}`);
  }

  /** The entry that says the same with the other polarity. Only keys made of words start with a sign. */
  oppositeOf({ key }: Rule): Entry | undefined {
    return /^[+-]/.test(key) ? this.withKey(`${key.startsWith('-') ? '+' : '-'}${key.slice(1)}`) : undefined;
  }

  inSlotOf(rule: Rule): Entry | undefined {
    return rule.slot === undefined ? undefined : this.byName.get(`slot ${rule.slot}`);
  }

  /** The entries that name something that the stance names. */
  touchedBy(stance: Stance): Entry[] {
    if (this.byTarget.size === 0) return [];
    return [...new Set([ANYTHING, ...targetsOf(stance)].flatMap((target) => [...(this.byTarget.get(target) ?? [])]))];
  }

  /** The choices that have the first of a rule's checks among theirs. */
  choicesHolding(rule: Rule): Entry[] {
    return [...(this.byTarget.get(checkNamesOf(rule)[0] ?? '') ?? [])];
  }

  add(entry: Entry): void {
    this.all.add(entry);
    for (const name of namesOf(entry.rule)) if (!this.byName.has(name)) this.byName.set(name, entry);
    for (const target of indexedUnder(entry.rule)) {
      this.byTarget.set(target, (this.byTarget.get(target) ?? new Set()).add(entry));
    }
  }

  remove(entry: Entry): void {
    this.all.delete(entry);
    this.unindex(entry);
  }

  /** Gives an entry another rule, and keeps its place. */
  reword(entry: Entry, rule: Rule): void {
    this.unindex(entry);
    entry.rule = rule;
    this.add(entry);
  }

  private unindex(entry: Entry): void {
    for (const name of namesOf(entry.rule)) if (this.byName.get(name) === entry) this.byName.delete(name);
    for (const target of indexedUnder(entry.rule)) this.byTarget.get(target)?.delete(entry);
  }
}

function indexedUnder(rule: Rule): string[] {
  return [...targetsOf(rule), ...(isChoice(rule) ? checkNamesOf(rule) : [])];
}

function checkNamesOf(rule: Rule): string[] {
  return rule.checks.map((check) => `choice with ${keyOf(rule, [check])}`);
}

function namesOf(rule: Rule): string[] {
  const slots = [rule.slot, rule.minedSlot].filter(Boolean);
  return [`key ${rule.key}`, `line ${formatLine(rule)}`, ...slots.map((slot) => `slot ${slot}`)];
}
