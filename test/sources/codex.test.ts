import { describe, expect, test } from 'vitest';
import { jsonl, messagesOf, saidByPerson, scratch, sourceNamed, wordsOf } from './support.ts';

const reader = await sourceNamed('codex').loadReader();
const START = Date.UTC(2026, 4, 1);
const FORKED = 3600;

const iso = (second: number) => new Date(START + second * 1000).toISOString();
const uuidAt = (second: number) =>
  (START + second * 1000).toString(16).padStart(12, '0').replace(/.{8}/, '$&-') + '-7000';
const row = (type: string, payload: object, second = 0) => ({ timestamp: iso(second), type, payload });
const header = (id: string, more = {}, second = 0) =>
  row('session_meta', { id, timestamp: iso(second), cwd: '/srv/kiln', ...more }, second);
const input = (role: string, text: string) => ({ type: 'message', role, content: [{ type: 'input_text', text }] });
const event = (message: string, second = 0) => row('event_msg', { type: 'user_message', message }, second);
const item = (fields: object, turn_id = 'turn') => row('event_msg', { type: 'item_completed', turn_id, item: fields });
const prompt = (text: string, turn?: string) => item({ type: 'UserMessage', content: [{ type: 'text', text }] }, turn);
const called = (call_id: string, name: string, args: object, output: string) => [
  row('response_item', { type: 'function_call', name, arguments: JSON.stringify(args), call_id }),
  row('response_item', { type: 'function_call_output', call_id, output }),
];

function read(...rows: object[]) {
  const { root, write } = scratch();
  return reader.read(write('rollout-a.jsonl', jsonl(...rows)), root);
}

test('reads the first format, which has bare items', () => {
  const reading = read(
    { id: 'a', timestamp: iso(0), instructions: 'Never guess.' },
    { record_type: 'state' },
    input('user', '<environment_context>\n<cwd>/srv/kiln</cwd>\n</environment_context>'),
    input('user', 'no glaze'),
    input('assistant', 'Noted.'),
  );
  expect(reading.passages).toMatchObject([
    { place: { cwd: '/srv/kiln' }, messages: [{ text: 'no glaze', session: 'a', time: START }, { role: 'assistant' }] },
  ]);
});

test('counts the copies of a message once, and a repeated message twice', () => {
  const turn = [row('response_item', input('user', 'again')), event('again'), prompt('again')];
  const injected = row('response_item', input('user', '# AGENTS.md instructions for /srv/kiln\n\nNever guess.'));
  const messages = saidByPerson(read(header('a'), injected, ...turn, ...turn));
  expect(messages.map(({ text }) => text)).toEqual(['again', 'again']);
  expect(messages[0]?.id).not.toBe(messages[1]?.id);
});

test('reads mid-turn messages, answers and the request under IDE context', () => {
  const reply = JSON.stringify([{ question: 'Clay?', answer: 'stoneware' }]);
  const answers = JSON.stringify({ answers: { cone: { answers: ['six'] } } });
  const reading = read(
    header('a'),
    prompt('# Context from my IDE setup:\n\n## Open tabs:\n- never.md\n\n## My request for Codex:\nno glaze'),
    prompt('and no oxide'),
    row('response_item', input('user', 'Text of a hook.')),
    prompt(`<send_user_message_question_reply>\n${reply}\n</send_user_message_question_reply>`),
    ...called('c', 'request_user_input', { questions: [{ id: 'cone', question: 'Cone?' }] }, answers),
    row('compacted', { replacement_history: [input('user', 'no glaze')] }),
  );
  expect(saidByPerson(reading)).toMatchObject([
    { text: 'no glaze' },
    { text: 'and no oxide', origin: 'mid_turn' },
    { text: 'stoneware', origin: 'answer', question: 'Clay?' },
    { text: 'six', origin: 'answer', question: 'Cone?' },
  ]);
});

test("leaves out a subagent's rollout", () => {
  expect(read(header('a', { source: { subagent: 'review' } }), event('Never edit.')).passages).toEqual([]);
});

describe.each([
  ['with', (ran: number, second: number) => [row('event_msg', { type: 'task_started', turn_id: uuidAt(ran) }, second)]],
  ['without', () => []],
])('a fork %s times in its turn ids', (_name, turnStart) => {
  const parent = jsonl(header('old'), ...turnStart(5, 5), event('use oxide', 5));
  const fork = jsonl(
    header('new', { forked_from_id: 'old' }, FORKED),
    { ...header('old'), timestamp: iso(FORKED) },
    ...turnStart(5, FORKED),
    event('use oxide', FORKED),
    ...turnStart(FORKED + 9, FORKED + 9),
    event('no glaze', FORKED + 9),
  );

  test('leaves replayed turns to the parent', () => {
    const { root, write } = scratch();
    write('2026/05/01/rollout-old.jsonl', parent);
    expect(messagesOf(reader.read(write('2026/05/02/rollout-new.jsonl', fork), root))).toMatchObject([
      { text: 'no glaze', session: 'new' },
    ]);
  });

  test("keeps them under the parent's ids, dated back, where the parent is gone", () => {
    const [here, elsewhere] = [scratch(), scratch()];
    const [original] = messagesOf(reader.read(elsewhere.write('rollout-old.jsonl', parent), elsewhere.root));
    const reading = reader.read(here.write('rollout-new.jsonl', fork), here.root);
    expect(wordsOf(reading)).toEqual(['use oxide', 'no glaze']);
    expect(messagesOf(reading)[0]?.id).toBe(original?.id);
    expect(messagesOf(reading)[0]?.time).toBeLessThan(START + 60_000);
  });
});

test('tool calls are those that ran, once each, as hooks name them', () => {
  const patch = '*** Begin Patch\n*** Delete File: a.ts\n*** End Patch';
  const rows = [
    header('a'),
    ...called('1', 'shell', { command: ['bash', '-lc', 'ls src'] }, '{"output":"rejected.ts"}'),
    ...called('2', 'shell', { command: ['rm', 'a b'] }, 'exec command rejected by user'),
    ...called('3', 'exec_command', { cmd: 'make' }, 'Process exited with code 2'),
    item({ type: 'CommandExecution', id: '3', command: ['bash', '-lc', 'make'], status: 'failed' }),
    ...called('4', 'apply_patch', { input: patch }, 'Success. Updated the following files:'),
    ...called('5', 'apply_patch', { input: patch }, 'apply_patch verification failed'),
    item({ type: 'CommandExecution', id: '6', command: ['rm', 'a'], status: 'declined' }),
    item({ type: 'FileChange', id: '7', status: 'completed', changes: { 'b.ts': { type: 'add', content: 'x\n' } } }),
  ];
  const calls = [...(reader.toolCalls?.(scratch().write('rollout-a.jsonl', jsonl(...rows))) ?? [])];
  expect(calls.map(({ tool, input: given }) => [tool, given])).toEqual([
    ['Bash', { command: 'ls src' }],
    ['Bash', { command: 'make' }],
    ['apply_patch', { command: patch }],
    ['apply_patch', { command: '*** Begin Patch\n*** Add File: b.ts\n+x\n*** End Patch' }],
  ]);
});
