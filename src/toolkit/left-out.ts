import * as z from 'zod';
import type { LeftOut } from '../workspace/indexing/coverage.ts';
import type { Site } from '../workspace/site.ts';
import type { ToolContext } from './tool.ts';

export const leftOutOutput = z
  .object({ rows: z.int(), files: z.int(), pending: z.int(), notes: z.array(z.string()) })
  .optional()
  .describe('Unreadable rows and files, and files not indexed yet');

/** What the index missed for these projects, with any further notes. Nothing, when the answer is whole. */
export function leftOutOf(context: ToolContext, sites: Site[], notes: string[] = []): LeftOut | undefined {
  const missed = context.workspace.coverage.leftOut(sites.map((site) => site.project));
  if (notes.length === 0) return missed;
  return { rows: 0, files: 0, pending: 0, ...missed, notes: [...(missed?.notes ?? []), ...notes.slice(0, 5)] };
}

export function renderLeftOut(leftOut: LeftOut | undefined): string[] {
  return leftOut?.notes.map((note) => `Left out: ${note}`) ?? [];
}
