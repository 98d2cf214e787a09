import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { trainBuiltInPacks } from '../src/workspace/packs/trained.ts';
import { CATALOG } from '../tools/catalog.ts';
import { writeNotices } from './notices.ts';
import { writePluginSkills } from './plugin-skills.ts';

const HOOK_COMMAND = 'hosts/hook/command.ts';
const ENGINE_FOLDERS = ['src/core', 'src/classify', 'src/intentcode', 'src/drift', 'src/route'];

/** Stored derived data is rebuilt when this changes. */
function engineVersion(): string {
  const hash = createHash('sha256');
  for (const folder of ENGINE_FOLDERS) {
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
      /\.(?:ts|json)$/.test(file),
    );
    for (const file of files.sort()) hash.update(readFileSync(join(folder, file)));
  }
  return hash.digest('hex').slice(0, 12);
}

const readyCatalog: Plugin = {
  name: 'ready-catalog',
  setup(bundler) {
    bundler.onLoad({ filter: /tools[\\/]catalog\.ts$/ }, () => ({
      contents: `export const CATALOG = JSON.parse(${JSON.stringify(JSON.stringify(CATALOG))});`,
    }));
  },
};

/** Parts of libraries that Heed never uses, that cannot be shaken out, and that each start would pay to load. */
const lighterLibraries: Plugin = {
  name: 'lighter-libraries',
  setup(bundler) {
    bundler.onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({
      contents: `export { default as en } from './en.js';`,
    }));
    // The SDK's own smaller validator, in place of Ajv.
    bundler.onLoad({ filter: /server[\\/]dist[\\/]shimsNode\.mjs$/ }, () => ({
      contents: `export { CfWorkerJsonSchemaValidator as DefaultJsonSchemaValidator } from './validators/cfWorker.mjs';
        export const { process } = globalThis;`,
    }));
  },
};

const common: BuildOptions = {
  outdir: 'dist/bin',
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  mainFields: ['module', 'main'],
  external: ['libsql'],
  minify: !process.argv.includes('--readable'),
  define: { 'process.env.HEED_ENGINE_VERSION': JSON.stringify(engineVersion()) },
  metafile: true,
  logLevel: 'warning',
};

/** The source file of each module that the entry point loads on demand, by its name in the build. */
const onDemand: Record<string, string> = {};

const hookAlone: Plugin = {
  name: 'hook-alone',
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind !== 'dynamic-import' || path.endsWith(HOOK_COMMAND)) return undefined;
      const file = join(resolveDir, path);
      const name = relative('.', file).replace(/\.ts$/, '').replaceAll(sep, '-');
      onDemand[name] = file;
      return { path: `./${name}.mjs`, external: true };
    });
  },
};

// The entry point is one CommonJS file that holds the session-start hook, which then needs no module loader.
// What it loads on demand has its own copy of the modules that both use.
const entry = await build({
  ...common,
  entryPoints: ['bin/heed.ts'],
  format: 'cjs',
  define: { ...common.define, 'import.meta.url': 'entryUrl' },
  banner: { js: `'use strict';const entryUrl=require('node:url').pathToFileURL(__filename).href;` },
  plugins: [hookAlone],
});
writeFileSync('dist/bin/package.json', JSON.stringify({ type: 'commonjs' }));
const modules = await build({
  ...common,
  entryPoints: { ...onDemand, 'reading-worker': 'bin/reading-worker.ts' },
  outExtension: { '.js': '.mjs' },
  splitting: true,
  format: 'esm',
  // Bundled CommonJS libraries require Node's own modules.
  banner: { js: `import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);` },
  plugins: [readyCatalog, lighterLibraries],
});
// Installed hooks may point at this folder, so it is never emptied: only what is left over goes.
const built = new Set([
  'dist/bin/package.json',
  ...Object.keys({ ...entry.metafile?.outputs, ...modules.metafile?.outputs }),
]);
for (const file of readdirSync('dist/bin')) if (!built.has(`dist/bin/${file}`)) rmSync(`dist/bin/${file}`);
rmSync('dist/skills', { recursive: true, force: true });
writePluginSkills('dist/skills');
await trainBuiltInPacks(engineVersion());
const page = await build({
  entryPoints: ['index.html', 'main.tsx', 'style.css', 'icon.svg'].map((file) => `src/web/page/${file}`),
  outdir: 'dist/page',
  bundle: true,
  format: 'esm',
  target: 'es2023',
  loader: { '.html': 'copy', '.svg': 'copy' },
  minify: !process.argv.includes('--readable'),
  metafile: true,
  logLevel: 'warning',
});
writeNotices('dist/THIRD-PARTY-NOTICES.txt', [entry.metafile, modules.metafile, page.metafile]);
