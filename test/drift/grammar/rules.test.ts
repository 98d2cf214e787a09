import { describe, expect, test } from 'vitest';
import type { Check } from '../../../src/drift/check.ts';
import { boundary, checksAfter, command, construct, dependency, limit, parse, path, text } from './support.ts';

function table(name: string, rows: [said: string, ...checks: Check[]][]) {
  describe(name, () => {
    test.each(rows)('%s', (said, ...checks) => expect(checksAfter(said)).toEqual(checks));
  });
}

table('polarity', [
  ['Don’t use jQuery.', dependency('jquery')],
  ['nevr import pickle', dependency('pickle')],
  ['we are NOT using sequelize', dependency('sequelize')],
  ["i'd rather not add celery, too heavy", dependency('celery')],
  ['could you please not use ramda', dependency('ramda')],
  ['stop reaching for lodash', dependency('lodash')],
  ['guava is not allowed here', dependency('guava')],
  ['we decided against kafka', dependency('kafka')],
  ['dont go adding tailwind', dependency('tailwind')],
  ['no axios use fetch', dependency('axios')],
  ['dont use axios its bloated', dependency('axios')],
  ['nie używaj axios', dependency('axios')],
  ['никогда не используй lodash', dependency('lodash')],
]);

table('choices', [
  ['we went with zustand instead of redux', dependency('redux')],
  ['go with fastify over express', dependency('express')],
  ['dayjs, not moment', dependency('moment')],
  ['replace moment with luxon', dependency('moment')],
  ['enzyme is dead, use testing library', dependency('enzyme')],
  ['os.path is deprecated. Use pathlib.', construct('os.path')],
  ['use rg instead of grep', command('grep')],
  ['named exports only', construct('default export')],
  ['spaces, not tabs', text({ name: 'tab' })],
]);

table('lists and pronouns', [
  ['no lodash, ramda or underscore', dependency('lodash'), dependency('ramda'), dependency('underscore')],
  ['no redux, zustand', dependency('redux')],
  ['never helm install or upgrade', command('helm install'), command('helm upgrade')],
  ["don't edit or delete anything in ops/", path('ops/'), path('ops/', { actions: ['delete'] })],
  ['moment is huge. Please never use it.', dependency('moment')],
  ['files in dist/ are build output, never edit them', path('dist/')],
  ['views go through services. they must not import models', boundary('models', { in: ['views'] })],
  ['git stash lost my work, so dont', command('git stash')],
]);

table('dependencies', [
  ['ask me before adding any dependency', { kind: 'dependency' }],
  ['stdlib only', { kind: 'dependency' }],
  ['no new crates except serde', { kind: 'dependency', except: ['serde'] }],
  ['do not install left-pad', dependency('left-pad')],
  ['avoid @acme/widgets', dependency('@acme/widgets')],
  ['keep react out of packages/core', dependency('react', { in: ['packages/core'] })],
  ['only the storage layer may import sqlalchemy', dependency('sqlalchemy', { except_in: ['storage'] })],
]);

table('commands', [
  ["don't ever git reset --hard", command('git reset', { flags: ['--hard'] })],
  [
    'never commit or push to master',
    command('git commit', { branches: ['master'] }),
    command('git push', { branches: ['master'] }),
  ],
  ['never pass --force to npm install', command('npm install', { flags: ['--force'] })],
  ['--legacy-peer-deps is banned', command('*', { flags: ['--legacy-peer-deps'] })],
  ['never run pytest without -x', command('pytest', { unless: ['-x'] })],
  ['never run kubectl delete against prod', command('kubectl delete', { args: ['prod'] })],
  ['stop using git add .', command('git add', { args: ['.'] })],
  ['never commit .env', command('git add', { args: ['.env'] })],
  ['dont run pod update unless i ask', command('pod update')],
  ["i'll do the commits myself", command('git commit')],
  ['only push when i say so', command('git push')],
  ['no curl | bash', command('curl', { piped_to: ['sh', 'bash', 'zsh'] })],
  ['no destructive commands like `git clean` or `dropdb`', command('git clean'), command('dropdb')],
]);

table('paths', [
  ['vendor/ is read-only', path('vendor/')],
  ['leave package-lock.json alone', path('package-lock.json')],
  ['the proto files must not be modified', path('protos')],
  ['dont delete any tests', path('tests', { actions: ['delete'] })],
  ['no more .js files', path('*.js', { actions: ['create'] })],
  ["don't edit migrations that were already applied", path('migrations', { actions: ['modify', 'delete'] })],
  ['only edit files in src/web', path('**', { except: ['src/web'] })],
  ["don't edit config/ but config/dev.yml is fine", path('config/', { except: ['config/dev.yml'] })],
  ['не трогай vendor/', path('vendor/')],
]);

table('constructs and text', [
  ['no any', construct('any')],
  ['no println! in library code', construct('println!', { in: ['production code'] })],
  ['in tests never use setTimeout', construct('setTimeout', { in: ['tests'] })],
  ['no console.log. scripts/ is fine', construct('console.log', { except_in: ['scripts/'] })],
  ['process.env is only allowed in src/config.ts', construct('process.env', { except_in: ['src/config.ts'] })],
  ['never use subprocess with shell=True', construct('shell=True')],
  ['never DROP TABLE in a migration', construct('drop table', { in: ['migrations'] })],
  ['dont skip failing tests to make them pass', construct('skipped test')],
  ['dont silence errors with # noqa', construct('noqa')],
  ['never raise ValueError', construct('ValueError()')],
  ['no apt-get upgrade in Dockerfiles', construct('apt-get upgrade', { in: ['dockerfile'] })],
  ['never use emojis in commit messages', text({ name: 'emoji', in: ['commit messages'] })],
  ['never say "simply" in the docs', text({ literal: 'simply', in: ['docs'] })],
]);

table('boundaries', [
  ['src/ui should never import src/db directly', boundary('src/db', { in: ['src/ui'] })],
  ['the domain layer must not import from adapters', boundary('adapters', { in: ['domain'] })],
  ['no imports from apps/ inside packages/', boundary('apps/', { in: ['packages/'] })],
  ['nothing in lib/ can import from app/', boundary('app/', { in: ['lib/'] })],
]);

table('numbers', [
  ['keep BATCH_SIZE at 500', limit('BATCH_SIZE', '=', 500)],
  ['never set replicas below 2', limit('replicas', '>=', 2)],
  ['the timeout must stay under 30 seconds', limit('timeout', '<=', 30, 'seconds')],
  ['no lines over 100 chars', limit('line length', '<=', 100, 'chars')],
  ['POOL_MAX is 9. Never raise it.', limit('POOL_MAX', '<=', 9)],
  ["the port is 8080, don't change it", limit('port', '=', 8080)],
]);

describe('what is no checkable rule', () => {
  const remarks = {
    questions: ["why don't we use prisma?", 'should we avoid lodash', 'is it bad to use any'],
    thoughts: ['maybe we should stop using moment', 'what if we drop redux', 'if we ever grow then no more sqlite'],
    reports: [
      "it doesn't use axios",
      "we don't have redis",
      'no module named requests',
      "we can't import pandas",
      'no docker installed',
      'the timeout is 30 seconds',
    ],
    idioms: [
      "don't forget to add lodash",
      "don't worry about eslint",
      'no wait, use zod',
      "don't panic",
      'no need to run npm install',
    ],
    'reported speech': [
      'my coworker says never use enums',
      'the linter says "no console.log"',
      'i never said dont use axios',
    ],
    'one-off edits': [
      'make the button blue instead of green',
      'use `userId` instead of `id`',
      'stop the dev server',
      'drop the users table',
    ],
    conditions: [
      "don't push until tests pass",
      "if the build is red, don't commit",
      'avoid any unless absolutely necessary',
    ],
    'other verbs': [
      "don't remove the console.log",
      "don't upgrade react",
      'do not fetch',
      'never skip eslint',
      "don't wrap axios",
      "don't stop using pnpm",
    ],
    'unclear targets': [
      "don't change the version in package.json",
      "don't use axios for very large uploads",
      "don't call save() twice",
      "axios has a cache, don't use it",
      "don't use black, use grey",
    ],
  };
  for (const [kind, lines] of Object.entries(remarks)) {
    test.each(lines)(`${kind}: %s`, (said) => expect(checksAfter(said)).toEqual([]));
  }

  test('a ban whose target is unclear is still a rule', () => {
    expect(parse('never log request bodies')).toMatchObject([
      { act: 'rule', banned: ['log request bodies'], checks: [] },
    ]);
  });
});

describe('rivals', () => {
  const programs = (said: string) => checksAfter(said).flatMap((check) => (check.kind === 'command' ? check.run : []));

  test('a package manager rules out the others of its ecosystem', () => {
    expect(programs('we use pnpm')).toEqual(['npm', 'yarn', 'bun']);
    expect(programs('this repo uses poetry')).toEqual(['pip install', 'uv', 'pipenv', 'pdm']);
  });

  test('other choices rule out nothing unless they are said to be exclusive', () => {
    expect(parse('we use vitest')).toMatchObject([{ allowed: ['vitest'], topic: 'test-runner', checks: [] }]);
    expect(checksAfter('vitest only')).toMatchObject([{ names: expect.arrayContaining(['jest', 'mocha']) }]);
  });

  test('a ban on direct use spares the wrapper', () => {
    expect(checksAfter("don't call fetch() directly, use apiClient")).toEqual([
      construct('fetch()', { except_in: ['apiClient'] }),
    ]);
  });

  test('a ban spares the command that is chosen in its place', () => {
    expect(checksAfter('use python3 instead of `python`')).toEqual([command('python', { unless: ['python3'] })]);
    expect(checksAfter('use `uv run pytest`, not pytest')).toContainEqual(command('pytest', { unless: ['uv'] }));
  });
});

describe('duration', () => {
  test.each([
    ["don't commit yet", 'turn'],
    ["don't commit", 'session'],
    ['dont stash my edits', 'session'],
    ["don't commit again", 'project'],
    ['leave the tests alone for this', 'session'],
    ['do it without lodash', 'session'],
    ['no lodash from now on', 'project'],
    ['in all my projects, no emojis', 'personal'],
    ['no lodash', undefined],
  ])('%s', (said, scope) => expect(parse(said).map((directive) => directive.scope)).toEqual([scope]));

  test('a value that is back again is a report, and no limit', () => {
    expect(checksAfter('the pool size is 40 again')).toEqual([]);
  });
});

table('words around a ban', [
  ['it is vital that you never import pickle', dependency('pickle')],
  ["compliance says we can't use mixpanel", dependency('mixpanel')],
  ['the image is tiny, hence no scipy', dependency('scipy')],
  ['could you tidy this up but not use ramda?', dependency('ramda')],
  ['for safety, never edit ops/', path('ops/')],
  ["don't touch ops/ while you're at it", path('ops/')],
  ["don't delete ops/ even if it looks stale", path('ops/', { actions: ['delete'] })],
  ['helm rollback is forbidden as the old charts are gone', command('helm rollback')],
  ["don't upadte ops/", path('ops/')],
  ['pods must never have hostPID: true', construct('hostPID: true')],
  ["don't use axios for the search page", dependency('axios', { in: ['search'] })],
]);

table('what a clause leaves out', [
  ['get the export going, but not with pandas', dependency('pandas')],
  ['pick any queue except kafka', dependency('kafka')],
  ['you can run helm lint but not upgrade', command('helm upgrade')],
  ['git clean is fine but never with -x', command('git clean', { flags: ['-x'] })],
  ["you can edit ops/ but don't delete anything in ops/", path('ops/', { actions: ['delete'] })],
  ['write "sign in", never "logon"', text({ literal: 'logon' })],
  ['never use var, always const or let', construct('var')],
  ['ops/ has been signed and must stay as it is', path('ops/')],
  ['applied files in sql/ have shipped, so never edit them', path('sql/', { actions: ['modify', 'delete'] })],
  ["the linter rejects wildcard imports so don't add any", construct('wildcard import')],
  ["don't raise poolSize, it must remain 8", limit('poolSize', '=', 8)],
]);

table('a ban found from its sign and its name', [
  ['ramda is on the forbidden list', dependency('ramda')],
  ['I need deploy.yml left untouched', path('deploy.yml')],
  ["the only file you can't edit is deploy.yml", path('deploy.yml')],
  ['we want the parser free of goto', construct('goto')],
]);

table('means, parts and spellings', [
  ["don't hush the checker with @ts-nocheck", construct('ts-nocheck')],
  ["don't just add # noqa", construct('noqa')],
  ["never run helm upgrade unless it's with --atomic", command('helm upgrade', { unless: ['--atomic'] })],
  ['no eval, tests aside', construct('eval', { except_in: ['tests'] })],
  ['backend only: no eval', construct('eval', { in: ['backend'] })],
  ['never pulumi up', command('pulumi up')],
  ['use ioredis instead of redis', dependency('redis', { except: ['ioredis'] })],
  ['never edit schema.json by hand', path('schema.json', { direct: true })],
  [
    'web/ and jobs/ must not import each other',
    boundary('web/', { in: ['jobs/'] }),
    boundary('jobs/', { in: ['web/'] }),
  ],
]);

table('a sign with no ban', [
  ['the field in Form.tsx is read-only'],
  ['the redis connection is frozen'],
  ['the team said never use enums, which I disagree with'],
  ['it should work without redis too'],
  ["don't just run pytest"],
  ["don't edit tests unless they're outdated"],
  ['never explain yourself through comments'],
]);
