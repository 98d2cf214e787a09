import type { Scope, Span } from '../../core/message.ts';
import type { Check } from '../check.ts';
import type { Directive } from '../directive.ts';
import { namesOf } from '../lift.ts';
import { spare } from './spare.ts';
import { findTechnology, findTopic } from '../tables/technologies.ts';
import { findPlace } from '../tables/places.ts';
import { oneOf } from './lexicon.ts';
import { actionsOf } from './actions.ts';
import type { Said } from './read/sentence.ts';
import { findCue } from './read/statement.ts';
import { checksIn, labelsIn, resolve, type Resolved, resolveAllowed, unique } from './resolve/index.ts';
import type { Setting } from './resolve/target.ts';
import { nameOf } from './resolve/names.ts';
import { mayName } from './resolve/naming.ts';
import { rivalsOf } from './resolve/rivals.ts';
import { textOf, type Token } from './tokens.ts';
import { isCopula } from './words.ts';
import { ANY_LETTER } from './shapes.ts';

const ONE_WORD = new RegExp(`^[${ANY_LETTER}]+$`);
const isLastingFolder = oneOf('vendor, legacy, dist, build, Makefile, Dockerfile');
const isPurpose = oneOf(
  'json, requests, debugging, output, errors, error, sql, queries, strings, storage, persistence, paths, text, types, typing',
);
const LASTING_WORD = /\bnever\b|^we\b|^were\b|nigdy|никогда/;
const ABOUT_PACKAGES =
  /\b(?:dependenc|deps?\b|librar|libs?\b|crate|bundle|stdlib|native|built-?in|heavy|unmaintained|deprecated|licen[sc]e|by hand|hand-?roll|from scratch|vanilla)/i;
const EVERYDAY_COMMAND =
  /^git (?:commit|push|pull|merge|add|stash)$|^gh pr|(?:^| )(?:test|build|dev|deploy|publish|pytest|jest|vitest)$/;

function isLasting({ clause }: Said): boolean {
  const isMarked = clause.tokens.some(({ word, cue }) => LASTING_WORD.test(word) || cue === 'banned');
  return isMarked || clause.scope === 'project' || clause.scope === 'personal';
}

/** Everyday work, which a condition or a passing "don't" holds back only for a while. */
function isEveryday(check: Check): boolean {
  return check.kind === 'command' && !check.flags && !check.branches && !check.args && EVERYDAY_COMMAND.test(check.run);
}

/** "Leave the header as it is" is about the task, where a path or a place such as the migrations may be for good. */
function isLooseFence(check: Check): boolean {
  return (
    check.kind === 'path' &&
    check.paths.every((path) => ONE_WORD.test(path) && !findPlace(path) && !isLastingFolder(path))
  );
}

/** "Stdlib only for http" and "logging: no libraries" leave libraries for other purposes free. */
function isTooWide(check: Check, { body, clause: { tokens, before } }: Said): boolean {
  if (check.kind !== 'dependency' || check.names || check.in) return false;
  const copula = tokens.findIndex(({ word }) => isCopula(word));
  const purposeIn = (words: Token[]): Token[] => (findCue(words, 'for') < 0 ? [] : words.slice(findCue(words, 'for')));
  return [
    ...purposeIn(body),
    ...purposeIn(tokens).slice(0, 3),
    ...tokens.slice(0, Math.max(copula, 0)),
    ...(before.length <= 2 ? before : []),
  ].some(({ word }) => isPurpose(word) || findTopic(word));
}

function resolveBanned(said: Said, setting: Setting, fromFile: boolean): Resolved[] {
  const statement: Said = said.stance === 'obsolete' ? { ...said, needs: 'named' } : said;
  const resolved = resolve(statement, { ...setting, standing: setting.standing || isLasting(said) });
  const holds = (check: Check): boolean =>
    !said.clause.soft &&
    !isTooWide(check, said) &&
    !(said.conditional && ((fromFile && check.kind !== 'command') || isEveryday(check) || check.kind === 'path'));
  // A loose cue is a rule only where its target is known.
  const except = findCue(said.body, 'except');
  const isKnown = (): boolean =>
    except > 0 && checksIn(resolve({ ...statement, body: said.body.slice(0, except) }, setting)).length > 0;
  return resolved
    .filter(({ checks }) => !statement.needs || checks.length > 0 || isKnown())
    .map((one) => ({ ...one, checks: one.checks.filter(holds) }));
}

function scopeOf(said: Said[], checks: Check[]): Scope | undefined {
  const stated = said.map(({ clause, scope }) => clause.scope ?? scope).find(Boolean);
  if (stated) return stated;
  if (said.some(isLasting)) return 'project';
  if (said.some(({ body }) => body.at(-1)?.word === 'here') && checks.every(({ kind }) => kind === 'construct'))
    return 'session';
  const isPassing =
    checks.length > 0 &&
    checks.every((check) => isEveryday(check) || isLooseFence(check)) &&
    !said.some(({ clause }) => clause.asked);
  return isPassing ? 'session' : undefined;
}

function topicsOf({ body }: Said): string[] {
  return actionsOf(body).flatMap(({ target }) => {
    const { core, text } = nameOf(target);
    return (
      (
        findTechnology(text) ??
        (core.length === 2 && /^(format|check)$/.test(core[1]?.word ?? '')
          ? findTechnology(core[0]?.text ?? '')
          : undefined)
      )?.topic ?? []
    );
  });
}

/** The one rule that the bans and choices of a sentence make together. `words` are the sentence and those around it. */
export function ruleOf(all: Said[], quote: Span, fromFile: boolean, words: string): Directive | undefined {
  const choices = all.filter(({ stance }) => stance === 'choose');
  // "X is deprecated" forbids X only beside the choice of something else.
  const bans = all.filter(({ stance }) => stance === 'ban' || (stance === 'obsolete' && choices.length > 0));
  if (bans.length === 0 && !choices.some(({ body }) => mayName(body))) return undefined;
  const topics = choices.flatMap(topicsOf);
  const setting = {
    lenient: false,
    standing: fromFile,
    aboutPackages: topics.length > 0 || ABOUT_PACKAGES.test(words),
  };
  const chosen = choices.map((said) => ({ said, targets: resolveAllowed(said) }));
  const targets = chosen.flatMap((choice) => choice.targets);
  // A name is never both chosen and banned.
  const refused = bans
    .flatMap((said) => (said.limit ? [] : resolveBanned(said, setting, fromFile)))
    .filter(({ label }) => !targets.some((target) => target.label === label));
  const limits = bans.flatMap(({ limit, clause, conditional }) =>
    limit && !clause.soft && !conditional ? [limit] : [],
  );
  const named = checksIn(refused);
  const implied = chosen.map(({ said, targets: own }) => ({
    said,
    checks: said.conditional || said.clause.soft ? [] : rivalsOf(own, fromFile || isLasting(said) || bans.length > 0),
  }));
  if (refused.length + limits.length + topics.length + checksIn(implied).length === 0) return undefined;
  const rivals = implied
    .flatMap(({ said, checks }) => checks.filter((check) => !isTooWide(check, said)))
    .filter((rival) => !named.some((check) => namesOf(check).join() === namesOf(rival).join()));

  const allows = checksIn(targets);
  const orders = all.filter(({ stance }) => stance === 'order').map(({ body }) => textOf(body.slice(1)));
  const spared = spare(refused, { chosen: targets, lines: [...labelsIn(targets), ...orders], words });
  const checks = [...spared, ...rivals, ...limits];
  const scope = fromFile ? undefined : scopeOf([...bans, ...choices], checks);
  return {
    ...quote,
    act: 'rule',
    banned: unique([
      ...labelsIn(refused),
      ...(refused.length > 0
        ? []
        : rivals.flatMap((rival) => (namesOf(rival).length > 0 ? namesOf(rival) : ['new dependencies']))),
    ]),
    allowed: [...labelsIn(targets), ...limits.map(({ name, op, value, unit = '' }) => `${name} ${op} ${value}${unit}`)],
    ...(topics[0] && { topic: topics[0] }),
    checks,
    ...(allows.length + limits.length > 0 && { allows: [...allows, ...limits] }),
    ...(scope && { scope }),
  };
}
