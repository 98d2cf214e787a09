import { lazy } from '../../tables/lookup.ts';
import { expand, Lexicon } from '../lexicon.ts';

const MANAGERS = '(npm|pnpm|yarn|bun)';
const PULL_REQUESTS = '(pr|prs|pull request|pull requests)';

/** Everyday words for commands, and the command lines that they stand for. Articles are left out. */
const DEEDS: Record<string, string> = {
  'commit, commits, committing, (make|making|create|creating) (commit|commits), auto-commit, commituj, коммить, коммитить':
    'git commit',
  'push, pushes, pushing, pushuj, пушь, пуш, пушить': 'git push',
  'force (push|pushes|pushing|pushed), force-push, force-pushes, force-pushing, forcepush, force pushuj, форс-пуш, форспуш':
    'git push --force',
  'ship it, ship this': 'git commit, git push',
  'merge, merges, merging': 'git merge, gh pr merge',
  'merge (commit|commits|conflicts)': '',
  'rebase, rebases, rebasing': 'git rebase',
  '(amend|amending) (commit|commits|)': 'git commit --amend',

  'stash, stashing': 'git stash',
  'cherry-pick, cherry-picking, cherry pick': 'git cherry-pick',
  'hard (reset|resets), hard-reset, reset --hard': 'git reset --hard',
  '(rewrite|rewriting) (git|) history':
    'git push --force, git rebase, git commit --amend, git filter-branch, git filter-repo',
  '(skip|skipping|bypass|bypassing) (git|pre-commit|precommit|commit|) (hook|hooks), (skip|skipping|bypass|bypassing) pre-commit':
    'git (commit|push) --no-verify',
  '(create|creating|make|making) (branch|branches)': 'git checkout -b, git switch -c',
  '(delete|deleting) (branch|branches)': 'git branch -D, git (branch|push) --delete',
  '(create|creating|push|pushing) (git|) (tag|tags)': 'git tag, git push --tags',
  [`(open|opening|create|creating|make|making|raise) ${PULL_REQUESTS}`]: 'gh pr create',
  [`(merge|merging) ${PULL_REQUESTS}`]: 'gh pr merge',
  'publish, publishing': `${MANAGERS} publish, (cargo|uv|poetry) publish, twine upload`,
  'deploy, deploys, deploying': `(vercel|netlify|wrangler|firebase|fly|serverless|cdk|make) deploy, vercel --prod, ${MANAGERS} run deploy`,
  '(dev|development) (server|servers)': `${MANAGERS} run dev, (pnpm|yarn|bun|next) dev, manage.py runserver, rails server`,
  '(install|installing) (anything|packages|things|stuff|tools|) globally, global (install|installs)':
    '(npm|pnpm|bun) (install|add) --global, yarn global',
  '(update|updating|regenerate|regenerating) snapshots': '(jest|vitest) --update',
};

/** Things that are commands only after a verb such as "run". */
const RUNS: Record<string, string> = {
  'migration, migrations':
    'prisma migrate (dev|deploy), alembic upgrade, manage.py migrate, rails db:migrate, drizzle-kit migrate',
  dev: `${MANAGERS} run dev, (pnpm|yarn|bun) dev`,
  'build, builds': `${MANAGERS} run build, (pnpm|yarn|next|vite|cargo|go|make|gradlew|dotnet) build`,
  'tests, test suite': `${MANAGERS} test, ${MANAGERS} run test, (cargo|go|make|mvn|gradlew|dotnet) test, pytest, jest, vitest`,
};

function commandsOf(rows: Record<string, string>): Lexicon<string[]> {
  return new Lexicon(
    Object.entries(rows).flatMap(([words, list]) => {
      const lines = expand(list);
      return words.split(',').map((pattern) => [pattern, lines] as const);
    }),
  );
}

export const deeds = lazy(() => commandsOf(DEEDS));
export const runs = lazy(() => commandsOf(RUNS));
