import { extractFeatures } from './features.ts';
import type { HashList } from './hashing.ts';
import { scan } from './scan.ts';
import { FRAGMENT_SHARE, softmax, spreadShare } from './scoring.ts';
import type { Word } from './word.ts';

/** A linear model: a row of weights for each feature, with a column for each label. */
export interface Weights {
  labels: string[];
  features: Int32Array;
  /** A byte for each weight, with `ZERO_WEIGHT` added. A row has `rowWidth` bytes. */
  rows: Uint8Array;
  /** What one step of a weight adds to a score. Calibration is part of it. */
  unit: number;
}

export const ZERO_WEIGHT = 128;

/** Rows are padded, since they are added up four bytes at a time. */
export function rowWidth(labelCount: number): number {
  return 4 * Math.ceil(labelCount / 4);
}

const CACHED_WORDS = 1 << 13;
const ABSENT = -1;
/** This many bytes can be added up in 16 bits. No line has more words and pairs, or more facts. */
const MAX_ROWS = 256;
const ALTERNATE_BYTES = 0x00ff00ff;

export class Model {
  readonly labels: readonly string[];
  private readonly unit: number;
  private readonly width: number;
  /** The summed rows of recent words, and then the rows of the features. */
  private readonly quads: Int32Array;
  private readonly bytes: Uint8ClampedArray;
  /** An open-addressed table of pairs: a feature, and where its row starts in `quads`. */
  private readonly table: Int32Array;
  private readonly wordOffsetOfHash = new Map<number, number>();
  /** Where the rows that are about to be added up start in `quads`. */
  private readonly offsets = new Int32Array(MAX_ROWS);
  private readonly scores: Float64Array;
  /** `scores` without its padding. */
  private readonly result: Float64Array;

  constructor({ labels, features, rows, unit }: Weights) {
    this.labels = labels;
    this.unit = unit;
    this.width = rowWidth(labels.length);
    this.bytes = new Uint8ClampedArray(CACHED_WORDS * this.width + rows.length);
    this.bytes.set(rows, CACHED_WORDS * this.width);
    this.quads = new Int32Array(this.bytes.buffer);
    this.scores = new Float64Array(this.width);
    this.result = this.scores.subarray(0, labels.length);
    this.table = new Int32Array(2 ** (34 - Math.clz32(features.length))).fill(ABSENT);
    for (let row = 0; row < features.length; row++) {
      const feature = features[row] ?? 0;
      const slot = this.slotOf(feature);
      this.table[slot] = feature;
      this.table[slot + 1] = ((CACHED_WORDS + row) * this.width) / 4;
    }
  }

  /** The chance of each label, in the order of `labels`. The next call overwrites the array. */
  chances(text: string, hints: readonly number[] = []): Float64Array {
    const words = scan(text);
    this.weighWords(words);
    return this.weighTheRest(text, hints, words);
  }

  /** The first half of `chances`: each label's score from the words alone, in any order. */
  weighWords(words: Word[]): Float64Array {
    const { offsets, wordOffsetOfHash } = this;
    if (wordOffsetOfHash.size + words.length > CACHED_WORDS) wordOffsetOfHash.clear();
    let count = 0;
    for (const word of words) {
      const offset = wordOffsetOfHash.get(word.hash) ?? this.cacheWord(word, count);
      offsets[count++] = offset;
    }
    this.scores.fill(0);
    this.addRows(0, count, spreadShare(words.length) * this.unit);
    return this.result;
  }

  /** The second half, which must follow the first. */
  weighTheRest(text: string, hints: readonly number[], words: Word[]): Float64Array {
    const { pairs, facts } = extractFeatures(text, hints, words);
    this.addRows(0, this.findRows(pairs, 0), spreadShare(words.length) * this.unit);
    this.addRows(0, this.findRows(facts, 0), this.unit);
    softmax(this.result);
    return this.result;
  }

  /** Sums a word's rows into one, using `offsets` from `start` on. */
  private cacheWord({ hash, features, fragments }: Word, start: number): number {
    const firstByte = this.wordOffsetOfHash.size * this.width;
    this.scores.fill(ZERO_WEIGHT);
    this.addRows(start, this.findRows(features, start), 1);
    this.addRows(start, this.findRows(fragments, start), FRAGMENT_SHARE);
    this.bytes.set(this.scores, firstByte);
    this.wordOffsetOfHash.set(hash, firstByte / 4);
    return firstByte / 4;
  }

  /** Lists the rows of the known features in `offsets`, from `start` on. Returns where the list ends. */
  private findRows({ items, length }: HashList, start: number): number {
    const { offsets, table } = this;
    let end = start;
    for (let index = 0; index < length; index++) {
      const offset = table[this.slotOf(items[index] ?? 0) + 1] ?? ABSENT;
      if (offset !== ABSENT) offsets[end++] = offset;
    }
    return end;
  }

  private addRows(start: number, end: number, share: number): void {
    const { offsets, quads, scores } = this;
    const zero = (end - start) * ZERO_WEIGHT;
    for (let column = 0; column < this.width; column += 4) {
      // Each of these holds two 16-bit sums.
      let even = 0;
      let odd = 0;
      for (let index = start; index < end; index++) {
        const quad = quads[(offsets[index] ?? 0) + (column >> 2)] ?? 0;
        even = (even + (quad & ALTERNATE_BYTES)) | 0;
        odd = (odd + ((quad >> 8) & ALTERNATE_BYTES)) | 0;
      }
      scores[column] = (scores[column] ?? 0) + share * ((even & 0xffff) - zero);
      scores[column + 1] = (scores[column + 1] ?? 0) + share * ((odd & 0xffff) - zero);
      scores[column + 2] = (scores[column + 2] ?? 0) + share * ((even >>> 16) - zero);
      scores[column + 3] = (scores[column + 3] ?? 0) + share * ((odd >>> 16) - zero);
    }
  }

  /** The slot that holds a feature, or the free one where it would go. */
  private slotOf(feature: number): number {
    const { table } = this;
    const mask = table.length - 1;
    let slot = (feature << 1) & mask;
    while (table[slot] !== feature && table[slot] !== ABSENT) slot = (slot + 2) & mask;
    return slot;
  }
}
