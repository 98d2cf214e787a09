import { lazy, remembering } from '../drift/tables/lookup.ts';
import { CONCEPTS, EMPTY_WORDS } from './concepts.ts';
import { listOf } from './words.ts';

/** Longer words are cut here, which stands in for stemming where the suffix rules don't reach. */
const STEM_LENGTH = 7;
/** A path, a dotted or snake-case name, or a word. */
const TOKEN = /[\p{L}\p{N}]+(?:[./_][\p{L}\p{N}]+)*/gu;

/** How Claude Code writes the name of a subagent. */
const AGENT_MENTION = /@"[^"]{1,80} \(agent\)"|@agent-[\w-]+/g;

interface Lexicon {
  /** From a word or phrase to its concept, which is empty for a word that says nothing. */
  concepts: Map<string, string>;
  /** Every run of words that a longer phrase starts with. */
  beginnings: Set<string>;
}

const lexicon = lazy(buildLexicon);

function buildLexicon(): Lexicon {
  const concepts = new Map(listOf(EMPTY_WORDS).map((word) => [word, '']));
  for (const [concept, words] of Object.entries(CONCEPTS)) {
    for (const word of listOf(words)) {
      concepts.set(word, concept);
      const root = word.includes(' ') ? word : stem(word);
      if (!concepts.has(root)) concepts.set(root, concept);
    }
  }
  const beginnings = new Set<string>();
  for (const phrase of concepts.keys())
    for (let at = phrase.indexOf(' '); at > 0; at = phrase.indexOf(' ', at + 1)) beginnings.add(phrase.slice(0, at));
  return { concepts, beginnings };
}

/** What some words are about, in their order: synonyms and inflections become one term, and empty words none. */
export function termsOf(text: string): string[] {
  const { concepts, beginnings } = lexicon();
  const words = text.toLowerCase().replace(AGENT_MENTION, ' agent ').replace(/['’]/g, '').match(TOKEN) ?? [];
  const terms: string[] = [];
  for (let index = 0; index < words.length;) {
    let phrase = words[index] ?? '';
    let term = termOfWord(phrase);
    let length = 1;
    for (let next = index + 1; next < words.length && beginnings.has(phrase); next++) {
      phrase += ` ${words[next]}`;
      const concept = concepts.get(phrase);
      if (concept === undefined) continue;
      term = concept;
      length = next + 1 - index;
    }
    if (term && term !== terms.at(-1)) terms.push(term);
    index += length;
  }
  return terms;
}

const termOfWord = remembering((word): string => {
  const { concepts } = lexicon();
  const concept = concepts.get(word);
  if (concept !== undefined || /[\d./_]/.test(word)) return concept ?? word;
  const root = stem(word);
  return concepts.get(root) || root.slice(0, STEM_LENGTH);
});

/** Puts right two swapped letters in the words that stand for a concept. */
export function withoutTypos(text: string): string {
  return text.replace(/(?<![\w./-])[a-z]{4,}(?![\w/-]|\.\w)/g, mended);
}

const mended = remembering((word): string => {
  const { concepts } = lexicon();
  if (concepts.has(word) || concepts.has(stem(word))) return word;
  for (let at = 1; at < word.length - 1; at++) {
    const swapped = word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2);
    if (concepts.get(swapped) || (word.endsWith('s') && concepts.get(swapped.slice(0, -1)))) return swapped;
  }
  return word;
});

function stem(word: string): string {
  if (word.length <= 3) return word;
  return word
    .replace(/ies$/, 'y')
    .replace(/(?<=..[^s])s$/, '')
    .replace(/(?<=...)(?:ing|ed|ly)$/, '')
    .replace(/(?<=..)([^s])\1$/, '$1')
    .replace(/(?<=...)e$/, '');
}
