import type { Role } from '../core/message.ts';
import type { Line } from './chances.ts';
import { guessScope, guessType } from './conversation-model.ts';
import { MEANING_OF_LABEL } from './labels.ts';
import type { Memory } from './memory.ts';
import { matchRules } from './rules/match.ts';
import { scopeOf, statedScope } from './scope.ts';
import { runCascade, type Cascade } from './stages.ts';
import type { Classification } from './types.ts';

interface ClassifyOptions {
  /** Answer from the rule table alone, weak rows included. */
  rulesOnly?: boolean;
  /** The project's approved examples. */
  memory?: Memory;
}

const CONVERSATION: Cascade<Line & ClassifyOptions> = {
  words: ({ match, rulesOnly }) =>
    match && (match.decisive || rulesOnly) ? { label: match.type, confidence: match.confidence } : null,
  memory: ({ text, memory, rulesOnly }) => {
    const guess = rulesOnly ? null : memory?.recall(text);
    return guess && MEANING_OF_LABEL.has(guess.label) ? guess : null;
  },
  model: (line) => (line.rulesOnly ? null : guessType(line)),
  fallback: 'none',
};

/** Gives one sentence, bullet or short message its type, and a decision its scope. */
export function classifyLine(text: string, role: Role, options: ClassifyOptions = {}): Classification {
  const { rulesOnly, memory } = options;
  const match = matchRules(text, role);
  const line = { text, role, match, rulesOnly, memory };
  const { label, confidence, source } = runCascade(CONVERSATION, line);
  const { type, scope } = MEANING_OF_LABEL.get(label) ?? { type: 'none' };
  const result: Classification = {
    type,
    confidence: Math.round(confidence * 100) / 100,
    source,
    rule: match?.type === type ? match.rule : null,
  };
  if (type !== 'decision') return result;
  // Only the person can bind later sessions.
  if (role !== 'user') result.scope = 'session';
  // A near neighbour may differ from the approved example by just its "for now".
  else if (scope) result.scope = confidence < 1 ? (statedScope(text) ?? scope) : scope;
  else result.scope = scopeOf(text, rulesOnly ? undefined : guessScope(line, source !== 'model'));
  return result;
}
