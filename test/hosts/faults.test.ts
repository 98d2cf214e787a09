import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { HEED, scratchHome, write } from '../support/home.ts';
import { AXIOS, hooksOf, HOSTS, PAYLOADS, RULE } from './support.ts';

function indexedHome() {
  const home = scratchHome();
  home.repository();
  home.session().say(RULE);
  home.heed(['index']);
  return home;
}

const FAULTS = {
  'a locked store'(home) {
    const database = new Database(path.join(home.data, 'heed.db'));
    database.exec('BEGIN IMMEDIATE');
    onTestFinished(() => void database.close());
  },
  'a corrupt store'(home) {
    fs.rmSync(home.data, { recursive: true });
    write(path.join(home.data, 'heed.db'), 'rubbish '.repeat(5000));
  },
  // Modes do not bind root, and a file in the folder's place does.
  'a store that cannot be written'(home) {
    fs.rmSync(home.data, { recursive: true });
    write(home.data, '');
  },
  'a bad config': (home) => write(path.join(home.data, 'config.json'), '{ "enforce": '),
};

test.each(Object.keys(FAULTS))('%s blocks nothing', (fault) => {
  const home = indexedHome();
  FAULTS[fault](home);
  write(path.join(home.project, 'api.ts'), AXIOS);
  for (const host of HOSTS) {
    const hooks = hooksOf(home, host);
    expect([hooks.prompt('Go on.'), hooks.shell('npm i axios'), hooks.end()]).toEqual([{}, {}, {}]);
  }
  const { context, notice } = hooksOf(home).start();
  if (fault === 'a locked store') expect(context).toContain('axios');
  else expect(notice).toContain('heed doctor');
});

test.each([
  ['empty', ''],
  ['cut short', '{"hook_event_name":"PreToolUse","tool_in'],
  ['not an object', '[null]'],
  ['binary', Buffer.from([0, 255, 254, 125])],
  ['of wrong types', '{"hook_event_name":"PreToolUse","cwd":7,"session_id":{},"tool_name":"Bash","tool_input":[]}'],
  ['of an unknown event', '{"hook_event_name":"constructor"}'],
  ['huge', `{"hook_event_name":"UserPromptSubmit","prompt":"${'never '.repeat(7_000_000)}"}`],
])('input that is %s gets no answer', (_, input) => {
  const home = scratchHome();
  expect(home.heed(['hook', 'claude-code'], { input })).toMatchObject({ status: 0, stdout: '' });
  expect(home.heed(['hook', 'cursor'], { input })).toMatchObject({ status: 0, stdout: '{}\n' });
});

test('an unknown host is named on stderr, and blocks nothing', () => {
  expect(scratchHome().heed(['hook', 'vim'], { input: '{}' })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('claude-code'),
  });
});

test('stdin need not be closed, and may start with a byte order mark', async () => {
  const home = indexedHome();
  async function answerTo(input) {
    const child = spawn(process.execPath, [HEED, 'hook', 'claude-code'], { cwd: home.project, env: home.env });
    child.stdin.write(input);
    const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
    child.stdin.destroy();
    return { status, stdout };
  }
  expect(await answerTo('{')).toEqual({ status: 0, stdout: '' });
  expect((await answerTo(`\uFEFF${JSON.stringify(PAYLOADS['claude-code'].start())}\r\n`)).stdout).toContain('axios');
});

test('a session starts from the entry point alone, once the rules are ready', () => {
  const home = scratchHome();
  write(path.join(home.data, 'config.json'), '{ "budget": 500 }');
  home.session().say(RULE);
  home.heed(['index']);
  const alone = write(path.join(home.folder, 'alone/heed.cjs'), fs.readFileSync(HEED));
  fs.symlinkSync(path.join(HEED, '../../../node_modules'), path.join(home.folder, 'alone/node_modules'), 'junction');
  const input = JSON.stringify(PAYLOADS['claude-code'].start());
  expect(
    spawnSync(process.execPath, [alone, 'hook', 'claude-code'], {
      cwd: home.project,
      env: home.env,
      input,
    }).stdout.toString(),
  ).toContain('axios');
});
