import { availableParallelism } from 'node:os';
import { setImmediate as nextTick, setTimeout as sleep } from 'node:timers/promises';
import { IS_BUILT } from '../../core/package.ts';
import { SOURCES } from '../../sources/table.ts';
import { type FileRow, GONE } from '../../store/files.ts';
import type { Store } from '../../store/store.ts';
import type { FileNews } from './ingest.ts';
import type { ReadingThread } from './reading-thread.ts';
import { readFiles, type ReadJob, type ReadResult } from './reading.ts';
import { sight, type Sighting } from './survey.ts';

export interface Progress {
  files: number;
  filesDone: number;
  bytes: number;
  bytesDone: number;
}

interface ReadBatch {
  files: Sighting[];
  news: FileNews[];
  thread?: ReadingThread;
}

const BATCH = { files: 64, bytes: 16_000_000 };
const BATCHES_AHEAD = 24;
/** Until there is a reading thread, and for its first batch, so that this one soon has work. */
const FIRST_BATCH_BYTES = 2_000_000;
/** Below this, starting a thread costs more than it saves. */
const THREAD_FROM = { files: 1000, bytes: 40_000_000 };
const LEASE_MS = 15_000;
const LEASE_POLL_MS = 25;

/** Works through the files that moved, in batches short enough for a server to keep answering. */
export class Indexer {
  readonly progress: Progress = { files: 0, filesDone: 0, bytes: 0, bytesDone: 0 };
  onProgress?: (progress: Progress) => void;
  /** Runs between the batches that a reading thread delivers. */
  whileReading?: () => Promise<void>;
  readonly #pending = new Map<string, Sighting>();
  readonly #leases = new Set<string>();
  #running: Promise<void> | undefined;

  constructor(
    private readonly store: Store,
    private readonly home: string,
  ) {}

  get pending(): number {
    return this.#pending.size;
  }

  enqueue(files: Sighting[]): void {
    for (const file of files) {
      if (!this.#pending.has(file.path)) {
        this.progress.files++;
        this.progress.bytes += file.size;
      }
      this.#pending.set(file.path, file);
    }
  }

  /** Resolves when nothing is pending. One process at a time indexes a source, and the others wait for it. */
  drain(): Promise<void> {
    if (this.#pending.size === 0) return Promise.resolve();
    this.#running ??= this.#work().finally(() => (this.#running = undefined));
    return this.#running;
  }

  /**
   * Indexes a few files ahead of the rest, newest first, until a deadline. It takes no lease, so that a hook never
   * waits for another process's backlog; a commit that was overtaken is dropped.
   */
  async hurry(files: Sighting[], deadline: number): Promise<void> {
    const newestFirst = files.toSorted((a, b) => b.time - a.time);
    this.enqueue(newestFirst);
    const next = (): Sighting[] => batchOf(newestFirst, (file) => this.#pending.has(file.path));
    for (let batch = next(); batch.length > 0 && Date.now() < deadline; batch = next()) {
      await this.#store(this.#read(batch.map((file) => this.#pending.get(file.path) ?? file)));
    }
  }

  async #work(): Promise<void> {
    const ahead: Promise<ReadBatch>[] = [];
    const taken = new Set<string>();
    let thread: ReadingThread | undefined;
    try {
      while (this.#pending.size > 0) {
        const hasRoom = ahead.length < (thread ? BATCHES_AHEAD : 1);
        const batch = hasRoom
          ? batchOf(this.#pending.values(), (file) => !taken.has(file.path), thread ? BATCH.bytes : FIRST_BATCH_BYTES)
          : [];
        if (this.#dropIndexed(batch)) continue;
        if (batch.length > 0 && this.#lease(batch)) {
          if (!thread && this.#isLargeBacklog())
            thread = new (await import('./reading-thread.ts')).ReadingThread(batch.length === BATCH.files);
          for (const file of batch) taken.add(file.path);
          const reading = this.#read(batch, thread);
          // Its fault comes up when its turn does.
          reading.catch(() => undefined);
          ahead.push(reading);
          continue;
        }
        // Also before the first batch, while this thread would only wait.
        if (thread) await this.whileReading?.();
        const oldest = ahead.shift();
        if (!oldest) await this.#awaitHolder();
        else for (const file of await this.#store(oldest)) taken.delete(file.path);
        await nextTick();
      }
    } finally {
      thread?.close();
      this.#release();
    }
  }

  #isLargeBacklog(): boolean {
    const { bytes, bytesDone } = this.progress;
    const isLarge = this.#pending.size >= THREAD_FROM.files || bytes - bytesDone >= THREAD_FROM.bytes;
    return isLarge && IS_BUILT && availableParallelism() > 1;
  }

  async #read(files: Sighting[], offered?: ReadingThread): Promise<ReadBatch> {
    const rows = this.store.files.find(files.map((file) => file.path));
    const moved = files.filter((file) => !isStored(file, rows.get(file.path)));
    const news = moved.map((file): FileNews => ({ file, before: rows.get(file.path) }));
    const present = news.filter(({ file }) => file.stamp !== GONE);
    const source = present[0]?.file.root.source;
    if (!source) return { files, news };
    const jobs = present.map((each) => jobOf(each, offered !== undefined));
    const bytes = present.reduce((sum, { file }) => sum + file.size, 0);
    // A source that comes from the person's settings is not in the other thread's table.
    const thread = SOURCES.includes(source) ? offered : undefined;
    const readHere = (): Promise<ReadResult[]> => readFiles(source, jobs);
    const results = await (thread?.read({ source: source.name, jobs, bytes }).catch(readHere) ?? readHere());
    present.forEach((each, index) => (each.result = results[index]));
    return { files, news, thread };
  }

  async #store(reading: Promise<ReadBatch>): Promise<Sighting[]> {
    const [{ files, news, thread }, { Ingestion }] = await Promise.all([reading, import('./ingest.ts')]);
    const again = news.length > 0 ? new Ingestion(this.store, this.home).run(news) : [];
    thread?.noteStored();
    this.#finish(files);
    this.enqueue(again.map((file) => sight(file.root, file.path)));
    return files;
  }

  #lease(batch: Sighting[]): boolean {
    const name = `index ${batch[0]?.root.source.name}`;
    const taken = this.store.leases.take(name, LEASE_MS);
    if (taken) this.#leases.add(name);
    return taken;
  }

  #release(): void {
    for (const name of this.#leases) this.store.leases.release(name);
    this.#leases.clear();
  }

  /** Drops the files that another process has stored, and says whether there were any. */
  #dropIndexed(batch: Sighting[]): boolean {
    const rows = this.store.files.find(batch.map((file) => file.path));
    const indexed = batch.filter((file) => isStored(file, rows.get(file.path)));
    if (indexed.length > 0) this.#finish(indexed);
    return indexed.length > 0;
  }

  async #awaitHolder(): Promise<void> {
    // Two processes that each kept a lease while waiting for the other's would stall.
    this.#release();
    await sleep(LEASE_POLL_MS);
  }

  #finish(files: Sighting[]): void {
    for (const file of files) {
      // A file that was seen again meanwhile stays pending.
      if (this.#pending.get(file.path)?.stamp !== file.stamp) continue;
      this.#pending.delete(file.path);
      this.progress.filesDone++;
      this.progress.bytesDone += file.size;
    }
    this.onProgress?.(this.progress);
  }
}

function isStored(file: Sighting, row: FileRow | undefined): boolean {
  return file.stamp === (row?.stamp ?? GONE) && !(file.inFull && row?.brief);
}

/** Replies are most of the work in a large backlog and are seldom asked for, so they wait until they are. */
function jobOf({ file, before }: FileNews, isLargeBacklog: boolean): ReadJob {
  const job = { path: file.path, root: file.root.path, brief: isLargeBacklog && !before };
  if (!before || before.offset === null || (file.inFull && before.brief)) return job;
  return { ...job, bookmark: { offset: before.offset, state: before.state ?? '' } };
}

/** The first wanted files that share a source and fit one write. */
function batchOf(
  files: Iterable<Sighting>,
  isWanted: (file: Sighting) => boolean,
  mostBytes = BATCH.bytes,
): Sighting[] {
  const batch: Sighting[] = [];
  let bytes = 0;
  for (const file of files) {
    if (!isWanted(file)) continue;
    if (batch.length >= BATCH.files || bytes >= mostBytes) break;
    if (batch[0] && batch[0].root.source.name !== file.root.source.name) break;
    batch.push(file);
    bytes += file.size;
  }
  return batch;
}
