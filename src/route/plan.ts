import type { PackClassifier } from './classifier.ts';
import type { Intent } from './pack/types.ts';
import { cheapestChain, missingFacts, type Move, worldOf } from './planner.ts';
import { asksFor, rankTools } from './tools/choose.ts';
import { actsOf, sweeps } from './tools/concepts.ts';
import type { Profile } from './tools/profile.ts';
import type { Action } from './tools/roles.ts';
import { type Clause, clausesOf, headOf } from './words/clauses.ts';

export interface Step {
  tool: string;
  intent?: string;
  /** The pack's words for the step. */
  text?: string;
  arguments?: Record<string, number>;
  guarded?: boolean;
}

export interface Planned {
  plan: Step[];
  /** The facts for want of which there is no plan. */
  missing: string[];
  /** Why there is no plan, or what to ask the person. */
  note?: string;
}

interface Goal {
  intent: Intent;
  clauses: Clause[];
}

/** How sure the learner must be that a clause is a further request. */
const FURTHER_REQUEST = 0.6;
const MOST_REQUESTS = 10;
/** A tool with no intent is chosen only if the message has a word of its name, or several of its description. */
export const LEAST_TOPIC = 1.3;
/** What a word of a tool's name scores when no rival tool has it. Only that outweighs cost. */
const NAMED_TOPIC = 2.5;

export function noPlan(note?: string, missing: string[] = []): Planned {
  return { plan: [], missing, note };
}

/** The cheapest chain of tools that carries out what the message asks for. */
export function planFor(
  classifier: PackClassifier,
  intent: Intent,
  text: string,
  tools: Profile[],
  state: Record<string, unknown>,
): Planned {
  const goals = goalsOf(classifier, intent, clausesOf(text));
  const doubt = doubtAbout(goals);
  if (doubt) return noPlan(doubt);

  const actions = tools.flatMap((tool) => classifier.roles.actionsOf(tool));
  const moves = supportingMoves(actions);
  const world = worldOf(classifier.pack.state, state);
  const plan: Step[] = [];
  for (const goal of goals) {
    const last = actionFor(goal, actions);
    if (!last) return withoutTool(goal, actions);
    const { preconditions } = last.intent ?? goal.intent;
    const chain = cheapestChain(preconditions, world, moves);
    if (!chain) {
      const missing = missingFacts(preconditions, world, moves);
      return noPlan(
        `${last.tool.name} needs ${missing.join(' and ')}, which neither the state nor any unguarded tool gives.`,
        missing,
      );
    }
    for (const action of [...chain, last]) {
      plan.push(stepOf(action));
      // Taking one thing out need not empty the cart, and a later request must not refill it on that guess.
      for (const [fact, value] of worldOf(action.intent?.effects ?? {})) if (value !== 'false') world.set(fact, value);
    }
  }
  return { plan, missing: [] };
}

/** A guarded request is planned with the others in its message, lest "add milk and pay" pay without the milk. */
function goalsOf(classifier: PackClassifier, intent: Intent, clauses: Clause[]): Goal[] {
  if (!intent.guarded) return [{ intent, clauses }];
  const requests = new Map(classifier.requestsIn(clauses).map((request) => [request.clause, request.intent]));
  const goals: Goal[] = [];
  for (const clause of clauses) {
    const asked = classifier.intents.get(requests.get(clause) ?? '') ?? furtherRequest(classifier, clause);
    const previous = goals.at(-1);
    if (previous && previous.intent === asked) previous.clauses.push(clause);
    else if (asked) goals.push({ intent: asked, clauses: [clause] });
  }
  return goals;
}

function furtherRequest(classifier: PackClassifier, clause: Clause): Intent | undefined {
  if (!clause.explicit || actsOf(clause.words[headOf(clause)] ?? '').length === 0) return undefined;
  const guess = classifier.guess(clause.words.join(' '));
  const intent = guess && guess.confidence >= FURTHER_REQUEST ? classifier.intents.get(guess.label) : undefined;
  return intent && !intent.guarded && Object.keys(intent.effects).length > 0 ? intent : undefined;
}

function doubtAbout(goals: Goal[]): string | undefined {
  if (goals.length > MOST_REQUESTS)
    return `The message makes over ${MOST_REQUESTS} requests. Route them one at a time.`;
  for (const [index, { intent, clauses }] of goals.entries()) {
    const clash = goals.slice(0, index).find(({ intent: earlier }) => {
      return earlier.last || earlier.conflicts.includes(intent.name) || intent.conflicts.includes(earlier.name);
    });
    if (clash && !clauses[0]?.sequenced) {
      return `The message asks for both ${clash.intent.name} and ${intent.name}. Ask the person which comes first.`;
    }
  }
  return undefined;
}

/** The cheapest tool of each intent that may run without being asked for. */
function supportingMoves(actions: Action[]): (Action & Move)[] {
  const cheapest = new Map<Intent, Action>();
  for (const action of actions) {
    const { intent, tool, cost } = action;
    if (intent && !intent.guarded && !tool.guarded && cost < (cheapest.get(intent)?.cost ?? Infinity))
      cheapest.set(intent, action);
  }
  return [...cheapest].map(([{ preconditions, effects }, action]) => ({ ...action, preconditions, effects }));
}

/** Of the tools that serve a goal, the one whose name the message speaks of, and else the cheapest. */
function actionFor({ intent, clauses }: Goal, actions: Action[]): Action | undefined {
  const wantsAll = clauses.some(({ words }) => sweeps(words));
  const isAllowed = ({ tool }: Action): boolean =>
    intent.guarded ? wantsAll || !sweeps(tool.nameWords) : !tool.guarded || asksFor(clauses, tool);
  const own = actions.filter((action) => action.intent === intent && isAllowed(action));
  const hasEffects = Object.keys(intent.effects).length > 0;
  if (intent.direct) {
    const free = actions.filter((action) => action.intent === intent || !action.intent || action.intent.toolOnly);
    const fits = rankTools(
      clauses,
      free.map(({ tool }) => tool),
    ).filter(({ topic }) => topic >= LEAST_TOPIC);
    const named = fits.flatMap(({ tool }) => free.filter((action) => action.tool === tool && !action.intent?.guarded));
    const fit = named.find(
      (action) => isAllowed(action) && (!hasEffects || action.intent === intent || (own.length === 0 && action.intent)),
    );
    if (fit || !hasEffects) return fit;
  }
  if (own.length < 2) return own[0];
  const topics = new Map(
    rankTools(
      clauses,
      own.map(({ tool }) => tool),
    ).map(({ tool, topic }) => [tool, topic]),
  );
  const merit = ({ tool }: Action): number => {
    const topic = topics.get(tool) ?? 0;
    return intent.guarded ? Number(sweeps(tool.nameWords)) : topic >= NAMED_TOPIC ? topic : 0;
  };
  return own.toSorted((a, b) => merit(b) - merit(a) || a.cost - b.cost)[0];
}

function withoutTool({ intent }: Goal, actions: Action[]): Planned {
  const missing = Object.keys(intent.effects);
  const held = missing.length > 0 && actions.find((action) => action.intent === intent);
  if (held) return noPlan(`${held.tool.name} is guarded, and the message does not ask for all that it does.`, missing);
  return noPlan(
    missing.length > 0
      ? `No tool serves ${intent.name}, so nothing gives ${missing.join(' and ')}.`
      : 'No tool fits the message.',
    missing,
  );
}

function stepOf({ tool, intent, arguments: given }: Action): Step {
  return {
    tool: tool.name,
    intent: intent?.name,
    text: intent?.step,
    arguments: given,
    guarded: tool.guarded || intent?.guarded || undefined,
  };
}
