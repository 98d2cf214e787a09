import type { Role } from '../core/message.ts';
import modelFile from './conversation.model.json' with { type: 'json' };
import { hintsFor, MEANING_OF_LABEL, type Meaning } from './labels.ts';
import { unpackWeights } from './learner/model-file.ts';
import { Model } from './learner/model.ts';
import type { RuleMatch } from './rules/match.ts';
import type { ScopeChances } from './scope.ts';
import type { Guess } from './stages.ts';
import { LINE_TYPES } from './types.ts';

/** Below this chance the model has no answer. */
const MIN_CONFIDENCE = 0.25;

/** A guess is never certain. */
const MAX_CONFIDENCE = 0.99;

const MEANINGS = modelFile.labels.map((label): Meaning => MEANING_OF_LABEL.get(label) ?? { type: 'none' });
const TYPE_OF_COLUMN = MEANINGS.map(({ type }) => LINE_TYPES.indexOf(type));
const chanceOfType = new Float64Array(LINE_TYPES.length);

export interface Line {
  text: string;
  role: Role;
  match: RuleMatch | null;
}

let model: Model | undefined;

function chancesOf({ text, role, match }: Line): Float64Array {
  model ??= new Model(unpackWeights(modelFile));
  return model.chances(text, hintsFor(role, match));
}

/** The likeliest type, where the scopes of a decision count together. */
export function guessType(line: Line): Guess | null {
  const chances = chancesOf(line);
  chanceOfType.fill(0);
  let best = 0;
  for (let column = 0; column < chances.length; column++) {
    const type = TYPE_OF_COLUMN[column] ?? 0;
    const chance = (chanceOfType[type] ?? 0) + (chances[column] ?? 0);
    chanceOfType[type] = chance;
    if (chance > (chanceOfType[best] ?? 0)) best = type;
  }
  const confidence = chanceOfType[best] ?? 0;
  return confidence < MIN_CONFIDENCE
    ? null
    : { label: LINE_TYPES[best] ?? 'none', confidence: Math.min(confidence, MAX_CONFIDENCE) };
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
