import { type CallToolResult, Server, type ServerContext, type Tool } from '@modelcontextprotocol/server';
import { HeedError, messageOf } from '../core/error.ts';
import { VERSION } from '../core/package.ts';
import { HOOK_TOOL } from '../hosts/host.ts';
import { callTool } from '../toolkit/call.ts';
import type { Runtime } from '../toolkit/runtime.ts';
import type { ToolContext } from '../toolkit/tool.ts';
import { askThrough, FormNeeded } from './elicitation.ts';
import { offerPrompts } from './prompts.ts';
import { offerResources } from './resources.ts';

const INSTRUCTIONS =
  'Call intentcode_render at the start of work for the rules the person has set, drift_check before an edit or command, ' +
  'elicit_contract when a request is vague, list_intents to look up what they said, intentcode_record on "remember this". ' +
  'Every rule comes with their own words. Only the person can lift one. describe explains any tool.';

/** Hosts wait longer for a person than for a program. */
const FORM_TIMEOUT_MS = 30 * 60_000;

/** What outlasts a request on one connection. */
export interface Connection {
  id: string;
  /** The host's session, as last named. */
  session?: string;
}

/** One server for every protocol revision and transport. Schemas come ready-made, so that listing loads no tool. */
export function createServer(runtime: Runtime, connection: Connection): Server {
  const server = new Server(
    { name: 'heed', title: 'Heed', version: VERSION },
    {
      capabilities: { tools: {}, resources: {}, prompts: {} },
      instructions: INSTRUCTIONS,
      inputRequired: { roundTimeoutMs: FORM_TIMEOUT_MS },
    },
  );
  const contextOf = (request: ServerContext): Promise<ToolContext> => {
    const { sessionId }: Record<string, unknown> = request.mcpReq._meta ?? {};
    return runtime.context({
      session: typeof sessionId === 'string' ? sessionId : connection.session,
      connection: connection.id,
      ask: askThrough(server, request),
      longLived: true,
    });
  };

  server.setRequestHandler('tools/list', () => ({
    tools: runtime.toolbox.catalog.map(({ command: _command, ...tool }) => tool as Tool),
  }));
  server.setRequestHandler('tools/call', async ({ params }, request) => {
    if (params.name === HOOK_TOOL) return answerHook(runtime, connection, params.arguments);
    try {
      const { tool, output } = await callTool(runtime.toolbox, params.name, params.arguments, await contextOf(request));
      return { content: [{ type: 'text', text: tool.render(output) }], structuredContent: output };
    } catch (error) {
      return error instanceof FormNeeded ? error.result() : failure(error);
    }
  });
  offerResources(server, async (name, input, request) => {
    const { tool, output } = await callTool(runtime.toolbox, name, input, await contextOf(request));
    return tool.render(output);
  });
  offerPrompts(server);
  return server;
}

/** The tool is not listed, since it is for hosts and not for models. */
async function answerHook(runtime: Runtime, connection: Connection, input: unknown): Promise<CallToolResult> {
  const { answerInServer } = await import('../hosts/hook/in-server.ts');
  const { text, session } = await answerInServer(runtime.environment, input);
  connection.session = session ?? connection.session;
  return { content: [{ type: 'text', text }] };
}

function failure(error: unknown): CallToolResult {
  const text = error instanceof HeedError ? error.message : `Heed failed: ${messageOf(error)}. Run \`heed doctor\`.`;
  return { isError: true, content: [{ type: 'text', text }] };
}
