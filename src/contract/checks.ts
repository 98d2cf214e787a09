import * as z from 'zod';
import { compilePattern, firstMatch } from './pattern.ts';
import { type Contract, isLongerThan, MOST_TEXT, type TextCheck, textCheckSchema } from './schema.ts';

export const CRITERION_KINDS = ['success', 'failure'] as const;
export type CriterionKind = (typeof CRITERION_KINDS)[number];

export const rowSchema = z.object({
  criterion: z.string(),
  kind: z.enum(CRITERION_KINDS),
  index: z.int(),
  status: z.enum(['pass', 'fail', 'unchecked']),
  /** Start and end in code points, end exclusive. */
  span: z.array(z.int()).nullable(),
  code: z.string(),
  reason: z.string().optional(),
});
export type Row = z.output<typeof rowSchema>;

/** A criterion with its check, if it has one. */
export interface Mapping extends Pick<Row, 'criterion' | 'kind' | 'index'> {
  check?: TextCheck;
}

export const harnessSchema = z.object({
  checks: z.array(
    z.object({
      name: z.string(),
      check: z.object(textCheckSchema.shape).optional(),
      status: z.enum(['pass', 'fail', 'unknown']),
    }),
  ),
  value_report: z.object({ unmeasured: z.array(z.string()) }),
});

/** Success criteria first, then failure criteria. */
export function mappingsOf(contract: Contract): Mapping[] {
  return CRITERION_KINDS.flatMap((kind) => {
    const checks = new Map(Object.entries(contract[`${kind}_checks`]));
    return contract[`${kind}_criteria`].map((criterion, index) => ({
      criterion,
      kind,
      index,
      check: checks.get(criterion),
    }));
  });
}

export function checkOutput(mappings: Mapping[], output: string | undefined): Row[] {
  const isOversized = isLongerThan(output ?? '', MOST_TEXT);
  return mappings.map(({ check, ...about }): Row => {
    const unchecked = { ...about, status: 'unchecked', span: null } as const;
    if (!check) return { ...unchecked, code: 'G6_E_CRITERIA_UNVERIFIABLE' };
    if (output === undefined) return { ...unchecked, code: '', reason: 'no output was given' };
    const result = isOversized ? { refused: 'the output is over 100,000 characters' } : run(check, output);
    if ('refused' in result) return { ...unchecked, code: 'G6_E_CRITERION_CHECK_FAILED', reason: result.refused };
    // A failure criterion's check looks for the outcome that must not occur.
    const passes = result.satisfied === (about.kind === 'success');
    return { ...about, status: passes ? 'pass' : 'fail', span: result.span, code: '' };
  });
}

/** `pass` needs every criterion checked, and at least one. */
export function verdictOf(rows: Row[]): Row['status'] {
  if (rows.some((row) => row.status === 'fail')) return 'fail';
  return rows.length > 0 && rows.every((row) => row.status === 'pass') ? 'pass' : 'unchecked';
}

/** Worded so that a pass is good news for both kinds. */
export function nameOf({ kind, criterion }: Pick<Row, 'kind' | 'criterion'>): string {
  return kind === 'failure' ? `avoids: ${criterion}` : criterion;
}

/** Frozen mappings as a harness reads them, with the results of a run if there was one. */
export function harnessOf(mappings: Mapping[], rows: Row[]): z.output<typeof harnessSchema> {
  const checks = mappings.map((mapping, place) => {
    const status = rows[place]?.status ?? 'unchecked';
    return {
      name: nameOf(mapping),
      check: mapping.check,
      status: status === 'unchecked' ? ('unknown' as const) : status,
    };
  });
  const unmeasured = checks.filter(({ status }) => status === 'unknown').map(({ name }) => name);
  return { checks, value_report: { unmeasured } };
}

export function describeCheck({ kind, value, min_words: least = 0, max_words: most = MOST_TEXT }: TextCheck): string {
  return kind === 'word_count' ? `${least} to ${most} words` : `${kind} ${JSON.stringify(value)}`;
}

function run(check: TextCheck, text: string): { satisfied: boolean; span: Row['span'] } | { refused: string } {
  const { kind, value = '', min_words: least = 0, max_words: most = MOST_TEXT } = check;
  if (kind === 'word_count') {
    const words = text.match(/\S+/g)?.length ?? 0;
    return { satisfied: words >= least && words <= most, span: spanOf(text, 0, text) };
  }
  if (kind !== 'regex') {
    const start = text.indexOf(value);
    return { satisfied: start >= 0 === (kind === 'contains'), span: start < 0 ? null : spanOf(text, start, value) };
  }
  const pattern = compilePattern(value);
  if ('refused' in pattern) return pattern;
  const span = firstMatch(pattern, text);
  return { satisfied: span !== null, span };
}

function spanOf(text: string, offset: number, found: string): number[] {
  const start = Array.from(text.slice(0, offset)).length;
  return [start, start + Array.from(found).length];
}
