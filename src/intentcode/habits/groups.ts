import type { HabitMention, Rule, Turn } from '../mention.ts';
import { toValue } from '../parse.ts';

import type { Evidence } from '../types.ts';
import { listOf } from '../words.ts';
import { describePractice } from './practices.ts';

export const SESSIONS_FOR_HABIT = 3;
const MIN_SIMILARITY = 0.58;
/** Terms that most instructions have. They count for less in telling two apart. */
const COMMON_TERMS = new Set(
  listOf(
    'before after until each done tell verify investigate choose handl read look code change work start possibl needed few',
  ),
);
const SAME_WORDING = 0.8;
const COMMON_WEIGHT = 0.35;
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
  sessions: Set<string>;
  /** The first wordings, one a session. */
  samples: HabitMention[];
  /** What was said before the group became a habit. */
  pending: Evidence[];
}

/** Sorts instructions into groups as they come, in time order. */
export class HabitGroups {
  private readonly byName = new Map<string, Group>();
  private readonly byTerm = new Map<string, { terms: string[]; group: Group }[]>();
  private readonly copies = new Map<string, { message: string; time: number; resent: boolean }>();

  /** The group that the instruction joins, or undefined when its message is a resend. */
  hear(mention: HabitMention, turn: Turn): { group: Group; isNewSample: boolean } | undefined {
    if (this.isResend(mention, turn)) return undefined;
    const name = mention.theme ?? mention.terms.join('+');
    const joined = this.byName.get(name) ?? this.file(name, mention);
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

  /** Finds a group for a new wording. Later ones are compared with a group's first few wordings. */
  private file(name: string, { theme, terms }: HabitMention): Group {
    const nearest = theme ? undefined : this.nearest(terms);
    const group = nearest ?? { key: habitKey(name), theme, sessions: new Set(), samples: [], pending: [] };
    this.byName.set(name, group);
    if (theme || group.samples.length >= SESSIONS_FOR_HABIT) return group;
    for (const term of terms.filter((one) => one !== 'not')) {
      const wordings = this.byTerm.get(term) ?? [];
      if (wordings.push({ terms, group }) > MAX_WORDINGS_PER_TERM) wordings.shift();
      this.byTerm.set(term, wordings);
    }
    return group;
  }

  private nearest(terms: string[]): Group | undefined {
    let best: Group | undefined;
    let bestScore = 0;
    const negated = terms.includes('not');
    for (const term of terms) {
      for (const other of this.byTerm.get(term) ?? []) {
        const score = similarity(terms, other.terms);
        if (score < MIN_SIMILARITY || score <= bestScore || other.terms.includes('not') !== negated) continue;
        [best, bestScore] = [other.group, score];
      }
    }
    return best;
  }
}

/** The weighted share of terms that two instructions have in common. One shared term is never enough. */
function similarity(a: string[], b: string[]): number {
  let shared = 0;
  let weight = 0;
  for (const term of a) {
    if (!b.includes(term)) continue;
    shared++;
    weight += weightOf(term);
  }
  if (shared < 2) return 0;
  // "Bump the version" is all there in "bump the version with each change".
  const isContained =
    weight >= 2 && shared === Math.min(a.length, b.length) && Math.abs(a.length - b.length) <= 3 && !a.includes('not');
  return Math.max(weight / (weigh(a) + weigh(b) - weight), isContained ? MIN_SIMILARITY : 0);
}

function weightOf(term: string): number {
  return COMMON_TERMS.has(term) ? COMMON_WEIGHT : 1;
}

function weigh(terms: string[]): number {
  return terms.reduce((sum, term) => sum + weightOf(term), 0);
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
      agreeing: samples.filter((other) => similarity(terms, other.terms) >= SAME_WORDING).length,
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
