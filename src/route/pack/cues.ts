import { hashText } from '../../classify/learner/hashing.ts';
import { clausesOf, headOf } from '../words/clauses.ts';
import { Phrases, type Terms } from '../words/pattern.ts';
import { stemOf, wordsOf } from '../words/text.ts';
import type { Pack } from './types.ts';

/** The learner reads no further than this either. */
const MOST_CHARACTERS = 400;
const STEM_LETTERS = 5;
/** A term is given under several hashes, since it says more than any one word does. */
const TERM_SEEDS = [1, 2, 3];

export function termsOf(pack: Pack): Terms {
  const terms = new Map<string, Phrases>();
  for (const [name, patterns] of pack.terms) terms.set(name, new Phrases(patterns, terms));
  return terms;
}

/** What the learner is told besides the text: its stems, its terms, and which of those open a request. */
export function cuesOf(message: string, terms: Terms): number[] {
  const text = message.slice(0, MOST_CHARACTERS);
  const words = wordsOf(text);
  const clauses = clausesOf(text);
  const cues = clauses.some(({ forbids }) => forbids) ? [hashText('forbids')] : [];
  for (const stem of new Set(words.map((word) => stemOf(word).slice(0, STEM_LETTERS))))
    cues.push(hashText(`stem ${stem}`));
  for (const [name, term] of terms) {
    if (!term.isIn(words)) continue;
    cues.push(...TERM_SEEDS.map((seed) => hashText(name, seed)));
    if (clauses.some((clause) => term.startsAt(clause.words, headOf(clause)))) cues.push(hashText(`first ${name}`));
  }
  return cues;
}

/**
 * What each of a pack's two models reads of a message. One goes mostly by how the sentence is built, and the other
 * has only the cues, so they err on different messages.
 */
export const VIEWS = { sentence: asLearned, keywords: (): string => '' };

/** Letter case says nothing of an intent, and the learner would take "iPhone" for code. */
function asLearned(text: string): string {
  return text.normalize('NFKC').toLowerCase().replaceAll('ё', 'е');
}
