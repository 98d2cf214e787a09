import { text as readAll } from 'node:stream/consumers';
import { type Command, Option } from 'commander';
import { HeedError } from '../core/error.ts';
import { parseJson } from '../core/json.ts';
import type { Runtime } from '../toolkit/runtime.ts';
import type { JsonSchema, ToolSummary } from '../toolkit/tool.ts';
import { withinLimit } from './input.ts';
import { asJson, askInTerminal, EXIT, print, StatusLine } from './terminal.ts';

const MOST_INPUT_MEGABYTES = 64;

type Given = string | string[] | boolean | undefined;

/** Adds a tool as a command. Its arguments and options follow from its input schema. */
export function addToolCommand(program: Command, runtime: Runtime, summary: ToolSummary): void {
  const { name, arguments: positional = [], formats, help = summary.description } = summary.command;
  const schemas = new Map<string, JsonSchema>();
  for (const [field, schema] of Object.entries(summary.inputSchema.properties ?? {})) {
    if (typeof schema === 'object') schemas.set(field, schema);
  }
  const command = program.command(name).description(help).summary(summary.title);
  for (const field of positional) {
    const schema = schemas.get(field);
    command.argument(isList(schema) || positional.length === 1 ? `[${field}...]` : `[${field}]`, schema?.description);
  }
  const options = new Map([...schemas].map(([field, schema]) => [field, optionFor(field, schema)]));
  for (const [field, option] of options) command.addOption(option.hideHelp(positional.includes(field)));
  if (formats)
    command.addOption(new Option('--format <format>', 'Output format').choices(['text', 'json', ...formats]));
  command.option('--json', "Print the tool's result as JSON");
  command.addHelpText('after', `\nA value of - is read from standard input. More: heed describe ${summary.name}`);

  command.action(async () => {
    const input: Record<string, unknown> = {};
    for (const [field, option] of options) {
      const given: Given =
        command.getOptionValue(option.attributeName()) ?? command.processedArgs[positional.indexOf(field)];
      input[field] = await valueOf(field, given, schemas.get(field));
    }
    await runTool(
      runtime,
      summary.name,
      input,
      command.getOptionValue('json') ? 'json' : command.getOptionValue('format'),
    );
  });
}

async function runTool(runtime: Runtime, name: string, input: unknown, format = 'text'): Promise<void> {
  const status = new StatusLine();
  const { callTool } = await import('../toolkit/call.ts');
  runtime.onOpen = (workspace) => {
    workspace.coverage.indexer.onProgress = (progress) => status.showIndexing(progress);
  };
  const context = await runtime.context({
    connection: 'terminal',
    ask: askInTerminal(),
    longLived: false,
    progress: (message) => status.show(message),
  });
  const { tool, output } = await callTool(runtime.toolbox, name, input, context).finally(() => status.clear());
  print(format === 'json' ? asJson(output) : tool.render(output, format));
  if (tool.failed?.(output)) process.exitCode = EXIT.failed;
}

function optionFor(field: string, schema: JsonSchema): Option {
  const flag = flagOf(field);
  if (schema.type === 'boolean') return new Option(flag, schema.description);
  if (isList(schema)) return new Option(`${flag} <items...>`, schema.description);
  const option = new Option(
    `${flag} <${isText(schema) ? 'text' : isNumber(schema) ? 'number' : 'json'}>`,
    schema.description,
  );
  return schema.enum ? option.choices(schema.enum.map(String)) : option;
}

async function valueOf(field: string, given: Given, schema: JsonSchema = {}): Promise<unknown> {
  if (Array.isArray(given)) {
    // Words that were typed without quotes.
    if (isText(schema)) return given.length > 0 ? valueOf(field, given.join(' '), schema) : undefined;
    if (given.join() === '-') return (await readInput()).split(/\r?\n/).filter((line) => line.trim());
    return given.length > 0 ? given : undefined;
  }
  if (typeof given !== 'string') return given;
  const text = given === '-' ? await readInput() : given;
  if (isText(schema)) return text;
  const value = parseJson(text);
  if (value === undefined) throw new HeedError(`${flagOf(field)} takes ${isNumber(schema) ? 'a number' : 'JSON'}.`);
  return value;
}

function flagOf(field: string): string {
  return `--${field.replaceAll('_', '-')}`;
}

function readInput(): Promise<string> {
  return readAll(withinLimit(MOST_INPUT_MEGABYTES, 'Standard input', process.stdin));
}

function isText(schema: JsonSchema): boolean {
  return schema.type === 'string';
}

function isNumber(schema: JsonSchema): boolean {
  return schema.type === 'integer' || schema.type === 'number';
}

function isList(schema: JsonSchema | undefined): boolean {
  const items = schema?.type === 'array' ? schema.items : undefined;
  return typeof items === 'object' && !Array.isArray(items) && isText(items);
}
