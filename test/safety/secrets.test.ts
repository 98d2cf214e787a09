import path from 'node:path';
import { expect, test } from 'vitest';
import { distiller, faithfulTo } from '../distill/support.ts';
import { hooksOf } from '../hosts/support.ts';
import { chatServer, configure } from '../support/chat-server.ts';
import { connect } from '../support/client.ts';
import { diffAdding, scratchHome, storedBytes, write } from '../support/home.ts';
import { KEYS, NUMBERS, random } from '../support/secrets.ts';

const SECRETS = [...KEYS, ...NUMBERS, `postgres://app:${random(18)}@db/shop`, `DB_PASSWORD=${random(18)}`];
const ONE_LINERS = SECRETS.filter((secret) => !secret.includes('\n'));
/** Half a key is a leak too, and search lowers the case. */
const TRACES = [random(12), '9f3a7c1e9f3a', 'QWERTYUIQWER', ...NUMBERS].map((trace) => trace.toLowerCase());

function leaksIn(seen) {
  const leaks = seen.flatMap(([where, value]) => {
    const text = (typeof value === 'string' ? value : JSON.stringify(value)).toLowerCase();
    const at = TRACES.map((trace) => text.indexOf(trace)).find((index) => index >= 0);
    return at === undefined ? [] : [[where, text.slice(Math.max(0, at - 80), at + 20)]];
  });
  return Object.fromEntries(leaks);
}

async function setUp() {
  const home = scratchHome();
  const chat = await chatServer(faithfulTo);
  configure(home, { executor: { ...chat.executor, contract_advice: true } });
  home.repository();
  const session = home.session().say('Never use axios.', 'Never run git push.');
  const leftBehind = () => [
    ['export', home.heed(['export']).stdout],
    ['data folder', storedBytes(home)],
    ['prompts', chat.requests],
  ];
  return { home, chat, session, leftBehind };
}

test('secrets in sources, in the working tree and in hook payloads go nowhere', async () => {
  const { home, chat, session, leftBehind } = await setUp();
  const lines = (template) => SECRETS.map((secret) => template.replace('§', secret)).join('\n');
  for (const secret of SECRETS) session.say(`decision: we always use ${secret} for billing`).reply(`Using ${secret}`);
  session.append('queue-operation', '', { operation: 'enqueue', content: lines('take § too') });
  session.append('assistant', [
    { type: 'tool_use', id: 'call', name: 'Bash', input: { command: `git push ${ONE_LINERS.join(' ')}` } },
  ]);
  session.append('user', [{ type: 'tool_result', tool_use_id: 'call', content: lines('§') }]);
  const chunk = '.aicx/store/acme/shop/2026_0501/conversations/codex/2026_0501_codex_s1_001.md';
  write(path.join(home.folder, chunk), lines('[09:30:05] user: decision: pay with §'));
  write(path.join(home.project, 'CLAUDE.md'), lines('- Never use § in tests.'));
  write(path.join(home.project, '.heed/rules.intent'), lines('X keys §') + lines('\nX keys old :: {"kind":"§"}'));
  write(path.join(home.project, '.specstory/history/a.md'), `_**User**_\n\n${lines('decision: ship §')}`);

  const hooks = hooksOf(home, 'claude-code', { session });
  const code = ONE_LINERS.map((secret) => `require('axios').get('${secret}');`);
  const seen = [
    ['start', hooks.start()],
    ['prompt', hooks.prompt(lines('From now on, never use §.'))],
    ['shell', hooks.shell(`git push ${ONE_LINERS.join(' ')}`)],
    ['write', hooks.write('pay.js', code.join('\n'))],
  ];
  write(path.join(home.project, 'bill.js'), code.join('\n'));
  seen.push(['end', hooks.end()]);
  const commands = ['index', 'list --project * --limit 500', 'render', 'drift', 'audit', 'review'];
  seen.push(['distill', await (await distiller(home)).run()]);
  for (const command of [...commands, 'list --view distilled', 'doctor']) {
    const { stdout, stderr } = home.heed(command.split(' '));
    seen.push([command, stdout + stderr]);
  }
  expect(chat.requests.length).toBeGreaterThan(0);
  expect(JSON.stringify(seen)).toContain('[redacted]');
  expect(leaksIn([...seen, ...leftBehind()])).toEqual({});
});

test('a secret in any argument of any tool comes back in no reply or error, and is not kept', async () => {
  const { home, leftBehind } = await setUp();
  const heed = await connect(home);
  const { contract_id } = await heed.call('elicit_contract', { request: 'Tidy the shop' });
  const valid = {
    classify_line: { text: 'use pnpm' },
    elicit_contract: { request: 'Tidy the cart' },
    check_contract: { contract_id, output: 'done' },
    drift_check: { command: 'git push' },
    intentcode_record: { lines: ['X deps lodash'] },
    route_message: { text: 'show my cart' },
  };
  const shaped = (secret) => [
    ['classify_line', { lines: [{ text: `decision: use ${secret}`, role: secret }] }],
    ['drift_check', { diff: diffAdding('a.js', `require('axios').get('${secret}');`) }],
    ['drift_check', { command: `git push ${secret}` }],
    ['drift_check', { edit: { file_path: `${KEYS[0]}.js`, content: `require('axios') // ${secret}` } }],
    ['intentcode_record', { lines: [`N pay ${secret}`], check: { kind: 'dependency', names: [secret] } }],
    ['elicit_contract', { request: `Use ${secret}`, answers: { why: secret, non_goals: [secret] } }],
    ['elicit_contract', { contract_id, questions: [`Is ${secret} right?`] }],
    ['distill_intents', { action: 'submit', job: secret, answer: { intents: [secret] } }],
    ['route_message', { text: `pay with ${secret}`, tools: [{ name: 'pay', description: secret }] }],
    ['describe', { [secret]: true }],
    [secret, {}],
  ];
  const seen = [];
  const send = async (name, args, where) =>
    seen.push([`${name in valid ? name : 'another tool'} ${where}`, await heed.raw(name, args)]);
  for (const secret of ONE_LINERS) {
    for (const [name, args] of shaped(secret)) await send(name, args, 'shaped');
  }
  let turn = 0;
  for (const { name, inputSchema } of heed.tools) {
    for (const field of Object.keys(inputSchema.properties)) {
      const secret = ONE_LINERS[turn++ % KEYS.length];
      for (const value of [secret, [secret], { [secret]: secret }])
        await send(name, { ...valid[name], [field]: value }, field);
    }
  }
  for (const args of [[KEYS[0]], ['list', `--token=${KEYS[0]}`], ['list', '--kind', KEYS[0]], ['forget', KEYS[0]]])
    seen.push([`stderr of ${args[0]}`, home.heed(args).stderr]);
  expect(leaksIn([...seen, ...leftBehind()])).toEqual({});
});
