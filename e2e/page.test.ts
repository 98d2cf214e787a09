import { execFileSync } from 'node:child_process';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { connect, serveHttp } from '../test/support/client.ts';
import { diffAdding, scratchHome, write } from '../test/support/home.ts';

const AXIOS = 'Never use axios, use fetch.';
const VIEWS = ['Rules', 'Drift', 'Intents', 'Contracts', 'Examples', 'Packs'];

let browser;
beforeAll(async () => {
  const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
});
afterAll(() => browser?.close());

/** Opens the printed address. The test fails on an uncaught error, a breach of the CSP or a request to elsewhere. */
async function open(home, { args, ...options } = {}) {
  const { origin, token, child } = await serveHttp(home, { args });
  const page = await browser.newPage(options);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'console',
    (message) => /Content.Security.Policy|Trusted/.test(message.text()) && faults.push(message.text()),
  );
  page.on('request', (request) => request.url().startsWith(origin) || faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(`${origin}/?token=${token}`);
  const button = (name, within = page) => within.getByRole('button', { name });
  return {
    page,
    origin,
    child,
    row: (text, list = '') => page.getByRole('list', { name: list }).locator('.row', { hasText: text }),
    click: (name, within) => button(name, within).click(),
    undo: () => button('Undo', page.getByRole('status')).click(),
    visit: (name) => page.getByRole('link', { name }).click(),
    sees: (text, within = page) => within.getByText(text).first().waitFor(),
  };
}

const gone = (locator) => locator.waitFor({ state: 'detached' });
const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);
const demo = (options) => open(scratchHome(), { args: ['--demo'], ...options });

test('a rule dismissed on the page stops binding a running stdio server at once, and Undo brings it back', async () => {
  const home = scratchHome();
  home.session().say(AXIOS);
  const agent = await connect(home);
  const findings = async () => (await agent.call('drift_check', { command: 'npm install axios' })).total;
  const { page, row, click, undo, sees } = await open(home);
  expect(await findings()).toBe(1);

  await click('Dismiss', row(AXIOS));
  await sees('No standing rules yet');
  expect(await findings()).toBe(0);
  await sees('Nothing yet', page.getByLabel('Digest'));
  await undo();
  await sees('fetch>axios', page.getByLabel('Digest'));
  expect(await findings()).toBe(1);
});

test('rules are confirmed, edited, dismissed and restored by keyboard alone', async () => {
  const home = scratchHome();
  home.session().say('Never commit on main.', AXIOS);
  const { page, row, sees } = await open(home);
  const { keyboard } = page;
  await row(AXIOS).waitFor();
  await keyboard.press('j');
  await keyboard.press('c');
  await sees('Always stops', row(AXIOS));

  await keyboard.press('e');
  await page.getByRole('textbox').fill('Never use moment.');
  await keyboard.press('Enter');
  await sees('Replaced 1 earlier rule', row('moment'));
  await expect.poll(() => hasFocus(row('moment'))).toBe(true);

  await keyboard.press('d');
  await gone(row('moment'));
  expect(await hasFocus(row('commit on main'))).toBe(true);
  await keyboard.press('u');
  await row('moment').waitFor();
  await keyboard.press('2');
  await sees('Try a change');
});

test('new words appear by themselves, and take away neither the focus nor what is being typed', async () => {
  const home = scratchHome();
  const session = home.session().say(AXIOS);
  const { page, row, click } = await open(home);
  await click('Edit', row(AXIOS));
  const field = page.getByRole('textbox');
  await field.fill('Half a thou');
  session.say(...Array.from({ length: 30 }, (_, index) => `Never edit files in vendor${index}/.`));
  await row('vendor29/').waitFor();
  await page.keyboard.type('ght');
  expect(await field.inputValue()).toBe('Half a thought');

  await page.keyboard.press('Escape');
  await gone(row(AXIOS));
  await click('Next');
  await row(AXIOS).waitFor();
});

test('a command, a diff and the working tree are checked, and a false alarm takes the check away', async () => {
  const home = scratchHome();
  home.repository();
  home.session().say(AXIOS);
  write(`${home.project}/client.ts`, "import axios from 'axios';\n");
  const { page, row, click, visit, sees } = await open(home);
  await visit('Drift');
  const check = async (text) => {
    await page.getByLabel('A command or a diff').fill(text);
    await page.keyboard.press('Enter');
  };
  await check('git status');
  await sees('No drift against 1 checked rule');
  await check(diffAdding('src/api.ts', "import axios from 'axios';"));
  await sees(AXIOS, row('src/api.ts:1'));

  await click('Check the working tree');
  await click('False alarm', row('client.ts:1', 'Open findings'));
  await sees('No open findings');
  await sees('No rule here has a check');
  await visit('Rules');
  await click('Check again', row(AXIOS));
  await sees('Stops once', row(AXIOS));
});

test('records are searched, corrected and dismissed, and distilled intents corrected and merged', async () => {
  const { page, row, click, undo, visit, sees } = await demo();
  await visit('Intents');
  await page.getByRole('searchbox').fill('product page');
  await gone(row('axios'));
  await click('Correct', row('product page'));
  await page.getByLabel('What is it really?').selectOption('task');
  await click('Save');
  await sees('Confirmed', row('product page'));
  await click('Dismiss', row('product page'));
  await sees('No record matches');
  await click('Your verdicts');
  await click('Undo', row('Dismissed'));
  await gone(row('Dismissed'));

  await click('Distilled');
  await click('Merge', row('Email a receipt'));
  await click('Merge', page.locator('form'));
  await page.locator('.row').nth(2).waitFor({ state: 'detached' });
  await undo();
  await click('Correct', row(/^Email a receipt/));
  await page.getByRole('textbox').fill('Send an invoice');
  await click('Save');
  await click('Dismiss', row('Send an invoice'));
  await gone(row('Send an invoice'));
});

test('examples are ruled on, and a pack is copied, edited and chosen, with its error in place', async () => {
  const { page, row, click, undo, visit, sees } = await demo();
  await visit('Examples');
  await click('Reject', row('oat milk'));
  await gone(row('oat milk'));
  await undo();
  await click('Correct', row('oat milk'));
  await page.getByLabel('Which intent is right?').selectOption('chat');
  await click('Save');
  await page.getByLabel('A message').fill('we are out of oat milk');
  await click('Route');
  await sees('chat · from an approved example');

  await visit('Packs');
  await click('Copy', row(/^conversation/));
  await page.keyboard.press('Enter');
  const own = row(/^my-conversation/);
  await click('Edit', own);
  const text = await own.getByRole('textbox').inputValue();
  await own.getByRole('textbox').fill('intents: [');
  await click('Save');
  await sees(/line \d/, own.getByRole('alert'));
  expect(await own.getByRole('textbox').inputValue()).toBe('intents: [');
  await own.getByRole('textbox').fill(`${text}# mine\n`);
  await click('Save');
  await sees('Saved my-conversation');
  await click('Use here', own);
  await sees('In use here', own);
});

test('transcript text stays text, the token leaves the address, and projects are switched', async () => {
  const home = scratchHome();
  const markup = 'From now on always write <img src="/x" alt="logo"> in the <b>header</b>.';
  home.session().say(AXIOS);
  home.session(home.addProject('blog')).say(markup);
  const { page, origin, child, row, sees } = await open(home);
  await row(AXIOS).waitFor();
  expect(page.url()).not.toContain('token');
  await page.getByLabel('Project').selectOption({ label: 'blog' });
  await sees(markup);
  await page.reload();
  await sees(markup);
  expect(await page.locator('main img').count()).toBe(0);

  const stranger = await browser.newPage();
  await stranger.goto(origin);
  await sees('Run heed ui', stranger);
  await stranger.close();
  child.kill();
  await sees('Heed is not answering');
});

test('every view fits a phone in the dark, with history and without', async () => {
  const phone = { viewport: { width: 360, height: 700 }, colorScheme: 'dark' };
  for (const { page, visit } of [await demo(phone), await open(scratchHome(), phone)]) {
    for (const name of VIEWS) {
      await visit(name);
      await page.getByRole('heading', { name, level: 1 }).waitFor();
      await page.locator('.row, .empty').first().waitFor();
      expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), name).toBe(true);
      expect(await page.getByRole('alert').allTextContents()).toEqual([]);
    }
  }
});
