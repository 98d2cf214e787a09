import { clip } from '../core/format.ts';
import { shortHash } from '../core/hash.ts';
import { type Agreement, itemsOf, missingFields, unconfirmedFields } from './agreement.ts';
import {
  type Assumption,
  CHECKLIST,
  type Contract,
  EXPERTISE_LEVELS,
  isSpokenField,
  type Question,
  RISK_LEVELS,
  type SpokenField,
} from './schema.ts';

export const ENDINGS = ['confidence', 'incomplete', 'question_budget', 'declined'] as const;
export type Ending = (typeof ENDINGS)[number];

export interface Thresholds {
  maxQuestions: number;
  confidence: number;
}

export const DEFAULT_THRESHOLDS: Thresholds = { maxQuestions: 5, confidence: 0.82 };
const ASSUMPTION_PENALTY = 0.08;
const MOST_QUOTED = 300;

const WORDING: Record<SpokenField, Omit<Question, 'field'>> = {
  goal: { question: 'What is the goal?', reason: 'It replaces the request.' },
  why: { question: 'Why do you want this?', reason: 'The purpose decides between readings of the request.' },
  success_criteria: { question: 'What will you see when it is done?', reason: 'The result is checked against this.' },
  failure_criteria: {
    question: 'What must not happen?',
    reason: 'Such an outcome fails the work, whatever else is done.',
  },
  non_goals: {
    question: 'What is out of scope?',
    reason: 'Files named here are protected. If there is no limit, say "everything is in scope".',
  },
  risk_tolerance: {
    question: 'How much risk do you accept?',
    reason: 'Low means small, reversible steps; high allows bold changes.',
    options: [...RISK_LEVELS],
  },
  user_expertise_level: {
    question: 'How well do you know this area?',
    reason: 'It sets how much is explained.',
    options: [...EXPERTISE_LEVELS],
  },
  cost_constraint: { question: 'What may it cost?', reason: 'It limits the choice of approach.' },
  deadline: { question: 'When is it needed?', reason: 'It limits how much is attempted.' },
};

export function questionFor(field: SpokenField): Question {
  return { field, ...WORDING[field] };
}

export function questionOnRisk(risk: string): Question {
  return {
    field: `risk_${shortHash(risk).slice(0, 6)}`,
    question: `Is this risk accepted or handled: ${clip(risk, MOST_QUOTED)}?`,
    reason: 'A declared risk holds the work until you settle it.',
    options: ['open', 'accepted', 'handled'],
  };
}

export function questionOnAssumption({ statement }: Assumption): Question {
  return {
    field: `assumption_${shortHash(statement).slice(0, 6)}`,
    question: `Is this assumption right: ${clip(statement, MOST_QUOTED)}?`,
    reason: 'Too much is assumed for the contract to count as complete.',
    options: ['unsure', 'right', 'wrong'],
  };
}

export function questionsOnRisks({ declared_risks: declared, handled_risks: handled }: Contract): Question[] {
  return declared.filter((risk) => !handled.includes(risk)).map(questionOnRisk);
}

function penaltyOf({ assumptions }: Contract): number {
  return ASSUMPTION_PENALTY * assumptions.filter(({ source }) => source !== 'explicit').length;
}

/** The share of the checklist that is answered, less a penalty for each assumption that nobody stated. */
export function confidenceOf(contract: Contract): number {
  const share = 1 - missingFields(contract).length / CHECKLIST.length;
  return Math.max(0, Number((share - penaltyOf(contract)).toFixed(6)));
}

/** The checklist's open fields within the budget, then whatever else keeps this contract from being settled. */
export function openQuestions(contract: Contract, thresholds: Thresholds): Question[] {
  const cannotBeReached = 1 - penaltyOf(contract) < thresholds.confidence;
  const doubted = contract.assumptions.filter(({ source }) => cannotBeReached && source !== 'explicit');
  return [
    ...missingFields(contract).slice(0, thresholds.maxQuestions).map(questionFor),
    ...questionsOnRisks(contract).slice(0, thresholds.maxQuestions),
    ...doubted.slice(0, thresholds.maxQuestions).map(questionOnAssumption),
    ...contract.clarifications.filter(({ answer }) => answer === undefined),
  ];
}

/** The questions that only the agent has answered, each offering that answer for the person to accept or change. */
export function questionsToConfirm(agreement: Agreement): Question[] {
  const { contract, vouched } = agreement;
  const others = [
    ...contract.clarifications.map(({ answer, ...question }) => ({ ...question, default: answer })),
    ...contract.handled_risks.map(questionOnRisk),
    ...contract.assumptions.map(questionOnAssumption),
  ];
  return unconfirmedFields(agreement).flatMap((field) => {
    const asked = isSpokenField(field)
      ? { ...questionFor(field), default: itemsOf(contract, field).join('\n') }
      : others.find((question) => question.field === field);
    const earlier = vouched[field]?.items.map(({ text }) => text).join('; ');
    const reason = earlier
      ? `The agent changed your answer, which was: ${clip(earlier, MOST_QUOTED)}`
      : 'The agent answered this for you. Accept or change it.';
    return asked ? [{ ...asked, reason }] : [];
  });
}

export function endingOf(contract: Contract, declined: boolean, thresholds: Thresholds): Ending {
  if (declined) return 'declined';
  if (contract.confidence >= thresholds.confidence) return 'confidence';
  return missingFields(contract).length >= thresholds.maxQuestions ? 'question_budget' : 'incomplete';
}
