import { hashText } from '../../classify/learner/hashing.ts';
import { clausesOf, headOf } from '../words/clauses.ts';
import { Phrases, type Terms } from '../words/pattern.ts';
import { wordsOf } from '../words/text.ts';
import type { Pack } from './types.ts';

/** The learner reads no further than this either. */
const MOST_CHARACTERS = 400;

export function termsOf(pack: Pack): Terms {
  const terms = new Map<string, Phrases>();
  for (const [name, patterns] of pack.terms) terms.set(name, new Phrases(patterns, terms));
  return terms;
}

/** What the learner is told besides the text: which terms it holds, and which of them open a request. */
export function cuesOf(message: string, terms: Terms): number[] {
  const text = message.slice(0, MOST_CHARACTERS);
  const words = wordsOf(text);
  const clauses = clausesOf(text);
  const cues = clauses.some(({ forbids }) => forbids) ? [hashText('forbids')] : [];
  for (const [name, term] of terms) {
    if (!term.isIn(words)) continue;
    cues.push(hashText(name));
    if (clauses.some((clause) => term.startsAt(clause.words, headOf(clause)))) cues.push(hashText(`first ${name}`));
  }
  return cues;
}

/** Letter case says nothing of an intent, and the learner would take "iPhone" for code. */
export function asLearned(text: string): string {
  return text.normalize('NFKC').toLowerCase().replaceAll('ё', 'е');
}
