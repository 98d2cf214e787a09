import { join } from 'node:path';
import { HeedError } from '../../core/error.ts';
import { clip } from '../../core/format.ts';
import { packageFile } from '../../core/package.ts';
import { MOST_PACK_BYTES, tooLarge } from '../../route/pack/types.ts';
import { readText } from '../../sources/files.ts';
import type { FactKind } from '../../store/facts.ts';
import { entriesOf, statOf } from '../disk.ts';
import type { Workspace } from '../workspace.ts';

export interface PackFile {
  name: string;
  file: string;
  builtIn: boolean;
}

/** The choice of no pack: a message picks its tool directly. */
export const NO_PACK = 'none';
export const CONVERSATION = 'conversation';
export const SHOP = 'shop';
export const BUILT_IN_PACKS = [CONVERSATION, SHOP];

/** A project's pack, under the project's key. */
export const PACK_CHOICES: FactKind<string> = { name: 'pack' };

const EXTENSION = /\.ya?ml$/i;

export function packsFolder({ environment }: Workspace): string {
  return join(environment.data, 'packs');
}

/** A name as it may be typed: in any letter case, with or without the file's ending. */
export function packName(given: string): string {
  return given.trim().replace(EXTENSION, '').normalize('NFC').toLowerCase();
}

export function builtInPack(name: string): PackFile {
  return { name, file: packageFile(`packs/${name}.yaml`), builtIn: true };
}

/** The built-in packs, then the person's own. A file cannot take a built-in name. */
export function packFiles(workspace: Workspace): PackFile[] {
  const folder = packsFolder(workspace);
  const own = entriesOf(folder)
    .filter(({ name }) => EXTENSION.test(name) && !name.startsWith('.'))
    .map(({ name }) => ({ name: packName(name), file: join(folder, name), builtIn: false }))
    .filter(({ name }) => name !== NO_PACK && !BUILT_IN_PACKS.includes(name));
  return [...BUILT_IN_PACKS.map(builtInPack), ...own.sort((a, b) => a.name.localeCompare(b.name))];
}

export function findPack(workspace: Workspace, given: string): PackFile {
  const name = packName(given);
  if (BUILT_IN_PACKS.includes(name)) return builtInPack(name);
  const all = packFiles(workspace);
  const found = all.find((pack) => pack.name === name);
  if (found) return found;
  const names = all.map((pack) => pack.name).join(', ');
  throw new HeedError(
    `There is no pack "${clip(given, 80)}". The packs are ${names}; your own go in ${packsFolder(workspace)}.`,
  );
}

export function packText({ file }: PackFile): string {
  const stats = statOf(file);
  if (!stats?.isFile())
    throw new HeedError(`${file} is not a file that can be read. Put the pack there, or choose another.`);
  if (stats.size > MOST_PACK_BYTES) throw tooLarge(file);
  return readText(file);
}

/** Nothing, until the person has chosen. */
export function chosenPack({ store }: Workspace, project: string): string | undefined {
  return store.facts(PACK_CHOICES).get(project)?.fact;
}
