import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { parseJson } from '../../core/json.ts';
import { readTextWithin } from '../../workspace/disk.ts';

const MOST_BYTES = 10_000_000;

const receiptSchema = z.object({
  /** The file's text, if it held no JSON at all; null if there was no file. */
  vacant: z.string().nullable().optional(),
  madeFolder: z.boolean(),
  blanks: z.record(z.string(), z.string()),
  /** Top-level keys that the host requires and Heed added. */
  header: z.array(z.string()),
});

/** What a config was like before Heed came, where that cannot be told from it afterwards. It holds no settings. */
export type Receipt = z.output<typeof receiptSchema>;

/** Kept beside the store and not in it, so that Heed can be taken out when the store is damaged. */
export class Receipts {
  readonly #file: string;
  readonly #byFile: Record<string, Receipt>;

  constructor(private readonly dataFolder: string) {
    this.#file = join(dataFolder, 'installed.json');
    const stored = parseJson(readTextWithin(this.#file, MOST_BYTES) ?? '');
    this.#byFile = z.record(z.string(), receiptSchema).safeParse(stored).data ?? {};
  }

  get(file: string): Receipt | undefined {
    return this.#byFile[file];
  }

  set(file: string, receipt: Receipt | undefined): void {
    if (receipt) this.#byFile[file] = receipt;
    else delete this.#byFile[file];
    try {
      if (Object.keys(this.#byFile).length === 0) return rmSync(this.#file, { force: true });
      mkdirSync(this.dataFolder, { recursive: true, mode: 0o700 });
      writeFileSync(this.#file, JSON.stringify(this.#byFile), { mode: 0o600 });
    } catch {
      // Without a receipt, uninstalling still takes Heed out. It may leave an empty file behind.
    }
  }
}
