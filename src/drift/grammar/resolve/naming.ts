import { findConstruct } from '../../tables/constructs.ts';
import { remembering } from '../../tables/lookup.ts';
import { findPlace } from '../../tables/places.ts';
import { findProgram } from '../../tables/programs.ts';
import { findTechnology, startsTechnology } from '../../tables/technologies.ts';
import { findTextPattern } from '../../tables/text-patterns.ts';
import type { Token } from '../tokens.ts';

const SHORT_ORDER = 4;
/** What an order is about stands within this many words of its verb. */
const LONGEST_ORDER = 10;
/** Whether a table has it as a thing that code uses or a shell runs. */
export const isUsable = remembering((phrase) =>
  Boolean(findTechnology(phrase) ?? findConstruct(phrase) ?? findTextPattern(phrase) ?? findProgram(phrase)),
);
/** Whether such a name may start with this word. */
export function startsUsable(word: string): boolean {
  return startsTechnology(word) || findConstruct.starts(word) || findTextPattern.starts(word) || isUsable(word);
}
const isListed = remembering((word) => isUsable(word) || findPlace(word) !== undefined);

/** Most orders and choices name nothing that a rule could be about, and this spares resolving them. */
export function mayName(body: Token[]): boolean {
  const verb = body[0]?.verb?.verb;
  if (verb === 'git' || verb === 'install' || (verb === 'use' && body[2]?.cue) || body.length <= SHORT_ORDER)
    return true;
  return body
    .slice(1, LONGEST_ORDER)
    .some(({ word, quote, mark }) => !mark && (quote || /[^a-z ]/.test(word) || isListed(word)));
}
