import { randomBytes } from 'node:crypto';
import { HeedError } from '../../core/error.ts';
import { shortHash } from '../../core/hash.ts';
import { type Checked, checkProposals, checkRevision } from '../../distill/answers.ts';
import { merge } from '../../distill/merge.ts';
import { pack } from '../../distill/packing.ts';
import { type Backlog, inTimeOrder, type Plan, planOf, revisionOf, type Sizes } from '../../distill/plan.ts';
import { type Task, tokensOf } from '../../distill/prompts.ts';
import type { Change, Passage, Rejection } from '../../distill/types.ts';
import type { Store } from '../../store/store.ts';
import type { Settings } from '../settings/schema.ts';
import { INTENTS, type Job, JOBS, type Pass, PASSES, PROPOSALS, RECEIPTS, type Worker } from './facts.ts';
import { type Material, materialOf } from './material.ts';

const DEFAULTS = { max_pass_tokens: 200_000, max_chunk_attempts: 3, max_revised_intents: 200 };
/** Hosts cut a tool result at about 40,000 characters. A local model's context is often as small. */
const SMALL_RUN = { chunkBytes: 18_000, listBytes: 10_000 };
const LARGE_RUN = { chunkBytes: 48_000, listBytes: 80_000 };

export interface Survey extends Material, Backlog {
  /** Passages that are not tried again until the person asks. */
  givenUp: number;
}

export interface Settled {
  /** How many changes passed their checks. */
  accepted: number;
  rejected: Rejection[];
}

/** The job was answered already, or withdrawn. */
export class StaleJob extends HeedError {}

/** One project's distillation in the store. Each step is one transaction, so a pass can die anywhere and go on. */
export class Desk {
  readonly #limits: typeof DEFAULTS & NonNullable<Settings['distill']>;
  readonly #sizes: Sizes;

  constructor(
    readonly store: Store,
    readonly project: string,
    readonly worker: Worker,
    settings: Settings,
    cap?: number,
  ) {
    this.#limits = { ...DEFAULTS, ...settings.distill, ...(cap && { max_pass_tokens: cap }) };
    const { max_chunk_bytes: asked, max_revised_intents: listRows } = this.#limits;
    const usual = worker === 'agent' || settings.executor?.kind === 'openai' ? SMALL_RUN : LARGE_RUN;
    // A low cap makes chunks smaller, so that each pass still gets somewhere.
    const chunkBytes = Math.min(asked ?? usual.chunkBytes, worker === 'agent' ? usual.chunkBytes : Infinity, this.cap);
    this.#sizes = { chunkBytes, listBytes: Math.max(usual.listBytes, chunkBytes / 2), listRows };
  }

  get cap(): number {
    return this.#limits.max_pass_tokens;
  }

  /** With `force`, as if nothing had been read. */
  survey(force = false): Survey {
    const material = materialOf(this.store, this.project, this.#limits.inputs);
    const read = new Set<string>();
    const attempts = new Map<string, number>();
    for (const receipt of force ? [] : this.store.facts(RECEIPTS).of(this.project)) {
      for (const fingerprint of receipt.fingerprints) {
        if (receipt.read) read.add(fingerprint);
        else attempts.set(fingerprint, (attempts.get(fingerprint) ?? 0) + receipt.attempts);
      }
    }
    const isGivenUp = ({ fingerprint }: Passage): boolean =>
      !read.has(fingerprint) && (attempts.get(fingerprint) ?? 0) >= this.#limits.max_chunk_attempts;
    const chunks = pack(
      material.units,
      (passage) => read.has(passage.fingerprint) || isGivenUp(passage),
      this.#sizes.chunkBytes,
    );
    return { ...material, ...this.#lists(), chunks, givenUp: material.units.flat().filter(isGivenUp).length };
  }

  plan(backlog: Backlog, cap = this.cap): Plan {
    return planOf(backlog, this.#sizes, cap);
  }

  /** Forgets what was read, or only what failed. */
  reset(what: 'all' | 'failed'): void {
    const receipts = this.store.facts(RECEIPTS);
    this.store.database.write(() => {
      for (const { id, read } of receipts.of(this.project)) if (what === 'all' || !read) receipts.remove(id);
    });
  }

  pass(): Pass | undefined {
    return this.store.facts(PASSES).get(this.project)?.fact;
  }

  /** Starts a pass. The jobs of an earlier one are withdrawn. */
  open(cap = this.cap): void {
    const pass: Pass = {
      digest: mintId(),
      worker: this.worker,
      state: 'running',
      started: Date.now(),
      cap,
      runs: 0,
      tokens: 0,
    };
    this.store.database.write(() => {
      for (const { id } of this.jobs()) this.withdraw(id);
      this.store.facts(PASSES).put(this.project, this.project, pass);
    });
  }

  note(change: Partial<Pass>): void {
    const pass = this.pass();
    if (pass) this.store.facts(PASSES).put(this.project, this.project, { ...pass, ...change });
  }

  charge(tokens: number): void {
    const pass = this.pass();
    if (pass) this.note({ runs: pass.runs + 1, tokens: pass.tokens + tokens });
  }

  jobs(): Job[] {
    return this.store.facts(JOBS).of(this.project);
  }

  issue(task: Task): Job {
    const job = { id: mintId(), task, tokens: tokensOf(task) };
    this.store.facts(JOBS).put(this.project, job.id, job);
    return job;
  }

  withdraw(job: string): void {
    this.store.facts(JOBS).remove(job);
  }

  /** The next revise run. Proposals that need none, or on which it keeps failing, join the list as they stand. */
  revision(): Task | undefined {
    return this.store.database.write(() => {
      const { proposals, held } = this.#lists();
      const isOneSlice = held.length === 0 && new Set(proposals.map(({ job }) => job)).size === 1;
      const standing = proposals.filter(({ attempts }) => isOneSlice || attempts >= this.#limits.max_chunk_attempts);
      this.#merge(inTimeOrder(standing));
      for (const { id } of standing) this.store.facts(PROPOSALS).remove(id);
      return revisionOf(this.#lists(), this.#sizes);
    });
  }

  /** Counts a try against the job's material, and says whether any are left. */
  countAttempt({ task }: Job): boolean {
    const proposals = this.store.facts(PROPOSALS);
    const made = this.store.database.write(() => {
      if (task.kind === 'propose') return this.#receive(task, false);
      const waiting = task.proposals.flatMap(({ id }) => proposals.get(id)?.fact ?? []);
      for (const each of waiting) proposals.put(this.project, each.id, { ...each, attempts: each.attempts + 1 });
      return Math.max(0, ...waiting.map(({ attempts }) => attempts + 1));
    });
    return made < this.#limits.max_chunk_attempts;
  }

  /** Checks an answer and stores what holds. If nothing of it can be used, this throws and the job stays out. */
  settle(job: Job, answer: unknown): Settled {
    const { task } = job;
    const { changes, rejected } = check(task, answer);
    return this.store.database.write(() => {
      if (!this.store.facts(JOBS).get(job.id)) throw new StaleJob(`Job ${job.id} is no longer out.`);
      this.withdraw(job.id);
      const proposals = this.store.facts(PROPOSALS);
      if (task.kind === 'propose') this.#receive(task, true);
      else for (const { id } of task.proposals) proposals.remove(id);
      if (task.list) {
        const merged = this.#merge(changes);
        return { accepted: merged.accepted, rejected: [...rejected, ...merged.rejected] };
      }
      for (const [index, change] of changes.entries()) {
        const id = `${job.id}-${index}`;
        proposals.put(this.project, id, { ...change, id, job: job.id, attempts: 0 });
      }
      return { accepted: changes.length, rejected };
    });
  }

  #lists(): Omit<Backlog, 'chunks'> {
    return {
      proposals: this.store.facts(PROPOSALS).of(this.project),
      held: this.store.facts(INTENTS).of(this.project),
    };
  }

  #receive({ passages }: Task & { kind: 'propose' }, read: boolean): number {
    const receipts = this.store.facts(RECEIPTS);
    const fingerprints = passages.filter(({ context }) => !context).map(({ fingerprint }) => fingerprint);
    const id = shortHash([this.project, ...fingerprints].join());
    const attempts = (receipts.get(id)?.fact.attempts ?? 0) + (read ? 0 : 1);
    receipts.put(this.project, id, { id, fingerprints, read, attempts });
    return attempts;
  }

  #merge(changes: Change[]): Settled {
    const intents = this.store.facts(INTENTS);
    const { written, ...settled } = merge(intents.of(this.project), changes, {
      digest: this.pass()?.digest ?? '',
      mintId,
    });
    for (const intent of written) intents.put(this.project, intent.id, intent);
    return settled;
  }
}

function check(task: Task, answer: unknown): Checked {
  if (task.kind === 'revise') return checkRevision(answer, task.proposals, task.list);
  return checkProposals(answer, task.passages, task.list ?? []);
}

function mintId(): string {
  return randomBytes(6).toString('hex');
}
