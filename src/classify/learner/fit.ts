import { extractFeatures } from './features.ts';
import type { Weights } from './model.ts';
import { shuffled, type Random } from './random.ts';
import { FRAGMENT_SHARE, softmax, spreadShare } from './scoring.ts';

export interface Lesson {
  text: string;
  label: string;
  hints?: readonly number[];
}

interface Vector {
  rows: Int32Array;
  values: Float32Array;
  label: number;
}

const EPOCHS = 4;
const LEARNING_RATE = 0.1;
/** Added to each row's sum of squared gradients, so that a rare feature takes small steps. */
const DAMPING = 1;
const DROPOUT = 0.3;
const LARGEST_WEIGHT = 127;

/** Fits a logistic regression by AdaGrad with feature dropout, and keeps its `maxFeatures` strongest rows. */
export function fit(lessons: Lesson[], labels: string[], maxFeatures: number, random: Random): Weights {
  const rowOfFeature = new Map<number, number>();
  const vectors = lessons.map((lesson) => vectorOf(lesson, labels, rowOfFeature));
  const fitter = new Fitter(rowOfFeature.size, labels.length);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const vector of shuffled(vectors, random)) fitter.step(vector, random);
  }
  return quantise(fitter.weights, [...rowOfFeature.keys()], labels, maxFeatures);
}

function vectorOf({ text, label, hints = [] }: Lesson, labels: string[], rowOfFeature: Map<number, number>): Vector {
  const features = extractFeatures(text, hints);
  const values = new Map<number, number>();
  const add = (hashes: number[], value: number): void => {
    for (const hash of hashes) {
      const row = rowOfFeature.get(hash) ?? rowOfFeature.size;
      rowOfFeature.set(hash, row);
      values.set(row, (values.get(row) ?? 0) + value);
    }
  };
  const share = spreadShare(features);
  for (const word of features.words) {
    add(word.features, share);
    add(word.fragments, share * FRAGMENT_SHARE);
  }
  add(features.runs, share);
  add(features.facts, 1);
  return {
    rows: Int32Array.from(values.keys()),
    values: Float32Array.from(values.values()),
    label: labels.indexOf(label),
  };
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
    const values = allValues.map((value) => (random() < DROPOUT ? 0 : value / (1 - DROPOUT)));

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

function quantise(weights: Float32Array, features: number[], labels: string[], maxFeatures: number): Weights {
  const width = labels.length;
  const kept = features
    .map((feature, index) => {
      const row = weights.subarray(index * width, (index + 1) * width);
      return { feature, row, strength: row.reduce((largest, weight) => Math.max(largest, Math.abs(weight)), 0) };
    })
    .sort((a, b) => b.strength - a.strength || a.feature - b.feature)
    .slice(0, maxFeatures);
  const unit = (kept[0]?.strength || 1) / LARGEST_WEIGHT;
  return {
    labels,
    features: Int32Array.from(kept, ({ feature }) => feature),
    rows: Int8Array.from(kept.flatMap(({ row }) => Array.from(row, (weight) => Math.round(weight / unit)))),
    unit,
  };
}
