import * as z from 'zod';
import {
  describeCheck,
  harnessOf,
  harnessSchema,
  nameOf,
  type Row,
  rowSchema,
  verdictOf,
} from '../src/contract/checks.ts';
import { interpretationSchema, POSTURES } from '../src/contract/interpret.ts';
import { ENDINGS } from '../src/contract/questions.ts';
import { contractSchema } from '../src/contract/schema.ts';
import { HeedError } from '../src/core/error.ts';
import { clip, count, dayOf, oneLine } from '../src/core/format.ts';
import {
  abridged,
  answeredByOutput,
  contractIdInput,
  renderContract,
  renderQuestions,
} from '../src/toolkit/contracts.ts';
import { fitting, MOST_REPLY_CHARACTERS } from '../src/toolkit/fitting.ts';
import type { Ask } from '../src/toolkit/form.ts';
import { projectInput, sessionOf } from '../src/toolkit/inputs.ts';
import { defineTool, type ToolContext } from '../src/toolkit/tool.ts';
import { checkContract, type Checked, type Confirm } from '../src/workspace/contracts/check.ts';
import { getContract, listContracts, siteOfContract, summaryOf } from '../src/workspace/contracts/stored.ts';

const status = z.enum(['open', 'closed']);

const output = z
  .object({
    contract_id: z.string(),
    status,
    ...interpretationSchema.shape,
    verdict: rowSchema.shape.status,
    rows: z.array(rowSchema),
    harness: harnessSchema,
    contract: contractSchema,
    answered_by: answeredByOutput,
    ended_by: z.enum(ENDINGS),
    needs_person: z.boolean(),
    contracts: z.array(
      z.object({ contract_id: z.string(), status, posture: z.enum(POSTURES), goal: z.string(), updated: z.string() }),
    ),
  })
  .partial()
  .extend({ notes: z.array(z.string()) });
type Reply = z.output<typeof output>;

export default defineTool({
  name: 'check_contract',
  title: 'Check, list or close contracts',
  description:
    "Checks an output against a contract's criteria; unchecked is never a pass. " +
    'Reads a request as endorsed, clarify or block. With only an id, shows the contract; with none, lists them.',
  annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
  command: { name: 'check', arguments: ['contract_id', 'output'] },
  input: z.strictObject({
    contract_id: contractIdInput,
    output: z.string().optional().describe('The text to check'),
    request: z.string().optional(),
    close: z.boolean().optional().describe('Lifts it; with a failed check, asks the person'),
    freeze: z.boolean().optional().describe('Asks the person to fix the checks for a harness'),
    full: z.boolean().optional().describe('Do not cut a long reply'),
    project: projectInput,
  }),
  output,

  async run({ contract_id: id, output: text, request, close, freeze, full, project }, context) {
    const isWhole = full || !context.longLived;
    if (!id) {
      if (text === undefined && request === undefined && !close && !freeze) return listing(project, isWhole, context);
      throw new HeedError('Give a contract_id. With no arguments, `check_contract` (`heed check`) lists them.');
    }
    if (close && freeze) throw new HeedError('Give close or freeze, not both.');
    const { workspace, cwd, ask, longLived } = context;
    // An agent that works under a contract takes it up. A command in a script has no session.
    const isInUse = longLived && (text !== undefined || request !== undefined);
    const site = isInUse ? await siteOfContract(workspace, getContract(workspace.store, id), cwd) : undefined;
    const session = site && (await sessionOf(context, site));
    const action = close ? 'close' : freeze ? 'freeze' : undefined;
    const checked = await checkContract(
      workspace,
      { contractId: id, output: text, request, action, session },
      confirmThrough(ask),
    );

    const { stored, mappings, rows, reading, refused } = checked;
    const { contract, answered_by: answeredBy, ended_by: endedBy } = stored;
    const isShown = text === undefined && !action;
    const reply: Reply = {
      contract_id: stored.id,
      status: stored.status,
      ...reading,
      // Questions belong to a request or to showing the contract. `missing_fields` is always there.
      questions: isShown || request !== undefined ? reading.questions : undefined,
      verdict: verdictOf(rows),
      rows,
      ...(stored.frozen && refused !== 'freeze' && { harness: harnessOf(mappings, rows) }),
      ...(isShown && { contract, answered_by: answeredBy, ended_by: endedBy }),
      ...(refused && { needs_person: true }),
      notes: notesOn(checked),
    };
    if (isWhole || abridged(reply, render) === reply) return reply;
    // Rows are cut from the end, so the failures go first.
    return abridged(
      { ...reply, rows: rows.toSorted((a, b) => Number(b.status === 'fail') - Number(a.status === 'fail')) },
      render,
    );
  },

  render,

  failed: ({ verdict, posture, needs_person: needsPerson = false }) =>
    verdict === 'fail' || posture === 'block' || needsPerson,
});

async function listing(project: string | undefined, isWhole: boolean, { workspace, cwd }: ToolContext): Promise<Reply> {
  const sites = await workspace.sites(project, cwd);
  const all = sites.flatMap((site) => listContracts(workspace.store, site.project)).map(summaryOf);
  const contracts = isWhole ? all : fitting(all, MOST_REPLY_CHARACTERS - 200);
  const cut = contracts.length < all.length ? `; these are the first ${contracts.length}, and \`full\` gives all` : '';
  const note =
    all.length > 0
      ? `${count(all.length, 'contract')}${cut}.`
      : 'No contracts. `elicit_contract` (`heed contract "request"`) opens one.';
  return { contracts, notes: [note] };
}

/** The field is required, since a host may accept an empty form without showing it. */
function confirmThrough(ask: Ask | undefined): Confirm {
  return async (name, lines, title) => {
    const answer = await ask?.({
      message: lines.join('\n'),
      fields: [{ name, title, options: ['no', 'yes'], required: true }],
    });
    return answer?.action === 'accept' && answer.values[name] === 'yes';
  };
}

function notesOn({ stored: { id, failing, status: state }, refused }: Checked): string[] {
  const notes = failing.length > 0 ? [`Failed, and not passed since: ${clip(failing.join('; '), 400)}`] : [];
  if (state === 'closed') notes.push('It is closed, so its goal, criteria and non-goals bind no session.');
  if (refused) {
    const cause =
      refused === 'close'
        ? 'It stays open: only the person can close it with a failed check'
        : 'Not frozen: the person has to review the checks';
    notes.push(`${cause}. They can run \`heed check ${id} --${refused}\` in a terminal.`);
  }
  return notes;
}

function render(reply: Reply): string {
  const {
    contracts,
    contract,
    rows = [],
    harness,
    warning_card: warning,
    questions = [],
    missing_fields: missing = [],
    notes,
  } = reply;
  if (contracts) {
    const lines = contracts.map(
      (each) =>
        `${each.contract_id}  ${each.status.padEnd(6)}  ${each.posture.padEnd(8)}  ${dayOf(each.updated)}  ${each.goal}`,
    );
    return [...lines, ...notes].join('\n');
  }
  const floor = reply.structural_floor === reply.posture ? '' : ` (floor: ${reply.structural_floor})`;
  const ending = reply.ended_by ? `, ended by ${reply.ended_by}` : '';
  const frozen = harness?.checks.map(
    ({ name, check, status: result }) => `  ${result}  ${oneLine(name)}${check ? ` [${describeCheck(check)}]` : ''}`,
  );
  return [
    `Contract ${reply.contract_id}: ${reply.status}, ${reply.posture}${floor}${ending}`,
    ...(warning ? [`${warning.code}: ${warning.message}`] : []),
    ...(contract
      ? renderContract(contract, reply.answered_by ?? {})
      : [`Verdict: ${reply.verdict}`, ...rows.map(renderRow)]),
    ...(frozen ? ['Frozen checks:', ...frozen] : []),
    ...(questions.length === 0 && missing.length > 0
      ? [`Not answered: ${missing.join(', ')}`]
      : renderQuestions(questions)),
    ...notes,
  ].join('\n');
}

function renderRow(row: Row): string {
  const details = [row.span && `at ${row.span.join('-')}`, row.code, row.reason].filter(Boolean).join(', ');
  return `  ${row.status.padEnd(9)}  ${oneLine(nameOf(row))}${details && ` (${details})`}`;
}
