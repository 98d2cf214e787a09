import type { HabitMention, Rule, Turn } from '../mention.ts';
import { toValue } from '../parse.ts';
import { similarity } from '../terms.ts';
import type { Evidence } from '../types.ts';
import { describePractice } from './practices.ts';

export const SESSIONS_FOR_HABIT = 3;
const MIN_SIMILARITY = 0.6;
/** Groups compared for each term. It bounds the work for a common term; a rarer one still finds the group. */
const MAX_GROUPS_PER_TERM = 12;
const MAX_SAMPLES = 8;
const MINUTE = 60_000;
/** The same message again within this time is a resend. A bare instruction is soon typed afresh; a task is not. */
const RESEND_WINDOW = { alone: 10 * MINUTE, withTask: 24 * 60 * MINUTE };

/** Instructions that say the same thing. */
export interface Group {
  key: string;
  theme?: string;
  terms: string[];
  sessions: Set<string>;
  /** The first wordings, one a session. */
  samples: HabitMention[];
  /** What was said before the group became a habit. */
  pending: Evidence[];
}

/** Sorts instructions into groups as they come, in time order. */
export class HabitGroups {
  private readonly byName = new Map<string, Group>();
  private readonly byTerm = new Map<string, Group[]>();
  private readonly copies = new Map<string, { message: string; time: number; resent: boolean }>();

  /** The group that the instruction joins, or undefined when its message is a resend. */
  hear(mention: HabitMention, turn: Turn): { group: Group; isNewSample: boolean } | undefined {
    if (this.isResend(mention, turn)) return undefined;
    const name = mention.theme ?? mention.terms.join('+');
    const group = this.byName.get(name) ?? (mention.theme ? undefined : this.nearest(mention.terms));
    const joined = group ?? this.open(name, mention);
    this.byName.set(name, joined);
    const isNewSample = !joined.sessions.has(turn.session) && joined.samples.length < MAX_SAMPLES;
    if (isNewSample) joined.samples.push(mention);
    joined.sessions.add(turn.session);
    return { group: joined, isNewSample };
  }

  withTheme(theme: string): Group | undefined {
    return this.byName.get(theme);
  }

  private isResend({ copy, alone }: HabitMention, { message, time }: Turn): boolean {
    const last = this.copies.get(copy);
    if (last?.message === message) return last.resent;
    const resent = last !== undefined && time - last.time < RESEND_WINDOW[alone ? 'alone' : 'withTask'];
    this.copies.set(copy, { message, time: resent ? last.time : time, resent });
    return resent;
  }

  private nearest(terms: string[]): Group | undefined {
    let best: Group | undefined;
    let bestScore = 0;
    const negated = terms.includes('not');
    for (const term of terms) {
      for (const group of this.byTerm.get(term) ?? []) {
        const score = similarity(terms, group.terms);
        if (score < MIN_SIMILARITY || score <= bestScore || group.terms.includes('not') !== negated) continue;
        [best, bestScore] = [group, score];
      }
    }
    return best;
  }

  private open(name: string, { theme, terms }: HabitMention): Group {
    const group: Group = { key: habitKey(name), theme, terms, sessions: new Set(), samples: [], pending: [] };
    for (const term of theme ? [] : terms) {
      const groups = this.byTerm.get(term) ?? [];
      if (groups.push(group) > MAX_GROUPS_PER_TERM) groups.shift();
      this.byTerm.set(term, groups);
    }
    return group;
  }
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

/**
 * The words for a habit: the person's own where most sessions share them, else the practice's.
 * Undefined when no wording makes sense without its conversation.
 */
export function ruleOfGroup({ key, theme, samples }: Group): Rule | undefined {
  const [typical] = samples
    .filter(({ rule }) => rule)
    .map(({ rule, terms }) => ({
      rule,
      size: terms.length,
      agreeing: samples.filter((other) => similarity(terms, other.terms) >= MIN_SIMILARITY).length,
      closeness: samples.reduce((sum, other) => sum + similarity(terms, other.terms), 0),
    }))
    .sort((a, b) => b.agreeing - a.agreeing || b.closeness - a.closeness);
  const practice = theme === undefined ? undefined : describePractice(theme);
  const isShared = typical !== undefined && typical.agreeing * 2 > samples.length && typical.size > 2;
  if (practice?.gloss && !isShared) {
    const value = toValue(practice.gloss);
    return { kind: 'D', subject: practice.subject, value, key, practice: theme, banned: [], allowed: [], checks: [] };
  }
  return typical?.rule && { ...typical.rule, key, slot: undefined };
}
