import { closeSync, fstatSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { codeOf, HeedError } from '../core/error.ts';

const MAX_DOCUMENT_MEGABYTES = 64;
const SMALL_FILE_BYTES = 64 * 1024;
const decoder = new TextDecoder('utf-8', { fatal: true });
let smallFileBuffer: Buffer | undefined;

/** The text of a file that has to be read whole, with LF line ends. */
export function readDocument(file: string, mostMegabytes?: number): string {
  return tidy(readText(file, mostMegabytes));
}

/** The text of a UTF-8 file, as it was written. */
export function readText(file: string, mostMegabytes = MAX_DOCUMENT_MEGABYTES): string {
  const descriptor = openSync(file, 'r');
  try {
    // A store is thousands of small files, which then cost one read each and no allocation.
    smallFileBuffer ??= Buffer.allocUnsafeSlow(SMALL_FILE_BYTES);
    const length = readSync(descriptor, smallFileBuffer, 0, SMALL_FILE_BYTES, 0);
    if (length < SMALL_FILE_BYTES) return decoder.decode(smallFileBuffer.subarray(0, length));
    if (fstatSync(descriptor).size > mostMegabytes * 1024 * 1024) {
      throw new HeedError(`${file} is over ${mostMegabytes} MB. Split it to have it read.`);
    }
    return decoder.decode(readFileSync(descriptor));
  } catch (error) {
    if (codeOf(error) !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw error;
    throw new HeedError(`${file} is in UTF-16 or another encoding. Save it as UTF-8.`);
  } finally {
    closeSync(descriptor);
  }
}

/** The text of a side file, or nothing where it is missing or unreadable. */
export function readIfPresent(file: string): string {
  try {
    return readDocument(file);
  } catch {
    return '';
  }
}

export function modifiedAt(file: string): number {
  return Math.floor(statSync(file).mtimeMs);
}

/** Text with LF line ends, no terminal colours and no NULs, at which SQLite would cut it. */
export function tidy(text: string): string {
  const withoutNuls = text.includes('\0') ? text.replaceAll('\0', '') : text;
  const plain = withoutNuls.includes('\x1b') ? stripVTControlCharacters(withoutNuls) : withoutNuls;
  return plain.includes('\r') ? plain.replace(/\r\n?/g, '\n') : plain;
}
