import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { connect } from '../support/client.ts';
import { scratchHome, storedBytes, write } from '../support/home.ts';

const summaries = (home) =>
  home
    .json(['list', '--project', '*'])
    .items.map(({ summary }) => summary)
    .sort();

function readAgain(session) {
  fs.copyFileSync(session.file, session.file.replace(session.id, 'copy'));
}

describe('forget', () => {
  test('a record leaves the store for good, and its neighbours stay', async () => {
    const home = scratchHome();
    const session = home.session().say('decision: the codename is bluefinch\ndecision: prices are in cents');
    session.reply('Noted. decision: the codename is bluefinch');
    const heed = await connect(home, { onForm: () => ({ action: 'accept', content: { action: 'confirm' } }) });
    const [{ id }] = (await heed.call('list_intents', { query: 'bluefinch' })).items;
    await heed.call('review', { id, action: 'confirm' });

    expect(home.heed(['forget', id])).toMatchObject({ status: 2, stderr: expect.stringContaining('--yes') });
    expect(home.heed(['forget', id, '--yes']).status).toBe(0);
    readAgain(session);
    expect(summaries(home)).toEqual(['prices are in cents']);
    expect((await heed.call('list_intents', { query: 'bluefinch' })).total).toBe(0);
    expect(storedBytes(home)).not.toContain('bluefinch');
  });

  test('a session goes with its forks and what was recorded from it', () => {
    const home = scratchHome();
    home.session().say('decision: prices are in cents');
    const session = home.session().say('decision: the codename is bluefinch');
    home.json(['record', 'G sys bluefinch', '--quote', 'the codename is bluefinch']);
    home.heed(['forget', '--session', session.id, '--yes']);
    write(
      session.file.replace(session.id, 'fork'),
      fs.readFileSync(session.file, 'utf8').replaceAll(session.id, 'fork'),
    );
    expect(summaries(home)).toEqual(['prices are in cents']);
    expect(storedBytes(home)).not.toContain('bluefinch');
  });

  test('a project goes, and what is said there later is read', () => {
    const home = scratchHome();
    home.session(home.addProject('blog')).say('decision: posts have no comments');
    const session = home.session().say('decision: the codename is bluefinch');
    home.heed(['forget', '--project', 'shop', '--yes']);
    readAgain(session);
    session.append('user', 'decision: we start afresh', { timestamp: new Date(Date.now() + 1000).toISOString() });
    expect(summaries(home)).toEqual(['posts have no comments', 'we start afresh']);
    expect(storedBytes(home)).not.toContain('bluefinch');
  });
});

describe('export and import', () => {
  async function exported() {
    const home = scratchHome();
    home.session().say('Never use axios.', 'decision: prices are in cents');
    const heed = await connect(home, { onForm: () => ({ action: 'accept', content: { action: 'confirm' } }) });
    const { id } = (await heed.call('review')).awaiting.find(({ text }) => text.includes('axios'));
    await heed.call('review', { id, action: 'confirm' });
    await heed.call('intentcode_record', { lines: ['G sys sell-lamps'] });
    return { home, text: home.heed(['export']).stdout };
  }

  test('move all facts, and can be repeated', async () => {
    const { home, text } = await exported();
    const other = scratchHome();
    const file = write(path.join(other.folder, 'heed.jsonl'), `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`);
    expect(other.heed(['import', file]).stdout).toContain('2 messages');
    expect(other.heed(['import', file]).stdout).toContain('0 messages and 0 other facts');
    for (const command of [['list'], ['render'], ['drift', '--command', 'npm i axios']]) {
      expect(other.json([...command, '--project', 'shop'])).toEqual(home.json(command));
    }
  });

  test('projects that have moved are named, and can be brought along', async () => {
    const { home, text } = await exported();
    fs.rmSync(home.project, { recursive: true });
    const other = scratchHome();
    expect(other.heed(['import', '-'], { input: text }).stdout).toContain(`no folder ${home.project}`);
    other.heed(['import', '-', '--from', home.folder, '--to', other.folder], { input: text });
    expect(other.json(['drift', '--command', 'npm i axios']).findings).toMatchObject([{ level: 'block' }]);
    expect(summaries(other)).toEqual(
      ['Never use axios.', 'prices are in cents'].map((words) => expect.stringContaining(words.slice(0, -1))),
    );
  });

  test('a cut or altered file imports nothing', async () => {
    const { text } = await exported();
    const other = scratchHome();
    for (const input of ['', text.slice(0, text.lastIndexOf('{')), text.replace('cents', 'euros'), '{"a":1}\n']) {
      expect(other.heed(['import', '-'], { input })).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('Nothing was imported'),
      });
    }
    expect(summaries(other)).toEqual([]);
  });
});

describe('config.json', () => {
  test('is read as people save it, and brings in a folder of notes', () => {
    const home = scratchHome();
    const folder = path.dirname(write(path.join(home.folder, 'notes/monday.md'), 'decision: the launch is in May\n'));
    const notes = JSON.stringify([{ folder, project: home.project }]);
    write(
      path.join(home.data, 'config.json'),
      `\uFEFF{\r\n  // mine\r\n  "enforce": "Note",\r\n  "notes": ${notes},\r\n}\r\n`,
    );
    expect(home.json(['list']).total).toBe(0);
    expect(home.json(['list', '--frame-kind', 'system_note']).items).toMatchObject([
      { summary: 'the launch is in May' },
    ]);
  });

  test.each([
    ['{\n"enforce" "off"}', /line 2/],
    ['{"enforce": "maybe"}', /enforce/],
    ['{"enfroce": "off"}', /enfroce/],
  ])('%j gets an error that names the fault', (text, fault) => {
    const home = scratchHome();
    write(path.join(home.data, 'config.json'), text);
    expect(home.heed(['list'])).toMatchObject({ status: 2, stderr: expect.stringMatching(fault) });
  });
});
