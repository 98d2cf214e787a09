import { isUtf8 } from 'node:buffer';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FUZZ, jsonl, messagesOf, scratch, sourceNamed } from './support.ts';

const FILES = {
  'claude-code': 'p/s.jsonl',
  codex: '2026/05/01/rollout-a.jsonl',
  cursor: 'p/agent-transcripts/c/c.jsonl',
  gemini: 'p/chats/session-a.jsonl',
  specstory: 'a.md',
  aicx: 'clay/kiln/2026_0501/Plan/codex/2026_0501_codex_s-1_001-c0a1b2c.md',
};

test.each([
  ['claude-code', 'p/s/subagents/agent-a.jsonl'],
  ['claude-code', 'p/agent-a.jsonl'],
  ['cursor', 'p/agent-transcripts/c/subagents/d.jsonl'],
  ['gemini', 'p/logs.json'],
  ['aicx', 'clay/kiln/2026_0501/drafts/codex/2026_0501_codex_s_001.md'],
  ['aicx', 'clay/kiln/2026_0501/plans/codex/2026_0502_codex_s_001.md'],
])('%s passes over %s', (name, relative) => {
  expect(sourceNamed(name).matches(relative)).toBe(false);
});

const KEYS =
  `type role message content text payload item attachment prompt timestamp cwd id toolUseResult answers operation
  messages $set name arguments output call_id command changes status forked_from_id`.split(/\s+/);
const WORDS =
  `user assistant gemini message attachment queued_command queue-operation enqueue remove session_meta user_message
  item_completed UserMessage FileChange tool_use tool_result function_call shell`.split(/\s+/);
const PIECES = [
  '\n',
  '\r',
  '\0',
  '```',
  '<heed>',
  '</heed>',
  '\n[signals]\n',
  '\n[/signals]\n',
  '\n[09:00:00] user: ',
  '\n_**User**_\n',
];

const prose = fc
  .array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: 'binary' })))
  .map((pieces) => pieces.join(''));
const { row } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(...WORDS, null, 1e300, true),
    prose,
    tie('row'),
    fc.array(tie('value'), { maxLength: 2 }),
  ),
  row: fc.record(
    Object.fromEntries(KEYS.map((key) => [key, fc.oneof({ maxDepth: 1 }, fc.constantFrom(...WORDS), tie('value'))])),
    { requiredKeys: [] },
  ),
}));

describe.each(Object.entries(FILES))('%s', (name, relative) => {
  test('claims its files', () => {
    expect(sourceNamed(name).matches(relative)).toBe(true);
  });

  test('gives only sound messages, whatever a file holds', async () => {
    const reader = await sourceNamed(name).loadReader();
    const { root, write } = scratch();
    const contents = fc.oneof(
      fc.uint8Array(),
      prose,
      fc.array(row, { maxLength: 8 }).map((rows) => jsonl(...rows)),
    );
    fc.assert(
      fc.property(contents, (content) => {
        const file = write(relative, content);
        expect(() => [...(reader.toolCalls?.(file) ?? [])]).not.toThrow();
        if (relative.endsWith('.md') && !isUtf8(Buffer.from(content))) {
          expect(() => reader.read(file, root)).toThrow(/Save it as UTF-8/);
          return;
        }
        for (const { text, time } of messagesOf(reader.read(file, root))) {
          expect([text.trim() === '', text.includes('\0'), time > 0]).toEqual([false, false, true]);
        }
      }),
      FUZZ,
    );
  });
});
