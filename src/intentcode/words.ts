/** The words or phrases of a list that is written with spaces, where `_` joins the words of a phrase. */
export function listOf(words: string): string[] {
  return words
    .trim()
    .split(/\s+/)
    .map((word) => word.replaceAll('_', ' '));
}

/** A group that matches any entry of such a list. An apostrophe may be curly or left out. */
export function anyOf(words: string): string {
  const longestFirst = listOf(words).sort((a, b) => b.length - a.length);
  return `(?:${longestFirst.join('|').replaceAll("'", "['’]?")})`;
}

// `\b` knows only ASCII letters. These ranges add Latin accents and Cyrillic, and compile much faster than `\p{L}`.
const LETTER = String.raw`\w\u00c0-\u024f\u0400-\u04ff`;
export const WORD_START = `(?<![${LETTER}])`;
export const WORD_END = `(?![${LETTER}]|['’][a-z])`;

/** Finds any entry of a list as a whole word, in any letter case. */
export function wordsPattern(words: string): RegExp {
  return new RegExp(`${WORD_START}${anyOf(words)}${WORD_END}`, 'i');
}
