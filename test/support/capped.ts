import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { HEED, write } from './home.ts';

/** Tests of hundreds of megabytes. CI sets it. */
export const HEAVY = Boolean(process.env.HEED_TEST_HEAVY);

const CPU_SECONDS = 30;
const HEAP_MEGABYTES = 512;

/**
 * Runs `heed` under caps on processor time and on the heap, and adds its peak memory in MiB.
 * `feed` is a shell command that writes its input.
 */
export function capped(home, args, { feed = 'true', ...options } = {}) {
  const report = path.join(home.folder, 'peak');
  const probe = `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(report)}, String(process.resourceUsage().maxRSS)));`;
  const node = [`--max-old-space-size=${HEAP_MEGABYTES}`, '--require', write(`${report}.cjs`, probe), HEED];
  const script = `ulimit -t ${CPU_SECONDS}; ${feed} | "$@"`;
  write(report, 'Infinity');
  const result = spawnSync('sh', ['-c', script, 'sh', process.execPath, ...node, ...args], {
    cwd: home.project,
    env: home.env,
    encoding: 'utf8',
    ...options,
  });
  const { status, stdout, stderr } = result;
  return { status, said: stdout + stderr, peak: Number(fs.readFileSync(report, 'utf8')) / 1024 };
}
