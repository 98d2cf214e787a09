import { appendFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { slugOf } from '../../src/sources/slug.ts';
import type { Bookmark } from '../../src/sources/source.ts';
import * as support from './support.ts';

const { assistant, claudeRow, FUZZ, jsonl, messagesOf, scratch, text, toolResult, user, wordsOf } = support;
const reader = await support.sourceNamed('claude-code').loadReader();

function transcript() {
  const { root, write } = scratch();
  return (content: string | Uint8Array, bookmark?: Bookmark) =>
    reader.read(write('p/s1.jsonl', content), root, bookmark);
}
const one = JSON.stringify(user('one'));
const two = JSON.stringify(user('two'));
const bulk = JSON.stringify(user([toolResult('x'.repeat(3000))]));

test.each([
  ['a BOM and CRLF', `\uFEFF${one}\r\n\r\n${two}\r\n`, 0],
  ['two rows on a line', `${one}${two}\n`, 0],
  ['a row glued to a tool result', `${one}\n${bulk}${two}\n`, 0],
  ['a row glued to a torn one', `${one}\n${bulk.slice(0, 900)}${two}\n`, 1],
  ['NUL padding', `${one}\n\0\0\0${two}\0\n`, 0],
  ['a last row with no newline', `${one}\n${two}`, 0],
  ['bad rows', `${one}\nnot json\n[1]\n${bulk.slice(0, 900)}\n${two}\n`, 3],
  ['a NUL in the words', jsonl(user('o\0ne'), user('two')), 0],
])('reads through %s', (_name, content, skipped) => {
  const reading = transcript()(content);
  expect([wordsOf(reading), reading.skipped]).toEqual([['one', 'two'], skipped]);
});

test('reads past a 30 MB line, and counts one that is over the limit', () => {
  const line = (megabytes: number) => bulk.replace('xxx', 'x'.repeat(megabytes * 2 ** 20));
  const reading = transcript()(`${line(30)}\n${one}\n${line(65)}\n${two}\n`);
  expect([wordsOf(reading), reading.skipped]).toEqual([['one', 'two'], 1]);
});

test('gives a file with much text in parts', () => {
  const { root, write } = scratch();
  const file = write('p/s1.jsonl', jsonl(...Array.from({ length: 2500 }, () => assistant(text('word '.repeat(790))))));
  appendFileSync(file, `${one}\n`);
  const first = reader.read(file, root);
  const second = reader.read(file, root, first.bookmark);
  expect([first.unfinished, second.unfinished, second.resumed]).toEqual([true, undefined, true]);
  expect(messagesOf(first).length + messagesOf(second).length).toBe(2501);
});

test.each([
  ['rewritten', `${two}\n${one}\n`, ['two', 'one']],
  ['cut', '', []],
])('starts again when the file was %s', (_name, content, words) => {
  const read = transcript();
  const reading = read(content, read(`${one}\n`).bookmark);
  expect([reading.resumed, wordsOf(reading)]).toEqual([false, words]);
});

test('finds a place and an order for rows with no cwd or time', () => {
  const { root, write } = scratch();
  const project = path.dirname(write('my-kiln/README', ''));
  const bare = (words: string) => ({ type: 'user', message: { content: words } });
  const reading = reader.read(write(`${slugOf(project)}/s1.jsonl`, jsonl(bare('one'), bare('two'))), root);
  const [first, second] = messagesOf(reading);
  expect(reading.passages[0]?.place).toEqual({ cwd: project });
  expect(second?.time).toBeGreaterThan(first?.time ?? Infinity);
});

const words = fc.string({ unit: 'grapheme', maxLength: 40 }).map((tail) => `say ${tail}`);
const rows = fc.array(
  fc.oneof(
    words.map((typed) => user(typed)),
    words.map((typed) => assistant({ type: 'tool_use', name: 'Bash', input: {} }, text(typed))),
    words.map((typed) => user([toolResult(typed.repeat(60)), text(typed)])),
    words.map((typed) => user([toolResult(typed, { is_error: true })], { holdsPersonsWords: true })),
    words.map((prompt) => claudeRow('attachment', { attachment: { type: 'queued_command', prompt } })),
    words.map((typed) => claudeRow('progress', { data: user(typed) })),
  ),
  { minLength: 1, maxLength: 6 },
);

test('a file read while it is written gives what it gives whole', () => {
  const read = transcript();
  fc.assert(
    fc.property(rows, fc.nat(), (someRows, cut) => {
      const bytes = Buffer.from(jsonl(...someRows));
      const first = read(bytes.subarray(0, cut % bytes.length));
      const second = read(bytes, first.bookmark);
      expect([second.resumed, first.skipped, second.skipped]).toEqual([true, 0, 0]);
      expect([...messagesOf(first), ...messagesOf(second)]).toEqual(messagesOf(read(bytes)));
    }),
    FUZZ,
  );
});

test('key order and spacing change nothing', () => {
  const read = transcript();
  const restyled = (value: unknown, turn: number, gap: string): string => {
    if (typeof value !== 'object' || value === null) return JSON.stringify(value);
    if (Array.isArray(value)) return `[${value.map((item) => restyled(item, turn, gap)).join(`,${gap}`)}]`;
    const fields = Object.entries(value).map(([key, item]) => `"${key}":${gap}${restyled(item, turn, gap)}`);
    return `{${[...fields.splice(turn % fields.length), ...fields].join(`,${gap}`)}}`;
  };
  fc.assert(
    fc.property(rows, fc.nat(60), fc.constantFrom('', ' ', '  '), (someRows, turn, gap) => {
      const content = someRows.map((row) => `${restyled(row, turn, gap)}\n`).join('');
      expect(read(content).passages).toEqual(read(jsonl(...someRows)).passages);
    }),
    { ...FUZZ, numRuns: 300 },
  );
});
