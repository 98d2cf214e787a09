import { ENGINE_VERSION } from '../../core/package.ts';
import { atomsInForce } from '../../intentcode/in-force.ts';
import type { Atom } from '../../intentcode/types.ts';
import { EVERY_PROJECT } from '../../store/projects.ts';
import type { ReadyKey, ReadyRules } from '../../store/ready.ts';
import type { Store } from '../../store/store.ts';
import type { Folded, Ledgers } from './ledgers.ts';
import { findRulesFiles, type RulesFileStats, stampOfRulesFiles } from './rules-files.ts';
import type { Site } from '../site.ts';

const NO_SESSION = '';
const SESSIONS_KEPT_READY = 4;
const LEASE_MS = 30_000;
const PROJECTS_HELD = 8;

/** The rules in force. A stored answer is used while it is current, so the engines load only when something changed. */
export class Rulebook {
  /** Kept in the order of use. */
  readonly #folded = new Map<string, { stamp: string; folded: Folded }>();
  #ledgers: Ledgers | undefined;

  constructor(private readonly store: Store) {}

  async ledgers(): Promise<Ledgers> {
    this.#ledgers ??= new (await import('./ledgers.ts')).Ledgers(this.store, PROJECTS_HELD);
    return this.#ledgers;
  }

  async folded(site: Site): Promise<Folded> {
    const files = findRulesFiles(site.root);
    return this.#fold(site, files, this.#keyOf(site, files));
  }

  /** The atoms that bind a session, or with none named, a new one. */
  async inForce(site: Site, session = NO_SESSION): Promise<Atom[]> {
    const files = findRulesFiles(site.root);
    const key = this.#keyOf(site, files);
    const held = this.#folded.get(site.root || site.project);
    if (held?.stamp === key.stamp) return atomsInForce(held.folded.ledger, session);
    const standing = this.store.ready.get(key, NO_SESSION);
    const ready = standing?.layered?.includes(session) ? this.store.ready.get(key, session) : standing;
    if (ready) return ready.atoms;
    const folded = await this.#fold(site, files, key);
    this.#keepReady(key, folded, [session]);
    return atomsInForce(folded.ledger, session);
  }

  /** Stores the rules of a new session and of the latest ones, for hooks to find. */
  async makeReady(site: Site): Promise<void> {
    const files = findRulesFiles(site.root);
    const key = this.#keyOf(site, files);
    // Every open session has a server that would do this, and one is enough.
    const lease = `ready ${site.project}`;
    if (this.store.ready.get(key, NO_SESSION) || !this.store.leases.take(lease, LEASE_MS)) return;
    try {
      this.#keepReady(key, await this.#fold(site, files, key), []);
    } finally {
      this.store.leases.release(lease);
    }
  }

  async #fold(site: Site, files: RulesFileStats[], { stamp }: ReadyKey): Promise<Folded> {
    const place = site.root || site.project;
    const held = this.#folded.get(place);
    const folded = held?.stamp === stamp ? held.folded : await (await this.ledgers()).fold(site, files);
    this.#folded.delete(place);
    this.#folded.set(place, { stamp, folded });
    for (const oldest of [...this.#folded.keys()].slice(0, -PROJECTS_HELD)) this.#folded.delete(oldest);
    return folded;
  }

  #keepReady(key: ReadyKey, { ledger, sessions }: Folded, also: string[]): void {
    const layered = Object.keys(ledger.sessions);
    const rows = new Map<string, ReadyRules>([[NO_SESSION, { atoms: atomsInForce(ledger), layered }]]);
    for (const session of [...sessions.slice(0, SESSIONS_KEPT_READY), ...also]) {
      if (layered.includes(session)) rows.set(session, { atoms: atomsInForce(ledger, session) });
    }
    this.store.ready.put(key, rows);
  }

  #keyOf({ project, root }: Site, files: RulesFileStats[]): ReadyKey {
    const revisions = [project, EVERY_PROJECT].map((key) => this.store.projects.get(key).revision);
    return { project, root, stamp: [ENGINE_VERSION, project, ...revisions, stampOfRulesFiles(files)].join(' ') };
  }
}
