import { count, oneLine } from '../core/format.ts';
import type { Runtime } from '../toolkit/runtime.ts';
import { choosePack, copyPack, listPacks, type PackSummary, readPack } from '../workspace/packs/editing.ts';
import type { Site } from '../workspace/site.ts';
import { asJson, print } from './terminal.ts';

interface Options {
  project?: string;
  json?: boolean;
}

export async function list(runtime: Runtime, options: Options): Promise<void> {
  const packs = listPacks(await runtime.workspace(), (await siteOf(runtime, options)).project);
  print(options.json ? asJson(packs) : packs.map(describePack).join('\n'));
}

export async function show(runtime: Runtime, name: string): Promise<void> {
  process.stdout.write(readPack(await runtime.workspace(), name).text);
}

export async function copy(runtime: Runtime, from: string, to: string): Promise<void> {
  const { name, file } = copyPack(await runtime.workspace(), from, to);
  print(`Copied to ${file}\nEdit it, then run: heed pack use ${name}`);
}

export async function use(runtime: Runtime, name: string, options: Options): Promise<void> {
  const site = await siteOf(runtime, options);
  print(`The pack of ${site.name} is now: ${choosePack(await runtime.workspace(), site.project, name)}`);
}

async function siteOf(runtime: Runtime, { project }: Options): Promise<Site> {
  return (await runtime.workspace()).siteUnindexed(project, runtime.cwd);
}

function describePack({ name, file, builtIn, chosen, description, intents, error }: PackSummary): string {
  const about = error ?? `${description} (${count(intents.length, 'intent')}, ${builtIn ? 'built in' : file})`;
  return `${chosen ? '*' : ' '} ${name}: ${oneLine(about)}`;
}
