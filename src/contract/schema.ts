import * as z from 'zod';

/** In code points, for a request and for an output. */
export const MOST_TEXT = 100_000;
export const MOST_ITEMS = 100;
const MOST_ITEM_CHARACTERS = 2000;
const MOST_ANSWER_CHARACTERS = 10_000;
const MOST_CHECK_CHARACTERS = 256;

/** The fields that make a contract complete, in the order of asking. */
export const CHECKLIST = ['why', 'success_criteria', 'failure_criteria', 'non_goals', 'risk_tolerance'] as const;
export type ChecklistField = (typeof CHECKLIST)[number];

/** The fields that only the person can speak for. */
export const SPOKEN_FIELDS = ['goal', ...CHECKLIST, 'user_expertise_level', 'cost_constraint', 'deadline'] as const;
export type SpokenField = (typeof SPOKEN_FIELDS)[number];

export const RISK_LEVELS = ['low', 'medium', 'high'] as const;
export const EXPERTISE_LEVELS = ['beginner', 'intermediate', 'expert'] as const;

export function isChecklistField(name: string): name is ChecklistField {
  return CHECKLIST.some((field) => field === name);
}

export function isSpokenField(name: string): name is SpokenField {
  return SPOKEN_FIELDS.some((field) => field === name);
}

export function isLongerThan(text: string, codePoints: number): boolean {
  return text.length > codePoints && (text.length > 2 * codePoints || Array.from(text).length > codePoints);
}

export const textCheckSchema = z
  .strictObject({
    kind: z.enum(['contains', 'absent', 'regex', 'word_count']),
    value: z
      .string()
      .refine((value) => !isLongerThan(value, MOST_CHECK_CHARACTERS), `is over ${MOST_CHECK_CHARACTERS} characters`)
      .optional(),
    min_words: z.int().min(0).max(MOST_TEXT).optional(),
    max_words: z.int().min(0).max(MOST_TEXT).optional(),
  })
  .refine(({ kind, value }) => kind === 'word_count' || Boolean(value), 'this kind of check needs a value')
  .refine(({ min_words: least = 0, max_words: most = MOST_TEXT }) => least <= most, 'min_words is over max_words');
export type TextCheck = z.output<typeof textCheckSchema>;

const checkMap = z.record(z.string(), textCheckSchema);
const strings = z.array(z.string());
const dataList = z.array(z.unknown()).max(MOST_ITEMS);

const assumptionSchema = z.object({
  statement: z.string().trim().min(1).max(MOST_ITEM_CHARACTERS),
  confidence: z.number().min(0).max(1).default(0.5),
  source: z.enum(['explicit', 'inferred', 'fallback']).default('inferred'),
});
export type Assumption = z.output<typeof assumptionSchema>;

export const questionSchema = z.object({
  field: z.string(),
  question: z.string(),
  reason: z.string(),
  options: strings.optional(),
  default: z.string().optional(),
});
export type Question = z.output<typeof questionSchema>;

/** The goal schema. It is carried from round to round, and nothing here enforces it. */
const goalData = z.object({
  context: z.unknown(),
  resource_bounds: z.record(z.string(), z.unknown()).nullable(),
  guardrails: dataList,
  checkpoints: dataList,
  breakpoints: dataList,
  subtasks: dataList,
});

export const contractSchema = z.object({
  goal: z.string(),
  why: z.string(),
  success_criteria: strings,
  failure_criteria: strings,
  non_goals: strings,
  risk_tolerance: z.enum([...RISK_LEVELS, 'unknown']),
  user_expertise_level: z.enum([...EXPERTISE_LEVELS, 'unknown']),
  cost_constraint: z.string().nullable(),
  deadline: z.string().nullable(),
  constraints: strings,
  declared_risks: strings,
  handled_risks: strings,
  assumptions: z.array(z.object({ ...assumptionSchema.shape, statement: z.string() })),
  /** The agent's own questions, with their answers once there are any. */
  clarifications: z.array(questionSchema.extend({ answer: z.string().optional() })),
  success_checks: z.record(z.string(), z.object(textCheckSchema.shape)),
  failure_checks: z.record(z.string(), z.object(textCheckSchema.shape)),
  ...goalData.shape,
  declined_clarification: z.boolean(),
  confidence: z.number(),
  confidence_method: z.literal('field_completeness_heuristic'),
});
export type Contract = z.output<typeof contractSchema>;

export const textAnswer = z
  .union([z.string(), z.number(), z.boolean(), strings], 'must be text')
  .transform((given) => [given].flat().join('\n'))
  .pipe(z.string().max(MOST_ANSWER_CHARACTERS));

/** A list, or a string with an item a line. */
const listAnswer = z
  .union([z.string(), strings], 'must be a list of strings, or a string with an item a line')
  .transform((given) => (typeof given === 'string' ? given.split(/[\r\n]/).map(withoutBullet) : given))
  .transform((items) => [...new Set(items.map((item) => item.trim()).filter(Boolean))])
  .pipe(z.array(z.string().max(MOST_ITEM_CHARACTERS)).max(MOST_ITEMS));

export function withoutBullet(line: string): string {
  return line.trim().replace(/^(?:[-*•]|\d{1,2}[.)])\s+/, '');
}

const assumptionAnswer = z.preprocess(
  (given) => (typeof given === 'string' ? { statement: given } : given),
  assumptionSchema,
);

export const answersSchema = z
  .object({
    goal: textAnswer,
    why: textAnswer,
    success_criteria: listAnswer,
    failure_criteria: listAnswer,
    non_goals: listAnswer,
    risk_tolerance: textAnswer,
    user_expertise_level: textAnswer,
    cost_constraint: textAnswer,
    deadline: textAnswer,
    constraints: listAnswer,
    declared_risks: listAnswer,
    assumptions: z.preprocess((given) => [given].flat(), z.array(assumptionAnswer).max(MOST_ITEMS)),
    success_checks: checkMap,
    failure_checks: checkMap,
    ...goalData.shape,
  })
  .partial();
export type Answers = z.output<typeof answersSchema>;

export function emptyContract(goal: string): Contract {
  return {
    goal,
    why: '',
    success_criteria: [],
    failure_criteria: [],
    non_goals: [],
    risk_tolerance: 'unknown',
    user_expertise_level: 'unknown',
    cost_constraint: null,
    deadline: null,
    constraints: [],
    declared_risks: [],
    handled_risks: [],
    assumptions: [],
    clarifications: [],
    success_checks: {},
    failure_checks: {},
    context: null,
    resource_bounds: null,
    guardrails: [],
    checkpoints: [],
    breakpoints: [],
    subtasks: [],
    declined_clarification: false,
    confidence: 0,
    confidence_method: 'field_completeness_heuristic',
  };
}
