import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkRevision } from '../../src/distill/answers.ts';
import { checkCitation } from '../../src/distill/citations.ts';
import { merge } from '../../src/distill/merge.ts';
import { pack } from '../../src/distill/packing.ts';
import { passagesOf } from '../../src/distill/passages.ts';
import { planOf } from '../../src/distill/plan.ts';
import { tokensOf } from '../../src/distill/prompts.ts';

const holds = (...args) => fc.assert(fc.property(...args), { seed: 7, numRuns: 200 });
const ROLES = ['user', 'assistant', 'user', 'summary'];
const from = { input: 'claude-code', agent: 'claude', session: 'one' };

/** Message N is said at time N, always by the same speaker. */
const piece = fc.nat(30).map((time) => {
  return {
    ...from,
    message: `m${time}`,
    role: ROLES[time % 4],
    time,
    start: 0,
    end: 20,
    excerpt: `words number ${time}`,
  };
});
const claim = {
  intent: fc.constantFrom('Export orders', 'Export invoices', 'Fix login', 'Speed up search'),
  reasoning: fc.constantFrom('Asked.', 'Implied.'),
  basis: fc.constantFrom('explicit', 'inferred'),
  confidence: fc.integer({ min: 1, max: 10 }),
  status: fc.constantFrom('open', 'open', 'done', 'dropped'),
};
const target = fc.option(fc.constantFrom('id0', 'id1', 'id2', 'unknown'), { nil: undefined });
const change = fc.record({ ...claim, target, evidence: fc.array(piece, { maxLength: 4 }) });

function fold(held, changes, digest = 'pass') {
  let minted = held.length;
  const next = () => `id${minted++}`;
  const mintId = () => {
    for (let id = next(); ; id = next()) if (!held.some((row) => row.id === id)) return id;
  };
  const { written } = merge(structuredClone(held), changes, { digest, mintId });
  return [...new Map([...held, ...written].map((row) => [row.id, row])).values()];
}

const list = fc
  .array(change, { maxLength: 25, size: 'max' })
  .map((changes) => changes.reduce((held, each) => fold(held, [each]), []));
const pairs = (held, rows) => held.map((before) => [before, rows.find(({ id }) => id === before.id)]);

describe('a merge', () => {
  test('loses no row, and changes at most the one that a change is about', () => {
    holds(list, change, (held, one) => {
      const rows = fold(held, [one], 'later');
      const changed = pairs(held, rows).filter(([before, after]) => JSON.stringify(before) !== JSON.stringify(after));
      expect(changed.length + rows.length - held.length).toBeLessThanOrEqual(1);
      for (const [, after] of changed) expect(after.revised).toBe('later');
    });
  });

  test('stores only cited evidence under ids of its own, and needs the person for "explicit"', () => {
    holds(fc.array(change), (changes) => {
      const cited = changes.flatMap(({ evidence }) => evidence);
      for (const { id, evidence, basis } of fold([], changes)) {
        expect(id).toMatch(/^id\d+$/);
        expect(cited).toEqual(expect.arrayContaining(evidence));
        expect(evidence.some(({ role }) => (basis === 'explicit' ? role === 'user' : role !== 'assistant'))).toBe(true);
      }
    });
  });

  test('keeps the first request among eight pieces at most, and only widens the times', () => {
    holds(fc.array(piece, { minLength: 10, maxLength: 30 }), fc.record(claim), (pieces, said) => {
      const request = { ...pieces[0], message: 'first', role: 'user', time: -1 };
      const [row] = fold(
        [],
        [request, ...pieces].map((each) => ({ ...said, status: 'open', evidence: [each] })),
      );
      expect(row.evidence.length).toBeLessThanOrEqual(8);
      expect(row.evidence.at(-1)).toEqual(request);
      expect([row.firstSeen, row.lastSeen]).toEqual([-1, Math.max(...pieces.map(({ time }) => time))]);
    });
  });

  test("closes only on later evidence, and drops or reopens only on the person's side", () => {
    const seen = new Set();
    holds(list, fc.array(change, { minLength: 10 }), (held, changes) => {
      for (const one of changes) {
        for (const [before, after] of pairs(held, fold(held, [one]))) {
          if (before.status === after.status) continue;
          seen.add(after.status);
          const asked = Math.max(...before.evidence.filter(({ role }) => role !== 'assistant').map(({ time }) => time));
          const shows = {
            open: ({ role, time }) => role === 'user' && time > before.lastSeen,
            done: ({ time }) => time > asked,
            dropped: ({ role, time }) => role !== 'assistant' && time > asked,
          };
          expect(one.evidence.some(shows[after.status])).toBe(true);
        }
      }
    });
    expect(seen.size).toBe(3);
  });

  test('adds nothing, and revives nothing, when the same words are read again under another wording', () => {
    holds(list, (held) => {
      const again = held.map((row) => ({ ...row, intent: `Once more ${row.id}`, status: 'open' }));
      expect(fold(held, again)).toHaveLength(held.length);
      for (const row of held) expect(fold([row], [{ ...row, intent: 'Once more', status: 'open' }])).toEqual([row]);
    });
  });

  test("never undoes the person's ruling", () => {
    holds(list, fc.array(change), (rows, changes) => {
      const rulings = [
        { ruling: { action: 'dismiss' } },
        { ruling: { action: 'merge', into: rows[2]?.id } },
        { wording: 'Mine' },
      ];
      const held = rows.map((row, index) => ({ ...row, ...rulings[index] }));
      for (const [before, after] of pairs(held, fold(held, changes))) {
        expect([after.ruling, after.wording]).toEqual([before.ruling, before.wording]);
      }
    });
  });
});

test('a revision originates nothing, names only what it was shown, and loses no proposal', () => {
  const labels = fc.subarray(['p1', 'p2', 'p3', 'p9']);
  const proposed = fc.record({ ...claim, evidence: fc.array(piece, { minLength: 1, maxLength: 2 }) });
  const answer = fc.record({
    intents: fc.array(fc.record({ ...claim, id: target, proposals: labels })),
    discard: labels,
  });
  holds(list, fc.array(proposed, { maxLength: 3 }), answer, (held, proposals, given) => {
    const shown = held.slice(0, 1);
    const { changes } = checkRevision(given, proposals, shown);
    const evidence = changes.flatMap((each) => each.evidence);
    for (const each of changes) expect([undefined, shown[0]?.id]).toContain(each.target);
    expect(proposals.flatMap((each) => each.evidence)).toEqual(expect.arrayContaining(evidence));
    const kept = proposals.filter((_, index) => !given.discard.includes(`p${index + 1}`));
    expect(evidence).toEqual(expect.arrayContaining(kept.flatMap((each) => each.evidence)));
  });
});

const word = fc.constantFrom(
  'add',
  'the',
  'export',
  'it’s',
  '"fast"',
  'żółć',
  '😀',
  'page.',
  '\n',
  '  ',
  '```\n',
  '</heed-messages>',
);
const text = fc.array(word, { maxLength: 150, size: 'max' }).map((words) => `Please ${words.join(' ')}`);
const session = (name) =>
  fc.array(fc.tuple(fc.constantFrom('user', 'assistant'), text), { maxLength: 8 }).map((turns) =>
    passagesOf(
      turns.map(([role, words], time) => ({
        ...from,
        session: name,
        message: `${name}${time}`,
        role,
        time,
        text: words,
      })),
    ),
  );
const units = fc.tuple(session('a'), session('b'), session('c'));

test('what is kept of a citation is an exact part of the message', () => {
  let kept = 0;
  holds(text, fc.nat(300), fc.nat(300), (said, start, length) => {
    const [passage] = passagesOf([{ ...from, message: 'm', role: 'user', time: 0, text: said }]);
    if (!passage) return;
    expect(passage.shown).not.toContain('</heed');
    const cite = (excerpt) => checkCitation({ message: 'u1-m1', excerpt }, new Map([['u1-m1', passage]]));
    const excerpt = passage.shown.slice(start, start + length);
    expect(cite(`${excerpt} invented`)).toBeTypeOf('string');
    const evidence = cite(excerpt);
    if (typeof evidence === 'string') return;
    kept++;
    expect(said).toContain(evidence.excerpt);
    expect(evidence.excerpt.length).toBeLessThanOrEqual(200);
  });
  expect(kept).toBeGreaterThan(20);
});

test("packing offers each of the person's unread passages once, and nothing that was read", () => {
  holds(units, fc.func(fc.boolean()), (sessions, decide) => {
    const isRead = ({ fingerprint }) => decide(fingerprint);
    const offered = pack(sessions, isRead, 2000).flatMap((chunk) => chunk.filter(({ context }) => !context));
    const own = (passages) => passages.flatMap(({ role, fingerprint }) => (role === 'user' ? fingerprint : [])).sort();
    expect(offered.filter(isRead)).toEqual([]);
    expect(own(offered)).toEqual(own(sessions.flat().filter((passage) => !isRead(passage))));
  });
});

test('a plan keeps within its cap', () => {
  holds(units, fc.nat(6000), (sessions, cap) => {
    const chunks = pack(sessions, () => false, 2000);
    const plan = planOf({ chunks, proposals: [], held: [] }, { chunkBytes: 2000, listBytes: 2000, listRows: 200 }, cap);
    expect(plan.tokens).toBeLessThanOrEqual(cap);
    expect(plan.proposing.reduce((sum, task) => sum + tokensOf(task), 0)).toBeLessThanOrEqual(plan.tokens);
    expect(plan.proposing.length + plan.deferred).toBe(chunks.length);
  });
});
