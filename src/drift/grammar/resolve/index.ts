import type { Check } from '../../check.ts';
import { type Action, actionsOf, itemsAfter } from '../actions.ts';
import { oneOf } from '../lexicon.ts';
import type { Statement } from '../read/statement.ts';
import { implied, textOf } from '../tokens.ts';
import { codeShape, pathOf } from '../shapes.ts';
import { findTechnology } from '../../tables/technologies.ts';
import { isPointer } from '../words.ts';
import { resolveBoundary } from './boundary.ts';
import { resolveCommand } from './command.ts';
import { resolveKnownConstruct, resolveScripted, resolveShapedConstruct } from './construct.ts';
import { resolveWording } from './wording.ts';
import { resolveKnownDependency, resolveUnknownDependency } from './dependency.ts';
import { isAnything, nameOf } from './names.ts';
import { resolvePath } from './path.ts';
import type { Resolver, Setting, Target } from './target.ts';

export interface Resolved extends Target {
  checks: Check[];
  /** The target in the person's terms. */
  label: string;
}

/** A longer phrase is a description, and no name. */
const MAX_NAME_WORDS = 7;

/** Verbs that a label can do without: "axios" says as much as "use axios". */
const isImpliedVerb = oneOf('use, run, call, install, switch');
const takesExamples = oneOf('use, run, edit, call, git');

/** A tool such as jest is both a package and a program. */
const resolveTool: Resolver = (target) => {
  const [packages, commands] = [resolveKnownDependency(target), resolveCommand(target)];
  // Snapshots are updated by a command, or by an edit.
  if (commands?.length && target.action.verb?.verb === 'edit') return [...commands, ...(resolvePath(target) ?? [])];
  if (!packages || packages.length === 0) return commands?.length ? commands : (packages ?? commands);
  return packages.some((check) => check.kind === 'dependency' && (check.in || !check.names))
    ? packages
    : [...packages, ...(commands ?? [])];
};

/** A quoted word that no table has could be a package or a name in the code. */
const resolveUnknown: Resolver = (target) => {
  const checks = [resolveShapedConstruct(target), resolveUnknownDependency(target)];
  return checks.some(Boolean) ? checks.flatMap((found) => found ?? []) : undefined;
};

/** Known names first, then the verb, then the shape of the word. */
const RESOLVERS = [
  resolveWording,
  resolveScripted,
  resolveTool,
  resolveKnownConstruct,
  resolvePath,
  resolveBoundary,
  resolveUnknown,
];

function checksOf(target: Target): Check[] | undefined {
  if (target.name.core.length > MAX_NAME_WORDS) return undefined;
  for (const resolver of RESOLVERS) {
    const checks = resolver(target);
    if (checks) return checks;
  }
  return undefined;
}

/** "Destructive commands like `git reset --hard`" bans the examples, where the class itself is unclear. */
function checksOfExamples(target: Target): Check[] {
  const { action, statement } = target;
  const { verb } = action;
  const isUsing = verb
    ? takesExamples(verb.verb) || action.modifiers.some(({ link }) => link === 'like')
    : !statement.verbal;
  if (!isUsing) return [];
  const modifiers = action.modifiers.filter(({ link }) => link !== 'like' && link !== 'aside' && link !== 'that');
  const needs = statement.needs ?? 'named';
  return itemsAfter(action, 'like', 'aside')
    .flatMap(
      (item) =>
        checksOf({
          ...target,
          action: { verb, target: item, modifiers },
          name: nameOf(item),
          statement: { ...statement, needs },
        }) ?? [],
    )
    .filter(({ kind }) => kind !== 'boundary' || verb?.verb === 'import');
}

/** "Don't paper over it with `as any`" and "never fix errors by adding a sleep" ban the means, whatever the verb. */
function checksOfMeans(target: Target): Check[] | undefined {
  const { action, statement } = target;
  const [means, ...modifiers] = action.modifiers;
  const object = action.target.slice(action.verb ? 0 : 1);
  const isOfName = object.some(
    (token) => token.quote ?? pathOf(token) ?? codeShape(token) ?? findTechnology(token.text),
  );
  if (
    means?.link !== 'with' ||
    isOfName ||
    action.verb?.verb === 'git' ||
    action.verb?.verb === 'run' ||
    (statement.needs && !action.verb)
  )
    return undefined;
  const checks = means.items.flatMap(actionsOf).flatMap(
    (inner) =>
      checksOf({
        ...target,
        action: { ...inner, verb: inner.verb ?? implied('use').verb, modifiers },
        name: nameOf(inner.target),
        statement: { ...statement, needs: statement.needs ?? 'named' },
      }) ?? [],
  );
  const isVague = object.every(({ word }) => isPointer(word) || isAnything(word) || word === 'over');
  // With an object of its own, the ban may be about that one use, unless the means is a shortcut in code.
  const isCode = means.items.flat().some((token) => token.quote ?? /[^a-z ]/.test(token.word));
  const kept =
    isVague || target.lenient
      ? checks
      : checks.filter(({ kind }) => kind !== 'dependency' && (isCode || kind === 'construct'));
  return kept.length > 0 ? kept : undefined;
}

function labelOf({ action, name }: Target, checks: Check[]): string {
  const { head, verb, target, modifiers } = action;
  const isNameEnough = checks.length > 0 && isImpliedVerb(verb?.verb);
  const words = isNameEnough
    ? name.readings.find((reading) => reading.startsWith(name.text))
    : textOf([...(head ? [head] : []), ...target]);
  const rest = modifiers
    .filter(({ link, items }) => link !== 'aside' && items[0]?.length)
    .map(({ word, items }) => `${word} ${items.map(textOf).join(', ')}`);
  // Alone, "any" reads as an article.
  const isAnyType = checks.some((check) => check.kind === 'construct' && check.name === 'any');
  return [isAnyType ? 'any type' : words, ...rest].filter(Boolean).join(' ');
}

function bare(action: Action): Action {
  return { ...action, modifiers: [] };
}

/** Each action of a statement, with the checks that would forbid it. */
export function resolve(statement: Statement, setting: Setting): Resolved[] {
  const resolved: Resolved[] = [];
  for (const action of actionsOf(statement.body)) {
    const target: Target = {
      action,
      name: nameOf(action.target),
      statement,
      ...setting,
      before: resolved.at(-1)?.checks ?? [],
    };
    const own = checksOf(target);
    let checks = own?.length ? own : (checksOfMeans(target) ?? own ?? checksOfExamples(target));
    // In "the developer's config, cache or keychain", the last two are the developer's too.
    const [first] = resolved;
    if (
      first?.checks.length === 0 &&
      first.name.core.length > 1 &&
      !action.head &&
      /^[a-z]+$/.test(textOf(action.target))
    )
      checks = checks.filter(({ kind }) => kind !== 'boundary' && kind !== 'path');
    // A permission whose limits are unclear lifts the whole check: a miss is better than a false alarm.
    if (checks.length === 0 && setting.lenient && action.modifiers.length > 0)
      checks = checksOf({ ...target, action: bare(action) }) ?? [];
    if (statement.needs === 'command' || statement.needs === 'construct')
      checks = checks.filter(({ kind }) => kind === statement.needs);
    resolved.push({ ...target, checks, label: labelOf(target, checks) });
  }
  return resolved;
}

/** What a choice, an order or a permission covers. */
export function resolveAllowed(statement: Statement): Resolved[] {
  return resolve(statement, { lenient: true, standing: false, aboutPackages: false });
}

export function unique<T>(items: T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

export function checksIn(resolved: Pick<Resolved, 'checks'>[]): Check[] {
  return unique(resolved.flatMap(({ checks }) => checks));
}

export function labelsIn(resolved: Pick<Resolved, 'label'>[]): string[] {
  return unique(resolved.map(({ label }) => label).filter(Boolean));
}
