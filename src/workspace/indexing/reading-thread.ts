import { Worker } from 'node:worker_threads';
import { packageFile } from '../../core/package.ts';
import type { ReadJob, ReadResult } from './reading.ts';
import { holdYoungHeap, optimiseOnlyHotCode } from '../v8-tuning.ts';

export interface ReadRequest {
  source: string;
  jobs: ReadJob[];
  bytes: number;
}

/** A small heap keeps the peak low. Many small files are mostly text that is kept, which a small heap copies too often. */
const YOUNG_GENERATION_MB = { fewFiles: 8, manyFiles: 96 };

/** Reads a large backlog on a second core, while this thread classifies and stores what came before. */
export class ReadingThread {
  /** How many batches have been read and not yet stored. Both threads see it. */
  readonly #unstored = new Int32Array(new SharedArrayBuffer(4));
  readonly #waiting: { resolve(results: ReadResult[]): void; reject(error: unknown): void }[] = [];
  readonly #worker: Worker;
  #fault: unknown;

  constructor(hasManyFiles: boolean) {
    const maxYoungGenerationSizeMb = YOUNG_GENERATION_MB[hasManyFiles ? 'manyFiles' : 'fewFiles'];
    const options = { workerData: this.#unstored, resourceLimits: { maxYoungGenerationSizeMb } };
    this.#worker = new Worker(packageFile('dist/bin/reading-worker.mjs'), options);
    // A changed flag voids Node's cache of its own code, which the thread needs to start quickly.
    this.#worker.once('online', () => {
      optimiseOnlyHotCode();
      holdYoungHeap(!hasManyFiles);
    });
    this.#worker.on('message', (results: ReadResult[]) => this.#waiting.shift()?.resolve(results));
    this.#worker.on('error', (error) => {
      this.#fault = error;
      for (const { reject } of this.#waiting.splice(0)) reject(error);
    });
  }

  read(request: ReadRequest): Promise<ReadResult[]> {
    if (this.#fault) return Promise.reject(this.#fault);
    this.#worker.postMessage(request);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  noteStored(): void {
    Atomics.sub(this.#unstored, 0, 1);
  }

  close(): void {
    holdYoungHeap(false);
    void this.#worker.terminate();
  }
}
