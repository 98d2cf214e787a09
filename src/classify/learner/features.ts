import { mix } from './hashing.ts';
import { scan } from './scan.ts';
import { hashOfClass, Part, type Word } from './word.ts';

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
};

const NOUN = hashOfClass('noun');
const ARTICLE = hashOfClass('article');
const BREAK = hashOfClass('comma');
const END = 0;
const START_LENGTH = 4;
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
  addShape(text, words, outline.classes[0] ?? END, facts);
  for (const hint of hints) facts.push(mix(Seed.hint, hint), mix(mix(Seed.hint, hint), outline.classes[0] ?? END));
  return { words, runs, facts };
}

/** "Ok, so the login page is really slow" has the outline article, is, pain. */
interface Outline {
  classes: number[];
  /** The word that starts each item of the outline. */
  words: Word[];
  /** Where the first statement's verb is, or -1. */
  predicate: number;
}

function outlineOf(words: Word[]): Outline {
  const outline: Outline = { classes: [], words: [], predicate: -1 };
  let last = BREAK;
  let afterArticle = false;
  for (const word of words) {
    const { part } = word;
    const atStart = outline.classes.length === 0;
    if (part === Part.Aside || (atStart && (part === Part.Preamble || word.wordClass === 'symbol'))) continue;
    const inNounPhrase = last === NOUN || last === ARTICLE;
    const isNoun = part === Part.Noun || (part === Part.Verb && afterArticle);
    afterArticle = part === Part.Article;
    if (isNoun && inNounPhrase) continue;
    if (part === Part.Break && last === BREAK) continue;
    last = isNoun ? NOUN : part === Part.Break ? BREAK : word.classHash;
    if (part === Part.Predicate && outline.predicate < 0) outline.predicate = outline.classes.length;
    outline.classes.push(last);
    outline.words.push(word);
  }
  return outline;
}

function addRuns(words: Word[], classes: number[], runs: number[]): void {
  let previous = END;
  for (const { hash } of words) {
    runs.push(mix(mix(Seed.pair, previous), hash));
    previous = hash;
  }
  let first = END;
  let second = BREAK;
  for (const third of classes) {
    const pair = mix(mix(Seed.run, second), third);
    runs.push(pair);
    if (first !== END) runs.push(mix(pair, first));
    first = second;
    second = third;
  }
}

function addStart({ classes, words, predicate }: Outline, facts: number[]): void {
  const first = classes[0] ?? END;
  let start = Seed.start;
  for (let index = 0; index < START_LENGTH && index <= classes.length; index++) {
    start = mix(start, classes[index] ?? END);
    facts.push(start);
  }

  const firstWord = mix(Seed.firstWord, words[0]?.hash ?? END);
  facts.push(firstWord, mix(firstWord, classes[1] ?? END), mix(firstWord, words[1]?.hash ?? END));
  facts.push(mix(mix(Seed.opening, first), words[1]?.hash ?? END));

  const verb = mix(Seed.predicate, predicate < 0 ? END : (classes[predicate] ?? END));
  facts.push(verb, mix(verb, first));
  if (predicate >= 0) {
    const complement = mix(verb + 1, classes[predicate + 1] ?? END);
    facts.push(complement, mix(complement, classes[predicate + 2] ?? END));
  }

  for (let index = 1; index < classes.length; index++) {
    const item = classes[index] ?? END;
    if (classes[index - 1] === BREAK) pushOnce(facts, mix(Seed.clause, item));
    if (CUES.has(item)) pushOnce(facts, mix(mix(Seed.cue, item), first));
  }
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
