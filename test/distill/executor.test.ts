import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { executorOf } from '../../src/models/index.ts';
import { Store } from '../../src/store/store.ts';
import { eraseIntents } from '../../src/workspace/distill/erase.ts';
import { chatServer, configure, rowsIn } from '../support/chat-server.ts';
import { connect } from '../support/client.ts';
import { diffAdding, HEED, scratchHome, write } from '../support/home.ts';
import { CSV, distiller, faithfulTo, LOGIN, longSessions, proposal } from './support.ts';

const hang = () => {};
const tooMany = (response) => response.writeHead(429, { 'retry-after': '0' }).end('{"error":"slow down"}');
const SMALL = { max_chunk_bytes: 2000, max_concurrent_runs: 1 };

async function setUp({ executor, distill, env } = {}) {
  const home = scratchHome();
  const chat = await chatServer(faithfulTo);
  configure(home, { executor: { ...chat.executor, ...executor }, distill });
  return { home, chat, heed: await distiller(home, { env }) };
}

describe('a pass through an OpenAI-compatible server', () => {
  test('sends the named key, runs no more at once than allowed, and pays nothing for an unchanged history', async () => {
    const distill = { max_chunk_bytes: 2000, max_concurrent_runs: 2 };
    const { home, chat, heed } = await setUp({
      executor: { api_key_env: 'MODEL_KEY' },
      env: { MODEL_KEY: 'sesame' },
      distill,
    });
    longSessions(home, ['sales', 'stock', 'tax']);
    const { promise, resolve } = gate();
    chat.reply = (prompt) => promise.then(() => faithfulTo(prompt));
    expect((await heed.distill('run')).cost.runs).toBeGreaterThanOrEqual(4);
    await expect.poll(() => chat.requests.length).toBe(2);
    await expect(heed.distill('run')).rejects.toThrow(/already out/);
    await expect(heed.distill('next')).rejects.toThrow(/already out/);
    expect(home.heed(['distill', 'run'])).toMatchObject({ status: 2, stderr: expect.stringMatching(/already out/) });
    expect((await heed.distill('status')).chunks.map(({ state }) => state)).toEqual(['out', 'out', 'waiting']);
    resolve();
    await expect.poll(() => heed.list(), { timeout: 30_000 }).toHaveLength(3);
    expect(chat.requests[0]).toMatchObject({
      url: '/v1/chat/completions',
      headers: { authorization: 'Bearer sesame' },
    });
    await heed.run();
    expect(chat.requests).toHaveLength(4);
    const before = await heed.list();
    await heed.run({ force: true });
    expect([chat.requests.length, await heed.list()]).toEqual([8, before]);
  });

  test.each([
    ['bad JSON', () => '{"intents": [', /not valid JSON/, 2],
    ['another shape', () => ({ ideas: [] }), /does not fit/, 2],
    ['429', () => tooMany, /429.*Try again later/, 3],
    ['a hang', () => hang, /no answer within/, 1],
    [
      'a made-up quote',
      () => ({ intents: [proposal(LOGIN, [['u1-m1', 'Fix the login on every browser']])] }),
      /checks/,
      2,
    ],
    ['an unknown id', () => ({ intents: [proposal(LOGIN, [['u7-m7', LOGIN]])] }), /checks/, 2],
  ])('stores nothing and loses nothing on %s', async (_name, fault, reason, requests) => {
    const { home, chat, heed } = await setUp({ executor: { timeout_seconds: 3 } });
    home.session().say(CSV);
    await heed.run();
    const held = await heed.list();
    home.session().say(LOGIN);
    chat.reply = fault;
    expect(await heed.run()).toMatchObject({ state: 'failed', pass: { failure: expect.stringMatching(reason) } });
    expect([await heed.list({ status: 'all' }), chat.requests.length]).toEqual([held, 1 + requests]);
    chat.reply = faithfulTo;
    expect((await heed.run()).state).toBe('finished');
    expect(await heed.summaries()).toEqual([CSV, LOGIN]);
  });

  test('gets past one 429 and one bad answer, and reads JSON in a code fence', async () => {
    const { home, chat, heed } = await setUp();
    home.session().say(CSV);
    chat.reply = (prompt, number) =>
      [tooMany, 'Sure!'][number - 1] ?? `\`\`\`json\n${JSON.stringify(faithfulTo(prompt))}\n\`\`\``;
    expect((await heed.run()).state).toBe('finished');
    expect(rowsIn(chat.requests[2].prompt, 'faults')).toEqual([{ reason: 'The answer is not valid JSON.' }]);
    expect(await heed.summaries()).toEqual([CSV]);
  });

  test('counts attempts while other material moves, and lists proposals that cannot be revised', async () => {
    const { home, chat, heed } = await setUp({ distill: { ...SMALL, max_chunk_attempts: 2 } });
    longSessions(home, ['poison', 'sales', 'stock']);
    chat.reply = (prompt) =>
      /poison|heed-proposals/.test(prompt) ? (response) => response.writeHead(500).end() : faithfulTo(prompt);
    await heed.run();
    longSessions(home, ['tax']);
    await heed.run();
    await heed.run();
    expect((await heed.run()).pending).toEqual({ chunks: 0, proposals: 0, given_up: 1 });
    expect(chat.requests.filter(({ prompt }) => prompt.includes('poison'))).toHaveLength(2);
    expect(await heed.list()).toHaveLength(3);
  });

  test('resumes after a kill without paying twice', async () => {
    const { home, chat, heed } = await setUp({ distill: SMALL });
    longSessions(home, ['sales', 'stock', 'tax']);
    chat.reply = (prompt, number) => (number === 3 ? hang : faithfulTo(prompt));
    const child = spawn(process.execPath, [HEED, 'distill', 'run'], { cwd: home.project, env: home.env });
    await expect.poll(() => chat.requests.length, { timeout: 30_000 }).toBe(3);
    child.kill('SIGKILL');
    await once(child, 'exit');
    expect((await heed.distill('status')).state).toBe('interrupted');
    await heed.run();
    const topics = chat.requests.flatMap(({ prompt }) =>
      rowsIn(prompt, 'messages').map(({ text }) => text.split(' ')[2]),
    );
    expect(topics).toEqual(['sales', 'stock', 'tax', 'tax']);
    expect(await heed.list()).toHaveLength(3);
  });

  test('sends and stores no more of what is erased while it runs', async () => {
    const { home, chat, heed } = await setUp({ distill: SMALL });
    const [, stock] = longSessions(home, ['sales', 'stock']);
    chat.reply = (prompt) => {
      const store = new Store(home.data, 5000);
      eraseIntents(store, { session: stock.id });
      store.database.close();
      return faithfulTo(prompt);
    };
    const child = spawn(process.execPath, [HEED, 'distill', 'run'], { cwd: home.project, env: home.env });
    await once(child, 'exit');
    expect(await heed.distill('status')).toMatchObject({ state: 'interrupted', pending: { proposals: 0 } });
    expect(chat.requests).toHaveLength(1);
  });

  test('keeps within the cap', async () => {
    const { home, heed } = await setUp({ distill: { ...SMALL, max_pass_tokens: 3500 } });
    longSessions(home, ['sales', 'stock', 'tax', 'fraud']);
    const { state, pass, intents, pending } = await heed.run();
    expect(pass.tokens).toBeLessThanOrEqual(3500);
    expect([state, intents.open > 0, intents.open + pending.chunks]).toEqual(['capped', true, 4]);
  });

  test("runs on a schedule, and only for an executor in the person's own settings", async () => {
    const home = scratchHome();
    const chat = await chatServer(faithfulTo);
    const settings = { executor: chat.executor, distill: { every_minutes: 0.01 } };
    for (const file of ['config.json', '.heed/config.json'])
      write(path.join(home.project, file), JSON.stringify(settings));
    const session = home.session().say(CSV);
    expect(home.heed(['distill', 'run']).stderr).toMatch(/No executor/);
    configure(home, settings);
    const heed = await distiller(home);
    await expect.poll(heed.summaries, { timeout: 30_000 }).toEqual([CSV]);
    session.reply('Started.').say(LOGIN);
    await expect.poll(heed.summaries, { timeout: 30_000 }).toEqual([CSV, LOGIN]);
    expect(chat.requests).toHaveLength(2);
  });
});

describe('an executor', () => {
  const question = { system: 'Be brief.', prompt: 'Hello', schema: { type: 'object' } };

  test('names what is wrong with its set-up', async () => {
    const chat = await chatServer(() => (response) => response.writeHead(307, { location: '/elsewhere' }).end());
    const ask = (executor) => executorOf({ executor }).ask(question);
    await expect(ask({ ...chat.executor, api_key_env: 'HEED_TEST_UNSET' })).rejects.toThrow(/holds no key/);
    await expect(ask(chat.executor)).rejects.toThrow(/answered 307/);
    expect(chat.requests).toHaveLength(1);
    chat.close();
    await expect(ask(chat.executor)).rejects.toThrow(/Check that the server runs/);
    await expect(ask({ kind: 'claude', command: path.join(scratchHome().folder, 'absent') })).rejects.toThrow(
      /could not be started/,
    );
  });

  test('takes no key in the settings, and does not repeat it', () => {
    const home = scratchHome();
    configure(home, {
      executor: { kind: 'openai', url: 'http://127.0.0.1/v1', model: 'any', api_key_env: 'sk-sesame' },
    });
    const { stderr } = home.heed(['distill']);
    expect(stderr).toMatch(/name of an environment variable/);
    expect(stderr).not.toContain('sesame');
  });

  test('judges unchecked rules only when asked to, as notes, and never fails the check', async () => {
    const home = scratchHome();
    home.session().say('From now on, always keep error messages friendly and polite.');
    const chat = await chatServer((prompt) => {
      const line = rowsIn(prompt, 'lines').find(({ text }) => text.includes('fool')).id;
      return {
        findings: [
          { rule: 'r0', line },
          { rule: 'r9', line },
        ],
      };
    });
    const heed = await connect(home);
    const check = () =>
      heed.call('drift_check', {
        diff: diffAdding('src/errors.ts', 'let a;', 'const errorMessage = "Wrong, you fool";'),
      });
    configure(home, { executor: chat.executor });
    expect([(await check()).unchecked.length, chat.requests]).toEqual([1, []]);
    configure(home, { executor: { ...chat.executor, judge_drift: true } });
    expect((await check()).findings).toMatchObject([{ level: 'note', check: 'model', file: 'src/errors.ts', line: 2 }]);
    chat.reply = () => ({ findings: [{ rule: 'r0', line: 'l99' }] });
    expect((await check()).findings).toEqual([]);
    chat.reply = () => tooMany;
    expect(await check()).toMatchObject({
      findings: [],
      unchecked: [{}],
      left_out: { notes: [expect.stringMatching(/429/)] },
    });
  });
});

function gate() {
  let resolve;
  return { promise: new Promise((open) => (resolve = open)), resolve };
}

test.each(['SIGTERM', 'SIGHUP'])('a client that is still answering ends with Heed, on %s', async (signal) => {
  const home = scratchHome();
  home.session().say(CSV);
  const [started, ended] = ['started', 'ended'].map((name) => path.join(home.folder, name));
  const script = `#!${process.execPath}
    const mark = (file) => require('node:fs').writeFileSync(file, '');
    process.on('SIGTERM', () => process.exit(mark(${JSON.stringify(ended)})));
    setTimeout(() => {}, 20_000);
    mark(${JSON.stringify(started)});`;
  const command = write(path.join(home.folder, 'client.cjs'), script);
  fs.chmodSync(command, 0o700);
  configure(home, { executor: { kind: 'claude', command } });
  const env = { ...home.env, TMPDIR: home.folder };
  const child = spawn(process.execPath, [HEED, 'distill', 'run'], { cwd: home.project, env, stdio: 'ignore' });
  await expect.poll(() => fs.existsSync(started), { timeout: 10_000 }).toBe(true);
  child.kill(signal);
  expect(await once(child, 'exit')).toEqual([null, signal]);
  await expect.poll(() => fs.existsSync(ended), { timeout: 5000 }).toBe(true);
});
