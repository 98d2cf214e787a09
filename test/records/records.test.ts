import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findStatements } from '../../src/classify/statements.ts';
import { HeedError } from '../../src/core/error.ts';
import type { Message } from '../../src/core/message.ts';
import type { Verdict } from '../../src/core/verdict.ts';
import { findRecord, queryRecords, RecordIndex, type Entry, type RecordFilters } from '../../src/records/index.ts';

function said(time: number, text: string, fields: Partial<Message> = {}): Entry {
  const message: Message = { id: `m${time}`, agent: 'claude', session: 'one', time, role: 'user', text, ...fields };
  return { message, statements: findStatements(message, undefined, { rulesOnly: true }) };
}

function guessed(time: number, text: string, type: 'decision' | 'outcome', confidence: number): Entry {
  const statement = { start: 0, end: text.length, type, confidence, source: 'model', rule: null } as const;
  return { message: said(time, text).message, statements: [statement] };
}

function verdict(time: number, action: Verdict['action'], message: string, type?: string): Verdict {
  return { id: `v${time}`, target: 'record', action, time, text: '', type, anchors: [{ message, start: 1, end: 4 }] };
}

const itemsOf = (entries: Entry[], filters?: RecordFilters) =>
  queryRecords([new RecordIndex('shop', entries)], filters).items;
const summaries = (entries: Entry[], filters?: RecordFilters) => itemsOf(entries, filters).map((item) => item.summary);

describe('a record', () => {
  it('has its quote, context and evidence', () => {
    expect(itemsOf([said(5, 'we talked it over\n- decision:  one   queue\nsee docs/queue.md, 4fe12ab')])).toMatchObject(
      [
        {
          kind: 'decision',
          summary: 'one queue',
          quote: 'decision:  one   queue',
          context: 'we talked it over | see docs/queue.md, 4fe12ab',
          evidence: ['docs/queue.md', '4fe12ab'],
          confidence: 5,
          rule: 'decision-tag',
          project: 'shop',
          time: 5,
          anchor: { message: 'm5', start: 20, end: 42 },
        },
      ],
    );
  });

  it.each([
    [said(1, 'I want a queue'), 2],
    [said(1, 'P1 checkout hangs'), 3],
    [said(1, 'add a retry'), 3],
    [said(1, 'add a retry to src/pay.ts'), 4],
    [said(1, '- a calmer inbox', { origin: 'signals', section: 'Intent' }), 4],
    [guessed(1, 'tabs everywhere', 'decision', 0.4), 1],
    [guessed(1, 'tabs everywhere', 'decision', 0.7), 3],
    [guessed(1, 'tabs everywhere', 'decision', 0.95), 4],
  ])('has a confidence level (%#)', (entry, level) => {
    expect(itemsOf([entry])[0]?.confidence).toBe(level);
  });

  it('shortens a long summary and keeps the whole quote', () => {
    const text = `decision: ${'one more word '.repeat(60)}end`;
    const [item] = itemsOf([said(1, text)]);
    expect(item?.summary).toMatch(/^one more word .{400,470}\w …$/);
    expect(item?.quote).toBe(text);
  });

  it('is not made of a heading or of thinking aloud', () => {
    expect(
      summaries([said(1, 'next step options:'), said(2, 'decision: ...'), said(3, 'I want hmmm something')]),
    ).toEqual([]);
  });

  it('merges duplicates under the latest, and counts a message once', () => {
    const first = said(1, 'decision: One queue.\nsee docs/queue.md');
    const entries = [first, first, said(2, '[decision] one  que\u200bue', { session: 'two' })];
    const [item, ...rest] = itemsOf(entries);
    expect(rest).toEqual([]);
    expect(item).toMatchObject({ count: 2, session: 'two', evidence: ['docs/queue.md'], id: itemsOf([first])[0]?.id });
  });
});

describe('checklists', () => {
  const open = said(1, '- [ ] rotate the keys\n- [ ] renew the domain');
  const tick = said(2, '- [x] Rotate the keys', { role: 'assistant' });

  it('follow the latest state, an agent’s tick included', () => {
    expect(summaries([tick, open])).toEqual(['renew the domain']);
    expect(summaries([tick, open], { strict: true })).toEqual(['renew the domain']);
    expect(summaries([said(3, '- [ ] rotate the keys'), tick, open])).toEqual(['rotate the keys', 'renew the domain']);
  });

  it('close nothing in another project, and no plain request', () => {
    expect(queryRecords([new RecordIndex('a', [open]), new RecordIndex('b', [tick])]).total).toBe(2);
    expect(summaries([said(1, 'add a retry'), said(2, '- [x] add a retry')])).toEqual(['add a retry']);
  });
});

describe('verdicts', () => {
  const entries = [said(1, 'UTC is the default'), said(2, 'utc is the default')];

  it('hold for duplicates, the latest first, and keep the id', () => {
    const index = new RecordIndex('shop', entries);
    const id = queryRecords([index]).items[0]?.id ?? '';
    index.setVerdicts([verdict(10, 'dismiss', 'm1')]);
    expect(queryRecords([index]).total).toBe(0);
    index.setVerdicts([verdict(11, 'correct', 'm2', 'outcome'), verdict(10, 'dismiss', 'm1')]);
    expect(findRecord([index], id)).toMatchObject({ type: 'outcome', probability: 1, confidence: 5, count: 2 });
    index.setVerdicts([{ ...verdict(10, 'dismiss', 'm1'), target: 'atom' }]);
    expect(findRecord([index], id)).toMatchObject({ type: 'decision', confirmed: false });
  });

  it('apply when their message arrives late', () => {
    const index = new RecordIndex('shop', entries.slice(1), [verdict(10, 'confirm', 'm1')]);
    expect(queryRecords([index], { strict: true }).total).toBe(0);
    index.add(said(1, 'UTC is the default'));
    expect(queryRecords([index], { strict: true }).total).toBe(1);
  });
});

describe('filters', () => {
  const entries = [
    said(1, 'chcę żółty nagłówek'),
    said(2, 'I assume the cache is warm'),
    said(3, 'add caching to src/pay.ts', { agent: 'codex', session: 'two' }),
    said(4, 'decision: one queue', { role: 'assistant' }),
    said(5, 'is the cache in C++?'),
  ];

  it.each<[RecordFilters, number[]]>([
    [{}, [5, 3, 1]],
    [{ sort: 'oldest', limit: 2 }, [1, 3]],
    [{ query: 'NAGLOWEK zolt' }, [1]],
    [{ query: 'cach' }, [5, 3]],
    [{ query: 'cach pay.ts' }, [3]],
    [{ query: 'ache' }, []],
    [{ query: '++' }, [5]],
    [{ kind: 'intent' }, [5, 1]],
    [{ type: 'assumption' }, [2]],
    [{ type: 'question', kind: 'task' }, []],
    [{ strict: true }, [3]],
    [{ strict: true, minConfidence: 1 }, [5, 3, 1]],
    [{ frameKind: 'agent_reply' }, [4]],
    [{ agent: 'Codex' }, [3]],
    [{ agent: 'nobody' }, []],
    [{ since: 3, until: 3 }, [3]],
    [{ collapse: true }, [5, 3]],
  ])('%j', (filters, times) => {
    expect(itemsOf(entries, filters).map((item) => item.time)).toEqual(times);
  });

  it('count what a collapsed record stands for', () => {
    expect(itemsOf(entries, { collapse: true }).map((item) => item.count)).toEqual([2, 1]);
  });

  it.each([
    [said(9, 'the invoice export is done'), 0, 0],
    [said(9, 'result: invoice export ran, 0 failed'), 0, 0],
    [said(9, 'the login page is done'), 0, 1],
    [said(9, 'the invoice export is done', { session: 'two' }), 1, 0],
    [said(9, 'the invoice export failed'), 1, 1],
    [said(9, 'outcome: invoice export doesn’t work'), 1, 1],
    [said(9, 'invoice export nie działa'), 1, 1],
    [guessed(9, 'the invoice export looks odd', 'outcome', 0.9), 1, 1],
    [guessed(9, 'the invoice export no longer crashes and works', 'outcome', 0.9), 0, 0],
  ])('resolve an intent only by success (%#)', (outcome, bySession, byIntent) => {
    const index = new RecordIndex('shop', [
      said(1, 'I want an invoice export'),
      said(2, 'wynik: logo', { session: 'x' }),
    ]);
    const open = (unresolved: 'session' | 'intent') => queryRecords([index], { kind: 'intent', unresolved }).total;
    expect([open('session'), open('intent')]).toEqual([1, 1]);
    index.add(outcome);
    expect([open('session'), open('intent')]).toEqual([bySession, byIntent]);
  });
});

describe('paging and order', () => {
  const line = fc
    .tuple(
      fc.constantFrom('- [ ] ', '- [x] ', 'decision: ', 'I want ', 'result: '),
      fc.constantFrom('tabs', 'Tabs', 'logs', 'a/b.ts'),
    )
    .map((parts) => parts.join(''));
  const history = fc
    .array(fc.tuple(fc.nat(3), fc.array(line, { minLength: 1, maxLength: 3 }), fc.constantFrom('one', 'two')), {
      maxLength: 12,
    })
    .map((rows) =>
      rows.map(([time, lines, session], index) => said(time, lines.join('\n'), { id: `m${index}`, session })),
    );
  const filters = fc.record<RecordFilters>(
    {
      sort: fc.constantFrom('newest', 'oldest'),
      collapse: fc.boolean(),
      strict: fc.boolean(),
      query: fc.constant('tab'),
      unresolved: fc.constantFrom('session', 'intent'),
    },
    { requiredKeys: [] },
  );

  it('gives the same records in any order of entries, with queries in between', () => {
    const shuffled = history.chain((entries) =>
      fc.tuple(fc.constant(entries), fc.shuffledSubarray(entries, { minLength: entries.length })),
    );
    fc.assert(
      fc.property(shuffled, filters, ([entries, reordered], filter) => {
        const verdicts = [verdict(9, 'dismiss', 'm3')];
        const index = new RecordIndex('shop', [], verdicts);
        for (const entry of reordered) {
          index.add(entry);
          queryRecords([index], filter);
        }
        expect(queryRecords([index], filter)).toEqual(
          queryRecords([new RecordIndex('shop', entries, verdicts)], filter),
        );
      }),
      { seed: 3, numRuns: 200 },
    );
  });

  it('covers every record once', () => {
    fc.assert(
      fc.property(history, filters, fc.integer({ min: 1, max: 4 }), (entries, filter, limit) => {
        const indexes = [new RecordIndex('a', entries), new RecordIndex('b', entries)];
        let page = queryRecords(indexes, { ...filter, limit });
        const paged = [...page.items];
        while (page.nextCursor) {
          page = queryRecords(indexes, { ...filter, limit, cursor: page.nextCursor });
          paged.push(...page.items);
        }
        expect(paged).toEqual(queryRecords(indexes, filter).items);
        expect(paged).toHaveLength(page.total);
      }),
      { seed: 4, numRuns: 200 },
    );
  });

  it('keeps its place while records are added, and has no cap', () => {
    const index = new RecordIndex(
      'shop',
      Array.from({ length: 6000 }, (_, time) => said(time, `task: step ${time}`)),
    );
    const cursor = queryRecords([index], { limit: 2 }).nextCursor ?? '';
    index.add(said(7000, 'task: one more'));
    expect(queryRecords([index], { limit: 1, cursor })).toMatchObject({ total: 6001, items: [{ time: 5997 }] });
    expect(() => queryRecords([index], { cursor, sort: 'oldest' })).toThrow(/another sort/);
  });

  it.each(['nonsense', 'W10', 'bnVsbA'])('refuses the cursor %s', (cursor) => {
    expect(() => queryRecords([], { cursor })).toThrow(HeedError);
  });
});
