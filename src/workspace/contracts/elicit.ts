import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { newAgreement } from '../../contract/agreement.ts';
import { CRITERION_KINDS } from '../../contract/checks.ts';
import { defaultsFor } from '../../contract/defaults.ts';
import { mergeAnswers, withDeclined } from '../../contract/merge.ts';
import { addQuestions } from '../../contract/own-questions.ts';
import { endingOf, openQuestions, questionsToConfirm, type Thresholds } from '../../contract/questions.ts';
import { isChecklistField, isLongerThan, MOST_TEXT, type Question } from '../../contract/schema.ts';
import { backingOf, type Witness } from '../../contract/witness.ts';
import { gistOf } from '../../contract/wording.ts';
import { HeedError } from '../../core/error.ts';
import { isFields } from '../../core/json.ts';
import { redact } from '../../core/redact.ts';
import type { Evidence } from '../../intentcode/types.ts';
import { getContract, listContracts, saveContract, type StoredContract, takenUp } from './stored.ts';
import { findQuote } from '../history/quotes.ts';
import type { Site } from '../site.ts';
import type { Workspace } from '../workspace.ts';

const MOST_GIVEN_CHARACTERS = 500_000;

/** What the agent brings to one round. */
export interface Call {
  contractId?: string;
  request?: string;
  answers: Record<string, unknown>;
  questions: unknown[];
  declined: boolean;
  thresholds: Thresholds;
}

type Reply = { action: 'accept'; values: Record<string, string> } | { action: 'decline' | 'cancel' };

/** Puts questions about a goal to the person. */
export type AskPerson = (goal: string, questions: Question[]) => Promise<Reply>;

interface Progress {
  stored: StoredContract;
  /** The agent's questions on fields of the contract. */
  drafts: Question[];
  notes: string[];
}

/** One round: takes the agent's answers, asks the person what is open, and only then stores the result. */
export async function elicitContract(
  workspace: Workspace,
  { site, session }: { site: Site; session: string },
  given: Call,
  ask: AskPerson | undefined,
): Promise<{ stored: StoredContract; questions: Question[]; notes: string[] }> {
  const call = checkedAndRedacted(given);
  const { store } = workspace;
  const history = await workspace.history(site.project);
  const rules = await workspace.rulebook.inForce(site, session);
  const quotes = new LRUCache<string, { evidence?: Evidence }>({
    max: 500,
    memoMethod: (words) => ({ evidence: findQuote(history, words) }),
  });
  const agent: Witness = { via: 'agent', session, time: Date.now(), findQuote: (words) => quotes.memo(words).evidence };
  const advance = (): Progress =>
    withAgentsPart(
      call.contractId ? getContract(store, call.contractId) : opened(call.request ?? '', site, agent),
      call,
      agent,
    );

  const questionsOf = ({ stored, drafts }: Progress): Question[] => {
    const defaults = defaultsFor(stored.contract.goal, rules);
    const open = openQuestions(stored.contract, call.thresholds).map((question) => {
      const offered = isChecklistField(question.field) && defaults[question.field];
      return { ...question, ...(offered && { default: offered }) };
    });
    return mergedByField([...open, ...drafts]);
  };

  const before = advance();
  // What the agent has only just answered is not open. It is put to the person in the next round.
  const toConfirm = questionsToConfirm(before.stored).filter(({ field }) => !Object.hasOwn(call.answers, field));
  const asked = mergedByField([...questionsOf(before), ...toConfirm]);
  const reply = call.declined || asked.length === 0 ? undefined : await ask?.(before.stored.contract.goal, asked);
  const declined = call.declined || reply?.action === 'decline';

  return store.database.write(() => {
    // Another process may have changed the contract while the person was answering.
    let progress = advance();
    if (reply?.action === 'accept')
      progress = withPersonsPart(progress, reply.values, { via: 'form', session, time: Date.now() });
    const agreement = declined ? withDeclined(progress.stored, true) : progress.stored;
    const ending = endingOf(agreement.contract, declined, call.thresholds);
    const stored = takenUp({ ...progress.stored, ...agreement, ended_by: ending }, session);
    if (!call.contractId) leaveEarlierDrafts(workspace, stored, session);
    saveContract(store, stored);
    return { stored, questions: questionsOf({ ...progress, stored }), notes: progress.notes };
  });
}

/** A later question on the same field adds to the earlier one. */
function mergedByField(questions: Question[]): Question[] {
  const byField = new Map<string, Question>();
  for (const question of questions) byField.set(question.field, { ...byField.get(question.field), ...question });
  return [...byField.values()];
}

function checkedAndRedacted(call: Call): Call {
  const { contractId, request, answers, questions } = call;
  if (request === undefined ? !contractId : !request.trim()) {
    throw new HeedError("The request is empty. Give the person's request in their words, or a contract_id.");
  }
  if (request && isLongerThan(request, MOST_TEXT)) {
    throw new HeedError('The request is over 100,000 characters, so nothing was changed. Give it in a few sentences.');
  }
  if (JSON.stringify([answers, questions]).length > MOST_GIVEN_CHARACTERS) {
    throw new HeedError(
      'The answers are over 500,000 characters, so nothing was changed. Keep each to a sentence or two.',
    );
  }
  const checksIn = (given: Call['answers']): string =>
    JSON.stringify(CRITERION_KINDS.map((kind) => Object.values(given[`${kind}_checks`] ?? {})));
  const safe = redactedDeeply({ answers, questions });
  if (checksIn(safe.answers) !== checksIn(answers)) {
    throw new HeedError(
      'A check holds a secret, which Heed does not store, so nothing was changed. Check for its shape with a regex.',
    );
  }
  return { ...call, ...safe, request: request && redact(request) };
}

/** Keys too, since a check's key is a criterion. A value is read beside its key, which may be `password`. */
function redactedDeeply<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data), (key, value: unknown) => {
    if (typeof value === 'string') {
      const lead = `${key}: `;
      const together = redact(lead + value);
      return together.startsWith(lead) ? together.slice(lead.length) : redact(value);
    }
    if (!isFields(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([name, inner]) => [redact(name), inner]));
  });
}

function opened(request: string, { project }: Site, witness: Witness): StoredContract {
  const agreement = newAgreement(request);
  const goal = backingOf(agreement, 'goal', [request], witness);
  const times = { created: witness.time, updated: witness.time };
  const state = { status: 'open', ended_by: 'incomplete' } as const;
  const id = randomBytes(5).toString('hex');
  return { ...agreement, vouched: goal ? { goal } : {}, id, project, ...state, ...times, sessions: [], failing: [] };
}

function withAgentsPart(earlier: StoredContract, call: Call, witness: Witness): Progress {
  if (earlier.status === 'closed') {
    throw new HeedError(`Contract ${earlier.id} is closed. Give the request without a contract_id to open a new one.`);
  }
  const { agreement: asking, drafts } = addQuestions(earlier, call.questions);
  const { agreement, notes } = mergeAnswers(asking, call.answers, witness);
  if (
    earlier.frozen &&
    CRITERION_KINDS.some((kind) => call.answers[`${kind}_checks`] ?? call.answers[`${kind}_criteria`])
  ) {
    notes.push('The checks are frozen. Outputs are judged by the frozen ones until the person freezes them again.');
  }
  return {
    stored: { ...earlier, ...agreement },
    drafts: drafts.filter(({ field }) => !Object.hasOwn(call.answers, field)),
    notes,
  };
}

function withPersonsPart({ stored, notes }: Progress, values: Record<string, string>, witness: Witness): Progress {
  const merged = mergeAnswers(stored, redactedDeeply(values), witness);
  // A host may accept an empty form without showing it.
  if (Object.values(values).every((value) => !value.trim())) return { stored, drafts: [], notes };
  const { contract, vouched, answered_by: answeredBy } = withDeclined(merged.agreement, false);
  // The form shows the goal, so answering it stands behind that.
  const goal =
    answeredBy.goal || vouched.goal ? undefined : backingOf(merged.agreement, 'goal', [contract.goal], witness);
  const clarifications = contract.clarifications.filter(({ answer }) => answer !== undefined);
  return {
    stored: {
      ...stored,
      ...merged.agreement,
      contract: { ...contract, clarifications },
      vouched: { ...vouched, ...(goal && { goal }) },
    },
    drafts: [],
    notes: [...notes, ...merged.notes],
  };
}

/** An agent that starts over on a request should not fill the digest with its attempts. The person's answers stay. */
function leaveEarlierDrafts({ store }: Workspace, next: StoredContract, session: string): void {
  const gist = gistOf(next.request);
  for (const earlier of listContracts(store, next.project)) {
    if (earlier.status === 'closed' || !earlier.sessions.includes(session) || gistOf(earlier.request) !== gist)
      continue;
    if (Object.keys(earlier.vouched).some((field) => field !== 'goal')) continue;
    saveContract(store, { ...earlier, sessions: earlier.sessions.filter((each) => each !== session) });
  }
}
