// The arithmetic that the network and its training share. Each word is a vector. A detector looks at every run of three
// words, and reports its strongest and its earliest find. A label's score is a weighted sum of those reports.

export const VECTOR_SIZE = 32;
export const DETECTORS = 80;
export const WINDOW = 3;
/** What a word adds to each detector, as the first, the second and the third word of a run. */
export const EFFECT_SIZE = WINDOW * DETECTORS;
/** Each detector's earliest find, then each one's strongest, then a constant 1 and padding. */
export const REPORT_SIZE = 2 * DETECTORS + 4;

/** Views of one array, which holds them in this order. */
export interface Layers {
  /** A vector for each number of an effect. */
  filters: Float32Array;
  thresholds: Float32Array;
  /** A weight for each label and each number of a report. */
  votes: Float32Array;
  /** A vector for each word and word class. */
  vectors: Float32Array;
}

const FILTERS_END = EFFECT_SIZE * VECTOR_SIZE;
const THRESHOLDS_END = FILTERS_END + EFFECT_SIZE;

export function weightCount(labels: number, tokens: number): number {
  return THRESHOLDS_END + labels * REPORT_SIZE + tokens * VECTOR_SIZE;
}

export function layersOf(weights: Float32Array, labels: number): Layers {
  const votesEnd = weightCount(labels, 0);
  return {
    filters: weights.subarray(0, FILTERS_END),
    thresholds: weights.subarray(FILTERS_END, THRESHOLDS_END),
    votes: weights.subarray(THRESHOLDS_END, votesEnd),
    vectors: weights.subarray(votesEnd),
  };
}

/** A word's vector is that of its class, plus its own if it has a row. */
export function vectorOf(
  { vectors }: Layers,
  classRow: number,
  wordRow: number | undefined,
  vector: Float32Array,
): void {
  for (let index = 0; index < VECTOR_SIZE; index++) {
    const own = wordRow === undefined ? 0 : (vectors[wordRow * VECTOR_SIZE + index] ?? 0);
    vector[index] = own + (vectors[classRow * VECTOR_SIZE + index] ?? 0);
  }
}

/** Writes the effect of a word into `effects`, from `start` on. */
export function project(
  { filters, thresholds }: Layers,
  vector: Float32Array,
  effects: Float32Array,
  start: number,
): void {
  for (let row = 0; row < EFFECT_SIZE; row++) {
    effects[start + row] = dot(filters, row * VECTOR_SIZE, vector) - (thresholds[row] ?? 0);
  }
}

/** `starts` says where the effect of each word of a line is. */
export function detect(effects: Float32Array, starts: Int32Array, words: number, report: Float32Array): void {
  report.fill(0);
  report[2 * DETECTORS] = 1;
  for (let word = words - WINDOW; word >= 0; word--) {
    const first = starts[word] ?? 0;
    const second = (starts[word + 1] ?? 0) + DETECTORS;
    const third = (starts[word + 2] ?? 0) + 2 * DETECTORS;
    for (let detector = 0; detector < DETECTORS; detector++) {
      const find =
        (effects[first + detector] ?? 0) + (effects[second + detector] ?? 0) + (effects[third + detector] ?? 0);
      if (find <= 0) continue;
      // The line is read backwards, and a find crowds out the ones after it.
      report[detector] = (find * find + (report[detector] ?? 0)) / (1 + find);
      if (find > (report[DETECTORS + detector] ?? 0)) report[DETECTORS + detector] = find;
    }
  }
}

export function vote({ votes }: Layers, report: Float32Array, scores: Float64Array): void {
  for (let label = 0; label < scores.length; label++) scores[label] = dot(votes, label * REPORT_SIZE, report);
}

/** Four sums at once, since one would wait on each addition. Every vector's length is a multiple of 4. */
function dot(rows: Float32Array, start: number, vector: Float32Array): number {
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  for (let index = 0, at = start; index < vector.length; index += 4, at += 4) {
    first += (rows[at] ?? 0) * (vector[index] ?? 0);
    second += (rows[at + 1] ?? 0) * (vector[index + 1] ?? 0);
    third += (rows[at + 2] ?? 0) * (vector[index + 2] ?? 0);
    fourth += (rows[at + 3] ?? 0) * (vector[index + 3] ?? 0);
  }
  return first + second + third + fourth;
}
