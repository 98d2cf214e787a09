import { describe, expect, test } from 'vitest';
import { renderAtoms } from '../../src/intentcode/render.ts';
import { History } from './history.ts';

const standing = (...texts: string[]) => new History().sayApart(...texts).lines();

describe('how long a ban binds', () => {
  test.each([
    'Do not edit lib/rates.rb, just fix the invoice total',
    'speed up the importer. no new dependencies',
    "The uploader is broken. Don't modify api/routes.go",
    "don't run docker pull, I'm on a plane",
    "don't delete out/report.pdf, my boss wants it tonight",
    'stay out of web/forms, Lena is rewriting it',
  ])('"%s" binds its session only', (text) => {
    const history = new History().say(text);
    expect(history.checked('one')).not.toBe('[]');
    expect(history.lines('two')).toEqual([]);
  });

  test.each([
    "don't use ramda",
    "add a phone field. don't edit proto/gen/, it's generated",
    "don't edit public/, change the templates instead",
    "remove jquery from the footer. don't use jquery",
    "don't use jquery, it broke the page today",
    "never run docker pull, I'm on a metered line",
  ])('"%s" reaches the next session', (text) => expect(new History().say(text).checked('two')).not.toBe('[]'));
});

describe('second thoughts', () => {
  const CHOICE = "let's use Sequelize";

  test.each([
    "Sequelize feels too clunky, let's do TypeORM",
    'change of plan: TypeORM',
    "we're moving off Sequelize, TypeORM for anything new",
  ])('"%s" replaces the choice', (text) => {
    expect(standing(CHOICE, text).filter((line) => line.startsWith('D'))).toEqual([
      expect.stringMatching(/^D orm TypeORM/),
    ]);
  });

  test.each(['is TypeORM better than Sequelize?', 'I forget how to do it with TypeORM'])('"%s" does not', (text) =>
    expect(standing(CHOICE, text)).toEqual(['D orm Sequelize']),
  );

  test('what was allowed can be thrown out', () => {
    expect(standing('lodash is fine', 'changed my mind about lodash, take it out')).toEqual(['X deps lodash']);
  });

  test('a ban on the rejected half adds no second check, and outlives the choice', () => {
    const said = ['use dayjs instead of luxon', 'never use luxon'];
    expect(standing(...said)).toEqual(['D date-library dayjs>luxon']);
    expect(standing(...said, 'never use dayjs')).toContain('X deps luxon');
  });
});

describe('a new number', () => {
  test('moves a limit for good', () => {
    expect(standing('no more than 3 retries', 'the API got flaky, 6 retries now')).toEqual(['N limits.retries <=6']);
    expect(standing('no more than 3 retries', 'try 6 retries just this once')).toEqual(['N limits.retries <=3']);
  });

  test('replaces a rule that differs in nothing else', () => {
    expect(standing('the proxy must always listen on port 8080', 'the proxy is on port 9090 now')).toEqual([
      expect.stringContaining('9090'),
    ]);
  });

  test('may follow a report', () => {
    expect(standing('the backup took 2 hours, it has to finish within 30 minutes')).toEqual([
      'N backup.latency <=30min',
    ]);
  });
});

describe('text to be written', () => {
  test.each([
    'Draft the newsletter. Headline: Never use jQuery.',
    'add a toast that says do not use yarn',
    'the help page should say:\n\nNever use yarn.\nAlways use pnpm.',
  ])('"%s" is no rule', (text) => expect(new History().say(text).lines('one')).toEqual([]));

  test('leaves the words after it to be read', () => {
    expect(standing('Write a page. Title: Hello. Also never use jquery.')).toEqual(['X deps jquery']);
  });
});

describe('a rule with no check', () => {
  test.each(['no boolean parameters', "I'd rather not have static helpers"])('"%s" stands as a guess', (text) =>
    expect(new History().say(text).atoms()).toMatchObject([{ kind: 'X', authority: 'inferred' }]),
  );

  test.each(['no shadows on the cards', 'No matching rows found.', 'no changes needed'])('"%s" does not', (text) =>
    expect(standing(text)).toEqual([]),
  );

  test('is kept from a rules file', () => {
    const file = '# Notes\nThis is a billing service.\n- Always start workers through the supervisor.\n';
    expect(new History().file('AGENTS.md', file).atoms()).toMatchObject([
      { value: 'always start workers through supervisor', checks: [] },
    ]);
  });
});

test.each([
  ["don't touch app.yml, just fix the footer", 'X files touch app.yml'],
  ["don't install anything", 'X deps new dependencies'],
  ["we don't do barrel files around here", 'X code barrel files'],
])('"%s" reads as %s', (text, line) => expect(new History().say(text).lines('one')).toEqual([line]));

test("a subject's atoms for the session are marked once", () => {
  const atoms = new History().say("For now, don't touch a/. For now, don't touch b/.").atoms('one');
  expect(renderAtoms(atoms).text).toBe('files (this session)|X touch a/|X touch b/');
});
