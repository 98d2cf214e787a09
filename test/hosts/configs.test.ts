import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { VERSION } from '../../src/core/package.ts';
import { claudeCodeHooks } from '../../src/hosts/claude-code.ts';
import { JsonText } from '../../src/hosts/install/json-text.ts';
import { hookCommand, isOwnHandler } from '../../src/hosts/install/launcher.ts';
import { HOSTS } from '../../src/hosts/table.ts';

const gap = fc.constantFrom('', ' ', '\n  ', '\r\n\t', ' // note, }\n', '/* , ] */');
const members = (texts) =>
  fc
    .tuple(fc.array(gap, { minLength: texts.length * 2 + 1, maxLength: texts.length * 2 + 1 }), fc.boolean())
    .map(
      ([gaps, trailing]) =>
        texts.map((text, at) => gaps[2 * at] + text + gaps[2 * at + 1]).join(',') + (trailing ? ',' : '') + gaps.at(-1),
    );
const document = members(['1', '{"a":[]}']).chain((list) =>
  members(['"x": "//"', `"list":[${list}]`]).map((body) => `{${body}}`),
);

test('adding to JSON with comments and removing again gives the same bytes', () => {
  const paths = fc.constantFrom(['added'], ['list', 2]);
  const value = fc.constantFrom(1, { a: ['b', { c: 'd' }] });
  fc.assert(
    fc.property(document, paths, value, (text, path, added) => {
      const json = new JsonText(text);
      json.set(path, added);
      expect(new JsonText(json.text).get(path)).toEqual(added);
      json.remove(path);
      expect(json.text).toBe(text);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('removing any member of JSON with comments keeps the others', () => {
  fc.assert(
    fc.property(document, fc.constantFrom(0, 1), (text, index) => {
      const json = new JsonText(text);
      json.remove(['list', index]);
      json.remove(['x']);
      expect(json.get([])).toEqual({ list: [index === 0 ? { a: [] } : 1] });
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('on Windows, each host gets a command for its own shell', () => {
  const launcher = {
    node: 'C:\\Program Files\\nodejs\\node.exe',
    script: "C:\\Users\\O'Neil\\heed.js",
    platform: 'win32',
  };
  const commands = HOSTS.map((host) => hookCommand(launcher, host));
  expect(commands).toEqual([
    `'C:/Program Files/nodejs/node.exe' 'C:/Users/O'\\''Neil/heed.js' hook claude-code`,
    `cmd /d /c call "${launcher.node}" "${launcher.script}" hook codex`,
    `cmd /d /c call "${launcher.node}" "${launcher.script}" hook cursor`,
    `& 'C:/Program Files/nodejs/node.exe' 'C:/Users/O''Neil/heed.js' hook gemini`,
  ]);
  expect(commands.every((command) => isOwnHandler({ command }))).toBe(true);
});

test('the plugin has the hooks that init installs, and the package’s version', () => {
  const plugin = JSON.parse(fs.readFileSync('.claude-plugin/plugin.json', 'utf8'));
  const hooks = claudeCodeHooks('node "${CLAUDE_PLUGIN_ROOT}/dist/bin/heed.js" hook claude-code', 'plugin:heed:heed');
  expect(plugin.hooks).toEqual(Object.fromEntries(Object.entries(hooks).map(([event, entry]) => [event, [entry]])));
  expect(plugin.version).toBe(VERSION);
});
