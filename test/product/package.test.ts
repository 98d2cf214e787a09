import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { RULE } from '../hosts/support.ts';
import { connect, serveHttp } from '../support/client.ts';
import { HEED, scratchHome } from '../support/home.ts';

// `.ci/package` runs these against an installed copy, so they touch every kind of file that the package ships.

test('init sets up a server and hooks that work', async () => {
  const home = scratchHome();
  const session = home.session().say(RULE);
  expect(home.heed(['init', '--host', 'claude-code', '--yes'])).toMatchObject({ status: 0 });
  const config = (name) => JSON.parse(fs.readFileSync(path.join(home.folder, name), 'utf8'));
  expect(config('.claude.json').mcpServers.heed.args).toEqual([fs.realpathSync(HEED), 'serve']);

  const { command } = config('.claude/settings.json').hooks.SessionStart[0].hooks[0];
  const input = JSON.stringify({ hook_event_name: 'SessionStart', session_id: session.id, cwd: home.project });
  expect(spawnSync(command, { shell: true, env: home.env, input, encoding: 'utf8' }).stdout).toContain('X axios');

  const heed = await connect(home);
  const call = { hook_event_name: 'PreToolUse', tool_name: 'Bash', tool_input: { command: 'npm i axios' } };
  const refusal = home.heed(['hook', 'claude-code'], { input: JSON.stringify({ ...JSON.parse(input), ...call }) });
  expect(refusal.stdout).toContain('"deny"');
  expect((await heed.call('drift_check', { command: 'npm i axios' })).findings).toHaveLength(1);
  expect((await heed.call('route_message', { text: 'add oat milk', pack: 'shop' })).intent).toBe('addToCart');
  for (const { name } of heed.tools) expect((await heed.raw('describe', { name })).isError).toBeFalsy();
});

test('the page and its demo are served', async () => {
  const { origin, token } = await serveHttp(scratchHome(), { args: ['--demo'] });
  for (const file of ['/', '/main.js', '/style.css']) expect((await fetch(origin + file)).status).toBe(200);
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const listed = await fetch(`${origin}/api/tools/list_intents`, { method: 'POST', headers, body: '{"project":"*"}' });
  expect((await listed.json()).total).toBeGreaterThan(0);
});

test('the licences of bundled libraries ship with them', () => {
  const notices = fs.readFileSync(path.join(HEED, '../../THIRD-PARTY-NOTICES.txt'), 'utf8');
  for (const name of ['zod', 'preact', '@modelcontextprotocol/server']) expect(notices).toContain(`\n${name} `);
  expect(notices).toContain('Permission is hereby granted');
});
