import { HashList, mix } from './hashing.ts';
import { BREAK, Outline } from './outline.ts';
import { MAX_WORDS, scan } from './scan.ts';
import { MAX_CLASSES, Part, type Word } from './word.ts';

/** A line as the model sees it. Every number is the hash of one feature. */
export interface Features {
  words: Word[];
  /** Pairs of words, of outline items, and of the main verb with a word class, from anywhere in the line. */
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
  verb: 16,
  subordinateVerb: 17,
  complement: 18,
  mainVerb: 19,
  startAndVerb: 20,
  length: 21,
  ending: 22,
  firstClass: 23,
  lastClass: 24,
  marks: 25,
  nouns: 26,
  hint: 27,
  verbAndClass: 28,
  earlyWord: 29,
} as const;

const NOTHING = 0;
const MAX_FACTS = 128;
const EARLY_WORDS = 4;
const [QUESTION_MARK, COLON, SPACE] = [0x3f, 0x3a, 0x20];

const outline = new Outline();
const pairs = new HashList(3 * MAX_WORDS);
const facts = new HashList(MAX_FACTS);
/** All zero between calls. */
const hasClass = new Uint8Array(MAX_CLASSES);

/**
 * `hints` are hashes of what the caller knows besides the text, such as who wrote it. This runs for every line of a
 * history, so it reuses its lists: the next call overwrites them.
 */
export function extractFeatures(text: string, hints: readonly number[], words = scan(text)): Features {
  outline.read(words);
  pairs.length = facts.length = 0;
  const first = outline.classAt(0);
  addStart(words, first);
  addClasses(words, addVerbs(first));
  addPairs(words);
  addShape(text, words, first);
  for (const hint of hints) addAloneAndWith(mix(Seed.hint, hint), first);
  return { words, pairs, facts };
}

function addAloneAndWith(fact: number, other: number): void {
  facts.add(fact);
  facts.add(mix(fact, other));
}

/** "Only" or "button" says one thing after "should", and another after "is". */
function addClasses(words: Word[], mainVerb: number): void {
  const seed = mix(Seed.verbAndClass, mainVerb);
  for (const { classHash, classIndex } of words) {
    if (hasClass[classIndex] === 0) pairs.add(mix(seed, classHash));
    hasClass[classIndex] = 1;
  }
  for (const { classIndex } of words) hasClass[classIndex] = 0;
}

function addPairs(words: Word[]): void {
  let previous = NOTHING;
  let followsNoun = false;
  for (const { hash, part } of words) {
    // A pair with a noun in it tells the topic, which does not carry over to other people's lines.
    const isNoun = part === Part.Noun;
    if (!isNoun && !followsNoun) pairs.add(mix(previous + Seed.wordPair, hash));
    previous = hash;
    followsNoun = isNoun;
  }
  previous = BREAK;
  for (let index = 0; index < outline.length; index++) {
    const item = outline.classAt(index);
    pairs.add(mix(previous + Seed.itemPair, item));
    previous = item;
  }
}

function addStart(words: Word[], first: number): void {
  for (let index = 0; index < EARLY_WORDS; index++) {
    const word = words[index];
    if (word && word.part !== Part.Noun) facts.add(mix(Seed.earlyWord, word.hash));
  }
  addAloneAndWith(mix(Seed.start, first), outline.classAt(1));
  facts.add(mix(Seed.firstWord, outline.wordAt(0)?.hash ?? NOTHING));
  facts.add(mix(mix(Seed.secondWord, first), outline.wordAt(1)?.hash ?? NOTHING));
}

/** Returns the class of the main verb. */
function addVerbs(first: number): number {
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
  return main;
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
