import { HeedError } from '../core/error.ts';
import type { Facts } from './pack/types.ts';
import { keyOfName } from './words/text.ts';

/** A step that a plan may use. */
export interface Move {
  preconditions: Facts;
  effects: Facts;
  cost: number;
}

/** Facts by the key of their name, with values as lower-case text. A fact that is absent is false. */
export type World = ReadonlyMap<string, string>;

interface Node<Step> {
  /** What must hold before the steps. */
  needs: World;
  steps: Step[];
  cost: number;
}

const MOST_EXPANSIONS = 5000;
const FALSE = 'false';

export function worldOf(...layers: Record<string, unknown>[]): Map<string, string> {
  const entries = layers.flatMap((facts) => Object.entries(facts));
  return new Map(
    entries.map(([name, value]) => [
      keyOfName(name),
      JSON.stringify(value ?? false)
        .replace(/^"|"$/g, '')
        .toLowerCase(),
    ]),
  );
}

function holds(world: World, fact: string, value: string): boolean {
  return (world.get(fact) ?? FALSE) === value;
}

/** The cheapest steps that make `goal` hold, found backward from it. No step undoes what a later one needs. */
export function cheapestChain<Step extends Move>(goal: Facts, world: World, moves: Step[]): Step[] | undefined {
  const compiled = moves.map((step) => ({ step, needs: worldOf(step.preconditions), gives: worldOf(step.effects) }));
  const queue: Node<Step>[] = [{ needs: worldOf(goal), steps: [], cost: 0 }];
  const visited = new Set<string>();
  for (let node = queue.shift(); node; node = queue.shift()) {
    const wanted = [...node.needs];
    if (wanted.every(([fact, value]) => holds(world, fact, value))) return node.steps;
    const key = wanted
      .map((pair) => pair.join('='))
      .sort()
      .join('\n');
    if (visited.has(key)) continue;
    if (visited.add(key).size > MOST_EXPANSIONS) {
      throw new HeedError(
        'Too many chains of tools are possible. Give more facts in `state`, or fewer preconditions in the pack.',
      );
    }
    for (const { step, needs, gives } of compiled) {
      const before = regress(wanted, needs, gives);
      if (before) enqueue(queue, { needs: before, steps: [step, ...node.steps], cost: node.cost + step.cost });
    }
  }
  return undefined;
}

/** What must hold before a step for `wanted` to hold after it. Nothing, if the step is useless or gets in the way. */
function regress(wanted: [string, string][], needs: World, gives: World): World | undefined {
  const before = new Map(needs);
  let helps = false;
  for (const [fact, value] of wanted) {
    if ((gives.get(fact) ?? needs.get(fact) ?? value) !== value) return undefined;
    if (gives.has(fact)) helps = true;
    else before.set(fact, value);
  }
  return helps ? before : undefined;
}

/** Keeps the queue in order of cost, with equals in the order in which they came. */
function enqueue<Step>(queue: Node<Step>[], node: Node<Step>): void {
  let [low, high] = [0, queue.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((queue[middle]?.cost ?? 0) <= node.cost) low = middle + 1;
    else high = middle;
  }
  queue.splice(low, 0, node);
}

/** Why there is no chain: the facts on the way to `goal` that no move gives, or else those of its own that fail. */
export function missingFacts(goal: Facts, world: World, moves: Move[]): string[] {
  const unmet = (facts: Facts): [string, Facts[string]][] =>
    Object.entries(facts).filter(([name, value]) => !satisfies(world, name, value));
  const missing = new Set<string>();
  const seen = new Set<Move>();
  const open = unmet(goal);
  for (const [name, value] of open) {
    const givers = moves.filter(
      ({ effects }) => worldOf(effects).has(keyOfName(name)) && satisfies(worldOf(effects), name, value),
    );
    if (givers.length === 0) missing.add(name);
    for (const giver of givers.filter((each) => !seen.has(each))) {
      seen.add(giver);
      open.push(...unmet(giver.preconditions));
    }
  }
  return missing.size > 0 ? [...missing] : unmet(goal).map(([name]) => name);
}

function satisfies(world: World, name: string, value: Facts[string]): boolean {
  return holds(world, keyOfName(name), String(value).toLowerCase());
}
