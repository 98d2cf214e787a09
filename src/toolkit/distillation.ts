import * as z from 'zod';
import { count, minuteOf, oneLine } from '../core/format.ts';
import { wholePrompt } from '../distill/prompts.ts';
import { PASS_STATES } from '../workspace/distill/facts.ts';
import { leftOutOutput, renderLeftOut } from './left-out.ts';

const message = z.object({
  id: z.string(),
  role: z.enum(['user', 'assistant', 'summary']),
  text: z.string(),
  answers: z.string().optional().describe("The agent's question"),
});

export const distillOutput = z.object({
  message: z.string(),
  state: z.enum(['idle', ...PASS_STATES]),
  intents: z.object({ open: z.int(), done: z.int(), dropped: z.int(), dismissed: z.int() }),
  inputs: z.record(z.string(), z.int()).describe('Sessions and notes by source'),
  pending: z.object({ chunks: z.int(), proposals: z.int(), given_up: z.int() }),
  chunks: z.array(z.object({ state: z.string(), units: z.int(), messages: z.int(), tokens: z.int() })),
  cost: z.object({ runs: z.int(), tokens: z.int(), cap: z.int(), deferred_chunks: z.int() }).describe('Still to send'),
  pass: z
    .object({ worker: z.string(), started: z.string(), runs: z.int(), tokens: z.int(), failure: z.string().optional() })
    .optional(),
  ran: z.boolean().optional(),
  job: z.string().nullable().optional(),
  kind: z.enum(['propose', 'revise']).optional(),
  prompt: z.string().optional(),
  schema: z.record(z.string(), z.unknown()).optional(),
  messages: z.array(message).optional(),
  accepted: z.int().optional(),
  rejected: z.array(z.object({ intent: z.string(), reason: z.string() })).optional(),
  file: z.string().optional(),
  inventory: z.array(z.object({ name: z.string(), description: z.string() })).optional(),
  left_out: leftOutOutput,
});
export type DistillOutput = z.output<typeof distillOutput>;

export function renderDistillation(output: DistillOutput): string {
  const { job, prompt, schema, messages = [], rejected = [] } = output;
  const work = prompt ? ['', wholePrompt(prompt, messages), '', `Schema: ${JSON.stringify(schema)}`] : [];
  return [
    `${job === null ? 'No job. ' : ''}${output.message}`,
    ...rejected.map(({ intent, reason }) => `- ${oneLine(intent)}\n  ${reason}`),
    ...renderProgress(output),
    ...renderLeftOut(output.left_out),
    ...work,
  ].join('\n');
}

function renderProgress({ state, intents, inputs, pending, chunks, cost, pass }: DistillOutput): string[] {
  const listed = (counts: Record<string, number>): string =>
    Object.entries(counts)
      .map(([name, amount]) => `${amount} ${name}`)
      .join(', ');
  const lines = [`Intents: ${listed(intents)}. Sessions and notes: ${listed(inputs) || 'none'}.`];
  if (pass) {
    const spent = `${count(pass.runs, 'run')} and ${count(pass.tokens, 'token')}`;
    lines.push(`Pass by the ${pass.worker}, started ${minuteOf(pass.started)}: ${state}, after ${spent}.`);
  }
  if (pass?.failure) lines.push(`A run failed: ${pass.failure}`);
  if (pending.chunks + pending.proposals > 0) {
    const deferred = cost.deferred_chunks > 0 ? `, which leaves ${count(cost.deferred_chunks, 'chunk')} for later` : '';
    lines.push(
      `To do: ${count(pending.chunks, 'chunk')} and ${count(pending.proposals, 'proposal')}. ` +
        `Cost: ${count(cost.runs, 'run')}, about ${count(cost.tokens, 'token')}. Cap: ${count(cost.cap, 'token')}${deferred}.`,
    );
  }
  const described = chunks.map(
    (chunk) => `${chunk.state}, ${count(chunk.messages, 'message')}, ${count(chunk.tokens, 'token')}`,
  );
  return chunks.length > 0
    ? [...lines, `Chunks: ${described.join('; ')}${chunks.length < pending.chunks ? '; …' : '.'}`]
    : lines;
}
