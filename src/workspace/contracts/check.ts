import { checkOutput, describeCheck, type Mapping, mappingsOf, nameOf, type Row } from '../../contract/checks.ts';
import { type Interpretation, interpret, withAdvice } from '../../contract/interpret.ts';
import { isLongerThan, MOST_TEXT } from '../../contract/schema.ts';
import { HeedError } from '../../core/error.ts';
import { clip } from '../../core/format.ts';
import { redact } from '../../core/redact.ts';
import { getContract, saveContract, type StoredContract, takenUp } from './stored.ts';
import type { Workspace } from '../workspace.ts';

/** Hosts give up on a tool call after a minute. */
const ADVICE_PATIENCE_MS = 45_000;
const MOST_SHOWN = 200;

type Action = 'close' | 'freeze';

export interface CheckCall {
  contractId: string;
  output?: string;
  request?: string;
  action?: Action;
  /** A session that takes the contract up. */
  session?: string;
}

/** Asks the person for a yes. */
export type Confirm = (action: Action, lines: string[], question: string) => Promise<boolean>;

export interface Checked {
  stored: StoredContract;
  mappings: Mapping[];
  rows: Row[];
  reading: Interpretation;
  /** The action, if it needed the person and they did not agree. */
  refused?: Action;
}

/** Judges an output and a request, and closes or freezes the contract if that is allowed. */
export async function checkContract(workspace: Workspace, call: CheckCall, confirm: Confirm): Promise<Checked> {
  const { contractId, action, session } = call;
  const { store } = workspace;
  const before = getContract(store, contractId);
  const mappings = (action !== 'freeze' && before.frozen) || mappingsOf(before.contract);
  const rows = checkOutput(mappings, call.output);
  const isAllowed =
    action === 'close' ? await mayClose(before, rows, confirm) : action && (await mayFreeze(before, mappings, confirm));
  const reading = await readingOf(workspace, before, call.request);

  const stored = store.database.write(() => {
    const held = getContract(store, contractId);
    if (held.status === 'closed') return held;
    const next: StoredContract = {
      ...(session ? takenUp(held, session) : held),
      failing: failingAfter(held, rows),
      ...(isAllowed && (action === 'close' ? { status: 'closed' } : { frozen: mappings })),
    };
    if (JSON.stringify(next) !== JSON.stringify(held)) saveContract(store, next);
    return next;
  });
  return { stored, mappings, rows, reading, refused: isAllowed ? undefined : action };
}

/** Only a pass clears a failure, so that it cannot be lost by leaving out the output or the check. */
function failingAfter({ failing }: StoredContract, rows: Row[]): string[] {
  const named = (wanted: Row['status']): string[] => rows.filter((row) => row.status === wanted).map(nameOf);
  const passed = new Set(named('pass'));
  return [...new Set([...failing.filter((name) => !passed.has(name)), ...named('fail')])];
}

async function readingOf(
  workspace: Workspace,
  stored: StoredContract,
  given: string | undefined,
): Promise<Interpretation> {
  const { contract, status } = stored;
  if (given === undefined) return interpret(contract.goal, stored);
  const request = isLongerThan(given, MOST_TEXT) ? given : redact(given);
  const floor = interpret(request, stored, status === 'closed');
  const settings = await workspace.settings.read();
  const executor = settings.executor?.contract_advice && (await import('../../models/index.ts')).executorOf(settings);
  if (!executor) return floor;
  return withAdvice(floor, { request, contract }, (job) => executor.ask({ ...job, patience: ADVICE_PATIENCE_MS }));
}

async function mayClose(stored: StoredContract, rows: Row[], confirm: Confirm): Promise<boolean> {
  const failing = failingAfter(stored, rows);
  if (stored.status === 'closed' || failing.length === 0) return true;
  const heading = `These checks for "${clip(stored.contract.goal, MOST_SHOWN)}" failed:`;
  return confirm(
    'close',
    [heading, ...failing.map((name) => `- ${clip(name, MOST_SHOWN)}`)],
    'Close the contract anyway?',
  );
}

async function mayFreeze(
  { contract, status }: StoredContract,
  mappings: Mapping[],
  confirm: Confirm,
): Promise<boolean> {
  if (status === 'closed') throw new HeedError('The contract is closed, so its checks cannot be frozen.');
  if (!mappings.some(({ check }) => check)) {
    throw new HeedError(
      'The contract has no checks to freeze. Add success_checks or failure_checks with `elicit_contract`.',
    );
  }
  const lines = mappings.map(({ check, ...about }) => {
    const test = check && `${about.kind === 'success' ? 'passes' : 'fails'} on ${describeCheck(check)}`;
    return `- ${clip(nameOf(about), MOST_SHOWN)}: ${test ?? 'not checked'}`;
  });
  return confirm(
    'freeze',
    [`The checks for "${clip(contract.goal, MOST_SHOWN)}":`, ...lines],
    'Freeze them as the standard of done?',
  );
}
