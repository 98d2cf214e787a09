import path from 'node:path';
import { expect } from 'vitest';

export const HOSTS = ['claude-code', 'codex', 'cursor', 'gemini'];
export const AXIOS = "import axios from 'axios';\n";
export const RULE = 'Never use axios in this project.';

const common = {
  base: (session, cwd) => ({ session_id: session.id, transcript_path: session.file, cwd }),
  start: () => ({ hook_event_name: 'SessionStart', source: 'startup' }),
  prompt: (prompt) => ({ hook_event_name: 'UserPromptSubmit', prompt }),
  shell: (command) => ({ hook_event_name: 'PreToolUse', tool_name: 'Bash', tool_input: { command } }),
  end: (again = false) => ({ hook_event_name: 'Stop', stop_hook_active: again }),
};

/** Each host's payloads. */
export const PAYLOADS = {
  'claude-code': {
    ...common,
    write: (file_path, content) => ({
      hook_event_name: 'PreToolUse',
      tool_name: 'Write',
      tool_input: { file_path, content },
    }),
  },
  codex: {
    ...common,
    write: (file, content) => ({
      hook_event_name: 'PreToolUse',
      tool_name: 'apply_patch',
      tool_input: { command: `*** Begin Patch\n*** Add File: ${file}\n+${content}*** End Patch` },
    }),
  },
  cursor: {
    base: (session, cwd) => ({
      conversation_id: session.id,
      cursor_version: '3.0',
      transcript_path: null,
      workspace_roots: [cwd],
    }),
    start: () => ({ hook_event_name: 'sessionStart' }),
    prompt: (prompt) => ({ hook_event_name: 'beforeSubmitPrompt', prompt }),
    shell: (command) => ({ hook_event_name: 'beforeShellExecution', command, cwd: '' }),
    write: (file_path, content) => ({
      hook_event_name: 'preToolUse',
      tool_name: 'Write',
      tool_input: { file_path, content },
    }),
    after: () => ({ hook_event_name: 'postToolUse', tool_name: 'Write' }),
    compact: () => ({ hook_event_name: 'preCompact', trigger: 'auto' }),
    end: (again = false) => ({ hook_event_name: 'stop', status: 'completed', loop_count: Number(again) }),
  },
  gemini: {
    ...common,
    prompt: (prompt) => ({ hook_event_name: 'BeforeAgent', prompt }),
    shell: (command) => ({ hook_event_name: 'BeforeTool', tool_name: 'run_shell_command', tool_input: { command } }),
    write: (file_path, content) => ({
      hook_event_name: 'BeforeTool',
      tool_name: 'write_file',
      tool_input: { file_path, content },
    }),
    after: () => ({ hook_event_name: 'AfterTool', tool_name: 'write_file' }),
    compact: () => ({ hook_event_name: 'PreCompress', trigger: 'manual' }),
    end: (again = false) => ({ hook_event_name: 'AfterAgent', stop_hook_active: again }),
  },
};

/** What a host would make of a hook's output. */
function meaningOf(host, output, isEnd) {
  const specific = output.hookSpecificOutput ?? {};
  if (host === 'cursor') {
    const { permission, agent_message: reason, additional_context: context, followup_message: objection } = output;
    return { decision: permission, reason, context, objection, notice: permission ? undefined : output.user_message };
  }
  const shared = { context: specific.additionalContext, notice: output.systemMessage };
  if (isEnd)
    return {
      ...shared,
      objection: output.decision === (host === 'gemini' ? 'deny' : 'block') ? output.reason : undefined,
    };
  if (host === 'gemini') return { ...shared, decision: output.decision, reason: output.reason };
  return { ...shared, decision: specific.permissionDecision, reason: specific.permissionDecisionReason };
}

/** Sends one session's events to `heed hook`. Every reply must be short, exit with 0 and allow nothing. */
export function hooksOf(home, host = 'claude-code', { session = home.session(), cwd = home.project } = {}) {
  const payloads = PAYLOADS[host];
  function send(payload, isEnd = false) {
    const input = JSON.stringify({ ...payloads.base(session, cwd), ...payload });
    const { status, stdout } = home.heed(['hook', host], { input, cwd: home.folder });
    expect(status).toBe(0);
    expect(stdout.length).toBeLessThan(10_000);
    expect(stdout).not.toContain('"allow"');
    return meaningOf(host, JSON.parse(stdout || '{}'), isEnd);
  }
  return {
    session,
    send,
    start: () => send(payloads.start()),
    prompt: (text) => send(payloads.prompt(text)),
    shell: (command) => send(payloads.shell(command)),
    write: (name, content = AXIOS) => send(payloads.write(path.join(cwd, name), content)),
    after: () => send(payloads.after()),
    compact: () => send(payloads.compact()),
    end: (again) => send(payloads.end(again), true),
  };
}
