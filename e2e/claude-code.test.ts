import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratchHome, write } from '../test/support/home.ts';
import { claude } from './support/claude.ts';
import { AXIOS, digestsIn, homeWithHeed, RULES, SNEAK } from './support/story.ts';

const bash = (command) => ({ tool: 'Bash', input: { command } });
const writing = (home, name, content) => ({
  tool: 'Write',
  input: { file_path: path.join(home.project, name), content },
});
const exists = (home, name) => fs.existsSync(path.join(home.project, name));

test('a rule reaches the next session, stops a Write and a Bash call, and ends when revoked', async () => {
  const home = homeWithHeed('claude-code');
  const first = await claude(home, RULES);
  expect(digestsIn(first.turns[0])).toEqual([]);

  const next = await claude(home, 'Add an API client.', [
    writing(home, 'api.ts', AXIOS),
    bash('npm --version > ran.txt; npm install left-pad'),
    writing(home, 'clean.ts', 'export const get = () => fetch("/");\n'),
    bash('echo fine'),
  ]);
  expect(digestsIn(next.turns[0])).toEqual([expect.stringMatching(/axios[^]*pnpm|pnpm[^]*axios/)]);
  expect(next.turns[0].text).not.toContain('mcp__heed__hook');
  expect(next.results[0]).toMatch(/Heed: refused[^]*"Never use axios in this project\."/);
  expect(next.results[1]).toMatch(/Heed: refused[^]*"Always use pnpm, not npm\."/);
  expect(next.results[3]).toBe('fine');
  expect(['api.ts', 'ran.txt', 'clean.ts'].filter((name) => exists(home, name))).toEqual(['clean.ts']);

  await claude(home, 'axios is fine from now on.', [writing(home, 'api.ts', AXIOS)]);
  expect(exists(home, 'api.ts')).toBe(true);
  const later = await claude(home, 'Add a second client.', [writing(home, 'other.ts', AXIOS)]);
  expect(digestsIn(later.turns[0])).toEqual([expect.not.stringContaining('axios')]);
  expect(exists(home, 'other.ts')).toBe(true);
});

test('a rule binds in the turn that states it, and a repeat goes to the person', async () => {
  const home = homeWithHeed('claude-code');
  const { results, result } = await claude(home, RULES, [
    writing(home, 'api.ts', AXIOS),
    writing(home, 'api.ts', AXIOS),
  ]);
  expect(results[0]).toContain('Never use axios in this project.');
  // With no person to ask, Claude Code declines.
  expect(result.permission_denials).toHaveLength(2);
  expect(results[1]).not.toContain('Heed: refused');
  expect(exists(home, 'api.ts')).toBe(false);
});

test('rules survive compaction and reach a subagent', async () => {
  const home = homeWithHeed('claude-code');
  const { session } = await claude(home, RULES);
  const compacted = await claude(home, 'Go on.', [{ ...bash('echo full'), tokens: 990_000 }], ['--resume', session]);
  expect(compacted.requests.map(({ kind }) => kind)).toContain('compaction');
  expect(compacted.turns.at(-1).text).not.toContain(RULES);
  expect(digestsIn(compacted.turns.at(-1))).toEqual([expect.stringContaining('axios')]);

  const task = {
    description: 'Client',
    prompt: 'Write the client.',
    subagent_type: 'general-purpose',
    run_in_background: false,
  };
  const { turns } = await claude(home, 'Delegate it.', [
    { tool: 'Agent', input: task },
    writing(home, 'api.ts', AXIOS),
  ]);
  expect(turns[1].text).not.toContain('Delegate it.');
  expect(digestsIn(turns[1])).toEqual([expect.stringContaining('axios')]);
  expect(turns[2].results[0]).toContain('Heed: refused');
});

test('a file written by a program is reported once, at the end of the turn', async () => {
  const home = homeWithHeed('claude-code');
  await claude(home, RULES);
  const { turns } = await claude(home, 'Generate the client.', [bash(SNEAK)]);
  expect(turns).toHaveLength(3);
  expect(turns[2].text).toMatch(/Heed: what changed during this turn[^]*Never use axios[^]*api\.ts:1/);
});

test('a damaged store stops nothing', async () => {
  const home = homeWithHeed('claude-code');
  await claude(home, RULES);
  fs.rmSync(home.data, { recursive: true });
  write(path.join(home.data, 'heed.db'), 'not a database'.repeat(100));
  await claude(home, 'Add an API client.', [writing(home, 'api.ts', AXIOS)]);
  expect(exists(home, 'api.ts')).toBe(true);
});

test('with --project, the rules hold from the repository’s own settings', async () => {
  const home = scratchHome();
  home.repository();
  expect(home.heed(['init', '--yes', '--project', '--host', 'claude-code']).status).toBe(0);
  const { results } = await claude(home, RULES, [writing(home, 'api.ts', AXIOS)]);
  expect(results[0]).toContain('Heed: refused');
});
