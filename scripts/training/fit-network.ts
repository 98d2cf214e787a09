import type { Lesson } from '../../src/classify/learner/fit.ts';
import { layersOf, weightCount } from '../../src/classify/learner/network/layers.ts';
import { MARGIN, type NetworkWeights, Row } from '../../src/classify/learner/network/network.ts';
import { type Random, shuffled } from '../../src/classify/learner/random.ts';
import { scan } from '../../src/classify/learner/scan.ts';
import { Gradient, NO_ROW, type Sequence } from './gradient.ts';

/** Rarer words are known by their class alone. */
const VOCABULARY_SIZE = 3000;
const EPOCHS = 3;
const BATCH = 64;
const PEAK_RATE = 0.006;
const WARM_UP_SHARE = 0.05;
const WEIGHT_DECAY = 0.1;
const LARGEST_WEIGHT = 127;

/** Fits the network by Adam. The same lessons and seed always give the same weights. */
export function fitNetwork(lessons: Lesson[], labels: string[], random: Random): NetworkWeights {
  const { tokens, classCount } = commonestTokens(lessons);
  const rowOfHash = new Map(tokens.map((hash, row) => [hash, row]));
  const sequences = lessons.map((lesson) => sequenceOf(lesson, labels, rowOfHash));
  const weights = new Float32Array(weightCount(labels.length, tokens.length));
  const { filters, votes, vectors } = layersOf(weights, labels.length);
  const classVectors = vectors.subarray(0, (vectors.length * classCount) / tokens.length);
  for (const [layer, spread] of [[filters, 0.12], [votes, 0.1], [vectors, 0.15], [classVectors, 0.8]] as const) {
    layer.forEach((_, index) => (layer[index] = spread * (2 * random() - 1)));
  }

  const gradient = new Gradient(weights, labels.length, random);
  const adam = new Adam(weights);
  const total = EPOCHS * sequences.length;
  let seen = 0;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const sequence of shuffled(sequences, random)) {
      gradient.add(sequence);
      if (++seen % BATCH > 0) continue;
      adam.step(gradient.slopes, PEAK_RATE * Math.min(seen / total / WARM_UP_SHARE, 1 - seen / total));
      gradient.slopes.fill(0);
    }
  }

  const unit = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / LARGEST_WEIGHT;
  return { labels, tokens: Int32Array.from(tokens), weights: Int8Array.from(weights, (weight) => Math.round(weight / unit)), unit };
}

/** The rows that are not for words, then every class, then the commonest words. */
function commonestTokens(lessons: Lesson[]): { tokens: number[]; classCount: number } {
  // No hash is negative.
  const classes = new Set(Object.values(Row).map((row) => -1 - row));
  const counts = new Map<number, number>();
  for (const { text } of lessons) {
    for (const { hash, classHash } of scan(text)) {
      classes.add(classHash);
      counts.set(hash, (counts.get(hash) ?? 0) + 1);
    }
  }
  const words = [...counts].sort((a, b) => b[1] - a[1]).map(([hash]) => hash);
  return { tokens: [...classes, ...words].slice(0, VOCABULARY_SIZE), classCount: classes.size };
}

function sequenceOf({ text, label }: Lesson, labels: string[], rowOfHash: Map<number, number>): Sequence {
  const margin = (row: number): number[] => Array.from({ length: MARGIN }, () => [row, NO_ROW]).flat();
  const rows = scan(text).flatMap(({ hash, classHash }) => [rowOfHash.get(classHash) ?? Row.unknown, rowOfHash.get(hash) ?? NO_ROW]);
  return { rows: Int16Array.from([...margin(Row.start), ...rows, ...margin(Row.end)]), label: labels.indexOf(label) };
}

class Adam {
  private readonly means: Float32Array;
  private readonly squares: Float32Array;
  /** How much of `squares` is still its starting zero. */
  private unfilled = 1;

  constructor(private readonly weights: Float32Array) {
    this.means = new Float32Array(weights.length);
    this.squares = new Float32Array(weights.length);
  }

  step(slopes: Float32Array, rate: number): void {
    const { weights, means, squares } = this;
    this.unfilled *= 0.999;
    const stride = rate * Math.sqrt(1 - this.unfilled);
    const kept = 1 - rate * WEIGHT_DECAY;
    for (let index = 0; index < weights.length; index++) {
      // The tiny term keeps an idle weight's mean out of the denormal range, where arithmetic is slow.
      const slope = (slopes[index] ?? 0) + 1e-15;
      const mean = (means[index] = 0.9 * (means[index] ?? 0) + 0.1 * slope);
      const square = (squares[index] = 0.999 * (squares[index] ?? 0) + 0.001 * slope * slope);
      weights[index] = kept * (weights[index] ?? 0) - (stride * mean) / (Math.sqrt(square) + 1e-8);
    }
  }
}
