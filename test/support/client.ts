import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Client as NewClient, StreamableHTTPClientTransport as NewHttp } from '@modelcontextprotocol/client';
import { StdioClientTransport as NewStdio } from '@modelcontextprotocol/client/stdio';
import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as OldStdio } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport as OldHttp } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { onTestFinished } from 'vitest';
import { HEED } from './home.ts';

/** SDK 1 stands for hosts of 2025, and SDK 2 speaks 2026-07-28. */
export const CONNECTIONS = [
  { sdk: 1, transport: 'stdio' },
  { sdk: 2, transport: 'stdio' },
  { sdk: 1, transport: 'http' },
  { sdk: 2, transport: 'http' },
];

/** Starts `heed serve --http` on a free port, for the rest of the test. */
export async function serveHttp(home, { cwd = home.project, args = [] } = {}) {
  const child = spawn(process.execPath, [HEED, 'serve', '--http', '--port', '0', ...args], { cwd, env: home.env });
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  let printed = '';
  for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
    printed += chunk;
    const [, origin, token] = /(http:\S+)\/\?token=(\w+)\s/.exec(printed) ?? [];
    if (origin) return { origin, token, printed, child };
  }
  throw new Error(`The server exited: ${printed}${child.stderr.read()}`);
}

/** A client of the built server. With `onForm` it offers elicitation. */
export async function connect(home, { sdk = 1, transport = 'stdio', cwd = home.project, env = {}, onForm } = {}) {
  const info = { name: 'test', version: '1' };
  const capabilities = onForm ? { elicitation: { form: {} } } : {};
  const client =
    sdk === 1
      ? new OldClient(info, { capabilities })
      : new NewClient(info, { capabilities, versionNegotiation: { mode: { pin: '2026-07-28' } } });
  if (onForm)
    client.setRequestHandler(sdk === 1 ? ElicitRequestSchema : 'elicitation/create', ({ params }) => onForm(params));
  if (transport === 'stdio') {
    const Stdio = sdk === 1 ? OldStdio : NewStdio;
    await client.connect(
      new Stdio({ command: process.execPath, args: [HEED, 'serve'], cwd, env: { ...home.env, ...env } }),
    );
  } else {
    const { origin, token } = await serveHttp(home, { cwd });
    const Http = sdk === 1 ? OldHttp : NewHttp;
    await client.connect(
      new Http(new URL('/mcp', origin), { requestInit: { headers: { authorization: `Bearer ${token}` } } }),
    );
  }
  onTestFinished(() => client.close());
  // A client checks results against the output schemas only once it has listed them.
  const { tools } = await client.listTools();
  const raw = (name, args = {}) => client.callTool({ name, arguments: args });

  return {
    client,
    tools,
    raw,
    async call(name, args) {
      const result = await raw(name, args);
      if (result.isError) throw new Error(result.content[0].text);
      return result.structuredContent;
    },
  };
}

/** Options for `connect`: a person who accepts what `review` proposes, with these other answers. */
export const accepting = (values = {}) => ({
  onForm: ({ requestedSchema }) => ({
    action: 'accept',
    content: { action: requestedSchema.properties.action.default, ...values },
  }),
});
