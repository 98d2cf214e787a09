import { MAX_WORDS } from '../scan.ts';
import { softmax } from '../scoring.ts';
import type { Word } from '../word.ts';
import {
  detect,
  EFFECT_SIZE,
  type Layers,
  layersOf,
  project,
  REPORT_SIZE,
  VECTOR_SIZE,
  vectorOf,
  vote,
} from './layers.ts';

export interface NetworkWeights {
  labels: string[];
  /** The hashes of the words and word classes that have a vector, in the order of their rows. */
  tokens: Int32Array;
  /** See `Layers`. */
  weights: Int8Array;
  /** What one step of a weight is worth. */
  unit: number;
}

/** The first rows are not for words: one stands before a line, one after it, and one for a class never met in training. */
export const Row = { start: 0, end: 1, unknown: 2 } as const;
/** Each end of a line is marked twice, so that its first and last word stand in every place of a run. */
export const MARGIN = 2;
/** The last word of a line may be spelled out as four: "idk". */
export const MAX_PLACES = MAX_WORDS + 3 + 2 * MARGIN;

/** A small convolutional network. It sees the order of words, of which the linear model sees little. */
export class Network {
  private readonly layers: Layers;
  private readonly rowOfHash = new Map<number, number>();
  /** A row's effect is worked out when it is first met. */
  private readonly effects: Float32Array;
  private readonly isProjected: Uint8Array;
  private readonly starts = new Int32Array(MAX_PLACES);
  private readonly vector = new Float32Array(VECTOR_SIZE);
  private readonly report = new Float32Array(REPORT_SIZE);
  private readonly scores: Float64Array;

  constructor({ labels, tokens, weights, unit }: NetworkWeights) {
    const scaled = new Float32Array(weights);
    for (let index = 0; index < scaled.length; index++) scaled[index] = (scaled[index] ?? 0) * unit;
    this.layers = layersOf(scaled, labels.length);
    tokens.forEach((hash, row) => this.rowOfHash.set(hash, row));
    this.effects = new Float32Array(tokens.length * EFFECT_SIZE);
    this.isProjected = new Uint8Array(tokens.length);
    this.scores = new Float64Array(labels.length);
  }

  /** The chance of each label. The next call overwrites the array. */
  chances(words: Word[]): Float64Array {
    const { starts, rowOfHash } = this;
    let count = MARGIN;
    starts.fill(this.effectOf(Row.start), 0, MARGIN);
    for (const { hash, classHash } of words) {
      starts[count++] = this.effectOf(rowOfHash.get(classHash) ?? Row.unknown, rowOfHash.get(hash));
    }
    starts.fill(this.effectOf(Row.end), count, count + MARGIN);
    detect(this.effects, starts, count + MARGIN, this.report);
    vote(this.layers, this.report, this.scores);
    softmax(this.scores);
    return this.scores;
  }

  private effectOf(classRow: number, wordRow?: number): number {
    const row = wordRow ?? classRow;
    if (this.isProjected[row] === 0) {
      vectorOf(this.layers, classRow, wordRow, this.vector);
      project(this.layers, this.vector, this.effects, row * EFFECT_SIZE);
      this.isProjected[row] = 1;
    }
    return row * EFFECT_SIZE;
  }
}
