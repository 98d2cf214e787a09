import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { buildMemory } from '../../src/classify/memory.ts';

const RULE = 'route every outgoing request through the billing gateway';
const memory = buildMemory([{ text: RULE, label: 'decision.project' }]);

describe('the memory', () => {
  it('is certain of an example, whatever its case and punctuation', () => {
    expect(memory.recall(`\uFEFF${RULE.toUpperCase()}.\r\n`)).toEqual({ label: 'decision.project', confidence: 1 });
  });

  it('answers for a near neighbour, with less confidence', () => {
    const guess = memory.recall('route every outgoing reqest through the billing gateway');
    expect(guess?.label).toBe('decision.project');
    expect(guess?.confidence).toBeGreaterThanOrEqual(0.85);
    expect(guess?.confidence).toBeLessThan(1);
  });

  it.each(['the billing gateway', 'why is every request slow', `don't ${RULE}`, `${RULE}?`, '', '...'])(
    'stays silent on %j, though it knows only one label',
    (text) => expect(memory.recall(text)).toBeNull(),
  );

  it('lets the later of two examples with the same words win', () => {
    const corrected = buildMemory([
      { text: 'Ship it!', label: 'none' },
      { text: 'ship it', label: 'task' },
    ]);
    expect(corrected.recall('ship it')?.label).toBe('task');
  });

  it('stays silent between close examples that disagree', () => {
    const torn = buildMemory([
      { text: `${RULE} a`, label: 'task' },
      { text: `${RULE} b`, label: 'none' },
    ]);
    expect(torn.recall(`${RULE} c`)).toBeNull();
  });

  it('never answers below 0.85, or with a label that it was not taught', () => {
    const text = fc
      .array(fc.constantFrom('add', 'the', 'cache', 'not', 'queue'), { maxLength: 8 })
      .map((words) => words.join(' '));
    const examples = fc.array(fc.record({ text, label: fc.constantFrom('a', 'b', 'c') }), { maxLength: 6 });
    const property = fc.property(examples, text, (taught, asked) => {
      const guess = buildMemory(taught).recall(asked);
      return !guess || (guess.confidence >= 0.85 && taught.some(({ label }) => label === guess.label));
    });
    fc.assert(property, { seed: 1 });
  });
});
