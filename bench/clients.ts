import assert from 'node:assert/strict';
import { createInterface } from 'node:readline';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { ListToolsResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { type Fields, fieldsOf, textsOf } from '../src/core/json.ts';
import { CATALOG } from '../tools/catalog.ts';
import { HEED, type Place, runHeed, type Started, startNode } from './processes.ts';

export interface Caller {
  call(tool: string, input: Fields): Promise<Fields>;
}

export interface Connection extends Caller {
  server: Started;
  toolNames(): Promise<string[]>;
  close(): Promise<void>;
}

const PAGE_LINK = /(?<origin>http:\/\/127\.0\.0\.1:\d+)\/\?token=(?<token>\w+)/;
const LONGEST_ARGUMENT = 8000;

export function overStdio(place: Place, { args = [HEED, 'serve'], probed = false } = {}): Promise<Connection> {
  const server = startNode(place, args, probed);
  // The framing is the same both ways, and this transport takes streams where the client's own would spawn.
  return connect(server, new StdioServerTransport(server.stdout, server.stdin));
}

export async function overHttp(place: Place): Promise<Connection> {
  const server = startNode(place, [HEED, 'serve', '--http', '--port', '0']);
  for await (const line of createInterface(server.stdout)) {
    const { origin, token } = PAGE_LINK.exec(line)?.groups ?? {};
    if (!origin) continue;
    const requestInit = { headers: { Authorization: `Bearer ${token}` } };
    return connect(server, new StreamableHTTPClientTransport(new URL('/mcp', origin), { requestInit }));
  }
  assert.fail('the HTTP server printed no address');
}

export function overCommandLine(place: Place): Caller {
  return {
    async call(tool, input) {
      const command = CATALOG.find(({ name }) => name === tool)?.command.name ?? tool;
      let piped: string | undefined;
      const options = Object.entries(input).flatMap(([field, value]) => {
        const flag = `--${field.replaceAll('_', '-')}`;
        if (value === true) return [flag];
        if (Array.isArray(value) && value.every((item) => typeof item === 'string')) return [flag, ...value];
        const text = typeof value === 'string' ? value : JSON.stringify(value);
        if (text.length <= LONGEST_ARGUMENT) return [flag, text];
        piped = text;
        return [flag, '-'];
      });
      return fieldsOf(JSON.parse(await runHeed(place, [command, '--json', ...options], piped)));
    },
  };
}

export async function using<Result>(
  opening: Promise<Connection>,
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  const connection = await opening;
  return work(connection).finally(() => connection.close());
}

async function connect(server: Started, transport: Transport): Promise<Connection> {
  const client = new Client({ name: 'heed-bench', version: '1.0.0' });
  server.child.on('exit', () => void client.close());
  await client.connect(transport);
  return {
    server,
    // With `listTools` the client would compile every output schema, inside the timing.
    async toolNames() {
      const { tools } = await client.request({ method: 'tools/list' }, ListToolsResultSchema);
      return tools.map(({ name }) => name);
    },
    async call(name, input) {
      const { isError, content, structuredContent } = await client.callTool({ name, arguments: input });
      const text = textsOf(content).join('\n');
      if (isError) assert.fail(`${name} failed: ${text}`);
      return fieldsOf(structuredContent ?? JSON.parse(text));
    },
    async close() {
      await client.close();
      await server.stop();
    },
  };
}
