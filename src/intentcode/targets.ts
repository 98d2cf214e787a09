import type { Check } from '../drift/check.ts';
import { namesOf } from '../drift/lift.ts';
import { findPlace } from '../drift/tables/places.ts';
import { findTechnology } from '../drift/tables/technologies.ts';
import type { Stance } from './mention.ts';

/** The target of a rule such as "no new dependencies", which any permission may bear on. */
export const ANYTHING = '*';
/** Enough of a word that "seed" meets "seeds", and "push" meets "pushing". */
const PREFIX = 4;
const TOO_COMMON = new Set(['the', 'a', 'to', 'in', 'of', 'use', 'edit', 'touch', 'add', 'run', 'any', 'new']);

const known = new WeakMap<Stance, string[]>();

/**
 * Rough names for what a stance is about. Two stances that share none cannot bear on each other,
 * so the fold compares a statement with a few rules and not with all.
 */
export function targetsOf(stance: Stance): string[] {
  let targets = known.get(stance);
  if (!targets) {
    const names = [
      ...stance.banned,
      ...stance.allowed,
      ...[...stance.checks, ...(stance.allows ?? [])].flatMap(namesOf),
    ];
    targets = [...new Set([...names.flatMap(prefixesOf), ...(stance.checks.some(isOpenEnded) ? [ANYTHING] : [])])];
    known.set(stance, targets);
  }
  return targets;
}

function prefixesOf(name: string): string[] {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const rare = words.filter((word) => !TOO_COMMON.has(word));
  // `any` is a name too.
  const telling = rare.length > 0 ? rare : words;
  const aliases = [name, ...telling].flatMap((one) => (findTechnology(one) ?? findPlace(one))?.name ?? []);
  return [...telling, ...aliases].map((word) => word.slice(0, PREFIX));
}

function isOpenEnded(check: Check): boolean {
  if (check.kind === 'dependency') return !check.names;
  return check.kind === 'command'
    ? check.run === '*'
    : check.kind === 'path' && check.paths.some((path) => path.startsWith('*'));
}
