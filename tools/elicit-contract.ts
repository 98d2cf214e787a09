import * as z from 'zod';
import { unconfirmedFields } from '../src/contract/agreement.ts';
import { interpret, POSTURES } from '../src/contract/interpret.ts';
import { DEFAULT_THRESHOLDS, ENDINGS } from '../src/contract/questions.ts';
import { contractSchema, type Question, questionSchema } from '../src/contract/schema.ts';
import { clip } from '../src/core/format.ts';
import { redact } from '../src/core/redact.ts';
import {
  abridged,
  answeredByOutput,
  contractIdInput,
  renderContract,
  renderQuestions,
} from '../src/toolkit/contracts.ts';
import type { Form, FormField } from '../src/toolkit/form.ts';
import { projectInput, nameInput, sessionOf } from '../src/toolkit/inputs.ts';
import { defineTool, type ToolContext } from '../src/toolkit/tool.ts';
import { elicitContract } from '../src/workspace/contracts/elicit.ts';
import { getContract, siteOfContract, type StoredContract } from '../src/workspace/contracts/stored.ts';

const LISTS = ['success_criteria', 'failure_criteria', 'non_goals'];

const output = z.object({
  contract_id: z.string(),
  contract: contractSchema,
  questions: z.array(questionSchema),
  ended_by: z.enum(ENDINGS),
  answered_by: answeredByOutput,
  posture: z.enum(POSTURES),
  notes: z.array(z.string()),
});

export default defineTool({
  name: 'elicit_contract',
  title: 'Agree a contract with the person',
  description:
    'Before vague work, asks the person in a form: why, success_criteria, failure_criteria, non_goals, risk_tolerance. ' +
    'If questions come back, ask them and pass on the exact words. Your own answers endorse nothing. ' +
    'The contract binds the session until closed.',
  annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
  command: { name: 'contract', arguments: ['request'] },
  input: z.strictObject({
    request: z.string().optional().describe("In the person's words"),
    answers: z
      .record(z.string(), z.unknown())
      .optional()
      .describe('By field: text or a list. For checks, see describe'),
    contract_id: contractIdInput.describe('Continue or take up this one'),
    declined: z.boolean().optional().describe('They would not answer'),
    questions: z
      .array(z.union([z.string(), z.record(z.string(), z.unknown())]))
      .optional()
      .describe('Your own, added to the form: text or {field, question}'),
    max_questions: z.int().min(1).optional(),
    confidence_threshold: z.number().min(0).max(1).optional(),
    project: projectInput,
    session: nameInput,
  }),
  output,

  async run(
    { request, answers = {}, contract_id: contractId, declined = false, questions = [], ...settings },
    context,
  ) {
    const { workspace, cwd, ask } = context;
    const site = await (contractId
      ? siteOfContract(workspace, getContract(workspace.store, contractId), cwd)
      : workspace.site(settings.project, cwd));
    const session = await sessionOf(context, site, settings.session);
    const thresholds = {
      maxQuestions: settings.max_questions ?? DEFAULT_THRESHOLDS.maxQuestions,
      confidence: settings.confidence_threshold ?? DEFAULT_THRESHOLDS.confidence,
    };
    const call = { contractId, request, answers, questions, declined, thresholds };
    const round = await elicitContract(
      workspace,
      { site, session },
      call,
      ask && ((goal, open) => ask(formOf(goal, open))),
    );

    const { stored } = round;
    // Agents repeat the first request in later rounds, even after the goal was replaced.
    const isNewRequest = request !== undefined && redact(request) !== stored.request;
    const { posture, questions: doubts } = interpret(isNewRequest ? redact(request) : stored.contract.goal, stored);
    const mismatches = doubts.filter(({ field }) => field === 'goal');
    const reply = {
      contract_id: stored.id,
      contract: stored.contract,
      questions: [...round.questions, ...mismatches],
      ended_by: stored.ended_by,
      answered_by: stored.answered_by,
      posture,
      notes: [...round.notes, ...nextSteps(stored, round.questions, context)],
    };
    return context.longLived ? abridged(reply, render) : reply;
  },

  render,
});

function render({
  contract_id: id,
  contract,
  questions,
  ended_by: ending,
  answered_by: by,
  posture,
  notes,
}: z.output<typeof output>): string {
  return [
    `Contract ${id}: ${posture}, ended by ${ending}`,
    ...renderContract(contract, by),
    ...renderQuestions(questions),
    ...notes,
  ].join('\n');
}

function formOf(goal: string, questions: Question[]): Form {
  const fields = questions.map(({ field, question, reason, options, default: offered }): FormField => {
    const multiline = LISTS.includes(field);
    const description = multiline ? `${reason} One item a line.` : reason;
    const fits = !options || options.includes(offered ?? '');
    return { name: field, title: question, description, options, multiline, default: fits ? offered : undefined };
  });
  return { message: `Before work starts on: ${clip(goal, 500)}\nLeave blank what you cannot say yet.`, fields };
}

function nextSteps(stored: StoredContract, open: Question[], { ask, longLived }: ToolContext): string[] {
  const command = `\`heed contract --contract-id ${stored.id}\``;
  const steps: string[] = [];
  if (stored.ended_by === 'declined')
    steps.push('The person declined to say more. Do not ask again; say what you assume.');
  else if (open.length > 0) {
    steps.push(
      longLived
        ? 'Ask them, then call again with contract_id and their exact words as answers.'
        : `To answer, run ${command} in a terminal.`,
    );
  }
  const unconfirmed = unconfirmedFields(stored);
  if (unconfirmed.length > 0) {
    const remedy =
      ask && longLived ? 'Call again with only contract_id for them to confirm' : `They can confirm with ${command}`;
    steps.push(`Not in the person's words, and so blocking nothing: ${unconfirmed.join(', ')}. ${remedy}.`);
    const overwritten = unconfirmed.filter((field) => stored.vouched[field]);
    if (overwritten.length > 0) steps.push(`What they answered earlier for ${overwritten.join(', ')} still binds.`);
  }
  if (!longLived) steps.push(`In a new session, tell the agent: "take up Heed contract ${stored.id}".`);
  return steps;
}
