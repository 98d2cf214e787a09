import { HeedError } from '../core/error.ts';
import { clip, oneLine } from '../core/format.ts';
import { describeIssues } from '../core/issues.ts';
import { type Agreement, itemsOf } from './agreement.ts';
import { CRITERION_KINDS, type CriterionKind } from './checks.ts';
import { expertiseLevelOf, riskLevelOf } from './levels.ts';
import { compilePattern } from './pattern.ts';
import { confidenceOf, questionOnAssumption, questionOnRisk } from './questions.ts';
import { type Answers, answersSchema, type Assumption, type Contract, MOST_ITEMS, textAnswer } from './schema.ts';
import { attribute, type Witness } from './witness.ts';
import { gistOf, saysSomething } from './wording.ts';

const STATED_CONFIDENCE = 0.6;
const MOST_QUOTED = 500;
const NO_CRITERIA: Assumption = {
  statement: 'The person declined to say what success is, so the request is taken at its word.',
  confidence: 0.35,
  source: 'fallback',
};

/** The agreement after one more round of answers, with notes on what was not taken. The earlier one is not changed. */
export function mergeAnswers(
  earlier: Agreement,
  given: Record<string, unknown>,
  witness: Witness,
): { agreement: Agreement; notes: string[] } {
  const present = Object.entries(given).filter(([, value]) => value !== null && value !== undefined);
  const parsed = answersSchema.safeParse(Object.fromEntries(present));
  if (!parsed.success) throw badAnswers(describeIssues(parsed.error));
  const round = new Round(structuredClone(earlier), witness);
  round.takeFields(parsed.data);
  for (const [field, value] of present) if (!Object.hasOwn(answersSchema.shape, field)) round.takeOther(field, value);
  return { agreement: settled(round.agreement), notes: round.notes };
}

export function withDeclined(agreement: Agreement, declined: boolean): Agreement {
  return settled({ ...agreement, contract: { ...agreement.contract, declined_clarification: declined } });
}

/** Works out the fields that follow from the others. */
function settled(agreement: Agreement): Agreement {
  const { contract } = agreement;
  const assumptions = contract.assumptions.filter(
    ({ statement, source }) => source !== 'fallback' || statement !== NO_CRITERIA.statement,
  );
  if (contract.declined_clarification && itemsOf(contract, 'success_criteria').length === 0)
    assumptions.push(NO_CRITERIA);
  if (Math.max(assumptions.length - 1, contract.declared_risks.length) > MOST_ITEMS) {
    throw badAnswers(`A contract holds at most ${MOST_ITEMS} assumptions and ${MOST_ITEMS} declared risks.`);
  }
  const next = { ...contract, assumptions };
  return { ...agreement, contract: { ...next, confidence: confidenceOf(next) } };
}

function badAnswers(cause: string): HeedError {
  return new HeedError(`Bad answers, so nothing was changed. ${cause} \`describe\` elicit_contract shows each field.`);
}

class Round {
  readonly notes: string[] = [];
  private readonly contract: Contract;

  constructor(
    readonly agreement: Agreement,
    private readonly witness: Witness,
  ) {
    this.contract = agreement.contract;
  }

  /** An answer replaces its field. An empty one changes nothing. */
  takeFields(answers: Answers): void {
    const { contract } = this;
    if (answers.goal) this.takeGoal(answers.goal);
    for (const field of [
      'why',
      'success_criteria',
      'failure_criteria',
      'non_goals',
      'cost_constraint',
      'deadline',
    ] as const) {
      const answer = answers[field];
      if (isEmpty(answer)) continue;
      Object.assign(contract, { [field]: answer });
      const items = itemsOf(contract, field);
      if (items.length > 0) attribute(this.agreement, field, items, this.witness);
      else {
        delete this.agreement.answered_by[field];
        this.notes.push(`The answer for ${field} says nothing, so it does not count.`);
      }
    }
    this.takeLevel('risk_tolerance', answers.risk_tolerance, riskLevelOf);
    this.takeLevel('user_expertise_level', answers.user_expertise_level, expertiseLevelOf);
    for (const field of [
      'context',
      'constraints',
      'resource_bounds',
      'guardrails',
      'checkpoints',
      'breakpoints',
      'subtasks',
    ] as const) {
      if (!isEmpty(answers[field])) Object.assign(contract, { [field]: answers[field] });
    }
    // Risks add up, so that none is settled by leaving it out.
    contract.declared_risks = [...new Set([...contract.declared_risks, ...(answers.declared_risks ?? [])])];
    for (const assumption of answers.assumptions ?? []) this.assume(assumption);
    for (const kind of CRITERION_KINDS) this.takeChecks(kind, answers[`${kind}_checks`]);
  }

  /** An answer to a question of the agent's, or about a risk or an assumption. */
  takeOther(field: string, value: unknown): void {
    const { contract } = this;
    const own = contract.clarifications.find((question) => question.field === field);
    const risk = contract.declared_risks.find((each) => questionOnRisk(each).field === field);
    const assumption = contract.assumptions.find((each) => questionOnAssumption(each).field === field);
    if (!own && !risk && !assumption) {
      this.notes.push(`"${clip(field, 60)}" is no field or question of this contract, so it was ignored.`);
      return;
    }
    const parsed = textAnswer.safeParse(value);
    if (!parsed.success) throw badAnswers(`${field}: ${describeIssues(parsed.error)}`);
    const answer = parsed.data.trim();
    const choice = gistOf(answer);
    if (own && answer) own.answer = answer;
    else if (risk && ['accepted', 'handled'].includes(choice)) {
      contract.handled_risks = [...new Set([...contract.handled_risks, risk])];
    } else if (assumption && ['right', 'wrong'].includes(choice)) {
      Object.assign(assumption, { confidence: choice === 'right' ? 1 : 0, source: 'explicit' });
    } else {
      this.reopen(field, risk);
      return;
    }
    attribute(this.agreement, field, [answer], this.witness);
  }

  /** The person can take back the agent's claim that a risk is settled. */
  private reopen(field: string, risk: string | undefined): void {
    if (!risk || this.witness.via !== 'form') return;
    this.contract.handled_risks = this.contract.handled_risks.filter((each) => each !== risk);
    delete this.agreement.answered_by[field];
  }

  private takeGoal(goal: string): void {
    const { agreement, contract } = this;
    if (!saysSomething(goal)) return;
    if (oneLine(goal) !== oneLine(contract.goal)) {
      this.state(`The goal "${clip(goal, MOST_QUOTED)}" replaces "${clip(contract.goal, MOST_QUOTED)}".`);
      contract.goal = goal;
    } else if (!agreement.answered_by.goal) return;
    attribute(agreement, 'goal', [goal], this.witness);
  }

  private takeLevel<Field extends 'risk_tolerance' | 'user_expertise_level'>(
    field: Field,
    answer: string | undefined,
    read: (text: string) => Contract[Field] | undefined,
  ): void {
    if (!answer?.trim() || gistOf(answer) === 'unknown') return;
    const level = read(answer);
    if (!level) {
      this.state(`On ${field}, the answer was "${clip(answer, MOST_QUOTED)}".`);
      this.notes.push(`The answer for ${field} names no single level, so it is kept as an assumption.`);
      return;
    }
    // Saying again what the person chose, in whatever words, leaves it theirs.
    const held = this.agreement.vouched[field]?.items[0]?.text;
    this.contract[field] = level;
    attribute(this.agreement, field, [held && read(held) === level ? held : answer], this.witness);
  }

  private takeChecks(kind: CriterionKind, given: Answers['success_checks']): void {
    const field = `${kind}_checks` as const;
    const criteria = this.contract[`${kind}_criteria`];
    const checks = Object.entries(given ?? this.contract[field]).map(([key, check]) => [key.trim(), check] as const);
    for (const [key, { kind: checkKind, value = '' }] of checks) {
      const name = `"${clip(key, 80)}"`;
      if (!criteria.includes(key)) {
        if (given)
          throw badAnswers(`${field} has the key ${name}, which is not the exact text of one of the ${kind}_criteria.`);
        this.notes.push(`The check for ${name} went with its criterion.`);
      } else if (given && checkKind === 'regex') {
        const pattern = compilePattern(value);
        if ('refused' in pattern)
          this.notes.push(`${name} will stay unchecked, since its pattern is refused: ${pattern.refused}.`);
      }
    }
    this.contract[field] = Object.fromEntries(checks.filter(([key]) => criteria.includes(key)));
  }

  private state(statement: string): void {
    this.assume({ statement, confidence: STATED_CONFIDENCE, source: 'explicit' });
  }

  private assume(assumption: Assumption): void {
    const held = this.contract.assumptions.find(({ statement }) => statement === assumption.statement);
    if (held) Object.assign(held, assumption);
    else this.contract.assumptions.push(assumption);
  }
}

function isEmpty(answer: unknown): boolean {
  if (typeof answer === 'string') return answer.trim() === '';
  return answer === undefined || answer === null || (typeof answer === 'object' && Object.keys(answer).length === 0);
}
