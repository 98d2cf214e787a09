import { hashOfClass, Part, type Word } from './word.ts';

/** A line cut down to its grammar: "Ok, so the login page is really slow" is article, is, pain. */
export interface Outline {
  /** The class of each item. A noun phrase is one item, and so is a run of punctuation and conjunctions. */
  classes: number[];
  /** The word that starts each item. */
  words: Word[];
  /** The verb of each clause, in order. */
  verbs: ClauseVerb[];
}

export interface ClauseVerb {
  /** Where it is in the outline. */
  index: number;
  /** The class of the item before it, which is `BREAK` for an order. */
  subject: number;
  /** Whether its clause starts with a word such as "when", "if" or "because". */
  isSubordinate: boolean;
}

const NOUN = hashOfClass('noun');
const ARTICLE = hashOfClass('article');
const PREPOSITION = hashOfClass('preposition');
const TO = hashOfClass('to');
const THIRD = hashOfClass('third');
export const BREAK = hashOfClass('comma');

export function outlineOf(words: Word[]): Outline {
  const outline: Outline = { classes: [], words: [], verbs: [] };
  const { classes, verbs } = outline;
  let last = BREAK;
  let lastPart: number = Part.Break;
  let isSubordinate = false;
  let verbEnd = -1;
  for (const word of words) {
    if (word.part === Part.Aside || (word.part === Part.Preamble && classes.length === 0)) continue;
    const part = partInPlace(word, last, lastPart);
    const continuesItem =
      part === Part.Noun ? last === NOUN || last === ARTICLE : part === Part.Break && last === BREAK;
    if (!continuesItem) {
      const isOrder = part === Part.Verb && last === BREAK;
      const isVerb =
        part === Part.Predicate ||
        (lastPart === Part.Subject && part === Part.Verb) ||
        (word.classHash === THIRD && part === Part.Verb);
      if (isOrder || (isVerb && last !== TO)) {
        if (verbEnd !== classes.length) verbs.push({ index: classes.length, subject: last, isSubordinate });
        verbEnd = classes.length + 1;
        isSubordinate = false;
      } else if (part === Part.Subordinator || part === Part.Break) isSubordinate = part === Part.Subordinator;
      last = part === Part.Noun ? NOUN : part === Part.Break ? BREAK : word.classHash;
      classes.push(last);
      outline.words.push(word);
    }
    lastPart = part;
  }
  return outline;
}

/** "Save" is a noun in "the save button", and so is "fixed" in "a fixed width". */
function partInPlace({ part, wordClass }: Word, last: number, lastPart: number): number {
  const followsArticle = lastPart === Part.Article;
  if (part === Part.Predicate) return followsArticle && NOUN_LIKE.has(wordClass) ? Part.Noun : part;
  if (part !== Part.Verb) return part;
  if (followsArticle || (last === PREPOSITION && wordClass !== 'gerund')) return Part.Noun;
  return lastPart === Part.Noun && COMPOUND.has(wordClass) ? Part.Noun : part;
}
const NOUN_LIKE = new Set(['past', 'work']);
const COMPOUND = new Set(['actOrThing']);
