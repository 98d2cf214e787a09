import { setTimeout as sleep } from 'node:timers/promises';
import { type Connection, overStdio, using } from '../clients.ts';
import type { History } from '../history/transcripts.ts';
import { Wording } from '../history/wording.ts';
import { inStarts, nothing, rowsOf, type Setting, type Table, timed, timeOfStart } from '../measure.ts';
import { HEED, type Place, program, usageSoFar } from '../processes.ts';
import { assertAllFound, indexed } from './indexing.ts';

const SETTLE_MS = 1500;
const IDLE_MS = 3000;
const MOST_WAIT_MS = 10_000;

export async function server({ small, large }: Setting): Promise<Table> {
  const histories = [await indexed(small()), await indexed(large())];
  const bare = [program('bare-server')];
  const start = await timeOfStart();
  const columns = [await protocolFigures(small(), bare, start)];
  for (const history of histories) {
    columns.push({
      ...(await protocolFigures(history, [HEED, 'serve'], start)),
      'an appended message shows in a query': (await timeToShow(history)) / start,
    });
  }
  // Idle servers don't get in each other's way, so they wait together.
  const idle = await Promise.all([
    using(overStdio(small(), { args: bare, probed: true }), idleFigures),
    ...histories.map((history) =>
      using(overStdio(history, { probed: true }), async (connection) => {
        await assertAllFound(connection, history);
        return idleFigures(connection);
      }),
    ),
  ]);
  return {
    title: inStarts('server', start),
    columns: ['bare SDK server', ...histories.map(({ name }) => name)],
    rows: [...rowsOf(columns), ...rowsOf(idle)],
  };
}

async function protocolFigures(place: Place, args: string[], start: number): Promise<Record<string, number>> {
  const spawn = await timed(
    { runs: 7 },
    {
      name: 'tools/list',
      prepare: nothing,
      async work() {
        const connection = await overStdio(place, { args });
        return { names: await connection.toolNames(), close: () => connection.close() };
      },
      isRight: ({ names, close }) => close().then(() => names.includes('describe')),
    },
  );
  const roundTrip = await using(overStdio(place, { args }), (connection) =>
    timed(
      { runs: 201, warmUps: 50 },
      {
        name: 'a round trip',
        prepare: () => ({ name: 'describe' }),
        work: (input) => connection.call('describe', input),
        isRight: ({ name }) => name === 'describe',
      },
    ),
  );
  return { 'spawn to `tools/list`': spawn / start, "a call's round trip": roundTrip / start };
}

function timeToShow(history: History): Promise<number> {
  const wording = new Wording(5);
  return using(overStdio(history), (connection) =>
    timed(
      { runs: 9, warmUps: 1 },
      {
        name: 'a query for an appended message',
        prepare: () => `q${wording.hex(9)}`,
        async work(query) {
          history.live.say(`Decision: the ${wording.noun()} ${wording.noun()} is named ${query}.`);
          for (const deadline = Date.now() + MOST_WAIT_MS; ; await sleep(1)) {
            const { total } = await connection.call('list_intents', { query });
            if (total !== 0 || Date.now() > deadline) return total;
          }
        },
        isRight: (total) => total === 1,
      },
    ),
  );
}

async function idleFigures({ server: started }: Connection): Promise<Record<string, number>> {
  await sleep(SETTLE_MS);
  const before = await usageSoFar(started);
  await sleep(IDLE_MS);
  const after = await usageSoFar(started);
  return {
    'idle CPU, % of a core': (100 * (after.cpuMs - before.cpuMs)) / IDLE_MS,
    'peak memory after a search of all projects, MiB': after.peakMiB,
  };
}
