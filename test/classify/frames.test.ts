import { expect, it } from 'vitest';
import { readExamples } from '../../scripts/training/examples.ts';
import { Frames } from '../../scripts/training/frames.ts';
import { partsOf } from '../../scripts/training/parts.ts';
import { MEANING_OF_LABEL } from '../../src/classify/labels.ts';
import { seededRandom } from '../../src/classify/learner/random.ts';

it('cuts an order into the forms that frames need', () => {
  const parts = partsOf([{ label: 'task', role: 'user', text: 'Can you drop the spare column?' }]);
  expect(['do', 'doing', 'does', 'did'].map((name) => parts.get(name)?.join())).toEqual(
    ['drop', 'dropping', 'drops', 'dropped'].map((verb) => `${verb} the spare column`),
  );
});

it('fills every slot of every frame, under a known label', () => {
  const lines = new Frames(readExamples(), seededRandom(1)).lines();
  expect(lines.length).toBeGreaterThan(10_000);
  expect(lines.filter(({ text, label }) => /[{}]/.test(text) || !MEANING_OF_LABEL.has(label))).toEqual([]);
});
