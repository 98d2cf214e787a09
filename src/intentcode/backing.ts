import { splitChoice } from './choice.ts';
import { directivesIn } from './rules.ts';
import { canonical } from './technology-choice.ts';
import { termsOf } from './terms.ts';
import type { AtomLine } from './types.ts';

/**
 * Whether some words of the person's bear out an atom that the agent drafted from them: they must speak of the same
 * thing, and not say the opposite. Otherwise any real quote would lend the person's authority to any rule.
 */
export function isBackedBy(atom: AtomLine, quote: string): boolean {
  const spoken = new Set([...termsOf(quote), ...piecesOf(quote)]);
  if (![...termsOf(atom.value), ...piecesOf(atom.value)].some((term) => spoken.has(term))) return false;
  const directives = directivesIn(quote);
  const asserted = canonical(atom.kind === 'D' ? splitChoice(atom.value).chosen : atom.value);
  const opposed = directives.flatMap(({ banned, allowed }) => (atom.kind === 'X' ? allowed : banned));
  return !opposed.some((name) => canonical(name) === asserted);
}

/** Numbers, and the parts of a value such as `p99<50ms` or `sync-writes`. */
function piecesOf(text: string): string[] {
  const lower = text.toLowerCase();
  return [...(lower.match(/\d+/g) ?? []), ...termsOf(lower.replace(/[^\p{L}]+/gu, ' '))];
}
