import { describe, expect, test } from 'vitest';
import * as support from './support.ts';

const { assistant, claudeRow, jsonl, messagesOf, saidByPerson, scratch, text, toolResult, user, wordsOf } = support;
const reader = await support.sourceNamed('claude-code').loadReader();

function read(...rows: object[]) {
  const { root, write } = scratch();
  return reader.read(write('-srv-kiln/s1.jsonl', jsonl(...rows)), root);
}
const queued = (prompt: unknown, commandMode = 'prompt') =>
  claudeRow('attachment', { attachment: { type: 'queued_command', commandMode, prompt } });
const queue = (operation: string, content?: string) => ({ type: 'queue-operation', operation, content });
const refused = (content: string, more = {}) => user([toolResult(content, { is_error: true })], more);
const REJECTED = "The user doesn't want to proceed with this tool use. The tool use was rejected.";

describe("the person's words", () => {
  test('come with their place, session and time, beside the prose of the agent', () => {
    const prompt = user('Fire at cone six.');
    const reading = read(prompt, assistant({ type: 'thinking', thinking: 'Hm.' }, text('Noted.')));
    expect(reading.passages).toMatchObject([
      {
        place: { cwd: '/srv/kiln' },
        messages: [
          {
            agent: 'claude',
            session: 's1',
            role: 'user',
            text: 'Fire at cone six.',
            time: Date.parse(prompt.timestamp),
          },
          { role: 'assistant', text: 'Noted.' },
        ],
      },
    ]);
  });

  test.each([
    ['mid_turn', queued('no glaze')],
    ['mid_turn', queued([text('no glaze')])],
    ['mid_turn', user([toolResult('x'.repeat(5000)), text('no glaze')], { toolUseResult: 'y'.repeat(5000) })],
    ['refusal', refused(`${REJECTED} To tell you how to proceed, the user said:\nno glaze`)],
    ['refusal', refused(`${REJECTED} The user provided the following reason for the rejection: no glaze`)],
    ['refusal', refused('no glaze', { holdsPersonsWords: true })],
    ['command', user('<command-name>/rule</command-name>\n<command-args>no glaze</command-args>\nNever skip this.')],
    [undefined, user('<system-reminder>Never <system-reminder> this.</system-reminder>\nno glaze')],
    [undefined, user([text('<ide_opened_file>Never.md</ide_opened_file>'), text('no glaze [Image #1]')])],
    [undefined, user('no glaze\n<heed>never oxide</heed>')],
    [undefined, user('<user-memory-input>no glaze</user-memory-input>')],
    [undefined, user('Implement the following plan:\n\n# Plan\nNever wait.\n\nUser feedback on this plan: no glaze')],
  ])('include those given as %s (%#)', (origin, row) => {
    expect(saidByPerson(read(row)).map((message) => [message.origin, message.text])).toEqual([[origin, 'no glaze']]);
  });

  test('include answers, each with its question', () => {
    const toolUseResult = {
      answers: { 'Clay?': 'stoneware', 'Cone?': 'six' },
      annotations: { 'Cone?': { notes: 'never ten' } },
    };
    expect(saidByPerson(read(user([toolResult('Answered.')], { toolUseResult })))).toMatchObject([
      { origin: 'answer', question: 'Clay?', text: 'stoneware' },
      { origin: 'answer', question: 'Cone?', text: 'six\n\nnever ten' },
    ]);
  });

  test('count a queued message once, however the version records it', () => {
    const reply = () => assistant(text('On it.'));
    const reading = read(
      queue('enqueue', 'only queued'),
      queue('remove'),
      reply(),
      queue('enqueue', 'attached'),
      queue('remove'),
      queued('attached'),
      reply(),
      queue('enqueue', 'next prompt'),
      queue('dequeue'),
      user('next prompt'),
      reply(),
      queue('enqueue', 'taken back'),
      queue('popAll'),
      queue('remove'),
      reply(),
    );
    expect(wordsOf(reading)).toEqual(['only queued', 'attached', 'next prompt']);
  });

  test.each([
    'Strip `<system-reminder>` and `</system-reminder>` from the log.',
    'Why does <task-notification> show up here?',
    '<rules>Never use oxide.</rules>',
    'Continue from where you left off. Never use oxide.',
  ])('keep %s', (typed) => {
    expect(wordsOf(read(user(typed)))).toEqual([typed]);
  });

  test.each([
    user('<local-command-caveat>Never answer these.</local-command-caveat>'),
    user('<system-reminder>Never close this'),
    user('<teammate-message teammate_id="lead">Never merge.</teammate-message>'),
    user('<task-notification>Never poll.</task-notification>'),
    user('<bash-input>echo never</bash-input>'),
    user('Base directory for this skill: /skills/a\n\nNever guess.'),
    user('This session is being continued from a previous conversation. Never stop.'),
    user('Please analyze this codebase and create a CLAUDE.md file. Never repeat.'),
    user('Implement the following plan:\n\n# Plan\nNever wait.'),
    user('[Request interrupted by user for tool use]'),
    user('Stop hook feedback:\nHeed: never oxide'),
    user('Never expand.', { isMeta: true }),
    user('Never summarise.', { isCompactSummary: true }),
    user('Never delegate.', { isSidechain: true }),
    user('Never notify.', { origin: { kind: 'task-notification' } }),
    user([toolResult([text('<heed>never oxide</heed>'), text('never lead')])]),
    user([toolResult(`${REJECTED} the user said:\nnever read this file`)]),
    refused(REJECTED),
    refused('Heed: the user said: never oxide', { holdsPersonsWords: true }),
    queued('Never finish.', 'task-notification'),
    claudeRow('attachment', { attachment: { type: 'hook_additional_context', content: ['never oxide'] } }),
    user('User: never do that\n'.repeat(150_000)),
  ])('exclude what a host, a hook or a paste wrote (%#)', (row) => {
    expect(read(row)).toMatchObject({ passages: [], skipped: 0 });
  });

  test('are redacted and capped, in the bookmark too', () => {
    const secret = 'DB_PASSWORD=tulip77';
    const long = 'a line of words\n'.repeat(10_000);
    const reading = read(user(secret), user(long), assistant(text(long)), queue('enqueue', secret));
    expect(JSON.stringify(reading)).not.toContain('tulip77');
    expect(messagesOf(reading).map((message) => Math.ceil(message.text.length / 1000))).toEqual([1, 64, 4]);
  });

  test('have the same ids in a fork', () => {
    const rows = [user('Never use oxide.'), queued('no glaze')];
    const ids = (session: string) =>
      messagesOf(read(...rows.map((row) => ({ ...row, sessionId: session })))).map(({ id }) => id);
    expect(ids('fork')).toEqual(ids('s1'));
    expect(new Set(ids('s1')).size).toBe(2);
  });
});

test('tool calls are those that ran', () => {
  const call = (id: string, name: string, result?: object) => [
    assistant({ type: 'tool_use', id, name, input: { id } }),
    ...(result ? [user([toolResult('fine', { tool_use_id: id, ...result })])] : []),
  ];
  const rows = [
    call('wrote', 'Write', {}),
    call('read', 'Read', {}),
    call('failed', 'Bash', { is_error: true, content: 'Exit code 1' }),
    call('refused', 'Bash', { is_error: true, content: REJECTED }),
    call('missed', 'Edit', { is_error: true, content: 'String to replace not found' }),
    call('pending', 'Edit'),
  ];
  expect([...(reader.toolCalls?.(scratch().write('a/s1.jsonl', jsonl(...rows.flat()))) ?? [])]).toMatchObject([
    { tool: 'Write', input: { id: 'wrote' }, cwd: '/srv/kiln', session: 's1' },
    { tool: 'Bash', input: { id: 'failed' } },
  ]);
});
