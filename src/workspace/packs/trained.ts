import { join } from 'node:path';
import { shortHash } from '../../core/hash.ts';
import { ENGINE_VERSION, IS_BUILT, packageFile } from '../../core/package.ts';
import { PackClassifier } from '../../route/classifier.ts';
import type { TrainedPack } from '../../route/pack/types.ts';
import { readTextWithin, stampOf, statOf, writeWhole } from '../disk.ts';
import { BUILT_IN_PACKS, builtInPack, findPack, type PackFile, packText } from './files.ts';
import type { Workspace } from '../workspace.ts';

export interface LoadedPack {
  name: string;
  /** Changes with the pack's text and with the engine. */
  version: string;
  classifier: PackClassifier;
}

const MOST_TRAINED_BYTES = 50_000_000;

const loaded = new Map<string, { stamp: string; pack: LoadedPack }>();

/** A pack is trained once for each version of it. The build does that for the built-in ones. */
export async function loadPack(workspace: Workspace, name: string): Promise<LoadedPack> {
  const found = findPack(workspace, name);
  const stamp = stampOf(statOf(found.file));
  const held = loaded.get(found.file);
  if (held?.stamp === stamp) return held.pack;

  const text = packText(found);
  const version = versionOf(text, ENGINE_VERSION);
  const cache = join(workspace.environment.data, 'cache', 'packs', `${found.name}.json`);
  // A fresh copy of a built-in pack has the same version, and so needs no training.
  let trained: TrainedPack | undefined;
  for (const file of [cache, ...BUILT_IN_PACKS.map(builtFile)]) trained ??= readTrained(file, version);
  if (!trained) {
    trained = await train(found, text);
    // Run from source, the engine has no version by which to tell that a model is stale.
    if (IS_BUILT) writeTrained(cache, version, trained);
  }
  const pack = { name: found.name, version, classifier: new PackClassifier(trained) };
  loaded.set(found.file, { stamp, pack });
  return pack;
}

export async function trainBuiltInPacks(engineVersion: string): Promise<void> {
  for (const found of BUILT_IN_PACKS.map(builtInPack)) {
    const text = packText(found);
    writeTrained(builtFile(found.name), versionOf(text, engineVersion), await train(found, text));
  }
}

async function train({ file }: PackFile, text: string): Promise<TrainedPack> {
  const [{ parsePack }, { trainPack }] = await Promise.all([
    import('../../route/pack/parse.ts'),
    import('../../route/pack/train.ts'),
  ]);
  return trainPack(parsePack(text, file));
}

function builtFile(name: string): string {
  return packageFile(`dist/packs/${name}.json`);
}

function versionOf(text: string, engineVersion: string): string {
  return shortHash(`${engineVersion} ${text}`);
}

function writeTrained(file: string, version: string, trained: TrainedPack): void {
  writeWhole(file, JSON.stringify({ version, ...trained }));
}

function readTrained(file: string, version: string): TrainedPack | undefined {
  const json = readTextWithin(file, MOST_TRAINED_BYTES);
  try {
    return json?.startsWith(`{"version":"${version}"`) ? JSON.parse(json) : undefined;
  } catch {
    return undefined;
  }
}
