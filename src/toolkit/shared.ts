import * as z from 'zod';
import { redact } from '../core/redact.ts';
import type { LeftOut } from '../workspace/indexing/coverage.ts';
import type { Site } from '../workspace/site.ts';
import type { ToolContext } from './tool.ts';

/** A reply of the default size stays within this, in both its forms. */
export const MOST_REPLY_CHARACTERS = 8000;

export const projectInput = z.string().trim().max(4096).optional().describe('Path or name; default: this one');
/** A name or an id. It may be stored, or cut and repeated in an error, so it is redacted first. */
export const nameInput = z.string().trim().max(200).overwrite(redact).optional();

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

/** The session asked for, else the host's, else the project's latest, else the connection. */
export async function sessionOf(context: ToolContext, site: Site, asked?: string): Promise<string> {
  return asked || context.session || (await context.workspace.rulebook.folded(site)).sessions[0] || context.connection;
}

/** The longest start of a list that keeps its JSON within a size. It holds at least one item. */
export function fitting<Item>(items: Item[], characters: number): Item[] {
  let size = 0;
  const over = items.findIndex((item) => (size += JSON.stringify(item).length + 1) > characters);
  return over < 0 ? items : items.slice(0, Math.max(over, 1));
}
