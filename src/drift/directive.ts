import type { Scope, Span } from '../core/message.ts';
import type { Check, Reach } from './check.ts';

/** A part of a rule, by its places or by the kind of its checks. */
export interface Freed extends Reach {
  kind?: Check['kind'];
}

/** What a stretch of the person's words does to the rules. Its span is the quote. */
export interface Directive extends Span {
  /**
   * `rule` binds later work. `revoke` ends earlier rules for good.
   * `permit` is a one-off permission or a direct order, which lifts them for the turn.
   */
  act: 'rule' | 'revoke' | 'permit';
  /** What a rule forbids, in the person's terms: `axios`, `git push --force`, `edit vendor/`. */
  banned: string[];
  /** What a rule chooses, or what a revocation or permission allows. */
  allowed: string[];
  /** What the choice is for, where the words or the table of technologies say: `package-manager`, `cache`. */
  topic?: string;
  /** Empty when the target is unclear. */
  checks: Check[];
  /** What `allowed` covers, as the checks that would forbid it. `narrow` takes these out of earlier rules. */
  allows?: Check[];
  /** Set on a revocation that names nothing ("ignore my last message"): it ends the rules of the message before. */
  undoesLast?: true;
  /** Set on words about the latest rule that don't name it: where it stops ("except in tests"), or `{}` for everywhere. */
  freesLast?: Freed;
  /** Set when the words themselves say how long the rule binds. */
  scope?: Scope;
}
