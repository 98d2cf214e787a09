import fs from 'node:fs';
import path from 'node:path';
import { scriptedModel, sentTo } from './model.ts';
import { CLAUDE, run } from './programs.ts';

/** The whole environment of a Claude Code that lives in a scratch home and talks to the model at `url`. */
export function claudeEnv(home, url) {
  const TMPDIR = path.join(home.folder, 'tmp');
  fs.mkdirSync(TMPDIR, { recursive: true });
  return {
    ...home.env,
    TMPDIR,
    LANG: 'C.UTF-8',
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: 'scripted',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_AUTOUPDATER: '1',
  };
}

/** One headless turn of the real Claude Code in the scratch home's project. */
export async function claude(home, prompt, steps = [], args = []) {
  const model = await scriptedModel(steps);
  const permissions = ['--permission-mode', 'manual', '--allowedTools', 'Bash,Write,Edit,Read,Agent,mcp__heed'];
  const { status, stdout, stderr } = await run(CLAUDE, ['-p', '--output-format', 'json', ...permissions, ...args], {
    cwd: home.project,
    env: claudeEnv(home, model.url),
    input: prompt,
  });
  if (status !== 0) throw new Error(`Claude Code exited with ${status}: ${stdout}${stderr}`);
  const result = JSON.parse(stdout);
  return { ...sentTo(model), result, session: result.session_id };
}
