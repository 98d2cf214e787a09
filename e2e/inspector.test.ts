import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { scratchHome } from '../test/support/home.ts';
import { INSPECTOR, run } from './support/programs.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

test('the MCP Inspector calls each tool through mcp.json', async () => {
  const home = scratchHome();
  home.session().say('Never use axios in this project.');
  const { project } = home;

  async function inspect(...args) {
    const environment = Object.entries(home.env).flatMap(([name, value]) => ['-e', `${name}=${value}`]);
    const target = ['--cli', '--config', 'mcp.json', '--server', 'heed', ...environment];
    const { status, stdout, stderr } = await run(INSPECTOR, [...target, ...args], {
      cwd: ROOT,
      env: { ...home.env, MCP_INSPECTOR_SECRET_STORE: 'memory' },
    });
    expect(status, stdout + stderr).toBe(0);
    return JSON.parse(stdout);
  }
  const called = [];
  async function call(name, input) {
    const pairs = Object.entries(input).map(
      ([key, value]) => `${key}=${typeof value === 'string' ? value : JSON.stringify(value)}`,
    );
    called.push(name);
    const result = await inspect(
      '--method',
      'tools/call',
      '--tool-name',
      name,
      ...pairs.flatMap((pair) => ['--tool-arg', pair]),
    );
    return result.structuredContent;
  }

  expect((await call('classify_line', { text: 'Decision: we use Postgres', role: 'user' })).results[0].type).toBe(
    'decision',
  );
  expect((await call('list_intents', { project })).items[0].quote).toContain('axios');
  expect((await call('intentcode_render', { project })).text).toContain('axios');
  const { findings } = await call('drift_check', { project, command: 'npm install axios' });
  expect(findings[0].quote).toBe('Never use axios in this project.');
  expect((await call('intentcode_record', { project, lines: ['G sys sell shoes'] })).accepted).toHaveLength(1);
  const { contract_id } = await call('elicit_contract', { request: 'Make the cart better' });
  expect(await call('check_contract', { contract_id, output: 'The cart is better.' })).toHaveProperty('posture');
  expect(JSON.stringify(await call('distill_intents', { action: 'next', project }))).toContain('axios');
  expect(await call('route_message', { text: 'add two apples to my cart' })).toHaveProperty('intent');
  expect(JSON.stringify(await call('review', { project }))).toContain('axios');
  expect(JSON.stringify(await call('describe', { name: 'drift_check' }))).toContain('Blind spots');

  const { tools } = await inspect('--method', 'tools/list');
  expect(called.toSorted()).toEqual(tools.map(({ name }) => name).toSorted());
});
