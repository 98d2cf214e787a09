import { HashList, mix } from './hashing.ts';
import { BREAK, Outline } from './outline.ts';
import { MAX_WORDS, scan } from './scan.ts';
import { Part, SIGNALS, type Word } from './word.ts';

/** A line as the model sees it. Every number is the hash of one feature. */
export interface Features {
  words: Word[];
  /** Pairs of words and of outline items, from anywhere in the line. */
  pairs: HashList;
  /** Facts about the line as a whole: how it starts and ends, its verbs, its shape. */
  facts: HashList;
}

/** Each sort of feature starts from its own seed. */
const Seed = {
  wordPair: 11,
  itemPair: 12,
  start: 13,
  firstWord: 14,
  secondWord: 15,
  cue: 16,
  verb: 17,
  subordinateVerb: 18,
  complement: 19,
  mainVerb: 20,
  startAndVerb: 21,
  signals: 22,
  signalInOrder: 23,
  signalInStatement: 24,
  length: 25,
  ending: 26,
  firstClass: 27,
  lastClass: 28,
  marks: 29,
  nouns: 30,
  hint: 31,
} as const;

const NOTHING = 0;
const MAX_FACTS = 128;
const [QUESTION_MARK, COLON, SPACE] = [0x3f, 0x3a, 0x20];

const outline = new Outline();
const pairs = new HashList(2 * MAX_WORDS);
const facts = new HashList(MAX_FACTS);

/**
 * `hints` are hashes of what the caller knows besides the text, such as who wrote it. This runs for every line of a
 * history, so it reuses its lists: the next call overwrites them.
 */
export function extractFeatures(text: string, hints: readonly number[]): Features {
  const words = scan(text);
  outline.read(words);
  pairs.length = facts.length = 0;
  const first = outline.classAt(0);
  addPairs(words);
  addStart(first);
  addVerbs(first);
  addSignals(words, first);
  addShape(text, words, first);
  for (const hint of hints) addAloneAndWith(mix(Seed.hint, hint), first);
  return { words, pairs, facts };
}

function addAloneAndWith(fact: number, other: number): void {
  facts.add(fact);
  facts.add(mix(fact, other));
}

function addPairs(words: Word[]): void {
  let previous = NOTHING;
  for (const { hash } of words) {
    pairs.add(mix(previous + Seed.wordPair, hash));
    previous = hash;
  }
  previous = BREAK;
  for (let index = 0; index < outline.length; index++) {
    const item = outline.classAt(index);
    pairs.add(mix(previous + Seed.itemPair, item));
    previous = item;
  }
}

function addStart(first: number): void {
  addAloneAndWith(mix(Seed.start, first), outline.classAt(1));
  facts.add(mix(Seed.firstWord, outline.wordAt(0)?.hash ?? NOTHING));
  facts.add(mix(mix(Seed.secondWord, first), outline.wordAt(1)?.hash ?? NOTHING));
}

function addVerbs(first: number): void {
  let main = NOTHING;
  for (const { index, subject, isSubordinate } of outline.verbs) {
    const verb = outline.classAt(index);
    facts.addOnce(mix(mix(isSubordinate ? Seed.subordinateVerb : Seed.verb, verb), subject));
    if (isSubordinate) continue;
    facts.addOnce(mix(Seed.verb, verb));
    facts.addOnce(mix(mix(Seed.complement, verb), outline.classAt(index + 1)));
    if (main !== NOTHING) continue;
    main = verb;
    facts.add(mix(mix(Seed.mainVerb, verb), subject));
    facts.add(mix(mix(Seed.startAndVerb, verb), first));
  }
  facts.add(mix(Seed.mainVerb, main));
}

function addSignals(words: Word[], first: number): void {
  let signals = 0;
  for (let index = 0; index < outline.length; index++) signals |= outline.wordAt(index)?.signal ?? 0;
  for (const word of words) if (word.isCue) facts.addOnce(mix(mix(Seed.cue, word.classHash), first));
  facts.add(mix(Seed.signals, signals));
  const seed = outline.hasOrder ? Seed.signalInOrder : Seed.signalInStatement;
  for (let bit = 0; bit < SIGNALS.length; bit++) facts.add(mix(seed, 2 * bit + ((signals >> bit) & 1)));
}

function addShape(text: string, words: Word[], first: number): void {
  let count = 0;
  let marks = 0;
  let nouns = 0;
  let lastClass = NOTHING;
  for (const { wordClass, classHash, part } of words) {
    // A "please" or a full stop does not make a line longer.
    if (part === Part.Aside || wordClass === 'stop') continue;
    count++;
    if (wordClass === 'symbol' || wordClass === 'code' || wordClass === 'number') marks++;
    else if (part === Part.Noun) nouns++;
    lastClass = classHash;
  }
  // 0 to 4, then a step for each doubling.
  addAloneAndWith(mix(Seed.length, count < 5 ? count : 34 - Math.clz32(count)), first);
  addAloneAndWith(mix(Seed.ending, endingOf(text)), first);
  facts.add(mix(Seed.firstClass, words[0]?.classHash ?? NOTHING));
  facts.add(mix(Seed.lastClass, lastClass));
  facts.add(mix(Seed.marks, Math.floor((6 * marks) / (count + 1))));
  facts.add(mix(Seed.nouns, Math.floor((6 * nouns) / (count + 1))));
}

function endingOf(text: string): number {
  let index = text.length - 1;
  while (index > 0 && text.charCodeAt(index) <= SPACE) index--;
  const code = index < 0 ? NOTHING : text.charCodeAt(index);
  return code === QUESTION_MARK || code === COLON ? code : NOTHING;
}
