import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { missingFields, newAgreement } from '../../src/contract/agreement.ts';
import { checkOutput, verdictOf } from '../../src/contract/checks.ts';
import { defaultsFor } from '../../src/contract/defaults.ts';
import { interpret, stricterPosture, withAdvice } from '../../src/contract/interpret.ts';
import { mergeAnswers, withDeclined } from '../../src/contract/merge.ts';
import { checksOfNonGoal } from '../../src/contract/non-goals.ts';
import { compilePattern, firstMatch } from '../../src/contract/pattern.ts';
import { DEFAULT_THRESHOLDS, endingOf, openQuestions } from '../../src/contract/questions.ts';
import { ANSWERS, fieldsOf, REQUEST } from './support.ts';

const FORM = { via: 'form', session: 's', time: 1 };
const answered = (answers, earlier = newAgreement(REQUEST), witness = FORM) =>
  mergeAnswers(earlier, answers, witness).agreement;
const open = ({ contract }) => openQuestions(contract, DEFAULT_THRESHOLDS);
const ending = ({ contract }) => endingOf(contract, false, DEFAULT_THRESHOLDS);
const seeded = { seed: 6, numRuns: 200 };

describe('answers', () => {
  test.each([
    'TBD',
    '...',
    'x',
    'N/A',
    'dunno',
    'TBD, will ask Sam',
    'none',
    'No.',
    'I don’t know yet',
    'up to you',
    'nie wiem',
  ])('%s is kept, and does not count', (why) => {
    const { contract } = answered({ ...ANSWERS, why });
    expect([contract.why, missingFields(contract), contract.confidence]).toEqual([why, ['why'], 0.8]);
  });

  test.each(['no TODO is left', 'everything is in scope', 'CI', '客户需要报告', 'foo/'])('%s counts', (item) => {
    expect(ending(answered({ ...ANSWERS, non_goals: ['?', item] }))).toBe('confidence');
  });

  test.each([
    ['HIGH', 'high'],
    ['low-risk please', 'low'],
    ['I can accept a moderate amount of risk', 'medium'],
    ['low, because this is production', 'low'],
    ['my risk tolerance is high', 'high'],
    ['the stakes are high', 'unknown'],
    ['this is a high-risk change', 'unknown'],
    ['high traffic site', 'unknown'],
    ['anything but high', 'unknown'],
    ['it shouldn’t be high', 'unknown'],
    ['low or medium', 'unknown'],
  ])('the risk answer "%s" is %s', (words, level) => {
    const agreement = answered({ ...ANSWERS, risk_tolerance: words });
    const isRead = level !== 'unknown';
    expect(agreement.contract.risk_tolerance).toBe(level);
    expect(agreement.contract.assumptions).toMatchObject(isRead ? [] : [{ source: 'explicit', confidence: 0.6 }]);
    expect([ending(agreement), interpret(REQUEST, agreement).posture]).toEqual(
      isRead ? ['confidence', 'endorsed'] : ['incomplete', 'clarify'],
    );
  });

  test('a later round replaces what it answers, and keeps all else', () => {
    const data = {
      guardrails: [{ name: 'rows' }],
      resource_bounds: { seconds: 9 },
      checkpoints: [{ name: 'a' }],
      subtasks: ['index'],
    };
    const first = answered({ ...ANSWERS, ...data, user_expertise_level: 'senior dev', assumptions: ['one shop'] });
    const { contract } = answered(
      { success_criteria: '- fast\r\n\r\n- exact, always', non_goals: [], why: ' ', assumptions: ['one shop'] },
      first,
    );
    expect(contract).toMatchObject({
      ...ANSWERS,
      ...data,
      success_criteria: ['fast', 'exact, always'],
      user_expertise_level: 'expert',
    });
    expect([contract.assumptions.length, contract.confidence]).toEqual([1, 0.92]);
  });

  test('too many assumptions are put to the person', () => {
    const doubtful = answered({ ...ANSWERS, assumptions: ['English only', 'under a million rows', 'no paging'] });
    expect([ending(doubtful), open(doubtful).length]).toEqual(['incomplete', 3]);
    expect(ending(answered({ [open(doubtful)[0].field]: 'right' }, doubtful))).toBe('confidence');
  });

  test('declining without success criteria costs one assumption, until they are given', () => {
    const declined = withDeclined(withDeclined(answered({ ...ANSWERS, success_criteria: [] }), true), true);
    expect(declined.contract).toMatchObject({
      confidence: 0.72,
      assumptions: [{ source: 'fallback', confidence: 0.35 }],
    });
    expect(answered(ANSWERS, declined).contract).toMatchObject({ confidence: 1, assumptions: [] });
  });

  test('giving the same answers again changes nothing, and an unfinished contract always has a question', () => {
    const text = fc.oneof(fc.string(), fc.constantFrom('low', 'tbd', 'not high', 'ship it'));
    const answers = fc.record({
      why: text,
      success_criteria: fc.array(text),
      failure_criteria: text,
      non_goals: text,
      risk_tolerance: text,
      goal: text,
    });
    const property = fc.property(answers, (given) => {
      const once = answered(given);
      expect(answered(given, once).contract).toEqual(once.contract);
      expect(open(once).length === 0).toBe(ending(once) === 'confidence');
    });
    fc.assert(property, seeded);
  });
});

describe('quotes', () => {
  const hearing = (quote, time = 2) => ({
    via: 'agent',
    session: 's',
    time: 3,
    findQuote: (words) =>
      quote.toLowerCase().includes(words) ? { message: 'm', start: 0, end: 1, quote, time, session: 's' } : undefined,
  });

  test.each([
    ['non_goals', 'billing/', "Don't touch billing/.", 'quote'],
    ['non_goals', 'billing/', 'billing/ is out of scope', 'quote'],
    ['non_goals', 'billing/', '- billing/', 'quote'],
    ['non_goals', 'billing/', 'Fix the rounding in billing/ today', 'agent'],
    ['non_goals', 'billing/', "Fix billing/, and don't commit", 'agent'],
    ['success_criteria', 'results are cached', 'Done when results are cached', 'quote'],
    ['success_criteria', 'cache the results', 'Do not cache the results', 'agent'],
    ['risk_tolerance', 'low', 'Risk: low.', 'quote'],
    ['risk_tolerance', 'high', 'Memory use is too high', 'agent'],
  ])('%s "%s" from "%s" is by %s', (field, answer, said, by) => {
    expect(answered({ [field]: answer }, undefined, hearing(said)).answered_by).toEqual({ [field]: by });
  });

  test("only later words of the person's drop an item that they gave", () => {
    const theirs = answered({ non_goals: ['billing/', 'auth/'] });
    const after = (nonGoals, witness) => answered({ non_goals: nonGoals }, theirs, witness).answered_by.non_goals;
    expect(after(['auth/', 'billing/'], hearing(''))).toBe('form');
    expect(after(['auth/'], hearing(''))).toBe('agent');
    expect(after(['docs/'], hearing('skip docs/', 0))).toBe('agent');
    expect(after(['docs/'], hearing('skip docs/'))).toBe('quote');
  });
});

describe('interpreting a request', () => {
  const whole = answered(ANSWERS);

  test.each([
    [' Add search to the  ORDER list!', 'endorsed'],
    ['drop the order list', 'clarify'],
    ['\n', 'block'],
    ['y'.repeat(100_001), 'block'],
  ])('request %#', (request, posture) => expect(interpret(request, whole).posture).toBe(posture));

  test('a replaced request is not endorsed, and its replacement is', () => {
    const replaced = answered({ goal: 'add filters' }, whole);
    expect(replaced.contract.assumptions).toMatchObject([
      { source: 'explicit', statement: expect.stringContaining(REQUEST) },
    ]);
    expect([REQUEST, 'add filters'].map((request) => interpret(request, replaced).posture)).toEqual([
      'clarify',
      'endorsed',
    ]);
  });

  test('a declared risk holds until the person settles it', () => {
    const risky = answered({ declared_risks: ['slow queries'] }, whole);
    const settling = { [fieldsOf(interpret(REQUEST, risky))[0]]: 'accepted' };
    const agent = { via: 'agent', session: 's', time: 2, findQuote: () => undefined };
    const postures = [risky, answered(settling, risky, agent), answered(settling, risky)].map(
      (each) => interpret(REQUEST, each).posture,
    );
    expect(postures).toEqual(['clarify', 'clarify', 'endorsed']);
  });

  test('advice only raises the floor, and its failure blocks', async () => {
    const advised = (agreement, ask) =>
      withAdvice(interpret(REQUEST, agreement), { request: REQUEST, contract: agreement.contract }, ask);
    const lowered = await advised(newAgreement(REQUEST), async () => ({
      posture: 'endorsed',
      questions: ['q'.repeat(2000)],
    }));
    expect([lowered.posture, lowered.questions.length, lowered.questions[5].question.length]).toEqual([
      'clarify',
      6,
      1000,
    ]);
    expect(await advised(whole, async () => ({ posture: 'block' }))).toMatchObject({
      structural_floor: 'endorsed',
      code: 'G6_E_INTENT_BLOCKED',
    });
    for (const ask of [async () => ({ posture: 'endorsed', non_goals: [] }), () => Promise.reject(new Error('down'))]) {
      expect(await advised(whole, ask)).toMatchObject({ posture: 'block', code: 'G6_E_INTENT_REVIEW_FAILED' });
    }
    expect([stricterPosture('clarify', 'endorsed'), stricterPosture('endorsed', 'fine')]).toEqual(['clarify', 'block']);
  });
});

describe('checks', () => {
  const rowFor = (check, text, kind = 'success') => checkOutput([{ criterion: 'c', kind, index: 0, check }], text)[0];

  test.each([
    [{ kind: 'contains', value: 'ok' }, '😀😀ok', 'pass', [2, 4]],
    [{ kind: 'contains', value: 'OK' }, 'ok', 'fail', null],
    [{ kind: 'absent', value: 'k' }, 'ok', 'fail', [1, 2]],
    [{ kind: 'word_count', min_words: 2, max_words: 2 }, ' a\tb ', 'pass', [0, 5]],
    [{ kind: 'regex', value: String.raw`\bż\w{3}\b` }, 'a żółw', 'pass', [2, 6]],
    [{ kind: 'regex', value: String.raw`[^\d\s]\d$` }, 'x५\n', 'pass', [0, 2]],
    [{ kind: 'regex', value: String.raw`[(|+-]\.` }, 'a-.', 'pass', [1, 3]],
    [{ kind: 'regex', value: '^b' }, 'a\nb', 'fail', null],
  ])('%j on %j', (check, text, status, span) => {
    expect(rowFor(check, text)).toMatchObject({ status, span, code: '' });
    expect(rowFor(check, text, 'failure').status).not.toBe(status);
  });

  test.each(['(a+)+$', 'a*', 'a|b', 'a{1,2}', 'a{0}', 'a{99}', 'a{2}{2}', '{2}', '\\1', '\\t', '[z-a]', '[a', 'a\\'])(
    '%s is refused',
    (value) => {
      expect(rowFor({ kind: 'regex', value }, 'aa')).toMatchObject({
        status: 'unchecked',
        code: 'G6_E_CRITERION_CHECK_FAILED',
      });
    },
  );

  test('what is unchecked never passes', () => {
    const check = { kind: 'absent', value: 'b' };
    const rows = [rowFor(check, '😀'.repeat(100_000)), rowFor(check, 'a'.repeat(100_001)), rowFor(undefined, 'c')];
    expect(rows.map(({ code }) => code)).toEqual(['', 'G6_E_CRITERION_CHECK_FAILED', 'G6_E_CRITERIA_UNVERIFIABLE']);
    expect([verdictOf(rows), verdictOf([]), verdictOf(rows.slice(0, 1))]).toEqual(['unchecked', 'unchecked', 'pass']);
  });

  test('on ASCII lines an allowed pattern matches where the built-in engine does', () => {
    const pieces = fc.constantFrom(
      'a',
      'b',
      '1',
      ' ',
      '.',
      '^',
      '$',
      '\\d',
      '\\W',
      '\\b',
      '\\B',
      '\\.',
      '[a-b]',
      '[^\\w.]',
      '[\\W1]',
      '{2}',
      '+',
      '(',
    );
    const property = fc.property(
      fc.array(pieces, { minLength: 1, maxLength: 4 }),
      fc.string({ unit: fc.constantFrom(...'ab1 .') }),
      (parts, text) => {
        const pattern = compilePattern(parts.join(''));
        fc.pre(Array.isArray(pattern));
        expect(firstMatch(pattern, text)).toEqual(new RegExp(parts.join(''), 'd').exec(text)?.indices[0] ?? null);
      },
    );
    fc.assert(property, seeded);
  });
});

describe('non-goals', () => {
  test.each([
    ['Don’t touch billing/.', ['billing/']],
    ['billing/, auth/ and package.json', ['billing/', 'auth/', 'package.json']],
    ['changes to billing/', ['billing/']],
    ['vendor/ is out of scope', ['vendor/']],
    ['new dependencies', ['dependency']],
    ['retries in billing/', []],
    ['migrating from npm', []],
    ['fuzzy matching', []],
  ])('%s', (nonGoal, targets) => {
    expect(checksOfNonGoal(nonGoal).flatMap((check) => check.paths ?? check.kind)).toEqual(targets);
  });
});

test('defaults come from the clauses of a request', () => {
  const request =
    "Add search because users don't find orders, and don't touch billing/. Make sure it takes under 1s without breaking paging. Low risk.";
  expect(defaultsFor(request, [])).toEqual({
    why: "users don't find orders",
    non_goals: "don't touch billing/",
    success_criteria: 'it takes under 1s',
    failure_criteria: 'without breaking paging',
    risk_tolerance: 'low',
  });
  expect(defaultsFor(REQUEST, [])).toEqual({});
});
