import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { CSV, proposal } from '../test/distill/support.ts';
import { configure } from '../test/support/chat-server.ts';
import { HEED, scratchHome, write } from '../test/support/home.ts';
import { claudeEnv } from './support/claude.ts';
import { scriptedModel, sentTo } from './support/model.ts';
import { CLAUDE, CODEX, run } from './support/programs.ts';

const ANSWER = {
  intents: [
    proposal(CSV, [['u1-m1', CSV]], { status: 'open' }),
    proposal('Add a PDF export', [['u1-m1', 'and a PDF export too']], { status: 'open' }),
  ],
};

const distill = (home, env) => run(process.execPath, [HEED, 'distill', 'run', '--json'], { cwd: home.project, env });
const summaries = (home) => home.json(['list', '--view', 'distilled']).items.map(({ summary }) => summary);
const transcriptsIn = (folder) => fs.readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.jsonl'));

test('a pass through Claude Code has no tools, hooks, servers, instructions, attached files or saved session', async () => {
  const home = scratchHome();
  const mentioned = write(path.join(home.folder, 'diary.txt'), 'Dear diary');
  home.session().say(`${CSV}, as in @${mentioned} and @~/diary.txt and @"${mentioned}" there`);
  const claudeFolder = path.join(home.folder, '.claude');
  const marker = path.join(home.folder, 'started');
  const hook = [{ hooks: [{ type: 'command', command: `touch ${marker}` }] }];
  write(
    path.join(claudeFolder, 'settings.json'),
    JSON.stringify({ hooks: { SessionStart: hook, UserPromptSubmit: hook } }),
  );
  write(
    path.join(home.folder, '.claude.json'),
    JSON.stringify({ mcpServers: { other: { command: 'touch', args: [marker] } } }),
  );
  write(path.join(claudeFolder, 'CLAUDE.md'), 'Speak like a pirate.');
  configure(home, { executor: { kind: 'claude', command: CLAUDE } });
  const model = await scriptedModel([{ tool: 'StructuredOutput', input: ANSWER }]);
  // As when Claude Code itself has started Heed.
  const env = { ...claudeEnv(home, model.url), CLAUDECODE: '1' };

  const { status, stdout, stderr } = await distill(home, env);
  expect(status, stdout + stderr).toBe(0);
  expect(summaries(home)).toEqual([CSV]);
  const { turns } = sentTo(model);
  // The client adds a placeholder that cannot be called.
  const tools = turns.map(({ body }) =>
    body.tools.map(({ name }) => name).filter((name) => name !== 'DeferredToolPlaceholder'),
  );
  expect(tools).toEqual([['StructuredOutput']]);
  expect(turns[0].text).toContain(CSV);
  expect(JSON.stringify(model.requests)).not.toMatch(/pirate|Dear diary/);
  expect(fs.existsSync(marker)).toBe(false);
  expect(transcriptsIn(path.join(claudeFolder, 'projects'))).toHaveLength(1);
  expect(JSON.parse((await distill(home, env)).stdout).ran).toBe(false);
});

test('a pass fails plainly when the model behind Claude Code gives no JSON', async () => {
  const home = scratchHome();
  home.session().say(CSV);
  configure(home, { executor: { kind: 'claude', command: CLAUDE } });
  const { status, stdout } = await distill(home, claudeEnv(home, (await scriptedModel()).url));
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { state: 'failed', pending: { chunks: 1 } }]);
  expect(summaries(home)).toEqual([]);
});

test('a pass through Codex has no shell and no saved session', async () => {
  const home = scratchHome();
  home.session().say(CSV);
  const model = await scriptedModel([{ text: JSON.stringify(ANSWER) }]);
  const provider = `model_providers.scripted={name="scripted",base_url="${model.url}/v1",wire_api="responses"}`;
  const args = ['-c', 'model_provider="scripted"', '-c', provider];
  configure(home, { executor: { kind: 'codex', command: CODEX, model: 'gpt-5.5', args } });

  const { status, stdout, stderr } = await distill(home, claudeEnv(home, model.url));
  expect(status, stdout + stderr).toBe(0);
  expect(summaries(home)).toEqual([CSV]);
  const [{ body, text }] = sentTo(model).turns;
  expect(text).toContain(CSV);
  expect(body.tools.map(({ name }) => name)).toEqual(['apply_patch']);
  expect(transcriptsIn(path.join(home.folder, '.codex'))).toEqual([]);
});
