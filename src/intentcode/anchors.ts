import type { Anchor } from '../core/message.ts';
import type { Atom } from './types.ts';

/** What a verdict on this atom must be tied to. */
export function anchorsOf(atom: Atom): Anchor[] {
  const quotes = atom.evidence.map(({ message, start, end }) => ({ message, start, end }));
  return atom.recorded === undefined ? quotes : [...quotes, anchorOfRecord(atom.recorded)];
}

/** A recorded atom may have no words behind it, so its id stands in for a message. */
export function anchorOfRecord(id: string): Anchor {
  return { message: id, start: 0, end: 1 };
}
