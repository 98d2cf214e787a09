import { type Answerer, itemsOf } from '../../contract/agreement.ts';
import { isChecklistField, SPOKEN_FIELDS, type SpokenField } from '../../contract/schema.ts';
import {
  type ContractSummary,
  listContracts,
  type StoredContract,
  summaryOf,
} from '../../workspace/contracts/stored.ts';
import type { Site } from '../../workspace/site.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { type Paged, pageOf, type PageRequest } from './paging.ts';

export interface ShownAnswer {
  field: SpokenField;
  /** Empty for a question that is still open. */
  items: string[];
  by?: Answerer;
  /** The person's own answer, where the agent has written over it. It goes on binding. */
  theirs: string[];
}

export interface ShownContract extends ContractSummary {
  answers: ShownAnswer[];
  clarifications: { question: string; answer?: string; by?: Answerer }[];
  failing: string[];
}

export function contractsView({ store }: Workspace, site: Site, { cursor }: PageRequest): Paged<ShownContract> {
  return pageOf(listContracts(store, site.project), cursor, (stored) => ({
    ...summaryOf(stored),
    goal: stored.contract.goal,
    answers: SPOKEN_FIELDS.map((field) => answerOf(stored, field)).filter(isWorthShowing),
    clarifications: stored.contract.clarifications.map(({ field, question, answer }) => ({
      question,
      answer,
      by: stored.answered_by[field],
    })),
    failing: stored.failing,
  }));
}

function answerOf({ contract, answered_by: answeredBy, vouched }: StoredContract, field: SpokenField): ShownAnswer {
  const by = answeredBy[field];
  const theirs = by === 'agent' ? (vouched[field]?.items ?? []).map(({ text }) => text) : [];
  return { field, items: itemsOf(contract, field), by, theirs };
}

/** The goal is the heading, unless someone has replaced it. */
function isWorthShowing({ field, items, by }: ShownAnswer): boolean {
  return field === 'goal' ? by !== undefined : isChecklistField(field) || items.length > 0;
}
