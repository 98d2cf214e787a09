import { join } from 'node:path';
import type { Wording } from './wording.ts';

export interface Session {
  id: string;
  cwd: string;
  /** The time of the next row. */
  now(): string;
}

/** The rows that a host writes for each thing that happens, with its keys in the host's order. */
export interface Layout {
  /** Below the home folder. */
  file: string;
  header(): object[];
  person(text: string): object[];
  prose(text: string): object[];
  thinking(text: string): object[];
  call(file: string, content: string): object[];
  progress(output: string): object[];
  result(output: string): object[];
}

export function claudeLayout({ id, cwd, now }: Session, wording: Wording): Layout {
  let parentUuid: string | null = null;
  let callId = '';
  const row = (fields: object, last: object = {}): object[] => {
    const uuid = wording.uuid();
    const place = {
      isSidechain: false,
      userType: 'external',
      cwd,
      sessionId: id,
      version: '2.1.200',
      gitBranch: 'main',
    };
    const whole = { parentUuid, ...place, ...fields, uuid, timestamp: now(), ...last };
    parentUuid = uuid;
    return [whole];
  };
  const assistant = (block: object): object[] => {
    const usage = { input_tokens: 3, cache_read_input_tokens: wording.between(9000, 150_000), output_tokens: 90 };
    const head = { model: 'claude-opus-4-6', id: `msg_${wording.hex(24)}`, type: 'message', role: 'assistant' };
    const message = { ...head, content: [block], stop_reason: null, stop_sequence: null, usage };
    return row({ message, requestId: `req_${wording.hex(24)}`, type: 'assistant' });
  };
  return {
    file: join('.claude', 'projects', cwd.replace(/[^A-Za-z\d]/g, '-'), `${id}.jsonl`),
    header: () => [{ type: 'file-history-snapshot', messageId: wording.uuid(), snapshot: { trackedFileBackups: {} } }],
    person: (text) => row({ type: 'user', message: { role: 'user', content: text } }),
    prose: (text) => assistant({ type: 'text', text }),
    thinking: (text) => assistant({ type: 'thinking', thinking: text, signature: wording.hex(140).repeat(5) }),
    call(file, content) {
      callId = `toolu_${wording.hex(24)}`;
      return assistant({ type: 'tool_use', id: callId, name: 'Write', input: { file_path: join(cwd, file), content } });
    },
    progress: (output) => row({ type: 'progress', data: { type: 'bash_progress', output }, parentToolUseID: callId }),
    result(output) {
      const content = [{ tool_use_id: callId, type: 'tool_result', content: output }];
      const toolUseResult = { stdout: output, stderr: '', interrupted: false };
      return row({ type: 'user', message: { role: 'user', content } }, { toolUseResult });
    },
  };
}

export function codexLayout({ id, cwd, now }: Session, wording: Wording): Layout {
  const started = now();
  let ordinal = 0;
  let turn = '';
  let callId = '';
  const row = (type: string, payload: object): object => ({ timestamp: now(), ordinal: ordinal++, type, payload });
  const item = (payload: object): object => row('response_item', payload);
  const completed = (type: string, fields: object): object =>
    row('event_msg', {
      type: 'item_completed',
      thread_id: id,
      turn_id: turn,
      item: { type, id: wording.uuid(), ...fields },
    });
  const name = `rollout-${started.slice(0, 19).replaceAll(':', '-')}-${id}.jsonl`;
  return {
    file: join('.codex', 'sessions', ...started.slice(0, 10).split('-'), name),
    header: () => [row('session_meta', { id, timestamp: started, cwd, cli_version: '0.177.4', source: 'cli' })],
    person(text) {
      turn = wording.uuid();
      return [
        row('turn_context', { turn_id: turn, cwd, approval_policy: 'on-request', model: 'gpt-5.5' }),
        item({ type: 'message', role: 'user', content: [{ type: 'input_text', text }] }),
        completed('UserMessage', { content: [{ type: 'text', text }] }),
      ];
    },
    prose: (text) => [
      completed('AgentMessage', { content: [{ type: 'Text', text }] }),
      item({ type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] }),
    ],
    thinking: (text) => [
      item({ type: 'reasoning', summary: [], encrypted_content: Buffer.from(text).toString('base64') }),
    ],
    call(file, content) {
      callId = `call_${wording.hex(24)}`;
      const input = `*** Begin Patch\n*** Add File: ${file}\n+${content.replaceAll('\n', '\n+')}\n*** End Patch`;
      return [item({ type: 'custom_tool_call', call_id: callId, name: 'apply_patch', input })];
    },
    progress: (output) => [
      completed('CommandExecution', { command: ['npm', 'test'], aggregated_output: output, exit_code: 0 }),
      row('event_msg', { type: 'token_count', info: { total_tokens: wording.between(9000, 150_000) } }),
    ],
    result: (output) => [item({ type: 'custom_tool_call_output', call_id: callId, output })],
  };
}
