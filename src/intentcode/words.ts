import { anyOf, LETTERS, WORD_END } from '../classify/patterns.ts';

/** The words or phrases of a list that is written with spaces, where `_` joins the words of a phrase. */
export function listOf(words: string): string[] {
  return words
    .trim()
    .split(/\s+/)
    .map((word) => word.replaceAll('_', ' '));
}

/** The source of a pattern for any entry of such a list, up to the end of a word. */
export function oneOf(words: string): string {
  return anyOf(listOf(words)) + WORD_END;
}

/** Finds an entry of the list anywhere, as a whole word, in any letter case. */
export function containing(words: string): RegExp {
  return new RegExp(`(?<![${LETTERS}\\d_-])${oneOf(words)}`, 'i');
}

export function startingWith(words: string): RegExp {
  return new RegExp(`^${oneOf(words)}`, 'i');
}

/** The source of a pattern for a verb that reports: "never includes", "always failed", "never seen". */
export const NOT_IMPERATIVE = String.raw`(?:[a-z]+(?:[^\Wsua]s|[^\We]ed)|mind|seen|heard|been|said|got|had|was|did|saw|thought|knew)\b(?![./-]\w)`;
