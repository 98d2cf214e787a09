import { HashList, hashText } from './hashing.ts';
import { classOf, PHRASE_JOINER, phraseEndings, spellOut, type WordClass } from './lexicon/index.ts';

/** What a word does in the outline of a sentence. */
export const Part = {
  /** Stands in the outline under its class. */
  Plain: 0,
  /** Left out of the outline. */
  Aside: 1,
  /** Starts a noun phrase, and makes a noun of the word after it. */
  Article: 2,
  Noun: 3,
  /** A verb, unless an article precedes it. */
  Verb: 4,
  /** A verb that makes a statement of its clause: "is", "should", "crashed". */
  Predicate: 5,
  /** Ends a clause. */
  Break: 6,
  /** Left out of the outline at the start of a line: "great, now…". */
  Preamble: 7,
  /** A pronoun that a verb follows. */
  Subject: 8,
  /** Starts a clause that is not the point of its sentence. */
  Subordinator: 9,
} as const;
type Part = (typeof Part)[keyof typeof Part];

const CLASSES_OF_PART: [Part, WordClass[]][] = [
  [Part.Aside, ['opener', 'filler', 'please', 'adverb', 'particle', 'bracket', 'now', 'markup']],
  [Part.Preamble, ['agreement', 'refusal', 'praise', 'symbol']],
  [Part.Subject, ['i', 'we', 'you', 'it']],
  [Part.Subordinator, ['when', 'if', 'because', 'wh']],
  [Part.Article, ['article']],
  [Part.Noun, ['noun', 'foreign', 'code', 'number', 'quoted', 'option', 'tool', 'lasting']],
  [Part.Noun, ['widget', 'structure', 'process', 'job', 'person', 'unit', 'printout', 'adjective', 'quality']],
  [Part.Verb, ['act', 'actOrThing', 'use', 'third', 'gerund', 'keep', 'avoid', 'prefer', 'choose', 'go', 'know']],
  [Part.Verb, ['lets', 'request', 'canWe', 'ensure', 'tellMe', 'mayI', 'never', 'always', 'remember']],
  [Part.Predicate, ['is', 'was', 'does', 'doesNot', 'doNot', 'have', 'can', 'cannot', 'will', 'would', 'seems']],
  [Part.Predicate, ['should', 'shouldNot', 'must', 'need', 'needTo', 'want', 'past', 'fail', 'work', 'happen', 'see']],
  [Part.Break, ['comma', 'stop', 'colon', 'and', 'but']],
];

/** All that is worked out once for a word, a listed phrase or a mark. */
export interface Word {
  hash: number;
  wordClass: WordClass;
  classHash: number;
  /** A number for its class, below `MAX_CLASSES`. */
  classIndex: number;
  part: Part;
  /** The features that it has wherever it stands: itself and its class. */
  features: HashList;
  /** Runs of its letters, which other forms and misspellings share. */
  fragments: HashList;
  /** The phrases that it starts, by the hash of their next word. */
  phrases: Map<number, Word> | null;
}

export const MAX_CLASSES = 256;
const FRAGMENT_LENGTH = 4;
const LONGEST_FRAGMENTED = 20;
const [CLASS_SEED, FRAGMENT_SEED] = [2, 3];

const classesMet: WordClass[] = [];

/** The words that a run of lower-case letters stands for. */
export function wordsFor(letters: string): Word[] {
  return spellOut(letters).map((text) => describe(text, classOf(text), fragmentsOf(text)));
}

/** The one word for all numbers, all commas and so on. */
export function markFor(wordClass: WordClass): Word {
  return build(`<${wordClass}>`, wordClass, [], null);
}

export function hashOfClass(wordClass: WordClass): number {
  return hashText(wordClass, CLASS_SEED);
}

function describe(text: string, wordClass: WordClass, fragments: number[]): Word {
  const phrases = phraseEndings(text).map((ending): [number, Word] => {
    const phrase = text + PHRASE_JOINER + ending;
    return [hashText(ending), describe(phrase, classOf(phrase), [])];
  });
  return build(text, wordClass, fragments, phrases.length > 0 ? new Map(phrases) : null);
}

function build(text: string, wordClass: WordClass, fragments: number[], phrases: Word['phrases']): Word {
  const hash = hashText(text);
  const classHash = hashOfClass(wordClass);
  if (!classesMet.includes(wordClass)) classesMet.push(wordClass);
  return {
    hash,
    wordClass,
    classHash,
    classIndex: classesMet.indexOf(wordClass),
    part: CLASSES_OF_PART.find(([, classes]) => classes.includes(wordClass))?.[0] ?? Part.Plain,
    features: HashList.of([hash, classHash]),
    fragments: HashList.of(fragments),
    phrases,
  };
}

function fragmentsOf(text: string): number[] {
  const padded = `<${text.slice(0, LONGEST_FRAGMENTED)}>`;
  const fragments: number[] = [];
  for (let end = FRAGMENT_LENGTH; end <= padded.length; end++) {
    fragments.push(hashText(padded.slice(end - FRAGMENT_LENGTH, end), FRAGMENT_SEED));
  }
  return fragments;
}
