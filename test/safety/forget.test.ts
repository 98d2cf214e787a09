import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { distiller } from '../distill/support.ts';
import { hooksOf } from '../hosts/support.ts';
import { configure } from '../support/chat-server.ts';
import { scratchHome, storedBytes, write } from '../support/home.ts';

const RULE = 'Never use the `bluefinch` package.';
const IMPORT = "import bird from 'bluefinch';\n";

/** One rule, which has left its words in every kind of thing that Heed keeps. */
async function steeped() {
  const home = scratchHome();
  home.repository();
  const other = home.session().say('decision: prices are in cents');
  const session = home.session().say(RULE).reply(`Understood: ${RULE.toLowerCase()}`);
  session.append('queue-operation', '', { operation: 'enqueue', content: RULE });
  const heed = await distiller(home, { onForm: () => ({ action: 'accept', content: { action: 'confirm' } }) });
  const [rule] = (await heed.call('review')).awaiting;
  const [record] = (await heed.call('list_intents', { query: 'bluefinch' })).items;
  for (const { id } of [rule, record]) await heed.call('review', { id, action: 'confirm' });
  await heed.call('intentcode_record', { lines: ['N deps no bluefinch'], quote: RULE });
  const answers = { non_goals: [RULE] };
  home.json(['contract', 'Tidy the cart', '--answers', JSON.stringify(answers), '--session', session.id]);
  await heed.drain();
  await heed.call('route_message', { text: RULE, pack: 'shop' });
  expect(home.heed(['export']).stdout).toContain('"kind":"route-');

  const [own, others] = [session, other].map((each) => hooksOf(home, 'claude-code', { session: each }));
  own.prompt(RULE);
  expect(others.write('a.ts', IMPORT).decision).toBe('deny');
  configure(home, { enforce: 'note' });
  others.prompt('go on');
  write(path.join(home.project, 'b.ts'), IMPORT);
  others.end();
  expect((await heed.call('drift_check')).findings).not.toEqual([]);
  return { home, heed, session, names: { project: 'shop', session: session.id, record: record.id, rule: rule.id } };
}

test.each([
  ['project', ['--project']],
  ['session', ['--session']],
  ['record', ['--record']],
  ['rule', []],
])('the words of a forgotten %s are nowhere in the data folder, and do not come back', async (what, option) => {
  const { home, heed, session, names } = await steeped();
  const traces = () => storedBytes(home).match(/[ -~]{0,150}bluefinch/gi) ?? [];
  expect(home.heed(['forget', ...option, names[what], '--yes']).status).toBe(0);
  expect(traces()).toEqual([]);
  fs.copyFileSync(session.file, session.file.replace(session.id, 'copy'));
  session.say('hello');
  expect((await heed.call('list_intents')).total).toBe(what === 'project' ? 0 : 1);
  expect((await heed.call('intentcode_render')).text).not.toContain('bluefinch');
  expect(traces()).toEqual([]);
});

test('a rule that an agent recorded without a quote can be forgotten', () => {
  const home = scratchHome();
  const [{ id }] = home.json(['record', 'X deps bluefinch']).accepted;
  expect(home.heed(['forget', id, '--yes']).status).toBe(0);
  expect(storedBytes(home)).not.toContain('bluefinch');
});

test('forgetting a rule names the older one that comes back, and no other', () => {
  const home = scratchHome();
  home.session().say('Never use axios.', 'We use yarn.', "We're switching to pnpm.");
  const idOf = (query) => home.json(['list', query]).items[0].id;
  const { stdout } = home.heed(['forget', idOf('pnpm'), '--yes']);
  expect(stdout).toMatch(/In force again.*: D package-manager yarn/);
  expect(stdout).not.toContain('axios');
  const [, older] = /heed forget (\w+)/.exec(stdout);
  expect(home.heed(['forget', older, '--yes']).stdout).toMatch(/^Erased the words "We use yarn[^\n]*\n$/);
});
