import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

/** A folder may import its own layer and those after it. */
const LAYERS = [
  ['bin'],
  ['tools'],
  ['src/cli', 'src/web', 'src/mcp', 'src/hosts'],
  ['src/toolkit'],
  ['src/workspace'],
  ['src/sources', 'src/store', 'src/models'],
  ['src/classify', 'src/records', 'src/intentcode', 'src/drift', 'src/contract', 'src/distill', 'src/route'],
  ['src/core'],
];
const ENGINES = LAYERS.findIndex((layer) => layer.includes('src/classify'));
const INPUT_AND_OUTPUT =
  /^(?:node:(?:fs|child_process|net|https?|os|worker_threads)|libsql|chokidar|@modelcontextprotocol)/;
const IMPORT = /(?:\bfrom|\bimport)\s*\(?'([^']+)'/g;

function layerOf(file: string): number {
  return LAYERS.findIndex((layer) => layer.some((folder) => file.startsWith(`${folder}/`)));
}

function faultsIn(file: string): string[] {
  const layer = layerOf(file);
  if (layer < 0) return [`${file} is in no layer`];
  return [...readFileSync(file, 'utf8').matchAll(IMPORT)].flatMap(([, target = '']) => {
    if (!target.startsWith('.'))
      return layer >= ENGINES && INPUT_AND_OUTPUT.test(target) ? [`${file} does I/O with ${target}`] : [];
    const imported = layerOf(posix.join(posix.dirname(file), target));
    return imported >= 0 && imported < layer ? [`${file} imports ${target}, which is above it`] : [];
  });
}

const files = ['bin', 'tools', 'src'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`),
);
const faults = files.flatMap(faultsIn);
console.log(faults.join('\n') || `Imports point one way in ${files.length} files.`);
process.exitCode = faults.length > 0 ? 1 : 0;
