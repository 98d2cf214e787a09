import { HeedError } from '../../core/error.ts';
import { clip } from '../../core/format.ts';
import { UnusableAnswer } from '../../distill/answers.ts';
import { tokensOf } from '../../distill/prompts.ts';
import type { Store } from '../../store/store.ts';
import type { Settings } from '../settings/schema.ts';
import { claim, isOut, release } from './claims.ts';
import { Desk, type Settled } from './desk.ts';
import { type Job, JOBS, PASSES } from './facts.ts';

/** Hands the calling agent its next job, the same one until it is answered. `force` acts only if no pass is out. */
export function nextJob(
  store: Store,
  projects: string[],
  settings: Settings,
  asked: { force?: boolean; cap?: number },
): Job | undefined {
  const restarts = asked.force && !projects.some((project) => isOut({ store, project }));
  const passes = projects.map((project) => {
    const pass = store.facts(PASSES).get(project)?.fact;
    const isOpen = !restarts && pass?.state === 'running' && pass.worker === 'agent';
    return { isOpen, desk: new Desk(store, project, 'agent', settings, isOpen ? pass.cap : asked.cap) };
  });
  if (restarts) for (const { desk } of passes) desk.reset('all');
  for (const { desk, isOpen } of passes) {
    claim(desk);
    let job: Job | 'capped' | undefined;
    try {
      job = (isOpen ? desk.jobs()[0] : undefined) ?? issueNext(desk, isOpen);
    } finally {
      if (typeof job !== 'object') release(desk);
    }
    if (job) return job === 'capped' ? undefined : job;
  }
  return undefined;
}

/** The job that comes next within the cap. With none, the pass ends. */
function issueNext(desk: Desk, isOpen: boolean): Job | 'capped' | undefined {
  const survey = desk.survey();
  if (!isOpen && survey.chunks.length + survey.proposals.length === 0) return undefined;
  if (!isOpen) desk.open();
  const left = desk.cap - (desk.pass()?.tokens ?? 0);
  const { proposing, deferred } = desk.plan(survey, left);
  const task = proposing[0] ?? desk.revision();
  if (task && tokensOf(task) <= left) {
    const job = desk.issue(task);
    desk.charge(job.tokens);
    return job;
  }
  const isCapped = task !== undefined || deferred > 0;
  desk.note({ state: isCapped ? 'capped' : 'finished' });
  return isCapped ? 'capped' : undefined;
}

export interface Submitted extends Settled {
  desk: Desk;
  /** Whether the job still waits for an answer that can be used. */
  stillOut: boolean;
  /** Why nothing of the answer was used. */
  fault?: UnusableAnswer;
}

/** Takes the agent's answer to a job, and ends the pass if it was the last. */
export function submitAnswer(store: Store, id: string, answer: unknown, settings: Settings): Submitted {
  const found = store.facts(JOBS).get(id);
  const pass = found && store.facts(PASSES).get(found.project)?.fact;
  if (!found || pass?.worker !== 'agent') {
    throw new HeedError(
      `No job "${clip(id, 40)}" is out: it was answered or withdrawn, so nothing was stored. Call \`next\`.`,
    );
  }
  const desk = new Desk(store, found.project, 'agent', settings, pass.cap);
  let submitted: Submitted;
  try {
    submitted = { ...desk.settle(found.fact, answer), desk, stillOut: false };
  } catch (fault) {
    if (!(fault instanceof UnusableAnswer)) throw fault;
    submitted = { accepted: 0, rejected: fault.rejected, desk, stillOut: desk.countAttempt(found.fact), fault };
    if (submitted.stillOut) return submitted;
    desk.withdraw(id);
    desk.note({ failure: fault.message });
  }
  // A pass at its cap is ended by `next`, so that an agent which repeats until there is no job stops there.
  if (desk.survey().chunks.length === 0 && !desk.revision()) {
    desk.note({ state: 'finished' });
    release(desk);
  }
  return submitted;
}
