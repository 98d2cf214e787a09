import * as z from 'zod';
import type { JsonSchema, Tool, ToolSummary } from '../src/toolkit/tool.ts';
import { LOADERS } from './loaders.ts';

/** The build replaces this module with its value, so that a listing loads no tool. */
export const CATALOG: ToolSummary[] = await Promise.all(
  Object.values(LOADERS).map(async (load) => summaryOf(await load())),
);

function summaryOf({ name, title, description, annotations, command, input, output }: Tool): ToolSummary {
  return {
    name,
    title,
    description,
    annotations,
    command,
    inputSchema: listed(input, 'input'),
    outputSchema: listed(output, 'output'),
  };
}

/** Every character of a listing is paid for in each session. Limits of size are enforced all the same. */
function listed(schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
  const { $schema: _dialect, ...json } = z.toJSONSchema(schema, {
    io,
    override({ jsonSchema }) {
      delete jsonSchema.maxLength;
      delete jsonSchema.propertyNames;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
    },
  });
  return json;
}
