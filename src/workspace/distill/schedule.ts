import { messageOf } from '../../core/error.ts';
import { count } from '../../core/format.ts';
import type { Workspace } from '../workspace.ts';
import { PASSES } from './facts.ts';

const MINUTE_MS = 60_000;
const DEFAULT_EVERY_MINUTES = 60;

/** Runs a pass a minute from now and then every so often, while the settings name an executor. */
export function scheduleDistillation(workspace: Workspace, cwd: string): void {
  let lastTick = -Infinity;

  // Bad settings are reported by the next call of a tool.
  const intervalOf = async (): Promise<number> => {
    const settings = await workspace.settings.read().catch(() => undefined);
    const minutes = settings?.distill?.every_minutes ?? DEFAULT_EVERY_MINUTES;
    return settings?.executor && minutes > 0 ? minutes * MINUTE_MS : Infinity;
  };
  const wait = async (): Promise<void> => {
    setTimeout(() => void tick().then(wait), Math.min(MINUTE_MS, Math.max(await intervalOf(), 500))).unref();
  };
  const tick = async (): Promise<void> => {
    const interval = await intervalOf();
    if (interval === Infinity || Date.now() - lastTick < interval) return;
    lastTick = Date.now();
    await runDuePass(workspace, cwd, interval).catch((error: unknown) =>
      log(`distillation failed: ${messageOf(error)}`),
    );
  };
  void wait();
}

async function runDuePass(workspace: Workspace, cwd: string, interval: number): Promise<void> {
  const [{ startPass }, { isOut }] = await Promise.all([import('./executor-pass.ts'), import('./claims.ts')]);
  const { store } = workspace;
  const settings = await workspace.settings.read();
  const sites = await workspace.sites(settings.distill?.all_projects ? '*' : undefined, cwd);
  await workspace.coverage.completeReplies(sites);
  // Every open session has a server of its own, and together they keep to one schedule.
  const due = sites.filter(
    ({ project }) =>
      !isOut({ store, project }) && Date.now() - (store.facts(PASSES).get(project)?.fact.started ?? 0) >= interval,
  );
  const { cost, finished } = startPass(
    store,
    due.map(({ project }) => project),
    settings,
  );
  if (cost.runs > 0) {
    const where = due.length === 1 ? due[0]?.name : count(due.length, 'project');
    log(`distilling ${where}: ${count(cost.runs, 'run')}, about ${count(cost.tokens, 'token')}`);
  }
  await finished;
}

function log(message: string): void {
  process.stderr.write(`heed: ${message}\n`);
}
