import * as z from 'zod';
import { redact } from '../core/redact.ts';
import type { Site } from '../workspace/site.ts';
import type { ToolContext } from './tool.ts';

export const projectInput = z.string().trim().max(4096).optional().describe('Path or name; default: this one');
/** A name or an id. It may be stored, or cut and repeated in an error, so it is redacted first. */
export const nameInput = z.string().trim().max(200).overwrite(redact).optional();

/** The session asked for, else the host's, else the project's latest, else the connection. */
export async function sessionOf(context: ToolContext, site: Site, asked?: string): Promise<string> {
  return asked || context.session || (await context.workspace.rulebook.folded(site)).sessions[0] || context.connection;
}
