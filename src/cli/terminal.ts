import { count } from '../core/format.ts';
import type { Ask, FormField } from '../toolkit/form.ts';
import type { Progress } from '../workspace/indexing/indexer.ts';

/** Exit statuses beside 0. `failed` is drift, a failed check or a fault that `doctor` found. */
export const EXIT = { failed: 1, error: 2 };

const QUIET_MS = 400;
const REDRAW_MS = 100;
const PIPED_EVERY_MS = 2000;

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function asJson(result: unknown): string {
  return JSON.stringify(result, null, 2);
}

/** One line on stderr that says how far long work has come. Short work shows nothing. */
export class StatusLine {
  #next = Date.now() + (process.stderr.isTTY ? QUIET_MS : PIPED_EVERY_MS);
  #drawn = false;

  show(message: string): void {
    const { isTTY } = process.stderr;
    if (Date.now() < this.#next) return;
    this.#next = Date.now() + (isTTY ? REDRAW_MS : PIPED_EVERY_MS);
    this.#drawn = isTTY;
    process.stderr.write(isTTY ? `\r\x1b[K${message}` : `${message}\n`);
  }

  showIndexing({ files, filesDone, bytes, bytesDone }: Progress): void {
    this.show(`Indexing: ${Math.floor((100 * bytesDone) / (bytes || 1))}%, ${filesDone} of ${count(files, 'file')}`);
  }

  clear(): void {
    if (this.#drawn) process.stderr.write('\r\x1b[K');
    this.#drawn = false;
  }
}

/** Nothing, unless a person is at a terminal: an agent's shell has none. */
export function askInTerminal(): Ask | undefined {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return undefined;
  return async ({ message, fields }) => {
    const prompts = await import('@clack/prompts');
    const output = process.stderr;
    const askFor = ({
      title,
      description,
      options,
      multiline,
      default: initialValue,
    }: FormField): Promise<string | symbol> => {
      const question = { message: description ? `${title}\n${description}` : title, initialValue, output };
      if (!options)
        return multiline
          ? prompts.multiline({ ...question, message: `${question.message} Enter twice goes on.` })
          : prompts.text(question);
      return prompts.select({ ...question, options: options.map((value) => ({ value })) });
    };
    prompts.log.message(message, { output });
    const values: Record<string, string> = {};
    for (const field of fields) {
      const answer = await askFor(field);
      if (typeof answer === 'symbol') return { action: 'cancel' };
      if (answer) values[field.name] = answer;
    }
    return { action: 'accept', values };
  };
}
