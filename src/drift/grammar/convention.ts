import type { Check } from '../check.ts';
import type { Directive } from '../directive.ts';
import { exempt, narrow } from '../lift.ts';
import { findConstruct } from '../tables/constructs.ts';
import { withoutMotive } from './actions.ts';
import { oneOf } from './lexicon.ts';
import { isSurePlace } from './resolve/reach.ts';
import { checksIn, resolveAllowed } from './resolve/index.ts';

import type { Said } from './read/sentence.ts';

/** Ways to fail and to print, which rules files ban in the product and not in what surrounds it. */
const isUsualInTests = oneOf(
  'unwrap, expect, panic, panic!, unreachable!, assert, print, println!, debug print, console, console.log, console log, fmt.Println',
);
const AROUND_THE_PRODUCT = ['tests', 'scripts', 'examples', 'benchmarks'];
/** Files that a tool writes, or that most commits change beside their code. */
const EVERYDAY_FILES =
  /lock|\.sum$|generated|\bgen\b|changelog|snap|\bdist\b|build output|^(tests|docs|config|readme|manifest)$|package\.json|cargo\.toml|pyproject|go\.mod/i;

const ADVISES =
  /\b(?:prefer\w*|favou?r|try (?:not )?to|aim to|strive to|minimi[sz]e|generally|in general|ideally|usually|typically|rule of thumb)\b/i;
const INSISTS =
  /\b(?:always|never|must|forbidden|banned|prohibited|do not|don['’]?t|not allowed)\b|(?<!ideally,? )\bno\b/i;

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
 * `places` are those of the rule's section, and `words` its sentence.
 */
export function byConvention(checks: Check[], said: Said[], places: string[] | undefined, words: string): Check[] {
  const bans = said.filter(({ stance }) => stance === 'ban');
  // "Don't change tests to make them pass" leaves every other reason to change them.
  const hasMotive = bans.some(({ body }) => withoutMotive(body).length < body.length);
  const isAsked = bans.some(needsConsent);
  const isAdvice = ADVISES.test(words) && !INSISTS.test(words);
  return checks.flatMap((check) => {
    if (isAdvice && (check.kind === 'construct' || check.kind === 'text')) return [];
    if (check.kind === 'path' && hasMotive) return [];
    // A commit shows neither who consented to it nor which tool wrote a file.
    if (check.kind === 'path' && (isAsked || check.paths.some((path) => EVERYDAY_FILES.test(path))))
      return [{ ...check, direct: true }];
    if (check.kind === 'dependency' && !check.names && isAsked) return [{ ...check, direct: true }];
    return placed(check, places);
  });
}

/** The constructs that a sentence of a file recommends or allows. */
export function recommendedIn(said: Said[]): Check[] {
  const offers = said.filter(
    ({ stance, body }) => (stance === 'choose' || stance === 'allow') && body.some(({ quote }) => quote),
  );
  return checksIn(offers.flatMap(resolveAllowed)).flatMap((check) =>
    check.kind === 'construct' ? [{ ...check, in: check.in?.every(isSurePlace) ? check.in : undefined }] : [],
  );
}

function widthOf(check: Check): number {
  return check.kind === 'number' && check.name === 'line length' && !check.in ? check.value : Infinity;
}

/**
 * A file that bans in one place what it recommends in another, or gives two line lengths, speaks of two contexts.
 * Only what holds in both is checked.
 */
export function reconciled(rules: Directive[], recommended: Check[]): Directive[] {
  const widths = rules.flatMap(({ checks }) => checks.map(widthOf)).filter(Number.isFinite);
  const offer: Directive = { start: 0, end: 0, act: 'rule', banned: [], allowed: [], checks: [], allows: recommended };
  return rules.map((rule) => {
    const checks = narrow(rule, offer)?.checks ?? [];
    return { ...rule, checks: checks.filter((check) => !widths.some((width) => width > widthOf(check))) };
  });
}
