import { chancesOf, COLUMN_OF_NONE, LABELS, type Line } from './chances.ts';
import { MEANING_OF_LABEL, type Meaning } from './labels.ts';
import type { ScopeChances } from './scope.ts';
import type { Guess } from './stages.ts';
import { KIND_OF_TYPE, KINDS, LINE_TYPES } from './types.ts';

/** Below this chance the model has no answer. */
const MIN_CONFIDENCE = 0.25;

/** A guess is never certain. */
const MAX_CONFIDENCE = 0.99;

const MEANINGS = LABELS.map((label): Meaning => MEANING_OF_LABEL.get(label) ?? { type: 'none' });
const TYPE_OF_COLUMN = MEANINGS.map(({ type }) => LINE_TYPES.indexOf(type));
/** The types without a bucket count as one more. */
const BUCKETS = [...KINDS, null];
const BUCKET_OF_TYPE = LINE_TYPES.map((type) => BUCKETS.indexOf(KIND_OF_TYPE[type]));
const chanceOfType = new Float64Array(LINE_TYPES.length);
const chanceOfBucket = new Float64Array(BUCKETS.length);

export function guessType(line: Line): Guess | null {
  const chances = chancesOf(line);
  const chanceOfNone = chances[COLUMN_OF_NONE] ?? 0;
  // Most lines of a history say nothing, and need no sums.
  const guess = chanceOfNone > 0.5 ? { label: 'none', confidence: chanceOfNone } : likeliestType(chances);
  guess.confidence = Math.min(guess.confidence, MAX_CONFIDENCE);
  return guess.confidence < MIN_CONFIDENCE ? null : guess;
}

/** The likeliest type of the likeliest bucket. The scopes of a decision count together. */
function likeliestType(chances: Float64Array): Guess {
  chanceOfType.fill(0);
  chanceOfBucket.fill(0);
  let bestBucket = 0;
  for (let column = 0; column < chances.length; column++) {
    const chance = chances[column] ?? 0;
    const type = TYPE_OF_COLUMN[column] ?? 0;
    const bucket = BUCKET_OF_TYPE[type] ?? 0;
    chanceOfType[type] = (chanceOfType[type] ?? 0) + chance;
    chanceOfBucket[bucket] = (chanceOfBucket[bucket] ?? 0) + chance;
    if ((chanceOfBucket[bucket] ?? 0) > (chanceOfBucket[bestBucket] ?? 0)) bestBucket = bucket;
  }
  let best = BUCKET_OF_TYPE.indexOf(bestBucket);
  for (let type = best + 1; type < chanceOfType.length; type++) {
    if (BUCKET_OF_TYPE[type] === bestBucket && (chanceOfType[type] ?? 0) > (chanceOfType[best] ?? 0)) best = type;
  }
  return { label: LINE_TYPES[best] ?? 'none', confidence: chanceOfType[best] ?? 0 };
}

/** Where the line is known to be a decision, the chances are scaled to sum to 1. */
export function guessScope(line: Line, isKnownDecision: boolean): ScopeChances {
  const chances = chancesOf(line);
  const chanceOf = (scope: Meaning['scope']): number =>
    chances[MEANINGS.findIndex((meaning) => meaning.scope === scope)] ?? 0;
  const [turn, session, project, personal] = [
    chanceOf('turn'),
    chanceOf('session'),
    chanceOf('project'),
    chanceOf('personal'),
  ];
  const total = isKnownDecision ? turn + session + project + personal || 1 : 1;
  return { turn: turn / total, session: session / total, project: project / total, personal: personal / total };
}
