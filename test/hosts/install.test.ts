import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parse as parseToml } from '@decimalturn/toml-patch';
import { parse as parseJsonc } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { HEED, scratchHome, write } from '../support/home.ts';
import { HOSTS, RULE } from './support.ts';

const ALL = ['--yes', '--host', ...HOSTS];

/** A home whose PATH has no host on it. */
function setUp(files = {}) {
  const home = scratchHome();
  const at = (name) => path.join(home.folder, name);
  for (const [name, text] of Object.entries(files)) write(at(name), text);
  const read = (name) => fs.readFileSync(at(name), 'utf8');
  const snapshot = () =>
    Object.fromEntries(
      fs
        .readdirSync(home.folder, { recursive: true })
        .filter((name) => !name.startsWith('data'))
        .map((name) => [name, fs.statSync(at(name)).isFile() && read(name)]),
    );
  const heed = (args, env = {}) => home.heed(args, { env: { ...home.env, PATH: '', ...env } });
  return { home, at, read, snapshot, heed, config: (name) => parseJsonc(read(name).replace('\uFEFF', '')) };
}

const CONFIGS = {
  'no files': {},
  'empty files': {
    '.claude.json': '',
    '.claude/settings.json': '{}',
    '.codex/config.toml': '',
    '.gemini/settings.json': '// mine',
    '.cursor/hooks.json': '{\n}\n',
  },
  'empty lists': {
    '.claude.json': '{"mcpServers":{}}',
    '.claude/settings.json': '{\n  "hooks": { "Stop": [ ] }\n}',
    '.codex/config.toml': '[mcp_servers]',
  },
  'other people’s entries': {
    '.claude.json': '{\n\t"big": 12345678901234567890,\n\t"mcpServers": {\n\t\t"other": {"command": "x"}\n\t}\n}\n',
    '.claude/settings.json':
      '\uFEFF{\r\n  // top\r\n  "hooks": {\r\n    "Stop": [\r\n      { "hooks": [{ "type": "command", "command": "say done" }] } // mine\r\n    ],\r\n  },\r\n}\r\n',
    '.codex/config.toml':
      '\uFEFF# top\r\nmodel = "m" # mine\r\n\r\n[mcp_servers.other]\r\ncommand = "x"\r\nratio = 1.0',
    '.codex/hooks.json': '{"hooks":{"Stop":[{"hooks":[{"type":"command","command":"say done"}]}]}}',
    '.cursor/hooks.json': '{ "version": 1, "hooks": { "stop": [{ "command": "say done" }] } }',
    '.gemini/settings.json': '{\n    "theme": "dark" /* mine */\n}',
  },
  'an inline table': { '.codex/config.toml': 'mcp_servers = { other = { command = "x" } }\n' },
};

test.each(Object.keys(CONFIGS))('with %s, init is safe to repeat and uninstall restores every byte', (name) => {
  const { heed, snapshot, config, read } = setUp(CONFIGS[name]);
  const before = snapshot();
  expect(heed(['init', ...ALL])).toMatchObject({ status: 0, stderr: '' });
  const server = { command: expect.stringMatching(/node(\.exe)?$/), args: [HEED, 'serve'] };
  for (const file of ['.claude.json', '.cursor/mcp.json', '.gemini/settings.json'])
    expect(config(file).mcpServers.heed).toMatchObject(server);
  expect(parseToml(read('.codex/config.toml')).mcp_servers.heed).toMatchObject(server);
  for (const file of ['.claude/settings.json', '.codex/hooks.json']) {
    expect(config(file).hooks.Stop.at(-1).hooks[0].command).toContain(HEED);
    expect(config(file).hooks.PreToolUse[0].hooks[0].type).toBe('mcp_tool');
  }
  expect(config('.cursor/hooks.json').version).toBe(1);
  for (const [file, text] of Object.entries(CONFIGS[name])) {
    for (const kept of text.match(/mine|say done|\d{20}|1\.0/g) ?? []) expect(read(file)).toContain(kept);
    if (text.includes('\r\n')) expect(read(file)).not.toMatch(/[^\r]\n/);
  }

  const installed = snapshot();
  expect(heed(['init', ...ALL]).stdout).not.toContain(': add ');
  expect(snapshot()).toEqual(installed);
  expect(heed(['uninstall'])).toMatchObject({ status: 0, stderr: '' });
  expect(snapshot()).toEqual(before);
});

test('init finds the installed hosts, and ends with the project’s rules', () => {
  const { home, heed, at } = setUp({ 'bin/gemini': '' });
  expect(heed(['init', '--yes'])).toMatchObject({ status: 2, stderr: expect.stringContaining('--host') });
  home.session().say(RULE);
  expect(heed(['init', '--yes'], { PATH: at('bin') }).stdout).toMatch(
    /Claude Code:[^]*Gemini CLI:[^]*rules found for shop[^]*axios/,
  );
  expect(['.codex', '.cursor'].filter((name) => fs.existsSync(at(name)))).toEqual([]);
});

test('with no terminal and no --yes, init shows its plan and changes nothing', () => {
  const { heed, snapshot, home } = setUp({ '.cursor/mcp.json': '{}' });
  const before = snapshot();
  expect(heed(['init'])).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('hooks.json'),
    stderr: expect.stringMatching(/Nothing was changed.*--yes/),
  });
  expect(snapshot()).toEqual(before);
  expect(fs.existsSync(home.data)).toBe(false);
});

test.each([
  ['.claude/settings.json', '{ "hooks": '],
  ['.claude/settings.json', '{ "hooks": { "Stop": "mine" } }'],
  ['.claude.json', '[]'],
  ['.claude.json', Buffer.from('{"name":"Zoë"}', 'latin1')],
  ['.codex/config.toml', 'model = = "m"'],
  ['.codex/config.toml', 'mcp_servers = 3'],
])('%s holding %s is left untouched, and the other hosts are set up', (file, text) => {
  const { heed, at, read } = setUp({ [file]: text });
  expect(heed(['init', ...ALL])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`${at(file)} was left untouched`),
  });
  expect(fs.readFileSync(at(file))).toEqual(Buffer.from(text));
  expect(read('.gemini/settings.json')).toContain('hook gemini');
});

test('a linked config stays a link, and keeps its mode', () => {
  const { heed, at, read } = setUp({ 'dotfiles/claude.json': '{}\n' });
  fs.chmodSync(at('dotfiles/claude.json'), 0o640);
  fs.symlinkSync('dotfiles/claude.json', at('.claude.json'));
  heed(['init', '--yes']);
  expect(read('dotfiles/claude.json')).toContain('serve');
  expect(fs.statSync(at('.claude.json')).mode & 0o777).toBe(0o640);
  heed(['uninstall']);
  expect(fs.lstatSync(at('.claude.json')).isSymbolicLink()).toBe(true);
  expect(read('.claude.json')).toBe('{}\n');
});

test('what the person adds afterwards outlasts an update and uninstall', () => {
  const { heed, at, read, config } = setUp();
  heed(['init', ...ALL]);
  const mine = { type: 'command', command: 'say done' };
  const settings = config('.claude/settings.json');
  settings.hooks.Stop[0].hooks = [{ type: 'command', command: '/old/node /old/heed.js hook claude-code' }, mine];
  write(at('.claude/settings.json'), JSON.stringify(settings, null, 2));
  write(
    at('.codex/config.toml'),
    `${read('.codex/config.toml').replace(JSON.stringify(HEED), '"/old/heed.js"')}\n[tui]\ntheme = "dark"\n`,
  );

  heed(['init', ...ALL]);
  expect(config('.claude/settings.json').hooks.Stop).toEqual([
    { hooks: [expect.objectContaining({ command: expect.stringContaining(HEED) }), mine] },
  ]);
  expect(parseToml(read('.codex/config.toml')).mcp_servers.heed.args[0]).toBe(HEED);
  heed(['uninstall']);
  expect(config('.claude/settings.json')).toEqual({ hooks: { Stop: [{ hooks: [mine] }] } });
  expect(read('.codex/config.toml').trim()).toBe('[tui]\ntheme = "dark"');
});

test('a server named heed that the person set up is theirs', () => {
  const text = '{"mcpServers":{"heed":{"type":"http","url":"http://127.0.0.1:1/mcp"}}}';
  const { heed, read } = setUp({ '.claude.json': text });
  for (const command of ['init', 'uninstall']) {
    expect(heed([command, '--yes']).status).toBe(0);
    expect(read('.claude.json')).toBe(text);
  }
});

test('--project writes at the top of the repository alone', () => {
  const { home, snapshot } = setUp();
  home.repository({ 'src/a.ts': '' });
  const before = snapshot();
  const cwd = path.join(home.project, 'src');
  home.heed(['init', '--project', ...ALL], { cwd });
  const added = Object.entries(snapshot()).filter(([name, text]) => text && !(name in before));
  expect(added.map(([name]) => path.relative('code/shop', name)).sort()).toEqual(
    [
      '.claude/settings.json',
      '.codex/config.toml',
      '.codex/hooks.json',
      '.cursor/hooks.json',
      '.cursor/mcp.json',
      '.gemini/settings.json',
      '.mcp.json',
    ].map(path.normalize),
  );
  home.heed(['uninstall', '--project'], { cwd });
  expect(snapshot()).toEqual(before);
});

test('the hosts’ own variables for their folders are honoured', () => {
  const { heed, at, snapshot } = setUp();
  heed(['init', '--yes', '--host', 'claude-code,codex'], { CLAUDE_CONFIG_DIR: at('a'), CODEX_HOME: at('b') });
  const files = Object.entries(snapshot()).flatMap(([name, text]) => (text ? [name] : []));
  expect(files.sort()).toEqual(
    ['a/.claude.json', 'a/settings.json', 'b/config.toml', 'b/hooks.json'].map(path.normalize),
  );
});

test('the command works from a folder with spaces and quotes in its name, with no PATH', () => {
  const { home, at, config } = setUp();
  const copy = at(`Zoë's $HOME "apps"`);
  fs.cpSync(path.join(HEED, '../..'), path.join(copy, 'dist'), { recursive: true });
  fs.symlinkSync(path.join(HEED, '../../../node_modules'), path.join(copy, 'node_modules'));
  home.session().say(RULE);
  const options = { cwd: home.project, env: { ...home.env, PATH: '' }, encoding: 'utf8' };
  spawnSync(process.execPath, [path.join(copy, 'dist/bin/heed.js'), 'init', '--yes'], options);
  const { command } = config('.claude/settings.json').hooks.SessionStart[0].hooks[0];
  expect(spawnSync(command, { ...options, shell: true, input: '{"hook_event_name":"SessionStart"}' }).stdout).toContain(
    'axios',
  );
});
