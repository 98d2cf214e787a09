import { NOUNS } from '../../src/classify/learner/lexicon/nouns.ts';
import { pick, type Random } from '../../src/classify/learner/random.ts';
import { scan } from '../../src/classify/learner/scan.ts';
import { list } from '../../src/classify/patterns.ts';
import type { SpokenExample } from './examples.ts';

const SALAD_SHARE = 0.8;
/** A salad is drawn from this many neighbouring examples, so that it is in one language. */
const NEIGHBOURS = 40;
const IDLE_CLASSES = new Set(
  list(`noun, foreign, article, preposition, third, actOrThing, that, when, comparative, every, without, fault, keep,
    still, option, past, pain`),
);

export function classOfWord(word: string): string {
  const wordClass = scan(word)[0]?.wordClass ?? '';
  return wordClass in NOUNS ? 'noun' : wordClass;
}

export function wordsOf(examples: SpokenExample[]): string[] {
  return examples.flatMap(({ text }) => text.toLowerCase().match(/\p{L}+/gu) ?? []);
}

/** Generated text and shredded logs have the words of a conversation and none of its grammar. */
export function wordSalads(examples: SpokenExample[], random: Random): SpokenExample[] {
  const idleWords = examples.map((example) => wordsOf([example]).filter((word) => IDLE_CLASSES.has(classOfWord(word))));
  return Array.from({ length: examples.length * SALAD_SHARE }, () => {
    const start = Math.floor(random() * (examples.length - NEIGHBOURS));
    const pool = idleWords.slice(start, start + NEIGHBOURS).flat();
    // Nouns would crowd out the other classes, which are what makes a salad look like a sentence.
    const others = pool.filter((word) => classOfWord(word) !== 'noun');
    const share = others.length > 0 ? random() * 0.5 : 0;
    const words = Array.from({ length: 5 + random() * 20 }, () => pick(random() < share ? others : pool, random));
    return { text: words.join(' ') + pick(['', '.'], random), label: 'none', role: 'user' };
  });
}
