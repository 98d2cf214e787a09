import { join } from 'node:path';
import { HeedError, messageOf } from '../../core/error.ts';
import { clip } from '../../core/format.ts';
import { parsePack } from '../../route/pack/parse.ts';
import { writeWhole } from '../disk.ts';
import * as packs from './files.ts';
import type { Workspace } from '../workspace.ts';

export interface PackSummary extends packs.PackFile {
  chosen: boolean;
  description: string;
  intents: string[];
  /** Why the pack cannot be used. */
  error?: string;
}

const NAME = /^[\p{L}\p{N}][\p{L}\p{N}_-]{0,59}$/u;

export function listPacks(workspace: Workspace, project: string): PackSummary[] {
  const chosenName = packs.chosenPack(workspace, project);
  return packs.packFiles(workspace).map((found) => {
    const listed = { ...found, chosen: found.name === chosenName };
    try {
      const { description, intents } = parsePack(packs.packText(found), found.file);
      return { ...listed, description, intents: intents.map(({ name }) => name) };
    } catch (error) {
      return { ...listed, description: '', intents: [], error: messageOf(error) };
    }
  });
}

export function readPack(workspace: Workspace, name: string): packs.PackFile & { text: string } {
  const found = packs.findPack(workspace, name);
  return { ...found, text: packs.packText(found) };
}

/** Creates or replaces one of the person's packs. Text that is no valid pack is refused with its line. */
export function savePack(workspace: Workspace, given: string, text: string): packs.PackFile {
  const name = ownName(given);
  const existing = packs.packFiles(workspace).find((pack) => pack.name === name);
  const file = existing?.file ?? join(packs.packsFolder(workspace), `${name}.yaml`);
  parsePack(text, file);
  writeWhole(file, text);
  return { name, file, builtIn: false };
}

export function copyPack(workspace: Workspace, from: string, to: string): packs.PackFile {
  const { text } = readPack(workspace, from);
  const taken = packs.packFiles(workspace).find((pack) => pack.name === ownName(to));
  if (taken) throw new HeedError(`${taken.file} exists already. Give the copy another name.`);
  return savePack(workspace, to, text);
}

/** Makes a pack, or `none`, the project's own, and returns its name. */
export function choosePack(workspace: Workspace, project: string, given: string): string {
  const name = packs.packName(given);
  if (name !== packs.NO_PACK) {
    const { text, file } = readPack(workspace, given);
    parsePack(text, file);
  }
  workspace.store.facts(packs.PACK_CHOICES).put(project, project, name);
  return name;
}

function ownName(given: string): string {
  const name = packs.packName(given);
  if (name === packs.NO_PACK || packs.BUILT_IN_PACKS.includes(name)) {
    throw new HeedError(`"${name}" is built in and read-only. Give your pack another name.`);
  }
  if (!NAME.test(name))
    throw new HeedError(`"${clip(given, 80)}" cannot name a pack. Use up to 60 letters, digits, - and _.`);
  return name;
}
