import { count } from '../../core/format.ts';
import { standingOf } from '../../distill/listing.ts';
import { tokensOf } from '../../distill/prompts.ts';
import { isOut } from './claims.ts';
import type { Desk } from './desk.ts';
import type { Pass } from './facts.ts';

const MOST_CHUNKS_LISTED = 12;

interface ChunkStatus {
  state: 'out' | 'waiting' | 'deferred';
  units: number;
  messages: number;
  tokens: number;
}

/** How far distillation has come, in counts. It never holds an intent's words. */
export interface Status {
  state: Pass['state'] | 'idle';
  intents: { open: number; done: number; dropped: number; dismissed: number };
  /** How many units each source has. */
  inputs: Record<string, number>;
  pending: { chunks: number; proposals: number; given_up: number };
  chunks: ChunkStatus[];
  /** What the rest of this pass, or the next one, will send. */
  cost: { runs: number; tokens: number; cap: number; deferred_chunks: number };
  pass?: { worker: Pass['worker']; started: string; runs: number; tokens: number; failure?: string };
  notes: string[];
}

/** The status of some projects together. With `force`, the cost is that of reading everything again. */
export function statusOf(desks: Desk[], force = false): Status {
  const cap = desks[0]?.cap ?? 0;
  const status: Status = {
    state: 'idle',
    intents: { open: 0, done: 0, dropped: 0, dismissed: 0 },
    inputs: {},
    pending: { chunks: 0, proposals: 0, given_up: 0 },
    chunks: [],
    cost: { runs: 0, tokens: 0, cap, deferred_chunks: 0 },
    notes: [],
  };
  const { intents, inputs, pending, cost, chunks } = status;
  const unused = new Set<string>();
  for (const desk of desks) {
    const survey = desk.survey(force);
    for (const standing of survey.held.map(standingOf)) if (standing !== 'merged') intents[standing]++;
    for (const [first] of survey.units) if (first) inputs[first.input] = (inputs[first.input] ?? 0) + 1;
    for (const input of survey.unused) unused.add(input);
    pending.chunks += survey.chunks.length;
    pending.proposals += survey.proposals.length;
    pending.given_up += survey.givenUp;

    const plan = desk.plan(survey, cap - cost.tokens);
    cost.runs += plan.runs;
    cost.tokens += plan.tokens;
    cost.deferred_chunks += plan.deferred;
    const out = new Set(
      desk.jobs().flatMap(({ task }) => (task.kind === 'propose' ? task.passages.at(-1)?.fingerprint : [])),
    );
    for (const [index, passages] of survey.chunks.slice(0, MOST_CHUNKS_LISTED - chunks.length).entries()) {
      const planned = plan.proposing[index];
      const isAsked = passages.some(({ fingerprint, context }) => !context && out.has(fingerprint));
      chunks.push({
        state: isAsked ? 'out' : planned ? 'waiting' : 'deferred',
        units: new Set(passages.map(({ session }) => session)).size,
        messages: passages.length,
        tokens: tokensOf(planned ?? { kind: 'propose', passages }),
      });
    }
  }
  if (unused.size > 0)
    status.notes.push(`Not read: ${[...unused].join(', ')}. The setting distill.inputs chooses the sources.`);
  if (pending.given_up > 0) {
    status.notes.push(`${count(pending.given_up, 'message')} given up after failed runs. \`retry\` offers them again.`);
  }
  return { ...status, ...latestPassOf(desks) };
}

/** The pass that most needs a look: one that is out, then one that failed, then the newest. */
function latestPassOf(desks: Desk[]): Partial<Status> {
  const rank = ({ state }: Pass): number => ['capped', 'failed', 'running'].indexOf(state);
  const [latest] = desks
    .flatMap((desk): Pass[] => {
      const pass = desk.pass();
      // A calling agent at a terminal has no process between its calls.
      const hasDied = pass?.state === 'running' && pass.worker === 'executor' && !isOut(desk);
      return pass ? [{ ...pass, state: hasDied ? 'interrupted' : pass.state }] : [];
    })
    .sort((a, b) => rank(b) - rank(a) || b.started - a.started);
  if (!latest) return {};
  const { state, worker, started, runs, tokens, failure } = latest;
  return { state, pass: { worker, started: new Date(started).toISOString(), runs, tokens, failure } };
}
