import { type Fields, stringOf } from '../core/json.ts';
import { HOOK_TIMEOUT_SECONDS, HOOK_TOOL, type HookEvent, type Moment, type Reply, SERVER_NAME } from './host.ts';

// Claude Code's format for hooks, which Codex shares and the other hosts vary.

export const COMMON_MOMENTS = new Map<string, Moment>([
  ['SessionStart', 'start'],
  ['SubagentStart', 'subagent'],
  ['UserPromptSubmit', 'prompt'],
  ['PreToolUse', 'before_tool'],
  ['Stop', 'turn_end'],
]);

const FIELDS_OF_A_CALL = ['hook_event_name', 'session_id', 'transcript_path', 'cwd', 'tool_name', 'tool_input'];

export function readCommon(payload: Fields, moments: Map<string, Moment>, contextAt: Moment[]): HookEvent | undefined {
  const name = stringOf(payload.hook_event_name);
  const moment = moments.get(name);
  if (!moment) return undefined;
  return {
    name,
    moment,
    session: stringOf(payload.session_id),
    agent: stringOf(payload.agent_id),
    cwd: stringOf(payload.cwd),
    transcript: stringOf(payload.transcript_path),
    prompt: stringOf(payload.prompt),
    tool: stringOf(payload.tool_name),
    input: payload.tool_input,
    continued: payload.stop_hook_active === true,
    carriesContext: contextAt.includes(moment),
    canAsk: false,
  };
}

export function writeCommon({ context, refusal, question, objection, notice }: Reply, event: HookEvent): Fields {
  const reason = refusal ?? question;
  const decision = reason && { permissionDecision: refusal ? 'deny' : 'ask', permissionDecisionReason: reason };
  return {
    ...((decision || context) && {
      hookSpecificOutput: { hookEventName: event.name, ...decision, additionalContext: context },
    }),
    ...(objection && { decision: 'block', reason: objection }),
    systemMessage: notice,
  };
}

export interface CommonHooks {
  host: string;
  /** Patterns for the names of the tools to check. */
  tools: string[];
  /** Fields of the payload that this host can pass to the server beside the usual ones. */
  fields?: string[];
  server?: string;
}

/** Tool calls are many, so the running server checks them. It is not yet up when a session starts. */
export function commonHooks(
  command: string,
  { host, tools, fields = [], server = SERVER_NAME }: CommonHooks,
): Record<string, Fields> {
  const timeout = HOOK_TIMEOUT_SECONDS;
  const byCommand = { hooks: [{ type: 'command', command, timeout }] };
  const input = {
    host,
    ...Object.fromEntries([...FIELDS_OF_A_CALL, ...fields].map((field) => [field, `\${${field}}`])),
  };
  return {
    SessionStart: byCommand,
    SubagentStart: byCommand,
    UserPromptSubmit: byCommand,
    PreToolUse: { matcher: matcherOf(tools), hooks: [{ type: 'mcp_tool', server, tool: HOOK_TOOL, input, timeout }] },
    Stop: byCommand,
  };
}

export function matcherOf(tools: string[]): string {
  return `^(${tools.join('|')})$`;
}
