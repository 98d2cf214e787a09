import type { Check, CommandCheck, DependencyCheck, PathCheck } from '../check.ts';
import { exempt, isPartOf } from '../lift.ts';
import { findProgram, findWrapper } from '../tables/programs.ts';
import { findTechnology } from '../tables/technologies.ts';
import { oneOf } from './lexicon.ts';
import { checksIn, type Resolved, unique } from './resolve/index.ts';
import { soleToken } from './resolve/names.ts';
import { codeShape, pathOf } from './shapes.ts';
import { tokenize } from './tokens.ts';

/** What the words around a ban offer in its place. */
interface Alternatives {
  chosen: Resolved[];
  /** The choices and orders as they were said. */
  lines: string[];
  /** The sentence and those beside it. */
  words: string;
}

/** "Never edit those, only add new ones" leaves new files free. */
const ADDS_NEW = /\b(?:add|create|write|make) (?:a )?new (?:one|ones|file|files)\b|append.only|new \w+ are fine/i;
/** "Don't edit it by hand" expects a tool to. */
const BY_HAND = /\b(?:by hand|hand.edit|manual|generated|regenerat|edit[\w ./`*-]{0,60} directly)/i;
const isTaskRunner = oneOf('make, just, task, npm, pnpm, yarn, bun, uv, poetry, turbo, nx');

/** The programs, such as `uv` in `uv run`, through which the words say that things are to be run. */
function wrappersIn(words: string): string[] {
  const pairs = [...words.matchAll(/\b([a-z]+) (?:run|exec)\b/g)];
  return unique(pairs.flatMap(([pair, program = '']) => (findWrapper(pair) ? program : [])));
}

/** How each chosen command that a check would catch differs from it. */
function differences(check: CommandCheck, chosen: Check[]): string[][] {
  if (check.flags || check.args || check.branches) return [];
  const run = check.run.split(' ');
  return chosen.flatMap((allowed) => {
    const words = allowed.kind === 'command' ? allowed.run.split(' ') : [];
    if (allowed.kind !== 'command' || !run.every((word, at) => word === words[at])) return [];
    return [allowed.flags ?? allowed.args ?? words.slice(run.length, run.length + 1)];
  });
}

function spareCommand(check: CommandCheck, { chosen, words }: Alternatives): Check[] {
  const spared = differences(check, checksIn(chosen));
  if (spared.some((difference) => difference.length === 0)) return [];
  const wrappers = wrappersIn(words).filter((wrapper) => !check.run.startsWith(wrapper));
  const unless = unique([...(check.unless ?? []), ...spared.flat(), ...wrappers]);
  return [unless.length > 0 ? { ...check, unless } : check];
}

/** "Use python3, not python" bans one name of a program. */
function otherSpelling({ name, action }: Resolved, { lines }: Alternatives): Check | undefined {
  const program = action.modifiers.length === 0 ? findProgram(name.text) : undefined;
  const chosen = program && lines.find((line) => line !== name.text && findProgram(line) === program);
  return chosen ? { kind: 'command', run: name.text, unless: [chosen] } : undefined;
}

/** "Use lodash-es instead of lodash", "no lodash except lodash/debounce". */
function sparePackages(check: DependencyCheck, { lines }: Alternatives): DependencyCheck {
  const offered = [...lines.flatMap((line) => line.split(' ')), ...(check.except_in ?? [])];
  const except = offered.filter((part) => check.names?.some((name) => isPartOf(part, name)));
  return except.length > 0 ? { ...check, except: unique(except) } : check;
}

function sparePath(check: PathCheck, { words }: Alternatives): PathCheck {
  return {
    ...check,
    ...(!check.actions && ADDS_NEW.test(words) && { actions: ['modify', 'delete'] }),
    ...(BY_HAND.test(words) && { direct: true }),
  };
}

function isDirect({ statement }: Resolved): boolean {
  return statement.body.some(({ word }) => word === 'directly');
}

/** "Use `make test`, not pytest" is about how the tool is run, and leaves it in the project. */
function isAboutRunning(refused: Resolved, { chosen, words }: Alternatives): boolean {
  const { name, action, checks } = refused;
  if (!checks.some(({ kind }) => kind === 'command') || findTechnology(name.text)?.topic === 'orm') return false;
  const choosesCommand = chosen.some((one) =>
    one.checks.some(
      (check) => check.kind === 'command' && isTaskRunner(check.run.split(' ')[0]) && check.run.includes(' '),
    ),
  );
  return (
    isDirect(refused) ||
    choosesCommand ||
    action.verb?.verb === 'call' ||
    name.qualifiers.includes('bare') ||
    wrappersIn(words).length > 0
  );
}

/** "Don't call fetch directly, use apiClient": the wrapper has to. */
function ownFiles({ chosen, words }: Alternatives, banned: Check[]): string[] {
  const names = chosen.flatMap(({ name }) => {
    const token = soleToken(name);
    return token && codeShape(token) && /^\w+$/.test(token.text) ? token.text : [];
  });
  const files = tokenize(words).flatMap((token) => pathOf(token) ?? []);
  return [...names, ...files.filter((file) => !JSON.stringify(banned).includes(file))];
}

/** The checks of a ban, kept from catching what the same words choose. */
export function spare(refused: Resolved[], alternatives: Alternatives): Check[] {
  const checks = refused.flatMap((one) => {
    const spelling = otherSpelling(one, alternatives);
    if (spelling) return [spelling];
    const kept = isAboutRunning(one, alternatives) ? one.checks.filter(({ kind }) => kind === 'command') : one.checks;
    const wrappers = isDirect(one) ? ownFiles(alternatives, checksIn(refused)) : [];
    return kept.flatMap((check): Check[] => {
      // A library that is not to be used directly may still have its program run.
      if (check.kind === 'command')
        return isDirect(one) && kept[0]?.kind === 'dependency' ? [] : spareCommand(check, alternatives);
      if (check.kind === 'path') return [sparePath(check, alternatives)];
      const left = check.kind === 'dependency' ? sparePackages(check, alternatives) : check;
      return wrappers.length > 0 ? exempt(left, wrappers) : [left];
    });
  });
  return unique(checks);
}
