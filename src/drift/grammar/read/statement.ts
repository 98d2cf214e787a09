import type { Scope } from '../../../core/message.ts';
import type { Clause } from '../clauses.ts';
import type { Cue } from '../cues.ts';
import { implied, type Token } from '../tokens.ts';
import { isCopula, isModal } from '../words.ts';

/** A clause in one form, whatever its word order: "X is off limits" is a ban with the body "touch X". */
export interface Statement {
  /** `obsolete` is a ban only beside a choice, `exempt` names the exceptions to the rule before it, and `confine` its only places. `lapse` ends the latest rule. */
  stance: 'ban' | 'choose' | 'allow' | 'order' | 'exempt' | 'confine' | 'lapse' | 'undo' | 'obsolete';
  /** A verb where there is one, then targets and their prepositions. */
  body: Token[];
  /** The part of the code that is bound, as in "controllers must not…". */
  subject?: Token[];
  /**
   * What the target must be for the words to be a rule at all. A loose cue, such as a bare "no", needs a name that a
   * table has or that looks like code (`named`). Looser ones need a name from the tables (`known`), or one of a kind.
   */
  needs?: 'named' | 'known' | 'technology' | 'command' | 'construct';
  /** The body starts with a verb, even if it is none that the grammar knows. */
  verbal?: boolean;
  /** A choice that rules out its rivals. */
  exclusive?: boolean;
  /** Set where the wording itself is about one task. */
  scope?: Scope;
}

/** Gives nothing where a clause is not of its form. `previous` is what the sentence said last. */
export type Reader = (tokens: Token[], clause: Clause, previous: Statement | undefined) => Statement[] | undefined;

export function findCue(tokens: Token[], ...cues: Cue[]): number {
  return tokens.findIndex(({ cue }) => cue !== undefined && cues.includes(cue));
}

/** Puts a word that is understood in front of words that were said. */
export function after(word: string, tokens: Token[]): Token[] {
  return [implied(word), ...tokens];
}

export function ban(body: Token[], more: Partial<Statement> = {}): Statement[] {
  return [{ stance: 'ban', body, ...more }];
}

/** "Should be", "has to", "gets to". */
export function isLinking({ word }: Token): boolean {
  return isCopula(word) || isModal(word) || /^(to|considered|treated|as|both|all)$/.test(word);
}

/** "…be edited by hand", said of a subject, is "edit it by hand". */
export function unpassive(subject: Token[], predicate: Token[]): Token[] | undefined {
  const at = predicate.findIndex(({ word }) => !isCopula(word) && word !== 'get' && !word.endsWith('ly'));
  const verb = predicate[at]?.verb;
  const isParticiple = verb?.form === 'past' || /^(run|set|put|read)$/.test(verb?.lemma ?? '');
  return verb && isParticiple && at > 0 ? after(verb.lemma, [...subject, ...predicate.slice(at + 1)]) : undefined;
}
