import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { codex } from './support/codex.ts';
import { AXIOS, digestsIn, homeWithHeed, RULES, SNEAK } from './support/story.ts';

const shell = (cmd) => ({ tool: 'exec_command', input: { cmd } });
const adding = (name, line) => ({
  tool: 'apply_patch',
  input: `*** Begin Patch\n*** Add File: ${name}\n+${line}*** End Patch`,
});
const exists = (home, name) => fs.existsSync(path.join(home.project, name));

test('a rule reaches the next session, stops a patch and a command, and ends when revoked', async () => {
  const home = homeWithHeed('codex');
  await codex(home, RULES);

  const next = await codex(home, 'Add an API client.', [
    adding('api.ts', AXIOS),
    shell('npm --version > ran.txt; npm install left-pad'),
    adding('clean.ts', 'export const get = () => fetch("/");\n'),
  ]);
  expect(digestsIn(next.turns[0])).toEqual([expect.stringMatching(/axios[^]*pnpm|pnpm[^]*axios/)]);
  expect(next.results[0]).toMatch(/Heed: refused[^]*"Never use axios in this project\."/);
  expect(next.results[1]).toMatch(/Heed: refused[^]*"Always use pnpm, not npm\."/);
  expect(['api.ts', 'ran.txt', 'clean.ts'].filter((name) => exists(home, name))).toEqual(['clean.ts']);

  await codex(home, 'axios is fine from now on.', [adding('api.ts', AXIOS)]);
  expect(exists(home, 'api.ts')).toBe(true);
  const later = await codex(home, 'Add a second client.', [adding('other.ts', AXIOS)]);
  expect(digestsIn(later.turns[0])).toEqual([expect.not.stringContaining('axios')]);
  expect(exists(home, 'other.ts')).toBe(true);
});

test('a rule binds in the turn that states it, and a repeat goes through since Codex cannot ask', async () => {
  const home = homeWithHeed('codex');
  const { results, turns } = await codex(home, RULES, [adding('api.ts', AXIOS), adding('api.ts', AXIOS)]);
  expect(results[0]).toContain('Never use axios in this project.');
  expect(exists(home, 'api.ts')).toBe(true);
  expect(turns).toHaveLength(3);
});

test('rules survive compaction', async () => {
  const home = homeWithHeed('codex');
  const { session } = await codex(home, RULES);
  const { requests, turns } = await codex(home, 'Go on.', [{ ...shell('echo full'), tokens: 990_000 }], {
    resume: session,
  });
  expect(requests.map(({ kind }) => kind)).toContain('compaction');
  expect(digestsIn(turns.at(-1))).toEqual([expect.stringContaining('axios')]);
});

test('a file written by a program is reported once, at the end of the turn', async () => {
  const home = homeWithHeed('codex');
  await codex(home, RULES);
  const { turns } = await codex(home, 'Generate the client.', [shell(SNEAK)]);
  expect(turns).toHaveLength(3);
  expect(turns[2].text).toMatch(/Heed: what changed during this turn[^]*Never use axios[^]*api\.ts:1/);
});
