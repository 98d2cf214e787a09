import type { Guess } from './stages.ts';
import type { Example } from './types.ts';

/** Answers for texts that are the same as an approved example, or nearly so, and for no others. */
export interface Memory {
  recall(text: string): Guess | null;
}

export interface ExampleMemory extends Memory {
  /** False only if no part of the text can be recalled. Far quicker than asking about each part. */
  mayRecall(text: string): boolean;
}

interface Entry {
  label: string;
  words: Set<string>;
  trigrams: Set<string>;
  mood: string;
}

const MIN_CONFIDENCE = 0.85;
/** Examples that share less of their words with a text are not compared with it. */
const MIN_SHARED_WORDS = 0.5;
/** A text this many times longer than every example is like none of them. */
const LENGTH_MARGIN = 3;
const KEY_WORDS = 2;
const QUESTION_MARK = '?';
const NEGATIONS = new Set(
  'no not never without stop dont doesnt didnt isnt arent cant cannot wont shouldnt nie nigdy bez не нет никогда без'.split(
    ' ',
  ),
);

/** Of two examples with the same words, the later one wins. */
export function buildMemory(examples: Example[]): ExampleMemory {
  const exact = new Map<string, Entry>();
  for (const { text, label } of examples) {
    const words = wordsOf(text);
    if (words.length > 0) exact.set(words.join(' '), { label, ...profile(words) });
  }
  if (exact.size === 0) return { recall: () => null, mayRecall: () => false };

  const byWord = new Map<string, Entry[]>();
  for (const entry of exact.values()) {
    for (const word of entry.words) {
      const entries = byWord.get(word) ?? [];
      entries.push(entry);
      byWord.set(word, entries);
    }
  }

  const longest = examples.reduce((most, { text }) => Math.max(most, text.length), 0);
  const keyWords = new RegExp([...new Set([...exact.values()].flatMap(keyWordsOf))].join('|'));
  const mayRecall = (text: string): boolean => keyWords.test(plainOf(text));
  return {
    mayRecall,
    recall(text) {
      if (text.length > LENGTH_MARGIN * (longest + 1) || !mayRecall(text)) return null;
      const words = wordsOf(text);
      const same = exact.get(words.join(' '));
      return same ? { label: same.label, confidence: 1 } : nearest(words, candidates(new Set(words), byWord));
    },
  };
}

/** A text with none of an example's longest words is not near it. */
function keyWordsOf({ words }: Entry): string[] {
  return [...words]
    .filter((word) => word !== QUESTION_MARK)
    .sort((a, b) => b.length - a.length)
    .slice(0, KEY_WORDS);
}

function plainOf(text: string): string {
  return text.toLowerCase().replace(/['’]/g, '').normalize('NFC');
}

function wordsOf(text: string): string[] {
  const plain = plainOf(text);
  const words: string[] = plain.match(/[\p{L}\p{N}]+/gu) ?? [];
  if (words.length > 0 && plain.includes(QUESTION_MARK)) words.push(QUESTION_MARK);
  return words;
}

function profile(words: string[]): Omit<Entry, 'label'> {
  const joined = ` ${words.join(' ')} `;
  const trigrams = new Set<string>();
  for (let index = 3; index <= joined.length; index++) trigrams.add(joined.slice(index - 3, index));
  // One "not" or one question mark reverses a text that is otherwise the same.
  const mood = `${words.filter((word) => NEGATIONS.has(word)).length}${words.at(-1) === QUESTION_MARK}`;
  return { words: new Set(words), trigrams, mood };
}

function candidates(words: Set<string>, byWord: Map<string, Entry[]>): Entry[] {
  const shared = new Map<Entry, number>();
  for (const word of words) {
    for (const entry of byWord.get(word) ?? []) shared.set(entry, (shared.get(entry) ?? 0) + 1);
  }
  return [...shared]
    .filter(([entry, count]) => count >= MIN_SHARED_WORDS * Math.max(words.size, entry.words.size))
    .map(([entry]) => entry);
}

/** The closest example's label, unless an example with another label is close as well. */
function nearest(words: string[], entries: Entry[]): Guess | null {
  if (entries.length === 0) return null;
  const { trigrams, mood } = profile(words);
  const close = entries
    .filter((entry) => entry.mood === mood)
    .map((entry) => ({ label: entry.label, confidence: similarity(trigrams, entry.trigrams) }))
    .filter(({ confidence }) => confidence >= MIN_CONFIDENCE)
    .sort((a, b) => b.confidence - a.confidence);
  const [best] = close;
  return best && close.every(({ label }) => label === best.label) ? best : null;
}

/** The Dice coefficient. */
function similarity(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const item of a) if (b.has(item)) shared++;
  return (2 * shared) / (a.size + b.size);
}
