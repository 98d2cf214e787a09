import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { proseLines } from '../../src/classify/prose.ts';
import { splitClauses, splitSentences } from '../../src/classify/split.ts';
import { findStatements } from '../../src/classify/statements.ts';
import type { Message, Span } from '../../src/core/message.ts';

const read = (text: string, spans: Span[]) => spans.map(({ start, end }) => text.slice(start, end));
const whole = (text: string) => ({ start: 0, end: text.length });

function statementsIn(text: string, fields: Partial<Message> = {}) {
  const message: Message = { id: 'm', agent: 'claude', session: 's', time: 0, role: 'user', text, ...fields };
  return findStatements(message, undefined, { rulesOnly: true });
}

function found(text: string, fields?: Partial<Message>) {
  return statementsIn(text, fields).map(({ type, start, end }) => `${type}: ${text.slice(start, end)}`);
}

describe('proseLines', () => {
  it.each([
    ['a fence', '```md\nnever use tabs\n~~~\nstill inside\n```'],
    ['a longer fence', '````\n```\nnever use tabs\n```\n````'],
    ['a tilde fence', '~~~text\nnever use tabs\n~~~'],
    ['a quote', '> never use tabs\n[Pasted text #1 +4 lines]'],
    ['a stack trace', 'TypeError: x is undefined\n    at load (app.js:3:9)\n    at async main (app.js:9:1)'],
    ['a traceback', 'Traceback (most recent call last):\n  File "a.py", line 2\n    load()\n    ~~~~^^\nKeyError: 3'],
    ['an underline', 'a.ts:1:7 - error TS2322\n      ~~~'],
    ['a log', '2026-03-01 10:00:01 start\n[INFO] use the default port\nlistening on 80'],
    ['a diff', 'diff --git a/x b/x\n@@ -1 +1 @@\n-never use tabs\n+always use tabs\n the rest'],
    ['JSON', '{\n  "rule": "never use tabs"\n}'],
    ['a table', '| rule | default |\n| --- | --- |'],
    ['shell output', '$ make\nnothing to be done'],
    ['an agent’s output', '⏺ I will use tabs\n\n  from now on they are the default'],
    ['code', 'const port = 80;\nif (port) {\n  listen(port);\n}'],
    ['commits', 'a1b2c3d Add a retry\nfix(api): drop the default\nRemove the flag'],
    ['metadata', 'Source: my notes\n- content-type: text/plain\n## Next steps'],
  ])('leaves out %s', (_what, pasted) => {
    for (const newline of ['\n', '\r\n']) {
      const text = `\ufefflook at this\n${pasted}\nplease sort it out`.replaceAll('\n', newline);
      expect(read(text, proseLines(text))).toEqual(['look at this', 'please sort it out']);
    }
  });

  it.each([
    'Add a retry\nFix the header',
    'fix: the header overlaps',
    '- keep it small\n    - and flat',
    'let me think about it\nimport the old data first',
    '```npm ci``` is what we run\nand nothing else',
    '# always use pnpm',
    'никогда не трогай миграции',
  ])('keeps %j', (text) => {
    expect(read(text, proseLines(text))).toEqual(text.split('\n').map((line) => line.trim()));
  });

  it('keeps the words before a fence that opens on their line', () => {
    const text = 'it prints ```\nnever use tabs\n``` please fix it';
    expect(read(text, proseLines(text))).toEqual(['it prints', 'please fix it']);
  });
});

describe('splitting', () => {
  it.each([
    'it broke. | fix it! | why? | no idea',
    'use a tool, e.g. ruff 0.4.1 on main.py. | see https://a.io/x?y=1. | thanks',
    'run `a. b` then git add . and stop',
    'it says "Saved. Close it" and hangs',
    '1. logs, caches etc. can go... maybe',
  ])('into sentences: %s', (marked) => {
    const text = marked.replaceAll(' | ', ' ');
    expect(read(text, splitSentences(text, whole(text)))).toEqual(marked.split(' | '));
  });

  it.each([
    ['fix the header and btw never use inline styles', 'fix the header', 'never use inline styles'],
    ['yes, and add a test', 'yes', 'add a test'],
    ['update the docs but dont touch the API, except typos', 'update the docs', 'dont touch the API, except typos'],
    ['it hangs on save, can you look into it', 'it hangs on save', 'can you look into it'],
  ])('into clauses: %s', (text, ...clauses) => {
    expect(read(text, splitClauses(text, whole(text)))).toEqual(clauses);
  });

  it.each([
    'use pnpm, not npm',
    'use pnpm and never use npm',
    '2. in the API folder, never use any, except in tests',
    'when you edit styles, always run the linter',
    'from now on, always ask me first',
    'the tests are slow and always time out',
    'add the text "wait, never close this tab"',
  ])('keeps whole: %s', (text) => {
    expect(read(text, splitClauses(text, whole(text)))).toEqual([text]);
  });
});

describe('findStatements', () => {
  it('classifies clauses without their bullets', () => {
    expect(found('hello\n- fix the header and btw never use inline styles. thanks')).toEqual([
      'task: fix the header',
      'decision: never use inline styles.',
    ]);
  });

  it('keeps a tagged line whole', () => {
    expect(found('decision: one queue. Fix the rest later.')).toEqual([
      'decision: decision: one queue. Fix the rest later.',
    ]);
  });

  it('reads checklists from anyone', () => {
    const statements = statementsIn('- [ ] one\n  * [X] two\n- [ ]\n- [x](link)', { role: 'assistant' });
    expect(statements.map(({ ticked }) => ticked)).toEqual([false, true]);
  });

  it.each(['assistant', 'tool'] as const)('takes only tags from the %s, and no outcomes', (role) => {
    const text =
      'I want a queue\nShall I go on?\nWhy: it is slow\noutcome: shipped\n9 checks passed\ndecision: one queue';
    expect(found(text, { role })).toEqual(['decision: decision: one queue']);
  });

  describe('in signals', () => {
    const signal = { role: 'summary', origin: 'signals', frame: 'user_msg' } as const;

    it('gives items their header’s bucket', () => {
      expect(found('- a calmer inbox\n- UTC is the default', { ...signal, section: 'Intent' })).toEqual([
        'intent: a calmer inbox',
        'intent: UTC is the default',
      ]);
    });

    it('rejects what the transcript would', () => {
      const text = "- nie chcę kolejki\n- see `let's go`\n- > I want this\n- source: x\n- done\n- MAX_ROWS = 9";
      expect(found(text, { ...signal, section: 'Intent' })).toEqual([]);
    });

    it('ignores other sections, apart from checklists', () => {
      expect(found('- decision: one queue\n- [ ] rotate keys', { ...signal, section: 'Notes' })).toEqual([
        'task: rotate keys',
      ]);
    });

    it('lets no tool report an outcome', () => {
      expect(found('- 9 passed', { ...signal, section: 'Results' })).toEqual(['result: 9 passed']);
      expect(found('- 9 passed', { ...signal, section: 'Results', frame: 'tool_call' })).toEqual([]);
    });
  });

  const PIECES = ['\n', '\r\n', ' ', '. ', ', ', '`', '```', '"', '(', '- ', '- [ ] ', '? ', 'yes', ' and ', ' btw '];
  const WORDS = ['fix the header', 'never use tabs', 'decision: ', 'if done ', 'tests ', 'ż', '😀', '$ ls', '1. '];

  it('gives spans that are in range, in order and trimmed', () => {
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...PIECES, ...WORDS), { maxLength: 40, size: 'max' }), (pieces) => {
        const text = pieces.join('');
        let previous = 0;
        for (const { start, end } of statementsIn(text)) {
          expect(previous <= start && start < end && end <= text.length).toBe(true);
          expect(text.slice(start, end)).toBe(text.slice(start, end).trim());
          previous = end;
        }
      }),
      { seed: 2, numRuns: 1000 },
    );
  });

  // Anything quadratic would run for minutes on these.
  it.each([...PIECES, ...WORDS, 'a', '~', 'a.', 'in a, never do b '])('gets through a long run of %j', (piece) => {
    const text = `decision: one queue\n${piece.repeat(200_000 / piece.length)}x`;
    expect(found(text)[0]).toBe('decision: decision: one queue');
  });
});
