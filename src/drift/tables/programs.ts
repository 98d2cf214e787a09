import { finderOf, lazy, phrasesOf, wordsOf } from './lookup.ts';

export interface Program {
  name: string;
  /** Other names of the same program, such as `pip3`. */
  aliases: string[];
  /** Its name is also an everyday word (`make`, `find`), and so proves nothing alone. */
  everydayWord: boolean;
  /** Words that are subcommands, at any depth. */
  subcommands: string[];
  /** Short or other spellings of subcommands, with the usual one: `i` is `install`. */
  subcommandAliases: Map<string, string>;
  /** Flags that mean the same, for one subcommand or for all. The first is the usual spelling. */
  flagSynonyms: { subcommand?: string; flags: string[] }[];
  /** Flags whose value is the next word. `commit:-m` holds for that subcommand alone. */
  valueFlags: string[];
}

interface Row {
  /** `install=i=in` lists a subcommand with its aliases. */
  subcommands?: string;
  /** `push: --force -f, --all -A` lists groups of synonyms, with the subcommand that a group is for. */
  synonyms?: string;
  values?: string;
}

const NODE_SUBCOMMANDS =
  'run=run-script test=t start build dev lint publish link audit exec dlx create init version pack';
const NODE_SYNONYMS = '--global -g, --save-dev -D --dev, --force -f, --save-exact -E';
const COMPOSE_SUBCOMMANDS = 'up down build run exec logs ps pull push restart stop start kill rm';

/** Keyed by the programs that take these words. `=` joins one program's names, and `~` marks an everyday word. */
const ROWS: Record<string, Row> = {
  git: {
    subcommands: `add=stage am apply bisect blame branch checkout cherry-pick clean clone commit config diff fetch filter-branch
      filter-repo gc init log merge mv pull push rebase reflog remote reset restore revert rm show stash status submodule
      switch tag worktree drop pop clear prune`,
    synonyms: `--force -f, add: --all -A, commit: --all -a, commit: --no-verify -n, commit: --message -m, commit: --signoff -s,
      push: --delete -d, push: --set-upstream -u, push: --dry-run -n, clean: --dry-run -n, add: --dry-run -n, rm: --dry-run -n,
      rebase: --interactive -i, branch: --delete -d, tag: --delete -d, pull: --rebase -r, add: --update -u, add: --patch -p`,
    values: `-C -c --git-dir --work-tree commit:-m tag:-m merge:-m stash:-m --message commit:-F --file --author --date
      checkout:-b checkout:-B worktree:-b --source push:-o --grep --format log:-S log:-n`,
  },
  gh: {
    subcommands:
      'pr issue repo release workflow run api auth secret gist create merge close comment edit delete review view list',
    values: '-R --repo -t --title -b --body -B --base -H --head -X --method -F --body-file --jq',
    synonyms: '--squash -s, --base -B, --draft -d, --method -X, --delete-branch -d',
  },
  npm: {
    subcommands: `install=i=in=add ci uninstall=remove=rm=un=r update=up=upgrade fix ${NODE_SUBCOMMANDS}`,
    synonyms: NODE_SYNONYMS,
    values: '--prefix -w --workspace --registry --tag --omit --loglevel',
  },
  pnpm: {
    subcommands: `install=i add remove=rm=uninstall=un update=up=upgrade ${NODE_SUBCOMMANDS}`,
    synonyms: NODE_SYNONYMS,
    values: '--filter -F -C --dir --registry --tag',
  },
  '~yarn=yarnpkg': {
    subcommands: `install add remove upgrade=up global workspace ${NODE_SUBCOMMANDS}`,
    synonyms: NODE_SYNONYMS,
    values: '--cwd --registry --tag',
  },
  '~bun': {
    subcommands: `install=i add=a remove=rm update x ${NODE_SUBCOMMANDS}`,
    synonyms: NODE_SYNONYMS,
    values: '--cwd --filter --registry',
  },
  'pip=pip3': {
    subcommands: 'install uninstall freeze list show download',
    synonyms: '--upgrade -U, --requirement -r, --editable -e',
    values:
      '-r --requirement -e --editable -c --constraint -i --index-url --extra-index-url -t --target -f --find-links',
  },
  uv: {
    subcommands: 'add remove sync lock run pip install uninstall venv tool build publish init',
    values: `--group --optional --extra --package --project --directory --python -p --with --index --index-url -r
      --requirements -e --editable --env-file`,
  },
  '~poetry': {
    subcommands: 'add remove install update lock run build publish',
    values: '--group -G -C -E --extras --source',
  },
  pipenv: { subcommands: 'install uninstall update lock run', values: '-r --python' },
  pdm: { subcommands: 'add remove install update lock run publish', values: '-G --group' },
  pipx: { subcommands: 'install uninstall run' },
  'conda=mamba=micromamba': {
    subcommands: 'install create remove update run env',
    values: '-n --name -c --channel -p --file',
  },
  '~cargo': {
    subcommands:
      'add remove=rm build=b check=c test=t run=r update install publish clean clippy fmt fix bench doc yank nextest',
    synonyms: '--package -p, --dry-run -n, --release -r, --features -F',
    values:
      '-p --package --features -F --manifest-path --target --bin --precise --git --path --branch --rename --profile',
  },
  '~go': {
    subcommands: 'build test run get install mod tidy vendor generate vet fmt clean work',
    values: '-C -run -tags -o',
  },
  'mvn mvnw': { subcommands: 'clean compile test package verify install deploy', values: '-pl -f -P' },
  'gradle gradlew': {
    subcommands: 'build test clean assemble publish check',
    synonyms: '--exclude-task -x',
    values: '-x -p --tests',
  },
  dotnet: { subcommands: 'add build test run publish restore ef database update' },
  docker: {
    subcommands: `compose system volume image container network builder buildx prune rmi login tag ${COMPOSE_SUBCOMMANDS}`,
    synonyms: 'compose: --volumes -v, system: --all -a, image: --all -a, rm: --force -f, rmi: --force -f, --detach -d',
    values: `compose:-f --file compose:-p --project-name --profile --env-file --context -H run:-v run:-p run:-e --name
      --network --platform build:-t build:-f --user -u -w`,
  },
  'docker-compose': {
    subcommands: COMPOSE_SUBCOMMANDS,
    synonyms: '--volumes -v, --detach -d',
    values: '-f --file -p --project-name --profile --env-file',
  },
  kubectl: {
    subcommands:
      'apply create delete edit patch replace scale rollout restart exec get describe logs drain cordon set config port-forward',
    synonyms: '--namespace -n, --all-namespaces -A, --filename -f',
    values: '-n --namespace --context --kubeconfig --cluster -f --filename -o --output -l --selector -c -k',
  },
  '~helm': {
    subcommands: 'install upgrade uninstall=delete rollback template lint repo',
    synonyms: '--namespace -n, --values -f',
    values: '-n --namespace --kube-context -f --values --set',
  },
  'terraform=tofu': {
    subcommands: 'init plan apply destroy import state rm taint validate fmt workspace force-unlock',
  },
  pulumi: {
    subcommands: 'up=update destroy preview refresh stack',
    synonyms: '--stack -s, --yes -y',
    values: '-s --stack -C',
  },
  aws: {
    subcommands: 's3 ec2 iam rds lambda cloudformation rm cp sync deploy',
    values: '--profile --region --output --query',
  },
  gcloud: { subcommands: 'app run compute sql deploy delete', values: '--project --region --zone' },
  prisma: { subcommands: 'db push pull seed migrate dev deploy reset generate studio', values: '--schema --name' },
  'drizzle-kit': { subcommands: 'push generate migrate drop studio' },
  alembic: { subcommands: 'upgrade downgrade revision stamp', values: '-m -c' },
  'manage.py=django-admin': { subcommands: 'migrate makemigrations flush runserver test shell loaddata collectstatic' },
  supabase: { subcommands: 'db reset push pull migration start stop functions deploy link' },
  'vercel netlify wrangler firebase fly=flyctl heroku serverless cdk eas': {
    subcommands: 'deploy publish destroy dev build',
  },
  '~brew apt=apt-get dnf yum apk gem composer': { subcommands: 'install uninstall remove add require update upgrade' },
  systemctl: { subcommands: 'start stop restart reload enable disable status' },
  'rails rake': { subcommands: 'db:migrate db:reset db:drop db:seed generate=g server=s console=c' },
  '~make': { synonyms: '--dry-run -n', subcommands: 'build test clean install deploy lint release', values: '-C -f' },
  rm: { synonyms: '--recursive -r -R, --force -f' },
  'chmod chown': { synonyms: '--recursive -R' },
  'cp mv': { synonyms: '--target-directory -t', values: '-t --target-directory' },
  sed: { synonyms: '--in-place -i, --expression -e, --file -f', values: '-e --expression -f --file' },
  '~curl': { synonyms: '--insecure -k, --request -X', values: '-X --request -H --header -d --data -o --output -u' },
  'jest vitest': {
    subcommands: 'run watch',
    synonyms: '--update -u --updateSnapshot --update-snapshots',
    values: '-t',
  },
  playwright: { subcommands: 'test install', synonyms: '--update-snapshots -u' },
  'pytest=py.test': { synonyms: '--exitfirst -x', values: '-k -m' },
  ruff: { subcommands: 'check format' },
  '~prettier': { synonyms: '--write -w' },
  'python=python3=python2=py': { values: '-m -c -W -X' },
  'redis-cli': { subcommands: 'flushall flushdb keys', values: '-n -h -p -a -u' },
  twine: { subcommands: 'upload check' },
  truncate: { values: '-s --size' },
};

const PLAIN_PROGRAMS = `npx pnpx bunx uvx sudo ~node deno tsc tsx ts-node eslint biome ~black isort flake8 pylint mypy pyright tox
  ~mocha cypress webpack vite turbo nx lerna gofmt golangci-lint rustfmt rustup psql mysql mongosh sqlite3 dropdb
  ssh scp rsync wget ~kill pkill killall ~find grep rg awk ~cat ~sleep dd ~reboot ~shutdown ~task ~just bazel cmake xcodebuild
  flutter podman ansible ansible-playbook az ~bundle nohup crontab ngrok vim nano bash sh zsh`;

function programOf(names: string[], row: Row): Program {
  const [name = '', ...aliases] = names.map((word) => word.replace('~', ''));
  const spellings = wordsOf(row.subcommands ?? '').map((entry) => entry.split('='));
  return {
    name,
    aliases,
    everydayWord: names[0]?.startsWith('~') ?? false,
    subcommands: spellings.flatMap((words) => words.slice(0, 1)),
    subcommandAliases: new Map(spellings.flatMap(([usual = '', ...others]) => others.map((other) => [other, usual]))),
    flagSynonyms: (row.synonyms ? phrasesOf(row.synonyms) : []).map(wordsOf).map(([first = '', ...rest]) => {
      return first.endsWith(':') ? { subcommand: first.slice(0, -1), flags: rest } : { flags: [first, ...rest] };
    }),
    valueFlags: wordsOf(row.values ?? ''),
  };
}

const allPrograms = lazy((): Program[] => [
  ...Object.entries(ROWS).flatMap(([names, row]) =>
    wordsOf(names).map((spellings) => programOf(spellings.split('='), row)),
  ),
  ...wordsOf(PLAIN_PROGRAMS).map((name) => programOf([name], {})),
]);

/** The program that a word runs, whatever its folder or version: `/usr/bin/python3.12` is `python`. */
export const findProgram = finderOf(
  allPrograms,
  (program) => [program.name, ...program.aliases],
  (word) =>
    word
      .slice(word.lastIndexOf('/') + 1)
      .toLowerCase()
      .replace(/\.(exe|cmd|bat)$|(?<=^(python|pip)3)\.\d+$/, ''),
);

export interface Wrapper {
  /** Its own flags whose value is the next word. */
  valueFlags: string[];
  /** How many plain words of its own come before the command, such as the duration of `timeout`. */
  operands: number;
}

/** The words that start a wrapper, then its flags that take a value, then `_` for each operand. */
const WRAPPER_ROWS = `sudo -u -g -h, doas -u, env -u -C, time, nice -n, nohup, exec, command, builtin, stdbuf, caffeinate, watch -n,
  timeout -s -k _, xargs -I -n -P -L -d -E, cross-env, dotenv -e, corepack, xvfb-run, npx -p --package, pnpx, bunx,
  uvx --from --with --python, npm exec -w --workspace --package, pnpm exec, pnpm dlx, yarn exec, yarn dlx, yarn workspace _, bun x,
  uv run --with --python -p --project --directory --group --extra --package --env-file, uv tool run --from, poetry run, pipenv run,
  pdm run, hatch run, pipx run, conda run -n --name -p, bundle exec, mise exec, direnv exec _,
  docker exec -e -u -w --user --env _, docker compose exec -e -u -w --user _, docker-compose exec -e -u -w _, docker compose run -e -u -w _`;

const wrappers = lazy(
  () =>
    new Map(
      phrasesOf(WRAPPER_ROWS).map((row): [string, Wrapper] => {
        const words = wordsOf(row);
        const valueFlags = words.filter((word) => word.startsWith('-'));
        const start = words.filter((word) => !word.startsWith('-') && word !== '_');
        return [start.join(' '), { valueFlags, operands: words.length - valueFlags.length - start.length }];
      }),
    ),
);

/** The wrapper that these words start, such as `sudo` or `uv run`: a program that runs the rest of its line. */
export function findWrapper(start: string): Wrapper | undefined {
  return wrappers().get(start);
}
