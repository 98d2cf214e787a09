import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { InvalidArgumentError, Option, program } from 'commander';
import { messageOf } from '../src/core/error.ts';
import { type History, writeHistory } from './history/transcripts.ts';
import { markdownOf, type Setting, type Table } from './measure.ts';
import { bundlePrograms, SCRATCH } from './processes.ts';
import { hooks } from './sections/hooks.ts';
import { chunks, indexing } from './sections/indexing.ts';
import { server } from './sections/server.ts';
import { together } from './sections/together.ts';
import { tools } from './sections/tools.ts';
import { TOOL_CASES } from './tool-cases.ts';

/** Tools come last, since they leave contracts and atoms in the store. */
const SECTIONS = { index: indexing, chunks, together, server, hooks, tools };
const SMALL_MEGABYTES = 3;

function megabytesIn(text: string): number {
  if (Number.isFinite(Number(text)) && Number(text) >= SMALL_MEGABYTES) return Number(text);
  throw new InvalidArgumentError(`Give a number, ${SMALL_MEGABYTES} or more.`);
}

function historyOnDemand(name: string, megabytes: number): () => History {
  let history: History | undefined;
  return () => (history ??= writeHistory(join(SCRATCH, name), megabytes));
}

const names = [...Object.keys(SECTIONS), ...Object.keys(TOOL_CASES)];
const { megabytes, only, json } = program
  .name('npm run bench --')
  .description('Times the built Heed on a generated history. Times are medians, and every answer is checked.')
  .option('--megabytes <number>', 'The size of the large history', megabytesIn, 300)
  .addOption(new Option('--only <name>', 'One table, or one tool').choices(names))
  .option('--json', 'Print the tables as JSON')
  .parse()
  .opts<{ megabytes: number; only?: string; json?: boolean }>();

const setting: Setting = {
  megabytes,
  small: historyOnDemand('small', SMALL_MEGABYTES),
  large: historyOnDemand('large', megabytes),
  tool: only && only in TOOL_CASES ? only : undefined,
};
const chosen = setting.tool ? 'tools' : only;
const machine = `Node ${process.versions.node}, ${process.platform} ${process.arch}, ${availableParallelism()} cores of ${cpus()[0]?.model}`;
const tables: Record<string, Table> = {};
const failures: Record<string, string> = {};

await bundlePrograms();
if (!json) console.log(`${machine}. A start is the time of \`node -e 0\`.\n`);
for (const [name, section] of Object.entries(SECTIONS)) {
  if (chosen && chosen !== name) continue;
  const began = performance.now();
  try {
    tables[name] = await section(setting);
    if (!json) console.log(`${markdownOf(tables[name])}\n`);
  } catch (error) {
    failures[name] = messageOf(error);
    process.exitCode = 1;
  }
  const seconds = ((performance.now() - began) / 1000).toFixed(0);
  console.error(name in failures ? `${name} failed: ${failures[name]}\n` : `(${name} took ${seconds} s)\n`);
}
if (json) console.log(JSON.stringify({ machine, megabytes, tables, failures }, null, 2));
