import type { AnswerSource } from './types.ts';

/** What one stage makes of a text. */
export interface Guess {
  label: string;
  /** The chance that the label is right, from 0 to 1. */
  confidence: number;
}

export interface Answer extends Guess {
  source: AnswerSource;
}

/** A stage returns null to leave the text to the next one. */
type Stage<Input> = (input: Input) => Guess | null;

export interface Cascade<Input> {
  words: Stage<Input>;
  memory: Stage<Input>;
  model: Stage<Input>;
  /** The label of a text that no stage answers for. */
  fallback: string;
  /** Labels that only explicit words may give. */
  guarded?: ReadonlySet<string>;
}

/** Asks explicit words, the memory and the model in turn. The first answer wins. */
export function runCascade<Input>(cascade: Cascade<Input>, input: Input): Answer {
  const explicit = cascade.words(input);
  if (explicit) return answer(explicit, 'words');

  const remembered = cascade.memory(input);
  if (remembered && !cascade.guarded?.has(remembered.label)) return answer(remembered, 'memory');

  const guessed = cascade.model(input);
  if (guessed && !cascade.guarded?.has(guessed.label)) return answer(guessed, 'model');

  return { label: cascade.fallback, confidence: 0, source: 'fallback' };
}

function answer({ label, confidence }: Guess, source: AnswerSource): Answer {
  return { label, confidence, source };
}
