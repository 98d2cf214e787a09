import { ResourceNotFoundError, type Server, type ServerContext } from '@modelcontextprotocol/server';
import { skillPages } from '../toolkit/skill-pages.ts';

/** Runs a tool for the caller of a request, and gives its text. */
export type ReadTool = (name: string, input: Record<string, string>, request: ServerContext) => Promise<string>;

interface ToolResource {
  uri: string;
  name: string;
  description: string;
  mimeType: string;
  tool: string;
  input: Record<string, string>;
}

const CONTRACT = 'heed://contracts/';

/** Each resource is what a tool would answer. */
export function offerResources(server: Server, read: ReadTool): void {
  server.setRequestHandler('resources/list', () => ({
    resources: listed().map(({ uri, name, description, mimeType }) => ({ uri, name, description, mimeType })),
  }));
  server.setRequestHandler('resources/templates/list', () => ({
    resourceTemplates: [
      { uriTemplate: `${CONTRACT}{id}`, name: 'contract', description: 'One contract', mimeType: 'text/plain' },
    ],
  }));
  server.setRequestHandler('resources/read', async ({ params: { uri } }, request) => {
    const resource = uri.startsWith(CONTRACT)
      ? { tool: 'check_contract', input: { contract_id: uri.slice(CONTRACT.length) }, mimeType: 'text/plain' }
      : listed().find((each) => each.uri === uri);
    if (!resource) throw new ResourceNotFoundError(uri);
    return {
      contents: [{ uri, mimeType: resource.mimeType, text: await read(resource.tool, resource.input, request) }],
    };
  });
}

function listed(): ToolResource[] {
  const plain = { mimeType: 'text/plain', input: {} };
  return [
    {
      ...plain,
      uri: 'heed://digest',
      name: 'digest',
      description: "The person's rules for this project",
      tool: 'intentcode_render',
    },
    {
      ...plain,
      uri: 'heed://contracts',
      name: 'contracts',
      description: "This project's contracts",
      tool: 'check_contract',
    },
    ...skillPages().map(({ name, summary }) => ({
      uri: `heed://skills/${name}`,
      name,
      description: summary,
      mimeType: 'text/markdown',
      tool: 'describe',
      input: { name },
    })),
  ];
}
