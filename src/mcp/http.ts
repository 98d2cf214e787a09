import { randomUUID } from 'node:crypto';
import {
  createMcpHandler,
  isLegacyRequest,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import { LRUCache } from 'lru-cache';
import type { Runtime } from '../toolkit/runtime.ts';
import { createServer } from './server.ts';

const MOST_SESSIONS = 200;
const maxRequestBodySize = 64_000_000;

/** Answers Streamable HTTP. Clients of 2025 get sessions, without which they could not be shown a form. */
export function mcpOverHttp(runtime: Runtime): (request: Request) => Promise<Response> {
  const modern = createMcpHandler(() => createServer(runtime, { id: `http-${process.pid}` }), {
    legacy: 'reject',
    maxRequestBodySize,
  });
  const sessions = new LRUCache<string, WebStandardStreamableHTTPServerTransport>({
    max: MOST_SESSIONS,
    dispose: (transport, _id, reason) => reason === 'evict' && void transport.close(),
  });

  async function openSession(): Promise<WebStandardStreamableHTTPServerTransport> {
    const id = randomUUID();
    const transport: WebStandardStreamableHTTPServerTransport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: () => id,
      onsessioninitialized: () => void sessions.set(id, transport),
      onsessionclosed: () => void sessions.delete(id),
      maxRequestBodySize,
    });
    await createServer(runtime, { id }).connect(transport);
    return transport;
  }

  return async (request) => {
    const id = request.headers.get('mcp-session-id');
    if (id === null) {
      const legacy = await isLegacyRequest(request, undefined, { maxRequestBodySize });
      return legacy ? (await openSession()).handleRequest(request) : modern.fetch(request);
    }
    const error = { code: -32001, message: 'Session not found. Initialize again.' };
    return (
      sessions.get(id)?.handleRequest(request) ?? Response.json({ jsonrpc: '2.0', id: null, error }, { status: 404 })
    );
  };
}
