import type { Span } from '../../core/message.ts';
import type { Check } from '../check.ts';
import type { Directive, Freed } from '../directive.ts';
import { confine, exempt, narrow } from '../lift.ts';

import { findCue } from './read/statement.ts';
import { oneOf } from './lexicon.ts';
import { actionsOf } from './actions.ts';
import type { Said } from './read/sentence.ts';
import { checksIn, labelsIn, resolveAllowed } from './resolve/index.ts';
import { mayName } from './resolve/naming.ts';
import { readLimit } from './resolve/number.ts';
import { isSurePlace, placesOf } from './resolve/reach.ts';
import { wordsOf } from './tokens.ts';
import { isDeed, isFinite, isPointer, isSubjectPronoun } from './words.ts';

/** A permission for something that no check covers is kept only if it is as short as a rule's target. */
const MAX_UNCHECKED_WORDS = 4;
const isAboutIt = oneOf('it, its, that, thats, they, theyre, those');
/** Asking for a step asks for the steps before it. */
const EARLIER_STEPS: Record<string, string[]> = {
  'git push': ['git commit'],
  'gh pr create': ['git commit', 'git push'],
};

function withEarlierSteps(check: Check): Check[] {
  if (check.kind !== 'command' || check.flags) return [check];
  const branches = check.run === 'git push' && check.branches ? { branches: check.branches } : {};
  return [check, ...(EARLIER_STEPS[check.run] ?? []).map((run): Check => ({ kind: 'command', run, ...branches }))];
}

function isGitStep(check: Check): boolean {
  return check.kind === 'command' && /^(git (commit|push|merge)|gh pr \w+)$/.test(check.run);
}

/** A permission lasts, unless it is for one occasion or for work that is agreed to one step at a time. */
function lasts({ stance, clause, conditional }: Said, allows: Check[]): boolean {
  const { scope, tokens, changed } = clause;
  if (scope === 'turn' || scope === 'session' || conditional) return false;
  if (stance !== 'allow') return changed && scope === 'project';
  if (scope !== undefined || tokens[0]?.cue === 'retract') return true;
  if (tokens.some(({ word }) => word === 'this' || word === 'here')) return false;
  const isWork = allows.length > 0 && allows.every(({ kind }) => kind === 'command' || kind === 'path');
  return !isWork || !(tokens[0]?.word.startsWith('go ahead') || allows.every(isGitStep));
}

function isTelling(label: string): boolean {
  const words = label.toLowerCase().replaceAll(/['’]/g, '').split(' ');
  return (
    words.length <= MAX_UNCHECKED_WORDS &&
    !words.some((word) => isPointer(word) || isFinite(word) || isSubjectPronoun(word))
  );
}

export function freeingLast(quote: Span, act: 'revoke' | 'permit', reach: Freed): Directive {
  return { ...quote, act, banned: [], allowed: [], checks: [], freesLast: reach };
}

function placesIn({ body }: Said): string[] {
  const items = actionsOf(body).flatMap(({ target, modifiers }) =>
    modifiers.length > 0 ? modifiers.flatMap((modifier) => modifier.items) : [target],
  );
  return placesOf(items.filter((item) => item.length > 0)) ?? [];
}

/** "Except in tests" and "I only meant src/", said of the rules of the message before. */
function amendment(said: Said, quote: Span): Directive[] {
  const places = placesIn(said).filter(isSurePlace);
  // "The tests are fine" is news, where "it's fine in tests" is an exception.
  if (places.length === 0 || (said.stance === 'allow' && findCue(said.body, 'in') < 0)) return [];
  const isOnly = said.stance === 'confine';
  const allowed = [`${isOnly ? 'outside' : 'in'} ${places.join(', ')}`];
  return [{ ...freeingLast(quote, 'revoke', isOnly ? { except_in: places } : { in: places }), allowed }];
}

/** A revocation, a permission, or an order that names what it wants. `rule` is what the same sentence forbids. */
export function liftOf(said: Said, quote: Span, rule?: Directive): Directive[] {
  const { stance, body, clause } = said;
  // An order beside a ban says what to do instead, and permits nothing.
  if (stance === 'lapse') return [freeingLast(quote, 'revoke', {})];
  if (stance === 'exempt' || stance === 'confine') return amendment(said, quote);
  if (stance === 'order' && rule?.banned.length && !clause.changed) return [];
  const amends = stance === 'allow' && isAboutIt(body[0]?.word) ? amendment(said, quote) : [];
  if (amends.length > 0) return amends;
  const isCommand =
    body[0]?.verb?.verb === 'run' || body[0]?.verb?.verb === 'skip' || body[0]?.word === 'do' || isDeed(body[0]?.word);
  if (stance !== 'allow' && !isCommand && !mayName(body)) return [];
  const setting = stance === 'allow' || body[0]?.verb ? readLimit(body, true) : undefined;
  const resolved = resolveAllowed(said);
  const allows = [...(setting ? [setting] : []), ...checksIn(resolved).flatMap(withEarlierSteps)];
  const allowed = labelsIn(resolved).filter((label) => allows.length > 0 || isCommand || isTelling(label));
  if (allowed.length === 0 || (stance !== 'allow' && allows.length === 0 && !isCommand)) return [];
  const act = lasts(said, allows) || (setting && allows.length === 1 && !clause.scope) ? 'revoke' : 'permit';
  return [
    { ...quote, act, banned: [], allowed, checks: [], allows, ...(clause.scope === 'session' && { scope: 'session' }) },
  ];
}

/**
 * The checks that are left of a rule after words that follow it at once: "Except in tests", "…but scripts/ is fine".
 * Nothing where the words are about something else.
 */
export function exceptFrom(rule: Directive, said: Said): Check[] | undefined {
  if (said.stance === 'confine') return rule.checks.flatMap((check) => confine(check, placesIn(said)));
  if (said.stance !== 'allow' && said.stance !== 'exempt') return undefined;
  if (/^dev(elopment)? ?dep/.test(wordsOf(said.body)))
    return rule.checks.map((check) => (check.kind === 'dependency' ? { ...check, allow_dev: true } : check));
  const [lift] = liftOf({ ...said, stance: 'allow' }, rule);
  const narrowed = lift ? narrow(rule, lift) : rule;
  if (narrowed !== rule) return narrowed?.checks ?? [];
  const places = placesIn(said);
  // An exception that is not understood leaves the whole rule to judgement.
  if (said.stance === 'exempt') return places.length > 0 ? rule.checks.flatMap((check) => exempt(check, places)) : [];
  const allowsOther =
    lift?.allows?.some(
      (check) => check.kind !== 'path' || (check.actions && rule.checks.every(({ kind }) => kind === 'path')),
    ) ?? false;
  const isLooking = said.body[0]?.word === 'read' || said.body[0]?.word === 'look';
  if (places.length === 0 || allowsOther || isLooking || rule.checks.every(({ kind }) => kind === 'command'))
    return undefined;
  return rule.checks.flatMap((check) => (check.kind === 'command' ? [check] : exempt(check, places)));
}
