import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratchHome, write } from '../support/home.ts';
import { AXIOS, hooksOf, HOSTS, RULE } from './support.ts';

function setUp(host, files = {}) {
  const home = scratchHome();
  home.repository(files);
  home.session().say(RULE, 'Never touch the migrations folder.');
  return { home, hooks: hooksOf(home, host), put: (name, text = AXIOS) => write(path.join(home.project, name), text) };
}

test.each(HOSTS)('%s hears once of what the turn wrote, and not of what was there', (host) => {
  const { hooks, put } = setUp(host);
  put('old.ts');
  hooks.prompt('Add a client.');
  put('new.ts');
  put('old.ts', `// moved down\n${AXIOS}`);
  const { objection } = hooks.end();
  expect(objection).toMatch(/^Heed: [^]*Never use axios[^]*new\.ts:1/);
  expect(objection).not.toContain('old.ts');
  expect(hooks.end(true)).toEqual({});
  expect(hooks.end()).toEqual({});
  hooks.prompt('Go on.');
  expect(hooks.end()).toEqual({});
  expect(hooks.start().context).toContain('new.ts:1');
});

function afterPermission(rule, permission, name, text) {
  const { home, hooks, put } = setUp();
  home.session().say(rule);
  hooks.prompt(permission);
  hooks.session.say(permission);
  put(name, text);
  expect(hooks.end()).toEqual({});
  hooks.session.say('Add a constant.');
  return { home, hooks, put };
}

test.each([true, false])('what was written with leave may be added to (prompt seen by a hook: %s)', (isSeen) => {
  const { home, hooks, put } = afterPermission(RULE, 'Just this once, you can use axios.', 'a.ts', AXIOS);
  if (isSeen) hooks.prompt('Add a constant.');
  put('a.ts', `${AXIOS}export const size = 1;\n`);
  expect(hooks.end()).toEqual({});
  expect(home.heed(['drift'])).toMatchObject({ status: 0, stdout: expect.stringContaining('permission') });
  put('b.ts');
  expect(hooks.end().objection).toContain('b.ts');
  expect(home.heed(['drift']).stdout).toMatch(/^1 finding[^]*b\.ts/);
});

test('a file that was created with leave may grow', () => {
  const { hooks, put } = afterPermission('Never add tests.', 'Just this once, you can add tests.', 'a.test.ts', 'a\n');
  hooks.prompt('Add a constant.');
  put('a.test.ts', 'a\nb\n');
  expect(hooks.end()).toEqual({});
});

test('leave to change a protected file ends with its turn', () => {
  const { hooks, put } = afterPermission(RULE, 'Just this once, you can edit migrations.', 'migrations/1.sql', 'a\n');
  hooks.prompt('Add a constant.');
  put('migrations/1.sql', 'a\nb\n');
  expect(hooks.end().objection).toContain('1.sql');
});

test('a turn that was kept going is not kept going again', () => {
  const { hooks, put } = setUp();
  hooks.prompt('Add a client.');
  put('new.ts');
  expect(hooks.end(true)).toEqual({ notice: expect.stringContaining('new.ts') });
});

test('the turn’s own commits count, and merged ones do not', () => {
  const { home, hooks, put } = setUp();
  const commit = (name) => {
    put(name);
    home.git(['add', '-A']);
    home.git(['commit', '-m', name]);
  };
  home.git(['switch', '-c', 'theirs']);
  commit('theirs.ts');
  home.git(['switch', 'main']);
  hooks.prompt('Merge and go on.');
  home.git(['merge', 'theirs']);
  commit('mine.ts');
  const { objection } = hooks.end();
  expect(objection).toContain('mine.ts');
  expect(objection).not.toContain('theirs.ts');
});

test('a protected file is reported when it is changed again or deleted', () => {
  const { home, hooks, put } = setUp('claude-code', {
    'migrations/1.sql': 'a\n',
    'migrations/2.sql': 'a\n',
    'migrations/3.sql': 'a\n',
  });
  put('migrations/1.sql', 'b\n');
  put('migrations/3.sql', 'b\n');
  hooks.prompt('Go on.');
  put('migrations/1.sql', 'b\nc\n');
  fs.rmSync(path.join(home.project, 'migrations/2.sql'));
  const { objection } = hooks.end();
  expect(objection).toMatch(/1\.sql[^]*2\.sql/);
  expect(objection).not.toContain('3.sql');
});

test('what was put to the person is not reported again, but what was refused is', () => {
  const { hooks, put } = setUp();
  hooks.prompt('Add two clients.');
  hooks.write('approved.ts');
  expect(hooks.write('approved.ts').decision).toBe('ask');
  expect(hooks.write('smuggled.ts').decision).toBe('deny');
  put('approved.ts');
  put('smuggled.ts');
  const { objection } = hooks.end();
  expect(objection).toContain('smuggled.ts');
  expect(objection).not.toContain('approved.ts');
});

test('with `enforce` at note, the finding waits for the next prompt', () => {
  const { home, hooks, put } = setUp();
  write(path.join(home.data, 'config.json'), '{ "enforce": "note" }');
  hooks.prompt('Add a client.');
  put('new.ts');
  expect(hooks.end()).toEqual({});
  expect(hooks.prompt('Go on.').context).toContain('new.ts:1');
  expect(hooks.prompt('Go on again.')).toEqual({});
});

test('Cursor is not restarted after the person stopped it', () => {
  const { hooks, put } = setUp('cursor');
  hooks.prompt('Add a client.');
  put('new.ts');
  expect(hooks.send({ hook_event_name: 'stop', status: 'aborted', loop_count: 0 }).objection).toBeUndefined();
});
