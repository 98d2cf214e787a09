import { resolve } from 'node:path';
import * as z from 'zod';
import { HeedError } from '../src/core/error.ts';
import { count } from '../src/core/format.ts';
import { messagesOf, promptOf, schemaFor } from '../src/distill/prompts.ts';
import { jsonIn } from '../src/models/executor.ts';
import { distillOutput, type DistillOutput, renderDistillation } from '../src/toolkit/distillation.ts';
import { fitting } from '../src/toolkit/fitting.ts';
import { nameInput } from '../src/toolkit/inputs.ts';
import { leftOutOf } from '../src/toolkit/left-out.ts';
import { defineTool, type ToolContext } from '../src/toolkit/tool.ts';
import { nextJob, submitAnswer } from '../src/workspace/distill/agent-pass.ts';
import { Desk } from '../src/workspace/distill/desk.ts';
import { startPass } from '../src/workspace/distill/executor-pass.ts';
import { exportIntents } from '../src/workspace/distill/export.ts';
import type { Worker } from '../src/workspace/distill/facts.ts';
import { statusOf } from '../src/workspace/distill/status.ts';
import type { Settings } from '../src/workspace/settings/schema.ts';

const ROOM_FOR_REJECTIONS = 4000;
const MOST_ANSWER_CHARACTERS = 2_000_000;

const input = z.strictObject({
  action: z.enum(['status', 'next', 'submit', 'run', 'retry', 'inventory', 'export']).optional(),
  project: z.string().trim().max(4096).optional(),
  force: z.boolean().optional().describe('Read all again'),
  max_tokens: z.int().min(1000).optional(),
  job: nameInput,
  // Models often send an object as a string of JSON.
  answer: z.preprocess(parsed, z.record(z.string(), z.unknown())).optional(),
  file: z.string().min(1).max(4096).optional(),
});
type Input = z.output<typeof input>;

export default defineTool({
  name: 'distill_intents',
  title: 'Distill what the person wants done',
  description:
    'Distills past sessions into what the person wants done, with checked quotes. `status` gives the cost. ' +
    'Call `next`, `submit` the answer, and repeat until job is null; or `run` a configured model. ' +
    'Read with list_intents, view distilled.',
  annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: true },
  command: { name: 'distill', arguments: ['action', 'file'] },
  input,
  output: distillOutput,

  async run(request, context) {
    const { workspace } = context;
    const { store } = workspace;
    const action = request.action ?? (request.answer ? 'submit' : 'status');
    // A part of a name must not spend tokens on every project that it happens to match.
    const sites =
      request.project === '*'
        ? await workspace.sites('*', context.cwd)
        : [await workspace.site(request.project, context.cwd)];
    const settings = await workspace.settings.read();
    if (action === 'submit') return submit(request, context, settings);

    await workspace.coverage.completeReplies(sites);
    const projects = sites.map(({ project }) => project);
    const worker: Worker = settings.executor && action !== 'next' ? 'executor' : 'agent';
    const desks = projects.map((project) => new Desk(store, project, worker, settings, request.max_tokens));
    const report = (rest: Partial<DistillOutput>, force = false): DistillOutput => {
      const { notes, ...status } = statusOf(desks, force);
      return { message: nextStep(status, worker), ...status, left_out: leftOutOf(context, sites, notes), ...rest };
    };

    switch (action) {
      case 'status':
        return report({}, request.force);
      case 'next':
        return report(next(request, context, projects, settings));
      case 'run':
        return report(await run(request, context, projects, settings));
      case 'retry':
        for (const desk of desks) desk.reset('failed');
        return report({});
      case 'export': {
        const { file, intents } = exportIntents(store, projects, request.file && resolve(context.cwd, request.file));
        return report({ message: `Wrote ${count(intents, 'open intent')} to ${file}.`, file });
      }
      case 'inventory': {
        const status = report({});
        const description = `${count(status.intents.open, 'open intent')}, each resting on verbatim excerpts of what was said`;
        return { ...status, message: `intents: ${description}.`, inventory: [{ name: 'intents', description }] };
      }
    }
  },

  render: renderDistillation,
  failed: ({ ran, state }) => ran === true && state === 'failed',
});

function next(
  { force, max_tokens: cap }: Input,
  { workspace }: ToolContext,
  projects: string[],
  settings: Settings,
): Partial<DistillOutput> {
  const job = nextJob(workspace.store, projects, settings, { force, cap });
  if (!job) return { job: null };
  const { id, task } = job;
  const message = `Follow the prompt, then call \`submit\` with job "${id}" and an answer that fits the schema.`;
  return {
    message,
    job: id,
    kind: task.kind,
    prompt: promptOf(task),
    schema: schemaFor(task),
    messages: messagesOf(task),
  };
}

function submit({ job, answer }: Input, { workspace }: ToolContext, settings: Settings): DistillOutput {
  if (!job || !answer)
    throw new HeedError('`submit` needs the `job` that `next` gave, and an `answer` that fits its schema.');
  const { desk, accepted, rejected, stillOut, fault } = submitAnswer(workspace.store, job, answer, settings);
  const again = stillOut
    ? 'Submit a mended answer to the same job, or {"intents": []}.'
    : 'The job was given up. Call `next`.';
  if (fault && rejected.length === 0) throw new HeedError(`${fault.message} ${again}`);
  const { notes: _notes, ...status } = statusOf([desk]);
  const step = fault ? again : status.state === 'running' ? 'Call `next` for the next job.' : nextStep(status, 'agent');
  const message = `${count(accepted, 'intent')} accepted${rejected.length > 0 ? `, ${count(rejected.length, 'fault')} found` : ''}. ${step}`;
  return { message, ...status, accepted, rejected: fitting(rejected, ROOM_FOR_REJECTIONS) };
}

async function run(
  request: Input,
  context: ToolContext,
  projects: string[],
  settings: Settings,
): Promise<Partial<DistillOutput>> {
  const { force, max_tokens: cap } = request;
  const { cost, finished } = startPass(context.workspace.store, projects, settings, {
    force,
    cap,
    progress: context.progress,
  });
  if (cost.runs === 0 || !context.longLived) return finished.then(() => ({ ran: cost.runs > 0 }));
  // A fault of the store comes up again in the next call, which can report it.
  finished.catch(() => {});
  return {
    ran: true,
    message: `Started ${count(cost.runs, 'run')} of about ${count(cost.tokens, 'token')}. \`status\` shows how far it is.`,
  };
}

function nextStep({ state, cost, pending, inputs, pass }: Omit<DistillOutput, 'message'>, worker: Worker): string {
  const start = worker === 'executor' ? '`run`' : "An agent's `next`";
  if (state === 'running')
    return pass?.worker === 'agent' ? 'A pass is out with an agent, which goes on with `next`.' : 'A pass is running.';
  if (cost.runs === 0 && pending.chunks > 0) return 'The cap is too low for one run. Raise `max_tokens`.';
  if (state === 'capped' && cost.runs > 0)
    return `The pass stopped at its cap. Ask the person before going on: ${start} starts another.`;
  if (cost.runs > 0) return `${start} starts a pass.`;
  if (Object.keys(inputs).length === 0) return 'There is no history here to distill.';
  return 'Nothing is left to read. `list_intents` with view "distilled" lists the intents.';
}

function parsed(answer: unknown): unknown {
  const text = typeof answer === 'string' ? answer : JSON.stringify(answer ?? null);
  if (text.length > MOST_ANSWER_CHARACTERS)
    throw new HeedError(`An answer is at most ${count(MOST_ANSWER_CHARACTERS, 'character')}.`);
  return typeof answer === 'string' ? jsonIn(answer) : answer;
}
