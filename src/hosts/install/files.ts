import { accessSync, constants, lstatSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { codeOf, HeedError, messageOf } from '../../core/error.ts';
import { statOf, writeWhole } from '../../workspace/disk.ts';

const MOST_BYTES = 100_000_000;

/** A config's exact text, its byte order mark included. Nothing, if there is no such file. */
export function readConfig(file: string): string | undefined {
  const stats = statOf(file);
  if (stats && (!stats.isFile() || stats.size > MOST_BYTES)) throw new HeedError('it is not a file of at most 100 MB');
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(readFileSync(file));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw new HeedError(
      error instanceof TypeError ? 'it is not UTF-8 text' : `it cannot be read (${codeOf(error) ?? messageOf(error)})`,
    );
  }
}

/** Keeps a link and the file's mode, and never leaves half a file for a running host to read. */
export function writeConfig(file: string, text: string): void {
  const stats = statOf(file);
  if (!stats) {
    mkdirSync(dirname(file), { recursive: true });
    return writeFileSync(file, text, { mode: 0o600 });
  }
  const target = realpathSync(file);
  accessSync(target, constants.W_OK);
  writeWhole(target, text, stats.mode);
}

export function isLink(file: string): boolean {
  return lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
}
