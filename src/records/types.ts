import type { AnswerSource, Kind, LineType, Statement } from '../classify/types.ts';
import type { Anchor, FrameKind, Message, Scope } from '../core/message.ts';

export interface Entry {
  message: Message;
  statements: readonly Statement[];
}

/** One time that a record was said. */
export interface Occurrence {
  message: Message;
  statement: Statement;
}

/** A statement with its duplicates. Its words and provenance are those of the latest. */
export interface IntentRecord {
  id: string;
  kind: Kind | null;
  type: LineType;
  summary: string;
  /** An exact substring of the message. */
  quote: string;
  /** A level from 1 to 5. */
  confidence: number;
  /** The chance that the type is right, from 0 to 1. */
  probability: number;
  source: AnswerSource;
  rule: string | null;
  scope?: Scope;
  /** Whether the person confirmed or corrected it. */
  confirmed: boolean;
  /** The words around it. */
  context?: string;
  /** The agent's question, where it is an answer. */
  question?: string;
  /** The files, hashes and scores that it or its context names. */
  evidence: string[];
  /** How many times it was said; with `collapse`, how many records it stands for. */
  count: number;
  project: string;
  agent: string;
  session: string;
  time: number;
  frame: FrameKind;
  anchor: Anchor;
}

export interface RecordFilters {
  /** Every word must start a word of the summary, in any case, with or without diacritics. */
  query?: string;
  kind?: Kind;
  /** Types that have no bucket are listed only when named here. */
  type?: LineType;
  /** The same as a `minConfidence` of 4. */
  strict?: boolean;
  minConfidence?: number;
  /** `user_msg` by default. */
  frameKind?: FrameKind;
  /** Hides the intents that an outcome resolves: any in their session, or one about the same thing. */
  unresolved?: 'session' | 'intent';
  /** Keeps the first record of each session. */
  collapse?: boolean;
  agent?: string;
  /** Milliseconds since the epoch. Both bounds are inclusive. */
  since?: number;
  until?: number;
  /** `newest` by default. */
  sort?: 'newest' | 'oldest';
  /** Without one, every record is returned. */
  limit?: number;
  cursor?: string;
  /** Asked of each record in turn, to end a page early. It must take the first. */
  hasRoomFor?: (record: IntentRecord) => boolean;
}

export interface RecordPage {
  items: IntentRecord[];
  /** How many records pass the filters, on all pages. */
  total: number;
  nextCursor: string | null;
}
