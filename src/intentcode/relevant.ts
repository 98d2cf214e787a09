import { termsOf } from './terms.ts';
import type { Atom, AtomKind } from './types.ts';

const BINDING: AtomKind[] = ['X', 'D', 'N'];
const termsOfAtoms = new WeakMap<Atom, string[]>();

/** The rules with no check that have most to do with some words, best first. */
export function uncheckedRulesAbout(atoms: Atom[], words: () => string): Atom[] {
  const unchecked = atoms.filter((atom) => atom.checks.length === 0 && BINDING.includes(atom.kind));
  if (unchecked.length === 0) return [];
  const present = new Set(termsOf(words()));
  const scored = unchecked.map((atom) => {
    const terms = termsOfAtoms.get(atom) ?? termsOf(`${atom.subject.replaceAll('.', ' ')} ${atom.value}`);
    termsOfAtoms.set(atom, terms);
    const shared = terms.filter((term) => present.has(term)).length;
    // What the person said for this very turn or session bears on any change in it.
    const isOfTheMoment = atom.scope === 'turn' || atom.scope === 'session';
    return { atom, score: shared / Math.sqrt(terms.length || 1) + (isOfTheMoment && atom.age <= 1 ? 0.3 : 0) };
  });
  return scored
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ atom }) => atom);
}
