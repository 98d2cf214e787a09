import assert from 'node:assert/strict';
import { join } from 'node:path';
import { fieldsOf } from '../../src/core/json.ts';
import { type Caller, overCommandLine } from '../clients.ts';
import { writeChunks } from '../history/chunks.ts';
import { type History, LANDMARK } from '../history/transcripts.ts';
import { median, nothing, rowsOf, type Setting, type Table, timed, timeOfStart } from '../measure.ts';
import {
  emptyStore,
  HEED,
  outputOf,
  type Place,
  program,
  runHeed,
  SCRATCH,
  startNode,
  usageAtExit,
} from '../processes.ts';

const RUNS = { runs: 3 };
const CHUNKS_PER_MEGABYTE = 10_000 / 300;

export async function indexing({ small, large }: Setting): Promise<Table> {
  const histories = [small(), large()];
  const columns = [];
  for (const history of histories) columns.push(await indexFigures(history));
  return { title: 'transcripts', columns: histories.map(({ name }) => name), rows: rowsOf(columns) };
}

export async function chunks({ megabytes }: Setting): Promise<Table> {
  const most = Math.ceil(megabytes * CHUNKS_PER_MEGABYTE);
  const sizes = [Math.ceil(most / 10), most];
  const columns = [];
  for (const size of sizes) columns.push(await chunkFigures(size));
  return { title: 'aicx store', columns: sizes.map((size) => `${size} chunks`), rows: rowsOf(columns) };
}

export async function assertAllFound(caller: Caller, { files }: History): Promise<void> {
  const { total } = await caller.call('list_intents', { project: '*', query: LANDMARK });
  assert.equal(total, files, `${String(total)} of the ${files} planted decisions were found`);
}

export async function indexed(history: History): Promise<History> {
  await runHeed(history, ['index']);
  return history;
}

async function indexFigures(history: History): Promise<Record<string, number>> {
  const { home, files, bytes } = history;
  const floor = await timeOfFloor(history, [join(home, '.claude'), join(home, '.codex')], files);
  const peaks: number[] = [];
  const cpuTimes: number[] = [];
  const first = await timed(RUNS, {
    name: 'the first index',
    prepare: () => emptyStore(history),
    async work() {
      const started = startNode(history, [HEED, 'index', '--json'], true);
      const [output, { peakMiB, cpuMs }] = await Promise.all([outputOf(started), usageAtExit(started)]);
      peaks.push(peakMiB);
      cpuTimes.push(cpuMs);
      return output;
    },
    isRight: (output) => hasRead(output, files),
  });
  const start = await timeOfStart();
  const restart = await timed(RUNS, {
    name: 'an index with nothing moved',
    prepare: nothing,
    work: () => runHeed(history, ['index', '--json']),
    isRight: (output) => hasRead(output, 0),
  });
  await assertAllFound(overCommandLine(history), history);
  return {
    files,
    "the person's text, % of bytes": (100 * bytes.person) / bytes.all,
    'assistant prose, % of bytes': (100 * bytes.prose) / bytes.all,
    'tool results, % of bytes': (100 * bytes.results) / bytes.all,
    'floor: read and parse every row, ms': floor,
    'first index, over the floor': first / floor,
    'its CPU time, over the floor': median(cpuTimes) / floor,
    'its peak memory, MiB': median(peaks),
    'restart with nothing moved, in starts': restart / start,
  };
}

async function chunkFigures(size: number): Promise<Record<string, number>> {
  const home = join(SCRATCH, `chunks-${size}`);
  const place = { home, cwd: home };
  const store = join(home, '.aicx', 'store');
  const fromThePerson = writeChunks(store, size);
  const floor = await timeOfFloor(place, [store], 2 * size);
  const list = (prepare: () => void): Promise<number> =>
    timed(RUNS, {
      name: 'a list over chunks',
      prepare,
      work: () => overCommandLine(place).call('list_intents', { project: '*' }),
      isRight: ({ total, left_out: leftOut }) => Number(total) >= fromThePerson && !leftOut,
    });
  return {
    'floor: read every file, ms': floor,
    'first list, over the floor': (await list(() => emptyStore(place))) / floor,
    'later list, over the floor': (await list(nothing)) / floor,
  };
}

function timeOfFloor(place: Place, folders: string[], files: number): Promise<number> {
  return timed(RUNS, {
    name: 'the floor',
    prepare: nothing,
    work: () => outputOf(startNode(place, [program('floor'), ...folders])),
    isRight: (output) => Number(output) === files,
  });
}

function hasRead(output: string, files: number): boolean {
  const { read, left_out: leftOut } = fieldsOf(JSON.parse(output));
  return read === files && !leftOut;
}
