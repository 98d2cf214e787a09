import type { Check, CommandCheck, DependencyCheck, NumberCheck, PathCheck, Reach } from './check.ts';
import type { Directive, Freed } from './directive.ts';
import { phraseKey } from './tables/lookup.ts';
import { findPlace } from './tables/places.ts';
import { findTechnology } from './tables/technologies.ts';

interface Rule {
  banned: string[];
  checks: Check[];
}

const UNTELLING = new Set(
  'the a an any it to in on of for with use using add run edit touch change modify call import new do'.split(' '),
);

/** The form in which two names for one thing are equal. */
function keyOf(name: string): string {
  return findTechnology(name)?.name ?? findPlace(name)?.name ?? phraseKey(name.replace(/^[.@]|\(\)$|\/\**$/g, ''));
}

function same(a: string, b: string): boolean {
  return keyOf(a) === keyOf(b);
}

function keysIn(phrase: string): string[] {
  const words = phrase
    .toLowerCase()
    .split(/[\s,]+/)
    .filter((word) => word && !UNTELLING.has(word));
  return words.map((word) => keyOf(word.replace(/(?<=\w{3})(?:(?<=t)t)?ing$/, '')));
}

/** A check that no longer applies in some places. A command has no place, so nothing is left of it. */
export function exempt(check: Check, places: string[]): Check[] {
  if (check.kind === 'command') return [];
  if (check.kind === 'path') return [{ ...check, except: [...new Set([...(check.except ?? []), ...places])] }];
  const left = check.in?.filter((place) => !places.some((other) => same(place, other)));
  if (left?.length === 0) return [];
  return [{ ...check, ...(left && { in: left }), except_in: [...new Set([...(check.except_in ?? []), ...places])] }];
}

/** A check that applies in some places alone. With none, or for a command, nothing is left of it. */
export function confine(check: Check, places: string[]): Check[] {
  if (check.kind === 'command' || places.length === 0) return [];
  return [check.kind === 'path' ? { ...check, paths: places } : { ...check, in: places }];
}

/** What is left of a check when its target is allowed in some places, outside some, or everywhere. */
function freed(check: Check, allowed: Reach): Check[] {
  if (allowed.in) return exempt(check, allowed.in);
  return confine(check, allowed.except_in ?? []);
}

/** The checks as they would be allowed within a reach, for words that name a place and no target. */
export function allowedIn(checks: Check[], reach: Freed): Check[] {
  return checks.flatMap((check): Check[] => {
    if (reach.kind && reach.kind !== check.kind) return [];
    if (check.kind === 'number') return [{ ...check, value: check.op.startsWith('>') ? -Infinity : Infinity }];
    if (check.kind === 'command') return reach.in || reach.except_in ? [] : [check];
    if (check.kind === 'path') return [{ kind: 'path', paths: reach.in ?? check.paths }];
    return [{ ...check, in: reach.in, except_in: reach.except_in }];
  });
}

/** Whether a package or module is one of those that a technology's name covers. */
export function isPartOf(part: string, name: string): boolean {
  const packages = Object.values(findTechnology(name)?.packages ?? {}).flat();
  return !same(part, name) && (packages.includes(part) || part.startsWith(`${name}/`));
}

function narrowDependency(check: DependencyCheck, allowed: DependencyCheck): Check[] {
  if (!allowed.names) return check.names ? [check] : freed(check, allowed);
  const { names } = allowed;
  if (!check.names) return [{ ...check, except: [...(check.except ?? []), ...names] }];
  const lifted = check.names.filter((name) => names.some((other) => same(name, other)));
  // "Lodash-es is fine" leaves the rest of lodash banned.
  const parts = names.filter((other) => check.names?.some((name) => isPartOf(other, name)));
  if (lifted.length === 0)
    return [parts.length > 0 ? { ...check, except: [...(check.except ?? []), ...parts] } : check];
  const kept = check.names.filter((name) => !lifted.includes(name));
  return [...(kept.length > 0 ? [{ ...check, names: kept }] : []), ...freed({ ...check, names: lifted }, allowed)];
}

function narrowCommand(check: CommandCheck, allowed: CommandCheck): Check[] {
  const [own, other] = [check.run.split(' '), allowed.run.split(' ')];
  const isAnyProgram = check.run === '*' || allowed.run === '*';
  if (!isAnyProgram && !own.every((word, at) => at >= other.length || word === other[at])) return [check];
  const shares = (a: string[] | undefined, b: string[] | undefined): boolean =>
    a?.some((word) => b?.includes(word)) ?? false;
  const isForce = (flags: string[] | undefined): boolean => shares(flags, ['--force', '-f']);
  const sameFlag = shares(check.flags, allowed.flags) || (isForce(check.flags) && isForce(allowed.flags));
  // "Push it" lifts no ban on force pushes, or on pushes to main.
  if (
    (check.flags && !sameFlag) ||
    (check.args && !allowed.args && !sameFlag) ||
    (check.branches && !shares(check.branches, allowed.branches))
  )
    return [check];
  if (allowed.run === '*' && !sameFlag) return [check];
  if (check.run === '*' || sameFlag || check.branches) return [];
  const narrower = other.length > own.length ? other.slice(own.length, own.length + 1) : allowed.flags;
  return narrower ? [{ ...check, unless: [...(check.unless ?? []), ...narrower] }] : [];
}

function isWithin(inner: string, outer: string): boolean {
  const folder = keyOf(outer);
  return (
    outer === '**' ||
    outer.startsWith('*') ||
    inner
      .split('/')
      .some((_, at, parts) => keyOf(parts.slice(0, at + 1).join('/')) === folder || keyOf(parts[at] ?? '') === folder)
  );
}

function narrowPath(check: PathCheck, allowed: PathCheck): Check[] {
  if (allowed.actions && check.actions && !allowed.actions.some((action) => check.actions?.includes(action)))
    return [check];
  const paths = check.paths.filter(
    (path) => !allowed.paths.some((other) => same(path, other) || (!other.startsWith('*') && isWithin(path, other))),
  );
  const except = allowed.paths.filter((other) => paths.some((path) => isWithin(other, path)));
  if (paths.length === check.paths.length && except.length === 0) return [check];
  // Leave to add a file leaves those that are there protected.
  if (
    paths.length === 0 &&
    !check.actions &&
    allowed.actions?.join() === 'create' &&
    !allowed.paths.some((path) => /\.\w+$/.test(path))
  )
    return [{ ...check, actions: ['modify', 'delete'] }];
  return paths.length === 0 ? [] : except.length > 0 ? exempt({ ...check, paths }, except) : [{ ...check, paths }];
}

/** What a check is about, as names. */
export function namesOf(check: Check): string[] {
  switch (check.kind) {
    case 'dependency':
      return check.names ?? [];
    case 'command':
      return [check.run];
    case 'path':
      return check.paths;
    case 'boundary':
      return check.imports;
    case 'text':
      return [check.name ?? check.literal ?? ''];
    default:
      return [check.name];
  }
}

/** Whether a later value keeps within a limit, which then still stands. */
function admits(limit: NumberCheck, { op, value }: NumberCheck): boolean {
  if (op === limit.op || limit.op === '=') return op === limit.op && value === limit.value;
  return limit.op.startsWith('<') ? value <= limit.value : value >= limit.value;
}

function narrowCheck(check: Check, allowed: Check): Check[] {
  if (check.kind === 'dependency' && allowed.kind === 'dependency') return narrowDependency(check, allowed);
  if (check.kind === 'command') return allowed.kind === 'command' ? narrowCommand(check, allowed) : [check];
  if (check.kind === 'path') return allowed.kind === 'path' ? narrowPath(check, allowed) : [check];
  if (allowed.kind === 'path' || allowed.kind === 'command') return [check];
  if (check.kind === 'number' && allowed.kind === 'number') {
    const [own, other] = [keysIn(check.name.replaceAll('_', ' ')), keysIn(allowed.name.replaceAll('_', ' '))];
    const isSameSetting = own.every((key) => other.includes(key)) || other.every((key) => own.includes(key));
    const isOtherBound = check.op[0] !== allowed.op[0] && check.op !== '=' && allowed.op !== '=';
    return isSameSetting && !isOtherBound && !admits(check, allowed) ? [] : [check];
  }
  // People shorten `src/db` to "db".
  const isMeant = (name: string, other: string): boolean =>
    same(name, other) || (check.kind === 'boundary' && isWithin(name, other));
  if (!namesOf(check).some((name) => namesOf(allowed).some((other) => isMeant(name, other)))) return [check];

  return freed(check, allowed);
}

/** Whether plain words ask for a command: "do a release build" for `--release`, "apply it" for `terraform apply`. */
function isAskedFor(check: Check, allowed: string[]): boolean {
  if (check.kind !== 'command' || check.branches || check.args) return false;
  if (check.flags)
    return check.flags.some((flag) => flag.startsWith('--') && allowed.flatMap(keysIn).includes(keyOf(flag)));
  const act = check.run.includes(' ') ? check.run.split(/[ :]/).at(-1) : undefined;
  return allowed.some(
    (phrase) =>
      phrase
        .replace(/ (it|this|that|them|the (plan|changes?))$/, '')
        .split(' ')
        .at(-1) === act,
  );
}

/**
 * What is left of a rule after a later revocation, permission, order or contrary choice: the same object if it is
 * untouched, and nothing if no part of it stands.
 */
export function narrow(rule: Rule, later: Directive): Rule | undefined {
  const words = new Set(later.allowed.flatMap(keysIn));
  const asked = later.act === 'rule' ? rule.checks : rule.checks.filter((check) => !isAskedFor(check, later.allowed));
  const checks = (later.allows ?? []).reduce(
    (left, allowed) => left.flatMap((check) => narrowCheck(check, allowed)),
    asked,
  );
  const isNamed = (phrase: string): boolean =>
    keysIn(phrase).length > 0 && keysIn(phrase).every((key) => words.has(key));
  if (rule.checks.length === 0) {
    const banned = rule.banned.filter((phrase) => !isNamed(phrase));
    return banned.length === rule.banned.length ? rule : banned.length > 0 ? { banned, checks } : undefined;
  }
  if (checks.length === rule.checks.length && checks.every((check, at) => check === rule.checks[at])) return rule;
  if (checks.length === 0) return undefined;
  const stillChecked = new Set(checks.flatMap(namesOf).flatMap(keysIn));
  return {
    banned: rule.banned.filter((phrase) => !isNamed(phrase) || keysIn(phrase).some((key) => stillChecked.has(key))),
    checks,
  };
}
