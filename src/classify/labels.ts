import { SCOPES, type Role, type Scope } from '../core/message.ts';
import { hashText } from './learner/hashing.ts';
import type { RuleMatch } from './rules/match.ts';
import { LINE_TYPES, type LineType } from './types.ts';

export interface Meaning {
  type: LineType;
  scope?: Scope;
}

/** The labels of the `conversation` pack: the types, and a decision with its scope, as in `decision.project`. */
export const MEANING_OF_LABEL: ReadonlyMap<string, Meaning> = new Map([
  ...LINE_TYPES.map((type): [string, Meaning] => [type, { type }]),
  ...SCOPES.map((scope): [string, Meaning] => [`decision.${scope}`, { type: 'decision', scope }]),
]);

const NOT_THE_PERSON = hashText('assistant');

/** What the model is told besides the text: who spoke, and which weak rule matched. */
export function hintsFor(role: Role, match: RuleMatch | null): number[] {
  const hints = role === 'user' ? [] : [NOT_THE_PERSON];
  if (match) hints.push(hashText(match.rule), hashText(match.type));
  return hints;
}
