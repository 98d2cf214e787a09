import { fit, type Lesson } from './fit.ts';
import { Model, type Weights } from './model.ts';
import { seededRandom, type Random } from './random.ts';

interface TrainOptions<Item> {
  /** Turns the examples into what is learned from: the place to add variants of them. */
  expand: (examples: Item[], random: Random) => Lesson[];
  maxFeatures?: number;
}

const SEED = 20_270_101;
const HELD_OUT_EVERY = 8;
/** What the scores may be multiplied by: 0.4 to 2. */
const SHARPNESSES = Array.from({ length: 17 }, (_, step) => (step + 4) / 10);

/**
 * Learns to give texts their labels. The same examples always give the same weights. Confidence is
 * calibrated on an eighth of the examples, held out of a second fit together with their variants.
 */
export function train<Item extends Lesson>(examples: Item[], options: TrainOptions<Item>): Weights {
  const { expand, maxFeatures = Infinity } = options;
  const random = seededRandom(SEED);
  const labels = [...new Set(examples.map(({ label }) => label))].sort();
  const weights = fit(expand(examples, random), labels, maxFeatures, random);

  const isHeldOut = (_: Item, index: number): boolean => index % HELD_OUT_EVERY === HELD_OUT_EVERY - 1;
  const heldOut = examples.filter(isHeldOut);
  const rest = examples.filter((example, index) => !isHeldOut(example, index));
  if (heldOut.length === 0) return weights;
  const trial = fit(expand(rest, random), labels, maxFeatures, random);
  return { ...weights, unit: weights.unit * bestSharpness(trial, expand(heldOut, random)) };
}

/** The inverse of the temperature that gives the lowest Brier score. */
function bestSharpness(weights: Weights, lessons: Lesson[]): number {
  const losses = SHARPNESSES.map((sharpness) => {
    const model = new Model({ ...weights, unit: weights.unit * sharpness });
    return lessons.reduce((sum, lesson) => sum + brierScore(model, lesson), 0);
  });
  return SHARPNESSES[losses.indexOf(Math.min(...losses))] ?? 1;
}

function brierScore(model: Model, { text, label, hints }: Lesson): number {
  return model.chances(text, hints).reduce((sum, chance, index) => {
    const error = chance - (model.labels[index] === label ? 1 : 0);
    return sum + error * error;
  }, 0);
}
