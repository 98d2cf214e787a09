import type { Check } from '../../check.ts';
import { type Action, actionsOf, itemsAfter } from '../actions.ts';
import type { Statement } from '../statements.ts';
import { textOf } from '../tokens.ts';
import { resolveBoundary } from './boundary.ts';
import { resolveCommand } from './command.ts';
import { resolveKnownConstruct, resolveShapedConstruct, resolveWording } from './construct.ts';
import { resolveKnownDependency, resolveUnknownDependency } from './dependency.ts';
import { nameOf } from './names.ts';
import { resolvePath } from './path.ts';
import type { Resolver, Target } from './target.ts';

export type Setting = Pick<Target, 'lenient' | 'standing' | 'topics'>;

export interface Resolved extends Target {
  checks: Check[];
  /** The target in the person's terms. */
  label: string;
}

/** A tool such as jest is both a package and a program. */
const resolveTool: Resolver = (target) => {
  const [packages, commands] = [resolveKnownDependency(target), resolveCommand(target)];
  if (!packages) return commands;
  return packages.some((check) => check.kind === 'dependency' && check.in)
    ? packages
    : [...packages, ...(commands ?? [])];
};

/** A quoted word that no table has could be a package or a name in the code. */
const resolveUnknown: Resolver = (target) => {
  const checks = [resolveShapedConstruct(target), resolveUnknownDependency(target)];
  return checks.some(Boolean) ? checks.flatMap((found) => found ?? []) : undefined;
};

/** Known names first, then the verb, then the shape of the word. */
const RESOLVERS = [resolveWording, resolveTool, resolveKnownConstruct, resolvePath, resolveBoundary, resolveUnknown];

function checksOf(target: Target): Check[] | undefined {
  for (const resolve of RESOLVERS) {
    const checks = resolve(target);
    if (checks) return checks;
  }
  return undefined;
}

/** "Destructive commands like `git reset --hard`" bans the examples, where the class itself is unclear. */
function checksOfExamples(target: Target): Check[] {
  const { action } = target;
  const verb = action.verb?.verb;
  const isNamed =
    action.modifiers.some(({ link }) => link === 'like') || verb === 'run' || verb === 'use' || verb === 'edit';
  const modifiers = action.modifiers.filter(({ link }) => link !== 'like' && link !== 'aside');
  if (!isNamed || (action.target.length > 0 && !action.verb && !target.statement.needs && target.name.core.length > 3))
    return [];
  return itemsAfter(action, 'like', 'aside').flatMap((item) => {
    const example: Action = { verb: action.verb, target: item, modifiers };
    return (
      checksOf({
        ...target,
        action: example,
        name: nameOf(item),
        statement: { ...target.statement, needs: target.statement.needs ?? 'named' },
      }) ?? []
    );
  });
}

function labelOf({ action, name }: Target, checks: Check[]): string {
  const verb = action.verb?.verb;
  const isImplied =
    checks.length > 0 &&
    (verb === 'use' || verb === 'run' || verb === 'call' || verb === 'install' || verb === 'switch');
  const words = isImplied
    ? name.readings.find((reading) => reading.startsWith(name.text))
    : textOf([...(action.head ? [action.head] : []), ...action.target]);
  const modifiers = action.modifiers
    .filter(({ link, items }) => link !== 'aside' && items[0]?.length)
    .map(({ word, items }) => `${word} ${items.map(textOf).join(', ')}`);
  return [words, ...modifiers].filter(Boolean).join(' ');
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
    let checks = checksOf(target) ?? checksOfExamples(target);
    if (checks.length === 0 && setting.lenient && action.modifiers.length > 0) {
      // A permission whose limits are unclear lifts the whole check: a miss is better than a false alarm.
      checks = checksOf({ ...target, action: { ...action, modifiers: [] } }) ?? [];
    }
    if (statement.needs === 'command') checks = checks.filter((check) => check.kind === 'command');
    resolved.push({ ...target, checks, label: labelOf(target, checks) });
  }
  return resolved;
}
