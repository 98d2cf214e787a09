import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fitNetwork } from '../../scripts/training/fit-network.ts';
import { packNetwork, unpackNetwork } from '../../src/classify/learner/model-file.ts';
import { Network } from '../../src/classify/learner/network/network.ts';
import { pick, seededRandom } from '../../src/classify/learner/random.ts';
import { scan } from '../../src/classify/learner/scan.ts';

// Both labels have the same words, further apart than a detector sees. Only their order tells the two apart.
const LABELS = ['ban first', 'wish first'];
const FILLERS = ['in the old barn', 'for a blue lamp', 'on every third page', 'with the long rope'];
const lineOf = (label: string, filler: string) =>
  (label === 'ban first' ? ['never', 'want'] : ['want', 'never'])
    .map((word) => `${filler} ${word} ${filler}`)
    .join(' ');

function learn(count: number) {
  const random = seededRandom(1);
  const lessons = Array.from({ length: count }, () => pick(LABELS, random)).map((label) => ({
    label,
    text: lineOf(label, pick(FILLERS, random)),
  }));
  return fitNetwork(lessons, LABELS, random);
}

const weights = learn(3000);
const network = new Network(weights);
const chancesOf = (text: string, from = network) => [...from.chances(scan(text))];

it.each(LABELS)('learns from the order of words alone: %s', (label) => {
  expect(chancesOf(lineOf(label, 'in the blue rope'))[LABELS.indexOf(label)]).toBeGreaterThan(0.8);
});

it('gives the same weights for the same lessons', () => {
  expect(packNetwork(learn(200))).toEqual(packNetwork(learn(200)));
});

it('gives the same chances after a trip through JSON, whatever it read before', () => {
  const loaded = new Network(unpackNetwork(JSON.parse(JSON.stringify(packNetwork(weights)))));
  chancesOf('a much longer line, with words that it never met, goes first');
  expect(chancesOf('never in the barn', loaded)).toEqual(chancesOf('never in the barn'));
});

it('gives chances that sum to 1 for any text', () => {
  const words = fc.array(fc.oneof(fc.constantFrom("i'd", 'idk', 'never'), fc.string({ unit: 'binary' })), {
    size: 'large',
  });
  const property = fc.property(words, (some) => {
    expect(chancesOf(some.join(' ')).reduce((sum, chance) => sum + chance, 0)).toBeCloseTo(1);
  });
  fc.assert(property, { seed: 4 });
});

it('reads a line whose last word is spelled out past the limit', () => {
  expect(chancesOf(`${'barn '.repeat(39)}idk`).reduce((sum, chance) => sum + chance, 0)).toBeCloseTo(1);
});
