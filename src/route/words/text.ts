const APOSTROPHES = /['’‘`ʼ]/g;
const WORD = /[\p{L}\p{N}]+/gu;
/** Tool listings are mostly plain ASCII, which is several times quicker to split. */
const NOT_PLAIN = /[^ -~]|['`]/;
const PLAIN_WORD = /[a-z\d]+/g;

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
  if (!NOT_PLAIN.test(text)) return text.toLowerCase().match(PLAIN_WORD) ?? [];
  return folded(text).match(WORD) ?? [];
}

/** The words of an identifier: `addToCart`, `add_to_cart` and `cart.add` all split. */
export function wordsOfName(name: string): string[] {
  return wordsOf(name.replace(/([a-zа-я])([A-ZА-Я])/g, '$1 $2'));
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
const MOST_STEMS = 20_000;

const stems = new Map<string, string>();

/** What the forms of a word have in common. */
export function stemOf(word: string): string {
  const stem = stems.get(word) ?? withoutEnding(word);
  if (stems.size >= MOST_STEMS) stems.clear();
  if (word.length <= LONGEST_WORD) stems.set(word, stem);
  return stem;
}

function withoutEnding(word: string): string {
  const stem = word.slice(0, LONGEST_WORD).replace(word < 'а' ? ENGLISH_ENDING : RUSSIAN_ENDING, '');
  return stem.length < SHORTEST_STEM ? word.replace(/(?<=...)s$/, '') : stem.replace(/([bgmnpt])\1$/, '$1');
}
