import { isAbsolute, resolve } from 'node:path';
import { parse, type ParseError, printParseErrorCode } from 'jsonc-parser';
import * as z from 'zod';
import { HeedError } from '../../core/error.ts';
import { describeIssues } from '../../core/issues.ts';
import { distillSetting, executorSetting } from './models.ts';

const absolutePath = z
  .string()
  .refine(isAbsolute, 'must be an absolute path')
  .transform((path) => resolve(path));

const settingsSchema = z
  .strictObject({
    enforce: z
      .string()
      .trim()
      .toLowerCase()
      .pipe(z.enum(['stop', 'note', 'off'])),
    budget: z.int().min(20).max(100_000),
    auto_approve: z.union([z.number().min(0.5).max(1), z.literal(false)]),
    notes: z.array(z.strictObject({ folder: absolutePath, project: absolutePath.optional() })).max(50),
    executor: executorSetting,
    distill: distillSetting,
  })
  .partial();

/** Every setting is optional. Its default stands where it is used. */
export type Settings = z.output<typeof settingsSchema>;

export function parseSettings(text: string, path: string): Settings {
  const errors: ParseError[] = [];
  const json: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) {
    const line = text.slice(0, errors[0].offset).split('\n').length;
    throw new HeedError(`${path}, line ${line}, is not valid JSON (${printParseErrorCode(errors[0].error)}). Mend it.`);
  }
  const result = settingsSchema.safeParse(json ?? {});
  if (!result.success) throw new HeedError(`${path} has a bad setting. ${describeIssues(result.error)}`);
  return result.data;
}
