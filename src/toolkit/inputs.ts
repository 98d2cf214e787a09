import * as z from 'zod';
import { redact } from '../core/redact.ts';
import type { Site } from '../workspace/site.ts';
import type { ToolContext } from './tool.ts';

export const projectInput = z.string().trim().max(4096).optional().describe('Path or name; default: this one');
/** A name or an id. It may be stored, or cut and repeated in an error, so it is redacted first. */
export const nameInput = z.string().trim().max(200).overwrite(redact).optional();

/** To a person at a terminal, the permissions and limits of a session that has gone quiet are over. */
const QUIET_AFTER_MS = 12 * 3_600_000;

/** The session asked for, else the host's, else the project's latest, else the connection. */
export async function sessionOf(context: ToolContext, site: Site, asked?: string): Promise<string> {
  const named = asked || context.session;
  if (named) return named;
  const { sessions, latest } = await context.workspace.rulebook.folded(site);
  const isOver = !context.longLived && Date.now() - latest > QUIET_AFTER_MS;
  return (isOver ? undefined : sessions[0]) ?? context.connection;
}
