import { setImmediate as nextTick, setTimeout as sleep } from 'node:timers/promises';
import type { Store } from '../store/store.ts';
import { sight, type Sighting } from './survey.ts';

export interface Progress {
  files: number;
  filesDone: number;
  bytes: number;
  bytesDone: number;
}

const BATCH = { files: 250, bytes: 24_000_000 };
const LEASE_MS = 15_000;
const LEASE_POLL_MS = 25;

/** Works through the files that moved, in batches short enough for a server to keep answering. */
export class Indexer {
  readonly progress: Progress = { files: 0, filesDone: 0, bytes: 0, bytesDone: 0 };
  onProgress?: (progress: Progress) => void;
  readonly #pending = new Map<string, Sighting>();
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
    const waiting = (): Sighting[] => newestFirst.filter((file) => this.#pending.has(file.path));
    for (let rest = waiting(); rest.length > 0 && Date.now() < deadline; rest = waiting()) {
      await this.#ingest(batchOf(rest));
    }
  }

  async #work(): Promise<void> {
    const held = new Set<string>();
    try {
      while (this.#pending.size > 0) {
        const batch = batchOf(this.#pending.values());
        const lease = `index ${batch[0]?.root.source.name}`;
        if (this.store.leases.take(lease, LEASE_MS)) {
          held.add(lease);
          await this.#ingest(batch);
          await nextTick();
        } else {
          // Two processes that each kept a lease while waiting for the other's would stall.
          for (const name of held) this.store.leases.release(name);
          held.clear();
          if (!this.#dropIndexed(batch)) await sleep(LEASE_POLL_MS);
        }
      }
    } finally {
      for (const name of held) this.store.leases.release(name);
    }
  }

  async #ingest(batch: Sighting[]): Promise<void> {
    const source = batch[0]?.root.source;
    if (!source) return;
    const [reader, { Ingestion }] = await Promise.all([source.loadReader(), import('./ingest.ts')]);
    const again = new Ingestion(this.store, reader, this.home).run(batch);
    this.#finish(batch);
    this.enqueue(again.map((file) => sight(file.root, file.path)));
  }

  /** Drops the files that the lease's holder has stored, and says whether there were any. */
  #dropIndexed(batch: Sighting[]): boolean {
    const rows = this.store.files.find(batch.map((file) => file.path));
    const indexed = batch.filter((file) => rows.get(file.path)?.stamp === file.stamp);
    this.#finish(indexed);
    return indexed.length > 0;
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

/** The first files that share a source and fit one write. */
function batchOf(files: Iterable<Sighting>): Sighting[] {
  const batch: Sighting[] = [];
  let bytes = 0;
  for (const file of files) {
    if (batch.length >= BATCH.files || bytes >= BATCH.bytes) break;
    if (batch[0] && batch[0].root.source.name !== file.root.source.name) break;
    batch.push(file);
    bytes += file.size;
  }
  return batch;
}
