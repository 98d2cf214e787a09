import { hashOfClass, Part, type Word } from './word.ts';

interface ClauseVerb {
  /** Where it is in the outline. */
  index: number;
  /** The class of the item before it, which is `BREAK` for an order. */
  subject: number;
  /** Whether its clause starts with a word such as "when", "if" or "because". */
  isSubordinate: boolean;
}

const MAX_CLAUSES = 5;
const NOUN = hashOfClass('noun');
const ARTICLE = hashOfClass('article');
const PREPOSITION = hashOfClass('preposition');
const TO = hashOfClass('to');
export const BREAK = hashOfClass('comma');

/**
 * A line cut down to its grammar: "Ok, so the login page is really slow" is article, is, pain. A noun phrase is one
 * item, and so is a run of punctuation and conjunctions.
 */
export class Outline {
  length = 0;
  /** The verb of each clause, in order. */
  verbs: ClauseVerb[] = [];
  private readonly classes: number[] = [];
  private readonly words: Word[] = [];

  /** The class of an item, or 0 past the end. */
  classAt(index: number): number {
    return index < this.length ? (this.classes[index] ?? 0) : 0;
  }

  /** The word that starts an item. */
  wordAt(index: number): Word | undefined {
    return index < this.length ? this.words[index] : undefined;
  }

  /** Replaces the outline with that of another line. */
  read(words: Word[]): void {
    this.length = 0;
    this.verbs = [];
    let last = BREAK;
    let lastPart: number = Part.Break;
    let isSubordinate = false;
    let followsVerb = false;
    for (const word of words) {
      if (word.part === Part.Aside || (word.part === Part.Preamble && this.length === 0)) continue;
      const part = partInPlace(word, last, lastPart);
      const startsItem = part === Part.Noun ? last !== NOUN && last !== ARTICLE : part !== Part.Break || last !== BREAK;
      if (startsItem) {
        const isVerb = isVerbOfClause(word, part, last, lastPart);
        if (isVerb && !followsVerb && this.verbs.length < MAX_CLAUSES) {
          this.verbs.push({ index: this.length, subject: last, isSubordinate });
        }
        followsVerb = isVerb;
        if (isVerb || part === Part.Subordinator || part === Part.Break) isSubordinate = part === Part.Subordinator;
        last = part === Part.Noun ? NOUN : part === Part.Break ? BREAK : word.classHash;
        this.classes[this.length] = last;
        this.words[this.length++] = word;
      }
      lastPart = part;
    }
  }
}

/** "Save" is a noun in "the save button", and so is "fixed" in "a fixed width". */
function partInPlace({ part, wordClass }: Word, last: number, lastPart: number): number {
  const followsArticle = lastPart === Part.Article;
  if (part === Part.Predicate)
    return followsArticle && (wordClass === 'past' || wordClass === 'work') ? Part.Noun : part;
  if (part !== Part.Verb) return part;
  if (followsArticle || (last === PREPOSITION && wordClass !== 'gerund')) return Part.Noun;
  return lastPart === Part.Noun && wordClass === 'actOrThing' ? Part.Noun : part;
}

function isVerbOfClause({ wordClass }: Word, part: number, last: number, lastPart: number): boolean {
  if (last === TO) return false;
  if (part !== Part.Verb) return part === Part.Predicate;
  return last === BREAK || lastPart === Part.Subject || wordClass === 'third';
}
