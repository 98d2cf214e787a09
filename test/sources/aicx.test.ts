import path from 'node:path';
import { expect, test } from 'vitest';
import { messagesOf, scratch, sourceNamed, wordsOf } from './support.ts';

const source = sourceNamed('aicx');
const reader = await source.loadReader();
const FOLDER = 'store/clay/kiln/2026_0501/conversations/codex';
const stem = (number = 1) => `2026_0501_codex_s1_00${number}`;
const ENTRY = '[09:30:05] user: no glaze\n';

function read(chunk: string, others: Record<string, string> = {}, number = 1) {
  const { root, write } = scratch();
  for (const [name, content] of Object.entries(others)) write(name, content);
  return reader.read(write(`${FOLDER}/${stem(number)}.md`, chunk), path.join(root, 'store'));
}

test.each([
  ['v1', `[project: other | agent: a | date: 2020-01-01]\n\nstray\n${ENTRY}[project: again]\n`],
  ['v2', `---\nproject: other\nschema: card.v2\n---\n\n${ENTRY}`],
  ['BOM and CRLF', `\uFEFF---\r\nproject: other\r\n---\r\n${ENTRY.trim()}\r\n`],
  ['no header', ENTRY],
])('takes identity from the path and the time from the clock: %s', (_name, chunk) => {
  expect(read(chunk).passages).toMatchObject([
    {
      place: { project: 'clay/kiln' },
      messages: [
        { agent: 'codex', session: 's1', role: 'user', text: 'no glaze', time: Date.UTC(2026, 4, 1, 9, 30, 5) },
      ],
    },
  ]);
});

test('gives a message for each section of signals, without banners, fences or counts', () => {
  const signals = [
    `=== SKILL ENTER ===\ndecision: hidden\n${'='.repeat(19)}`,
    'RED LIGHT: checklist detected (open: 1)\n- [ ] wedge the clay',
    'Decision:\n- cone six\n```\n- fenced\n```\n- slow cooling',
    'Notes:',
  ];
  expect(messagesOf(read(`[signals]\n${signals.join('\n')}\n[/signals]\n\n${ENTRY}`))).toMatchObject([
    { origin: 'signals', role: 'user', text: '- [ ] wedge the clay' },
    { origin: 'signals', section: 'Decision', text: '- cone six\n- slow cooling' },
    { role: 'user', text: 'no glaze' },
  ]);
});

test("the signals of an agent's chunk are not the person's", () => {
  const chunk = '---\nframe_kind: agent_reply\n---\n[signals]\nDecision:\n- cone six\n[/signals]\n';
  expect(messagesOf(read(chunk))).toMatchObject([{ role: 'summary', frame: 'agent_reply' }]);
});

test('an unclosed fence or block of signals hides no later entry', () => {
  expect(wordsOf(read(`[signals]\n- a\n[09:00:00] user: see\n\`\`\`\n${ENTRY}`))).toEqual([
    '- a',
    'see\n```',
    'no glaze',
  ]);
});

test('drops harness entries, and marks dictation and frames', () => {
  const chunk = [
    '[project: a | frame_kind: internal_thought]',
    '[09:00:00] user: # AGENTS.md instructions\nNever guess.',
    '[09:00:01] user: <bash-input>ls</bash-input>\nNever list.',
    '[09:00:02] USER: <codescribe lang="en">a < b</codescribe>',
    '[09:00:03] tool_result: 3 passed',
  ];
  expect(messagesOf(read(chunk.join('\n')))).toMatchObject([
    { role: 'user', origin: 'voice', text: 'a < b' },
    { role: 'tool', frame: 'internal_thought' },
  ]);
});

test('a message that two chunks share has one id', () => {
  const [, shared] = messagesOf(read(`[09:00:00] user: first\n${ENTRY}`));
  const [again, repeated] = messagesOf(read(`${ENTRY}[09:40:00] user: no glaze\n`, {}, 2));
  expect(again?.id).toBe(shared?.id);
  expect(repeated?.id).not.toBe(shared?.id);
});

test.each([
  [`${FOLDER}/${stem()}.meta.json`, '{"artifact_family":"loct-context-pack"}', 0],
  [`${FOLDER}/sidecars/${stem()}.json`, '{"truth_status":{"role":"example"}}', 0],
  [`${FOLDER}/${stem()}.meta.json`, '{"truth_status":{"role":"live"}}', 1],
  ['.aicxignore', '# old work\r\nstore/clay/\r\n', 0],
  ['.aicxignore', '*_codex_*.md', 0],
  ['.aicxignore', 'store/**\n!store/clay/kiln/**', 1],
])('with %s holding %j a chunk gives %i messages', (name, content, count) => {
  expect(wordsOf(read(ENTRY, { [name]: content }))).toHaveLength(count);
});

test('a broken sidecar is counted and its chunk is read', () => {
  const reading = read(ENTRY, { [`${FOLDER}/${stem()}.meta.json`]: '{"id":' });
  expect([wordsOf(reading), reading.skipped]).toEqual([['no glaze'], 1]);
});

test('the home is AICX_HOME, else the one in config.toml, else the usual one', () => {
  const { root, write } = scratch();
  const storeOf = (env = {}) => path.relative(root, source.roots(env, root)[0] ?? '');
  expect(storeOf()).toBe(path.join('.aicx', 'store'));
  write('.aicx/config.toml', '[other]\nhome = "/wrong"\n\n[storage] # mine\n\n# moved\nhome = "~/memory"\n');
  expect(storeOf()).toBe(path.join('memory', 'store'));
  expect(storeOf({ AICX_HOME: path.join(root, 'given', 'store') })).toBe(path.join('given', 'store'));
});
