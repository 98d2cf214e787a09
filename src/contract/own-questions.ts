import * as z from 'zod';
import { HeedError } from '../core/error.ts';
import { describeIssues } from '../core/issues.ts';
import type { Agreement } from './agreement.ts';
import { questionFor } from './questions.ts';
import { contractSchema, isSpokenField, type Question } from './schema.ts';

const MOST_QUESTIONS = 20;
const REASON = 'The agent asks this about the task.';
const words = z.string().trim().min(1).max(1000);

const ownQuestions = z
  .array(
    z.preprocess(
      (given) => (typeof given === 'string' ? { question: given } : given),
      z.object({
        question: words,
        field: z
          .string()
          .regex(/^[a-z][\w-]{0,59}$/i, 'must be a short name of letters, digits and underscores')
          .refine((field) => isSpokenField(field) || !(field in contractSchema.shape), 'is taken by the contract')
          .optional(),
        reason: words.optional(),
        options: z.array(words).min(2).max(MOST_QUESTIONS).optional(),
        default: words.optional(),
      }),
    ),
  )
  .max(MOST_QUESTIONS);

/**
 * Adds the agent's questions to a contract. One that names a field of the contract is returned as `drafts`: it keeps
 * Heed's wording, so that the person knows what they answer, and the agent's becomes its reason.
 */
export function addQuestions(agreement: Agreement, given: unknown[]): { agreement: Agreement; drafts: Question[] } {
  const parsed = ownQuestions.safeParse(given);
  if (!parsed.success) throw new HeedError(`Bad questions, so nothing was changed. ${describeIssues(parsed.error)}`);
  const clarifications = [...agreement.contract.clarifications];
  const drafts: Question[] = [];
  for (const { field: named, reason = REASON, ...asked } of parsed.data) {
    if (named && isSpokenField(named)) {
      drafts.push({ ...questionFor(named), reason: asked.question, ...(asked.default && { default: asked.default }) });
    } else if (!clarifications.some(({ question }) => question === asked.question)) {
      const isTaken = (field: string): boolean => field in {} || clarifications.some((each) => each.field === field);
      let field = named ?? 'question_1';
      for (let number = 2; isTaken(field); number++) field = `${named ?? 'question'}_${number}`;
      clarifications.push({ field, ...asked, reason });
    }
  }
  if (clarifications.length > MOST_QUESTIONS) {
    throw new HeedError(`A contract holds at most ${MOST_QUESTIONS} questions of your own, so nothing was changed.`);
  }
  return { agreement: { ...agreement, contract: { ...agreement.contract, clarifications } }, drafts };
}
