import { describe, expect, test } from 'vitest';
import { History } from '../../intentcode/history.ts';
import { construct, path } from './support.ts';

const inSession = (...messages: string[]) => messages.reduce((history, text) => history.say(text), new History());
const checksOf = (history: History, session?: string) => history.atoms(session).flatMap(({ checks }) => checks);

describe('a later message with no complaint sets a rule aside for its turn', () => {
  test.each([
    ['no ramda', 'just grab pipe from ramda'],
    ['no ramda', 'ok fine, use it'],
    ['no emojis', 'put a party emoji in the banner'],
    ['never push to main', 'urgent one, straight to main'],
    ['never run rails db:seed', 'you have my blessing to run the seed'],
    ['never run helm upgrade', 'staging is fine'],
    ['keep the workers at 4', 'try 6 workers'],
    ['keep the workers at 4', 'make that 6'],
    ['never run kubectl drain', 'the node is stuck, kubectl drain it'],
    ['never touch a.yml', 'a.yml has a wrong port, fix it'],
  ])('%s, then %s', (rule, later) => {
    const history = inSession(rule, later);
    expect(checksOf(history, 'one')).toEqual([]);
    expect(checksOf(history.say('next, the footer'), 'one')).toEqual(checksOf(inSession(rule)));
  });

  test('for the one file that it names', () => {
    const history = inSession('never touch ops/', 'ops said yes, so turn on retries in ops/jobs.yml');
    expect(checksOf(history, 'one')).toEqual([path('ops/', { except: ['ops/jobs.yml'] })]);
  });
});

describe('a complaint, a report or a look lifts nothing', () => {
  test.each([
    ['no axios', 'why did you use axios again'],
    ['no axios', 'you put axios in api.ts'],
    ['no axios', 'the axios call is throwing'],
    ['no axios', 'axios is not fine'],
    ['no axios', 'convert what is left of axios'],
    ['no axios', 'looks good, go ahead'],
    ['no axios', 'the spacing is fine, fix the colours'],
    ['no axios', 'admins can delete posts'],
    ['never touch a.sql', 'a.sql has the table definitions'],
    ['no axios', 'see what you can do'],
    ['no requests', 'retry failed requests'],
    ['never touch ops/', 'you can read ops/ for reference'],
    ['never delete tests', 'update the tests'],
  ])('%s, then %s', (rule, later) => {
    expect(checksOf(inSession(rule))).not.toEqual([]);
    expect(checksOf(inSession(rule, later), 'one')).toEqual(checksOf(inSession(rule)));
  });
});

describe('words about the latest rule', () => {
  test.each([
    ['except in tests', [construct('any', { except_in: ['tests'] })]],
    ['I only meant src/', [construct('any', { in: ['src/'] })]],
    ['that restriction no longer applies', []],
    ['I was too strict', []],
  ])('%s', (later, left) => expect(checksOf(inSession('no any', 'fix the header', later))).toEqual(left));

  test('reach neither another session nor a rule from long ago', () => {
    expect(checksOf(new History().sayApart('no any', 'the ban is lifted'))).toEqual([construct('any')]);
    expect(checksOf(inSession('no any', 'a', 'b', 'c', 'the ban is lifted'))).toEqual([construct('any')]);
  });
});

describe('across sessions', () => {
  test.each([
    ['no any', 'any is fine now'],
    ['never use ramda', 'I take back the ramda ban'],
    ['never use ramda', "you don't have to avoid ramda"],
    ['never touch ops/', 'the ops/ freeze is over'],
    ['never use ramda', 'disregard the part about no ramda'],
  ])('%s is ended by %s', (rule, later) => expect(checksOf(new History().sayApart(rule, later))).toEqual([]));

  test('a choice for one task leaves the rule to other sessions', () => {
    const history = new History().say('never use npm', 'first').say('for this task use npm', 'second');
    expect(history.checked('second')).not.toContain('"run":"npm"');
    expect(history.checked('third')).toContain('"run":"npm"');
  });
});
