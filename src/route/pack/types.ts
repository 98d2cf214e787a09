import type { packWeights } from '../../classify/learner/model-file.ts';
import { HeedError } from '../../core/error.ts';
import { count } from '../../core/format.ts';

export type Facts = Record<string, string | number | boolean>;

export interface Intent {
  name: string;
  description: string;
  /** What a plan says of a step with this intent. */
  step?: string;
  preconditions: Facts;
  effects: Facts;
  /** Only explicit words may trigger it. */
  guarded: boolean;
  /** A role for tools, which no message is given. */
  toolOnly: boolean;
  /** A tool marked read-only cannot have it. */
  writes: boolean;
  /** A tool that has no intent of its own may serve it, chosen by name and description. */
  direct: boolean;
  /** Nothing may follow it in one message. */
  last: boolean;
  /** The intents that it may share a message with only in a stated order. */
  conflicts: string[];
  words: Patterns[];
  tools: Patterns[];
  examples: string[];
}

export interface Patterns {
  match: string[];
  except: string[];
}

/** A pack file as plain data. */
export interface Pack {
  description: string;
  /** The built-in classifier that answers where the pack's own words and examples do not. */
  base?: 'conversation';
  /** The intent of a message that nothing answers for. It never has a plan. */
  fallback: string;
  /** What holds unless the caller's state says otherwise. */
  state: Facts;
  /** Named lists of patterns. Each may use those before it. */
  terms: [name: string, patterns: string[]][];
  intents: Intent[];
}

/** A pack with all that is slow to work out, as JSON. */
export interface TrainedPack {
  pack: Pack;
  models: Record<'sentence' | 'keywords', ReturnType<typeof packWeights>>;
  /** The stems of the words that the model has seen. */
  vocabulary: string[];
}

export const MOST_PACK_BYTES = 1_000_000;

export function tooLarge(file: string): HeedError {
  return new HeedError(`${file} is over ${count(MOST_PACK_BYTES, 'byte')}, the most that a pack may have. Shorten it.`);
}
