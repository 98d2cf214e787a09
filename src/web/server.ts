import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { Hono, type MiddlewareHandler } from 'hono';
import { codeOf, HeedError } from '../core/error.ts';
import { mcpOverHttp } from '../mcp/http.ts';
import type { Runtime } from '../toolkit/runtime.ts';
import { createApi } from './api.ts';
import { createAssets, guardedHeaders } from './assets.ts';
import { accessToken, bearsToken } from './token.ts';

export interface Listening {
  origin: string;
  token: string;
}

const LOOPBACK = '127.0.0.1';
const USUAL_PORT = 4333;

/** Serves MCP and the review page on loopback. With no port given, the usual one, or any free one if that is taken. */
export async function serveOverHttp(runtime: Runtime, port?: number): Promise<Listening> {
  const token = accessToken(runtime.environment.data);
  const server = createServer();
  const listen = (wanted: number): Promise<unknown> => once(server.listen(wanted, LOOPBACK), 'listening');
  await listen(port ?? USUAL_PORT).catch((error: unknown) => {
    if (port === undefined) return listen(0);
    throw new HeedError(`Port ${port} cannot be used (${codeOf(error)}). Choose another with --port.`);
  });
  const address = server.address();
  const bound = typeof address === 'object' && address ? address.port : USUAL_PORT;
  const listener = getRequestListener(createApp(runtime, token, bound).fetch, { overrideGlobalObjects: false });
  server.on('request', (request, response) => void listener(request, response));
  return { origin: `http://${LOOPBACK}:${bound}`, token };
}

function createApp(runtime: Runtime, token: string, port: number): Hono {
  const hosts = [LOOPBACK, 'localhost'].map((name) => `${name}:${port}`);
  // The Host check stops DNS rebinding. The Origin check stops other sites, other local ports among them.
  const ownOrigin: MiddlewareHandler = async (context, next) => {
    const origin = context.req.header('origin');
    const isOwn = origin === undefined || hosts.some((host) => origin === `http://${host}`);
    if (isOwn && hosts.includes(context.req.header('host')?.toLowerCase() ?? '')) return next();
    return context.json({ error: 'Heed answers only requests from its own address on this machine.' }, 403);
  };
  const needsToken: MiddlewareHandler = async (context, next) => {
    if (bearsToken(context.req.raw, token)) return next();
    const error = 'Send the token that `heed serve --http` printed, as "Authorization: Bearer <token>".';
    return context.json({ error }, 401, { 'WWW-Authenticate': 'Bearer' });
  };
  const mcp = mcpOverHttp(runtime);
  return new Hono()
    .use(ownOrigin)
    .all('/mcp', needsToken, (context) => mcp(context.req.raw))
    .use(guardedHeaders)
    .use('/api/*', needsToken)
    .route('/api', createApi(runtime))
    .route('/', createAssets());
}
