import { HeedError, messageOf } from '../../core/error.ts';
import { clip } from '../../core/format.ts';
import { UnusableAnswer } from '../../distill/answers.ts';
import type { Plan } from '../../distill/plan.ts';
import {
  correctionOf,
  messagesOf,
  promptOf,
  schemaFor,
  SYSTEM,
  type Task,
  tokensOf,
  wholePrompt,
} from '../../distill/prompts.ts';
import { BadAnswer } from '../../models/executor.ts';
import { type Executor, executorOf } from '../../models/index.ts';
import type { Store } from '../../store/store.ts';
import type { Settings } from '../settings/schema.ts';
import { claim, CLAIM_MS, release, renew } from './claims.ts';
import { Desk, StaleJob } from './desk.ts';

const DEFAULT_CONCURRENT_RUNS = 2;
/** By then the model is out of reach, and going on would only use up the other chunks' attempts. */
const MOST_FAILURES_IN_A_ROW = 3;

export interface PassRequest {
  force?: boolean;
  cap?: number;
  progress?: (message: string) => void;
}

export interface StartedPass {
  /** What it will cost. With no runs, nothing was started. */
  cost: Pick<Plan, 'runs' | 'tokens' | 'deferred'>;
  /** A run that fails is noted in the pass. Only a fault of the store rejects this. */
  finished: Promise<void>;
}

/** Starts a pass by the configured model over some projects, which share one cap. */
export function startPass(
  store: Store,
  projects: string[],
  settings: Settings,
  request: PassRequest = {},
): StartedPass {
  const executor = executorOf(settings);
  if (!executor) {
    throw new HeedError(
      'No executor is configured, so Heed has no model to run. An agent can do the work itself with `next` and `submit`. ' +
        'Or the person adds "executor": {"kind": "claude"} to config.json in the data folder.',
    );
  }
  const desks: Desk[] = [];
  const work: { desk: Desk; plan: Plan }[] = [];
  const cost = { runs: 0, tokens: 0, deferred: 0 };
  try {
    for (const project of projects) {
      const desk = new Desk(store, project, 'executor', settings, request.cap);
      claim(desk);
      desks.push(desk);
    }
    for (const desk of desks) {
      if (request.force) desk.reset('all');
      const plan = desk.plan(desk.survey(), desk.cap - cost.tokens);
      for (const key of ['runs', 'tokens', 'deferred'] as const) cost[key] += plan[key];
      if (plan.runs + plan.deferred === 0) continue;
      desk.open();
      work.push({ desk, plan });
    }
  } catch (error) {
    desks.forEach(release);
    throw error;
  }
  for (const desk of desks) if (!work.some((each) => each.desk === desk)) release(desk);
  const runner = new Runner(executor, desks[0]?.cap ?? 0, settings, (runs) =>
    request.progress?.(`Distilling: run ${runs} of about ${Math.max(runs, cost.runs)}`),
  );
  return { cost, finished: runner.workThrough(work) };
}

class Runner {
  #runs = 0;
  #failuresInARow = 0;

  constructor(
    private readonly executor: Executor,
    private tokensLeft: number,
    private readonly settings: Settings,
    private readonly onRun: (runs: number) => void,
  ) {}

  async workThrough(work: { desk: Desk; plan: Plan }[]): Promise<void> {
    const heartbeat = setInterval(() => {
      try {
        for (const { desk } of work) renew(desk);
      } catch {
        // A locked store is tried again at the next beat, well before the claim lapses.
      }
    }, CLAIM_MS / 10).unref();
    try {
      for (const { desk, plan } of work) await this.#pass(desk, plan);
    } finally {
      clearInterval(heartbeat);
      for (const { desk } of work) release(desk);
    }
  }

  async #pass(desk: Desk, plan: Plan): Promise<void> {
    const queue = [...plan.proposing];
    let isWhole = plan.deferred === 0;
    const lane = async (): Promise<void> => {
      for (let task = queue.shift(); task; task = queue.shift()) if (!(await this.#run(desk, task))) isWhole = false;
    };
    const lanes = this.settings.distill?.max_concurrent_runs ?? DEFAULT_CONCURRENT_RUNS;
    await Promise.all(Array.from({ length: lanes }, lane));
    let task = desk.revision();
    while (task && (await this.#run(desk, task))) task = desk.revision();
    if (desk.pass()?.state !== 'running') return;
    const hasFailed = desk.pass()?.failure !== undefined || this.#failuresInARow >= MOST_FAILURES_IN_A_ROW;
    desk.note({ state: hasFailed ? 'failed' : isWhole && !task ? 'finished' : 'capped' });
  }

  /** Whether the task was done. What fails waits for the next pass. */
  async #run(desk: Desk, task: Task): Promise<boolean> {
    if (this.#failuresInARow >= MOST_FAILURES_IN_A_ROW || tokensOf(task) > this.tokensLeft) return false;
    // An erasure stops the pass, since its tasks may hold the erased words.
    if (desk.pass()?.state !== 'running') return false;
    const job = desk.issue(task);
    // Counted first, so that a run which takes the process down with it counts too.
    desk.countAttempt(job);
    const ask = async (correction?: string): Promise<void> => {
      const tokens = tokensOf(task, correction);
      this.tokensLeft -= tokens;
      desk.charge(tokens);
      this.onRun(++this.#runs);
      const prompt = wholePrompt(promptOf(task), messagesOf(task)) + (correction ?? '');
      desk.settle(job, await this.executor.ask({ system: SYSTEM, prompt, schema: schemaFor(task, true) }));
    };
    try {
      await ask().catch((error: unknown) => {
        if (!(error instanceof BadAnswer || error instanceof UnusableAnswer)) throw error;
        const correction = correctionOf(error.message, error instanceof UnusableAnswer ? error.rejected : []);
        if (tokensOf(task, correction) > this.tokensLeft || desk.pass()?.state !== 'running') throw error;
        return ask(correction);
      });
      this.#failuresInARow = 0;
      return true;
    } catch (error) {
      desk.withdraw(job.id);
      if (!(error instanceof StaleJob)) this.#failuresInARow++;
      desk.note({ failure: clip(messageOf(error), 500) });
      return false;
    }
  }
}
