// The least that a server on the same SDK can do.
import { Server } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

serveStdio(() => {
  const server = new Server({ name: 'bare', version: '1.0.0' }, { capabilities: { tools: {} } });
  server.setRequestHandler('tools/list', () => ({ tools: [{ name: 'describe', inputSchema: { type: 'object' } }] }));
  server.setRequestHandler('tools/call', ({ params: { arguments: given = {} } }) => ({
    content: [{ type: 'text', text: JSON.stringify(given) }],
    structuredContent: given,
  }));
  return server;
});
