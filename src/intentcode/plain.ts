import { splitChoice } from './choice.ts';
import type { AtomKind, AtomLine } from './types.ts';

const OPENINGS: Record<AtomKind, string> = {
  G: 'Goal',
  N: 'Constraint',
  D: 'Decided',
  X: 'Ruled out',
  F: 'Must do',
  E: 'Flow',
  '!': 'Drift',
  Q: 'Open question',
};

/** An atom for a person who has not learnt IntentCode: "Decided (db): postgres, not mysql". */
export function inPlainWords(atom: AtomLine & { habit?: number }): string {
  const names = atom.subject.split('.').filter((name) => name !== 'sys');
  const about = names.length > 0 ? ` (${names.join(' ').replaceAll('>', ' to ')})` : '';
  const { chosen, rejected } = splitChoice(atom.value);
  const value = atom.kind === 'D' && rejected ? `${chosen}, not ${rejected}` : atom.value;
  const habit = atom.habit ? `. You asked for this in ${atom.habit} sessions` : '';
  return `${OPENINGS[atom.kind]}${about}: ${value}${habit}`;
}
