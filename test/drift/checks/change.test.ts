import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HeedError } from '../../../src/core/error.ts';
import { type Change, LIMITS } from '../../../src/drift/change/change.ts';
import { changeOfCommand } from '../../../src/drift/change/command.ts';
import { changeOfDiff } from '../../../src/drift/change/diff.ts';
import { changeOfEdit } from '../../../src/drift/change/edit.ts';
import { changeOfToolCall } from '../../../src/drift/change/tool-call.ts';
import { checkSchema } from '../../../src/drift/check-schema.ts';
import type { Check } from '../../../src/drift/check.ts';
import { findViolations } from '../../../src/drift/find.ts';
import { project } from './cases.ts';

const summary = (change?: Change) =>
  change?.files.map(({ action, from, path, hunks }) => {
    const added = hunks.flatMap((hunk) => hunk.after.filter((line) => line.changed).map((line) => `+${line.text}`));
    return [action, from, path, ...added].filter(Boolean).join(' ');
  });
const PLAIN = '--- a/a.ts\n+++ b/a.ts\n@@ -1 +1,2 @@\n one\n+two\n';

describe('diffs', () => {
  test.each([
    ['plain', PLAIN],
    ['with CRLF and a BOM', `\uFEFF${PLAIN.replaceAll('\n', '\r\n')}`],
    ['with wrong counts', PLAIN.replace('+1,2', '+1,9')],
    ['with a bare hunk header', PLAIN.replace('@@ -1 +1,2 @@', '@@')],
    ['with no hunk header', PLAIN.replace('@@ -1 +1,2 @@\n', '')],
    ['with dates and no prefixes', PLAIN.replace(/ [ab]\/a.ts/g, ' a.ts\t2020-01-01 10:00:00')],
    ['in a fence, between prose', `Here:\n\`\`\`diff\n${PLAIN}\`\`\`\n+ a bullet`],
    ['in colour', PLAIN.replace('+two', '\u001B[32m+two\u001B[m')],
    ["in Codex's format", '*** Begin Patch\n*** Update File: a.ts\n@@ f\n one\n+two\n*** End Patch'],
  ])('reads one %s', (_, diff) => expect(summary(changeOfDiff(diff))).toEqual(['modify a.ts +two']));

  test('reads renames, deletions, binary files and quoted paths', () => {
    const diff = [
      'diff --git a/old name.ts b/new name.ts\nsimilarity index 100%\nrename from old name.ts\nrename to new name.ts',
      'diff --git "a/\\303\\251.png" "b/\\303\\251.png"\nnew file mode 100644\nBinary files /dev/null and "b/\\303\\251.png" differ',
      'diff --git a/b/gone b/b/gone\ndeleted file mode 100644',
    ].join('\n');
    expect(summary(changeOfDiff(diff))).toEqual(['create old name.ts new name.ts', 'create é.png', 'delete b/gone']);
  });

  test('tells changed SQL comments from file headers', () => {
    const diff = '--- a/a.sql\n+++ b/a.sql\n@@ -1 +1,2 @@\n--- old\n+++ new\n+more\n';
    expect(summary(changeOfDiff(diff))).toEqual(['modify a.sql +++ new +more']);
  });

  test.each([
    'some words',
    '+a\n-b',
    '@@ -1 +1 @@\n+a',
    '--- a/a\n+++ b/a',
    'diff --git a/a b/a\n+a',
    '*** Begin Patch\n*** End Patch',
  ])('refuses %j', (diff) => expect(() => changeOfDiff(diff)).toThrow(HeedError));

  test('takes blank text as no change', () => expect(changeOfDiff('\n').files).toEqual([]));
});

describe("hosts' tools", () => {
  const surroundings = project({ 'src/a.ts': 'one\r\nkeep(1)\r\n' });
  const file_path = '/home/dev/shop/src/a.ts';
  test.each([
    ['Edit', { file_path, old_string: '1', new_string: '$&2' }, ['modify src/a.ts +keep($&2)']],
    ['StrReplace', { path: 'b.ts', old_string: 'x\ny', new_string: 'x\nz' }, ['modify b.ts +z']],
    [
      'MultiEdit',
      {
        file_path,
        edits: [
          { old_string: 'one', new_string: 'two' },
          { old_string: 'two', new_string: 'six' },
        ],
      },
      ['modify src/a.ts +six'],
    ],
    ['Write', JSON.stringify({ file_path, content: 'keep(1)\nnew\n' }), ['modify src/a.ts +new']],
    ['write_file', { file_path: '/home/dev/shopping/a.ts', content: 'x' }, []],
    ['Delete', { path: 'src/a.ts' }, ['delete src/a.ts']],
    ['NotebookEdit', { notebook_path: 'a.ipynb', new_source: 'x' }, ['modify a.ipynb']],
    ['apply_patch', '*** Begin Patch\n*** Update File: a\n*** Move to: b\n+x\n*** End Patch', ['create a b +x']],
    ['shell', { command: ['bash', '-lc', "echo 'x' > b"], workdir: 'src' }, ['create src/b +x']],
    ['exec_command', { cmd: 'rm a' }, ['delete a']],
    ['Read', { file_path }, undefined],
    ['Bash', { command: 7 }, undefined],
  ])('%s %j', (tool, input, expected) =>
    expect(summary(changeOfToolCall(tool, input, surroundings))).toEqual(expected),
  );

  test('makes Windows paths relative', () => {
    const windows = { ...project(), root: 'C:\\shop', cwd: 'C:\\shop' };
    expect(summary(changeOfEdit({ file: 'c:\\shop\\src\\a.ts', content: 'x' }, windows))).toEqual([
      'create src/a.ts +x',
    ]);
  });
});

test.each([
  ['broken', 'echo "a'],
  ['too long', 'a'.repeat(LIMITS.command + 1)],
  ['nested without end', '$('.repeat(100_000)],
  ['too deep', `${'eval '.repeat(500)}a`],
])('a command that is %s is an error', (_, command) =>
  expect(() => changeOfCommand(command, project())).toThrow(HeedError),
);

test('a finding has its place, and a rule is reported three times a file at most', () => {
  const check: Check = { kind: 'construct', name: 'eval' };
  const rule = { checks: [check, check] };
  const change = changeOfEdit({ file: 'a.ts', content: `\n${'  eval(a)\n'.repeat(9)}` }, project());
  expect(findViolations([rule], change, project())).toEqual(
    [2, 3, 4].map((line) => ({ rule, check, file: 'a.ts', line, evidence: 'eval(a)' })),
  );
});

test.each([
  { kind: 'path', paths: [] },
  { kind: 'path', paths: ['*a*a*a*a*b'] },
  { kind: 'construct', name: 'a', exec: 'b' },
  { kind: 'text' },
  { kind: 'text', name: 'unheard of' },
  { kind: 'text', pattern: '(?=a)' },
  { kind: 'text', pattern: 'a*' },
  { kind: 'command', run: '*' },
])('the schema refuses %j', (check) => expect(checkSchema.safeParse(check).success).toBe(false));

describe('any input', () => {
  const pieces = [
    '\n',
    '\n+',
    '\n-',
    ' ',
    '"',
    "'",
    '`',
    '"""',
    '/*',
    '*/',
    '//',
    '#',
    '$(',
    ')',
    '(',
    '{',
    '}',
    '[',
    ']',
    '\\',
    '|',
    '&&',
    '>',
    '<',
    '<<E\n',
    '*',
    '.',
    '/',
    '=',
    ':',
    '@@',
    'a',
    '9',
    'import ',
    'npm ',
    'rm ',
    'mv ',
    'cd ',
    'sed -i ',
    'git ',
    'constructor',
    '__proto__',
    'é',
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 25 }).map((parts) => parts.join(''));
  const path = fc.constantFrom(
    'a.tsx',
    'a.py',
    'a.rs',
    'a.go',
    'a.sql',
    'a.yml',
    'a.sh',
    'package.json',
    'Cargo.toml',
    'pom.xml',
    'Dockerfile',
  );
  const checksOf = (name: string): Check[] => [
    { kind: 'dependency' },
    { kind: 'dependency', names: [name] },
    { kind: 'command', run: name, in_files: true },
    { kind: 'path', paths: [name] },
    { kind: 'construct', name },
    { kind: 'text', literal: name, pattern: name },
    { kind: 'boundary', imports: [name] },
    { kind: 'number', name, op: '<', value: 1 },
  ];

  test('gives findings or an error that the user can mend', () => {
    const property = fc.property(text, text, path, (body, name, file) => {
      for (const read of [
        () => changeOfDiff(`--- a/${file}\n+++ b/${file}\n@@\n+${body}`),
        () => changeOfCommand(body, project()),
      ]) {
        try {
          findViolations([{ checks: checksOf(name) }], read(), project());
        } catch (error) {
          if (!(error instanceof HeedError)) throw error;
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  test('never drifts by being written again as it is', () => {
    const property = fc.property(text, text, path, (content, name, file) => {
      const surroundings = project({ [file]: content });
      const checks = checksOf(name).filter(({ kind }) => kind !== 'path');
      expect(findViolations([{ checks }], changeOfEdit({ file, content }, surroundings), surroundings)).toEqual([]);
    });
    fc.assert(property, { seed: 2, numRuns: 100 });
  });
});
