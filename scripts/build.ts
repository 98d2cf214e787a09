import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { CATALOG } from '../tools/catalog.ts';

const ENGINE_FOLDERS = ['src/core', 'src/classify', 'src/intentcode', 'src/drift'];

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

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: ['bin/heed.ts'],
  outdir: 'dist/bin',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  mainFields: ['module', 'main'],
  external: ['libsql'],
  minify: !process.argv.includes('--readable'),
  define: { 'process.env.HEED_ENGINE_VERSION': JSON.stringify(engineVersion()) },
  // Bundled CommonJS libraries require Node's own modules.
  banner: { js: `import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);` },
  plugins: [readyCatalog],
  logLevel: 'warning',
});
