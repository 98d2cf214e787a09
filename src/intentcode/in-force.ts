import type { Atom, Ledger } from './types.ts';

/** What binds now: the standing atoms, less those that the session has lifted, and the session's own. */
export function atomsInForce(ledger: Ledger, session?: string): Atom[] {
  const layer = session !== undefined && Object.hasOwn(ledger.sessions, session) ? ledger.sessions[session] : undefined;
  if (!layer) return ledger.standing;
  const lifted = new Set(layer.lifted);
  return [...ledger.standing.filter((atom) => !lifted.has(atom.id)), ...layer.atoms];
}

/** Every atom that has not ended: the standing ones, and those of each session. */
export function liveAtoms({ standing, sessions }: Ledger): Atom[] {
  return [...standing, ...Object.values(sessions).flatMap((layer) => layer.atoms)];
}
