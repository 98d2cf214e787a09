import { HeedError } from '../../core/error.ts';
import type { Desk } from './desk.ts';
import type { Worker } from './facts.ts';

/** How long a pass keeps others out after its last sign of life. A dead process keeps nobody out. */
export const CLAIM_MS = 10 * 60_000;

/** A lease tells processes apart. This tells apart the passes of one process. */
const own = new Map<string, { worker: Worker; expires: number }>();

const leaseOf = (project: string): string => `distill ${project}`;

export function isOut({ store, project }: Pick<Desk, 'store' | 'project'>): boolean {
  return (own.get(project)?.expires ?? 0) > Date.now() || store.leases.heldByAnother(leaseOf(project));
}

/** Claims the project for a pass. Only a calling agent may come back to one that is out. */
export function claim(desk: Desk): void {
  const resumes = desk.worker === 'agent' && own.get(desk.project)?.worker === 'agent';
  if ((isOut(desk) && !resumes) || !renew(desk)) {
    throw new HeedError(
      'A pass is already out for this project, so no second one was started. `status` shows how far it is. ' +
        `One that is abandoned lapses after ${CLAIM_MS / 60_000} minutes.`,
    );
  }
}

export function renew({ store, project, worker }: Desk): boolean {
  const taken = store.leases.take(leaseOf(project), CLAIM_MS);
  if (taken) own.set(project, { worker, expires: Date.now() + CLAIM_MS });
  return taken;
}

export function release({ store, project }: Desk): void {
  own.delete(project);
  store.leases.release(leaseOf(project));
}
