import type { Check } from '../drift/check.ts';
import { containing, oneOf } from './words.ts';

/** The first row whose words occur names the subject. */
const SUBJECTS: [subject: string, words: RegExp][] = Object.entries({
  git: `git commit commits committing push pushing branch branches merge merging rebase stash pr prs pull_request
    pull_requests worktree`,
  tests: 'test tests testing tested coverage mock mocks fixture fixtures tdd e2e testy testów тесты',
  deps: 'dependency dependencies deps package packages library libraries',
  security: 'secret secrets token tokens password passwords credentials api_key api_keys pii auth',
  db: 'database db migration migrations schema sql query queries seed seeds',
  docs: 'docs documentation readme changelog',
  replies: 'reply replies respond explain explaining explanations summary summaries summarize odpowiadaj отвечай',
  deploy: 'deploy deploys deploying production prod staging release releases ci docker terraform kubectl',
  ui: 'ui css button buttons color colors colour colours font fonts border borders icon icons theme layout',
  api: 'api endpoint endpoints route routes handler handlers webhook webhooks',
  style: `comment comments naming names indent indentation tabs spaces quotes semicolons emoji emojis format formatting
    lint types function functions variable variables imports exports component components`,
  workflow: 'ask plan planning review agent agents subagent subagents skill questions verify approval',
}).map(([subject, words]) => [subject, containing(words)]);

/** "On main" is a branch, and "on main thread" is not. */
const BRANCH = new RegExp(
  String.raw`\b${oneOf('on to into off from against')} ${oneOf('main master trunk')}(?![./-]\w| (?!${oneOf('directly or and unless without until again ever')})\w)`,
  'i',
);

const SUBJECT_OF_CHECK: Record<Check['kind'], string> = {
  dependency: 'deps',
  command: 'shell',
  path: 'files',
  construct: 'code',
  text: 'style',
  boundary: 'imports',
  number: 'limits',
};

/** Whether a subject names a kind of rule, and no part of the system. */
export function isGeneralSubject(subject: string): boolean {
  return subject === 'sys' || subject === 'git' || Object.values(SUBJECT_OF_CHECK).includes(subject);
}

/** A short, familiar name to file a rule under. */
export function subjectOf(words: string, checks: Check[], otherwise = 'sys'): string {
  const [check] = checks;
  if (check?.kind === 'command' && /^(?:git|gh)\b/.test(check.run)) return 'git';
  if (check) return SUBJECT_OF_CHECK[check.kind];
  if (BRANCH.test(words)) return 'git';
  return SUBJECTS.find(([, pattern]) => pattern.test(words))?.[0] ?? otherwise;
}
