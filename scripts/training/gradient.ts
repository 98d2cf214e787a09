import {
  detect,
  DETECTORS,
  EFFECT_SIZE,
  type Layers,
  layersOf,
  project,
  REPORT_SIZE,
  VECTOR_SIZE,
  vectorOf,
  vote,
  WINDOW,
} from '../../src/classify/learner/network/layers.ts';
import { MAX_PLACES } from '../../src/classify/learner/network/network.ts';
import type { Random } from '../../src/classify/learner/random.ts';
import { softmax } from '../../src/classify/learner/scoring.ts';

export const NO_ROW = -1;

/** A line to learn from: for each word, the row of its class and then its own row or `NO_ROW`. */
export interface Sequence {
  rows: Int16Array;
  label: number;
}

/** How often a word is shown as its class alone, and how often a number of a vector or a report is zeroed. */
const WORD_DROPOUT = 0.15;
const DROPOUT = 0.25;

/** What is kept of a word between the way forward and the way back. */
interface Place {
  classRow: number;
  wordRow: number | undefined;
  vector: Float32Array;
  mask: Float32Array;
  slopes: Float32Array;
}

/** Sums the slopes of the network's log loss, by backpropagation. */
export class Gradient {
  readonly slopes: Float32Array;
  private readonly layers: Layers;
  private readonly layerSlopes: Layers;
  private readonly places = Array.from({ length: MAX_PLACES }, (): Place => {
    const blank = (): Float32Array => new Float32Array(VECTOR_SIZE);
    return { classRow: 0, wordRow: undefined, vector: blank(), mask: blank(), slopes: blank() };
  });
  private readonly starts = Int32Array.from(this.places, (_, place) => place * EFFECT_SIZE);
  private readonly effects = new Float32Array(MAX_PLACES * EFFECT_SIZE);
  private readonly report = new Float32Array(REPORT_SIZE);
  private readonly thinnedReport = new Float32Array(REPORT_SIZE);
  private readonly reportMask = new Float32Array(REPORT_SIZE);
  private readonly reportSlopes = new Float32Array(REPORT_SIZE);
  private readonly errors: Float64Array;

  constructor(
    weights: Float32Array,
    labels: number,
    private readonly random: Random,
  ) {
    this.slopes = new Float32Array(weights.length);
    this.layers = layersOf(weights, labels);
    this.layerSlopes = layersOf(this.slopes, labels);
    this.errors = new Float64Array(labels);
  }

  add({ rows, label }: Sequence): void {
    const places = this.places.slice(0, rows.length / 2);
    this.forward(places, rows);
    this.errors[label] = (this.errors[label] ?? 0) - 1;
    this.backThroughVotes();
    for (let detector = 0; detector < DETECTORS; detector++) this.backThroughDetector(detector, places);
    for (const { classRow, wordRow, mask, slopes } of places) {
      multiply(slopes, mask);
      addScaled(this.layerSlopes.vectors, classRow * VECTOR_SIZE, slopes, 0, 1, VECTOR_SIZE);
      if (wordRow !== undefined) addScaled(this.layerSlopes.vectors, wordRow * VECTOR_SIZE, slopes, 0, 1, VECTOR_SIZE);
      slopes.fill(0);
    }
  }

  private forward(places: Place[], rows: Int16Array): void {
    places.forEach((place, index) => {
      const wordRow = rows[2 * index + 1] ?? NO_ROW;
      place.classRow = rows[2 * index] ?? 0;
      place.wordRow = wordRow === NO_ROW || this.random() < WORD_DROPOUT ? undefined : wordRow;
      vectorOf(this.layers, place.classRow, place.wordRow, place.vector);
      this.dropSome(place.vector, place.mask);
      project(this.layers, place.vector, this.effects, index * EFFECT_SIZE);
    });
    detect(this.effects, this.starts, places.length, this.report);
    this.thinnedReport.set(this.report);
    this.dropSome(this.thinnedReport, this.reportMask);
    vote(this.layers, this.thinnedReport, this.errors);
    softmax(this.errors);
  }

  private dropSome(values: Float32Array, mask: Float32Array): void {
    for (let index = 0; index < mask.length; index++) mask[index] = this.random() < DROPOUT ? 0 : 1 / (1 - DROPOUT);
    multiply(values, mask);
  }

  private backThroughVotes(): void {
    this.reportSlopes.fill(0);
    this.errors.forEach((error, label) => {
      addScaled(this.layerSlopes.votes, label * REPORT_SIZE, this.thinnedReport, 0, error, REPORT_SIZE);
      addScaled(this.reportSlopes, 0, this.layers.votes, label * REPORT_SIZE, error, REPORT_SIZE);
    });
    multiply(this.reportSlopes, this.reportMask);
  }

  /** Undoes `detect` from the start of the line: `earliest` is what the report was after the word at hand. */
  private backThroughDetector(detector: number, places: Place[]): void {
    let earliest = this.report[detector] ?? 0;
    let slopeOfEarliest = this.reportSlopes[detector] ?? 0;
    let slopeOfStrongest = this.reportSlopes[DETECTORS + detector] ?? 0;
    for (let word = 0; word + WINDOW <= places.length; word++) {
      let find = 0;
      for (let step = 0; step < WINDOW; step++) find += this.effects[(word + step) * EFFECT_SIZE + step * DETECTORS + detector] ?? 0;
      if (find <= 0) continue;
      slopeOfEarliest /= 1 + find;
      let slope = slopeOfEarliest * (2 * find - earliest);
      earliest = earliest * (1 + find) - find * find;
      if (Math.fround(find) === this.report[DETECTORS + detector]) {
        slope += slopeOfStrongest;
        slopeOfStrongest = 0;
      }
      for (let step = 0; step < WINDOW; step++) this.backThroughFilter(step * DETECTORS + detector, places[word + step], slope);
    }
  }

  private backThroughFilter(row: number, place: Place | undefined, slope: number): void {
    if (!place || slope === 0) return;
    const { filters, thresholds } = this.layerSlopes;
    thresholds[row] = (thresholds[row] ?? 0) - slope;
    addScaled(filters, row * VECTOR_SIZE, place.vector, 0, slope, VECTOR_SIZE);
    addScaled(place.slopes, 0, this.layers.filters, row * VECTOR_SIZE, slope, VECTOR_SIZE);
  }
}

function multiply(values: Float32Array, factors: Float32Array): void {
  for (let index = 0; index < values.length; index++) values[index] = (values[index] ?? 0) * (factors[index] ?? 0);
}

function addScaled(to: Float32Array, start: number, from: Float32Array, fromStart: number, scale: number, count: number): void {
  for (let index = 0; index < count; index++) {
    to[start + index] = (to[start + index] ?? 0) + scale * (from[fromStart + index] ?? 0);
  }
}
