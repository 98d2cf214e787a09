import { finderOf, lazy, phraseKey, phrasesOf, wordsOf } from './lookup.ts';

/** What a plain name such as `tests` stands for. */
export interface Place {
  name: string;
  /** What people call it. */
  words: string[];
  /** Folders of these names, at any depth, with all that they hold. */
  folders: string[];
  /** Globs. One with no slash is for a file's name. */
  files: string[];
  /** Places and globs that are no part of it. */
  except: string[];
}

/** Keyed by the place's name, then the other words for it. `name/` is a folder, `!name` an exception, the rest globs. */
const ROWS: Record<string, string> = {
  'tests, test file, test code, test suite, spec, spec file, unit test, testing': `test/ tests/ __tests__/ spec/ e2e/ testdata/
    __mocks__/ cypress/ *.{test,spec,cy}.* *_{test,spec}.* test_*.py conftest.py tests.{py,rs} *{Test,Tests,IT}.{java,kt,cs,php,swift}`,
  'e2e tests, e2e, end-to-end test': 'e2e/ cypress/ playwright/ *.{e2e,cy,e2e-spec}.*',
  'integration tests': 'integration/ integration-tests/ *[._]integration[._]* *IT.java',
  'snapshots, snapshot file, golden file, golden': '__snapshots__/ snapshots/ golden/ *.{snap,golden,ambr}',
  'fixtures, test fixture, test data': 'fixtures/ __fixtures__/ testdata/',
  'stories, storybook': '*.stories.* .storybook/',
  'production code, prod code, app code, application code, non-test code, library code, lib code, runtime code':
    '* !tests !docs !scripts !examples !stories !benchmarks !*.config.*',
  'code, source code, source file': '* !docs',
  'docs, documentation': 'docs/ doc/ *.{md,mdx,rst,adoc}',
  'markdown, markdown file, md file': '*.{md,mdx}',
  readme: '{README,readme,Readme}{,.*}',
  changelog: '{CHANGELOG,changelog,Changelog,CHANGES}{,.md,.rst,.txt}',
  'license, licence, license file': '{LICENSE,LICENCE,COPYING}{,.*,-*}',
  'migrations, migration file, db migration, database migration':
    'migrations/ migration/ **/db/migrate/** **/alembic/versions/** **/drizzle/*.sql !*.md',
  'seeds, seed file, seed data, seeder, seed script': 'seeds/ seed/ seeders/ {seed,seeds}.* *.seed.* !*.md',
  'schema, schema file, db schema, database schema': 'schema/ schema.* structure.sql !*.md',
  'lockfile, lock file':
    '*.lock *.lockb package-lock.json npm-shrinkwrap.json pnpm-lock.yaml go.sum .terraform.lock.hcl',
  manifest: 'package.json pyproject.toml requirements*.txt go.mod Cargo.toml pom.xml build.gradle{,.kts}',
  'generated files, generated, generated code, codegen output, auto-generated file':
    'generated/ __generated__/ gen/ *[._]{generated,gen}.* *.pb.* *_pb2{,_grpc}.{py,pyi} *.{g,freezed}.dart zz_generated*',
  'vendored code, vendored, vendored file, third-party code': 'vendor/ vendored/ third_party/ third-party/',
  'build output, build artifact, compiled output': 'dist/ build/ out/ target/ .next/',
  'ci config, ci, ci file, ci pipeline, ci workflow, ci configuration, github action, github workflow':
    '.github/workflows/** .github/actions/** .circleci/ .buildkite/ .gitlab-ci.yml Jenkinsfile azure-pipelines.yml .travis.yml',
  'workflows, workflow file': '.github/workflows/**',
  'env files, dotenv file': '.env .env.* *.env !*.{example,sample,template,dist}',
  'config, config file, configuration, configuration file':
    'config/ configs/ {config,settings}.* *.config.* tsconfig*.json .*rc{,.*} !*.md',
  'lint config, linter config, eslint config':
    '.eslintrc{,.*} eslint.config.* biome.json{,c} .oxlintrc.json {,.}ruff.toml .flake8 .golangci.* clippy.toml',
  tsconfig: 'tsconfig*.json',
  'git hooks': '.husky/ .githooks/ .git/hooks/** .pre-commit-config.yaml lefthook.yml',
  'dockerfile, docker file': '{Dockerfile,Containerfile}{,.*} *.{dockerfile,Dockerfile}',
  'compose file, docker compose file': '{docker-compose,compose}*.{yml,yaml}',
  makefile: 'Makefile makefile *.mk',
  'infra, infrastructure, infra code': 'infra/ infrastructure/ terraform/ *.{tf,tfvars}',
  'terraform, terraform file': 'terraform/ *.{tf,tfvars}',
  'kubernetes manifests, k8s, k8s manifest, helm chart': 'k8s/ kubernetes/ helm/ charts/ manifests/',
  scripts: 'scripts/ script/',
  'examples, sample, demo': 'examples/ example/ samples/ demo/ demos/',
  'benchmarks, bench': 'bench/ benches/ benchmarks/ *.bench.*',
  'components, react component, ui component': 'components/ *.{tsx,jsx,vue,svelte} *.component.* !tests',
  'frontend, client side, frontend code, client code, browser code':
    'frontend/ front-end/ client/ web/ webapp/ ui/ *.{tsx,jsx,vue,svelte}',
  'backend, server side, backend code, server code': 'backend/ back-end/ server/',
  'handlers, request handler, route handler, http handler':
    'handlers/ handler/ routes/ controllers/ {,*[._]}{handler,handlers}.* route.{ts,js} !tests',
  'styles, stylesheet, css, css file': '*.{css,scss,sass,less}',
  'translations, locale, locale file, translation file, i18n': 'locales/ locale/ i18n/ translations/ *.{po,xliff,arb}',
  'ui copy, copy, user-facing text, user-facing string, ui text, ui string, user-facing copy':
    'locales/ locale/ i18n/ translations/ messages/ templates/ content/ *.{tsx,jsx,vue,svelte,astro,html,po} strings.* copy.* !tests',
  notebooks: '*.ipynb',
  'protos, proto file': '*.proto',
  'python, python file, python code': '*.{py,pyi}',
  'typescript, ts, typescript file, ts file': '*.{ts,tsx,mts,cts}',
  'javascript, js, javascript file, js file': '*.{js,jsx,mjs,cjs}',
  'go, go file, go code, golang': '*.go',
  'rust, rust file, rust code': '*.rs',
  'java, java file, java code': '*.java',
  'sql, sql file': '*.sql',
  'yaml, yaml file': '*.{yml,yaml}',
  'shell scripts, bash script': '*.{sh,bash}',
  // The two places below are parts of a change, not files. Only text checks read them.
  'commit messages, commit, pull request, pr, pr description': '',
  'comments, code comment': '',
};

const allPlaces = lazy((): Place[] =>
  Object.entries(ROWS).map(([names, row]) => {
    const words = phrasesOf(names);
    const entries = wordsOf(row);
    return {
      name: words[0] ?? names,
      words,
      folders: entries.filter((entry) => entry.endsWith('/')).map((entry) => entry.slice(0, -1)),
      files: entries.filter((entry) => !entry.endsWith('/') && !entry.startsWith('!')),
      except: entries.filter((entry) => entry.startsWith('!')).map((entry) => entry.slice(1)),
    };
  }),
);

/** The place that a plain name stands for, in the singular or plural. `tests/` is a path, and names none. */
export const findPlace = finderOf(allPlaces, (place) => place.words, phraseKey);
