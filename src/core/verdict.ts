import type { Anchor, Scope } from './message.ts';

/** What the person ruled about a record or an atom. Where several overlap, the latest holds. */
export interface Verdict {
  id: string;
  target: 'record' | 'atom';
  /** The words behind the target: one anchor for a record, one for each quote of an atom. */
  anchors: Anchor[];
  /** `uncheck` keeps an atom and takes its checks away, after a false alarm. */
  action: 'confirm' | 'correct' | 'dismiss' | 'uncheck';
  time: number;
  /** The target as it read then: a record's quote, or an atom's line of IntentCode. */
  text: string;
  /** A record's confirmed or corrected type. */
  type?: string;
  /** An atom's correction: a line of IntentCode, or the rule in plain words. */
  correction?: string;
  scope?: Scope;
}
