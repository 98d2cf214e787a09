import { Readable } from 'node:stream';
import { HeedError } from '../core/error.ts';

/** The same stream, which fails as soon as it passes the limit. */
export function within(megabytes: number, name: string, input: AsyncIterable<Buffer>): Readable {
  async function* counted(): AsyncIterable<Buffer> {
    let size = 0;
    for await (const chunk of input) {
      size += chunk.length;
      if (size > megabytes * 1024 * 1024) throw new HeedError(`${name} is over ${megabytes} MB, the most Heed takes.`);
      yield chunk;
    }
  }
  return Readable.from(counted());
}
