import { statSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { classifyLine } from '../../src/classify/cascade.ts';
import { buildMemory } from '../../src/classify/memory.ts';
import { runCascade } from '../../src/classify/stages.ts';

const classify = (text: string, options = {}) => classifyLine(text, 'user', options);

describe('the order of the stages', () => {
  const memory = buildMemory([
    { text: 'task: polish the badges', label: 'none' },
    { text: 'add a footer to the receipts', label: 'intent' },
    { text: 'shrink the thumbnails', label: 'checkout' },
  ]);

  it('puts a tag before the memory, and the memory before the model', () => {
    expect(classify('task: polish the badges', { memory })).toMatchObject({ type: 'task', source: 'words' });
    expect(classify('add a footer to the receipts', { memory })).toMatchObject({ type: 'intent', source: 'memory' });
    expect(classify('add a footer to the receipts')).toMatchObject({
      type: 'task',
      source: 'model',
      rule: 'action-verb',
    });
  });

  it('passes over a remembered label of another pack', () => {
    expect(classify('shrink the thumbnails', { memory })).toMatchObject({ type: 'task', source: 'model' });
  });

  it('lets the model outvote a weak cue, which the table alone follows', () => {
    const text = 'the default avatar does not show up on the profile page';
    expect(classify(text)).toMatchObject({ type: 'outcome', source: 'model', rule: null });
    expect(classify(text, { rulesOnly: true })).toMatchObject({ type: 'decision', source: 'words' });
  });

  it('falls back when no stage answers', () => {
    expect(classify('the gauge is stuck', { rulesOnly: true })).toMatchObject({ type: 'none', source: 'fallback' });
  });

  it('takes a guarded label from explicit words alone', () => {
    const pay = () => ({ label: 'pay', confidence: 1 });
    const cascade = { words: () => null, memory: pay, model: pay, fallback: 'chat', guarded: new Set(['pay']) };
    expect(runCascade(cascade, '')).toMatchObject({ label: 'chat', source: 'fallback' });
    expect(runCascade({ ...cascade, words: pay }, '')).toMatchObject({ label: 'pay', source: 'words' });
  });
});

describe('the model', () => {
  it.each([
    ['ok so can you move the gauge above the table', 'task'],
    ['yes, and rename teh helper too', 'task'],
    ['when i tap the bell nothing hapens', 'outcome'],
    ['id like some way to compare two seasons', 'intent'],
    ['why does the worker need its own config', 'question'],
    ['we dont use inheritance in this codebase', 'decision'],
    ['dodaj walidację do formularza rejestracji', 'task'],
    ['почему этот тест падает?', 'question'],
    ['thanks, looks great', 'none'],
    ['at Pool.acquire (/srv/lib/pool.js:77:12)', 'none'],
    ['socket ledger across the spare holds window cursor into table reads', 'none'],
    ['gotowe', 'none'],
  ])('reads %j as %s', (text, type) => expect(classify(text).type).toBe(type));

  it.each([
    ["Don't use moment in the billing code", '\uFEFF\tDON’T USE MOMENT IN THE BILLING CODE\r'],
    ['zmień nagłówek na większy', 'zmień nagłówek na większy'.normalize('NFD')],
  ])('reads %j the same however it was typed or saved', (clean, untidy) => {
    const { type, scope } = classify(clean);
    expect([classify(untidy).type, classify(untidy).scope]).toEqual([type, scope]);
  });

  it('is under 1 MB', () => {
    expect(statSync(new URL('../../src/classify/conversation.model.json', import.meta.url)).size).toBeLessThan(1e6);
  });

  it('gives any text a confidence from 0 to 1, and a scope just when it is a decision', () => {
    const start = fc.constantFrom('', 'never ', 'decision: ', '<a ', '"', '/');
    const property = fc.property(start, fc.string({ unit: 'binary' }), (first, rest) => {
      const { type, confidence, scope } = classify(first + rest);
      return confidence >= 0 && confidence <= 1 && (type === 'decision') === (scope !== undefined);
    });
    fc.assert(property, { seed: 3 });
  });
});

describe('the scope of a decision', () => {
  it.each([
    ["just look around, don't edit anything yet", 'turn'],
    ['never push to main, for now', 'session'],
    ['leave the sidebar alone', 'session'],
    ['from now on tag releases by date', 'project'],
    ['we use yarn, not npm', 'project'],
    ["don't edit the generated client", 'project'],
    ['od teraz piszemy commity po angielsku', 'project'],
    ['in all my projects, always use spaces', 'personal'],
  ])('of %j is %s', (text, scope) => expect(classify(text)).toMatchObject({ type: 'decision', scope }));

  it.each([
    "that's fine for now",
    'go with the second option',
    "decision: we'll always go with option B",
    '2',
    '3. postgres',
    'the cancel button should sit left of the save button',
    'we have three servers in the rack',
  ])('of %j is never standing', (text) => expect(['project', 'personal']).not.toContain(classify(text).scope));

  it("of an assistant's decision is the session", () => {
    expect(classifyLine('decision: from now on we use yarn', 'assistant').scope).toBe('session');
  });

  it('comes from the memory, unless a near neighbour states its own', () => {
    const text = 'send the weekly figures to the finance channel and nowhere else';
    const memory = buildMemory([{ text, label: 'decision.project' }]);
    expect(classify(text, { memory }).scope).toBe('project');
    expect(classify(`${text} for now`, { memory })).toMatchObject({ source: 'memory', scope: 'session' });
  });
});
