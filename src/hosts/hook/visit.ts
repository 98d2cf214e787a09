import type { Atom } from '../../intentcode/types.ts';
import type { FactKind, Facts } from '../../store/facts.ts';
import type { Site } from '../../workspace/site.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import type { HookEvent, Host } from '../host.ts';

/** What hooks remember of one session in one checkout. Findings are known by their hashes alone, but for `notes`. */
export interface SessionState {
  id: string;
  session: string;
  /** When a hook last wrote it. */
  time: number;
  /** The working tree as the turn found it. */
  baseline?: Baseline;
  /** What was refused in this turn, and in the one before: the person may have answered in between. */
  refused?: string[];
  refusedBefore?: string[];
  /** What the agent or the person was told of in this turn before it was done. */
  known?: string[];
  /** Context that waits for an event that can carry it. */
  notes?: string;
  owesDigest?: boolean;
  /** How much of the transcript has been searched for a compaction. */
  searched?: number;
}

export interface Baseline {
  time: number;
  /** The size of git's log of HEAD. */
  reflog?: number;
  findings?: string[];
  /** Set if the tree could not be taken in. Nothing in it can then be laid to the turn. */
  unknown?: boolean;
}

const SESSIONS: FactKind<SessionState> = { name: 'hook-session' };
const SESSIONS_KEPT = 30;
const CATCH_UP_MS = 1000;

/** One call of a hook: the event, its project and its session. */
export class Visit {
  readonly site: Site;
  readonly #id: string;
  readonly #states: Facts<SessionState>;

  constructor(
    readonly workspace: Workspace,
    readonly host: Host,
    readonly event: HookEvent,
  ) {
    this.site = workspace.siteAt(event.cwd || process.cwd());
    this.#id = `${event.session} ${this.site.root}`;
    this.#states = workspace.store.facts(SESSIONS);
  }

  catchUp(): Promise<void> {
    return this.workspace.coverage.catchUp(this.site, CATCH_UP_MS, this.event.transcript || undefined);
  }

  /** The rules in force that a change can be checked against. There are none while `enforce` is off. */
  checkedRules(): Promise<Atom[]> {
    return this.#checkedRules(this.event.session);
  }

  /** The standing rules with a check that this session has set aside. */
  async liftedRules(): Promise<Atom[]> {
    const inForce = new Set((await this.checkedRules()).map(({ id }) => id));
    return (await this.#checkedRules()).filter(({ id }) => !inForce.has(id));
  }

  async #checkedRules(session?: string): Promise<Atom[]> {
    if ((await this.workspace.settings.enforcement()) === 'off') return [];
    const rules = await this.workspace.rulebook.inForce(this.site, session);
    return rules.filter((rule) => rule.checks.length > 0);
  }

  state(): Partial<SessionState> {
    return this.#states.get(this.#id)?.fact ?? {};
  }

  /** Hosts run hooks in parallel, so the state is read again under the lock. */
  update(change: (state: Partial<SessionState>) => Partial<SessionState>): void {
    const { session } = this.event;
    this.workspace.store.database.write(() => {
      const state = this.state();
      const next = { ...state, ...change(state), id: this.#id, session, time: Date.now() };
      this.#states.putNewest(this.site.project, this.#id, next, SESSIONS_KEPT);
    });
  }
}
