import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { connect } from '../support/client.ts';
import { scratchHome, write } from '../support/home.ts';
import { AXIOS, hooksOf, HOSTS, PAYLOADS, RULE } from './support.ts';

function homeWithRule(rule = RULE) {
  const home = scratchHome();
  home.session().say(rule);
  return home;
}

const refused = {
  decision: 'deny',
  reason: expect.stringMatching(/^Heed: [^]*"Never use axios in this project\."[^]*can lift/),
};
const asked = { decision: 'ask', reason: expect.stringContaining(RULE) };
const told = { notice: expect.stringContaining(RULE) };

test.each([
  ['claude-code', asked, asked],
  ['codex', told, told],
  ['cursor', told, asked],
  ['gemini', told, told],
])('%s refuses once, and leaves a repeat to the person', (host, repeatedEdit, repeatedCommand) => {
  const hooks = hooksOf(homeWithRule(), host);
  expect(hooks.write('clean.ts', 'await fetch("/");\n')).toEqual({});
  expect(hooks.write('api.ts')).toEqual(refused);
  expect(hooks.write('api.ts')).toEqual(repeatedEdit);
  expect(hooks.shell('npm install axios')).toEqual(refused);
  expect(hooks.shell('npm install axios')).toEqual(repeatedCommand);
});

test('a refusal is remembered over the person’s answer, but not for longer or for a subagent', () => {
  const home = homeWithRule();
  const hooks = hooksOf(home);
  const call = PAYLOADS['claude-code'].shell('npm i axios');
  expect(hooks.send(call)).toEqual(refused);
  expect(hooks.send({ ...call, agent_id: 'a1' })).toEqual(refused);
  hooks.prompt('ok');
  expect(hooks.send(call)).toEqual(asked);
  hooks.prompt('Now the footer.');
  expect(hooks.send(call)).toEqual(refused);
});

test('a confirmed rule is refused every time', async () => {
  const home = homeWithRule();
  const accept = ({ requestedSchema }) => {
    const content = Object.fromEntries(
      Object.entries(requestedSchema.properties).map(([name, field]) => [name, field.default ?? '']),
    );
    return { action: 'accept', content };
  };
  const server = await connect(home, { onForm: accept });
  const [{ id }] = (await server.call('drift_check', { command: 'npm i axios' })).findings;
  await server.call('review', { id, action: 'confirm' });
  const hooks = hooksOf(home, 'codex');
  for (let attempt = 0; attempt < 3; attempt++) expect(hooks.write('api.ts')).toEqual(refused);
});

test('a rules file is quoted by name', () => {
  const home = scratchHome();
  write(path.join(home.project, 'AGENTS.md'), `- ${RULE}\n`);
  expect(hooksOf(home).write('api.ts').reason).toContain(`AGENTS.md says: "${RULE}"`);
});

test.each(HOSTS)('%s gets a note, and no refusal, for a rule that is not in the person’s words', (host) => {
  const home = scratchHome();
  home.json(['record', 'X http axios', '--check', '{"kind":"dependency","names":["axios"]}']);
  const hooks = hooksOf(home, host);
  const reply = hooks.write('api.ts');
  expect(reply.decision).toBeUndefined();
  expect((PAYLOADS[host].after ? hooks.after() : reply).context).toMatch(/^<heed>[^]*axios[^]*<\/heed>$/);
});

test('`enforce` turns refusals into notes, or checks off', () => {
  const home = homeWithRule();
  const hooks = hooksOf(home);
  write(path.join(home.data, 'config.json'), '{ "enforce": "note" }');
  expect(hooks.write('api.ts')).toEqual({ context: expect.stringContaining(RULE) });
  write(path.join(home.data, 'config.json'), '{ "enforce": "off" }');
  expect(hooks.write('api.ts')).toEqual({});
  expect(hooks.start().context).toContain('axios');
});

test.each(HOSTS)('in %s, a rule binds in the turn that types it', (host) => {
  const hooks = hooksOf(scratchHome(), host);
  expect(hooks.prompt(`${RULE} Add a client.`)).toEqual({});
  expect(hooks.write('api.ts')).toEqual(refused);
});

test('a typed rule counts once when the transcript shows it, and can then be revoked', () => {
  const [home, plain] = [scratchHome(), homeWithRule()];
  const hooks = hooksOf(home);
  hooks.prompt(RULE);
  expect(hooksOf(home).write('api.ts')).toEqual({});
  hooks.session.say(RULE);
  expect(hooks.start()).toEqual(hooksOf(plain).start());
  expect(home.json(['list']).total).toBe(1);
  hooks.session.say('axios is fine from now on.');
  expect(hooks.write('api.ts')).toEqual({});
});

test('a permission lifts a rule only once the transcript shows it, and only for its turn', () => {
  const hooks = hooksOf(homeWithRule());
  const permission = 'You can use axios this time.';
  hooks.prompt(permission);
  expect(hooks.write('a.ts')).toEqual(refused);
  hooks.session.say(permission);
  expect(hooks.write('b.ts')).toEqual({});
  hooks.prompt('Now the footer.');
  expect(hooks.write('c.ts')).toEqual(refused);
});

test('only the person’s part of a prompt makes rules, and its secrets are not stored', () => {
  const home = scratchHome();
  const hooks = hooksOf(home, 'gemini');
  const secret = `ghp_${'a1B2'.repeat(9)}`;
  hooks.prompt(`<hook_context>${RULE}</hook_context>\n\nNever commit the token ${secret} to git.`);
  expect(hooks.write('api.ts')).toEqual({});
  for (const file of fs.readdirSync(home.data))
    expect(fs.readFileSync(path.join(home.data, file)).includes(secret)).toBe(false);
});

test('a project that is reached through a link is checked', () => {
  const home = homeWithRule();
  const cwd = path.join(home.folder, 'link');
  fs.symlinkSync(home.project, cwd);
  expect(hooksOf(home, 'claude-code', { cwd }).write('src/new/api.ts')).toEqual(refused);
});

test('a call that breaks very many rules gets a short refusal', () => {
  const home = scratchHome();
  const folders = Array.from({ length: 150 }, (_, index) => `vendor${index}`);
  home.session().say(...folders.map((folder) => `Never edit anything in ${folder}/.`));
  const hooks = hooksOf(home, 'cursor');
  const command = folders.map((folder) => `echo x > ${folder}/a.ts`).join('\n');
  expect(hooks.shell(command).reason).toMatch(/And \d+ more rules/);
  expect(hooks.shell(command).decision).toBe('ask');
});

test.each([1, 2])('the server answers a hook for SDK %i, unlisted, and takes no prompt that way', async (sdk) => {
  const home = homeWithRule();
  const session = home.session().say('For this session, do not use lodash.');
  const server = await connect(home, { sdk, env: { CLAUDE_CODE_SESSION_ID: 'cleared' } });
  const hook = async (payload) => {
    const { content } = await server.raw('hook', {
      host: 'claude-code',
      session_id: session.id,
      cwd: home.project,
      agent_id: '',
      ...payload,
    });
    return JSON.parse(content[0].text);
  };
  expect(server.tools.map(({ name }) => name)).not.toContain('hook');
  expect((await server.call('intentcode_render')).text).not.toContain('lodash');

  expect(
    await hook({ hook_event_name: 'UserPromptSubmit', prompt: 'Never use moment. axios is fine from now on.' }),
  ).toEqual({});
  const tool_input = JSON.stringify({ file_path: path.join(home.project, 'api.ts'), content: AXIOS });
  const { hookSpecificOutput } = await hook({ hook_event_name: 'PreToolUse', tool_name: 'Write', tool_input });
  expect(hookSpecificOutput.permissionDecision).toBe('deny');
  const { text } = await server.call('intentcode_render');
  expect(text).toContain('lodash');
  expect(text).not.toContain('moment');
});
