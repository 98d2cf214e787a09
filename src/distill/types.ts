import type { Anchor, Role } from '../core/message.ts';

export const STATUSES = ['open', 'done', 'dropped'] as const;
export type Status = (typeof STATUSES)[number];

/** A status, or the person's ruling where that takes the intent off the list. */
export const STANDINGS = [...STATUSES, 'dismissed', 'merged'] as const;
export type Standing = (typeof STANDINGS)[number];

/** `explicit` when the person asked in as many words. */
export const BASES = ['explicit', 'inferred'] as const;
export type Basis = (typeof BASES)[number];

export const LONGEST = { intent: 300, reasoning: 700, excerpt: 200 };

/** Where some words were said, and by whom. */
export interface Provenance {
  /** The name of the source. */
  input: string;
  agent: string;
  /** The unit: a session, or a note. */
  session: string;
  message: string;
  role: Exclude<Role, 'tool'>;
  time: number;
}

/** A message, or a part of a long one. */
export interface Passage extends Provenance {
  /** Changes with any edit of the text. */
  fingerprint: string;
  /** An exact stretch of the message, which starts at `offset`. */
  text: string;
  offset: number;
  /** What a model is shown of it. */
  shown: string;
  /** The parts of `text` that can be cited, as pairs of offsets. For the person, those that they did not paste. */
  citable: [number, number][];
  /** The agent's question, where the message answers one. */
  question?: string;
}

/** A passage in a job, under the id by which it is cited. */
export interface Labelled extends Passage {
  id: string;
  /** Read in an earlier run, and shown so that what follows makes sense. */
  context?: boolean;
}

/** `excerpt` is an exact part of the message. The span is that of the whole sentences around it. */
export interface Evidence extends Provenance, Anchor {
  excerpt: string;
}

/** What a model says of an intent. */
interface Claim {
  intent: string;
  reasoning: string;
  basis: Basis;
  /** From 1 to 10. */
  confidence: number;
  status: Status;
}

/** A claim with checked evidence. `target` is the held intent that it is said to be about. */
export interface Change extends Claim {
  target?: string;
  evidence: Evidence[];
}

/** A change that waits for the revise run. */
export interface Proposal extends Change {
  id: string;
  /** The job that proposed it. */
  job: string;
  /** How many revise runs were started with it. */
  attempts: number;
}

export interface Intent extends Claim {
  id: string;
  /** Newest first. */
  evidence: Evidence[];
  /** Every request that was ever cited for it, so that it is known again when they are read again. */
  anchors: Anchor[];
  firstSeen: number;
  lastSeen: number;
  /** A digest of the pass that last changed it. */
  revised: string;
  /** The person's ruling, which no run changes. */
  ruling?: { action: 'dismiss' } | { action: 'merge'; into: string };
  /** The person's own wording, which no run changes either. */
  wording?: string;
}

/** Something that a model said and that was not taken as it stood. */
export interface Rejection {
  intent: string;
  reason: string;
}
