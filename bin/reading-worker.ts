import { on } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { SOURCES } from '../src/sources/table.ts';
import type { ReadRequest } from '../src/workspace/indexing/reading-thread.ts';
import { readFiles, type ReadResult } from '../src/workspace/indexing/reading.ts';

const unstored: Int32Array = workerData;
const BATCHES_BEHIND = 3;
/** In files with less prose than this, reading is most of the work, and this thread has enough to do. */
const DENSE_SHARE = 0.25;

for await (const [request] of parentPort ? on(parentPort, 'message') : []) {
  const { source: name, jobs, bytes }: ReadRequest = request;
  const source = SOURCES.find((row) => row.name === name);
  if (!source) throw new Error(`There is no source ${name}.`);
  const results = await readFiles(source, jobs);
  if (Atomics.load(unstored, 0) >= BATCHES_BEHIND && proseIn(results) > bytes * DENSE_SHARE) await classify(results);
  Atomics.add(unstored, 0, 1);
  parentPort?.postMessage(results);
}

function proseIn(results: ReadResult[]): number {
  const passages = results.flatMap((result) => ('reading' in result ? result.reading.passages : []));
  return passages.flatMap(({ messages }) => messages).reduce((sum, { text }) => sum + text.length, 0);
}

async function classify(results: ReadResult[]): Promise<void> {
  const { isAlwaysListed, statementsOf } = await import('../src/workspace/history/engine.ts');
  for (const result of results) {
    if (!('reading' in result)) continue;
    result.statements = result.reading.passages.map(({ messages }) =>
      messages.map((message) => (isAlwaysListed(message) ? statementsOf(message) : [])),
    );
  }
}
