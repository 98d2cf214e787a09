import { shortHash } from '../../core/hash.ts';
import { type Fields, fieldsOf, parseJson, stringOf, textsOf, timeOf } from '../../core/json.ts';
import { rowsOf } from '../rows.ts';
import type { ToolCall } from '../source.ts';
import { timeInId } from './fork.ts';
import { cwdIn, isHeader, payloadOf } from './items.ts';

/** Every version's calls are given as the current hooks name them. */
type Action = { tool: 'Bash' | 'apply_patch'; input: { command: string } };

const SHELL_TOOLS = new Set(['shell', 'shell_command', 'exec_command', 'container.exec']);
const REFUSED = /^.{0,120}(?:rejected|blocked by|aborted by user|Heed:)/;
const PATCH_APPLIED = /Success\. Updated|^Done!/;

export function* toolCalls(file: string): Generator<ToolCall> {
  const awaited = new Map<string, ToolCall>();
  const given = new Set<string>();
  const context: Omit<ToolCall, 'id' | 'tool' | 'input'> = { session: '', time: 0, cwd: '' };
  let turn = '';
  for (const row of rowsOf(file, () => true)) {
    const payload = payloadOf(row);
    turn = stringOf(payload.turn_id) || turn;
    context.cwd = cwdIn(row) || context.cwd;
    context.time = timeOf(row.timestamp) ?? context.time;
    if (isHeader(row) && !context.session) {
      context.session = stringOf(payload.id);
      context.branch = stringOf(fieldsOf(payload.git).branch) || undefined;
    }
    const isReplayed = (timeInId(turn) ?? Infinity) < (timeInId(context.session) ?? 0);
    const item = fieldsOf(payload.type === 'item_completed' && payload.item);
    const id = stringOf(payload.call_id ?? item.id);
    if (isReplayed || !id || given.has(id)) continue;

    const callOf = (action: Action): ToolCall => ({ id: shortHash(id), ...context, ...action });
    const requested = requestedIn(payload);
    if (requested) awaited.set(id, callOf(requested));
    if (!('output' in payload || 'status' in item)) continue;
    const completed = completedIn(item);
    const call = awaited.get(id) ?? (completed && callOf(completed));
    awaited.delete(id);
    if (call && ('output' in payload ? ran(call, payload.output) : completed)) {
      given.add(id);
      yield call;
    }
  }
}

function requestedIn(payload: Fields): Action | undefined {
  if (payload.type === 'local_shell_call') return commandAction(fieldsOf(payload.action).command);
  if (payload.type !== 'function_call' && payload.type !== 'custom_tool_call') return undefined;
  const input = fieldsOf(parseJson(stringOf(payload.arguments)));
  if (payload.name === 'apply_patch') return patchAction(stringOf(payload.input ?? input.input));
  return SHELL_TOOLS.has(stringOf(payload.name)) ? commandAction(input.command ?? input.cmd) : undefined;
}

function completedIn(item: Fields): Action | undefined {
  if (item.type === 'CommandExecution' && item.status !== 'declined') return commandAction(item.command);
  if (item.type !== 'FileChange' || item.status !== 'completed') return undefined;
  const sections = Object.entries(fieldsOf(item.changes)).map(([file, change]) => patchSection(file, fieldsOf(change)));
  return patchAction(['*** Begin Patch', ...sections, '*** End Patch'].join('\n'));
}

function ran(call: ToolCall, output: unknown): boolean {
  const text = textsOf(fieldsOf(output).content ?? output).join('\n');
  if (call.tool === 'apply_patch') return PATCH_APPLIED.test(text);
  return text.startsWith('{"output"') || !REFUSED.test(text);
}

function commandAction(command: unknown): Action {
  const words = textsOf(command);
  const [program, option = '', script] = words;
  if (program === 'apply_patch') return patchAction(option);
  if (script !== undefined && /^-(?:l?c|Command)$/.test(option)) return { tool: 'Bash', input: { command: script } };
  return { tool: 'Bash', input: { command: typeof command === 'string' ? command : words.map(quoted).join(' ') } };
}

function quoted(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

function patchAction(patch: string): Action {
  return { tool: 'apply_patch', input: { command: patch } };
}

function patchSection(file: string, change: Fields): string {
  if (change.type === 'delete') return `*** Delete File: ${file}`;
  if (change.type === 'add') return `*** Add File: ${file}\n${stringOf(change.content).trimEnd().replace(/^/gm, '+')}`;
  const move = stringOf(change.move_path) && `*** Move to: ${stringOf(change.move_path)}\n`;
  return `*** Update File: ${file}\n${move}${stringOf(change.unified_diff).trimEnd().replace(/^@@.*/gm, '@@')}`;
}
