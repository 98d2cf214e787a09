import { readFileSync, writeFileSync } from 'node:fs';
import type { JsonSchema, ToolSummary } from '../src/toolkit/tool.ts';
import { CATALOG } from '../tools/catalog.ts';

const PAGE = 'docs/tools.md';
const INTRODUCTION = `# Tool reference

Generated from the tool definitions by \`npm run docs\`. Each tool's skill page says when to use it and how to read it.

Every tool returns \`structuredContent\` and the same as text. A failure is an \`isError\` result that names the cause.
On the command line an argument \`rules_only\` is \`--rules-only\`, a value of \`-\` is read from standard input, and \`--json\`
prints the result. The exit status is 0 when all is well, 1 for drift or a failed check, and 2 for an error.`;

function typeOf(schema: JsonSchema | boolean | undefined): string {
  if (typeof schema !== 'object') return 'any';
  if (schema.enum) return schema.enum.map((value) => `\`${value}\``).join(', ');
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(' or ');
  if (schema.properties) return `{${Object.keys(schema.properties).join(', ')}}`;
  if (schema.type === 'array' && !Array.isArray(schema.items)) return `list of ${typeOf(schema.items)}`;
  return [schema.type ?? 'any'].flat().join(' or ');
}

function tableOf(heading: string, { properties = {}, required = [] }: JsonSchema): string {
  const rows = Object.entries(properties).map(([name, schema]) => {
    const about = typeof schema === 'object' ? (schema.description ?? '') : '';
    return `| \`${name}\`${required.includes(name) ? '' : '?'} | ${typeOf(schema)} | ${about.replaceAll('|', '\\|')} |`;
  });
  return [`| ${heading} | type | |`, '| --- | --- | --- |', ...rows].join('\n');
}

function sectionOf({ name, description, command, inputSchema, outputSchema }: ToolSummary): string {
  const usage = ['heed', command.name, ...(command.arguments ?? []).map((argument) => `[${argument}]`)].join(' ');
  const links = `Command: \`${usage}\`. [Skill page](../tools/${name.replaceAll('_', '-')}.md).`;
  return [`## ${name}`, description, links, tableOf('takes', inputSchema), tableOf('returns', outputSchema)].join(
    '\n\n',
  );
}

const text = `${[INTRODUCTION, ...CATALOG.map(sectionOf)].join('\n\n')}\n`;
if (!process.argv.includes('--check')) writeFileSync(PAGE, text);
else if (readFileSync(PAGE, 'utf8') !== text) {
  console.error(`${PAGE} is out of date. Run \`npm run docs\`.`);
  process.exitCode = 1;
}
