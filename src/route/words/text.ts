const APOSTROPHES = /['’‘`ʼ]/g;
const WORD = /[\p{L}\p{N}]+/gu;

/** Lower case, with no apostrophes or invisible marks, and `е` for `ё`. */
export function folded(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(APOSTROPHES, '')
    .replace(/\p{Cf}/gu, '')
    .replaceAll('ё', 'е');
}

export function wordsOf(text: string): string[] {
  return folded(text).match(WORD) ?? [];
}

/** The words of an identifier: `addToCart`, `add_to_cart` and `cart.add` all split. */
export function wordsOfName(name: string): string[] {
  return wordsOf(name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'));
}

/** The same for names that differ only in letter case and punctuation. */
export function keyOfName(name: string): string {
  return wordsOf(name).join('');
}

export function setOf(words: string): Set<string> {
  return new Set(words.trim().split(/\s+/));
}

const ENGLISH_ENDING = /(?:ing|ed|es|(?<!s)s|e|y|ies|ied)$/;
const RUSSIAN_ENDING =
  /(?:ами|ями|ого|его|ому|ыми|ими|ите|йте|ить|ать|ять|ов|ев|ах|ях|[аоеиыуюя][йемюя]|[аоеиыуюяьй])$/;
const SHORTEST_STEM = 3;
const LONGEST_WORD = 40;

/** What the forms of a word have in common. */
export function stemOf(word: string): string {
  const stem = word.slice(0, LONGEST_WORD).replace(word < 'а' ? ENGLISH_ENDING : RUSSIAN_ENDING, '');
  return stem.length < SHORTEST_STEM ? word.replace(/(?<=...)s$/, '') : stem.replace(/([bgmnpt])\1$/, '$1');
}
