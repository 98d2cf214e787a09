import type { Role } from '../core/message.ts';
import modelFile from './conversation.model.json' with { type: 'json' };
import { hintsFor } from './labels.ts';
import { unpackNetwork, unpackWeights } from './learner/model-file.ts';
import { Model } from './learner/model.ts';
import { Network } from './learner/network/network.ts';
import { scan } from './learner/scan.ts';
import type { RuleMatch } from './rules/match.ts';

export interface Line {
  text: string;
  role: Role;
  match: RuleMatch | null;
}

export const LABELS: readonly string[] = modelFile.linear.labels;
export const COLUMN_OF_NONE = LABELS.indexOf('none');

/** From these chances on, the linear model answers alone. Most lines of a history end there. */
const SURE_OF_NONE = 0.65;
const SURE_OF_ANY = 0.93;

/** A long line with no marker is not parsed where its words alone give `none` this much of a lead. */
const LEAD_OF_IDLE = 1;
const FEWEST_IDLE_WORDS = 10;
/** About seven such lines in ten say nothing. */
const CHANCES_OF_IDLE = Float64Array.from(LABELS, (label) => (label === 'none' ? 0.7 : 0.3 / (LABELS.length - 1)));

let linear: Model | undefined;
let network: Network | undefined;

/** The chance of each of the `LABELS`, by the two models together. The next call overwrites the array. */
export function chancesOf({ text, role, match }: Line): Float64Array {
  linear ??= new Model(unpackWeights(modelFile.linear));
  const words = scan(text);
  const scores = linear.weighWords(words);
  if (!match && words.length >= FEWEST_IDLE_WORDS && isIdle(scores)) return CHANCES_OF_IDLE;
  const chances = linear.weighTheRest(text, hintsFor(role, match), words);
  // The network learned from the person's lines alone.
  if (role !== 'user' || isSure(chances)) return chances;

  network ??= new Network(unpackNetwork(modelFile.network));
  const others = network.chances(words);
  let total = 0;
  for (let column = 0; column < chances.length; column++) {
    total += chances[column] = Math.sqrt((chances[column] ?? 0) * (others[column] ?? 0));
  }
  // The total is 0 where each model rules out all that the other allows.
  for (let column = 0; column < chances.length; column++) chances[column] = (chances[column] ?? 0) / (total || 1);
  return chances;
}

function isIdle(scores: Float64Array): boolean {
  const limit = (scores[COLUMN_OF_NONE] ?? 0) - LEAD_OF_IDLE;
  for (let column = 0; column < scores.length; column++) {
    if (column !== COLUMN_OF_NONE && (scores[column] ?? 0) > limit) return false;
  }
  return true;
}

function isSure(chances: Float64Array): boolean {
  return (chances[COLUMN_OF_NONE] ?? 0) >= SURE_OF_NONE || chances.some((chance) => chance >= SURE_OF_ANY);
}
