import type { Scope, Span } from '../../core/message.ts';
import type { Check } from '../check.ts';
import type { Directive } from '../directive.ts';
import { findTechnology } from '../tables/technologies.ts';
import { actionsOf } from './actions.ts';
import { technologyOf } from './resolve/dependency.ts';
import { resolve, type Resolved } from './resolve/index.ts';
import { lookUp, nameOf } from './resolve/names.ts';
import { reachOf } from './resolve/reach.ts';
import { rivalsOf } from './resolve/rivals.ts';
import type { Said } from './sentence.ts';
import { textOf } from './tokens.ts';
import { isDeed, isPointer } from './words.ts';

function unique<T>(items: T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

const checksIn = (resolved: Resolved[]): Check[] => unique(resolved.flatMap(({ checks }) => checks));
const labelsIn = (resolved: Resolved[]): string[] => unique(resolved.map(({ label }) => label).filter(Boolean));

function isLasting({ clause }: Said): boolean {
  return (
    clause.scope === 'project' ||
    clause.scope === 'personal' ||
    clause.tokens.some((token) => /\bnever\b|^we\b|^were\b|nigdy|никогда/.test(token.word) || token.cue === 'banned')
  );
}

/** Everyday work, which a condition or a passing "don't" holds back only for a while. */
function isEveryday(check: Check): boolean {
  return (
    check.kind === 'path' ||
    (check.kind === 'command' &&
      !check.flags &&
      !check.branches &&
      !check.args &&
      /^(git (commit|push|merge|add)|gh pr|.* (test|build|dev|deploy|publish)$|pytest|jest|vitest)/.test(check.run))
  );
}

function permissions(said: Said): Resolved[] {
  return resolve(said, { lenient: true, standing: false, topics: [] });
}

function banned(said: Said, fromFile: boolean, topics: string[]): Resolved[] {
  const resolved = resolve(said, { lenient: false, standing: fromFile || isLasting(said), topics });
  const understood = resolved.map((one) => ({
    ...one,
    checks: said.clause.soft ? [] : one.checks.filter((check) => !said.conditional || !isEveryday(check)),
  }));
  // A loose cue is a rule only where its target is known.
  return said.needs ? understood.filter((_, at) => resolved[at]?.checks.length) : understood;
}

/** What choosing a technology rules out by itself. */
function rivals(said: Said, chosen: Resolved[]): Check[] {
  const [only, ...others] = chosen;
  const technology = only && technologyOf({ ...only, lenient: false });
  if (!technology || others.length > 0 || said.conditional || said.clause.soft) return [];
  const reach = reachOf(only.action, undefined, technology.topic === 'package-manager' ? ['as'] : []);
  const isWhole =
    reach !== undefined &&
    (!reach.in || (technology.topic === 'test-runner' && reach.in[0] === 'tests')) &&
    !reach.except_in;
  const managesPackages = /package|dependenc|deps|install/.test(textOf(said.body.slice(2)));
  return isWhole || (managesPackages && technology.topic === 'package-manager' && !reach?.except_in)
    ? rivalsOf(technology, said.exclusive === true)
    : [];
}

/** A ban must not catch what the same words choose: "use `uv run pytest`, not pytest". */
function sparing(check: Check, allows: Check[], chosen: string[]): Check[] {
  if (check.kind !== 'command')
    return allows.some((allowed) => JSON.stringify(allowed) === JSON.stringify(check)) ? [] : [check];
  const [program = ''] = check.run.split(' ');
  const wrapper = chosen
    .map((line) => line.split(' '))
    .find((words) => words.indexOf(program) > 0 && words.indexOf(program) < 4);
  if (wrapper) return [];
  const narrower = allows.filter(
    (allowed) =>
      allowed.kind === 'command' &&
      allowed.run.replace(/3\b/, '').startsWith(check.run) &&
      !check.flags &&
      !check.args &&
      !check.branches,
  );
  const unless = narrower.flatMap((allowed) =>
    allowed.kind === 'command'
      ? (allowed.flags ?? allowed.args ?? allowed.run.split(' ').slice(check.run.split(' ').length).slice(0, 1))
      : [],
  );
  if (narrower.length === 0) return [check];
  return unless.length > 0 ? [{ ...check, unless: [...(check.unless ?? []), ...unless] }] : [];
}

function ruleScope(said: Said[], checks: Check[], fromFile: boolean): Scope | undefined {
  const stated = said.find(({ clause }) => clause.scope)?.clause.scope;
  if (fromFile || stated) return fromFile ? undefined : stated;
  if (said.some((one) => one.body.at(-1)?.word === 'this' && one.body.at(-2)?.word === 'for')) return 'session';
  if (said.some(isLasting)) return 'project';
  const passing = checks.length > 0 && checks.every((check) => check.kind === 'command' && isEveryday(check));
  return passing && !said.some(({ clause }) => clause.asked) ? 'session' : undefined;
}

/** The one rule that the bans and choices of a sentence make together. */
export function ruleOf(all: Said[], span: Span, fromFile: boolean): Directive | undefined {
  const choices = all.filter(({ stance }) => stance === 'choose').map((said) => ({ said, chosen: permissions(said) }));
  const chosen = choices.flatMap((choice) => choice.chosen);
  const topics = choices.flatMap(({ said }) =>
    actionsOf(said.body).flatMap(({ target }) => lookUp(nameOf(target), findTechnology)?.topic ?? []),
  );
  // "X is deprecated" forbids X only beside the choice of something else.
  const bans = all.filter(({ stance }) => stance === 'ban' || (stance === 'obsolete' && choices.length > 0));
  const refused = bans.flatMap((said) =>
    said.limit ? [] : banned(said.stance === 'obsolete' ? { ...said, needs: 'named' } : said, fromFile, topics),
  );
  const limits = bans.flatMap(({ limit, clause, conditional }) =>
    limit && !clause.soft && !conditional ? [limit] : [],
  );
  const allows = checksIn(chosen);
  const named = checksIn(refused);
  const implied = choices
    .flatMap((choice) => rivals(choice.said, choice.chosen))
    .filter(
      (rival) =>
        !named.some((check) => check.kind === 'command' && rival.kind === 'command' && check.run === rival.run),
    );
  const alternatives = [
    ...labelsIn(chosen),
    ...all.filter(({ stance }) => stance === 'order').map(({ body }) => textOf(body.slice(1))),
  ];
  const checks = [...named.flatMap((check) => sparing(check, allows, alternatives)), ...implied, ...limits];
  if (refused.length + limits.length + topics.length === 0) return undefined;
  const scope = ruleScope([...bans, ...choices.map(({ said }) => said)], checks, fromFile);
  const rivalNames = implied.flatMap((check) =>
    check.kind === 'command' ? [check.run] : check.kind === 'dependency' ? (check.names ?? []) : [],
  );
  return {
    ...span,
    act: 'rule',
    banned: unique([...labelsIn(refused), ...rivalNames]),
    allowed: [
      ...labelsIn(chosen),
      ...bans.flatMap(({ limit }) =>
        limit?.kind === 'number' ? [`${limit.name} ${limit.op} ${limit.value}${limit.unit ?? ''}`] : [],
      ),
    ],
    ...(topics[0] && { topic: topics[0] }),
    checks,
    ...(allows.length + limits.length > 0 && { allows: [...allows, ...limits] }),
    ...(scope && { scope }),
  };
}

/** A permission lasts, unless it is for one occasion or for work that is agreed to one step at a time. */
function isOneOff(said: Said, allows: Check[]): boolean {
  const { scope, tokens } = said.clause;
  if (said.stance !== 'allow' || scope === 'turn' || scope === 'session' || said.conditional) return true;
  if (scope !== undefined || tokens[0]?.cue === 'retract') return false;
  const isDeictic = tokens.some((token) => token.word === 'this' || token.word === 'here');
  const isStep = allows.length > 0 && allows.every((check) => check.kind === 'command' || check.kind === 'path');
  return (
    isDeictic ||
    (isStep &&
      (tokens[0]?.word.startsWith('go ahead') === true ||
        allows.every(
          (check) => check.kind === 'command' && /^git (commit|push|merge)$/.test(check.run) && !check.flags,
        )))
  );
}

/** A revocation, a permission, or an order that names what it wants. */
export function liftOf(said: Said, span: Span): Directive | undefined {
  const resolved = permissions(said);
  const allows = checksIn(resolved);
  const [verb] = said.body;
  const isCommand = verb?.verb?.verb === 'run' || verb?.word === 'do' || isDeed(verb?.word);
  const allowed = labelsIn(resolved).filter((label) => !isPointer(label));
  if (allowed.length === 0 || (said.stance !== 'allow' && allows.length === 0 && !isCommand)) return undefined;
  const lasts =
    !isOneOff(said, allows) || (said.stance !== 'allow' && said.clause.scope === 'project' && said.clause.changed);
  const scope = said.clause.scope === 'session' ? 'session' : undefined;
  return {
    ...span,
    act: lasts ? 'revoke' : 'permit',
    banned: [],
    allowed,
    checks: [],
    allows,
    ...(scope && { scope }),
  };
}
