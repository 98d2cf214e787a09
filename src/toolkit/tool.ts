import type * as z from 'zod';
import type { Workspace } from '../workspace/workspace.ts';
import type { Ask } from './form.ts';

/** What a front end knows about the caller. */
export interface ToolContext {
  /** Opens the store on first use. */
  readonly workspace: Workspace;
  cwd: string;
  /** The host's session, where the host names it. */
  session?: string;
  /** Stands in for a session when neither the host nor the project has one. */
  connection: string;
  /** Absent when the person cannot be reached. */
  ask?: Ask;
  /** Whether the process stays after the call, so that work can go on in the background. */
  longLived: boolean;
  progress?: (message: string) => void;
}

export interface Command {
  name: string;
  /** The inputs that are given as plain arguments, in order. */
  arguments?: string[];
  /** For a person, where the tool's description speaks to an agent. */
  help?: string;
  /** Names of output formats beside `text` and `json`. */
  formats?: string[];
}

export interface Tool<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodObject = z.ZodObject> {
  name: string;
  title: string;
  description: string;
  annotations: { readOnlyHint: boolean; destructiveHint?: boolean; idempotentHint?: boolean; openWorldHint?: boolean };
  command: Command;
  input: Input;
  output: Output;
  run(input: z.output<Input>, context: ToolContext): Promise<z.output<Output>>;
  /** As complete as the output itself, since a host shows the model only one of them. */
  render(output: z.output<Output>, format?: string): string;
  /** Whether the command exits with status 1. */
  failed?(output: z.output<Output>): boolean;
}

/** Only returns its argument, so that the handler's types follow from the schemas. */
export function defineTool<Input extends z.ZodObject, Output extends z.ZodObject>(
  tool: Tool<Input, Output>,
): Tool<Input, Output> {
  return tool;
}

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** A tool as plain data, which is all that a listing needs. */
export interface ToolSummary extends Pick<Tool, 'name' | 'title' | 'description' | 'annotations' | 'command'> {
  inputSchema: JsonSchema;
  outputSchema: JsonSchema;
}

/** What an entry point hands to a front end. A tool's code loads when it is first called. */
export interface Toolbox {
  catalog: ToolSummary[];
  loaders: Record<string, () => Promise<Tool>>;
}
