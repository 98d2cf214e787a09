import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { messageOf } from '../core/error.ts';
import type { Runtime } from '../toolkit/runtime.ts';
import { createServer } from './server.ts';

/** Long enough for the host to have its list of tools before indexing takes the processor. */
const INDEX_AFTER_MS = 150;
const PARENT_CHECK_MS = 2000;
/** Above every tool's own limit, so that an oversized argument gets an error and not a closed connection. */
const MOST_MESSAGE_BYTES = 64_000_000;

/** Serves until the client goes. Every write is committed before its reply, so the process can simply exit. */
export function serveOverStdio(runtime: Runtime): void {
  const connection = { id: `stdio-${process.pid}`, session: runtime.environment.env.CLAUDE_CODE_SESSION_ID };
  serveStdio(() => createServer(runtime, connection), {
    transport: new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: MOST_MESSAGE_BYTES }),
    onerror: (error) => process.stderr.write(`heed: ${messageOf(error)}\n`),
  });
  const exit = (): void => void process.stdout.write('', () => process.exit(0));
  process.stdin.on('end', exit).on('close', exit);
  process.stdout.on('error', () => process.exit(0));
  // A killed host's other children can hold the pipe open.
  const parent = process.ppid;
  setInterval(() => process.ppid === parent || exit(), PARENT_CHECK_MS).unref();
  runtime.keepHot(INDEX_AFTER_MS);
}
