/** A word's fragments count for this much of the word. */
export const FRAGMENT_SHARE = 0.3;

/** Words and runs count for less in a long line, so that they don't drown how it starts. */
export function spreadShare(wordCount: number): number {
  return 16 / (wordCount + 7);
}

/** Turns scores into chances that sum to 1, in place. */
export function softmax(scores: Float64Array): void {
  let highest = -Infinity;
  for (let index = 0; index < scores.length; index++) highest = Math.max(highest, scores[index] ?? 0);
  let total = 0;
  for (let index = 0; index < scores.length; index++) {
    const weight = decay(highest - (scores[index] ?? 0));
    scores[index] = weight;
    total += weight;
  }
  for (let index = 0; index < scores.length; index++) scores[index] = (scores[index] ?? 0) / total;
}

/** Close to e^-x. `Math.exp` may round differently from one platform to the next, and arithmetic may not. */
function decay(x: number): number {
  if (x > 16) return 0;
  let value = 1 - x / 64 + (x * x) / 8192;
  for (let step = 0; step < 6; step++) value *= value;
  return value;
}
