import { z } from 'zod';
import type { Check } from './check.ts';
import { isTameGlob } from './checks/reach.ts';
import { compiledPattern } from './checks/text.ts';
import { allTextPatterns, findTextPattern } from './tables/text-patterns.ts';

const MAX_TEXT = 200;
const MAX_ENTRIES = 50;

const text = z
  .string()
  .max(MAX_TEXT)
  .regex(/\S/, 'Give some text.')
  .regex(/^[^\n\r]*$/, 'Give one line.');
const entry = text.refine(isTameGlob, 'Use a simpler glob: at most three stars in each part, and no repeated groups.');
const entries = z.array(entry).max(MAX_ENTRIES);
const optionalEntries = entries.optional();
const flag = z.boolean().optional();
const reach = { in: optionalEntries, except_in: optionalEntries };

/** A check that comes from outside: from an agent or from the shared file. */
export const checkSchema: z.ZodType<Check> = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('dependency'),
    names: optionalEntries,
    except: optionalEntries,
    allow_dev: flag,
    direct: flag,
    ...reach,
  }),
  z
    .strictObject({
      kind: z.literal('command'),
      run: text,
      flags: z.array(text.startsWith('-')).max(MAX_ENTRIES).optional(),
      args: optionalEntries,
      unless: optionalEntries,
      branches: optionalEntries,
      piped_to: optionalEntries,
      in_files: flag,
    })
    .refine(
      ({ run, flags = [], args = [], piped_to = [] }) =>
        run.trim() !== '*' || flags.length + args.length + piped_to.length > 0,
      'With `run: "*"`, give `flags`, `args` or `piped_to`.',
    ),
  z.strictObject({
    kind: z.literal('path'),
    paths: entries.min(1),
    direct: flag,
    except: optionalEntries,
    actions: z
      .array(z.enum(['create', 'modify', 'delete']))
      .min(1)
      .max(3)
      .optional(),
  }),
  z.strictObject({ kind: z.literal('construct'), name: text, ...reach }),
  z
    .strictObject({
      kind: z.literal('text'),
      name: text
        .refine((name) => findTextPattern(name) !== undefined, {
          error: () =>
            `Give \`literal\`, or one of these names: ${allTextPatterns()
              .map(({ name }) => name)
              .join(', ')}.`,
        })
        .optional(),
      literal: text.optional(),
      pattern: text
        .refine(
          (pattern) => pattern.length <= MAX_TEXT && compiledPattern(pattern)?.matcher('').find() === false,
          'Give a pattern in RE2 syntax (no lookaround or backreferences) that does not match empty text.',
        )
        .optional(),
      ...reach,
    })
    .refine(
      ({ name, literal, pattern }) => (name ?? literal ?? pattern) !== undefined,
      'Give `name`, `literal` or `pattern`.',
    ),
  z.strictObject({
    kind: z.literal('boundary'),
    imports: entries.min(1),
    except: optionalEntries,
    allow_types: flag,
    ...reach,
  }),
  z.strictObject({
    kind: z.literal('number'),
    name: text.regex(/[A-Za-z]/, 'Name the setting.'),
    op: z.enum(['=', '<=', '>=', '<', '>']),
    value: z.number(),
    unit: text.optional(),
    ...reach,
  }),
]);
