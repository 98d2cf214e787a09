import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { classifyLine } from '../../src/classify/cascade.ts';
import { matchRules } from '../../src/classify/rules/match.ts';
import { RULES } from '../../src/classify/rules/table.ts';
import { KIND_OF_TYPE } from '../../src/classify/types.ts';

const LINES_BY_RULE: Record<string, string[]> = {
  'decision-tag': ['Decision: invoices are immutable', '- **Decision:** one queue', '**Decyzja**: jedna kolejka'],
  'decision-bracket': ['as agreed [DECISION] refunds need approval'],
  'task-tag': ['TODO: rotate the keys', '2. zadanie: opisz eksport'],
  checkbox: ['[ ] rotate the keys', '- [X] rotate the keys'],
  'intent-tag': ['intent: cheaper builds'],
  'intent-bracket': ['[intent] cheaper builds'],
  'question-tag': ['question: who owns billing'],
  'why-tag': ['powód: klienci tego chcą'],
  'outcome-tag': ['validation: replayed a week of traffic'],
  'outcome-bracket': ['[skill_outcome] audit finished'],
  'result-tag': ['wynik: 40 ms'],
  'done-tag': ['Gotowe: eksport faktur'],
  'commitment-tag': ['promise: a draft by noon'],
  'assumption-tag': ['zalozenie: baza jest pusta', 'ZAŁOŻENIE: baza jest pusta'],
  'insight-tag': ['key finding: retries double the load'],
  'insight-star': ['★ Insight the lock is per process'],
  'argue-tag': ['counterpoint: it costs more'],
  'from-now-on': ['add a changelog entry from  now on', 'od teraz nie używamy jQuery', 'can you use tabs from now on?'],
  'out-of-scope': ['Billing is out of scope', 'płatności są poza zakresem'],
  'we-do-not': ['schematu bazy nie ruszamy'],
  constraint: ['one provider and no fallbacks', 'zapis tylko przez repozytorium'],
  'action-verb': ['ok, now please rename the store', 'fix the default timeout', 'Zmień kolor nagłówka'],
  'polite-request': ['could you add a retry?'],
  promise: ['I’ll write the notes', 'zajme sie migracja'],
  'question-mark': ['is billing out of scope?', 'tests passed?', 'czy to działa?'],
  'always-never': ['btw never push on Fridays'],
  prohibition: ['dont touch the lockfile', 'Please don’t use mocks'],
  'prohibition-polish': ['nie ruszaj starych migracji'],
  choice: ['we’re going with Postgres'],
  contrast: ['use pnpm, not npm'],
  'policy-word': ['UTC is the default', 'domyślna strefa to UTC'],
  pressure: ['trzeba przyspieszyć eksport'],
  requirement: ['każda faktura musi mieć numer'],
  assuming: ['zakładam, że testy przeszły'],
  belief: ['I assume the deploy passed'],
  understanding: ['the real issue is the lock'],
  'completed-change': ['api/users.go has been created', 'plik cennika został dodany'],
  'observed-count': ['the backfill produced 310 records'],
  'clean-run': ['the linter shows 0 warnings'],
  completion: ['the migration is done'],
  verdict: ['the nightly failed again', 'eksport nie działa'],
  score: ['the audit gave it 8.5/10', 'ended at p1=2'],
  'wish-first': ['Let’s look at latency', 'id like a darker theme'],
  measure: ['latency went up overnight'],
  'test-report': ['tests hit a timeout'],
  weighing: ['alternatively we shard it'],
  reason: ['it is cached because the API is slow'],
  wish: ['nie chcę kolejki, potrzebuję crona', '`i want` is a marker and I want it gone'],
  severity: ['checkout hangs (P0)'],
};

describe('the rule table', () => {
  it('has an example for every row', () => {
    expect(Object.keys(LINES_BY_RULE)).toEqual(RULES.map((rule) => rule.name));
  });

  it.each(Object.entries(LINES_BY_RULE).flatMap(([rule, lines]) => lines.map((line) => [rule, line])))(
    '%s: %s',
    (rule, line) => expect(matchRules(line, 'user')?.rule).toBe(rule),
  );

  it.each([
    [
      'part of a word',
      ['the branch was abandoned', 'kawa albo herbata', 'the release is on 04/10', 'nieświadomy pomysłodawca'],
    ],
    ['part of a name', ['open default.css', 'a non-default port', 'look in themes/default', 'the is_done flag']],
    [
      'negated',
      ['UTC isn’t the default', 'nie potrzebuję kolejki', 'let’s not', 'the import is not done', 'nie trzeba tego'],
    ],
    ['in code', ['the banner says `from now on`', 'it prints ``a ` default``']],
    ['a condition', ['tell me when you are done', 'if the build failed we wait']],
    ['about code', ['the guard goes out of scope early', 'there is no fallback here']],
    ['a bare acknowledgement', ['Done.', 'ok, done', 'działa!!', 'done?']],
    ['quoted', ['> decision: one queue', '[Pasted text #1] from now on, tabs']],
    ['empty or too short', ['', 'decision:', '- [ ]', 'add tests', '[x](https://example.com) has more']],
    ['another word without its apostrophe', ['the proxy lets it through', 'ill formed input here']],
  ])('finds nothing in what is %s', (_why, lines) => {
    for (const line of lines) expect(matchRules(line, 'user'), line).toBeNull();
  });

  it('leaves weak cues to be outvoted', () => {
    const decisive = (line: string) => matchRules(line, 'user')?.decisive;
    expect(['task: x', 'from now on, tabs', 'billing is out of scope'].map(decisive)).toEqual([true, true, true]);
    for (const line of [
      'UTC is the default',
      'it is done now',
      'add a retry',
      'is it slow?',
      'make sure of 0 errors',
    ]) {
      expect(decisive(line), line).toBe(false);
    }
  });

  it('takes wishes, requests and policy only from the person', () => {
    for (const line of ['I want a queue', 'add a retry here', 'from now on I use tabs']) {
      expect(matchRules(line, 'assistant'), line).toBeNull();
    }
    expect(matchRules('decision: one queue', 'tool')?.type).toBe('decision');
  });

  it('gives the same row in any letter case', () => {
    const line = fc.constantFrom(...Object.values(LINES_BY_RULE).flat());
    fc.assert(
      fc.property(line, fc.infiniteStream(fc.boolean()), (text, flips) => {
        const mixed = Array.from(text, (letter) => (flips.next().value ? letter.toUpperCase() : letter.toLowerCase()));
        expect(matchRules(mixed.join(''), 'user')).toEqual(matchRules(text, 'user'));
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe.each([true, false])('documented examples, with rulesOnly %s', (rulesOnly) => {
  it.each([
    ['musimy dodac parser dla obcych md', 'intent'],
    ['nie moze byc tak, ze ...', 'intent'],
    ['obce md importujemy tylko przez operator-md, bez zgadywania cwd', 'decision'],
    ['stworz prosze plik z zasadami klasyfikacji', 'task'],
    ['[ ] stworz prosze plik z zasadami klasyfikacji', 'task'],
    ['task: stworz plik', 'task'],
    ['zadanie: dodaj test regresji', 'task'],
    ['batch 10 plikow dal 66 records', 'outcome'],
    ['cargo test passed, 0 warnings', 'outcome'],
    ['done: cargo test passed', 'outcome'],
    ['gotowe', null],
  ])('%s', (line, kind) => {
    expect(KIND_OF_TYPE[classifyLine(line, 'user', { rulesOnly }).type]).toBe(kind);
  });
});
