import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import Database from 'libsql';
import { describe, expect, test } from 'vitest';
import { HEAVY } from '../support/capped.ts';
import { connect } from '../support/client.ts';
import { HEED, scratchHome, write } from '../support/home.ts';

const storeOf = (home) => path.join(home.data, 'heed.db');
const KILLS = Number(process.env.HEED_TEST_KILLS ?? 40);

test('8 processes that meet an empty data folder all start, and index the history once', async () => {
  const home = scratchHome();
  for (let index = 0; index < 20; index++) home.session().say(`decision: shelf ${index} is oak`);
  for (let round = 0; round < (HEAVY ? 20 : 5); round++) {
    fs.rmSync(home.data, { recursive: true, force: true });
    const runs = Array.from({ length: 8 }, () =>
      spawn(process.execPath, [HEED, 'list'], {
        cwd: home.project,
        env: home.env,
        stdio: ['ignore', 'ignore', 'inherit'],
      }),
    );
    expect(await Promise.all(runs.map(async (run) => (await once(run, 'exit'))[0]))).toEqual(Array(8).fill(0));
    expect(home.query('PRAGMA integrity_check')).toEqual(['ok']);
    expect(home.query('SELECT count(*) FROM segments')).toEqual([20]);
  }
});

test(`8 writers lose no acknowledged write to ${KILLS} kills`, { timeout: 1_200_000 }, async () => {
  const home = scratchHome();
  const session = home.session();
  const acknowledged = [];
  let [killsLeft, written] = [KILLS, 0];

  async function writeUntilKilled(delay) {
    const child = spawn(process.execPath, [HEED, 'serve'], { cwd: home.project, env: home.env });
    const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
    child.stdin.on('error', () => {});
    send({
      id: 0,
      method: 'initialize',
      params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 't', version: '1' } },
    });
    let killer;
    for await (const line of createInterface({ input: child.stdout })) {
      if (!line.endsWith('}')) break;
      const { id, result } = JSON.parse(line);
      expect(result.isError ? result.content[0].text : '').toBe('');
      if (id > 0) {
        acknowledged.push(id);
        killer ??= setTimeout(() => child.kill('SIGKILL'), delay);
      }
      session.say(`task: shelf ${++written}`);
      send({
        id: written,
        method: 'tools/call',
        params: { name: 'intentcode_record', arguments: { lines: [`F shelf-${written} oak`] } },
      });
    }
  }

  await Promise.all(
    Array.from({ length: 8 }, async () => {
      while (killsLeft > 0) await writeUntilKilled((killsLeft-- * 37) % 150);
    }),
  );
  expect(home.query('PRAGMA integrity_check')).toEqual(['ok']);
  const subjects = new Set(home.json(['render', '--budget', '1000000']).text.match(/^shelf-\d+/gm));
  expect(acknowledged.length).toBeGreaterThanOrEqual(KILLS);
  expect(acknowledged.filter((id) => !subjects.has(`shelf-${id}`))).toEqual([]);
  expect(home.json(['list']).total).toBe(written);
});

describe('a store that cannot be used', () => {
  test('a damaged one is named and left as it is, and a server recovers once it is moved', async () => {
    const home = scratchHome();
    home.session().say('decision: prices are in cents');
    const junk = 'not a database '.repeat(2000);
    write(storeOf(home), junk);
    expect(home.heed(['list'])).toMatchObject({ status: 2, stderr: expect.stringMatching(/heed\.db is damaged/) });
    const heed = await connect(home);
    await expect(heed.call('list_intents')).rejects.toThrow(/is damaged/);
    expect(fs.readFileSync(storeOf(home), 'utf8')).toBe(junk);
    fs.renameSync(storeOf(home), `${storeOf(home)}.old`);
    expect((await heed.call('list_intents')).total).toBe(1);
  });

  test('one that is damaged in the middle is named and left as it is', () => {
    const home = scratchHome();
    for (let index = 0; index < 200; index++) home.session().say(`decision: shelf ${index} is oak`);
    home.json(['list']);
    home.query('PRAGMA wal_checkpoint(TRUNCATE)');
    const bytes = fs.readFileSync(storeOf(home));
    write(storeOf(home), bytes.fill('x', bytes.length / 2, bytes.length * 0.75));
    for (const command of ['list', 'export'])
      expect(home.heed([command])).toMatchObject({ status: 2, stderr: expect.stringMatching(/heed\.db is damaged/) });
    expect(home.heed(['doctor']).stdout).toMatch(/damaged/);
    expect(fs.readFileSync(storeOf(home)).equals(bytes)).toBe(true);
  });

  test('one from a newer version is left as it is', () => {
    const home = scratchHome();
    fs.mkdirSync(home.data);
    const database = new Database(storeOf(home));
    database.exec('CREATE TABLE future (a); PRAGMA user_version = 999');
    database.close();
    const before = fs.readFileSync(storeOf(home));
    expect(home.heed(['list'])).toMatchObject({ status: 2, stderr: expect.stringContaining('newer Heed') });
    expect(fs.readFileSync(storeOf(home)).equals(before)).toBe(true);
  });

  test('a data folder that cannot be written is named', () => {
    const home = scratchHome();
    write(home.data, 'a file');
    expect(home.heed(['list'])).toMatchObject({ status: 2, stderr: expect.stringContaining('cannot be written') });
  });

  test.skipIf(process.platform === 'win32')('a read-only one is named, and blocks no hook', () => {
    const home = scratchHome();
    home.session().say('Never use axios.');
    home.json(['list']);
    // Modes do not bind root, unless it gives up its capabilities.
    const asUser = process.getuid() === 0 ? ['setpriv', '--bounding-set=-all', '--inh-caps=-all'] : [];
    const run = (args, input) =>
      spawnSync('env', [...asUser, process.execPath, HEED, ...args], { env: home.env, input, encoding: 'utf8' });
    fs.chmodSync(storeOf(home), 0o400);
    fs.chmodSync(home.data, 0o500);
    const [recorded, hooked] = [run(['record', 'X deps lodash']), run(['hook', 'codex'], '{"hook_event_name":"Stop"}')];
    fs.chmodSync(home.data, 0o700);
    expect(recorded).toMatchObject({ status: 2, stderr: expect.stringMatching(/heed\.db cannot be written/) });
    expect(hooked).toMatchObject({ status: 0, stdout: '' });
  });

  test.skipIf(process.platform === 'win32')('one that cannot grow says so, and loses nothing', () => {
    const home = scratchHome();
    const session = home.session().say('decision: prices are in cents');
    home.json(['index']);
    for (let index = 0; index < 400; index++) session.say(`task: shelf ${index}\n${'plain words here\n'.repeat(600)}`);
    const capped = spawnSync(
      'sh',
      ['-c', `trap '' XFSZ; ulimit -f 2000; exec "$@"`, 'sh', process.execPath, HEED, 'index'],
      { env: home.env, encoding: 'utf8' },
    );
    expect(capped).toMatchObject({ status: 2, stderr: expect.stringMatching(/disk.*nothing stored was lost/) });
    expect(home.json(['list', '--query', 'shelf']).total).toBe(400);
    expect(home.json(['list', '--query', 'cents']).total).toBe(1);
  });
});
