import type { Atom } from '../../intentcode/types.ts';
import type { Site } from '../site.ts';
import type { Workspace } from '../workspace.ts';

/** For each project, the ids of rules that later words have replaced or revoked. */
type Ended = Map<Site, Set<string>>;

export async function endedRules({ rulebook }: Workspace, sites: Site[]): Promise<Ended> {
  const ended: Ended = new Map();
  for (const site of sites) {
    const { retired, standing } = (await rulebook.folded(site)).ledger;
    const ids = new Set(retired.map(({ id }) => id));
    for (const { id } of standing) ids.delete(id);
    if (ids.size > 0) ended.set(site, ids);
  }
  return ended;
}

/** Those of the ended rules that stand again, as they do once the words that ended them are erased. */
export async function revivedRules({ rulebook }: Workspace, ended: Ended): Promise<Atom[]> {
  const revived: Atom[] = [];
  for (const [site, ids] of ended) {
    const { standing } = (await rulebook.folded(site)).ledger;
    revived.push(...standing.filter(({ id }) => ids.has(id)));
  }
  return revived;
}
