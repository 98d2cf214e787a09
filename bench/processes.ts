import assert from 'node:assert/strict';
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import * as z from 'zod';

export interface Place {
  home: string;
  cwd: string;
}

export interface Started {
  child: ChildProcess;
  stdin: Writable;
  stdout: Readable;
  stop(): Promise<void>;
}

const usageSchema = z.object({ cpuMs: z.number(), peakMiB: z.number() });
export type Usage = z.output<typeof usageSchema>;

const PROGRAMS = ['floor', 'bare-server', 'probe'] as const;
const ERROR_STATUS = 2;
const running = new Set<ChildProcess>();

export const HEED = fileURLToPath(new URL('../dist/bin/heed.js', import.meta.url));
export const SCRATCH = realpathSync(mkdtempSync(join(tmpdir(), 'heed-bench-')));

process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
  rmSync(SCRATCH, { recursive: true, force: true, maxRetries: 3 });
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(ERROR_STATUS));

export function program(name: (typeof PROGRAMS)[number]): string {
  return join(SCRATCH, `${name}.cjs`);
}

export async function bundlePrograms(): Promise<void> {
  await build({
    entryPoints: PROGRAMS.map((name) => fileURLToPath(new URL(`programs/${name}.ts`, import.meta.url))),
    outdir: SCRATCH,
    outExtension: { '.js': '.cjs' },
    bundle: true,
    minify: true,
    platform: 'node',
  });
}

export function dataFolderOf(home: string): string {
  return join(home, 'heed-data');
}

export function emptyStore({ home }: Place): void {
  rmSync(dataFolderOf(home), { recursive: true, force: true });
}

/** Nothing of the person's own history or settings is in reach. */
export function environmentOf(home: string): NodeJS.ProcessEnv {
  return { PATH: process.env.PATH, HOME: home, USERPROFILE: home, HEED_HOME: dataFolderOf(home) };
}

/** Only a process that is `probed` can say what it has used. */
export function startNode({ home, cwd }: Place, args: string[], probed = false): Started {
  const child = spawn(process.execPath, probed ? ['--require', program('probe'), ...args] : args, {
    cwd,
    env: environmentOf(home),
    stdio: ['pipe', 'pipe', 'inherit', probed ? 'ipc' : 'ignore'],
  });
  const { stdin, stdout } = child;
  assert(stdin && stdout);
  running.add(child);
  child.on('exit', () => running.delete(child));
  const stop = async (): Promise<void> => {
    if (running.has(child) && child.kill()) await once(child, 'exit');
  };
  return { child, stdin, stdout, stop };
}

/** Status 1 is an answer: drift, or a failed check. */
export async function outputOf({ child, stdin, stdout }: Started, input = ''): Promise<string> {
  stdin.end(input || undefined);
  const [output] = await Promise.all([text(stdout), once(child, 'close')]);
  const status = child.exitCode ?? ERROR_STATUS;
  assert(status < ERROR_STATUS, `${child.spawnargs.join(' ').slice(0, 200)} ended with status ${status}`);
  return output;
}

export function runHeed(place: Place, args: string[], input?: string): Promise<string> {
  return outputOf(startNode(place, [HEED, ...args]), input);
}

export async function usageAtExit({ child }: Started): Promise<Usage> {
  const [usage]: unknown[] = await once(child, 'message');
  return usageSchema.parse(usage);
}

export function usageSoFar(started: Started): Promise<Usage> {
  started.child.send('report');
  return usageAtExit(started);
}
