import { extractFeatures } from './features.ts';
import type { HashList } from './hashing.ts';
import { rowWidth, ZERO_WEIGHT, type Weights } from './model.ts';
import { shuffled, type Random } from './random.ts';
import { FRAGMENT_SHARE, softmax, spreadShare } from './scoring.ts';

export interface Lesson {
  text: string;
  label: string;
  /** See `extractFeatures`. */
  hints?: readonly number[];
}

interface Vector {
  /** Features at first, and their rows once the features to keep are known. */
  rows: Int32Array;
  values: Float32Array;
  label: number;
}

const EPOCHS = 5;
const LEARNING_RATE = 0.25;
/** Added to each row's sum of squared gradients, so that a rare feature takes small steps. */
const DAMPING = 10;
const DROPOUT = 0.4;
const LARGEST_WEIGHT = 127;
const DROPPED = -1;

/** Fits a logistic regression on the `maxFeatures` commonest features, by AdaGrad with feature dropout. */
export function fit(lessons: Lesson[], labels: string[], maxFeatures: number, random: Random): Weights {
  const vectors = lessons.map((lesson) => vectorOf(lesson, labels));
  const features = commonest(vectors, maxFeatures);
  const rowOfFeature = new Map(features.map((feature, row) => [feature, row]));
  for (const vector of vectors) vector.rows = vector.rows.map((feature) => rowOfFeature.get(feature) ?? DROPPED);

  const fitter = new Fitter(features.length, labels.length);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const vector of shuffled(vectors, random)) fitter.step(vector, random);
  }

  const largest = fitter.weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0);
  const unit = (largest || 1) / LARGEST_WEIGHT;
  const width = rowWidth(labels.length);
  const rows = new Uint8Array(features.length * width);
  fitter.weights.forEach((weight, index) => {
    rows[Math.floor(index / labels.length) * width + (index % labels.length)] = ZERO_WEIGHT + Math.round(weight / unit);
  });
  return { labels, features: Int32Array.from(features), rows, unit };
}

function vectorOf({ text, label, hints = [] }: Lesson, labels: string[]): Vector {
  const features = extractFeatures(text, hints);
  const values = new Map<number, number>();
  const add = (hashes: HashList, value: number): void => {
    for (const hash of hashes.toArray()) values.set(hash, (values.get(hash) ?? 0) + value);
  };
  const share = spreadShare(features.words.length);
  for (const word of features.words) {
    add(word.features, share);
    add(word.fragments, share * FRAGMENT_SHARE);
  }
  add(features.pairs, share);
  add(features.facts, 1);
  return {
    rows: Int32Array.from(values.keys()),
    values: Float32Array.from(values.values()),
    label: labels.indexOf(label),
  };
}

/** By the sum of their squared values, which is how much they could come to matter. */
function commonest(vectors: Vector[], count: number): number[] {
  const totals = new Map<number, number>();
  for (const { rows, values } of vectors) {
    values.forEach((value, index) => {
      const feature = rows[index] ?? 0;
      totals.set(feature, (totals.get(feature) ?? 0) + value * value);
    });
  }
  return [...totals]
    .sort(([, a], [, b]) => b - a)
    .slice(0, count)
    .map(([feature]) => feature);
}

class Fitter {
  readonly weights: Float32Array;
  private readonly squares: Float32Array;
  private readonly errors: Float64Array;

  constructor(rows: number, labels: number) {
    this.weights = new Float32Array(rows * labels);
    this.squares = new Float32Array(rows).fill(DAMPING);
    this.errors = new Float64Array(labels);
  }

  step({ rows, values: allValues, label: truth }: Vector, random: Random): void {
    const { weights, squares, errors } = this;
    const width = errors.length;
    const values = allValues.map((value, index) =>
      rows[index] === DROPPED || random() < DROPOUT ? 0 : value / (1 - DROPOUT),
    );

    errors.fill(0);
    values.forEach((value, index) => {
      if (value === 0) return;
      const offset = (rows[index] ?? 0) * width;
      for (let label = 0; label < width; label++) {
        errors[label] = (errors[label] ?? 0) + value * (weights[offset + label] ?? 0);
      }
    });
    softmax(errors);
    errors[truth] = (errors[truth] ?? 0) - 1;

    const squaredError = errors.reduce((sum, error) => sum + error * error, 0);
    values.forEach((value, index) => {
      if (value === 0) return;
      const row = rows[index] ?? 0;
      const square = (squares[row] ?? 0) + squaredError * value * value;
      squares[row] = square;
      const stride = (LEARNING_RATE * value) / Math.sqrt(square);
      for (let label = 0; label < width; label++) {
        weights[row * width + label] = (weights[row * width + label] ?? 0) - stride * (errors[label] ?? 0);
      }
    });
  }
}
