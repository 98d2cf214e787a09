import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { citationOf } from '../../src/workspace/drift/violations.ts';
import { accepting, connect } from '../support/client.ts';
import { HEED, scratchHome, write } from '../support/home.ts';

const AXIOS = "import axios from 'axios';\n";
const levels = async (heed, command, rest) =>
  (await heed.call('drift_check', { command, ...rest })).findings.map(({ level }) => level);

describe('the working tree', () => {
  test('a finding shows in the digest until the code is mended; a proposed one never does', async () => {
    const home = scratchHome();
    home.repository({ 'src/old.ts': AXIOS });
    home.session().say('Never use axios.');
    const heed = await connect(home);
    await heed.call('drift_check', { edit: { file_path: 'src/new.ts', content: AXIOS } });
    expect((await heed.call('intentcode_render')).text).not.toContain('|!');

    const file = write(path.join(home.project, 'src/new file.ts'), `// Client\n${AXIOS}`);
    expect((await heed.call('drift_check')).findings).toMatchObject([{ file: 'src/new file.ts', line: 2 }]);
    expect((await heed.call('intentcode_render')).text).toMatch(/\|! .*src\/new file\.ts:2/);
    fs.writeFileSync(file, '// Client\n');
    expect((await heed.call('intentcode_render')).text).not.toContain('|!');
  });

  test('--staged and --base serve pre-commit and CI, from a rules file alone', () => {
    const home = scratchHome();
    home.repository({ 'AGENTS.md': '\uFEFF# Rules\r\n\r\n- Never use axios.\r\n' });
    home.git(['switch', '-c', 'work']);
    write(path.join(home.project, 'api.ts'), AXIOS);
    expect(home.heed(['drift', '--staged']).status).toBe(0);
    home.git(['add', '-A']);
    expect(home.heed(['drift', '--staged'])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('in AGENTS.md'),
    });
    home.git(['commit', '-m', 'Add a client']);
    expect(home.heed(['drift']).status).toBe(0);
    const sarif = home.heed(['drift', '--base', 'main', '--format', 'sarif']);
    expect(sarif.status).toBe(1);
    expect(JSON.parse(sarif.stdout).runs[0].results).toMatchObject([
      {
        level: 'error',
        locations: [{ physicalLocation: { artifactLocation: { uri: 'api.ts' }, region: { startLine: 1 } } }],
      },
    ]);
    for (const base of ['missing', '--output=written']) expect(home.heed(['drift', `--base=${base}`]).status).toBe(2);
  });

  test('a rule with no check is listed only beside a change that it bears on', async () => {
    const home = scratchHome();
    home.session().say('From now on store money as integer cents.');
    const heed = await connect(home);
    const unchecked = async (content) =>
      (await heed.call('drift_check', { edit: { file_path: 'a.ts', content } })).unchecked;
    expect(await unchecked('const totalCents = 9.99;')).toMatchObject([
      { quote: expect.stringContaining('integer cents') },
    ]);
    expect(await unchecked('const title = heading();')).toEqual([]);
  });
});

describe('recording', () => {
  test('only a real quote that says the same gives a line the person’s authority', async () => {
    const home = scratchHome();
    home.session().say('That leftpad thing burnt us last year', 'Never use axios.', 'looks good to me');
    const heed = await connect(home);
    const record = async (line, quote, check) =>
      (await heed.call('intentcode_record', { lines: [line], quote, check })).accepted[0].by;
    expect(
      await record('X deps leftpad', 'that LEFTPAD thing burnt us', { kind: 'dependency', names: ['leftpad'] }),
    ).toBe('person');
    expect(await record('X deps moment', 'moment is banned')).toBe('agent');
    expect(await record('X deps lodash', 'looks good to me')).toBe('agent');
    expect(await record('D http-client axios', 'use axios')).toBe('agent');
    expect(await levels(heed, 'npm i leftpad')).toEqual(['stop']);
    expect(await levels(heed, 'npm i axios')).toEqual(['stop']);
    expect(await levels(heed, 'npm i lodash moment')).not.toContain('stop');
  });

  test('prose is rejected with a reason, and a bad check stores nothing', async () => {
    const heed = await connect(scratchHome());
    const { accepted, rejected } = await heed.call('intentcode_record', {
      lines: ['We should use Postgres.', 'D db postgres'],
    });
    expect([accepted.length, rejected[0].reason]).toEqual([1, expect.stringContaining('K subject')]);
    await expect(heed.call('intentcode_record', { lines: ['X deps axios'], check: { kind: 'vibes' } })).rejects.toThrow(
      /not valid/,
    );
    expect((await heed.call('intentcode_render')).text).not.toContain('axios');
  });
});

describe('review', () => {
  test('an agent cannot rule alone, through MCP or a shell', async () => {
    const home = scratchHome();
    home.session().say('Never use axios.');
    const heed = await connect(home);
    const [{ id }] = (await heed.call('review')).awaiting;
    expect((await heed.call('review', { id, action: 'dismiss' })).status).toBe('needs_person');
    expect(home.heed(['review', id, 'dismiss'], { input: 'y\n' }).status).toBe(1);
    expect(await levels(heed, 'npm i axios')).toEqual(['stop']);
  });

  test('a rule is confirmed, unchecked, corrected and undone', async () => {
    const home = scratchHome();
    home.session().say('Never use axios.');
    const heed = await connect(home, accepting());
    const [{ id }] = (await heed.call('review')).awaiting;
    await heed.call('review', { id, action: 'confirm' });
    expect(await levels(heed, 'npm i axios')).toEqual(['block']);
    await heed.call('review', { id, action: 'uncheck' });
    expect(await levels(heed, 'npm i axios')).toEqual([]);
    await heed.call('review', { id, action: 'undo' });
    expect(await levels(heed, 'npm i axios')).toEqual(['block']);
    await heed.call('review', { id, action: 'correct', correction: 'Never use superagent.' });
    expect([await levels(heed, 'npm i axios'), await levels(heed, 'npm i superagent')]).toEqual([[], ['block']]);
  });

  test('a personal rule holds in every project until it is dismissed in any', async () => {
    const home = scratchHome();
    const project = home.addProject('blog');
    home.session().say('Never use axios.');
    const heed = await connect(home, accepting());
    const [{ id }] = (await heed.call('review')).awaiting;
    expect(await levels(heed, 'npm i axios', { project })).toEqual([]);
    await heed.call('review', { id, action: 'confirm', scope: 'personal' });
    expect(await levels(heed, 'npm i axios', { project })).toEqual(['block']);
    await heed.call('review', { project, id, action: 'dismiss' });
    expect([await levels(heed, 'npm i axios', { project }), await levels(heed, 'npm i axios')]).toEqual([[], []]);
  });

  test("a corrected record survives re-reading, and teaches only its own project's memory", async () => {
    const home = scratchHome();
    const text = 'can you keep the invoices folder tidy';
    const session = home.session().say(text);
    home.session().say(`hello again. ${text} pls`);
    const heed = await connect(home, accepting({ correction: 'decision' }));
    const { id } = (await heed.call('list_intents')).items.find(({ quote }) => quote === text);
    await heed.call('review', { id, action: 'correct' });
    fs.renameSync(session.file, session.file.replace(session.id, 'moved'));
    expect(home.json(['list']).items).toMatchObject([
      { type: 'decision', source: 'memory' },
      { type: 'decision', confirmed: true },
    ]);
    expect(home.json(['classify', text]).results).toMatchObject([{ type: 'decision', source: 'memory' }]);
    expect(home.json(['classify', 'why is the build red?']).results[0].source).not.toBe('memory');
    expect(home.json(['classify', text], { cwd: home.addProject('blog') }).results[0].source).not.toBe('memory');
    await heed.call('review', { id: (await heed.call('list_intents')).items[1].id, action: 'undo' });
    expect(home.json(['list', '--kind', 'decision']).total).toBe(0);
  });
});

test('a ban beside a task reaches the next session if it is on a library, and not if it fences in a file', async () => {
  const home = scratchHome();
  home.session().say("Add a price helper. Don't use lodash.", "Fix the cart, and don't touch src/config.ts");
  home.session().say('hello');
  const heed = await connect(home);
  expect([await levels(heed, 'npm i lodash'), await levels(heed, 'rm src/config.ts')]).toEqual([['stop'], []]);
});

test("a rule's id never reaches into another project", async () => {
  const home = scratchHome();
  const blog = home.addProject('blog');
  home.session(blog).say('Never use axios.');
  const heed = await connect(home, accepting());
  const [{ id }] = (await heed.call('review', { project: blog })).awaiting;
  await expect(heed.call('review', { id, action: 'dismiss' })).rejects.toThrow(/Nothing in shop/);
  expect((await heed.call('review', { project: blog, id: id.slice(0, 5), action: 'dismiss' })).status).toBe('applied');
});

test("a terminal is not bound by an old session's last turn", () => {
  const home = scratchHome();
  const session = home.session();
  session.append('user', 'Never use axios.', { timestamp: '2026-01-01T10:00:00Z' });
  session.append('user', 'you can use axios this time', { timestamp: '2026-01-01T11:00:00Z' });
  expect(home.heed(['drift', '--command', 'npm i axios']).status).toBe(1);
  expect(home.heed(['drift', '--command', 'npm i axios', '--session', session.id]).status).toBe(0);
  expect(home.json(['list', 'never', 'axios']).total).toBe(1);
  expect(home.heed(['render', 'nothing']).stdout).toMatch(/No rule has that subject. There are: \w/);
});

test.skipIf(process.platform !== 'linux')('`heed remember` sets a confirmed rule, from a terminal alone', () => {
  const home = scratchHome();
  expect(home.heed(['remember', 'never use lodash']).status).toBe(2);
  const command = `"${process.execPath}" "${HEED}" remember never use lodash`;
  const { stdout } = spawnSync('script', ['-qec', command, '/dev/null'], {
    cwd: home.project,
    env: home.env,
    encoding: 'utf8',
  });
  expect(stdout).toMatch(/Stops .*lodash/);
  expect(home.json(['drift', '--command', 'npm i lodash']).findings).toMatchObject([
    { level: 'block', quote: 'never use lodash' },
  ]);
});

test('shared rules bind a teammate with no transcripts, and keep the lines that others wrote', async () => {
  const home = scratchHome();
  home.repository({ '.heed/rules.intent': '# Ours\nX deps moment\n' });
  home.session().say('Never use axios, it burnt us at my last job.', 'Never use lodash.');
  const heed = await connect(home, accepting());
  const { id } = (await heed.call('review')).awaiting.find(({ text }) => text.includes('axios'));
  await heed.call('review', { id, action: 'confirm' });
  expect(home.json(['share'])).toMatchObject({ added: [expect.stringContaining('axios')], unconfirmed: 1 });
  expect(home.json(['share'])).toMatchObject({ added: [], removed: [] });
  const shared = fs.readFileSync(path.join(home.project, '.heed/rules.intent'), 'utf8');
  expect(shared).toMatch(/^# Ours\n[^]*X deps moment\n/);
  expect(shared).not.toMatch(/last job|lodash/);

  const teammate = scratchHome();
  teammate.repository({ '.heed/rules.intent': shared });
  expect(teammate.json(['drift', '--command', 'npm i axios moment lodash']).findings.map(({ level }) => level)).toEqual(
    ['stop', 'stop'],
  );
});

test('an audit judges each past call by the rules of its moment', () => {
  const home = scratchHome();
  const session = home.session();
  const run = (command) => {
    session.append('assistant', [{ type: 'tool_use', id: command, name: 'Bash', input: { command } }]);
    session.append('user', [{ type: 'tool_result', tool_use_id: command, content: 'ok' }]);
  };
  session.say('Set up the client.');
  run('npm i axios@1');
  session.say('Never use axios.');
  run('npm i axios@2');
  session.say('Forget that rule about axios, you can use axios from now on.');
  run('npm i axios@3');
  expect(home.json(['audit'])).toMatchObject({
    calls: 3,
    findings: [{ evidence: expect.stringContaining('axios@2'), quote: 'Never use axios.' }],
  });
  expect(home.heed(['audit']).status).toBe(1);
});

test('a long quote is never cut inside a character, which an API would refuse', () => {
  const evidence = [{ quote: `${'a'.repeat(399)}🙂`, time: 0 }];
  const { quote } = citationOf({ id: 'rule', kind: 'X', subject: 'deps', value: 'axios', evidence });
  expect(quote).toBe('a'.repeat(399));
});
