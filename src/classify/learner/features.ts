import { mix } from './hashing.ts';
import { BREAK, outlineOf, type Outline } from './outline.ts';
import { scan } from './scan.ts';
import { hashOfClass, Part, SIGNALS, type Word } from './word.ts';

/** A line as the model sees it. Every number is the hash of one feature. */
export interface Features {
  words: Word[];
  /** Pairs of words and runs of classes, from anywhere in the line. */
  runs: number[];
  /** Facts about the line as a whole: how it starts and ends, its main verb, its shape. */
  facts: number[];
}

/** Sets features of different sorts apart. */
const Seed = {
  pair: 11,
  run: 12,
  start: 13,
  firstWord: 14,
  ending: 15,
  length: 16,
  shape: 17,
  predicate: 18,
  clause: 19,
  cue: 20,
  lastWord: 21,
  hint: 22,
  opening: 23,
  subordinate: 24,
  signal: 25,
};

const END = 0;
const START_LENGTH = 2;
const MAX_CLAUSES = 5;
/** Classes that change what the start of a line means, wherever they stand. */
const CUES = new Set(
  (
    [
      'only',
      'always',
      'never',
      'every',
      'instead',
      'not',
      'doNot',
      'forNow',
      'henceforth',
      'without',
      'rule',
      'untouched',
      'comparative',
      'vague',
      'maybe',
      'fault',
      'trouble',
      'pain',
      'doesNot',
      'still',
      'because',
    ] as const
  ).map(hashOfClass),
);

/** `hints` are hashes of what the caller knows besides the text, such as who wrote it. */
export function extractFeatures(text: string, hints: readonly number[]): Features {
  const words = scan(text);
  const outline = outlineOf(words);
  const runs: number[] = [];
  const facts: number[] = [];
  addRuns(words, outline.classes, runs);
  addStart(outline, facts);
  addVerbs(outline, facts);
  addSignals(outline, facts);
  addShape(text, words, outline.classes[0] ?? END, facts);
  for (const hint of hints) facts.push(mix(Seed.hint, hint), mix(mix(Seed.hint, hint), outline.classes[0] ?? END));
  return { words, runs, facts };
}

function addRuns(words: Word[], classes: number[], runs: number[]): void {
  let previous = END;
  for (const { hash } of words) {
    runs.push(mix(mix(Seed.pair, previous), hash));
    previous = hash;
  }
  previous = BREAK;
  for (const item of classes) {
    runs.push(mix(mix(Seed.run, previous), item));
    previous = item;
  }
}

function addStart({ classes, words }: Outline, facts: number[]): void {
  const first = classes[0] ?? END;
  let start = Seed.start;
  for (let index = 0; index < START_LENGTH && index <= classes.length; index++) {
    start = mix(start, classes[index] ?? END);
    facts.push(start);
  }

  const firstWord = mix(Seed.firstWord, words[0]?.hash ?? END);
  facts.push(firstWord);
  facts.push(mix(mix(Seed.opening, first), words[1]?.hash ?? END));

  for (let index = 1; index < classes.length; index++) {
    const item = classes[index] ?? END;
    if (CUES.has(item)) pushOnce(facts, mix(mix(Seed.cue, item), first));
  }
}

function addVerbs({ classes, verbs }: Outline, facts: number[]): void {
  let main = END;
  for (const { index, subject, isSubordinate } of verbs.slice(0, MAX_CLAUSES)) {
    const verbClass = classes[index] ?? END;
    const verb = mix(isSubordinate ? Seed.subordinate : Seed.clause, verbClass);
    const next = classes[index + 1] ?? END;
    pushOnce(facts, mix(verb, subject));
    if (isSubordinate) continue;
    pushOnce(facts, verb);
    pushOnce(facts, mix(verb + 1, next));
    if (main !== END) continue;
    main = mix(Seed.predicate, verbClass);
    facts.push(mix(main, subject), mix(main + 2, classes[0] ?? END));
  }
  facts.push(mix(Seed.predicate, main));
}

function addSignals({ words, verbs }: Outline, facts: number[]): void {
  let signals = 0;
  for (const word of words) signals |= word.signal;
  const hasOrder = verbs.some(({ subject }) => subject === BREAK);
  const seed = mix(Seed.signal, hasOrder ? 1 : 2);
  facts.push(mix(Seed.signal + 1, signals));
  for (let bit = 0; bit < SIGNALS.length; bit++) facts.push(mix(seed, bit * 2 + ((signals >> bit) & 1)));
}

function pushOnce(facts: number[], fact: number): void {
  if (!facts.includes(fact)) facts.push(fact);
}

function addShape(text: string, words: Word[], first: number, facts: number[]): void {
  let marks = 0;
  let nouns = 0;
  for (const word of words) {
    if (word.wordClass === 'symbol' || word.wordClass === 'code' || word.wordClass === 'number') marks++;
    else if (word.part === Part.Noun) nouns++;
  }
  const length = mix(Seed.length, words.length < 5 ? words.length : 34 - Math.clz32(words.length));
  const last = words.at(-1);
  const ending = mix(Seed.ending, last?.wordClass === 'colon' || text.trimEnd().endsWith('?') ? lastCode(text) : END);
  const count = words.length + 1;
  facts.push(
    length,
    mix(length, first),
    ending,
    mix(ending, first),
    mix(Seed.lastWord, (last?.wordClass === 'stop' ? words.at(-2) : last)?.classHash ?? END),
    mix(mix(Seed.shape, 1), words[0]?.classHash ?? END),
    mix(mix(Seed.shape, 2), Math.floor((marks * 6) / count)),
    mix(mix(Seed.shape, 3), Math.floor((nouns * 6) / count)),
  );
}

function lastCode(text: string): number {
  const trimmed = text.trimEnd();
  return trimmed.charCodeAt(trimmed.length - 1);
}
