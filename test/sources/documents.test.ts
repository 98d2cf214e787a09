import { createHash } from 'node:crypto';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { notesSource } from '../../src/sources/table.ts';
import { jsonl, messagesOf, scratch, sourceNamed } from './support.ts';

describe('Gemini CLI', async () => {
  const reader = await sourceNamed('gemini').loadReader();
  const timestamp = '2026-05-01T09:00:00Z';

  test('reads what was typed, and a reply once however often it is rewritten', () => {
    const { root, write } = scratch();
    write('kiln/.project_root', '/srv/kiln\n');
    const reply = { id: 'r', timestamp, type: 'gemini', content: 'Noted.' };
    const content = jsonl(
      { sessionId: 's1', kind: 'main' },
      { id: 'a', timestamp, type: 'user', content: [{ text: '<session_context>Never guess.</session_context>' }] },
      { id: 'b', timestamp, type: 'user', content: [{ text: '<hook_context>never oxide</hook_context>\n\nno glaze' }] },
      {
        id: 'c',
        timestamp,
        type: 'user',
        content: [{ text: 'Never expand.' }],
        displayContent: [{ text: '/fire now' }],
      },
      { $set: { lastUpdated: timestamp } },
      reply,
      { ...reply, toolCalls: [] },
    );
    expect(reader.read(write('kiln/chats/session-1.jsonl', content), root).passages).toMatchObject([
      {
        place: { cwd: '/srv/kiln' },
        messages: [{ text: 'no glaze', session: 's1' }, { text: '/fire now' }, { text: 'Noted.' }],
      },
    ]);
  });

  test('reads the older format, and finds the folder behind its hash', () => {
    const { root, write } = scratch();
    write('projects.json', JSON.stringify({ projects: { '/srv/kiln': 'kiln' } }));
    const typed = 'see @a.md\n--- Content from referenced files ---\nNever guess.';
    const chat = JSON.stringify(
      { sessionId: 's1', messages: [{ id: 'a', timestamp, type: 'user', content: typed }] },
      null,
      2,
    );
    const file = write(`tmp/${createHash('sha256').update('/srv/kiln').digest('hex')}/chats/session-1.json`, chat);
    expect(reader.read(file, path.join(root, 'tmp')).passages).toMatchObject([
      { place: { cwd: '/srv/kiln' }, messages: [{ text: 'see @a.md', time: Date.parse(timestamp) }] },
    ]);
  });
});

test('SpecStory gives the turns of a history, without tool output or side chains', async () => {
  const { root, write } = scratch();
  const history = [
    '<!-- cursor Session s1 (2026-05-01 09:00Z) -->',
    '_**User (2026-05-01 09:05Z)**_',
    'no glaze\n\n---',
    '_**Agent (model m)**_',
    'Noted.\n<tool-use data-tool-name="read">Never guess.</tool-use>\n\n---',
    '_**User - sidechain (2026-05-01 09:06Z)**_',
    'Never edit.',
  ];
  const file = write('.specstory/history/a.md', history.join('\r\n\r\n'));
  expect((await sourceNamed('specstory').loadReader()).read(file, path.dirname(file)).passages).toMatchObject([
    {
      place: { cwd: root },
      messages: [
        { role: 'user', text: 'no glaze', session: 's1', time: Date.UTC(2026, 4, 1, 9, 5) },
        { role: 'assistant', text: 'Noted.' },
      ],
    },
  ]);
});

test('a note is a summary in the project that the config names', async () => {
  const { root, write } = scratch();
  const source = notesSource([{ folder: root, project: '/srv/kiln' }]);
  const reading = (await source.loadReader()).read(
    write('2026-05-01 firing.md', '---\ntags: a\n---\nWe chose cone six.'),
    root,
  );
  expect(reading.passages[0]?.place).toEqual({ cwd: '/srv/kiln' });
  expect(messagesOf(reading)).toMatchObject([
    { role: 'summary', text: 'We chose cone six.', time: Date.UTC(2026, 4, 1) },
  ]);
  expect(['a/B.MD', '.trash/a.md', 'a.png'].map((name) => source.matches(name))).toEqual([true, false, false]);
});
