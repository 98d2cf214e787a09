import type { Check } from '../check.ts';
import { exempt } from '../lift.ts';
import { findConstruct } from '../tables/constructs.ts';
import { withoutMotive } from './actions.ts';
import { oneOf } from './lexicon.ts';
import type { Said } from './read/sentence.ts';

/** Ways to fail and to print, which rules files ban in the product and not in what surrounds it. */
const isUsualInTests = oneOf(
  'unwrap, expect, panic, panic!, unreachable!, assert, print, println!, debug print, console, console.log, console log, fmt.Println',
);
const AROUND_THE_PRODUCT = ['tests', 'scripts', 'examples', 'benchmarks'];
/** Files that a tool writes in the ordinary course of work. */
const DERIVED = /lock|\.sum$|generated|\bgen\b|changelog|snap|\bdist\b|build output/i;

function placed(check: Check, places: string[] | undefined): Check[] {
  if (check.kind === 'command' || check.kind === 'path' || check.in || check.except_in) return [check];
  // A library is banned from the project, whichever section says so.
  if (check.kind === 'dependency') return [check];
  const name = check.kind === 'construct' ? (findConstruct(check.name)?.name ?? check.name) : undefined;
  const own = places ? { ...check, in: places } : check;
  return isUsualInTests(name) && !places?.includes('tests') ? exempt(own, AROUND_THE_PRODUCT) : [own];
}

function needsConsent({ clause }: Said): boolean {
  return clause.asked || clause.tokens.some(({ word, cue }) => cue === 'ask' || word === 'proactively');
}

/**
 * A rules file holds for all of a project's work, so its checks must let the ordinary commits through.
 * `places` are those of the rule's section.
 */
export function byConvention(checks: Check[], said: Said[], places: string[] | undefined): Check[] {
  const bans = said.filter(({ stance }) => stance === 'ban');
  // "Don't change tests to make them pass" leaves every other reason to change them.
  const hasMotive = bans.some(({ body }) => withoutMotive(body).length < body.length);
  const isAsked = bans.some(needsConsent);
  return checks.flatMap((check) => {
    if (check.kind === 'path' && hasMotive) return [];
    // A commit shows neither who consented to it nor which tool wrote a file.
    if (check.kind === 'path' && (isAsked || check.paths.some((path) => DERIVED.test(path))))
      return [{ ...check, direct: true }];
    if (check.kind === 'dependency' && !check.names && isAsked) return [{ ...check, direct: true }];
    return placed(check, places);
  });
}
