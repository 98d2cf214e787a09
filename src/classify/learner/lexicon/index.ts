import { GRAMMAR, SPELLINGS } from './grammar.ts';
import { NOUNS } from './nouns.ts';
import { SLAVIC } from './slavic.ts';
import { VERBS, VOCABULARY } from './vocabulary.ts';

type ListedClass = keyof typeof GRAMMAR | keyof typeof NOUNS | keyof typeof VERBS | keyof typeof VOCABULARY;
type DerivedClass = 'noun' | 'gerund' | 'third' | 'adverb' | 'infinitive' | 'plural' | 'foreign';
type MarkClass =
  | 'code'
  | 'number'
  | 'quoted'
  | 'symbol'
  | 'comma'
  | 'stop'
  | 'colon'
  | 'question'
  | 'bracket'
  | 'markup'
  | 'command'
  | 'tab'
  | 'location';
export type WordClass = ListedClass | DerivedClass | MarkClass;

interface Lexicon {
  classes: Map<string, WordClass>;
  /** The phrases that begin with a word or a shorter phrase. */
  phrases: Map<string, string[]>;
  spellings: Map<string, string>;
}

export const PHRASE_JOINER = '_';

/** Verbs whose every form says the same of a line. */
const KEEPS_ITS_CLASS = new Set<WordClass>(['work', 'fail', 'see', 'happen']);

const CLASS_OF_ENDING: [RegExp, WordClass][] = [
  [/.{3}ing$/, 'gerund'],
  [/.{2}[^e]ed$|.{2}(?:л|ла|ло|ли|лся|лась|лось|лись|alem|ilem|ylem)$/, 'past'],
  [/.{3}ly$/, 'adverb'],
  [/.{3}(?:uj|aj|ij|ай|уй|ите|йте)$/, 'act'],
  [/.{3}(?:ть|ться|owac)$/, 'infinitive'],
  [/.{3}(?:emy|imy|amy|ем|им)$/, 'plural'],
  [/.{3}(?:uje|ет|ит|ют|тся)$/, 'third'],
  [/[а-я]/, 'foreign'],
];

let built: Lexicon | undefined;

function lexicon(): Lexicon {
  if (built) return built;
  built = { classes: new Map(), phrases: new Map(), spellings: new Map() };
  // A word in two lists takes the later class.
  for (const lists of [NOUNS, SLAVIC, VOCABULARY, VERBS, GRAMMAR]) {
    for (const [wordClass, list] of Object.entries(lists) as [ListedClass, string][]) {
      for (const word of list.split(/\s+/)) built.classes.set(word, wordClass);
    }
  }
  for (const phrase of built.classes.keys()) {
    const joint = phrase.lastIndexOf(PHRASE_JOINER);
    if (joint < 0) continue;
    const start = phrase.slice(0, joint);
    built.phrases.set(start, [...(built.phrases.get(start) ?? []), phrase.slice(joint + 1)]);
  }
  for (const pair of SPELLINGS.trim().split(/\s+/)) {
    const [short = '', full = ''] = pair.split('=');
    built.spellings.set(short, full);
  }
  return built;
}

/** The words that a lower-case word stands for: itself, or `do` and `not` for `don't`. */
export function spellOut(word: string): string[] {
  const { spellings } = lexicon();
  const bare = word.replaceAll("'", '');
  return (spellings.get(word) ?? spellings.get(bare))?.split(PHRASE_JOINER) ?? [bare];
}

/** The words that make a listed phrase when they follow this one. */
export function phraseEndings(word: string): string[] {
  return lexicon().phrases.get(word) ?? [];
}

export function classOf(word: string): WordClass {
  const listed = lexicon().classes.get(word);
  if (listed) return listed;
  const verb = verbClassOf(word);
  if (verb && KEEPS_ITS_CLASS.has(verb)) return verb;
  if (verb && word.endsWith('s')) return 'third';
  const singular = word.endsWith('s') ? lexicon().classes.get(word.slice(0, -1)) : undefined;
  if (singular && singular in NOUNS) return singular;
  return CLASS_OF_ENDING.find(([ending]) => ending.test(word))?.[1] ?? 'noun';
}

/** The class of the verb that an inflected word is a form of. */
function verbClassOf(word: string): WordClass | undefined {
  const stem = word.replace(/(?:ing|ed|es|s)$/, '');
  if (stem === word) return undefined;
  const { classes } = lexicon();
  return [stem, `${stem}e`, stem.slice(0, -1), `${stem.slice(0, -1)}y`]
    .map((base) => classes.get(base))
    .find((wordClass) => wordClass !== undefined && wordClass in VERBS);
}
