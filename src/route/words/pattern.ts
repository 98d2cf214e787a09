import { HeedError } from '../../core/error.ts';
import { folded, wordsOf } from './text.ts';

/** One place in a pattern. */
interface Slot {
  kind: 'words' | 'term' | 'gap' | 'end';
  whole: string[];
  stems: string[];
  term?: Phrases;
  optional: boolean;
  repeated: boolean;
  /** Takes one word, where the slot itself would not match. */
  negated: boolean;
}

export type Terms = ReadonlyMap<string, Phrases>;

interface Match {
  start: number;
  end: number;
}

const LONGEST_GAP = 8;
const MOST_REPEATS = 12;
const NO_ENDS: readonly number[] = [];
const NUMBER = 'N';
const TOKEN = /^(!?)(.+?)(\+?)(\??)$/;
const CHOICE = /^(?:[\p{L}\p{N}]+\*?|_)$/u;
const PATTERN_MARKS = /[<>|*+!$_]/;

/**
 * A list of patterns over words. It is matched by sets of positions, with each term tried once at each place, so no
 * pattern can take more than polynomial time.
 */
export class Phrases {
  readonly #byFirstWord = new Map<string, Slot[][]>();
  readonly #others: Slot[][] = [];
  #seen: { words: readonly string[]; ends: (number[] | undefined)[] } = { words: [], ends: [] };

  /** Throws a HeedError for a pattern that cannot be read. */
  constructor(patterns: readonly string[], terms: Terms = new Map()) {
    for (const pattern of patterns) {
      const slots = pattern.split(/\s+/).flatMap((token) => slotsOf(token, terms));
      const [first] = slots;
      if (!first || slots.every(({ kind, optional }) => optional || kind === 'gap' || kind === 'end')) {
        throw new HeedError(`"${pattern}" needs at least one word that is not optional`);
      }
      if (first.kind !== 'words' || first.optional || first.negated || first.stems.length > 0) this.#others.push(slots);
      else for (const word of first.whole) this.#listFor(word).push(slots);
    }
  }

  /** Where the matches that begin at `start` end. */
  endsFrom(words: readonly string[], start: number): readonly number[] {
    const listed = this.#byFirstWord.get(words[start] ?? '');
    if (!listed && this.#others.length === 0) return NO_ENDS;
    if (this.#seen.words !== words) this.#seen = { words, ends: [] };
    const known = this.#seen.ends[start];
    if (known) return known;
    const ends: number[] = [];
    for (const slots of listed ?? []) addEnds(slots, words, start, ends);
    for (const slots of this.#others) addEnds(slots, words, start, ends);
    this.#seen.ends[start] = ends;
    return ends;
  }

  startsAt(words: readonly string[], start: number): boolean {
    return this.endsFrom(words, start).length > 0;
  }

  /** The earliest match, at its longest. */
  firstIn(words: readonly string[], latestStart = Infinity): Match | undefined {
    for (let start = 0; start < words.length && start <= latestStart; start++) {
      const ends = this.endsFrom(words, start);
      if (ends.length > 0) return { start, end: Math.max(...ends) };
    }
    return undefined;
  }

  isIn(words: readonly string[]): boolean {
    return words.some((_, start) => this.startsAt(words, start));
  }

  #listFor(word: string): Slot[][] {
    const list = this.#byFirstWord.get(word) ?? [];
    this.#byFirstWord.set(word, list);
    return list;
  }
}

/** The members of a list written with commas or line breaks. */
function itemsOf(list: string): string[] {
  return list.split(/[,\n]/).flatMap((item) => item.trim() || []);
}

/** Phrases that are compiled when first needed. */
export function lazyPhrases(list: string): () => Phrases {
  let phrases: Phrases | undefined;
  return () => (phrases ??= new Phrases(itemsOf(list)));
}

function slotsOf(token: string, terms: Terms): Slot[] {
  const plain: Slot = { kind: 'words', whole: [], stems: [], optional: false, repeated: false, negated: false };
  if (token === '...' || token === '…') return [{ ...plain, kind: 'gap' }];
  if (token === '$') return [{ ...plain, kind: 'end' }];
  const [, not, body = '', plus, question] = TOKEN.exec(token) ?? [];
  const slot = { ...plain, negated: Boolean(not), repeated: Boolean(plus), optional: Boolean(question) };
  if (body.startsWith('<') && body.endsWith('>')) {
    const term = terms.get(folded(body.slice(1, -1)));
    if (!term) throw new HeedError(`${body} is not among the terms defined above it`);
    return [{ ...slot, kind: 'term', term }];
  }
  const choices = folded(body).split('|');
  if (choices.every((choice) => CHOICE.test(choice))) {
    const stems = choices.filter((choice) => /[*_]$/.test(choice)).map((choice) => choice.slice(0, -1));
    const whole = choices.filter((choice) => !/[*_]$/.test(choice));
    return [{ ...slot, whole, stems: body === NUMBER ? Array.from('0123456789') : stems }];
  }
  if (PATTERN_MARKS.test(body)) throw new HeedError(`"${token}" is not a word, a|choice, stem* or <term>`);
  return wordsOf(body).map((word) => ({ ...slot, whole: [word] }));
}

function addEnds(slots: Slot[], words: readonly string[], start: number, ends: number[]): void {
  let places = [start];
  for (const slot of slots) {
    const next = slot.optional ? [...places] : [];
    for (let round = 0; round < (slot.repeated ? MOST_REPEATS : 1) && places.length > 0; round++) {
      const reached = next.length;
      for (const place of places) for (const end of step(slot, words, place)) addOnce(next, end);
      places = next.slice(reached);
    }
    if (next.length === 0) return;
    places = next;
  }
  for (const place of places) addOnce(ends, place);
}

function addOnce(places: number[], place: number): void {
  if (!places.includes(place)) places.push(place);
}

function step(slot: Slot, words: readonly string[], place: number): readonly number[] {
  const word = words[place];
  if (slot.kind === 'end') return word === undefined ? [place] : [];
  if (slot.kind === 'gap') {
    return Array.from({ length: Math.min(LONGEST_GAP, words.length - place) + 1 }, (_, skipped) => place + skipped);
  }
  if (word === undefined) return [];
  const fits = slot.whole.includes(word) || slot.stems.some((stem) => word.startsWith(stem));
  const ends = slot.term?.endsFrom(words, place) ?? (fits ? [place + 1] : []);
  if (!slot.negated) return ends;
  return ends.length > 0 ? [] : [place + 1];
}
