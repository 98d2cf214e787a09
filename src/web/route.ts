import type { Context } from 'hono';
import * as z from 'zod';
import { HeedError } from '../core/error.ts';
import { describeIssues } from '../core/issues.ts';
import type { Runtime } from '../toolkit/runtime.ts';
import { projectInput } from '../toolkit/inputs.ts';
import type { Site } from '../workspace/site.ts';
import type { Workspace } from '../workspace/workspace.ts';

type Answer<Request> = (workspace: Workspace, site: Site, request: Request) => object | Promise<object>;

export const aboutProject = z.object({ project: projectInput });

/** A handler that checks its arguments, finds the project that they name, and replies in JSON. */
export function projectRoute<Request extends z.output<typeof aboutProject>>(
  runtime: Runtime,
  schema: z.ZodType<Request>,
  answer: Answer<Request>,
): (context: Context) => Promise<Response> {
  return async (context) => {
    const parsed = schema.safeParse(context.req.method === 'POST' ? await bodyOf(context) : context.req.query());
    if (!parsed.success) throw new HeedError(`Bad request. ${describeIssues(parsed.error)}`);
    const workspace = await runtime.workspace();
    return context.json(await answer(workspace, await workspace.site(parsed.data.project, runtime.cwd), parsed.data));
  };
}

export function bodyOf(context: Context): Promise<unknown> {
  return context.req.json().catch(() => {
    throw new HeedError('The body is not JSON. Send the arguments as a JSON object.');
  });
}
