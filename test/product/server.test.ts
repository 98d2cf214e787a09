import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import { describe, expect, test } from 'vitest';
import { CATALOG } from '../../tools/catalog.ts';
import { connect, CONNECTIONS, serveHttp } from '../support/client.ts';
import { diffAdding, HEED, scratchHome } from '../support/home.ts';

describe.each(CONNECTIONS)('SDK $sdk over $transport', (connection) => {
  test('the tools answer from a transcript, as data and as text', async () => {
    const home = scratchHome();
    home.session().say('Never use axios, use fetch.', 'decision: invoices are kept for ten years');
    const heed = await connect(home, connection);

    const listed = await heed.raw('list_intents', { query: 'invoices' });
    expect(listed.structuredContent.items).toMatchObject([
      { kind: 'decision', summary: 'invoices are kept for ten years', project: home.project, agent: 'claude' },
    ]);
    expect(listed.content[0].text).toContain('invoices are kept for ten years');
    expect((await heed.call('classify_line', { text: 'task: add a parser' })).results).toMatchObject([
      { type: 'task', kind: 'task', source: 'words', standing: false },
    ]);
    expect((await heed.call('intentcode_render')).text).toContain('axios');
    const drift = await heed.call('drift_check', { diff: diffAdding('src/api.ts', "import axios from 'axios';") });
    expect(drift.findings).toMatchObject([{ file: 'src/api.ts', line: 1, level: 'stop' }]);
    expect(drift.findings[0].quote).toContain('Never use axios');
    expect((await heed.call('intentcode_record', { lines: ['G sys sell-lamps'] })).accepted).toHaveLength(1);
    expect((await heed.call('describe', { name: 'drift' })).text).toContain('# drift_check');
  });

  test.each([
    ['accept', 'applied', 0],
    ['decline', 'declined', 1],
    ['cancel', 'needs_person', 1],
  ])('a review that the person answers with %s is %s', async (action, status, findings) => {
    const home = scratchHome();
    home.session().say('Never use axios.');
    const heed = await connect(home, { ...connection, onForm: () => ({ action, content: { action: 'dismiss' } }) });
    const [{ id }] = (await heed.call('review')).awaiting;
    expect((await heed.call('review', { id, action: 'dismiss' })).status).toBe(status);
    expect((await heed.call('drift_check', { command: 'npm install axios' })).findings).toHaveLength(findings);
  });
});

test('pasted text, host text and the outcomes of tools are classified as nothing', async () => {
  const heed = await connect(scratchHome());
  const lines = [
    { text: 'source: from now on we use tabs' },
    { text: '<system-reminder>from now on be brief</system-reminder>' },
    { text: 'outcome: the alarm shipped', role: 'tool_result' },
    { text: 'outcome: the alarm shipped' },
  ];
  expect((await heed.call('classify_line', { lines })).results.map(({ kind }) => kind)).toEqual([
    null,
    null,
    null,
    'outcome',
  ]);
});

test('the names of the tools, which callers rely on, stay as they are', async () => {
  const { tools } = await connect(scratchHome());
  expect(tools.map(({ name }) => name)).toEqual([
    'intentcode_render',
    'drift_check',
    'list_intents',
    'elicit_contract',
    'check_contract',
    'intentcode_record',
    'classify_line',
    'distill_intents',
    'route_message',
    'review',
    'describe',
  ]);
});

test('describe knows each tool by the name of its command', async () => {
  const heed = await connect(scratchHome());
  for (const { name, command } of CATALOG)
    expect((await heed.call('describe', { name: command.name })).name).toBe(name);
});

test('the listing is small, and every tool has schemas, annotations and a skill page', async () => {
  const heed = await connect(scratchHome());
  const size = heed.tools.reduce(
    (sum, { name, description, inputSchema }) => sum + JSON.stringify({ name, description, inputSchema }).length,
    0,
  );
  expect(size).toBeLessThanOrEqual(10_000);
  for (const tool of heed.tools) {
    expect(tool.outputSchema.type).toBe('object');
    expect(tool.annotations.readOnlyHint).toBeTypeOf('boolean');
    expect((await heed.call('describe', { name: tool.name })).text).toMatch(/## Blind spots/);
  }
  expect(heed.client.getInstructions().slice(0, 250)).toMatch(/intentcode_render.*drift_check.*elicit_contract/);
});

test('the digest and the skill pages are resources, and prompts keep the person’s words apart', async () => {
  const home = scratchHome();
  home.session().say('Never use axios.');
  const { client } = await connect(home);
  const { resources } = await client.listResources();
  expect(resources.map(({ uri }) => uri)).toEqual(expect.arrayContaining(['heed://digest', 'heed://skills/review']));
  expect((await client.readResource({ uri: 'heed://digest' })).contents[0].text).toContain('axios');
  await expect(client.readResource({ uri: 'heed://skills/../../package.json' })).rejects.toThrow(/not found/i);
  const { messages } = await client.getPrompt({ name: 'remember', arguments: { rule: 'tabs, not spaces' } });
  expect(messages.map(({ content }) => content.text)).toEqual([
    expect.stringContaining('intentcode_record'),
    'tabs, not spaces',
  ]);
});

test.each([
  ['list_intents', { kind: 'wish' }, /kind/],
  ['list_intents', { qeury: 'x' }, /qeury/],
  ['list_intents', { since: '01/02/2026' }, /ambiguous/],
  ['list_intents', { project: 'nowhere' }, /No project matches/],
  ['list_intents', { cursor: 'nonsense' }, /cursor/],
  ['classify_line', {}, /text.*lines/],
  ['classify_line', { lines: Array.from({ length: 1001 }, () => ({ text: 'x' })) }, /1000/],
  ['classify_line', { text: 'x'.repeat(100_001) }, /100000/],
  ['drift_check', { diff: 'this is no diff' }, /diff/],
  ['drift_check', {}, /not a git checkout/],
  ['intentcode_render', { project: '*' }, /one project/],
  ['no_such_tool', {}, /no tool/],
])('bad input %# to %s gets an error that names the cause', async (name, input, cause) => {
  const result = await (await connect(scratchHome())).raw(name, input);
  expect(result.isError).toBe(true);
  expect(result.content[0].text).toMatch(cause);
});

describe('stdio', () => {
  async function started(home, protocolVersion = '2025-06-18') {
    const child = spawn(process.execPath, [HEED, 'serve'], { cwd: home.project, env: home.env });
    const lines = [];
    let partial = '';
    child.stdout.on('data', (data) => {
      const parts = (partial + data).split('\n');
      partial = parts.pop();
      lines.push(...parts);
    });
    const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
    send({
      id: 0,
      method: 'initialize',
      params: { protocolVersion, capabilities: {}, clientInfo: { name: 't', version: '1' } },
    });
    await expect.poll(() => lines.length, { timeout: 60_000 }).toBe(1);
    send({ method: 'notifications/initialized' });
    return { child, lines, send };
  }

  test('stdout carries only the protocol, even with a corrupt transcript', async () => {
    const home = scratchHome();
    fs.appendFileSync(home.session().say('decision: keep the cart').file, '{"type":"user","message":{"role":"user",\n');
    const { child, lines, send } = await started(home);
    const names = ['list_intents', 'intentcode_render', 'drift_check', 'describe', 'review'];
    names.forEach((name, index) => send({ id: index + 1, method: 'tools/call', params: { name, arguments: {} } }));
    await expect.poll(() => lines.length, { timeout: 60_000 }).toBe(names.length + 1);
    const replies = lines.map((line) => JSON.parse(line));
    expect(replies[0].result.protocolVersion).toBe('2025-06-18');
    expect(replies.find(({ id }) => id === 1).result.structuredContent).toMatchObject({
      total: 1,
      left_out: { rows: 1 },
    });
    child.stdin.end();
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  test.each(['SIGHUP', 'SIGTERM'])('the server ends on %s', async (signal) => {
    const { child } = await started(scratchHome());
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([null, signal]);
  });

  test('the server ends when its parent is killed, though its input stays open', async () => {
    const home = scratchHome();
    const script = `const child = require('child_process').spawn(process.execPath, [process.argv[1], 'serve'], { stdio: 'inherit' });
      child.on('spawn', () => setInterval(() => {}, 1000));`;
    const parent = spawn(process.execPath, ['-e', script, HEED], { cwd: home.project, env: home.env });
    parent.stdin.write('{"jsonrpc":"2.0","id":1,"method":"ping"}\n');
    await once(parent.stdout, 'data');
    parent.kill('SIGKILL');
    // The pipe closes only once the server, which shares it, has gone.
    await expect(once(parent.stdout.resume(), 'close')).resolves.toBeDefined();
  });
});

describe('HTTP', () => {
  const status = (origin, path, headers) =>
    new Promise((resolve, reject) => {
      http
        .request(new URL(path, origin), { method: 'POST', headers }, (reply) => resolve(reply.resume().statusCode))
        .on('error', reject)
        .end('{}');
    });

  test('needs the token, and refuses a foreign host or origin', async () => {
    const { origin, token } = await serveHttp(scratchHome());
    const authorization = `Bearer ${token}`;
    for (const path of ['/mcp', '/api/projects']) {
      expect(await status(origin, path, {})).toBe(401);
      expect(await status(origin, path, { authorization: 'Bearer wrong' })).toBe(401);
      expect(await status(origin, path, { authorization, host: 'elsewhere.example' })).toBe(403);
      expect(await status(origin, path, { authorization, origin: 'https://elsewhere.example' })).toBe(403);
      expect(await status(origin, path, { authorization, origin: 'http://127.0.0.1:1' })).toBe(403);
    }
  });

  test('says when there is no history, and --demo serves one without touching the store', async () => {
    expect((await serveHttp(scratchHome())).printed).toContain('No history was found');
    const home = scratchHome();
    expect((await serveHttp(home, { args: ['--demo'] })).printed).toContain('Indexed 1 project');
    expect(fs.existsSync(home.data)).toBe(false);
  });
});
