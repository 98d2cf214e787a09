import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatSharedFile, parseSharedFile } from '../../src/intentcode/shared-file.ts';
import { SHARED_FILE } from '../../src/intentcode/types.ts';
import { History } from './history.ts';

const read = (text: string) => new History().file(SHARED_FILE, text);

test('a teammate gets the same atoms and checks, and no quotes', () => {
  const told = new History()
    .say('Ugh, never use axios, it bit us twice')
    .say('never push to main')
    .say('use pnpm, not npm');
  told.record('X copy a :: b', { checks: [{ kind: 'text', literal: 'a :: b' }] }).judge('uncheck', 'main');
  const text = formatSharedFile(told.atoms());
  const essence = (history: History) =>
    history
      .atoms()
      .map(({ id, checks }) => ({ id, checks }))
      .sort((a, b) => a.id.localeCompare(b.id));
  expect(text).not.toContain('bit us');
  expect(formatSharedFile(told.atoms().toReversed())).toBe(text);
  expect(essence(read(text))).toEqual(essence(told));
  expect(read(text).atom('axios').authority).toBe('file');
});

test('a hand-written line gets its check, however the file was saved', () => {
  const told = read('\ufeff# ours\r\n\r\n  x deps axios  # too big\r\n');
  expect(told.atoms()).toMatchObject([
    { kind: 'X', value: 'axios', checks: [{ kind: 'dependency', names: ['axios'] }] },
  ]);
});

test('a bad line is reported with its number, and the rest holds', () => {
  const told = read(
    ['<<<<<<< HEAD', 'X deps axios', 'no moment', 'X a b :: {oops', 'X a b :: {"kind":"exec"}'].join('\n'),
  );
  expect(told.lines()).toEqual(['X deps axios']);
  expect(told.ledger.problems.map((problem) => problem.split(': ')[0])).toEqual(
    [1, 3, 4, 5].map((line) => `${SHARED_FILE}:${line}`),
  );
});

test('every line that is no comment gives a rule or a problem, whatever it holds', () => {
  const piece = fc.oneof(
    fc.constantFrom('X deps ', 'n a.b ', ' :: ', '::', 'unchecked', ' # ', '<<<<<<<', '{"kind":"path","globs":', '}'),
    fc.json({ maxDepth: 2 }),
    fc.string({ unit: 'grapheme' }),
  );
  const line = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join('').replace(/[\r\n]/g, ' '));
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      const { entries, problems } = parseSharedFile(lines.join('\r\n'));
      expect(entries.length + problems.length).toBe(lines.filter((each) => /^\s*[^\s#]/.test(each)).length);
    }),
    { seed: 7, numRuns: 300 },
  );
});
