import { describe, expect, test } from 'vitest';
import { narrow } from '../../../src/drift/lift.ts';
import { checksAfter, command, dependency, parse, path } from './support.ts';

describe('later words end a rule', () => {
  test.each([
    ['no axios', 'axios is fine after all'],
    ['no axios', 'forget the no-axios rule'],
    ['no axios', 'remember how i said no axios? forget that'],
    ['no mongo', "we're going with mongodb"],
    ['no enums', 'enums are growing on me'],
    ["don't touch src/auth", 'src/auth is all yours'],
    ['never run helm uninstall', 'clear the namespace with helm uninstall'],
    ['no any', "i don't mind any anymore"],
    ['no new deps', 'you can add dependencies now'],
    ["don't touch vendor/", 'vendor/ is no longer off limits'],
    ["don't edit package.json", 'bump the version in package.json'],
    ['never push to main', 'push this straight to main'],
    ["don't commit unless i ask", 'push it'],
    ['never run helm upgrade', 'ok upgrade it'],
    ['keep the timeout at 30', 'bump the timeout to 60'],
  ])('%s, then %s', (rule, later) => {
    expect(checksAfter(rule)).not.toEqual([]);
    expect(checksAfter(rule, later)).toEqual([]);
  });

  test('within one message', () => expect(parse('never use lodash. just kidding')).toEqual([]));
});

describe('later words leave a rule as it is', () => {
  test.each([
    ['no axios', 'should we allow axios?'],
    ['no axios', 'go ahead and remove axios'],
    ['never push to main', 'push it'],
    ['never force push', 'commit and push'],
    ["don't touch the tests", 'run the tests'],
    ["don't touch the tests", 'the tests are fine'],
    ['the timeout must stay under 30', 'set the timeout to 10'],
  ])('%s, then %s', (said, later) => {
    const [rule] = parse(said);
    if (!rule) throw new Error('no rule');
    for (const directive of parse(later)) expect(narrow(rule, directive)).toBe(rule);
    expect(checksAfter(said, later)).toEqual(rule.checks);
  });
});

describe('later words narrow a rule', () => {
  test('one name of several', () => {
    const [rule, later] = [...parse('no lodash or moment'), ...parse('you can use lodash now')];
    expect(rule && later && narrow(rule, later)).toEqual({ banned: ['moment'], checks: [dependency('moment')] });
  });

  test.each([
    ['no axios', 'axios is fine in scripts/', dependency('axios', { except_in: ['scripts/'] })],
    ['no new dependencies', 'add zod', { kind: 'dependency', except: ['zod'] }],
    ["don't touch vendor/", 'patch vendor/a/b.go', path('vendor/', { except: ['vendor/a/b.go'] })],
    ['never use terraform', 'you can run terraform plan', command('terraform', { unless: ['plan'] })],
  ])('%s, then %s', (rule, later, left) => expect(checksAfter(rule, later)).toEqual([left]));
});

describe('how long a lift lasts', () => {
  test.each([
    ['you can use lodash now', 'revoke'],
    ['you can run helm upgrade from now on', 'revoke'],
    ['lodash is fine just this once', 'permit'],
    ['you can push', 'permit'],
    ['go ahead and edit vendor/', 'permit'],
    ['install lodash', 'permit'],
  ])('%s', (said, act) => expect(parse(said).map((directive) => directive.act)).toEqual([act]));

  test('words that name nothing undo the message before', () => {
    expect(parse('ignore my last message')).toMatchObject([{ act: 'revoke', undoesLast: true }]);
  });
});
