import { termsOf } from '../intentcode/terms.ts';
import { wordsOf } from '../records/text.ts';

/** Words that agree this far count as one, which covers the inflections of most languages. */
const ROOT_LENGTH = 5;

/** What a text is about, with paths and identifiers taken apart. */
export function topicsOf(text: string): Set<string> {
  const spaced = text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/[./_]/g, ' ');
  const terms = [...termsOf(text), ...termsOf(spaced)];
  return new Set(terms.flatMap(wordsOf).map((word) => word.slice(0, ROOT_LENGTH)));
}

/** How many of a sentence's topics some texts have. With none, they cannot be evidence for it. */
export function sharedTopics(sentence: string, texts: string[]): number {
  const present = topicsOf(texts.join('\n'));
  return [...topicsOf(sentence)].filter((topic) => present.has(topic)).length;
}
