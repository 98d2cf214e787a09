/** A well-known way of working, which people ask for in words that have nothing in common. */
interface Practice {
  subject: string;
  /** The practice, and what the person means when they ask for its opposite. */
  gloss: string;
  opposite?: string;
  /** Set where a stated ban of the same thing says all that the gloss does. */
  isBan?: true;
  /** Ways to ask, in concepts. Each needs all its parts; `|` separates alternatives, and `.` means nothing else. */
  forms: string[];
}

const WORK = 'start|code|change|work|write|build';
const HANDOVER = 'done|commit|push|pr|merge|after|change';

/** The first row that fits wins, so narrow practices stand before wide ones. */
export const PRACTICES: Record<string, Practice> = {
  'commit-when-told': {
    subject: 'git',
    gloss: 'commit only when told to',
    isBan: true,
    forms: [
      'ask|approval|wait|review|tell|look|see|read before|after commit',
      'not commit .',
      'not commit before',
      'not commit look|review|see .',
      'not myself commit',
      'myself commit',
      'commit approval',
    ],
  },
  'push-when-told': {
    subject: 'git',
    gloss: 'push only when told to',
    isBan: true,
    forms: [
      'ask|approval|wait|review|tell|look|see|read before|after push',
      'not push .',
      'not push before',
      'not myself push',
      'myself push',
      'push approval',
    ],
  },
  'no-attribution': {
    subject: 'git',
    gloss: 'leave AI attribution out of commits',
    isBan: true,
    forms: ['not|delete attribution'],
  },
  'latest-main': {
    subject: 'git',
    gloss: 'update from main before starting',
    forms: ['latest main before', 'latest before start|branch|work'],
  },
  'feature-branch': {
    subject: 'git',
    gloss: 'work on a feature branch',
    opposite: 'work without a new branch',
    forms: [
      'separate branch',
      'write|work branch .',
      'branch before',
      'branch main start',
      'not commit|work|push|merge|code|change main',
    ],
  },
  'small-commits': {
    subject: 'git',
    gloss: 'commit in small steps',
    forms: ['small|separate|stepwise|often|frequent commit', 'commit each'],
  },
  'keep-tests': {
    subject: 'tests',
    gloss: 'fix the code, and never bend a test to make it pass',
    forms: ['not change|delete|weaken|disable|loosen test pass'],
  },
  'self-review': {
    subject: 'workflow',
    gloss: 'review your own changes before handing them over',
    forms: [
      'self review',
      'your review|reread|proofread change|work|code',
      'your separate change|work before|after|verify|read',
    ],
  },
  'ask-before-dependency': {
    subject: 'deps',
    gloss: 'ask before adding a dependency',
    forms: ['ask|approval before dependency', 'not dependency ask|approval'],
  },
  'ask-before-deleting': {
    subject: 'workflow',
    gloss: 'ask before deleting anything',
    forms: ['ask|approval before delete .', 'ask|approval before delete file .'],
  },
  'clean-up': {
    subject: 'workflow',
    gloss: 'remove temporary files when done',
    forms: ['delete temporary after|done|before|your', 'not leave temporary'],
  },
  'tests-first': {
    subject: 'tests',
    gloss: 'write a failing test before the code',
    forms: [
      'tdd',
      'test driven',
      'write|fail|reproduce test before',
      'test before code',
      'test before .',
      'fail test before',
    ],
  },
  'affected-tests': {
    subject: 'tests',
    gloss: 'run only the affected tests, not the whole suite',
    forms: ['only run needed test', 'not run whole test .', 'run test not whole file .'],
  },
  'no-mocks': {
    subject: 'tests',
    gloss: 'test against the real thing, with no mocks',
    isBan: true,
    forms: ['not mock'],
  },
  'run-tests': {
    subject: 'tests',
    gloss: 'run the tests before committing or finishing',
    forms: [`test before ${HANDOVER}`, 'run test after|done', 'test pass'],
  },
  'run-lint': {
    subject: 'workflow',
    gloss: 'run the linter before committing or finishing',
    forms: [`lint before ${HANDOVER}`, 'lint after|done|pass'],
  },
  'run-formatter': {
    subject: 'workflow',
    gloss: 'run the formatter before committing or finishing',
    forms: ['format before done|commit|push|pr', 'run format after|done'],
  },
  'use-venv': {
    subject: 'workflow',
    gloss: 'work inside the virtual environment',
    forms: ['venv .', 'run|activate|install venv'],
  },
  'run-typecheck': {
    subject: 'workflow',
    gloss: 'run the type check before committing or finishing',
    forms: [`typecheck before ${HANDOVER}`, 'typecheck after|done|pass'],
  },
  'run-build': {
    subject: 'workflow',
    gloss: 'check that the build passes before committing or finishing',
    forms: ['build before done|commit|push|pr', 'build verify|run after|done', 'build pass'],
  },
  'add-tests': {
    subject: 'tests',
    gloss: 'cover changes with tests',
    opposite: 'write no tests unless asked',
    forms: ['write test', 'tested .', 'coverage .'],
  },
  'check-in-browser': {
    subject: 'tests',
    gloss: 'check changes in the browser',
    forms: ['verify|test|approval browser'],
  },
  'own-server': {
    subject: 'workflow',
    gloss: 'leave running the dev server to the person',
    forms: ['not run|start server', 'myself server', 'server existing run'],
  },
  'ask-first': {
    subject: 'workflow',
    gloss: 'ask clarifying questions before starting work',
    opposite: 'work without stopping to ask questions',
    forms: [
      'ask question|clarify|unclear',
      'clarify before|unclear',
      'question before',
      'question .',
      'tell|approval unclear|question',
      `ask before ${WORK}`,
      'ask|clarify assume',
      'ask know before .',
      'ask missing|context|info|information',
      'ask before .',
      'ask before info',
      'know|understand before start|code|change',
      'not assume',
    ],
  },
  'plan-first': {
    subject: 'workflow',
    gloss: 'show a plan before changing code',
    opposite: 'skip detailed planning',
    forms: [
      'plan before',
      'plan wait|approval',
      'tell|explain before .',
      'tell before start|code .',
      `explain|investigate before ${WORK}`,
    ],
  },
  'approval-first': {
    subject: 'workflow',
    gloss: 'wait for approval before changing code',
    forms: [`approval|wait before ${WORK}`, 'wait approval'],
  },
  'look-only': {
    subject: 'workflow',
    gloss: 'when asked to look or explain, change nothing until told',
    forms: [
      'not code|change|fix yet',
      'not change anything .',
      'not code|write change|code .',
      'not change file .',
      'not write code .',
      'not code|change|fix investigate|explain|answer|tell|look|read',
    ],
  },
  'minimal-change': {
    subject: 'scope',
    gloss: 'change only what the task needs',
    forms: [
      'small change',
      'not unrelated change|refactor|write',
      'change needed only',
      'only change fix|task',
      'unrelated|existing alone',
      'not change existing code .',
      'follow needed .',
      'only change .',
      'not refactor .',
    ],
  },
  'keep-simple': {
    subject: 'style',
    gloss: 'keep solutions simple',
    forms: ['simple .', 'simple solution|code|change|fix|possible|work', 'not complex'],
  },
  'root-cause': {
    subject: 'workflow',
    gloss: 'fix the root cause, with no workarounds',
    forms: ['cause fix|find|address', 'cause .', 'cause before', 'not workaround'],
  },
  'follow-conventions': {
    subject: 'style',
    gloss: 'follow the conventions of the existing code',
    forms: ['follow|existing convention', 'follow existing code|codebase'],
  },
  'reuse-code': {
    subject: 'style',
    gloss: 'reuse what exists before writing anything new',
    forms: ['existing component|helper|util|utility|function', 'not duplicate', 'not write separate component|helper'],
  },
  'no-invention': {
    subject: 'replies',
    gloss: 'say so when unsure, and make nothing up',
    forms: ['not invent', 'honest not know', 'tell|approval not know'],
  },
  candid: {
    subject: 'replies',
    gloss: 'be candid, and push back where you disagree',
    forms: ['honest', 'not flatter'],
  },
  'options-first': {
    subject: 'workflow',
    gloss: 'offer options before choosing one',
    forms: ['option before', 'tell few|several|couple option', 'tell option choose'],
  },
  'no-comments': { subject: 'style', gloss: 'add no needless code comments', isBan: true, forms: ['not comment'] },
  docstrings: {
    subject: 'style',
    gloss: 'write docstrings',
    opposite: 'write no docstrings',
    forms: ['docstring .', 'write|each|function docstring'],
  },
  'type-hints': {
    subject: 'style',
    gloss: 'add type annotations',
    opposite: 'add no type annotations',
    forms: ['annotation'],
  },
  'no-emoji': { subject: 'style', gloss: 'use no emoji', isBan: true, forms: ['not emoji'] },
  'no-placeholders': {
    subject: 'style',
    gloss: 'leave no placeholders or TODOs',
    isBan: true,
    forms: ['not placeholder .', 'not leave placeholder'],
  },
  'stay-compatible': {
    subject: 'scope',
    gloss: 'keep changes backward compatible',
    opposite: 'add no backward compatibility',
    forms: ['not fail compatibility', 'compatibility .'],
  },
  'feature-flag': {
    subject: 'workflow',
    gloss: 'put new features behind a feature flag',
    forms: ['toggle .', 'behind|gate|wrap toggle'],
  },
  'for-a-beginner': {
    subject: 'replies',
    gloss: 'explain things as to a beginner',
    forms: ['explain beginner', 'explain simple|simply .', 'explain simple term'],
  },
  'list-files': {
    subject: 'replies',
    gloss: 'list the files that were changed',
    forms: ['tell file change .', 'tell file change after|done .', 'tell file change each .'],
  },
  stepwise: { subject: 'workflow', gloss: 'work one step at a time', forms: ['stepwise'] },
  'update-changelog': {
    subject: 'docs',
    gloss: 'update the changelog with changes',
    forms: ['update|write changelog', 'changelog .', 'changelog entry'],
  },
  'read-docs': { subject: 'docs', gloss: 'read the docs before starting', forms: ['read|verify docs before'] },
  'update-docs': {
    subject: 'docs',
    gloss: 'update the docs with changes',
    forms: ['update docs', 'docs change|existing .'],
  },
  'brief-replies': {
    subject: 'replies',
    gloss: 'keep replies brief',
    forms: [
      'brief answer',
      'brief .',
      'brief explain|summary .',
      'not|less verbose',
      'not long answer|explain|summary',
    ],
  },
  'explain-why': {
    subject: 'replies',
    gloss: 'give the reasons for what you do',
    forms: ['reasons explain|tell', 'reasons .'],
  },
  'explain-changes': {
    subject: 'replies',
    gloss: 'explain the changes made',
    opposite: 'skip summaries of the changes made',
    forms: ['explain|summary|tell change after|done', 'summary after|done|end', 'detailed explain change'],
  },
  subagents: {
    subject: 'workflow',
    gloss: 'bring in specialist subagents',
    opposite: 'work without subagents',
    forms: ['agent ask|delegate|spawn|review|parallel|advise|advice|investigate|code|search', 'agent .'],
  },
};
