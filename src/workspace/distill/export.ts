import { dirname, join } from 'node:path';
import { codeOf, HeedError } from '../../core/error.ts';
import { shortHash } from '../../core/hash.ts';
import type { Store } from '../../store/store.ts';
import { readTextWithin, statOf, writeWhole } from '../disk.ts';
import { listIntents, showIntent } from './intents.ts';

const FORMAT = 'heed-intents/1';
const MOST_EXPORT_BYTES = 200_000_000;

/** Where exports go that were given no place. */
export function exportsFolder(store: Store): string {
  return join(dirname(store.database.file), 'intents');
}

/** Writes the open intents, newest first. No file is replaced but an earlier export. */
export function exportIntents(store: Store, projects: string[], asked?: string): { file: string; intents: number } {
  const file = asked ?? join(exportsFolder(store), `${shortHash(projects.join())}.json`);
  if (statOf(file) && !readTextWithin(file, MOST_EXPORT_BYTES)?.slice(0, 100).includes(`"format": "${FORMAT}"`)) {
    throw new HeedError(`${file} exists and is not an export of intents, so it was left alone. Name a new file.`);
  }
  const intents = listIntents(store, projects).map((intent) => showIntent(store, intent));
  try {
    writeWhole(file, `${JSON.stringify({ format: FORMAT, intents }, null, 2)}\n`, 0o600);
  } catch (error) {
    throw new HeedError(`${file} could not be written (${codeOf(error)}). Check that its folder is writable.`);
  }
  return { file, intents: intents.length };
}
