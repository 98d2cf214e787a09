import { HeedError } from '../core/error.ts';
import { clip } from '../core/format.ts';
import { describeIssues } from '../core/issues.ts';
import { isFields } from '../core/json.ts';
import type { Tool, Toolbox, ToolContext } from './tool.ts';

export interface ToolReply {
  tool: Tool;
  output: Record<string, unknown>;
}

/** The one way in which every front end runs a tool. An error may repeat its input, so it is redacted. */
export async function callTool(...call: Parameters<typeof runTool>): Promise<ToolReply> {
  try {
    return await runTool(...call);
  } catch (error) {
    if (error instanceof HeedError) error.message = (await import('../core/redact.ts')).redact(error.message);
    throw error;
  }
}

async function runTool(toolbox: Toolbox, name: string, input: unknown, context: ToolContext): Promise<ToolReply> {
  const load = Object.hasOwn(toolbox.loaders, name) ? toolbox.loaders[name] : undefined;
  if (!load)
    throw new HeedError(
      `There is no tool "${clip(name, 80)}". The tools are ${Object.keys(toolbox.loaders).join(', ')}.`,
    );
  const tool = await load();
  const parsed = tool.input.safeParse(withoutNulls(input ?? {}));
  if (!parsed.success) {
    throw new HeedError(
      `Bad input for ${name}. ${describeIssues(parsed.error)} \`describe\` with this tool's name explains each argument.`,
    );
  }
  return { tool, output: await tool.run(parsed.data, context) };
}

/** Some models send null for an argument that they mean to leave out. */
function withoutNulls(input: unknown): unknown {
  if (!isFields(input)) return input;
  return Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null));
}
