import { join } from 'node:path';
import type { Fields } from '../core/json.ts';
import { CHANGING_TOOLS } from '../sources/claude/tools.ts';
import { COMMON_MOMENTS, commonHooks, readCommon, writeCommon } from './common-format.ts';
import { type Host, SERVER_NAME } from './host.ts';

/** Heed's own tools are matched too: the hook tells the server the session, which `/clear` changes. */
export function claudeCodeHooks(command: string, server = SERVER_NAME): Record<string, Fields> {
  const tools = [...CHANGING_TOOLS, `mcp__${server.replaceAll(':', '_')}__.*`];
  return commonHooks(command, { host: claudeCode.name, tools, fields: ['agent_id'], server });
}

export const claudeCode: Host = {
  name: 'claude-code',
  title: 'Claude Code',
  programs: ['claude'],
  // Git Bash.
  windowsShell: 'posix',

  setup({ env, home }, project) {
    const folder = env.CLAUDE_CONFIG_DIR || join(home, '.claude');
    return {
      folder,
      serverFile: project ? join(project, '.mcp.json') : join(env.CLAUDE_CONFIG_DIR || home, '.claude.json'),
      hooksFile: join(project ? join(project, '.claude') : folder, 'settings.json'),
      serverOptions: { type: 'stdio' },
      hooks: claudeCodeHooks,
    };
  },

  read(payload) {
    // Cursor runs Claude Code's hooks beside its own.
    if ('cursor_version' in payload) return undefined;
    const event = readCommon(payload, COMMON_MOMENTS, ['start', 'subagent', 'prompt', 'before_tool']);
    return event && { ...event, canAsk: true };
  },

  write: writeCommon,
};
