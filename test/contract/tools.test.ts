import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connect, CONNECTIONS } from '../support/client.ts';
import { diffAdding, scratchHome, write } from '../support/home.ts';
import { ANSWERS, FIELDS, fieldsOf, REQUEST, TYPED } from './support.ts';

const accept = (content) => ({ action: 'accept', content });
const everyField = (by) => Object.fromEntries(FIELDS.map((field) => [field, by]));
const CHECKED = {
  success_criteria: ['tests pass', 'reads well'],
  success_checks: { 'tests pass': { kind: 'contains', value: '0 failed' } },
};

/** A client whose person gives the queued replies, and then cancels. */
async function withPerson(home, options = {}) {
  const [forms, replies] = [[], []];
  const onForm = (form) => {
    forms.push(form);
    return replies.shift() ?? { action: 'cancel' };
  };
  return { ...(await connect(home, { ...options, onForm })), forms, replies };
}

const levelsOfTouching = async ({ call }, file, session) =>
  (await call('drift_check', { diff: diffAdding(file, 'export {};'), session })).findings.map(({ level }) => level);

describe.each(CONNECTIONS)('the form, with SDK $sdk over $transport', (connection) => {
  test('is accepted, declined and cancelled', async () => {
    const client = await withPerson(scratchHome(), connection);
    const { call, forms, replies } = client;
    replies.push(accept({ ...TYPED, fuzzy: 'exact only' }), { action: 'decline' });
    const accepted = await call('elicit_contract', {
      request: REQUEST,
      questions: [{ field: 'fuzzy', question: 'Fuzzy or exact?' }],
    });
    expect(Object.keys(forms[0].requestedSchema.properties)).toEqual([...FIELDS, 'fuzzy']);
    expect(accepted).toMatchObject({
      posture: 'endorsed',
      ended_by: 'confidence',
      questions: [],
      answered_by: { ...everyField('form'), fuzzy: 'form' },
    });
    expect(accepted.contract).toMatchObject({ ...ANSWERS, clarifications: [{ answer: 'exact only' }] });
    expect(await levelsOfTouching(client, 'billing/tax.ts')).toEqual(['stop']);

    const declined = await call('elicit_contract', { request: 'speed it up' });
    expect(declined).toMatchObject({
      ended_by: 'declined',
      posture: 'clarify',
      contract: { declined_clarification: true },
    });
    const cancelled = await call('elicit_contract', { request: 'tidy up' });
    expect([fieldsOf(cancelled), cancelled.ended_by, cancelled.contract.declined_clarification]).toEqual([
      FIELDS,
      'question_budget',
      false,
    ]);
    expect([(await call('check_contract')).contracts.length, forms.length]).toEqual([3, 3]);
  });
});

test('defaults come from the request and standing rules, and count only once accepted', async () => {
  const home = scratchHome();
  home.session().say('Never touch the generated/ folder.', 'From now on never use axios.');
  const { call, forms, replies } = await withPerson(home);
  replies.push(accept({ risk_tolerance: 'high' }));
  const result = await call('elicit_contract', { request: `${REQUEST} because support is slow` });
  const { why, non_goals: nonGoals, failure_criteria: failures } = forms[0].requestedSchema.properties;
  expect([why.default, nonGoals.default, failures.default]).toEqual([
    'support is slow',
    expect.stringContaining('generated/'),
    expect.stringContaining('axios'),
  ]);
  expect(result).toMatchObject({
    answered_by: { risk_tolerance: 'form' },
    contract: { why: '', non_goals: [], confidence: 0.2 },
  });
});

test("without forms, answers are the person's only if their messages hold them", async () => {
  const home = scratchHome();
  const session = home.session().say(REQUEST).reply(Object.values(TYPED).join('. '));
  const client = await connect(home);
  const { contract_id: id, questions } = await client.call('elicit_contract', {
    request: REQUEST,
    questions: ['Which columns?'],
  });
  expect(fieldsOf({ questions })).toEqual([...FIELDS, 'question_1']);
  const answer = () => client.call('elicit_contract', { contract_id: id, answers: ANSWERS });
  expect(await answer()).toMatchObject({
    answered_by: everyField('agent'),
    posture: 'clarify',
    ended_by: 'confidence',
  });
  expect(await levelsOfTouching(client, 'billing/tax.ts')).toEqual(['note']);

  session.say(
    `Because ${TYPED.why}. Done when ${TYPED.success_criteria}. It fails if ${TYPED.failure_criteria}. Out of scope: billing/. Risk: low.`,
  );
  await expect
    .poll(answer, { timeout: 20_000 })
    .toMatchObject({ answered_by: everyField('quote'), posture: 'endorsed' });
  expect(await levelsOfTouching(client, 'billing/tax.ts')).toEqual(['stop']);
});

test("an agent that writes over the person's answer lifts nothing until they confirm it", async () => {
  const client = await withPerson(scratchHome());
  const { call, forms, replies } = client;
  replies.push(accept(TYPED), accept({ non_goals: 'docs/' }));
  const { contract_id: id } = await call('elicit_contract', { request: REQUEST });
  const changed = await call('elicit_contract', { contract_id: id, answers: { non_goals: 'docs/' } });
  expect(changed).toMatchObject({ posture: 'clarify', answered_by: { non_goals: 'agent' } });
  expect(await levelsOfTouching(client, 'billing/tax.ts')).toEqual(['stop']);

  expect((await call('elicit_contract', { contract_id: id })).posture).toBe('endorsed');
  expect(forms[1].requestedSchema.properties).toMatchObject({
    non_goals: { default: 'docs/', description: expect.stringContaining('billing/') },
  });
  expect(await levelsOfTouching(client, 'billing/tax.ts')).toEqual([]);
});

test('an open contract binds its session, and one that takes it up, until it is closed', async () => {
  const client = await withPerson(scratchHome());
  const { call, replies } = client;
  const digest = async (session) => (await call('intentcode_render', { session })).text;
  replies.push(
    accept({ ...TYPED, failure_criteria: 'npm install fails', success_criteria: 'finds by number\nfinds by name' }),
  );
  const { contract_id: id } = await call('elicit_contract', { request: REQUEST, session: 'first' });
  for (const words of [id, REQUEST, 'finds by number', 'finds by name', 'npm install fails', 'billing/'])
    expect(await digest('first')).toContain(words);
  expect((await call('drift_check', { command: 'npm install fails', session: 'first' })).findings).toEqual([]);
  expect([await digest('later'), await levelsOfTouching(client, 'billing/tax.ts', 'later')]).toEqual(['', []]);

  await call('elicit_contract', { contract_id: id, session: 'later' });
  const { findings } = await call('drift_check', { diff: diffAdding('billing/tax.ts', 'x'), session: 'later' });
  expect(findings).toMatchObject([{ level: 'stop', quote: 'billing/' }]);

  expect((await call('check_contract', { contract_id: id, close: true })).status).toBe('closed');
  expect([await digest('first'), await digest('later')]).toEqual(['', '']);
  expect((await call('check_contract', { contract_id: id, request: REQUEST })).posture).toBe('clarify');
  await expect(call('elicit_contract', { contract_id: id })).rejects.toThrow('is closed');
});

test('closing with a failed check needs the person, even once the check is gone', async () => {
  const { call, replies } = await withPerson(scratchHome());
  const { contract_id: id } = await call('elicit_contract', { request: REQUEST, answers: { ...ANSWERS, ...CHECKED } });
  const failed = await call('check_contract', { contract_id: id, output: '2 failed', close: true });
  expect(failed).toMatchObject({
    status: 'open',
    needs_person: true,
    verdict: 'fail',
    rows: [{ status: 'fail' }, { status: 'unchecked' }, { status: 'unchecked' }],
  });
  await call('elicit_contract', { contract_id: id, answers: { ...ANSWERS, success_checks: {} } });
  replies.push(accept({ close: 'no' }), accept({ close: 'yes' }));
  expect((await call('check_contract', { contract_id: id, close: true })).status).toBe('open');
  expect((await call('check_contract', { contract_id: id, close: true })).status).toBe('closed');
});

test('the person freezes checks, and later changes do not move them', async () => {
  const { call, forms, replies } = await withPerson(scratchHome());
  const failureChecks = { [TYPED.failure_criteria]: { kind: 'contains', value: 'LEAK' } };
  const answers = { ...ANSWERS, ...CHECKED, failure_checks: failureChecks };
  const { contract_id: id } = await call('elicit_contract', { request: REQUEST, answers });
  expect(await call('check_contract', { contract_id: id, freeze: true })).not.toHaveProperty('harness');
  replies.push(accept({ freeze: 'yes' }));
  await call('check_contract', { contract_id: id, freeze: true });
  expect(forms[1].message).toContain('contains "0 failed"');

  await call('elicit_contract', {
    contract_id: id,
    answers: { ...answers, success_checks: { 'tests pass': { kind: 'contains', value: 'failed' } } },
  });
  expect((await call('check_contract', { contract_id: id, output: '2 failed' })).harness).toMatchObject({
    checks: [{ status: 'fail' }, { status: 'unknown' }, { name: `avoids: ${TYPED.failure_criteria}`, status: 'pass' }],
    value_report: { unmeasured: ['reads well'] },
  });
});

test('bad input gets a clear error before any form, and changes nothing', async () => {
  const { call, forms } = await withPerson(scratchHome());
  const { contract_id: id } = await call('elicit_contract', { request: REQUEST, answers: { ...ANSWERS, ...CHECKED } });
  const before = await call('check_contract', { contract_id: id });
  const checking = (check, key = 'tests pass') => ({
    answers: { why: 'another reason', success_checks: { [key]: check } },
  });
  for (const [input, message] of [
    [{ request: ' ' }, 'request is empty'],
    [{ request: 'y'.repeat(100_001) }, 'over 100,000'],
    [{ contract_id: 'nope' }, 'no contract'],
    [{ answers: { non_goals: 7 } }, 'non_goals'],
    [{ questions: [{ field: 'guardrails', question: 'Which?' }] }, 'taken'],
    [checking({ kind: 'absent' }), 'needs a value'],
    [checking({ kind: 'absent', value: 'v'.repeat(257) }), 'over 256'],
    [checking({ kind: 'absent', value: 'v', flags: 'i' }), 'flags'],
    [checking({ kind: 'word_count', min_words: 3, max_words: 1 }), 'min_words'],
    [checking({ kind: 'absent', value: 'v' }, 'test pass'), '"test pass"'],
  ]) {
    await expect(call('elicit_contract', { contract_id: id, ...input })).rejects.toThrow(message);
  }
  expect([await call('check_contract', { contract_id: id }), forms]).toEqual([before, []]);
});

test('secrets are redacted before they are stored', async () => {
  const home = scratchHome();
  const secret = `ghp_${'a1B2c3'.repeat(6)}`;
  const { call, replies } = await withPerson(home);
  replies.push(accept({ why: `${secret} leaked` }));
  const criterion = `${secret} is refused`;
  const answers = {
    success_criteria: [criterion],
    success_checks: { [criterion]: { kind: 'contains', value: '401' } },
    context: { password: 'hunter2Hunter9x' },
  };
  const result = await call('elicit_contract', { request: `rotate ${secret}`, answers });
  expect(result.contract.why).toBe('[redacted] leaked');
  const files = fs.readdirSync(home.data).map((file) => fs.readFileSync(path.join(home.data, file), 'latin1'));
  expect(
    [JSON.stringify(result), ...files].filter((text) => text.includes(secret) || text.includes('hunter2')),
  ).toEqual([]);
});

test('a long reply is cut and says so, and `full` gives it whole', async () => {
  const { raw, call } = await connect(scratchHome());
  const criteria = Array.from({ length: 100 }, (_, index) => `criterion ${index} ${'long '.repeat(50)}end`);
  const answers = { success_criteria: criteria, success_checks: { [criteria[99]]: { kind: 'contains', value: 'b' } } };
  const opened = await raw('elicit_contract', { request: 'do it '.repeat(16_000), answers });
  const { contract_id: id } = opened.structuredContent;
  const checked = await raw('check_contract', { contract_id: id, output: 'a' });
  for (const { content, structuredContent } of [opened, checked]) {
    expect(Math.max(content[0].text.length, JSON.stringify(structuredContent).length)).toBeLessThanOrEqual(8000);
    expect(content[0].text).toContain('cut in this reply');
  }
  expect(checked.structuredContent.rows[0]).toMatchObject({ index: 99, status: 'fail' });
  expect((await call('check_contract', { contract_id: id, full: true })).contract.success_criteria).toEqual(criteria);
});

test('the commands ask nothing without a terminal, and exit by the result', () => {
  const home = scratchHome();
  const { contract_id: id, answered_by: by } = home.json(['contract', REQUEST, '--answers', JSON.stringify(CHECKED)]);
  expect(by).toEqual({ success_criteria: 'agent' });
  expect(home.heed(['check']).stdout).toContain(REQUEST);
  const statuses = [
    ['check', id, '2 failed'],
    ['check', id, '--close'],
    ['check', id, '0 failed', '--close'],
    ['contract', ''],
  ];
  expect(statuses.map((args) => home.heed(args).status)).toEqual([1, 1, 0, 2]);
  expect(home.json(['check']).contracts).toMatchObject([{ contract_id: id, status: 'closed' }]);
});

test('a configured model advises on a request only when contract_advice is set', async () => {
  const content = JSON.stringify({ posture: 'block', questions: ['Is this allowed?'] });
  const model = http.createServer((_, response) =>
    response.end(JSON.stringify({ choices: [{ message: { content } }] })),
  );
  await once(model.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => model.close());
  const home = scratchHome();
  const { call, replies } = await withPerson(home);
  replies.push(accept(TYPED));
  const { contract_id: id } = await call('elicit_contract', { request: REQUEST });
  const readWith = (setting) => {
    const executor = {
      kind: 'openai',
      model: 'scripted',
      url: `http://127.0.0.1:${model.address().port}/v1`,
      ...setting,
    };
    write(path.join(home.data, 'config.json'), JSON.stringify({ executor }));
    return call('check_contract', { contract_id: id, request: REQUEST });
  };
  expect((await readWith({})).posture).toBe('endorsed');
  expect(await readWith({ contract_advice: true })).toMatchObject({
    posture: 'block',
    structural_floor: 'endorsed',
    code: 'G6_E_INTENT_BLOCKED',
    questions: [{ field: 'model', question: 'Is this allowed?' }],
  });
});

test('an outcome that names a standing choice leaves that rule in force', async () => {
  const home = scratchHome();
  home.session().say('We use pnpm, not npm, in this project.', REQUEST);
  const { call, replies } = await withPerson(home);
  replies.push(
    accept({ ...TYPED, failure_criteria: 'pnpm\nuse pnpm\npnpm install fails', success_criteria: 'no pnpm' }),
  );
  await call('elicit_contract', { request: REQUEST });
  expect((await call('drift_check', { command: 'npm install left-pad' })).findings).toHaveLength(1);
  expect((await call('drift_check', { command: 'pnpm install' })).findings).toEqual([]);
});
