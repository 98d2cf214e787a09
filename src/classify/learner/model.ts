import { extractFeatures } from './features.ts';
import { FRAGMENT_SHARE, softmax, spreadShare } from './scoring.ts';
import type { Word } from './word.ts';

/** A linear model: a row of weights for each feature, with a column for each label. */
export interface Weights {
  labels: string[];
  features: Int32Array;
  rows: Int8Array;
  /** What one unit of a weight adds to a score. Calibration is part of it. */
  unit: number;
}

const WORD_SLOTS = 1 << 13;
const ABSENT = -1;

export class Model {
  readonly labels: readonly string[];
  private readonly weights: Weights;
  /** An open-addressed table from a feature to the offset of its row, as pairs. */
  private readonly table: Int32Array;
  /** The summed rows of recent words, a slot for each. */
  private readonly wordScores: Float32Array;
  private readonly wordHashes = new Int32Array(WORD_SLOTS).fill(ABSENT);
  private readonly scores: Float64Array;

  constructor(weights: Weights) {
    const { labels, features } = weights;
    this.labels = labels;
    this.weights = weights;
    this.wordScores = new Float32Array(WORD_SLOTS * labels.length);
    this.scores = new Float64Array(labels.length);
    this.table = new Int32Array(2 ** (34 - Math.clz32(features.length))).fill(ABSENT);
    for (let row = 0; row < features.length; row++) {
      const feature = features[row] ?? 0;
      const slot = this.slotOf(feature);
      this.table[slot] = feature;
      this.table[slot + 1] = row * labels.length;
    }
  }

  /** The chance of each label, in the order of `labels`. The next call overwrites the array. */
  chances(text: string, hints: readonly number[] = []): Float64Array {
    const { scores } = this;
    const features = extractFeatures(text, hints);
    scores.fill(0);
    for (const word of features.words) this.addWord(word);
    this.addRows(features.runs, scores, 1);
    const share = spreadShare(features);
    for (let label = 0; label < scores.length; label++) scores[label] = (scores[label] ?? 0) * share;
    this.addRows(features.facts, scores, 1);
    for (let label = 0; label < scores.length; label++) scores[label] = (scores[label] ?? 0) * this.weights.unit;
    softmax(scores);
    return scores;
  }

  private addWord(word: Word): void {
    const { scores, wordScores } = this;
    const slot = word.hash & (WORD_SLOTS - 1);
    const offset = slot * scores.length;
    if (this.wordHashes[slot] !== word.hash) {
      const sum = new Float64Array(scores.length);
      this.addRows(word.features, sum, 1);
      this.addRows(word.fragments, sum, FRAGMENT_SHARE);
      wordScores.set(sum, offset);
      this.wordHashes[slot] = word.hash;
    }
    for (let label = 0; label < scores.length; label++) {
      scores[label] = (scores[label] ?? 0) + (wordScores[offset + label] ?? 0);
    }
  }

  private addRows(features: number[], scores: Float64Array, share: number): void {
    const { rows } = this.weights;
    for (const feature of features) {
      const offset = this.table[this.slotOf(feature) + 1] ?? ABSENT;
      if (offset === ABSENT) continue;
      for (let label = 0; label < scores.length; label++) {
        scores[label] = (scores[label] ?? 0) + share * (rows[offset + label] ?? 0);
      }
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
