import { overlaps, type Scope } from '../core/message.ts';
import { isStanding } from './duration.ts';
import { type Entry, outranks } from './entry.ts';
import type { Rule } from './mention.ts';
import type { Authority, Evidence } from './types.ts';

/** Someone states a rule. */
export interface Claim {
  rule: Rule;
  scope: Scope;
  authority: Authority;
  session?: string;
  evidence?: Evidence;
  recorded?: string;
  /** Set for words that may add a rule and end none: a file's, a provisional prompt's, another project's. */
  addsOnly?: boolean;
  /** Set for a history inside the repository, which can end only its own rules. */
  inRepository?: boolean;
}

/** Whether nobody but the agent or the code stands behind an atom. */
export function isUnbacked(authority: Authority): boolean {
  return authority === 'agent' || authority === 'code';
}

/** The agent's atoms and the code's have keys and slots of their own, so they never displace the person's. */
export function apart(rule: Rule, authority: Authority): Rule {
  return { ...rule, key: `${authority} ${rule.key}`, slot: rule.slot && `${authority} ${rule.slot}` };
}

/** The person's words take the place of the agent's, and a session's check does not rest on a standing guess. */
export function canReinforce(claim: Claim, said: Entry): boolean {
  if (!outranks(claim.authority, said.authority)) return true;
  if (isUnbacked(said.authority)) return false;
  const isLocal = !isStanding(claim.scope) && isStanding(said.scope);
  return !(isLocal && said.authority === 'inferred' && claim.rule.checks.length > 0);
}

/** A guess ends only other guesses. */
export function mayEnd(claim: Pick<Claim, 'authority' | 'addsOnly' | 'inRepository'>, entry: Entry): boolean {
  if (claim.addsOnly || (claim.inRepository && !entry.inRepository)) return false;
  return claim.authority !== 'inferred' || !outranks(entry.authority, 'inferred');
}

/** The grammar has already weighed the rules of one sentence against each other. */
export function isSameBreath(entry: Entry, { evidence }: Claim): boolean {
  const [latest] = entry.evidence;
  return evidence !== undefined && latest?.message === evidence.message && overlaps(latest, evidence);
}
