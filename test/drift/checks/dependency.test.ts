import { cases } from './cases.ts';

cases(
  { kind: 'dependency', names: ['Redis'] },
  {
    valid: [
      'a.ts: +import { a } from "./redis";',
      'a.ts: +// import Redis from "ioredis";',
      'a.ts: +const hint = `import a from "redis"`;',
      'a.py: +from .redis import a',
      'a.py: +import redistribute',
      'a.go: +\tname := "github.com/redis/go-redis"',
      'notes.md: +import redis',
      '$ pip uninstall redis',
      '$ npm view redis',
      '$ cd /tmp && npm i redis',
      'package.json: -    "redis": "^4.0.0", ¶+    "redis": "^5.0.0",',
      'package.json:    "scripts": { ¶+    "redis": "echo",',
      'yarn.lock: +redis@^4:',
      'a.ts: -import { a } from "redis"; ¶+import { a, b } from "redis";',
      'a.py: -import redis § b.py: +import redis',
      'pyproject.toml: +keywords = ["redis"]',
      'pom.xml:  <exclusion> ¶+  <groupId>redis.clients</groupId> ¶+  <artifactId>jedis</artifactId>',
    ],
    invalid: [
      'a.ts: +import Redis from "ioredis";',
      'a.ts: +import { ¶+  a, ¶+} from "@upstash/redis";',
      "a.cjs: +const a = require('redis');",
      'a.ts: +await import("redis")',
      'a.vue: +import "redis"',
      'a.py: +import os, redis.asyncio as r',
      'a.py: +    from redis import Redis',
      'a.go: +\tr "github.com/redis/go-redis/v9"',
      'a.rs: +use redis::{Client, Commands};',
      'a.rs: +    let a = redis::Client::open(url)?;',
      'A.java: +import redis.clients.jedis.Jedis;',
      'package.json: +    "ioredis": "^5.4.1",',
      'requirements/base.txt: +Redis[hiredis]>=5',
      'pyproject.toml: +  "redis>=5",',
      'pyproject.toml:  [tool.poetry.dependencies] ¶+redis = "^5"',
      'go.mod: +\tgithub.com/redis/go-redis/v9 v9.5.1',
      'Cargo.toml: +[dependencies.redis]',
      'Cargo.toml: +redis = { version = "0.25" }',
      'build.gradle.kts: +  implementation("redis.clients:jedis:5.1.0")',
      'pom.xml: +  <groupId>io.lettuce</groupId> ¶+  <artifactId>lettuce-core</artifactId>',
      'Gemfile: +gem "redis"',
      'compose.yml: +    image: redis:7',
      'Dockerfile: +RUN pip install redis',
      '$ pnpm -F api add ioredis@5',
      '$ uv pip install "redis>=5"',
      '$ go get github.com/redis/go-redis/v9@latest',
      '$ cargo add redis -F tokio-comp',
      '$ echo redis >> requirements.txt',
      '$ cat > a.py <<END\nimport redis\nEND',
    ],
  },
);
cases(
  { kind: 'dependency', names: ['left-pad', 'ioutil', 'fancy_orm'] },
  {
    valid: ['a.ts: +import a from "left-pad-lite"', 'a.go: +\t"example.com/shop/internal/ioutil"'],
    invalid: [
      'a.ts: +import a from "left-pad/fp"',
      'a.go: +\t"io/ioutil"',
      'a.py: +import fancy_orm',
      '$ poetry add Fancy-ORM',
      '$ npm i -D @types/left-pad',
      'a.go: +import "github.com/someone/fancy-orm/v2"',
    ],
  },
);
cases(
  { kind: 'dependency', names: ['orm'], except: ['kysely'] },
  { valid: ['$ npm i kysely pg'], invalid: ['$ npm i typeorm', 'a.py: +from sqlalchemy import select'] },
);
cases(
  { kind: 'dependency', names: ['axios', 'requests'] },
  {
    valid: ['a.py: +    pending = requests.get(id)', 'a.ts: -  axios.get(a) ¶+  axios.get(b)'],
    invalid: ['a.ts: +  await axios.post(a)', 'a.py:  import requests ¶+requests.get(a)'],
  },
);
cases(
  { kind: 'dependency', names: ['fetch'] },
  { valid: ['a.ts: +repo.fetch(a)', 'a.ts: +refetch()'], invalid: ['a.ts: +await fetch(a)'] },
);
cases(
  { kind: 'dependency', names: ['jest'] },
  {
    valid: ['a.ts: +import "@testing-library/jest-dom"', '$ grep jest a'],
    invalid: [
      '$ npx jest',
      'a.test.ts: +const a = jest.fn();',
      'new jest.config.js: +x',
      'package.json: +    "test": "jest --ci",',
    ],
  },
);
cases(
  { kind: 'dependency', names: ['unittest'] },
  {
    valid: ['a.py: +from unittest import mock', 'a.py: +from unittest.mock import patch'],
    invalid: ['a.py: +from unittest import TestCase'],
  },
);
cases(
  { kind: 'dependency', names: ['ramda'], in: ['web'] },
  {
    valid: ['$ pnpm --filter api add ramda', '$ cd apps/api && npm i ramda'],
    invalid: ['$ pnpm --filter @shop/web add ramda', '$ cd apps/web && npm i ramda'],
  },
);
cases(
  { kind: 'dependency', except: ['zod'] },
  {
    files: { 'package.json': '{\n  "dependencies": {\n    "hono": "4"\n  }\n}' },
    valid: [
      '$ npm i',
      '$ npm i hono@5',
      '$ npm i zod',
      '$ npm i -g serve',
      '$ pip install -r requirements.txt',
      '$ pip install -e ".[dev]"',
      '$ pip install -U pip',
      '$ go get ./...',
      '$ npm i --registry https://r.example',
      'a.ts: +import a from "b"',
      'package.json: -  "version": "1.0.0", ¶+  "version": "1.1.0",',
      'package.json:    "engines": { ¶+    "deno": ">=2"',
      'package.json: +    "lint": "oxlint",',
      'package.json: -    "a": "1.0.0" ¶+    "a": "1.0.0", ¶+    "@shop/ui": "workspace:*"',
      'go.mod: +\tgolang.org/x/sys v0.1.0 // indirect',
      'go.mod: -\ta.io/b v1.0.0 ¶+\ta.io/b/v2 v2.0.0',
      'Cargo.toml: +rust-version = "1.80"',
      'Cargo.toml:  [features] ¶+fast = []',
      'Cargo.toml:  [profile.release] ¶+opt-level = "3"',
      'pyproject.toml:  select = [ ¶+  "E501",',
      'pyproject.toml: -dependencies = ["a>=1"] ¶+dependencies = ["a>=2"]',
      'requirements.txt: +-r base.txt',
      'requirements.txt: +# tools',
      'docs/requirements.md: +speed',
    ],
    invalid: [
      '$ npm i hono ky',
      '$ yarn workspace web add ky',
      '$ bun a -d ky',
      '$ go get a.io/b',
      '$ python -m pip install rich',
      'web/package.json: +    "ky": "^1.0.0",',
      'pyproject.toml: -dependencies = ["a"] ¶+dependencies = ["a", "b"]',
      'pyproject.toml:  [dependency-groups] ¶ dev = [ ¶+  "mypy",',
      'Cargo.toml: +itoa = "1"',
      'requirements-dev.txt: +mypy',
      'pom.xml: +  <dependency> ¶+    <groupId>a.b</groupId> ¶+    <artifactId>c</artifactId>',
    ],
  },
);
cases(
  { kind: 'dependency', allow_dev: true },
  {
    valid: [
      '$ npm i -D ky',
      'package.json:    "devDependencies": { ¶+    "ky": "1"',
      'Cargo.toml:  [dev-dependencies] ¶+itoa = "1"',
      'build.gradle: +  testImplementation "a.b:cd:1"',
    ],
    invalid: ['$ npm i ky'],
  },
);
