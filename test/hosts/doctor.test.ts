import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratchHome, write } from '../support/home.ts';
import { HOSTS, RULE } from './support.ts';

/** A home with Heed in every host, and Codex's hooks trusted. */
function setUp() {
  const home = scratchHome();
  const at = (name) => path.join(home.folder, name);
  const session = home.session().say(RULE);
  home.heed(['init', '--yes', '--host', ...HOSTS]);
  const trust = () => {
    for (const event of ['session_start', 'subagent_start', 'user_prompt_submit', 'pre_tool_use', 'stop']) {
      const key = JSON.stringify(`${at('.codex/hooks.json')}:${event}:0:0`);
      fs.appendFileSync(at('.codex/config.toml'), `[hooks.state.${key}]\ntrusted_hash = "sha256:0"\n`);
    }
  };
  const faults = () =>
    home
      .json(['doctor'])
      .results.filter((result) => result.mend)
      .map(({ area, detail, mend }) => `${area}: ${detail} ${mend}`);
  return { home, at, session, trust, faults };
}

test('all is well once Codex trusts the hooks', () => {
  const { home, trust } = setUp();
  expect(home.heed(['doctor'])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/FAULT Codex.*not trusted.*\n.*Start `codex`/),
  });
  trust();
  expect(home.heed(['doctor'])).toMatchObject({ status: 0, stdout: expect.stringContaining('1 claude-code file') });
});

test('each fault of a host or a source has its mend', () => {
  const { home, at, session, trust, faults } = setUp();
  trust();
  const edit = (name, change) => write(at(name), change(fs.readFileSync(at(name), 'utf8')));
  edit('.claude/settings.json', (text) => text.replace('{', '{"disableAllHooks": true,'));
  edit('.cursor/hooks.json', (text) => text.replaceAll('dist', 'moved'));
  edit('.gemini/settings.json', (text) => text.slice(0, 50));
  fs.appendFileSync(session.file, '{"type":"user","message":{"role":"user","content":"cut\n');
  write(path.join(home.project, '.heed/rules.intent'), 'Z nonsense\n');
  expect(faults()).toEqual([
    expect.stringMatching(/^Claude Code: .*Remove "disableAllHooks"/),
    expect.stringMatching(/^Cursor: .*heed init --host cursor/),
    expect.stringMatching(/^Gemini CLI: .*not valid JSON.*Mend the file/),
    expect.stringContaining(`sources: ${session.file}: 1 unreadable row`),
    expect.stringMatching(/^rules files: .*rules\.intent/),
  ]);
});

test.each([
  ['overwritten', () => Buffer.from('rubbish '.repeat(5000))],
  ['damaged within', (bytes) => bytes.fill(7, 32_768, 98_304)],
])('a store that is %s and a bad config are both reported, and uninstall still works', (_, damage) => {
  const { home, at, trust, faults } = setUp();
  trust();
  const file = path.join(home.data, 'heed.db');
  write(file, damage(fs.readFileSync(file)));
  write(path.join(home.data, 'config.json'), '{ "enforce": "maybe" }');
  expect(faults()).toEqual([
    expect.stringMatching(/^config: .*enforce.*delete it/),
    expect.stringMatching(/^store: .*damaged.*Move it aside/),
  ]);
  expect(home.heed(['uninstall']).status).toBe(0);
  expect(fs.existsSync(at('.cursor'))).toBe(false);
});
