import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import * as z from 'zod';
import { HeedError, messageOf } from '../core/error.ts';
import { callTool } from '../toolkit/call.ts';
import type { Ask } from '../toolkit/form.ts';
import type { Runtime } from '../toolkit/runtime.ts';
import { choosePack, copyPack, readPack, savePack } from '../workspace/packs/editing.ts';
import { aboutProject, bodyOf, projectRoute } from './route.ts';
import { contractsView } from './views/contracts.ts';
import { auditView, findingsView } from './views/drift.ts';
import { examplesView, packsView } from './views/routing.ts';
import { rulesView, SHELVES } from './views/rules.ts';
import { statusOf } from './views/status.ts';
import { verdictsView } from './views/verdicts.ts';

const MOST_BODY_MEGABYTES = 16;

const aboutPage = aboutProject.extend({ cursor: z.coerce.number().int().min(0).default(0) });
const aboutRules = aboutPage.extend({
  shelf: z.enum(SHELVES).default('standing'),
  query: z.string().max(1000).default(''),
});
const packName = z.string().max(200);
const aboutPack = aboutProject.extend({ name: packName });

/** The click was the person's answer, so `review` takes what it proposes as it stands. */
const acceptAsProposed: Ask = async () => ({ action: 'accept', values: {} });

/** What the page calls: any tool by name, and the few things that no tool gives. */
export function createApi(runtime: Runtime): Hono {
  const tooLarge = (context: Context): Response =>
    context.json({ error: `This is over ${MOST_BODY_MEGABYTES} MB. Send less at a time.` }, 413);
  const read = projectRoute(runtime, aboutPack, (workspace, _, { name }) => readPack(workspace, name));
  const choose = projectRoute(runtime, aboutPack, (workspace, { project }, { name }) => ({
    name: choosePack(workspace, project, name),
  }));
  const copy = projectRoute(runtime, aboutPack.extend({ to: packName }), (workspace, _, { name, to }) =>
    copyPack(workspace, name, to),
  );
  const save = projectRoute(runtime, aboutPack.extend({ text: z.string() }), (workspace, _, { name, text }) =>
    savePack(workspace, name, text),
  );

  return new Hono()
    .use(bodyLimit({ maxSize: MOST_BODY_MEGABYTES * 1_000_000, onError: tooLarge }))
    .post('/tools/:name', async (context) => {
      const name = context.req.param('name');
      const ask = name === 'review' ? acceptAsProposed : undefined;
      const caller = await runtime.context({ connection: 'page', longLived: true, ask });
      return context.json((await callTool(runtime.toolbox, name, await bodyOf(context), caller)).output);
    })
    .get('/status', async (context) =>
      context.json(await statusOf(await runtime.workspace(), runtime.cwd, context.req.query('project'))),
    )
    .get('/rules', projectRoute(runtime, aboutRules, rulesView))
    .get('/findings', projectRoute(runtime, aboutPage, findingsView))
    .get('/audit', projectRoute(runtime, aboutPage, auditView))
    .get('/contracts', projectRoute(runtime, aboutPage, contractsView))
    .get('/verdicts', projectRoute(runtime, aboutPage, verdictsView))
    .get('/examples', projectRoute(runtime, aboutPage, examplesView))
    .get('/packs', projectRoute(runtime, aboutProject, packsView))
    .get('/packs/read', read)
    .post('/packs/choose', choose)
    .post('/packs/copy', copy)
    .post('/packs/save', save)
    .all('*', (context) => context.json({ error: 'There is no such route. Reload the page.' }, 404))
    .onError((error, context) => context.json({ error: messageOf(error) }, error instanceof HeedError ? 400 : 500));
}
