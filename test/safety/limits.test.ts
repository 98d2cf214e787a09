import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { hooksOf, RULE } from '../hosts/support.ts';
import { capped, HEAVY } from '../support/capped.ts';
import { connect } from '../support/client.ts';
import { diffAdding, scratchHome, write } from '../support/home.ts';

const MEGABYTE = 1024 * 1024;
const CHUNK = '.aicx/store/acme/shop/2026_0501/conversations/codex/2026_0501_codex_s1_001.md';
const CHECK = ['drift', '--command', 'ls'];
const DOCUMENTS = [
  ['code/shop/CLAUDE.md', CHECK, '1 MB'],
  ['code/shop/.heed/rules.intent', CHECK, '1 MB'],
  ['data/config.json', ['render'], '1 MB'],
  ['data/packs/mine.yaml', ['route', 'hello', '--pack', 'mine'], '1,000,000 bytes'],
  [CHUNK, ['list'], '64 MB'],
  ['code/shop/.specstory/history/a.md', ['list'], '64 MB'],
];

describe.skipIf(process.platform === 'win32')('under caps on memory and time', () => {
  test.each(DOCUMENTS)('%s of 2 GB is refused unread', (file, args, limit) => {
    const home = scratchHome();
    fs.truncateSync(write(path.join(home.folder, file), ''), 2000 * MEGABYTE);
    const { said, peak } = capped(home, args);
    expect(said).toContain(`over ${limit}`);
    expect(peak).toBeLessThan(200);
  });

  test.each([
    [['classify', '-'], 'yes', /over 64 MB/],
    [['record', '-'], 'yes', /over 64 MB/],
    [['import', '-'], 'yes', /not JSON at line 1/],
    [['import', '-'], 'cat /dev/zero', /line is over 64 MB/],
    [['import', '-'], `yes "$(printf %9000s)"`, /over 400 MB/],
  ])('heed %s refuses the endless output of %s', (args, feed, message) => {
    const { status, said, peak } = capped(scratchHome(), args, { feed });
    expect({ status, said }).toEqual({ status: 2, said: expect.stringMatching(message) });
    expect(peak).toBeLessThan(400);
  });

  test('a hook lets a payload of 100 MB pass', () => {
    const feed = `head -c ${100 * MEGABYTE} /dev/zero`;
    const { status, said, peak } = capped(scratchHome(), ['hook', 'claude-code'], { feed });
    expect({ status, said }).toEqual({ status: 0, said: '' });
    expect(peak).toBeLessThan(200);
  });

  test('a hook judges a write whose path is longer than any system allows', () => {
    const home = scratchHome();
    expect(
      hooksOf(home, 'claude-code', { session: home.session().say(RULE) }).write(`${'a/'.repeat(200_000)}a.ts`),
    ).toMatchObject({ decision: 'deny' });
  });

  test.runIf(HEAVY).each([
    ['CLAUDE.md', (index) => `- Never use \`package-${index}\`.\n`],
    ['.heed/rules.intent', (index) => `X deps package-${index}\n`],
  ])('%s at its limit is read to its last rule', (file, lineOf) => {
    const home = scratchHome();
    const rules = Math.floor(MEGABYTE / lineOf(99_999).length);
    write(path.join(home.project, file), Array.from({ length: rules }, (_, index) => lineOf(index)).join(''));
    expect(capped(home, ['drift', '--command', `npm i package-${rules - 1}`])).toMatchObject({ status: 1 });
  });

  test.runIf(HEAVY)('a diff at its limit is read to its last line', () => {
    const home = scratchHome();
    home.session().say(RULE);
    const lines = 'const total = items.length + 1;\n+'.repeat(590_000);
    const diff = diffAdding('a.ts', `${lines}import axios from 'axios';`).replace('+1,1 ', '+1,590001 ');
    write(path.join(home.project, 'big.diff'), diff);
    expect(capped(home, ['drift', '--diff', '-'], { feed: 'cat big.diff' }).said).toContain('a.ts:590001');
  });

  test.runIf(HEAVY)('a transcript of 600 MB and a line of 30 MB are read in bounded memory', () => {
    const home = scratchHome();
    const result = (size) => [{ type: 'tool_result', tool_use_id: 'a', content: 'x'.repeat(size) }];
    const [long, wide] = [home.session(), home.session()];
    long.append('user', result(20_000));
    const megabyte = fs.readFileSync(long.file, 'utf8').repeat(52);
    for (let written = 0; written < 600; written++) fs.appendFileSync(long.file, megabyte);
    wide.append('user', result(30 * MEGABYTE));
    long.say('decision: prices are in cents');
    wide.say('decision: shelves are oak');
    const { said, peak } = capped(home, ['list']);
    expect(said).toContain('2 of 2 records');
    expect(peak).toBeLessThan(300);
  });
});

test.each(DOCUMENTS)('%s in UTF-16 is named, not misread', (file, args) => {
  const home = scratchHome();
  write(path.join(home.folder, file), Buffer.from('\ufeff{}\n', 'utf16le'));
  const { stdout, stderr } = home.heed(args);
  expect(stdout + stderr).toContain('Save it as UTF-8');
});

test('every text and list that a tool takes has a limit, and the server goes on', async () => {
  const home = scratchHome();
  home.session().say(RULE);
  const heed = await connect(home, { env: { NODE_OPTIONS: '--max-old-space-size=512' } });
  const { contract_id } = await heed.call('elicit_contract', { request: 'Tidy the shop' });
  const valid = {
    check_contract: { contract_id },
    elicit_contract: { request: 'Tidy the cart' },
    intentcode_record: { lines: ['X deps lodash'] },
    route_message: { text: 'show my cart' },
  };
  const oversized = { string: 'a '.repeat(1_100_000), array: Array(20_000).fill('a') };
  const taken = [];
  for (const { name, inputSchema } of heed.tools) {
    for (const [field, { type }] of Object.entries(inputSchema.properties)) {
      const value = field === 'diff' ? diffAdding('a.ts', 'a'.repeat(21_000_000)) : oversized[type];
      if (value && !(await heed.raw(name, { ...valid[name], [field]: value })).isError) taken.push(`${name} ${field}`);
    }
  }
  // These two are answered with a failed verdict and the posture `block`.
  expect(taken).toEqual(['check_contract output', 'check_contract request']);
  expect((await heed.call('list_intents')).total).toBe(1);
});
