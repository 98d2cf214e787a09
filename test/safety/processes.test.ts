import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { describe, expect, onTestFinished, test } from 'vitest';
import { HEED, scratchHome, write } from '../support/home.ts';

const EVENTUALLY = { timeout: 60_000 };

/** A server behind a shell command, spoken to without an SDK. */
async function server(home, { before = 'true', env = {} } = {}) {
  const child = spawn('sh', ['-c', `${before}; exec "$@"`, 'sh', process.execPath, HEED, 'serve'], {
    cwd: home.project,
    env: { ...home.env, ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let id = 0;
  const send = (method, params) =>
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: id++, method, params })}\n`);
  async function ask(method, params) {
    send(method, params);
    return JSON.parse((await replies.next()).value).result;
  }
  await ask('initialize', { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 't', version: '1' } });
  return { child, send, ask, call: (name, args = {}) => ask('tools/call', { name, arguments: args }) };
}

describe.skipIf(process.platform === 'win32')('a server', () => {
  test('follows 400 folders with 256 descriptors', async () => {
    const home = scratchHome();
    const sessions = Array.from({ length: 400 }, (_, index) => home.session(home.addProject(`app-${index}`)).say('hi'));
    const { call } = await server(home, { before: 'ulimit -n 256' });
    for (const index of [0, 399, 200]) {
      sessions[index].say(`decision: we stock shelf${index}`);
      const listed = async () =>
        (await call('list_intents', { project: '*', query: `shelf${index}` })).structuredContent;
      await expect.poll(async () => (await listed()).total, EVENTUALLY).toBe(1);
      expect((await listed()).left_out).toBeUndefined();
    }
  });

  test('over stdio opens no socket and prints only the protocol, whichever tool is called', async () => {
    const home = scratchHome();
    fs.appendFileSync(home.session().say('Never use axios.').file, '{"type":"user","message":\n');
    const log = write(path.join(home.folder, 'sockets'), '');
    const spy = `const note = (name) => () => require('fs').appendFileSync(${JSON.stringify(log)}, name);
      require('net').Server.prototype.listen = note('listen');
      require('net').Socket.prototype.connect = note('connect');
      require('dgram').Socket.prototype.bind = note('bind');`;
    const { ask, call } = await server(home, { env: { NODE_OPTIONS: `--require ${write(`${log}.cjs`, spy)}` } });
    const inputs = {
      classify_line: { text: 'use pnpm' },
      drift_check: { command: 'npm i axios' },
      elicit_contract: { request: 'Tidy up' },
      intentcode_record: { lines: ['X deps lodash'] },
      distill_intents: { action: 'next' },
      route_message: { text: 'add milk', pack: 'shop' },
    };
    for (const { name } of (await ask('tools/list')).tools)
      expect(await call(name, inputs[name])).toHaveProperty('structuredContent');
    expect(fs.readFileSync(log, 'utf8')).toBe('');
  });

  test.each([
    ['its input closes', (child) => child.stdin.end()],
    ['it is hung up on', (child) => child.kill('SIGHUP')],
  ])('stops in the middle of a long index when %s', async (_name, leave) => {
    const home = scratchHome();
    const [sessions, prose] = [
      200,
      'We should tidy the cart page and then look at why checkout is slow.\n'.repeat(800),
    ];
    for (let index = 0; index < sessions; index++) home.session().say(...Array(4).fill(`${index} ${prose}`));
    const { child, send } = await server(home);
    send('tools/call', { name: 'list_intents', arguments: { project: '*' } });
    await expect.poll(() => fs.existsSync(path.join(home.data, 'heed.db')), { ...EVENTUALLY, interval: 5 }).toBe(true);
    leave(child);
    await once(child, 'exit');
    expect(home.query('SELECT count(*) FROM files')[0] ?? 0).toBeLessThan(sessions);
  });
});

test('a Codex fork does not make an old decision the newest', () => {
  const home = scratchHome();
  const row = (hour, type, payload) => `${JSON.stringify({ timestamp: `2026-05-01T${hour}:00:00Z`, type, payload })}\n`;
  const header = (hour, id, rest) => row(hour, 'session_meta', { id, cwd: home.project, ...rest });
  const said = (hour, message) => row(hour, 'event_msg', { type: 'user_message', message });
  const rollout = (id, ...rows) =>
    write(path.join(home.folder, `.codex/sessions/2026/05/01/rollout-${id}.jsonl`), rows.join(''));
  const [old, newer] = ['Always use yarn, not npm.', 'From now on use pnpm instead of yarn.'];
  rollout('old', header(10, 'old'), said(10, old));
  rollout('later', header(11, 'later'), said(11, newer));
  const replay = [header(12, 'fork', { forked_from_id: 'old' }), header(12, 'old'), said(12, old)];
  rollout('fork', ...replay, said(13, 'decision: prices are in cents'));
  const { items } = home.json(['list', '--sort', 'newest']);
  expect(items.map(({ session }) => session)).toEqual(['fork', 'later', 'old']);
  expect(home.json(['drift', '--command', 'pnpm install']).findings).toEqual([]);
});

test('casual words, even after a compaction, are no rule', () => {
  const home = scratchHome();
  const session = home.session().say("that's fine for now", 'go with the second option');
  session.append('user', 'The user said: go with the second option.', { isCompactSummary: true });
  expect(home.json(['render', '--session', session.id]).text).toBe('');
});
