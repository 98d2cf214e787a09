import { describe, expect, test } from 'vitest';
import { History } from './history.ts';

const mined = (text: string) => new History().say(text).lines();

describe('numbers and guarantees', () => {
  test.each([
    ['We expect 500M DAU.', 'N sys.users-dau 500M dau'],
    ['p99 under 200ms', 'N sys.latency p99<200ms'],
    ['50k views per second at peak', 'N sys.load-views-s-peak 50k views/s'],
    ['100 billion messages a day', 'N sys.load-messages-day 100B messages/day'],
    ['we must handle 2,000 requests per second', 'N sys.load-requests-s 2000 requests/s'],
    ['Redirect latency must stay at p99 < 50 ms.', 'N redirect.latency p99<50ms'],
    ['we need 99.95% uptime', 'N sys.availability 99.95%'],
    ['we want at least 80% test coverage', 'N tests.coverage >=80%'],
    ['Delivery is at least once.', 'N sys.at-least-once required'],
    ['Messages must arrive in order.', 'N sys.in-order required'],
    ['The webhook must be idempotent', 'N webhook.idempotent required'],
  ])('%s', (text, line) => expect(mined(text)).toEqual([line]));

  test.each([
    'p95 fell to 80ms',
    'is p99 under 200ms realistic?',
    'we need a refactor in order to ship',
    'run it at least once',
    'do these in order',
    'the handler is not idempotent',
  ])('none in "%s"', (text) => expect(mined(text).filter((line) => line.startsWith('N'))).toEqual([]));

  test('a new number replaces only its own measure', () => {
    const told = new History()
      .say('search p99 under 200ms')
      .say('search p50 under 20ms')
      .say('checkout p99 under 900ms');
    expect(
      told
        .say('search p99 under 100ms')
        .atoms()
        .map(({ value }) => value),
    ).toEqual(['p50<20ms', 'p99<900ms', 'p99<100ms']);
  });
});

describe('wording', () => {
  test.each([
    [
      'Never log tokens. Never call Stripe from a request handler.',
      [/^X \S+ log tokens$/, /^X \S+ call Stripe from request handler$/],
    ],
    ["Don't use Redis", [/^X deps Redis$/]],
    ['Use Next.js instead of Remix', [/^D \S+ Next\.js>Remix$/i]],
    ['never push to main, open a PR', [/^X git push to main/]],
    ['no console.log in src/ please', [/^X code console\.log in src\/$/]],
    ['controllers should not import repositories directly', [/controllers should not import repositories/]],
    [
      'btw from now on always write dates in ISO format because we sort them',
      [/^D \S+ always write dates in ISO format$/],
    ],
    ['never delete a failing test unless I agree', [/delete failing test unless I agree$/]],
  ])('%s', (text, patterns) => expect(mined(text)).toEqual(patterns.map((pattern) => expect.stringMatching(pattern))));

  test.each([
    "that's fine for now",
    'go with the second option',
    '2',
    'never mind',
    'always do it that way',
    'never do that again',
    'I have never seen such an error',
    'the build always fails on CI',
    'should we never use axios?',
    'make the button blue instead of green',
  ])('"%s" is no atom', (text) => expect(new History().say(text).lines('one')).toEqual([]));
});

test('only the person speaks for the person', () => {
  expect(new History().say('Never use axios.', 'one', { role: 'assistant' }).lines('one')).toEqual([]);
  expect(mined('the doc says:\n```\nNever use axios.\n```')).toEqual([]);
});

test('a pasted plan sets nothing for the project', () => {
  const steps = Array.from(
    { length: 30 },
    (_, step) => `- Never show panel${step} to guests. Do not edit src/panel${step}.ts.`,
  );
  expect(mined(`# Plan: panels\n${steps.join('\n')}`)).toEqual([]);
});

test('an answer is read with its question', () => {
  const answered = (question: string, text: string) => new History().say(text, 'one', { origin: 'answer', question });
  expect(answered('Which database should we use?', 'PostgreSQL (Recommended)').lines().join()).toMatch(
    /^D \S+ postgresql$/i,
  );
  expect(answered('Where should exports go?', 'Downloads folder').atoms('one')).toMatchObject([
    { scope: 'session', value: 'Where should exports go? Downloads folder' },
  ]);
  expect(answered('Which one?', '2').lines('one')).toEqual([]);
});
