import { spawn } from 'node:child_process';
import type { Runtime } from '../toolkit/runtime.ts';
import { type ServeOptions, serveWithPage } from './serve.ts';
import { print } from './terminal.ts';

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

export async function ui(runtime: Runtime, options: ServeOptions): Promise<void> {
  const page = await serveWithPage(runtime, options);
  if (!process.stdout.isTTY) return;
  print('\nOpening the page. Ctrl+C stops the server.');
  const { BROWSER } = runtime.environment.env;
  const [opener = 'xdg-open', ...args] = BROWSER ? [BROWSER] : (OPENERS[process.platform] ?? []);
  spawn(opener, [...args, page], { stdio: 'ignore', detached: true })
    .on('error', () => print(`${opener} could not be started. Open the address above yourself.`))
    .unref();
}
