import type { Evidence } from '../intentcode/types.ts';
import { CHECKLIST, type ChecklistField, type Contract, emptyContract, type SpokenField } from './schema.ts';
import { saysSomething } from './wording.ts';

export const ANSWERERS = ['form', 'quote', 'agent'] as const;
export type Answerer = (typeof ANSWERERS)[number];

/** One item of an answer, with the person's words behind it. */
export interface Vouched {
  text: string;
  evidence: Evidence;
}

/** A contract, and who stands behind each part of it. */
export interface Agreement {
  /** The request that opened it. It differs from the goal once that is replaced. */
  request: string;
  contract: Contract;
  answered_by: Record<string, Answerer>;
  /** The person's latest answer for each field. It outlasts an agent's overwriting, and goes on binding. */
  vouched: Record<string, { by: Answerer; items: Vouched[] }>;
}

export function newAgreement(request: string): Agreement {
  return { request, contract: emptyContract(request), answered_by: {}, vouched: {} };
}

/** The parts of a field that count as an answer. */
export function itemsOf(contract: Contract, field: SpokenField): string[] {
  return [contract[field] ?? []].flat().filter(saysSomething);
}

export function missingFields(contract: Contract): ChecklistField[] {
  return CHECKLIST.filter((field) => itemsOf(contract, field).length === 0);
}

/** The answers that are the agent's alone. */
export function unconfirmedFields({ answered_by: answeredBy }: Agreement): string[] {
  return Object.keys(answeredBy).filter((field) => answeredBy[field] === 'agent');
}
