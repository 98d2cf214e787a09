import { join } from 'node:path';
import { COMMON_MOMENTS, commonHooks, readCommon, writeCommon } from './common-format.ts';
import type { Host } from './host.ts';

/** Codex hides its environment from a server, which must find the same store and sources as the hooks. */
const PASSED_VARIABLES = [
  'HEED_HOME',
  'XDG_DATA_HOME',
  'XDG_CONFIG_HOME',
  'CODEX_HOME',
  'CLAUDE_CONFIG_DIR',
  'GEMINI_CLI_HOME',
  'AICX_HOME',
];

/** An answer to the agent's question comes with the agent's words, which only the transcript's reader tells apart. */
const ANSWER = '<send_user_message_question_reply>';

export const codex: Host = {
  name: 'codex',
  title: 'Codex',
  programs: ['codex'],
  windowsShell: 'unknown',
  nextStep: 'Start `codex` and trust the hooks when it says that they need review. Until then it skips them.',

  setup({ env, home }, project) {
    const folder = env.CODEX_HOME || join(home, '.codex');
    const place = project ? join(project, '.codex') : folder;
    return {
      folder,
      serverFile: join(place, 'config.toml'),
      hooksFile: join(place, 'hooks.json'),
      serverOptions: { env_vars: PASSED_VARIABLES },
      hooks: (command) => commonHooks(command, { host: codex.name, tools: ['Bash', 'apply_patch'] }),
    };
  },

  read(payload) {
    const event = readCommon(payload, COMMON_MOMENTS, ['start', 'subagent', 'prompt', 'before_tool']);
    return event?.prompt.startsWith(ANSWER) ? undefined : event;
  },

  write: writeCommon,
};
