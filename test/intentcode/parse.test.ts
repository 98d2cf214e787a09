import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatLine, parseLine, toValue } from '../../src/intentcode/parse.ts';
import { inPlainWords } from '../../src/intentcode/plain.ts';
import { ATOM_KINDS } from '../../src/intentcode/types.ts';

function read(line: string) {
  const parsed = parseLine(line);
  return 'atom' in parsed ? formatLine(parsed.atom) : `refused: ${parsed.reason}`;
}

describe('parseLine', () => {
  test.each([
    'G sys short-links click-counts',
    'F redirect 301 to long-url',
    'N redirect.latency p99<50ms',
    'D link-store cassandra>mysql',
    'X redirect sync-analytics-write',
    'E redirect>cache get-url',
    'Q feed.ranking ml-or-chrono',
    '! redirect intent:async-clicks code:sync-insert',
    'N sys.load 100B messages/day',
    'N cli.exit-code !=0',
    'N upload.size ≤2,000 kB',
    'D deps @scope/my_pkg',
    'D web Next.js>Vue',
    'D flags.beta on',
    'D lang C++>C#',
    'X git git add .',
    'X files src/**/*.pb.go',
    'F workflow ask me before you start',
    'D płatności tylko przelewy',
  ])('keeps %s', (line) => expect(read(line)).toBe(line));

  test.each([
    ['\ufeff  D   Link_Store.Main_DB\t`postgres`\r\n', 'D link-store.main-db postgres'],
    ['N api.latency the p99 should be under 50ms', 'N api.latency p99 under 50ms'],
    ['X copy “the best in class”', 'X copy "the best in class"'],
    ['E API>Queue.a>b publish', 'E api>queue.a-b publish'],
  ])('tidies %j', (line, tidy) => expect(read(line)).toBe(tidy));

  test.each([
    ['We should use Postgres for this', 'starts with one of'],
    ['d db postgres', 'upper case'],
    ['D db', 'must follow'],
    ['D db the', 'empty'],
    ['D ??? postgres', 'subject is one name'],
    ['Q what do you think about sharding?', 'sentence'],
    ['Q Kafka is probably too heavy for this.', 'sentence'],
    ['D db I think that we should go with postgres', 'sentence'],
    ['D db postgres\nX db mysql', 'several lines'],
    [`D db ${'word '.repeat(40)}`, 'Split it'],
    [`D db ${'x'.repeat(1_000_000)}`, 'Split it'],
  ])('refuses case %# and says how to mend it', (line, reason) => {
    expect(read(line)).toMatch(new RegExp(`^refused: .*${reason}`));
  });

  test('reads back what it wrote, and never throws', () => {
    const word = fc.oneof(
      fc.string({ unit: 'grapheme', maxLength: 8 }),
      fc.constantFrom('the', 'p99<5ms', 'a.b', 'not'),
    );
    const line = fc.tuple(fc.constantFrom(...ATOM_KINDS), fc.constantFrom('db', 'A>b.c', 'x_y'), fc.array(word));
    const property = fc.property(line, ([kind, subject, words]) => {
      const once = read(`${kind} ${subject} ${words.join(' ')}`);
      expect(once.startsWith('refused') ? once : read(once)).toBe(once);
    });
    fc.assert(property, { seed: 7, numRuns: 500 });
  });
});

test('a value keeps negations, prepositions and names that look like fillers', () => {
  expect(toValue('Please do not push from the fork to main.')).toBe('do not push from fork to main');
  expect(toValue('the cache should not be shared')).toBe('cache should not be shared');
  expect(toValue('leave plan A as is')).toBe('leave plan A as is');
});

test('plain words spell out a choice, and leave a comparison alone', () => {
  expect(inPlainWords({ kind: 'D', subject: 'db', value: 'postgres>mysql' })).toBe('Decided (db): postgres, not mysql');
  expect(inPlainWords({ kind: 'D', subject: 'sys', value: 'node>=20' })).toBe('Decided: node>=20');
  expect(inPlainWords({ kind: 'X', subject: 'git', value: 'stash', habit: 4 })).toBe(
    'Ruled out (git): stash. You asked for this in 4 sessions',
  );
});
