import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

const installed = (path) => fileURLToPath(new URL(`../node_modules/${path}`, import.meta.url));

// Always the locked versions, never what is on the PATH. Claude Code's own launcher needs an install script.
export const CLAUDE = installed(`@anthropic-ai/claude-code-${process.platform}-${process.arch}/claude`);
export const CODEX = installed('.bin/codex');
export const INSPECTOR = installed('.bin/mcp-inspector');

/** Runs a program to its end without blocking, since the scripted model answers from this process. */
export async function run(program, args, { cwd, env, input = '' }) {
  const child = spawn(program, args, { cwd, env, timeout: 120_000 });
  // An early exit shows in the status.
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { status, stdout, stderr };
}
