import { join, sep } from 'node:path';
import { type Fields, fieldsOf, listOf, stringOf } from '../core/json.ts';
import { matcherOf, readCommon } from './common-format.ts';
import { HOOK_TIMEOUT_SECONDS, type Host, type Moment } from './host.ts';

const BEFORE_SHELL = 'beforeShellExecution';
const FILE_TOOLS = ['Write', 'Edit', 'StrReplace', 'Delete'];

const MOMENTS = new Map<string, Moment>([
  ['sessionStart', 'start'],
  ['beforeSubmitPrompt', 'prompt'],
  ['preToolUse', 'before_tool'],
  [BEFORE_SHELL, 'before_tool'],
  ['postToolUse', 'after_tool'],
  ['preCompact', 'compaction'],
  ['stop', 'turn_end'],
]);

export const cursor: Host = {
  name: 'cursor',
  title: 'Cursor',
  programs: ['cursor', 'cursor-agent'],
  windowsShell: 'unknown',

  setup({ home }, project) {
    const place = join(project ?? home, '.cursor');
    return {
      folder: join(home, '.cursor'),
      serverFile: join(place, 'mcp.json'),
      hooksFile: join(place, 'hooks.json'),
      hooksHeader: { version: 1 },
      hooks(command) {
        const always = { command, timeout: HOOK_TIMEOUT_SECONDS };
        return {
          sessionStart: always,
          beforeSubmitPrompt: always,
          // A command has an event of its own, and only that one can ask the person.
          [BEFORE_SHELL]: always,
          preToolUse: { ...always, matcher: matcherOf(FILE_TOOLS) },
          postToolUse: { ...always, matcher: matcherOf([...FILE_TOOLS, 'Shell', 'Read']) },
          preCompact: always,
          stop: always,
        };
      },
    };
  },

  read(payload) {
    const event = readCommon(payload, MOMENTS, ['start', 'after_tool']);
    if (!event) return undefined;
    const wasCutShort = payload.status === 'aborted' || payload.status === 'error';
    return {
      ...event,
      session: stringOf(payload.conversation_id) || event.session,
      cwd: event.cwd || rootOf(payload),
      // A follow-up would restart a turn that the person has just stopped.
      continued: Number(payload.loop_count) > 0 || wasCutShort,
      ...(event.name === BEFORE_SHELL && { tool: 'Shell', input: { command: payload.command }, canAsk: true }),
    };
  },

  write({ context, refusal, question, objection, notice }) {
    const reason = refusal ?? question;
    return {
      ...(reason && { permission: refusal ? 'deny' : 'ask', agent_message: reason }),
      user_message: reason ?? notice,
      additional_context: context,
      followup_message: objection,
    };
  },
};

/** The workspace's folder that holds the call's file, else its first. On Windows they come as `/c:/code`. */
function rootOf(payload: Fields): string {
  const roots = listOf(payload.workspace_roots).map((root) => join(stringOf(root).replace(/^\/(?=[a-z]:)/i, '')));
  const file = stringOf(fieldsOf(payload.tool_input).file_path);
  return roots.find((root) => file.startsWith(root + sep)) ?? roots[0] ?? '';
}
