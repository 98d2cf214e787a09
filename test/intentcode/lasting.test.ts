import { describe, expect, test } from 'vitest';
import { History } from './history.ts';

const standing = (...texts: string[]) => new History().sayApart(...texts).lines();

describe('words about the work at hand', () => {
  test.each([
    "don't add tests",
    'No tests please.',
    'add a health route, no tests or docs',
    "don't write docs",
    "don't update the readme",
    'I told you not to add tests',
    'the upload limit should be 20mb',
    'change max retries to 5',
    'timeout needs to be 30s',
  ])('"%s" binds its session only', (text) => {
    const history = new History().say(text);
    expect(history.checked('one')).not.toBe('[]');
    expect(history.lines('two')).toEqual([]);
  });

  test.each([
    'never add tests',
    "don't delete tests",
    "don't edit the docs, they are generated",
    "I keep saying don't add tests",
    'at most 3 retries',
    'retries should be 3 or fewer',
    'from now on the upload limit should be 20mb',
    'line length should be at most 100',
    'install packages with pnpm, not npm',
  ])('"%s" reaches the next session', (text) => expect(new History().say(text).checked('two')).not.toBe('[]'));

  test.each([
    'the repo is a mess: no tests, no docs',
    'No tests. Add some.',
    'no tests, add some',
    'no tests failed',
    'bump the timeout to 30s',
    'at least 3 workers crashed',
  ])('"%s" is no rule', (text) => expect(new History().say(text).lines('one')).toEqual([]));
});

describe('a rule that the person insists on', () => {
  test.each([
    "I keep saying don't use lodash",
    'I told you not to use lodash',
    'I’ve told you three times not to use lodash!',
    'I already said no lodash',
    'how many times, no lodash',
    'How many times do I have to tell you not to use lodash?',
    "didn't I tell you not to use lodash?",
    'ugh, I keep asking you to stop using lodash',
  ])('"%s" is their own', (text) => {
    expect(new History().say(text).atoms()).toMatchObject([
      { kind: 'X', value: 'lodash', authority: 'explicit', checks: [{ kind: 'dependency' }] },
    ]);
  });

  test('needs no check', () => {
    expect(standing('I told you not to write long summaries')).toEqual(['X replies write long summaries']);
  });

  test.each([
    'I told Bob not to use lodash',
    "I never said don't use lodash",
    "he keeps saying don't use lodash",
    'did I tell you not to use lodash?',
    'I said no lodash but go ahead',
  ])('"%s" is none', (text) => expect(standing(text)).toEqual([]));
});

test.each([
  ['always use 2 spaces', 'use 4 spaces now', 'D style indent with 4 spaces'],
  ['no tabs, use 2 spaces', 'use 4 spaces now', 'D style indent with 4 spaces'],
  ['always indent with two spaces', 'actually use 4 spaces', 'D style indent with 4 spaces'],
  ['always use 2 spaces in yaml', 'use 4 spaces in yaml now', 'D style indent with 4 spaces in yaml'],
  ['at most 3 retries', 'change max retries to 5', 'N limits.retries <=5'],
  ['the upload limit must stay under 10mb', 'the upload limit should be 20mb', 'N limits.upload-limit <=20mb'],
])('"%s" gives way to "%s"', (older, newer, line) => expect(standing(older, newer)).toEqual([line]));

test.each(['retries should be 3 but it is 9', 'the test shows retries should be 5', "don't change max retries to 5"])(
  '"%s" leaves a standing limit as it is',
  (text) => {
    const limits = new History()
      .sayApart('at most 3 retries', text)
      .atoms()
      .flatMap(({ checks }) => checks);
    expect(limits).toMatchObject([{ op: '<=', value: 3 }]);
  },
);

test('a width for one place leaves the others', () => {
  expect(standing('always use 2 spaces in yaml', 'use 4 spaces now')).toHaveLength(2);
});

test.each([
  ['update vite to latest, with pnpm please, never npm', 'D shell use pnpm, never npm'],
  ['install zod with pnpm, not npm', 'D shell pnpm>npm'],
  ['never use npm, and then update vite to latest', 'X shell npm'],
  ['install packages with pnpm, not npm', 'D shell install packages with pnpm, not npm'],
  ['never use 2 spaces', 'X style 2 spaces'],
  ["don't set max retries above 5", 'N limits.retries <=5'],
  ['dont work on main', 'X git work on main'],
  ['never block on main thread', 'X sys block on main thread'],
])('"%s" reads as %s', (text, line) => expect(new History().say(text).lines('one')).toEqual([line]));
