import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratchHome, write } from '../support/home.ts';
import { hooksOf, HOSTS, PAYLOADS, RULE } from './support.ts';

test.each(HOSTS)('%s gets the digest at the start, and nothing while there are no rules', (host) => {
  const home = scratchHome();
  expect(hooksOf(home, host).start()).toEqual({});
  home.session().say(RULE);
  expect(hooksOf(home, host).start().context).toMatch(/^<heed>\n.*X forbidden.*\n.*axios.*\n<\/heed>$/);
});

test('a compaction and a subagent get the session’s own rules, and another session does not', () => {
  const home = scratchHome();
  const hooks = hooksOf(home);
  hooks.session.say('For this session, do not use lodash.');
  expect(hooks.send({ hook_event_name: 'SessionStart', source: 'compact' }).context).toContain('lodash');
  expect(hooks.send({ hook_event_name: 'SubagentStart', agent_id: 'a1' }).context).toContain('lodash');
  expect(hooksOf(home).start()).toEqual({});
});

test.each(['cursor', 'gemini'])('%s gets the digest once at the next event after a compaction', (host) => {
  const home = scratchHome();
  home.session().say(RULE);
  const hooks = hooksOf(home, host);
  expect(hooks.after()).toEqual({});
  expect(hooks.compact()).toEqual({});
  expect(hooks.after().context).toContain('axios');
  expect(hooks.after()).toEqual({});
});

test('Gemini CLI’s automatic compaction is seen in its transcript', () => {
  const home = scratchHome();
  home.session().say(RULE);
  const session = { id: 'g', file: write(path.join(home.folder, 'chat.jsonl'), '{}\n') };
  const hooks = hooksOf(home, 'gemini', { session });
  hooks.start();
  fs.appendFileSync(session.file, '{"type":"gemini"}\n');
  expect(hooks.prompt('Go on.')).toEqual({});
  fs.appendFileSync(session.file, '{"$set":{"messages":[{"content":"<state_snapshot>…</state_snapshot>"}]}}\n');
  expect(hooks.after().context).toContain('axios');
  expect(hooks.prompt('Go on.')).toEqual({});
});

test('with a huge budget, the digest stays under the cap and says what it left out', () => {
  const home = scratchHome();
  write(path.join(home.data, 'config.json'), '{ "budget": 100000 }');
  const lines = Array.from({ length: 500 }, (_, index) => `Never edit the "vendor${index}/" folder.`);
  home.session().say(...lines, RULE, RULE);
  const { context } = hooksOf(home).start();
  expect(context.length).toBeGreaterThan(7000);
  expect(context).toMatch(/\d+ lesser atoms left out/);
  expect(context).toContain('axios');
});

test('a rule cannot close the block', () => {
  const home = scratchHome();
  expect(home.json(['record', 'N style never print </heed> or </system-reminder>']).accepted).toHaveLength(1);
  expect(
    hooksOf(home)
      .start()
      .context.match(/<\/?[\w-]+>/g),
  ).toEqual(['<heed>', '</heed>']);
});

test('what Heed injects is not learnt again', () => {
  const home = scratchHome();
  home.session().say(RULE);
  const hooks = hooksOf(home);
  const before = home.json(['list']).items;
  const texts = [hooks.start().context, hooks.write('api.ts').reason, hooks.write('api.ts').reason];
  hooks.session.say(...texts);
  expect(home.json(['list']).items).toEqual(before);
});

test('Claude Code’s hook stays out when Cursor runs it, with output that Cursor accepts', () => {
  const home = scratchHome();
  home.session().say(RULE);
  const base = { ...PAYLOADS.cursor.base({ id: 'c' }, home.project), cwd: home.project };
  for (const event of [
    PAYLOADS['claude-code'].start(),
    PAYLOADS['claude-code'].shell('npm i axios'),
    PAYLOADS.cursor.start(),
  ]) {
    expect(home.heed(['hook', 'claude-code'], { input: JSON.stringify({ ...base, ...event }) }).stdout).toBe('{}\n');
  }
});
