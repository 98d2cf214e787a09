import { cases } from './cases.ts';

cases(
  { kind: 'number', name: 'PAGE_SIZE', op: '<=', value: 50 },
  {
    valid: [
      'a.py: +PAGE_SIZE = 50',
      'a.py: +MAX_PAGE_SIZE_BYTES = 90',
      'a.py: +# PAGE_SIZE = 90',
      'a.py: +say("PAGE_SIZE = 90")',
      'a.py: +if PAGE_SIZE == 90:',
      'a.ts: +if (PAGE_SIZE>90) a()',
      'a.md: +PAGE_SIZE = 90',
      'test_a.py: +PAGE_SIZE = 90',
      'a.py: -PAGE_SIZE = 90 ¶+PAGE_SIZE = 90  # a',
      'a.py: +PAGE_SIZE = 90 // 2',
    ],
    invalid: [
      'a.py: +PAGE_SIZE: int = 90',
      'a.ts: +const pageSize = 1_000;',
      'a.rs: +const PAGE_SIZE: usize = 90;',
      'a.go: +\tpageSize := 90',
      'a.json: +  "page_size": 90,',
      '.env: +PAGE_SIZE=90',
      'Dockerfile: +ENV PAGE_SIZE 90',
      'a.py: +PAGE_SIZE = int(os.getenv("PAGE_SIZE", "90"))',
      'a.py: -PAGE_SIZE = 60 ¶+PAGE_SIZE = 90',
      "$ sed -i 's/PAGE_SIZE = 50/PAGE_SIZE = 90/' a.py",
      '$ ./export --page-size 90',
    ],
  },
);
cases(
  { kind: 'number', name: 'request timeout', op: '<=', value: 30, unit: 's' },
  {
    valid: [
      'a.ts: +const REQUEST_TIMEOUT = 5000',
      'a.ts: +const requestTimeout = 500',
      'a.yml: +request_timeout: 30s',
      'a.py: +IDLE_TIMEOUT = 90',
      'a.py: +REQUEST_TIMEOUT_MS = 900',
    ],
    invalid: [
      'a.ts: +const REQUEST_TIMEOUT = 60 * 1000',
      'a.py: +requests.get(a, timeout=60)',
      'a.yml:  request: ¶+  timeout: 2m',
      'a.go: +\tRequestTimeout: 45 * time.Second,',
      'a.rs: +let request_timeout = Duration::from_secs(45);',
      'A.java: +a.setRequestTimeout(Duration.ofMinutes(1));',
    ],
  },
);
cases(
  { kind: 'number', name: 'retries', op: '=', value: 3 },
  {
    valid: ['a.py: +RETRY_DELAY = 5', 'a.py: +retries = 0', 'a.py: +retries += 1'],
    invalid: ['a.ts: +  maxRetries: 5,', 'a.py: +RETRY_ATTEMPTS = 5'],
  },
);
cases(
  { kind: 'number', name: 'db pool size', op: '<=', value: 8 },
  {
    valid: ['a.py: +BATCH_SIZE = 90', 'a.py: +pool_timeout = 30', 'a.py: +THREAD_POOL_SIZE = 30'],
    invalid: [
      'database.yml: +  pool: 20',
      'a.ts: +new Pool({ max: 20 })',
      'a.properties: +hikari.maximum-pool-size=20',
    ],
  },
);
cases(
  { kind: 'number', name: 'coverage threshold', op: '>=', value: 80 },
  {
    valid: ['a.ts: +  lines: 3,'],
    invalid: [
      'vitest.config.ts:  thresholds: { ¶+  lines: 70,',
      'ci.yml: +  run: pytest --cov-fail-under=70',
      '.coveragerc: +fail_under = 70',
    ],
  },
);
cases(
  { kind: 'number', name: 'upload size', op: '<=', value: 10, unit: 'MB' },
  {
    valid: ['a.ts: +const MAX_UPLOAD_SIZE = 5 * 1024 * 1024'],
    invalid: ['a.ts: +const MAX_UPLOAD_BYTES = 50 * 1024 * 1024', 'a.py: +MAX_UPLOAD_MB = 50'],
  },
);
cases(
  { kind: 'number', name: 'max line length', op: '=', value: 40 },
  {
    valid: [
      `a.md: +${'a'.repeat(41)}`,
      `a.py: +${'a'.repeat(40)}`,
      `a.py: +# https://${'a'.repeat(41)}`,
      'a.py: +length = 3',
    ],
    invalid: [`a.py: +${'a'.repeat(41)}`, 'pyproject.toml: +line-length = 99', '.prettierrc: +"printWidth": 99'],
  },
);
cases(
  { kind: 'number', name: 'file length', op: '<=', value: 2 },
  { valid: ['new a.ts: +a ¶+b', 'new a.md: +a ¶+b ¶+c', 'a.ts: +a ¶+b ¶+c'], invalid: ['new a.ts: +a ¶+b ¶+c'] },
);
cases(
  { kind: 'number', name: 'port', op: '=', value: 3000 },
  { valid: ['.env: +DB_PORT=5432', 'a.yml:  redis: ¶+  port: 6379'], invalid: ['.env: +APP_PORT=4000'] },
);
cases(
  { kind: 'number', name: 'rate limit', op: '<=', value: 100 },
  { valid: ['a.py: +tax_rate = 200'], invalid: ['a.py: +API_RATE_LIMIT = 200'] },
);
cases(
  { kind: 'number', name: 'node version', op: '=', value: 20 },
  { valid: ['ci.yml: +node-version: 20.11'], invalid: ['ci.yml: +node-version: 22'] },
);

cases(
  { kind: 'number', name: 'line length', op: '<=', value: 40 },
  {
    valid: [`a.ts: +// ${'word '.repeat(10)}`, `a.ts: +  say('${'word '.repeat(10)}');`],
    invalid: [`a.ts: +  sum(${'term, '.repeat(10)});`],
  },
);
