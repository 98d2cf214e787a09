import { spawn } from 'node:child_process';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connect, serveHttp } from '../support/client.ts';
import { HEED, scratchHome, write } from '../support/home.ts';

const AXIOS = 'Never use axios, use fetch.';
const READS = ['status', 'rules', 'findings', 'audit', 'contracts', 'verdicts', 'examples', 'packs', 'packs/read'];
const WRITES = ['tools/review', 'tools/list_intents', 'packs/choose', 'packs/copy', 'packs/save'];

async function pageOf(home, options) {
  const { origin, token } = await serveHttp(home, options);
  const raw = (route, { headers, ...rest } = {}) =>
    fetch(`${origin}/api/${route}`, { headers: { authorization: `Bearer ${token}`, ...headers }, ...rest });
  async function answer(response) {
    const reply = await response.json();
    if (!response.ok) throw new Error(`${response.status} ${reply.error}`);
    return reply;
  }
  const get = async (route, query = {}) => answer(await raw(`${route}?${new URLSearchParams(query)}`));
  const post = async (route, body) => answer(await raw(route, { method: 'POST', body: JSON.stringify(body) }));
  const rules = async (query) => (await get('rules', query)).items;
  return { origin, raw, get, post, rules, review: (id, action, rest) => post('tools/review', { id, action, ...rest }) };
}

describe('guards', () => {
  test('every data route needs the token and the own origin', async () => {
    const { origin, raw } = await pageOf(scratchHome());
    const calls = [...READS.map((route) => [route, 'GET']), ...WRITES.map((route) => [route, 'POST']), ['x', 'GET']];
    for (const [route, method] of calls) {
      expect((await fetch(`${origin}/api/${route}`, { method })).status).toBe(401);
      expect((await raw(route, { method, headers: { authorization: 'Bearer wrong' } })).status).toBe(401);
      expect((await raw(route, { method, headers: { origin: 'https://shop.example' } })).status).toBe(403);
    }
  });

  test('the page holds no data, loads only its own files, and cannot be framed', async () => {
    const home = scratchHome();
    home.session().say(AXIOS);
    const { origin } = await pageOf(home);
    const page = await fetch(origin);
    expect(page.headers.get('content-security-policy')).toMatch(
      /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/,
    );
    expect(page.headers.get('referrer-policy')).toBe('no-referrer');
    expect(page.headers.get('cache-control')).toBe('no-store');
    const html = await page.text();
    expect(html).not.toContain('axios');
    const files = [...html.matchAll(/(?:src|href)="([^"]+)"/g)].map(([, file]) => file);
    expect(files).toEqual(['/icon.svg', '/style.css', '/main.js']);
    for (const file of files) expect((await fetch(origin + file)).status).toBe(200);
  });

  test('bad requests say what is wrong', async () => {
    const { get, post, raw } = await pageOf(scratchHome());
    await expect(get('rules', { cursor: -1 })).rejects.toThrow(/^400 .*cursor/);
    await expect(get('rules', { project: 'nowhere' })).rejects.toThrow(/^400 No project matches/);
    await expect(post('tools/nothing', {})).rejects.toThrow(/^400 There is no tool/);
    await expect(get('nothing')).rejects.toThrow(/^404/);
    expect(await (await raw('tools/review', { method: 'POST', body: '{' })).json()).toEqual({
      error: expect.stringContaining('not JSON'),
    });
  });

  test('only `review` counts as the person', async () => {
    const { post } = await pageOf(scratchHome());
    const answers = { why: 'to be quicker' };
    const { answered_by: by } = await post('tools/elicit_contract', { request: 'Speed it up', answers });
    expect(by).toEqual({ why: 'agent' });
  });
});

describe('rules', () => {
  test('a rule dismissed on the page stops binding a running stdio server at once, until it is restored', async () => {
    const home = scratchHome();
    home.session().say(AXIOS);
    const [page, agent] = [await pageOf(home), await connect(home)];
    const findings = async () => (await agent.call('drift_check', { command: 'npm install axios' })).total;
    expect(await findings()).toBe(1);

    const [rule] = await page.rules();
    await page.review(rule.id, 'dismiss');
    expect(await findings()).toBe(0);
    expect((await agent.call('intentcode_render')).text).toBe('');

    const [ended] = await page.rules({ shelf: 'ended' });
    expect(ended).toMatchObject({ ended: { how: 'dismissed' }, quotes: [{ text: AXIOS }] });
    await page.review(ended.verdict.id, 'undo');
    expect(await findings()).toBe(1);
  });

  test('a corrected rule shows what it replaced, and can be undone from its own row', async () => {
    const home = scratchHome();
    home.session().say(AXIOS);
    const page = await pageOf(home);
    const [rule] = await page.rules();
    await page.review(rule.id, 'correct', { correction: 'Never use moment.' });
    const [corrected] = await page.rules();
    expect(corrected).toMatchObject({ line: expect.stringContaining('moment'), level: 'block' });
    expect(corrected.replaced).toMatchObject([{ line: rule.line }]);
    await page.review(corrected.verdict.id, 'undo');
    expect(await page.rules()).toEqual([rule]);
  });

  test('a rule is shown as strict as the setting `enforce` lets it be', async () => {
    const home = scratchHome();
    home.session().say(AXIOS);
    const page = await pageOf(home);
    expect(await page.rules()).toMatchObject([{ level: 'stop' }]);
    write(`${home.data}/config.json`, '{"enforce":"off"}');
    expect(await page.rules()).toMatchObject([{ level: 'off' }]);
  });

  test('pages hold every rule once, and a search looks at all of them', async () => {
    const home = scratchHome();
    home.session().say(...Array.from({ length: 30 }, (_, index) => `Never edit files in vendor${index}/.`));
    const page = await pageOf(home);
    const first = await page.get('rules');
    const second = await page.get('rules', { cursor: first.next_cursor });
    expect([first.total, second.next_cursor]).toEqual([30, null]);
    expect(new Set([...first.items, ...second.items].map(({ id }) => id)).size).toBe(30);
    expect(await page.rules({ query: 'EDIT vendor0/' })).toHaveLength(1);
  });

  test('the version moves with a transcript or a rules file, and not with reading', async () => {
    const home = scratchHome();
    const session = home.session().say(AXIOS);
    const page = await pageOf(home);
    const version = async () => (await page.get('status', { project: home.project })).version;
    const look = () => Promise.all(['rules', 'findings', 'audit'].map((route) => page.get(route)));
    await look();
    const before = await version();
    await look();
    expect(await version()).toBe(before);
    write(`${home.project}/AGENTS.md`, '- Never use lodash.\n');
    const withFile = await version();
    expect(withFile).not.toBe(before);
    session.say('Never commit on main.');
    await expect.poll(version, { timeout: 20_000 }).not.toBe(withFile);
  });
});

test('a false alarm clears the open finding and the audit, and keeps the rule', async () => {
  const home = scratchHome();
  home.repository();
  const call = { type: 'tool_use', id: 'call-1', name: 'Bash', input: { command: 'npm install axios' } };
  const session = home.session().say(AXIOS);
  session.append('assistant', [call]);
  session.append('user', [{ type: 'tool_result', tool_use_id: call.id, content: 'ok' }]);
  write(`${home.project}/client.ts`, "import axios from 'axios';\n");
  const page = await pageOf(home);
  await page.post('tools/drift_check', {});
  const { items } = await page.get('findings');
  expect(items).toMatchObject([{ file: 'client.ts', line: 1, quote: AXIOS }]);
  expect(await page.get('audit')).toMatchObject({ total: 1, days: [{ broken: 1, stopped: 0 }] });

  await page.review(items[0].id, 'uncheck');
  expect([(await page.get('findings')).total, (await page.get('audit')).total]).toEqual([0, 0]);
  expect(await page.rules()).toMatchObject([{ checks: [], verdict: { action: 'uncheck' } }]);
});

test('a pack is copied, saved and chosen, and a broken one is refused with nothing lost', async () => {
  const page = await pageOf(scratchHome());
  await page.post('packs/copy', { name: 'conversation', to: 'mine' });
  const { text } = await page.get('packs/read', { name: 'mine' });
  await expect(page.post('packs/save', { name: 'mine', text: 'intents: [' })).rejects.toThrow(/^400 .*line/);
  await expect(page.post('packs/save', { name: 'shop', text })).rejects.toThrow(/read-only/);
  await page.post('packs/save', { name: 'mine', text: `${text}# kept\n` });
  expect((await page.get('packs/read', { name: 'mine' })).text).toBe(`${text}# kept\n`);
  await page.post('packs/choose', { name: 'mine' });
  expect((await page.get('packs')).chosen).toBe('mine');
});

test('the demo has something in each view', async () => {
  const page = await pageOf(scratchHome(), { args: ['--demo'] });
  expect((await page.get('rules', { shelf: 'flows' })).flows).toContainEqual({
    from: 'cart',
    to: 'checkout',
    label: 'places order',
  });
  for (const route of ['rules', 'audit', 'examples']) expect((await page.get(route)).total).toBeGreaterThan(0);
  expect((await page.post('tools/list_intents', { view: 'distilled' })).total).toBe(3);
  const [{ answers }] = (await page.get('contracts')).items;
  expect(Object.fromEntries(answers.map(({ field, by }) => [field, by]))).toMatchObject({
    why: 'quote',
    non_goals: 'agent',
  });
});

test('`heed ui` prints an address that works, and opens nothing without a terminal', async () => {
  const home = scratchHome();
  const child = spawn(process.execPath, [HEED, 'ui', '--port', '0'], { cwd: home.project, env: home.env });
  onTestFinished(() => void child.kill());
  let printed = '';
  child.stdout.on('data', (chunk) => (printed += chunk));
  await expect.poll(() => printed, { timeout: 60_000 }).toContain('Review page:');
  expect((await fetch(/Review page: (\S+)/.exec(printed)[1])).status).toBe(200);
  expect(printed).not.toContain('Opening');
});
