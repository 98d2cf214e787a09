import path from 'node:path';
import { shortHash } from '../../core/hash.ts';
import { type Fields, fieldsOf, listOf, parseJson, stringOf, textsOf, timeOf } from '../../core/json.ts';
import type { Reader } from '../source.ts';
import { type Entry, type Position, readTranscript, type Said } from '../transcript.ts';
import { personAnswered, prose } from '../words.ts';
import { toolCalls } from './calls.ts';
import { type Fork, isReplayed, parentPrompts, timeInId } from './fork.ts';
import { type Copy, cwdIn, isHeader, mayHoldWords, messageIn, payloadOf } from './items.ts';

interface State extends Position {
  /** The session that a line of forks began with. With `count` it makes ids that every fork shares. */
  lineage: string;
  count: number;
  isSubagent: boolean;
  /** Once prompts come as events, the model's input is ignored, since it also holds the host's own text. */
  hasPromptEvents: boolean;
  turn: string;
  turnOfLastPrompt: string;
  latest?: { hash: string; copies: Copy[] };
  asked?: { call: string; questions: Record<string, string> };
  /** Set until the replay ends. */
  fork?: Fork;
}

export const reader: Reader = {
  read(file, root, bookmark) {
    let parent: { prompts: Set<string> | undefined } | undefined;
    const promptsOfParent = (fork: Fork): Set<string> | undefined =>
      (parent ??= { prompts: parentPrompts(root, fork) }).prompts;
    return readTranscript<State>(
      file,
      {
        agent: 'codex',
        sieve: mayHoldWords,
        start: () => ({
          session: path.basename(file, '.jsonl'),
          cwd: '',
          time: 0,
          lineage: '',
          count: 0,
          isSubagent: false,
          hasPromptEvents: false,
          turn: '',
          turnOfLastPrompt: '',
        }),
        entriesOf: (row, state) =>
          entriesOf(row, state).flatMap((entry) => withoutReplay(entry, state, promptsOfParent)),
        placeWithoutCwd: () => ({ project: 'codex' }),
      },
      bookmark,
    );
  },
  toolCalls,
};

function entriesOf(row: Fields, state: State): Entry[] {
  const payload = payloadOf(row);
  state.cwd = cwdIn(row) || state.cwd;
  state.turn = stringOf(payload.turn_id) || state.turn;
  if (isHeader(row)) readHeader(payload, state);
  if (state.isSubagent) return [];
  if ('ordinal' in row && row.type === 'event_msg') state.hasPromptEvents = true;
  return [...firstCopyIn(payload, state), ...answersIn(payload, state)].map((said) => ({
    ...said,
    key: `${state.lineage || state.session}:${state.count++}:${said.text.slice(0, 200)}`,
  }));
}

function readHeader(header: Fields, state: State): void {
  const id = stringOf(header.id);
  const start = timeOf(header.timestamp) ?? state.time;
  if (!state.lineage) {
    state.session = id || state.session;
    state.isSubagent = header.thread_source === 'subagent' || 'subagent' in fieldsOf(header.source);
    const parent = stringOf(header.forked_from_id);
    if (parent) state.fork = { parent, time: start };
    state.lineage = parent || state.session;
  } else if (id && id !== state.session && state.count === 0) {
    state.fork = { parent: id, time: state.time, ...state.fork, parentStart: start };
    state.lineage = id;
  }
}

function firstCopyIn(payload: Fields, state: State): Said[] {
  const message = messageIn(payload);
  const said = message?.said.filter(({ text }) => text) ?? [];
  const [first] = said;
  if (!message || !first) return [];
  if (first.role === 'user') {
    if (message.copy !== 'input') state.hasPromptEvents = true;
    else if (state.hasPromptEvents) return [];
  }
  const hash = shortHash(first.role + first.text);
  if (state.latest?.hash === hash && !state.latest.copies.includes(message.copy)) {
    state.latest.copies.push(message.copy);
    return [];
  }
  state.latest = { hash, copies: [message.copy] };
  if (first.role === 'user' && message.copy === 'item') {
    if (state.turn && state.turn === state.turnOfLastPrompt) first.origin ??= 'mid_turn';
    state.turnOfLastPrompt = state.turn;
  }
  return said;
}

/** The question tool that waits for its answer gets it back as the call's output. */
function answersIn(payload: Fields, state: State): Said[] {
  if (payload.type === 'function_call' && payload.name === 'request_user_input') {
    const questions = listOf(fieldsOf(parseJson(stringOf(payload.arguments))).questions)
      .map(fieldsOf)
      .map(({ id, question }) => [stringOf(id), prose(stringOf(question))]);
    state.asked = { call: stringOf(payload.call_id), questions: Object.fromEntries(questions) };
  }
  const { asked } = state;
  if (payload.type !== 'function_call_output' || !asked || payload.call_id !== asked.call) return [];
  const { answers } = fieldsOf(parseJson(textsOf(payload.output).join('')));
  return Object.entries(fieldsOf(answers)).map(([id, answer]) =>
    personAnswered(
      stringOf(asked.questions[id]),
      textsOf(fieldsOf(answer).answers).map((text) => text.replace(/^user_note: /, '')),
    ),
  );
}

/** The parent's rollout has a replayed message with its true time. Without that file it is kept, and dated back. */
function withoutReplay(entry: Entry, state: State, promptsOfParent: (fork: Fork) => Set<string> | undefined): Entry[] {
  const { fork, time, turn } = state;
  if (!fork) return [entry];
  const inParent = promptsOfParent(fork);
  const isPrompt = entry.role === 'user' && entry.origin !== 'answer';
  if (isPrompt && !isReplayed({ text: entry.text, time, turn }, fork, inParent)) {
    state.fork = undefined;
    return [entry];
  }
  return inParent ? [] : [{ ...entry, time: (timeInId(turn) ?? fork.parentStart ?? fork.time) + state.count }];
}
