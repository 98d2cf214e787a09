import type { Scope, Span } from '../core/message.ts';

export const LINE_TYPES = [
  'decision',
  'task',
  'intent',
  'question',
  'outcome',
  'result',
  'why',
  'commitment',
  'assumption',
  'insight',
  'argue',
  'none',
] as const;
export type LineType = (typeof LINE_TYPES)[number];

export const KINDS = ['decision', 'intent', 'outcome', 'task'] as const;
export type Kind = (typeof KINDS)[number];

export const KIND_OF_TYPE: Record<LineType, Kind | null> = {
  decision: 'decision',
  task: 'task',
  intent: 'intent',
  question: 'intent',
  why: 'intent',
  outcome: 'outcome',
  result: 'outcome',
  commitment: null,
  assumption: null,
  insight: null,
  argue: null,
  none: null,
};

/** The stage of the cascade that answered. */
export const ANSWER_SOURCES = ['words', 'memory', 'model', 'fallback'] as const;
export type AnswerSource = (typeof ANSWER_SOURCES)[number];

export interface Classification {
  type: LineType;
  /** The chance that the answer is right, from 0 to 1. */
  confidence: number;
  source: AnswerSource;
  /** The row of the rule table that gave or supported the answer. */
  rule: string | null;
  /** How long a decision binds. `project` and `personal` are standing. */
  scope?: Scope;
}

/** A classified sentence, clause or checklist item of a message. */
export interface Statement extends Span, Classification {
  /** Set on a checklist item: whether its box is ticked. */
  ticked?: boolean;
}

/** A text with the label that the person approved for it. */
export interface Example {
  text: string;
  label: string;
}
