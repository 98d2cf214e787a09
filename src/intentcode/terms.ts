import { CONCEPTS, EMPTY_WORDS } from './concepts.ts';
import { listOf } from './words.ts';

const LONGEST_PHRASE = 5;
/** Longer words are cut here, which stands in for stemming where the suffix rules don't reach. */
const STEM_LENGTH = 7;
/** A path, a dotted or snake-case name, or a word. */
const TOKEN = /[\p{L}\p{N}]+(?:[./_][\p{L}\p{N}]+)*/gu;

/** How Claude Code writes the name of a subagent. */
const AGENT_MENTION = /@"[^"]{1,80} \(agent\)"|@agent-[\w-]+/g;

interface Lexicon {
  /** From a word or phrase to its concept, which is empty for a word that says nothing. */
  concepts: Map<string, string>;
  phraseOpeners: Set<string>;
}

let lexicon: Lexicon | undefined;

function buildLexicon(): Lexicon {
  const concepts = new Map(listOf(EMPTY_WORDS).map((word) => [word, '']));
  for (const [concept, words] of Object.entries(CONCEPTS)) {
    for (const word of listOf(words)) {
      concepts.set(word, concept);
      if (!word.includes(' ') && !concepts.has(stem(word))) concepts.set(stem(word), concept);
    }
  }
  const phrases = [...concepts.keys()].filter((entry) => entry.includes(' '));
  return { concepts, phraseOpeners: new Set(phrases.map((phrase) => phrase.slice(0, phrase.indexOf(' ')))) };
}

/** What some words are about, in their order: synonyms and inflections become one term, and empty words none. */
export function termsOf(text: string): string[] {
  const { concepts, phraseOpeners } = (lexicon ??= buildLexicon());
  const words = text.toLowerCase().replace(AGENT_MENTION, ' agent ').replace(/['’]/g, '').match(TOKEN) ?? [];
  const terms: string[] = [];
  for (let index = 0; index < words.length;) {
    const word = words[index] ?? '';
    let length = phraseOpeners.has(word) ? Math.min(LONGEST_PHRASE, words.length - index) : 1;
    while (length > 1 && !concepts.has(words.slice(index, index + length).join(' '))) length--;
    const term = concepts.get(words.slice(index, index + length).join(' ')) ?? termOfWord(word, concepts);
    if (term && term !== terms.at(-1)) terms.push(term);
    index += length;
  }
  return terms;
}

function termOfWord(word: string, concepts: Map<string, string>): string {
  if (/[\d./_]/.test(word)) return word;
  const root = stem(word);
  return concepts.get(root) || root.slice(0, STEM_LENGTH);
}

function stem(word: string): string {
  if (word.length <= 3) return word;
  return word
    .replace(/ies$/, 'y')
    .replace(/(?<=..[^s])s$/, '')
    .replace(/(?<=...)(?:ing|ed|ly)$/, '')
    .replace(/(?<=..)([^s])\1$/, '$1')
    .replace(/(?<=...)e$/, '');
}
