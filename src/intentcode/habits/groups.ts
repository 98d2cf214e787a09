import type { HabitMention, Rule, Strength, Turn } from '../mention.ts';
import { toValue } from '../parse.ts';

import type { Evidence } from '../types.ts';
import { tellingTerms } from './candidates.ts';
import { ALIKE, areAlike, isName, similarity, type Wording } from './likeness.ts';
import { describePractice } from './practices.ts';

const SESSIONS_FOR_HABIT = 3;
/** What a session adds to a group. A habit takes a clear instruction and a hint, or two riders and a hint. */
const SUPPORT: Record<Strength, number> = { clear: 4, rider: 2, hint: 1, bare: 0 };
const SUPPORT_FOR_HABIT = 5;
const SAME_WORDING = 0.8;
/** Wordings compared for each term. It bounds the work for a common term; a rarer one still finds the group. */
const MAX_WORDINGS_PER_TERM = 12;
const MAX_SAMPLES = 8;
const MINUTE = 60_000;
/** The same message again within this time is a resend. A bare instruction is soon typed afresh; a task is not. */
const RESEND_WINDOW = { alone: 10 * MINUTE, withTask: 24 * 60 * MINUTE };

/** Instructions that say the same thing. */
export interface Group {
  key: string;
  theme?: string;
  /** The support that each session gives. */
  sessions: Map<string, number>;
  /** The first wordings, one a session. */
  samples: HabitMention[];
  /** What was said before the group became a habit. */
  pending: Evidence[];
  /** The group that took this one in. */
  mergedInto?: Group;
}

export function isHabit({ sessions }: Group): boolean {
  if (sessions.size < SESSIONS_FOR_HABIT) return false;
  let support = 0;
  for (const more of sessions.values()) if ((support += more) >= SUPPORT_FOR_HABIT) return true;
  return false;
}

export function currentOf(group: Group): Group {
  let current = group;
  while (current.mergedInto) current = current.mergedInto;
  return current;
}

interface FiledWording extends Wording {
  group: Group;
}

/** Sorts instructions into groups as they come, in time order. */
export class HabitGroups {
  private readonly byTheme = new Map<string, Group>();
  private readonly byName = new Map<string, Group>();
  private readonly byTerm = new Map<string, FiledWording[]>();
  private readonly copies = new Map<string, { message: string; time: number; resent: boolean }>();

  /** The group that the instruction joins, or undefined when its message is a resend. */
  hear(mention: HabitMention, turn: Turn): { group: Group; isNewSample: boolean; wasHabit: boolean } | undefined {
    if (this.isResend(mention, turn)) return undefined;
    const themed = mention.theme === undefined ? undefined : this.byTheme.get(mention.theme);
    const name = `${mention.theme ?? ''} ${mention.terms.join('+')}`;
    const wasThemedHabit = themed !== undefined && isHabit(themed);
    const group = currentOf(this.byName.get(name) ?? this.file(name, mention));
    const wasHabit = mention.theme ? wasThemedHabit : isHabit(group);
    const support = SUPPORT[mention.strength ?? 'clear'];
    const earlier = group.sessions.get(turn.session) ?? -1;
    const isNewSample = support > earlier && (group.samples.length < MAX_SAMPLES || (support > 0 && !wasHabit));
    if (isNewSample) group.samples = [...group.samples.slice(1 - MAX_SAMPLES), mention];
    group.sessions.set(turn.session, Math.max(earlier, support));
    return { group, isNewSample, wasHabit };
  }

  withTheme(theme: string): Group | undefined {
    return this.byTheme.get(theme);
  }

  private isResend({ copy, alone }: HabitMention, { message, time }: Turn): boolean {
    const last = this.copies.get(copy);
    if (last?.message === message) return last.resent;
    const resent = last !== undefined && time - last.time < RESEND_WINDOW[alone ? 'alone' : 'withTask'];
    this.copies.set(copy, { message, time: resent ? last.time : time, resent });
    return resent;
  }

  /** Finds a group for a new wording, and joins the young groups that it links. */
  private file(name: string, { theme, terms: all, strength }: HabitMention): Group {
    const isMethod = theme !== undefined && !describePractice(theme);
    const terms = isMethod ? [] : theme ? tellingTerms(all) : all;
    const wording = { terms, isWeak: strength === 'hint' || strength === 'bare' };
    const alike = this.groupsLike(wording, theme !== undefined);
    const held = theme ? this.byTheme.get(theme) : (alike.find(isHabit) ?? alike.find((one) => one.theme) ?? alike[0]);
    const key = habitKey(theme ?? terms.join('+'));
    const group: Group = held ?? { key, theme, sessions: new Map(), samples: [], pending: [] };
    this.byName.set(name, group);
    if (theme) this.byTheme.set(theme, group);
    // Neither a bare order nor a late wording widens a group, so that it does not drift.
    if (held && (strength === 'bare' || isHabit(group))) return group;
    for (const other of alike) if (other !== group && !other.theme && !isHabit(other)) merge(other, group);
    const filed = { ...wording, group };
    for (const term of terms.filter((one) => one !== 'not')) {
      const wordings = this.byTerm.get(term) ?? [];
      if (wordings.push(filed) > MAX_WORDINGS_PER_TERM) wordings.shift();
      this.byTerm.set(term, wordings);
    }
    return group;
  }

  private groupsLike(wording: Wording, isPractice: boolean): Group[] {
    const { terms } = wording;
    const groups = new Set<Group>();
    for (const other of new Set(terms.flatMap((term) => this.byTerm.get(term) ?? []))) {
      if (!areAlike(wording, other)) continue;
      const group = currentOf(other.group);
      // Words that missed a practice belong to it only when they are nearly those of one that did not.
      const isLoose = (isPractice || group.theme) && similarity(terms, other.terms) < ALIKE;
      if (!isLoose || terms.some((term) => isName(term) && other.terms.includes(term))) groups.add(group);
    }
    return [...groups];
  }
}

function merge(young: Group, group: Group): void {
  for (const [session, support] of young.sessions)
    group.sessions.set(session, Math.max(support, group.sessions.get(session) ?? 0));
  group.samples = [...group.samples, ...young.samples].slice(0, MAX_SAMPLES);
  group.pending = [...group.pending, ...young.pending];
  young.mergedInto = group;
}

export function habitKey(name: string): string {
  return `habit ${name}`;
}

/** After a dismissal or a revocation, an instruction must earn its place again. */
export function startOver(group: Group): void {
  group.sessions.clear();
  group.samples = [];
  group.pending = [];
}

function isInMost(term: string, samples: HabitMention[]): boolean {
  return samples.filter(({ terms }) => terms.includes(term)).length * 2 > samples.length;
}

/**
 * The words for a habit: the person's own where most sessions share them, else the practice's.
 * Undefined when no wording makes sense without its conversation.
 */
export function ruleOfGroup({ key, theme, samples }: Group): Rule | undefined {
  const [typical] = samples
    .filter(({ rule }) => rule)
    .map(({ rule, terms, strength }) => ({
      rule,
      support: SUPPORT[strength ?? 'clear'],
      hasDetail: terms.some((term) => isName(term) && isInMost(term, samples)),
      size: terms.length,
      agreeing: samples.filter((other) => similarity(terms, other.terms) >= SAME_WORDING).length,
      closeness: samples.reduce((sum, other) => sum + similarity(terms, other.terms), 0),
    }))
    .sort(
      (a, b) =>
        Number(b.hasDetail) - Number(a.hasDetail) ||
        b.agreeing - a.agreeing ||
        b.support - a.support ||
        b.closeness - a.closeness,
    );
  const practice = theme === undefined ? undefined : describePractice(theme);
  const isShared =
    typical !== undefined && (typical.hasDetail || (typical.agreeing * 2 > samples.length && typical.size > 2));
  if (practice?.gloss && !isShared) {
    const value = toValue(practice.gloss);
    return { kind: 'D', subject: practice.subject, value, key, practice: theme, banned: [], allowed: [], checks: [] };
  }
  return typical?.rule && { ...typical.rule, key, slot: undefined };
}
