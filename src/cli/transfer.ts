import { closeSync, createReadStream, openSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { codeOf, HeedError } from '../core/error.ts';
import { count } from '../core/format.ts';
import { isFolderKey } from '../store/projects.ts';
import type { Runtime } from '../toolkit/runtime.ts';
import { statOf } from '../workspace/disk.ts';
import { exportFacts, importFacts, type Move, type Moved } from '../workspace/facts/transfer.ts';
import { withinLimit } from './input.ts';
import { print } from './terminal.ts';

/** An import is held in memory until its checksum is known. */
const MOST_IMPORT_MEGABYTES = 400;

export async function exportCommand(runtime: Runtime, file: string | undefined): Promise<void> {
  const workspace = await runtime.workspace();
  await workspace.coverage.complete(undefined, Infinity);
  if (!file || file === '-') return void exportFacts(workspace.store, (text) => process.stdout.write(text));
  const descriptor = create(file);
  const moved = exportFacts(workspace.store, (text) => writeFileSync(descriptor, text));
  closeSync(descriptor);
  print(`Exported ${describe(moved)} to ${file}.`);
}

export async function importCommand(runtime: Runtime, file: string, { from, to }: Partial<Move>): Promise<void> {
  if (!from !== !to) throw new HeedError('Give both --from and --to, or neither.');
  if (file !== '-' && !statOf(file)?.isFile()) throw new HeedError(`There is no file ${file}.`);
  const { store } = await runtime.workspace();
  const input = withinLimit(MOST_IMPORT_MEGABYTES, 'The export', file === '-' ? process.stdin : createReadStream(file));
  const move = from && to ? { from: from.replace(/[\\/]$/, ''), to: resolve(runtime.cwd, to) } : undefined;
  const moved = await importFacts(store, createInterface({ input, crlfDelay: Infinity }), move);
  print(`Imported ${describe(moved)} that were new here.`);
  const [missing, ...others] = moved.projects.filter((project) => isFolderKey(project) && !statOf(project));
  if (!missing) return;
  const more = others.length > 0 ? ` (and ${others.length} more)` : '';
  print(`There is no folder ${missing}${more} here. If it has moved, import again with --from and --to.`);
}

function create(file: string): number {
  try {
    return openSync(file, 'wx', 0o600);
  } catch (error) {
    throw new HeedError(
      `${file} ${codeOf(error) === 'EEXIST' ? 'exists already' : `cannot be written (${codeOf(error)})`}. Give another name.`,
    );
  }
}

function describe({ facts, messages }: Moved): string {
  return `${count(messages, 'message')} and ${count(facts, 'other fact')}`;
}
