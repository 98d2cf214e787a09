import { type Clause, isCommand } from './clauses.ts';
import { NEGATIONS } from './grammar.ts';
import type { Phrases } from './pattern.ts';

export interface WordRule {
  intent: string;
  guarded: boolean;
  match: Phrases;
  /** Look-alikes: the rule is void in a clause that holds one. */
  except: Phrases;
}

/** An intent that a clause asks for. */
export interface Request {
  intent: string;
  clause: Clause;
}

/** What each clause asks for in the pack's words. Of the rules that fit a clause, the first wins. */
export function requestsIn(clauses: Clause[], rules: WordRule[]): Request[] {
  return clauses.flatMap((clause) => {
    const rule = rules.find((each) => fits(each, clause) && !each.except.isIn(clause.words));
    return rule ? [{ intent: rule.intent, clause }] : [];
  });
}

/** A guarded rule must open an explicit request. Any other may stand anywhere before a negation. */
function fits({ guarded, match }: WordRule, clause: Clause): boolean {
  const { words, starts } = clause;
  if (guarded) return starts.some((start) => match.endsFrom(words, start).some((end) => isCommand(clause, start, end)));
  const first = match.firstIn(words);
  return first !== undefined && !words.slice(0, first.start).some((word) => NEGATIONS.has(word));
}
