import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratchHome, write } from '../support/home.ts';

/** The store was made by Heed 0.1.0 from a made-up history. It is never made again: later versions must open it. */
function opened() {
  const home = scratchHome();
  write(path.join(home.data, 'heed.db'), fs.readFileSync(new URL('../../fixtures/format-1.db', import.meta.url)));
  return { home, ask: (...args) => home.json([...args, '--project', 'shop']) };
}

test('its messages, verdicts and erasure give the same records', () => {
  const { ask } = opened();
  const kinds = Object.fromEntries(ask('list').items.map(({ quote, kind }) => [quote, kind]));
  expect(kinds).toMatchObject({ 'decision: prices are in cents': 'decision', 'task: shelves are oak': 'decision' });
  expect(JSON.stringify(kinds)).not.toContain('bluefinch');
});

test('its confirmed, personal and recorded rules hold', () => {
  const { home, ask } = opened();
  expect(ask('drift', '--command', 'npm i axios').findings).toMatchObject([
    { level: 'block', quote: 'Never use axios.', said: '2026-05-01' },
  ]);
  expect(home.json(['drift', '--command', 'git push --force']).findings).toMatchObject([{ level: 'block' }]);
  expect(ask('render').text).toContain('orders|F export as CSV');
});

test('its contract, distilled intent, pack and routing examples are there', () => {
  const { ask } = opened();
  const [{ contract_id }] = ask('check').contracts;
  expect(ask('check', contract_id)).toMatchObject({
    status: 'open',
    contract: { goal: 'Keep the cart between visits' },
    answered_by: { non_goals: 'form' },
  });
  expect(ask('list', '--view', 'distilled').items).toMatchObject([{ summary: 'Add a CSV export to the orders page' }]);
  expect(ask('route', 'hmm the other thing')).toMatchObject({ pack: 'shop', intent: 'paginate', source: 'memory' });
  expect(ask('review').awaiting.filter(({ kind }) => kind === 'example')).toHaveLength(2);
});

test('its export has every kind of fact', () => {
  const rows = opened().home.heed(['export']).stdout.trim().split('\n');
  const kinds = new Set(rows.flatMap((row) => JSON.parse(row).kind ?? []));
  expect([...kinds].sort().join(' ')).toBe(
    'atom contract distill-job distill-pass distill-proposal distill-receipt erasure example finding hook-session ' +
      'intent pack personal prompt refusal route-automatic route-pending route-ruled verdict',
  );
});
