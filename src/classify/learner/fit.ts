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
  /** Each feature's place in the order of first sight, and later its row. */
  rows: Int32Array;
  values: Float32Array;
  label: number;
}

export interface Schedule {
  epochs: number;
  /** The weights after each later epoch are averaged, since any one state leans towards its last few lessons. */
  warmUpEpochs: number;
  learningRate: number;
  /** The share of a lesson's features that each step hides. */
  dropout: number;
}

/** For a few thousand lessons. */
const USUAL_SCHEDULE: Schedule = { epochs: 7, warmUpEpochs: 2, learningRate: 0.3, dropout: 0.5 };
/** Added to each row's sum of squared gradients, so that a rare feature takes small steps. */
const DAMPING = 10;
/** Half of what a byte holds, which leaves room for the sum of a word's rows. */
const LARGEST_WEIGHT = 63;
/** More features are fitted than kept, so that a rare one that tells much can take the place of an idle one. */
const CANDIDATES_PER_FEATURE = 3;
const DROPPED = -1;

/** Fits a logistic regression by AdaGrad with feature dropout, and keeps the `maxFeatures` that sway it most. */
export function fit(
  lessons: Lesson[],
  labels: string[],
  maxFeatures: number,
  random: Random,
  schedule = USUAL_SCHEDULE,
): Weights {
  const { epochs, warmUpEpochs } = schedule;
  const census = new Census();
  const vectors = lessons.map((lesson) => census.vectorOf(lesson, labels));
  const features = census.keepCommonest(CANDIDATES_PER_FEATURE * maxFeatures, vectors);

  const fitter = new Fitter(features.length, labels.length, schedule);
  const weights = new Float32Array(fitter.weights.length);
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const vector of shuffled(vectors, random)) fitter.step(vector, random);
    if (epoch < warmUpEpochs) continue;
    fitter.weights.forEach((weight, index) => {
      weights[index] = (weights[index] ?? 0) + weight / (epochs - warmUpEpochs);
    });
  }

  const rows = features.map(({ feature, total }, row) => {
    const own = weights.subarray(row * labels.length, (row + 1) * labels.length);
    return { feature, own, sway: Math.sqrt(total) * own.reduce((sum, weight) => sum + weight * weight, 0) };
  });
  return quantized(rows.sort((a, b) => b.sway - a.sway).slice(0, maxFeatures), labels);
}

function quantized(kept: { feature: number; own: Float32Array }[], labels: string[]): Weights {
  const largest = kept.reduce((most, { own }) => Math.max(most, ...own.map(Math.abs)), 0);
  const unit = (largest || 1) / LARGEST_WEIGHT;
  const width = rowWidth(labels.length);
  const rows = new Uint8Array(kept.length * width);
  kept.forEach(({ own }, row) =>
    rows.set(
      own.map((weight) => ZERO_WEIGHT + Math.round(weight / unit)),
      row * width,
    ),
  );
  return { labels, features: Int32Array.from(kept, ({ feature }) => feature), rows, unit };
}

/** The features seen so far. Each has the sum of its squared values, which is how much it could come to matter. */
class Census {
  private readonly seen = new Map<number, { feature: number; place: number; total: number }>();

  vectorOf({ text, label, hints = [] }: Lesson, labels: string[]): Vector {
    const { words, pairs, facts } = extractFeatures(text, hints);
    const places: number[] = [];
    const values: number[] = [];
    const add = ({ items, length }: HashList, value: number): void => {
      for (let index = 0; index < length; index++) {
        places.push(this.count(items[index] ?? 0, value));
        values.push(value);
      }
    };
    const share = spreadShare(words.length);
    for (const word of words) {
      add(word.features, share);
      add(word.fragments, share * FRAGMENT_SHARE);
    }
    add(pairs, share);
    add(facts, 1);
    return { rows: new Int32Array(places), values: new Float32Array(values), label: labels.indexOf(label) };
  }

  /** Returns the features that are kept, and points the vectors at their rows. */
  keepCommonest(count: number, vectors: Vector[]): { feature: number; total: number }[] {
    const kept = [...this.seen.values()].sort((a, b) => b.total - a.total).slice(0, count);
    const rowOfPlace = new Int32Array(this.seen.size).fill(DROPPED);
    kept.forEach(({ place }, row) => (rowOfPlace[place] = row));
    for (const vector of vectors) vector.rows = vector.rows.map((place) => rowOfPlace[place] ?? DROPPED);
    return kept;
  }

  private count(feature: number, value: number): number {
    let entry = this.seen.get(feature);
    if (!entry) this.seen.set(feature, (entry = { feature, place: this.seen.size, total: 0 }));
    entry.total += value * value;
    return entry.place;
  }
}

class Fitter {
  readonly weights: Float32Array;
  private readonly squares: Float32Array;
  private readonly errors: Float64Array;
  /** Where the features that survive a step's dropout are in its vector. */
  private readonly survivors: number[] = [];

  constructor(
    rows: number,
    labels: number,
    private readonly schedule: Schedule,
  ) {
    this.weights = new Float32Array(rows * labels);
    this.squares = new Float32Array(rows).fill(DAMPING);
    this.errors = new Float64Array(labels);
  }

  step({ rows, values, label: truth }: Vector, random: Random): void {
    const { weights, squares, errors, survivors } = this;
    const { learningRate, dropout } = this.schedule;
    const width = errors.length;
    let count = 0;
    errors.fill(0);
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index] ?? DROPPED;
      if (row === DROPPED || random() < dropout) continue;
      survivors[count++] = index;
      const value = (values[index] ?? 0) / (1 - dropout);
      for (let label = 0; label < width; label++) {
        errors[label] = (errors[label] ?? 0) + value * (weights[row * width + label] ?? 0);
      }
    }
    softmax(errors);
    errors[truth] = (errors[truth] ?? 0) - 1;

    const squaredError = errors.reduce((sum, error) => sum + error * error, 0);
    for (let survivor = 0; survivor < count; survivor++) {
      const index = survivors[survivor] ?? 0;
      const row = rows[index] ?? 0;
      const value = (values[index] ?? 0) / (1 - dropout);
      const square = (squares[row] ?? 0) + squaredError * value * value;
      squares[row] = square;
      const stride = (learningRate * value) / Math.sqrt(square);
      for (let label = 0; label < width; label++) {
        weights[row * width + label] = (weights[row * width + label] ?? 0) - stride * (errors[label] ?? 0);
      }
    }
  }
}
