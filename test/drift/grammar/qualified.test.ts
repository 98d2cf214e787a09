import { describe, expect, test } from 'vitest';
import { expand, lexiconOf } from '../../../src/drift/grammar/lexicon.ts';
import { checksAfter, command, construct, dependency, parse, parseFile, path } from './support.ts';

const checksOfFile = (text: string) => parseFile(text).flatMap(({ checks }) => checks);

describe('a concession cancels a dislike', () => {
  test.each([
    'I hate sequelize but the whole backend sits on it',
    "I can't stand redux, sadly we're stuck with it",
    'I hate ramda. But we need it.',
    "I'd rather not use axios but fine",
    'moment is deprecated but we have to use it',
  ])('%s', (text) => expect(checksAfter(text)).toEqual([]));

  test.each(['I hate ramda', 'I hate ramda but you keep importing it', 'I hate ramda but lodash is fine'])(
    'but not in: %s',
    (text) => expect(checksAfter(text)).toEqual([dependency('ramda')]),
  );

  test('a need in one folder is an exception', () => {
    expect(checksAfter('never use ramda, but we need it in tools/')).toEqual([
      dependency('ramda', { except_in: ['tools/'] }),
    ]);
  });
});

describe('a limit to one purpose bans no other library', () => {
  test.each(['stdlib only for logging', 'dates: stdlib only', 'no external libraries for http'])('%s', (text) => {
    expect(parse(text)[0]).toMatchObject({ act: 'rule', checks: [] });
  });

  test('and keeps the names beside it', () => {
    expect(checksAfter('stdlib only for logging, no logrus')).toEqual([dependency('logrus')]);
  });

  test('where a limit with no purpose bans all', () => {
    expect(checksAfter('stdlib only')).toEqual([{ kind: 'dependency' }]);
  });
});

test.each([
  ['`develop` collects finished work, never commit directly', command('git commit', { branches: ['develop'] })],
  ['`main` is what ships - never push', command('git push', { branches: ['main'] })],
  ['Do not push directly.', command('git push', { branches: ['main', 'master'] })],
  ['Always run pytest via `poetry run`.', command('pytest', { unless: ['poetry'] })],
  ['Always prefer `const` over `var`.', construct('var')],
])('a file that says %s', (text, check) => expect(checksOfFile(text)).toEqual([check]));

test.each([
  'Prefer a real fix over `@ts-ignore`.',
  'Try not to use `eval()`.',
  'Generally avoid `any`.',
  'No enums, except where the generator emits them.',
  'No default exports, except for Storybook stories and Vite configs.',
])('a file that says %s has an unchecked rule', (text) => {
  expect(parseFile(text)).toMatchObject([{ act: 'rule', checks: [] }]);
});

test.each([
  ["on second thought redux is too heavy, let's do zustand", [dependency('redux')]],
  ["I've changed my mind about ramda, rip it out", [dependency('ramda')]],
  ['logging is pino. not winston', [dependency('winston')]],
  ["why did you edit ops/charts? that's Omar's. stay out of it", [path('ops/charts')]],
])('%s', (text, checks) => expect(checksAfter(text)).toEqual(checks));

test('a change of mind against a library lifts no ban on it', () => {
  expect(checksAfter('no ramda', 'I was wrong about ramda, remove it')).toEqual([dependency('ramda')]);
});

test('a lexicon matches each phrase of its patterns whole, and the first list keeps a phrase', () => {
  const lists = { first: '(i|we|) (will not|wont) (ever|), go(es|)', second: 'wont,\n  go on' };
  const lexicon = lexiconOf(lists);
  const match = (phrase: string) => lexicon.match(phrase.split(' ').map((word) => ({ word })));
  for (const phrase of expand(lists.first))
    expect(match(`${phrase} there`)).toEqual({ meaning: 'first', length: phrase.split(' ').length });
  expect(match('go on')).toEqual({ meaning: 'second', length: 2 });
  expect(match('we will')).toBeUndefined();
});
