import fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkSchema } from '../../../src/drift/check-schema.ts';
import { checksAfter, command, construct, dependency, parse, parseFile, path } from './support.ts';

const checksIn = (...lines: string[]) => parseFile(lines.join('\n')).flatMap(({ checks }) => checks);

describe('rules files', () => {
  test('bullets, bold and marks are no part of a rule', () => {
    expect(checksIn('- **NEVER** use `eval`', '2. ❌ `git stash`', '* ✅ `git switch`')).toEqual([
      construct('eval'),
      command('git stash'),
    ]);
  });

  test('a heading governs the items under it, up to the next one', () => {
    const lines = [
      "## Don'ts",
      '- Edit `dist/`',
      '- Use lodash instead of native methods',
      '## Tools',
      '- Use ramda',
      '- `make lint`',
    ];
    expect(checksIn(...lines)).toEqual([path('dist/', { direct: true }), dependency('lodash')]);
  });

  test('a lead-in lends its verb, and as a bullet governs only deeper items', () => {
    expect(checksIn('- Never edit:', '  - `go.sum`', '- `go.mod` lists the modules')).toEqual([
      path('go.sum', { direct: true }),
    ]);
    expect(checksIn('**Forbidden**: `sudo`, `ssh` or `scp`')).toEqual([
      command('sudo'),
      command('ssh'),
      command('scp'),
    ]);
  });

  test('a wrapped line keeps its ending', () => {
    expect(checksIn('- Do not call `sleep()`', '  outside scripts/')).toEqual([
      construct('sleep()', { except_in: ['scripts/'] }),
    ]);
    expect(checksIn('- Do not use `any`', '  unless a library forces it')).toEqual([]);
  });

  test('a section about tests or a folder places its rules', () => {
    expect(checksIn('## Testing', '- No `setTimeout`', '## The parser (`src/parse/`)', '- No `RegExp`')).toEqual([
      construct('setTimeout', { in: ['tests'] }),
      construct('RegExp', { in: ['src/parse/'] }),
    ]);
  });

  test('a number binds where the file says that it must', () => {
    expect(checksIn('- Line length: 100', '- `POOL_SIZE` must stay under 20').map(({ kind }) => kind)).toEqual([
      'number',
      'number',
    ]);
  });

  test('descriptions and occasions give no checks, and nothing is lifted', () => {
    const lines = [
      'The worker has no Redis client.',
      'Sessions last 8 hours.',
      'The request timeout is 30 seconds at most.',
      'To avoid `eval`, the loader parses JSON.',
      'When releasing:',
      "- Don't commit",
      'You can use axios.',
    ];
    expect(parseFile(lines.join('\n')).filter(({ act, checks }) => act !== 'rule' || checks.length > 0)).toEqual([]);
  });
});

describe('any text', () => {
  const words =
    `never don't no use not only instead of except in to or and it them , . : ( ) ? \` " - ** axios git push --force main src/ any
    console.log() is fine banned leave alone timeout 30 under forget that must import from \n`.split(' ');
  const sentences = fc
    .array(fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...words) }, fc.string({ maxLength: 6 })), {
      maxLength: 14,
    })
    .map((parts) => parts.join(' '));
  const settings = { seed: 4, numRuns: 1500 };

  test('gives quotes within the text, and checks that are valid', () => {
    fc.assert(
      fc.property(sentences, (text) => {
        for (const { start, end, act, checks } of [...parse(text), ...parseFile(text)]) {
          expect(start >= 0 && start < end && end <= text.length).toBe(true);
          expect(act === 'rule' || checks.length === 0).toBe(true);
          for (const check of checks) expect(checkSchema.safeParse(check).error).toBeUndefined();
        }
      }),
      settings,
    );
  });

  test('reads the same with curly apostrophes and CRLF', () => {
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...words), { maxLength: 14 }), (parts) => {
        const text = parts.join(' ');
        expect(checksAfter(text.replaceAll("'", '’').replaceAll('\n', '\r\n'))).toEqual(checksAfter(text));
      }),
      settings,
    );
  });

  test('skips a sentence too long to be typed, and reads on', () => {
    expect(checksAfter(`never use ${'axios, '.repeat(20_000)}ramda.\nno lodash`)).toEqual([dependency('lodash')]);
  });
});

describe('the examples in the manual', () => {
  const page = fs.readFileSync(new URL('../../../docs/rules.md', import.meta.url), 'utf8');
  const rows = [
    ...page.matchAll(/^\| (dependency|command|path|construct|text|boundary|number|none)\b[^|]*\| (".*") \|$/gm),
  ];
  const examples = rows.flatMap(([, kind, cell = '']) =>
    [...cell.matchAll(/"([^"]+)"/g)].map(([, said = '']) => [said, kind] as const),
  );

  test('are found', () => expect(examples.length).toBeGreaterThan(20));
  test.each(examples)('%s', (said, kind) => expect(checksAfter(said)[0]?.kind ?? 'none').toBe(kind));
});

describe('a rules file lets ordinary commits through', () => {
  const checksOf = (...lines: string[]) => parseFile(lines.join('\n')).flatMap(({ checks }) => checks);

  test.each([
    ['Never edit the changelog.', [path('changelog', { direct: true })]],
    ['## Ask first\n- Adding dependencies', [{ kind: 'dependency', direct: true }]],
    ['No `.unwrap()`.', [construct('unwrap', { except_in: ['tests', 'scripts', 'examples', 'benchmarks'] })]],
    ['## Python\n### Style\nNo `eval()`.', [construct('eval', { in: ['python'] })]],
    ['When writing tests, avoid `Date.now()`.', [construct('Date.now()', { in: ['tests'] })]],
    ['When a field is optional, avoid `Date.now()`.', []],
    ['Do not change tests to make them pass.', []],
    ['Do not write flaky tests.', []],
    ['Prefer plain functions over classes.', []],
    ['Use `a.maybe()` for options.\n\nUse `a.nil()` instead of `a.maybe()`.', []],
  ])('%s', (text, checks) => expect(checksOf(text)).toEqual(checks));

  test('of two line lengths, the longer holds', () => {
    expect(checksOf('- Line length: 88', '- Line length: 100')).toMatchObject([{ value: 100 }]);
  });
});
