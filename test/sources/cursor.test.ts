import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { withDatabase } from '../../src/sources/cursor/sqlite.ts';
import { slugOf } from '../../src/sources/slug.ts';
import { jsonl, messagesOf, scratch, sourceNamed, text, wordsOf } from './support.ts';

const transcripts = await sourceNamed('cursor').loadReader();
const editor = await sourceNamed('cursor-editor').loadReader();

function put(file: string, table: string, rows: Record<string, unknown>) {
  const database = new Database(file);
  database.exec(`CREATE TABLE IF NOT EXISTS ${table} (key TEXT UNIQUE ON CONFLICT REPLACE, value BLOB)`);
  for (const [key, value] of Object.entries(rows)) {
    database
      .prepare(`INSERT INTO ${table} VALUES (?, ?)`)
      .run(key, typeof value === 'string' ? value : JSON.stringify(value));
  }
  database.close();
}

function install() {
  const { root, write } = scratch();
  const project = path.dirname(write('my-kiln/README', ''));
  const file = write('Application Support #1/globalStorage/state.vscdb', '');
  write('Application Support #1/workspaceStorage/w/workspace.json', JSON.stringify({ folder: pathToFileURL(project) }));
  put(write('Application Support #1/workspaceStorage/w/state.vscdb', ''), 'ItemTable', {
    'composer.composerData': { allComposers: [{ composerId: 'c1' }] },
  });
  put(file, 'cursorDiskKV', {
    'composerData:c1': { createdAt: 1e12, fullConversationHeadersOnly: [{ bubbleId: 'z' }, { bubbleId: 'a' }] },
    'bubbleId:c1:a': { type: 2, text: 'Noted.' },
    'bubbleId:c1:z': { type: 1, text: 'no\0 glaze' },
    'bubbleId:c1:edited': { type: 1, text: 'use glaze' },
    'bubbleId:c1:broken': '{"type":',
    'composerData:sub': { isSubagent: true, conversation: [{ type: 1, text: 'Never edit.' }] },
  });
  return { root, write, project, file };
}

test("reads the editor's chats in their order, in the folder of their workspace", () => {
  const { root, project, file } = install();
  expect(editor.read(file, root)).toMatchObject({
    skipped: 1,
    passages: [{ place: { cwd: project }, messages: [{ role: 'user', text: 'no glaze' }, { role: 'assistant' }] }],
  });
});

test('reads again only the chats that moved', () => {
  const { root, file } = install();
  const { bookmark } = editor.read(file, root);
  put(file, 'cursorDiskKV', { 'composerData:c2': { conversation: [{ type: 1, text: 'no oxide' }] } });
  const reading = editor.read(file, root, bookmark);
  expect([reading.resumed, wordsOf(reading)]).toEqual([true, ['no oxide']]);
});

test('sees what a running editor has only in its write-ahead log', () => {
  const { root, file } = install();
  const running = new Database(file);
  running.exec('PRAGMA journal_mode = WAL');
  running.exec(
    `INSERT INTO cursorDiskKV VALUES ('composerData:c2', '{"conversation":[{"type":1,"text":"no oxide"}]}')`,
  );
  expect(wordsOf(editor.read(file, root))).toContain('no oxide');
  running.close();
});

test('cannot write to the database', () => {
  const { file } = install();
  const before = readFileSync(file);
  expect(() => withDatabase(file, (query) => query('DELETE FROM cursorDiskKV RETURNING key'))).toThrow(/readonly/);
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('reads the query out of a transcript, under the id that the editor gives it', () => {
  const { root, write, project, file } = install();
  const content = [text('<rules>Never guess.</rules>'), text('<user_query>\nno glaze\n</user_query>')];
  const name = `${slugOf(project).slice(1)}/agent-transcripts/c1/c1.jsonl`;
  const reading = transcripts.read(write(name, jsonl({ role: 'user', message: { content } })), root);
  const [inEditor] = messagesOf(editor.read(file, root));
  expect(reading.passages).toMatchObject([
    { place: { cwd: project }, messages: [{ id: inEditor?.id, text: 'no glaze' }] },
  ]);
});
