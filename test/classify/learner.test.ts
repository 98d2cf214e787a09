import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { packWeights, unpackWeights } from '../../src/classify/learner/model-file.ts';
import { Model } from '../../src/classify/learner/model.ts';
import { train } from '../../src/classify/learner/train.ts';
import { withTypo } from '../../src/classify/learner/typos.ts';
import type { Example } from '../../src/classify/types.ts';

const PATTERNS = {
  heat: ['warm up the _', 'the _ is freezing', 'more heating in the _', 'включи отопление'],
  light: ['brighten the _', 'the _ is too dark', 'lamps on in the _', 'включи лампу'],
  music: ['play a song in the _', 'the _ is too quiet', 'some jazz for the _', 'поставь песню'],
};
const EXAMPLES = Object.entries(PATTERNS).flatMap(([label, patterns]) =>
  patterns.flatMap((pattern) =>
    ['kitchen', 'hall', 'bedroom', 'office', 'attic'].map((room) => ({ label, text: pattern.replace('_', room) })),
  ),
);

const learn = (examples: Example[], maxFeatures?: number) =>
  train(examples, {
    maxFeatures,
    expand: (some, random) => [...some, ...some.map(({ text, label }) => ({ label, text: withTypo(text, random) }))],
  });
const weights = learn(EXAMPLES);
const model = new Model(weights);

function best(text: string) {
  const chances = [...model.chances(text)];
  return model.labels[chances.indexOf(Math.max(...chances))];
}

describe('the learner', () => {
  it.each([
    ['ok, the garage is FREEZING!', 'heat'],
    ['please brighten the porch', 'light'],
    ['play a song', 'music'],
    ['поставь песни', 'music'],
  ])('learns labels of any kind, and carries them over to %j', (text, label) => expect(best(text)).toBe(label));

  it('gives the same weights for the same examples', () => {
    expect(packWeights(learn(EXAMPLES))).toEqual(packWeights(weights));
  });

  it('gives the same chances after a trip through JSON', () => {
    const loaded = new Model(unpackWeights(JSON.parse(JSON.stringify(packWeights(weights)))));
    expect([...loaded.chances('warm up the shed')]).toEqual([...model.chances('warm up the shed')]);
  });

  it('keeps no more features than it is allowed', () => {
    expect(learn(EXAMPLES, 50).features).toHaveLength(50);
  });

  it('learns from one example', () => {
    expect([...new Model(learn([{ text: 'hello', label: 'chat' }])).chances('bye')]).toEqual([1]);
  });

  it('gives the same chances however many other words it has met since', () => {
    const before = [...model.chances('lamps on in the cellar')];
    const letters = (count: number) =>
      count.toString(26).replaceAll(/\d/g, (digit) => 'qrstuvwxyz'.charAt(Number(digit)));
    for (let count = 0; count < 20_000; count++) model.chances(letters(count));
    expect([...model.chances('lamps on in the cellar')]).toEqual(before);
  });

  it('gives chances that sum to 1 for any text', () => {
    const property = fc.property(fc.string({ unit: 'binary', maxLength: 300 }), (text) => {
      expect(model.chances(text).reduce((sum, chance) => sum + chance, 0)).toBeCloseTo(1);
    });
    fc.assert(property, { seed: 2 });
  });
});
