import { shortHash } from '../core/hash.ts';
import { overlaps, type Scope } from '../core/message.ts';
import type { Rule } from './mention.ts';
import { formatLine } from './parse.ts';
import { AUTHORITIES, type Atom, type Authority, type Evidence } from './types.ts';

const MAX_EVIDENCE = 5;

/** An atom while the fold works on it. */
export interface Entry {
  rule: Rule;
  scope: Scope;
  authority: Authority;
  count: number;
  /** The number of the turn that last said it. */
  turn: number;
  /** Newest first. */
  evidence: Evidence[];
  habit?: number;
  everywhere?: boolean;
  recorded?: string;
  /** The session that first said it. */
  session?: string;
  /** Set while only a history inside the repository has said it. */
  inRepository?: boolean;
  /** Set when it was recorded, and not only mined. */
  drafted?: boolean;
  /** Set when the person took its checks away, which saying it again does not undo. */
  unchecked?: boolean;
}

export function outranks(a: Authority, b: Authority): boolean {
  return AUTHORITIES.indexOf(a) < AUTHORITIES.indexOf(b);
}

/** Counts words once, however many readings of them arrive. */
export function addEvidence(entry: Entry, evidence: Evidence): void {
  if (entry.evidence.some((held) => held.message === evidence.message && overlaps(held, evidence))) return;
  entry.count++;
  entry.evidence = [evidence, ...entry.evidence].sort((a, b) => b.time - a.time).slice(0, MAX_EVIDENCE);
}

export function idOf(entry: Entry): string {
  return shortHash(formatLine(entry.rule));
}

/** `turn` is the number of the latest turn. */
export function atomOf(entry: Entry, turn: number): Atom {
  const { rule, scope, authority, count, evidence, habit, everywhere, recorded } = entry;
  return {
    id: idOf(entry),
    kind: rule.kind,
    subject: rule.subject,
    value: rule.value,
    scope,
    authority,
    count,
    age: authority === 'file' ? 0 : turn - entry.turn,
    evidence,
    checks: entry.unchecked ? [] : rule.checks,
    ...(habit && { habit }),
    ...(everywhere && { everywhere }),
    ...(recorded !== undefined && { recorded }),
  };
}
