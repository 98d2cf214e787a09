import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { scratchHome } from '../test/support/home.ts';
import { claude, claudeEnv } from './support/claude.ts';
import { CLAUDE, run } from './support/programs.ts';
import { AXIOS, digestsIn, RULES } from './support/story.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const DEPENDENCIES = ['libsql', '@libsql', '@neon-rs', 'detect-libc'].map((name) => `node_modules/${name}`);

/** The package as a global install leaves it. */
function installPackage(home) {
  const folder = path.join(home.folder, 'global modules', 'heed-mcp');
  for (const part of ['package.json', '.claude-plugin', 'dist', 'tools', ...DEPENDENCIES]) {
    fs.cpSync(path.join(ROOT, part), path.join(folder, part), { recursive: true });
  }
  return folder;
}

test('the plugin validates, installs, and keeps the rules', async () => {
  const home = scratchHome();
  const folder = installPackage(home);
  const commands = [
    ['validate', '--strict', ROOT],
    ['validate', '--strict', path.join(folder, '.claude-plugin/plugin.json')],
    ['marketplace', 'add', folder],
    ['install', 'heed@heed'],
  ];
  for (const args of commands) {
    const { status, stdout, stderr } = await run(CLAUDE, ['plugin', ...args], {
      cwd: home.project,
      env: claudeEnv(home, 'http://127.0.0.1:1'),
    });
    expect(status, stdout + stderr).toBe(0);
  }
  expect(home.heed(['init', '--yes', '--host', 'claude-code']).stdout).toContain('has Heed as a plugin');

  await claude(home, RULES);
  const write = { tool: 'Write', input: { file_path: path.join(home.project, 'api.ts'), content: AXIOS } };
  const { turns, results } = await claude(home, 'Add an API client.', [write]);
  expect(digestsIn(turns[0])).toEqual([expect.stringContaining('axios')]);
  expect(turns[0].text).toContain('heed:drift-check');
  expect(results[0]).toContain('Never use axios in this project.');
});
