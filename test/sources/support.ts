import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import type { Reading } from '../../src/sources/source.ts';
import { SOURCES } from '../../src/sources/table.ts';

export const FUZZ = { seed: 7, numRuns: 60 };

export function sourceNamed(name: string) {
  const source = SOURCES.find((row) => row.name === name);
  if (!source) throw new Error(`no source ${name}`);
  return source;
}

/** A folder that is removed after the test, and a function that writes a file into it. */
export function scratch() {
  const root = mkdtempSync(path.join(tmpdir(), 'heed-sources-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const write = (relative: string, content: string | Uint8Array) => {
    const file = path.join(root, relative);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content);
    return file;
  };
  return { root, write };
}

export const jsonl = (...rows: unknown[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');
export const messagesOf = (reading: Reading) => reading.passages.flatMap((passage) => passage.messages);
export const saidByPerson = (reading: Reading) => messagesOf(reading).filter((message) => message.role === 'user');
export const wordsOf = (reading: Reading) => saidByPerson(reading).map((message) => message.text);

let rowCount = 0;

export function claudeRow(type: string, fields: object) {
  rowCount++;
  const timestamp = new Date(Date.UTC(2026, 4, 1, 9, 0, rowCount)).toISOString();
  return { parentUuid: null, type, ...fields, uuid: `row-${rowCount}`, timestamp, cwd: '/srv/kiln', sessionId: 's1' };
}
export const user = (content: unknown, more = {}) => claudeRow('user', { message: { role: 'user', content }, ...more });
export const assistant = (...content: object[]) => claudeRow('assistant', { message: { role: 'assistant', content } });
export const text = (words: string) => ({ type: 'text', text: words });
export const toolResult = (content: unknown, more = {}) => ({
  type: 'tool_result',
  content,
  tool_use_id: 't1',
  ...more,
});
