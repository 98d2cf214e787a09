import { type Fields, fieldsOf, isFields, listOf, parseJson, stringOf, textsOf } from '../../core/json.ts';
import type { Said } from '../transcript.ts';
import { assistantSaid, between, personAnswered, personSaid } from '../words.ts';

const HEAD_BYTES = 320;
const QUESTION_REPLY = 'send_user_message_question_reply';
const BULKY_TYPES = [
  'reasoning',
  'agent_reasoning',
  'token_count',
  'token_usage_record',
  'compacted',
  'additional_tools',
  '(?:function|custom_tool)_call(?:_output)?',
  'exec_command_end',
  'CommandExecution',
  'FileChange',
  'McpToolCall',
];
const BULKY_ROW = new RegExp(`"type": ?"(?:${BULKY_TYPES.join('|')})"`);
const ABOUT_A_QUESTION = /request_user_input|answers/;
const SEAM = Buffer.from('}{');
const ROW_START = Buffer.from('{"timestamp"');

export function mayHoldWords(line: Buffer): boolean {
  const head = line.toString('latin1', 0, HEAD_BYTES);
  return !BULKY_ROW.test(head) || ABOUT_A_QUESTION.test(head) || line.includes(SEAM) || line.includes(ROW_START, 1);
}

/** The first versions wrote items bare. Later ones wrap each in a row with a `payload`. */
export function payloadOf(row: Fields): Fields {
  return isFields(row.payload) ? row.payload : row;
}

/** The header of a rollout. In the first versions it is the one row with an id and no type. */
export function isHeader(row: Fields): boolean {
  return row.type === 'session_meta' || (row.type === undefined && 'id' in row);
}

/** Codex writes a message up to three times: as the model's input, as an event, and as a completed item. */
export type Copy = 'input' | 'event' | 'item';

export function messageIn(payload: Fields): { copy: Copy; said: Said[] } | undefined {
  const item = fieldsOf(payload.item);
  switch (payload.type) {
    case 'message':
      if (payload.role === 'assistant') return { copy: 'input', said: [assistantSaid(textsOf(payload.content))] };
      return payload.role === 'user' ? { copy: 'input', said: saidInPrompt(payload.content) } : undefined;
    case 'user_message':
      return (payload.kind ?? 'plain') === 'plain' ? { copy: 'event', said: saidInPrompt(payload.message) } : undefined;
    case 'agent_message':
      return { copy: 'event', said: [assistantSaid(textsOf(payload.message))] };
    case 'item_completed':
      if (item.type === 'AgentMessage') return { copy: 'item', said: [assistantSaid(textsOf(item.content))] };
      return item.type === 'UserMessage' ? { copy: 'item', said: saidInPrompt(item.content) } : undefined;
    default:
      return undefined;
  }
}

function saidInPrompt(content: unknown): Said[] {
  const parts = textsOf(content);
  const [first = ''] = parts;
  if (!first.startsWith(`<${QUESTION_REPLY}>`)) return [personSaid(parts)];
  return listOf(parseJson(between(first, QUESTION_REPLY) ?? ''))
    .map(fieldsOf)
    .map(({ question, answer }) => personAnswered(stringOf(question), textsOf(answer)));
}

/** The working folder that a row names. The first versions tell it only to the model. */
export function cwdIn(row: Fields): string {
  const payload = payloadOf(row);
  if (isHeader(row) || row.type === 'turn_context') return stringOf(payload.cwd);
  if (payload.role !== 'user') return '';
  const context = textsOf(payload.content).find((text) => text.startsWith('<environment_context>')) ?? '';
  return /(?:<cwd>|Current working directory: )([^<\n]+)/.exec(context)?.[1] ?? '';
}
