import { findTechnology } from '../../drift/tables/technologies.ts';
import { listOf } from '../words.ts';
import { isWorkingTerm } from './practices.ts';

/** From this similarity, two instructions say the same. */
export const ALIKE = 0.58;
/** Terms that most instructions have. They count for less in telling two apart. */
const COMMON_TERMS = new Set(
  listOf(
    'before after until each done tell verify investigate choose handl read look code change work start possibl needed few separate',
  ),
);
const WEIGHTS = { common: 0.35, plain: 1, rare: 1.5, name: 2 };
const TIMING_TERMS = listOf('before after done each');
/** To mend or look into a file is another thing than to use it. */
const ACTS_ON_A_THING = listOf('fix delete fail read look investigate explain');
const MAX_EXTRA_TERMS = 3;
const SHORTEST_WITH_SLIP = 6;

/** A file, an identifier or a measure, such as `notes.md` or `80ch`. */
export function isName(term: string): boolean {
  return /[\d./_]/.test(term) && /\p{L}{2}/u.test(term);
}

/** Whether a term says enough alone: a name, or a tool. */
export function isDistinctive(term: string): boolean {
  return isName(term) || isTool(term);
}

function isTool(term: string): boolean {
  return isRare(term) && findTechnology(term) !== undefined;
}

export interface Wording {
  terms: string[];
  /** A weak wording may only name a topic, so it does not match all that mention the topic. */
  isWeak: boolean;
}

/** Whether two instructions ask for the same. What one rules out in passing ("…, not tabs") need not be in the other. */
export function areAlike(one: Wording, other: Wording): boolean {
  const [a, b] = [one.terms, other.terms];
  const mayBePart = !(a.length < b.length ? one : other).isWeak;
  if (!a.includes('not') && !b.includes('not')) return saySame(a, b, mayBePart);
  const [wantedA, wantedB] = [wantedIn(a), wantedIn(b)];
  if (a.some((term) => b.includes(term) && wantedA.includes(term) !== wantedB.includes(term))) return false;
  return saySame(wantedA, wantedB, mayBePart) || (a.includes('not') && b.includes('not') && saySame(a, b, mayBePart));
}

function wantedIn(terms: string[]): string[] {
  return terms.includes('not') ? terms.slice(0, terms.indexOf('not')) : terms;
}

function saySame(a: string[], b: string[], mayBePart: boolean): boolean {
  const shared = a.filter((term) => holds(b, term));
  if (shared.length < 2 && !shared.some(isDistinctive)) return false;
  const [onlyA, onlyB] = [a.filter((term) => !shared.includes(term)), b.filter((term) => !holds(a, term))];
  const others = [...onlyA, ...onlyB];
  if (similarity(a, b) >= ALIKE) return true;
  // "Bump the version" is all there in "bump the version with each change".
  const isContained = others.length <= MAX_EXTRA_TERMS && (onlyA.length === 0 || onlyB.length === 0);
  if (mayBePart && isContained && weigh(shared) >= 2 && !a.includes('not')) return true;
  // Each has a thing of its own, as in "a badge for users" and "a badge for orders".
  if (onlyA.some(isRare) && onlyB.some(isRare)) return false;
  if (others.some((term) => isName(term) || ACTS_ON_A_THING.includes(term))) return false;
  const isTimed = TIMING_TERMS.some((term) => a.includes(term) || b.includes(term));
  const isAboutOneThing = shared.some(isTool) ? mayBePart && others.length <= 2 : isTimed && shared.some(isName);
  if (isAboutOneThing && others.filter(isRare).length <= 1) return true;
  if (!mayBePart && others.filter(isRare).length > 1) return false;
  const weight = shared.reduce((sum, term) => sum + sharedWeightOf(term), 0);
  return shared.length >= 2 && weight / (weight + weigh(others)) >= ALIKE;
}

/** The weighted share of terms that two instructions have in common. One shared term is never enough. */
export function similarity(a: string[], b: string[]): number {
  const shared = a.filter((term) => holds(b, term));
  return shared.length < 2 ? 0 : weigh(shared) / (weigh(a) + weigh(b) - weigh(shared));
}

function isRare(term: string): boolean {
  return !isWorkingTerm(term) && !COMMON_TERMS.has(term);
}

function sharedWeightOf(term: string): number {
  return isDistinctive(term) ? WEIGHTS.name : isRare(term) ? WEIGHTS.rare : weightOf(term);
}

function weightOf(term: string): number {
  return COMMON_TERMS.has(term) ? WEIGHTS.common : WEIGHTS.plain;
}

function weigh(terms: string[]): number {
  return terms.reduce((sum, term) => sum + weightOf(term), 0);
}

function holds(terms: string[], term: string): boolean {
  return terms.some((other) => other === term || isSlip(term, other));
}

/** Whether two terms differ by a suffix, or by a swapped or dropped letter. */
function isSlip(a: string, b: string): boolean {
  if (a[0] !== b[0] || a[1] !== b[1] || Math.min(a.length, b.length) < SHORTEST_WITH_SLIP || /\d/.test(a + b))
    return false;
  let at = 2;
  while (at < a.length && a[at] === b[at]) at++;
  const [restA, restB] = [a.slice(at), b.slice(at)];
  if (!restA || !restB) return true;
  if (Math.min(restA.length, restB.length) < 2) return false;
  const isSwap = restA === restB.charAt(1) + restB.charAt(0) + restB.slice(2);
  const lacksFirst = (whole: string, short: string): boolean => whole.length > 2 && short.startsWith(whole.slice(1));
  return isSwap || lacksFirst(restA, restB) || lacksFirst(restB, restA);
}
