import { expect, test } from 'vitest';
import { History } from './history.ts';

const TASKS = ['Add CSV export to the reports page.', 'The signup form loses its state.', 'Rename Store to Vault.'];
const ASKING = [
  'Ask me any questions before you start.',
  'Before coding, clarify anything unclear.',
  "Don't assume, ask.",
];

const withTasks = (texts: string[]) => texts.map((text, index) => `${TASKS[index]} ${text}`);
const habitsOf = (history: History, session?: string) => history.atoms(session).filter(({ habit }) => habit);

test.each([
  [/clarifying questions/, ASKING],
  [
    /clarifying questions/,
    ['zadaj mi pytania zanim zaczniesz', 'jeśli coś jest niejasne, zapytaj', 'najpierw dopytaj'],
  ],
  [/plan/, ['give me a plan first', "don't write code until we've agreed on an approach", 'сначала покажи план']],
  [/plan/, ['before you edit, say what you intend', 'describe your approach first', 'outline first, code second']],
  [/linter/, ['lint it before you hand it over', 'run ruff afterwards', 'get the linter happy before you finish']],
  [/feature branch/, ['work on a new branch', 'branch off main before you begin', 'put it on its own branch']],
  [
    /commit only when told/,
    ["don't commit, i'll do that myself", 'leave the committing to me', 'wait for my ok before you commit'],
  ],
  [
    /tests before/,
    ['run the suite before you call it done', 'make sure all tests pass', "don't push until the specs are green"],
  ],
  [/brief/, ['keep it short', 'less waffle please', 'I want concise answers']],
  [/draft/, ['open the PR as a draft', 'make it a draft PR', 'create a draft pull request']],
  [/Polish/i, ['answer in Polish', 'please reply in polish', 'respond in Polish']],
  [
    /release checklist/,
    ['follow the release checklist', 'ship it with the release checklist', 'use our release checklist'],
  ],
  [/test/, ['write the tests first', 'tests frist', 'start with a test']],
  [/SI units/, ['SI units please', 'SI units everywhere', 'keep to SI units, not imperial']],
  [/NEWS\.rst/i, ['When done, add an item to NEWS.rst', 'mention it in NEWS.rst', 'jot it in news.rst afterwards']],
  [/make docs/, ['run make docs before you finish', 'end with `make docs` as usual', 'run make docs when done']],
  [/vendor/, ["don't touch the vendor folder", 'leave vendor alone', 'stay out of vendor']],
  [/own changes/, ['reread your diff', 'review your changes before you finish', 'do a self review']],
  [/simple/, ['keep it simple and no new modals', 'a simple fix, not a rewrite', "don't overengineer"]],
  [/take care of dark mode/, ["don't forget dark mode", "don't forget about dark mode", 'check dark mode too']],
])('three wordings make the habit %s', (value, texts) => {
  const habits = habitsOf(new History().sayApart(...withTasks(texts)));
  expect(habits).toMatchObject([
    { value: expect.stringMatching(value), habit: 3, authority: 'inferred', scope: 'project' },
  ]);
  expect(habits[0]?.evidence).toHaveLength(3);
});

test.each([
  ['commit', 'commit and push', 'Looks good to me now. Please commit'],
  ['run the tests', 'can you run the tests?', 'I changed the fixtures a bit. Run the tests again'],
  ['continue', 'keep going', 'please continue'],
  ['the tests pass now', 'tests pass', 'all tests pass locally'],
  ['add a delete button to users', 'add a delete button to orders', 'add a delete button to tags'],
  [
    'ask the user to confirm before deleting an invoice',
    'ask the buyer for a coupon before checkout',
    'ask admins before archiving old boards',
  ],
  ['write a simple script', 'create a simple form', 'add a simple loader'],
  ['keep the old one', 'keep the old one please', 'just keep the old one'],
  ['ask me questions first', "don't ask me any questions", 'no questions please'],
  ['The export hangs on big files. Restart the worker', 'restart the worker', 'restart the worker please'],
  ['use the staging database', 'reset the staging database', 'seed the staging database'],
  [
    'The menu flickers on hover, on the pricing page',
    'Links overlap the logo, on the pricing page',
    'open the pricing page',
  ],
  ['Totals are wrong after a refund. Look at cart.ts', 'fix cart.ts before the demo', 'delete cart.ts when done'],
  ['tag a new release', 'ok, tag a new release', 'cut a new release'],
])('"%s" and its like make no habit', (...texts) => {
  expect(habitsOf(new History().sayApart(...texts))).toEqual([]);
});

test('fragments after a comma count only beside a clear instruction', () => {
  const fragments = ['Port the importer to streams, ISO dates', 'Tidy the audit table, ISO dates not epochs'];
  expect(habitsOf(new History().sayApart(...fragments, 'Rework the invoice mailer, ISO dates'))).toEqual([]);
  expect(habitsOf(new History().sayApart(...fragments, 'Use ISO dates'))).toMatchObject([{ habit: 3 }]);
});

test('a stated ban takes the count of its practice', () => {
  const history = new History().sayApart('Never use emoji.', ...withTasks(['no emojis', 'skip the emoji']));
  expect(history.atoms()).toMatchObject([{ authority: 'explicit', habit: 3 }]);
});

test('three times in two sessions are not enough', () => {
  const history = new History();
  for (const [index, text] of ASKING.entries()) history.say(text, index ? 'one' : 'two');
  expect(habitsOf(history)).toEqual([]);
});

test('a resend does not count', () => {
  const prompt = `${TASKS[0]} ${ASKING[0]}`;
  expect(habitsOf(new History().sayApart(prompt, prompt, prompt))).toEqual([]);
});

test('a rule that is said again and again is one atom', () => {
  const history = new History().sayApart(
    ...withTasks(['Always squash fixups.', 'always squash the fixups', 'Squash fixups']),
  );
  expect(history.atoms()).toMatchObject([{ authority: 'explicit', habit: 3, count: 3 }]);
});

test('a dismissed habit must earn its place again', () => {
  const history = new History().sayApart(...ASKING).judge('dismiss', 'questions');
  expect(habitsOf(history.sayApart(...ASKING.slice(0, 2)))).toEqual([]);
  expect(habitsOf(history.sayApart(...ASKING.slice(2)))).toMatchObject([{ habit: 3 }]);
});

test('a confirmed habit keeps its words and goes on counting', () => {
  const history = new History().sayApart(...ASKING);
  const { value } = history.atom('questions');
  history.judge('confirm', 'questions').sayApart(...withTasks(TASKS.map(() => 'ask questions before you start')));
  expect(history.atoms()).toMatchObject([{ value, authority: 'confirmed', habit: 6 }]);
});

test('the opposite sets a habit aside for a session, and "stop" ends it', () => {
  const history = new History().sayApart(...ASKING).say('No questions, just do it.', 'hurried');
  expect(habitsOf(history, 'hurried')).toEqual([]);
  expect(habitsOf(history)).toHaveLength(1);
  expect(habitsOf(history.say('Stop asking me questions.'))).toEqual([]);
});
