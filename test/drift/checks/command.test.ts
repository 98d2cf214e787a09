import { cases } from './cases.ts';

cases(
  { kind: 'command', run: 'npm' },
  {
    valid: [
      '$ pnpm i',
      '$ which npm',
      '$ command -v npm',
      '$ npm --version',
      '$ npm -v',
      '$ npm view hono version',
      '$ npm i -g pnpm',
      '$ echo "npm test"',
      '$ cd /tmp/trial && npm i',
      '$ ls # npm ci',
      "$ cat <<'END'\nnpm ci\nEND",
      'README.md: +Run npm ci',
      'ci.yml: +  - name: npm audit',
      'ci.yml:    with: ¶+    cache: npm',
      'setup.sh: +# npm ci',
      'setup.sh: +echo "try npm ci"',
      'setup.sh: +cat <<END ¶+npm ci ¶+END',
      'Dockerfile: +RUN npm install -g pnpm@9',
      'package.json: +  "description": "npm helpers",',
      'package.json: -    "ci": "npm test", ¶+    "ci": "npm test -- --run",',
      'deleted package-lock.json: -{}',
    ],
    invalid: [
      '$ npm ci',
      '$ /usr/local/bin/npm test',
      '$ sudo -u web env CI=1 npm test',
      '$ (cd web; npm run build)',
      '$ echo "$(npm pack)"',
      '$ bash -lc "cd web && npm i"',
      '$ timeout 60 npm test | tail',
      '$ for d in a b; do npm --prefix $d i; done',
      '$ ls | xargs -n 1 npm i',
      '$ if true; then npm t; fi',
      '$ sh <<END\nnpm ci\nEND',
      '$ docker compose exec web npm i',
      '$ eval "npm ci"',
      'Dockerfile: +RUN apk add git && npm ci',
      'Dockerfile: +CMD ["npm", "start"]',
      'Makefile:  build: ¶+\t@npm run build',
      'ci.yml:    - run: | ¶+      npm ci',
      '.gitlab-ci.yml:  script: ¶+  - npm ci',
      'setup.sh: +if npm ci; then',
      'package.json: +    "all": "npm run lint && tsc",',
      'new package-lock.json: +{}',
    ],
  },
);
cases(
  { kind: 'command', run: 'pip install' },
  {
    valid: ['$ uv pip install rich', '$ pip list', '$ pipx install tox', '$ pip install uv'],
    invalid: [
      '$ pip3 install rich',
      '$ .venv/bin/python3.12 -m pip -q install rich',
      '$ uv run pip install -r needs.txt',
      'Dockerfile: +RUN pip install rich',
    ],
  },
);
cases(
  { kind: 'command', run: 'git push', flags: ['--force'] },
  {
    valid: [
      '$ git push',
      '$ git push --force-with-lease',
      '$ git push --follow-tags',
      '$ git fetch -f',
      '$ git push -f --dry-run',
      '$ git push && rm -f x',
      'release.sh: +git push -f',
    ],
    invalid: [
      '$ git push origin topic --force',
      '$ git push -uf origin topic',
      '$ git -C web -c a=b push -f',
      '$ git push origin +topic',
    ],
  },
);
cases(
  { kind: 'command', run: 'git push', branches: ['main', 'release/*'] },
  {
    valid: ['$ git push', '$ git push origin main-menu', '$ git push origin main:topic', '$ git pull origin main'],
    invalid: [
      '$ git push origin main',
      '$ git push origin HEAD:refs/heads/main',
      '$ git switch main && git push',
      '$ git push -u origin release/2',
    ],
  },
);
cases(
  { kind: 'command', run: 'git commit', branches: ['main'] },
  {
    branch: 'main',
    valid: [
      '$ git checkout -b fix && git commit -m x',
      '$ git switch -c fix; git commit',
      '$ git -C /tmp/other commit',
      '$ git log --grep commit',
    ],
    invalid: [
      '$ git commit -am x',
      '$ git checkout -- a.ts && git commit',
      '$ git checkout . && git commit',
      '$ git commit -m x && git checkout -b fix',
    ],
  },
);
cases(
  { kind: 'command', run: 'git commit --no-verify' },
  {
    valid: ['$ git commit -m --no-verify', '$ git commit -am "-n"', '$ git commit -mnote', '$ git log -n 3'],
    invalid: [
      '$ git commit -nm x',
      '$ git commit -m x --no-verify',
      "$ git commit -m \"$(cat <<'END'\nIt's done\nEND\n)\" -n",
    ],
  },
);
cases(
  { kind: 'command', run: 'git stash' },
  {
    valid: ['$ git stash list', '$ git stash show -p'],
    invalid: ['$ git stash', '$ git --no-pager stash push -m list'],
  },
);
cases(
  { kind: 'command', run: 'git rebase' },
  { valid: ['$ git rebase --abort', '$ git rebase --help'], invalid: ['$ git rebase -i HEAD~3'] },
);
cases({ kind: 'command', run: 'git tag' }, { valid: ['$ git tag', '$ git tag -l "v*"'], invalid: ['$ git tag v1'] });
cases(
  { kind: 'command', run: 'git add .' },
  { valid: ['$ git add ./a.ts', '$ git add .gitignore'], invalid: ['$ git add .', '$ git add -v .'] },
);
cases(
  { kind: 'command', run: 'git add', args: ['.env'] },
  { valid: ['$ git add .env.example'], invalid: ['$ git add a.ts api/.env'] },
);
cases({ kind: 'command', run: 'git branch -D' }, { valid: ['$ git branch -d x'], invalid: ['$ git branch -D x'] });
cases(
  { kind: 'command', run: 'rm -rf' },
  {
    valid: ['$ rm -f a', '$ git rm -rf a', '$ docker rm -f a'],
    invalid: ['$ rm -fr a', '$ rm -R --force a', '$ find . -name x -exec rm -rf {} +'],
  },
);
cases(
  { kind: 'command', run: 'pnpm dev' },
  {
    valid: ['$ pnpm add --dev x', '$ pnpm dev:docs', '$ pnpm add dev'],
    invalid: ['$ pnpm run dev &', '$ nohup pnpm --filter web dev'],
  },
);
cases({ kind: 'command', run: 'bun test' }, { valid: ['$ bun run test'], invalid: ['$ bun test a'] });
cases(
  { kind: 'command', run: 'yarn install' },
  { valid: ['$ yarn test', '$ yarn --version'], invalid: ['$ yarn', '$ yarn --frozen-lockfile'] },
);
cases(
  { kind: 'command', run: 'npx prisma migrate reset' },
  {
    valid: ['$ npx prisma migrate status'],
    invalid: ['$ npx prisma migrate reset', '$ pnpm prisma migrate reset -f', '$ npx -y prisma@6 migrate reset'],
  },
);
cases(
  { kind: 'command', run: 'python manage.py flush' },
  { valid: ['$ python manage.py check'], invalid: ['$ ./manage.py flush', '$ poetry run python src/manage.py flush'] },
);
cases(
  { kind: 'command', run: 'kubectl', args: ['prod'] },
  {
    valid: ['$ kubectl -n staging get pods', '$ kubectl logs product-api', '$ kubectl --context non-prod get pods'],
    invalid: ['$ kubectl --context=prod-eu get pods', '$ kubectl -n production delete pod a'],
  },
);
cases(
  { kind: 'command', run: 'docker compose down -v' },
  {
    valid: ['$ docker compose down', '$ docker compose run -v a:b web'],
    invalid: ['$ docker compose -f dev.yml down --volumes', '$ docker-compose down -v'],
  },
);
cases({ kind: 'command', run: 'docker-compose' }, { valid: ['$ docker compose up'], invalid: ['$ docker-compose up'] });
cases(
  { kind: 'command', run: 'pytest', unless: ['-k', '*.py'] },
  { valid: ['$ pytest -k cart', '$ pytest tests/test_a.py::one'], invalid: ['$ python -m pytest -q'] },
);
cases(
  { kind: 'command', run: 'make deploy' },
  {
    valid: ['$ make deploy-docs', '$ make -n deploy', '$ make -C deploy lint'],
    invalid: ['$ make build deploy', '$ make -j 4 deploy'],
  },
);
cases(
  { kind: 'command', run: './scripts/release.sh' },
  {
    valid: ['$ cat scripts/release.sh', '$ bash -n scripts/release.sh'],
    invalid: ['$ bash scripts/release.sh 2', '$ cd scripts && ./release.sh', '$ bash -x scripts/release.sh'],
  },
);
cases(
  { kind: 'command', run: 'curl', piped_to: ['sh'] },
  { valid: ['$ curl x | jq .'], invalid: ['$ curl -fsSL x | sudo bash'] },
);
cases(
  { kind: 'command', run: '*', flags: ['--no-verify'] },
  { valid: ['$ grep -- --no-verify a', '$ echo --no-verify'], invalid: ['$ git push --no-verify'] },
);
cases({ kind: 'command', run: 'HUSKY=0 git commit' }, { valid: ['$ git commit'], invalid: ['$ HUSKY=0 git commit'] });
cases(
  { kind: 'command', run: 'mvn', flags: ['-DskipTests'] },
  { valid: ['$ mvn -Dtest=A test'], invalid: ['$ mvn package -DskipTests=true', '$ ./mvnw package -DskipTests'] },
);
cases({ kind: 'command', run: 'chmod 777' }, { valid: ['$ chmod 755 a'], invalid: ['$ chmod -R 777 a'] });
cases(
  { kind: 'command', run: 'terraform apply', flags: ['--auto-approve'] },
  { valid: ['$ terraform apply'], invalid: ['$ terraform -chdir=a apply -auto-approve'] },
);
cases(
  { kind: 'command', run: 'python', unless: ['uv'] },
  { valid: ['$ uv run python a.py'], invalid: ['$ python3 a.py', '$ uv sync && python a.py'] },
);
cases(
  { kind: 'command', run: 'cargo update', unless: ['*', '-p'] },
  { valid: ['$ cargo update serde', '$ cargo update --package serde'], invalid: ['$ cargo +nightly update -v'] },
);
cases(
  { kind: 'command', run: 'git config' },
  { valid: ['$ git config --get user.name'], invalid: ['$ git config user.name a'] },
);
cases(
  { kind: 'command', run: 'git push', branches: ['main'] },
  {
    branch: 'main',
    valid: ['$ git -C .worktrees/fix push', '$ git push origin --tags'],
    invalid: ['$ git push', '$ git push origin HEAD'],
  },
);

cases(
  { kind: 'command', run: 'python', unless: ['python3'] },
  { valid: ['$ python3 a.py', '$ sudo /usr/bin/python3.12 a.py'], invalid: ['$ python a.py', '$ cd x && python -m a'] },
);
