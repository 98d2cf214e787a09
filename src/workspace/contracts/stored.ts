import type { Agreement } from '../../contract/agreement.ts';
import { atomsOfContract } from '../../contract/atoms.ts';
import type { Mapping } from '../../contract/checks.ts';
import { interpret, type Posture } from '../../contract/interpret.ts';
import type { Ending } from '../../contract/questions.ts';
import { orderedNow } from '../../core/clock.ts';
import { HeedError } from '../../core/error.ts';
import { clip } from '../../core/format.ts';
import { shortHash } from '../../core/hash.ts';
import type { FactKind } from '../../store/facts.ts';
import type { Store } from '../../store/store.ts';
import { RECORDED_ATOMS } from '../facts/kinds.ts';
import type { Site } from '../site.ts';
import type { Workspace } from '../workspace.ts';

export interface StoredContract extends Agreement {
  id: string;
  project: string;
  status: 'open' | 'closed';
  created: number;
  updated: number;
  ended_by: Ending;
  /** The sessions that it binds while it is open. */
  sessions: string[];
  /** The checks that failed and have not passed since, by name. */
  failing: string[];
  /** The criteria and checks as the person froze them. Outputs are judged by these from then on. */
  frozen?: Mapping[];
}

export interface ContractSummary {
  contract_id: string;
  status: StoredContract['status'];
  posture: Posture;
  goal: string;
  updated: string;
}

const CONTRACTS: FactKind<StoredContract> = { name: 'contract' };

/** Open ones first, then the latest first. */
export function listContracts(store: Store, project: string): StoredContract[] {
  return store
    .facts(CONTRACTS)
    .of(project)
    .sort((a, b) => Number(b.status === 'open') - Number(a.status === 'open') || b.updated - a.updated);
}

export function getContract(store: Store, id: string): StoredContract {
  const found = store.facts(CONTRACTS).get(id.toLowerCase().replace(/^contract-/, ''));
  if (found) return found.fact;
  throw new HeedError(
    `There is no contract "${clip(id, 80)}". \`check_contract\` with no id (\`heed check\`) lists them.`,
  );
}

export function summaryOf(stored: StoredContract): ContractSummary {
  const { id, status, contract, updated } = stored;
  const { posture } = interpret(contract.goal, stored);
  const goal = clip(contract.goal, 120);
  return { contract_id: id, status, posture, goal, updated: new Date(updated).toISOString() };
}

/** A contract's own project, seen from the caller's checkout if that is one of its. */
export async function siteOfContract(workspace: Workspace, { project }: StoredContract, cwd: string): Promise<Site> {
  return workspace.site(workspace.siteAt(cwd).project === project ? undefined : project, cwd);
}

export function takenUp(stored: StoredContract, session: string): StoredContract {
  return stored.sessions.includes(session) ? stored : { ...stored, sessions: [...stored.sessions, session] };
}

/** Stores a contract, and brings the ledgers of its sessions level with it. */
export function saveContract(store: Store, stored: StoredContract): void {
  const { id, project, status, sessions } = stored;
  const prefix = `contract:${id}:`;
  const drafts = status === 'open' ? atomsOfContract(id, stored) : [];
  const wanted = new Map(
    sessions.flatMap((session) =>
      drafts.map((draft) => [prefix + shortHash(JSON.stringify([session, draft])), { ...draft, session }] as const),
    ),
  );
  const atoms = store.facts(RECORDED_ATOMS);
  store.database.write(() => {
    store.facts(CONTRACTS).put(project, id, { ...stored, updated: orderedNow() });
    // An atom that stays keeps its time, so that the person's later words still prevail over it.
    for (const held of atoms.of(project))
      if (held.id.startsWith(prefix) && !wanted.delete(held.id)) atoms.remove(held.id);
    for (const [atomId, draft] of wanted)
      atoms.put(project, atomId, { ...draft, id: atomId, time: orderedNow(), scope: 'session' });
  });
}
