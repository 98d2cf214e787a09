import { closeSync, openSync, readSync } from 'node:fs';
import { type Fields, isFields, parseJson } from '../core/json.ts';

const BUFFER_BYTES = 256 * 1024;
const MAX_LINE_BYTES = 64 * 1024 * 1024;
const MAX_ROWS_ON_A_LINE = 1000;
const NEWLINE = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const CLOSING_BRACE = 0x7d;

/** In valid JSON a nested object follows a colon, a comma or a bracket, so any other starts a new row. */
const ROW_START = /(?=\{ ?"\w)(?<![:,[]\s{0,3})/;

/** Says from a line's bytes whether it may matter. It must say yes when in doubt. */
export type Sieve = (line: Buffer) => boolean;

/** How far a scan has come. `offset` is past the line of the latest row. */
export interface Progress {
  offset: number;
  skipped: number;
}

let spareBuffer: Buffer | undefined;

/** The rows of a JSONL file from `progress.offset`, a line at a time. A half-written last line is left for later. */
export function* scanLines(file: string, sieve: Sieve, progress: Progress): Generator<Fields[]> {
  const descriptor = openSync(file, 'r');
  const buffer = spareBuffer ?? Buffer.allocUnsafeSlow(BUFFER_BYTES);
  spareBuffer = undefined;
  try {
    for (;;) {
      const block = readWholeLines(descriptor, buffer, progress.offset);
      if (typeof block === 'number') {
        progress.offset += block;
        progress.skipped++;
        continue;
      }
      let start = 0;
      for (let end = block.indexOf(NEWLINE); end >= 0; end = block.indexOf(NEWLINE, start)) {
        const line = block.subarray(start, block[end - 1] === CARRIAGE_RETURN ? end - 1 : end);
        progress.offset += end + 1 - start;
        start = end + 1;
        if (line[line.length - 1] === CLOSING_BRACE && !sieve(line)) continue;
        yield keepRows(parseLine(line), progress);
      }
      if (start > 0) continue;
      const last = parseLine(block);
      if (!isFields(last.at(-1))) return;
      progress.offset += block.length;
      yield keepRows(last, progress);
      return;
    }
  } finally {
    spareBuffer = buffer;
    closeSync(descriptor);
  }
}

/** Every row of a file that passes the sieve. */
export function* rowsOf(file: string, sieve: Sieve): Generator<Fields> {
  for (const rows of scanLines(file, sieve, { offset: 0, skipped: 0 })) yield* rows;
}

/** Bytes that hold at least one whole line or reach the file's end; for a line past the limit, only its length. */
function readWholeLines(descriptor: number, buffer: Buffer, offset: number): Buffer | number {
  const readAt = (position: number, into: Buffer): Buffer =>
    into.subarray(0, readSync(descriptor, into, 0, into.length, position));
  let block = readAt(offset, buffer);
  if (block.length < buffer.length || block.includes(NEWLINE)) return block;
  let length = 0;
  while (block.length > 0 && !block.includes(NEWLINE)) {
    length += block.length;
    block = readAt(offset + length, buffer);
  }
  length += block.indexOf(NEWLINE) + 1;
  return length > MAX_LINE_BYTES ? length : readAt(offset, Buffer.allocUnsafeSlow(length));
}

/** Crashes and racing writers leave rows glued together, torn, or padded with NULs. */
function parseLine(line: Buffer): unknown[] {
  const text = line.toString();
  const whole = text.endsWith('}') ? parseJson(text) : undefined;
  if (whole !== undefined) return [whole];
  return text
    .replaceAll('\0', '')
    .split(ROW_START, MAX_ROWS_ON_A_LINE)
    .map((piece) => piece.trim())
    .filter(Boolean)
    .map((piece) => (piece.endsWith('}') ? parseJson(piece) : undefined));
}

function keepRows(values: unknown[], progress: Progress): Fields[] {
  const rows = values.filter(isFields);
  progress.skipped += values.length - rows.length;
  return rows;
}
