import type { Task } from '../../distill/prompts.ts';
import type { Intent, Proposal } from '../../distill/types.ts';
import type { FactKind } from '../../store/facts.ts';

/** Who answers the jobs of a pass. */
export type Worker = 'agent' | 'executor';

/** A run that is out. An answer counts only while its job is stored. */
export interface Job {
  id: string;
  task: Task;
  tokens: number;
}

/** What became of a chunk. It names passages and not places, so it holds however the material moves. */
export interface Receipt {
  id: string;
  fingerprints: string[];
  read: boolean;
  attempts: number;
}

export const PASS_STATES = ['running', 'finished', 'capped', 'failed', 'interrupted'] as const;

/** A project's latest pass. */
export interface Pass {
  digest: string;
  worker: Worker;
  state: (typeof PASS_STATES)[number];
  started: number;
  /** In tokens. */
  cap: number;
  runs: number;
  tokens: number;
  /** Why its latest failed run failed. */
  failure?: string;
}

export const INTENTS: FactKind<Intent> = { name: 'intent' };
export const PROPOSALS: FactKind<Proposal> = { name: 'distill-proposal' };
export const RECEIPTS: FactKind<Receipt> = { name: 'distill-receipt' };
export const JOBS: FactKind<Job> = { name: 'distill-job' };
export const PASSES: FactKind<Pass> = { name: 'distill-pass' };
