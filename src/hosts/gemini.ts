import { join } from 'node:path';
import { matcherOf, readCommon, writeCommon } from './common-format.ts';
import { HOOK_TIMEOUT_SECONDS, type Host, type Moment, SERVER_NAME } from './host.ts';

const MOMENTS = new Map<string, Moment>([
  ['SessionStart', 'start'],
  ['BeforeAgent', 'prompt'],
  ['BeforeTool', 'before_tool'],
  ['AfterTool', 'after_tool'],
  ['PreCompress', 'compaction'],
  ['AfterAgent', 'turn_end'],
]);

export const gemini: Host = {
  name: 'gemini',
  title: 'Gemini CLI',
  programs: ['gemini'],
  windowsShell: 'powershell',
  compactionMark: '<state_snapshot>',

  setup({ env, home }, project) {
    const folder = join(env.GEMINI_CLI_HOME || home, '.gemini');
    const file = join(project ? join(project, '.gemini') : folder, 'settings.json');
    return {
      folder,
      serverFile: file,
      hooksFile: file,
      hooks(command) {
        const always = {
          hooks: [{ name: SERVER_NAME, type: 'command', command, timeout: HOOK_TIMEOUT_SECONDS * 1000 }],
        };
        const onChange = { matcher: matcherOf(['run_shell_command', 'write_file', 'replace']), ...always };
        return {
          SessionStart: always,
          BeforeAgent: always,
          BeforeTool: onChange,
          AfterTool: onChange,
          // With the trigger `auto` it fires before every request, whether or not anything is compressed.
          PreCompress: { matcher: 'manual', ...always },
          AfterAgent: always,
        };
      },
    };
  },

  read: (payload) => readCommon(payload, MOMENTS, ['start', 'prompt', 'after_tool']),

  write({ refusal, objection, ...rest }, event) {
    const reason = refusal ?? objection;
    return { ...(reason && { decision: 'deny', reason }), ...writeCommon(rest, event) };
  },
};
