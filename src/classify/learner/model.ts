import { extractFeatures } from './features.ts';
import type { HashList } from './hashing.ts';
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
/** This many bytes can be added up in 16 bits. No list of features is longer. */
const MAX_ROWS = 256;
const ALTERNATE_BYTES = 0x00ff00ff;

export class Model {
  readonly labels: readonly string[];
  private readonly unit: number;
  private readonly width: number;
  private readonly quads: Int32Array;
  /** An open-addressed table of pairs: a feature, and where its row starts in `quads`. */
  private readonly table: Int32Array;
  /** The summed rows of recent words. */
  private readonly wordScores: Float32Array;
  private readonly wordOffsetOfHash = new Map<number, number>();
  private readonly wordOffsets = new Int32Array(MAX_ROWS);
  private readonly offsets = new Int32Array(MAX_ROWS);
  private readonly scores: Float64Array;
  /** `scores` without its padding. */
  private readonly result: Float64Array;

  constructor({ labels, features, rows, unit }: Weights) {
    this.labels = labels;
    this.unit = unit;
    this.width = rowWidth(labels.length);
    this.quads = new Int32Array(rows.buffer, rows.byteOffset, rows.length / 4);
    this.wordScores = new Float32Array(CACHED_WORDS * this.width);
    this.scores = new Float64Array(this.width);
    this.result = this.scores.subarray(0, labels.length);
    this.table = new Int32Array(2 ** (34 - Math.clz32(features.length))).fill(ABSENT);
    for (let row = 0; row < features.length; row++) {
      const feature = features[row] ?? 0;
      const slot = this.slotOf(feature);
      this.table[slot] = feature;
      this.table[slot + 1] = (row * this.width) / 4;
    }
  }

  /** The chance of each label, in the order of `labels`. The next call overwrites the array. */
  chances(text: string, hints: readonly number[] = []): Float64Array {
    const { words, pairs, facts } = extractFeatures(text, hints);
    const share = spreadShare(words.length) * this.unit;
    this.startWithWords(words, share);
    this.addRows(pairs, share);
    this.addRows(facts, this.unit);
    softmax(this.result);
    return this.result;
  }

  private startWithWords(words: Word[], share: number): void {
    const offsets = this.wordOffsets;
    if (this.wordOffsetOfHash.size + words.length > CACHED_WORDS) this.wordOffsetOfHash.clear();
    let count = 0;
    for (const word of words) offsets[count++] = this.wordOffsetOfHash.get(word.hash) ?? this.cacheWord(word);

    const { scores, wordScores } = this;
    for (let column = 0; column < this.width; column += 4) {
      let first = 0;
      let second = 0;
      let third = 0;
      let fourth = 0;
      for (let index = 0; index < count; index++) {
        const offset = (offsets[index] ?? 0) + column;
        first += wordScores[offset] ?? 0;
        second += wordScores[offset + 1] ?? 0;
        third += wordScores[offset + 2] ?? 0;
        fourth += wordScores[offset + 3] ?? 0;
      }
      scores[column] = share * first;
      scores[column + 1] = share * second;
      scores[column + 2] = share * third;
      scores[column + 3] = share * fourth;
    }
  }

  private cacheWord({ hash, features, fragments }: Word): number {
    const offset = this.wordOffsetOfHash.size * this.width;
    this.scores.fill(0);
    this.addRows(features, 1);
    this.addRows(fragments, FRAGMENT_SHARE);
    this.wordScores.set(this.scores, offset);
    this.wordOffsetOfHash.set(hash, offset);
    return offset;
  }

  private addRows({ items, length }: HashList, share: number): void {
    const { offsets, quads, scores, table } = this;
    let count = 0;
    for (let index = 0; index < length; index++) {
      const offset = table[this.slotOf(items[index] ?? 0) + 1] ?? ABSENT;
      if (offset !== ABSENT) offsets[count++] = offset;
    }

    const zero = count * ZERO_WEIGHT;
    for (let column = 0; column < this.width; column += 4) {
      // Each of these holds two 16-bit sums.
      let even = 0;
      let odd = 0;
      for (let index = 0; index < count; index++) {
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
