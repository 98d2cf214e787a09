import { Readable } from 'node:stream';
import { HeedError } from '../core/error.ts';

const MEGABYTE = 1024 * 1024;
const MOST_LINE_MEGABYTES = 64;

/** The same stream, which fails as soon as it or one of its lines passes the limit. */
export function withinLimit(megabytes: number, name: string, input: AsyncIterable<Buffer>): Readable {
  async function* counted(): AsyncIterable<Buffer> {
    let [size, lineStart] = [0, 0];
    for await (const chunk of input) {
      if (chunk.includes('\n')) lineStart = size;
      size += chunk.length;
      if (size > megabytes * MEGABYTE) throw tooLong(name, megabytes);
      if (size - lineStart > MOST_LINE_MEGABYTES * MEGABYTE) throw tooLong('A line', MOST_LINE_MEGABYTES);
      yield chunk;
    }
  }
  return Readable.from(counted());
}

function tooLong(name: string, megabytes: number): HeedError {
  return new HeedError(`${name} is over ${megabytes} MB, the most that Heed takes. Nothing was changed.`);
}
