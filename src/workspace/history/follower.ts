import type { Store } from '../../store/store.ts';
import { classifyOutdated, type Engine, engineOf } from './engine.ts';

/** What a holder of one project's segments must load to be level with the store. */
export interface Step {
  /** Whether what it holds must be dropped first. */
  reset: boolean;
  /** Load the segments with an id above this. */
  after: number;
  engine: Engine;
}

/** Tracks how much of a project's history has been loaded into memory. */
export class Follower {
  #seen = { revision: -1, epoch: -1, last_segment: 0, engine: '' };

  constructor(
    private readonly store: Store,
    private readonly project: string,
  ) {}

  /** Calls `load` if anything changed. It returns the segments that it loaded. */
  follow(load: (step: Step) => { id: number }[]): void {
    const { revision, epoch, last_segment } = this.store.projects.get(this.project);
    const seen = this.#seen;
    if (revision === seen.revision && epoch === seen.epoch && last_segment <= seen.last_segment) return;
    const engine = engineOf(this.store, this.project);
    const reset = epoch !== seen.epoch || engine.name !== seen.engine;
    const after = reset ? 0 : seen.last_segment;
    classifyOutdated(this.store, this.project, engine, after);
    const loaded = load({ reset, after, engine }).at(-1)?.id ?? 0;
    this.#seen = { revision, epoch, last_segment: Math.max(last_segment, loaded), engine: engine.name };
  }
}
