import * as z from 'zod';
import { HeedError } from '../core/error.ts';
import { clip } from '../core/format.ts';
import { describeIssues } from '../core/issues.ts';
import { redact } from '../core/redact.ts';
import { checkCitation } from './citations.ts';
import { sharedTopics } from './topics.ts';
import { BASES, type Change, type Evidence, type Intent, type Labelled, LONGEST } from './types.ts';
import { type Proposal, type Rejection, type Status, STATUSES } from './types.ts';

const MOST_ROWS = 512;
const MOST_CITATIONS = 8;
/** "Strongly implied": 10 is for what the person stated. */
const MOST_INFERRED_CONFIDENCE = 8;

const lowerCased = (given: unknown): unknown => (typeof given === 'string' ? given.trim().toLowerCase() : given);
const sentence = (length: number): z.ZodType<string, string> =>
  z.string().overwrite((text) => clip(redact(text.slice(0, 10 * length)), length));

const claim = {
  intent: sentence(LONGEST.intent).refine(Boolean, 'must not be empty'),
  reasoning: sentence(LONGEST.reasoning),
  basis: z.preprocess(lowerCased, z.enum(BASES)),
  confidence: z.number().min(1).max(10).overwrite(Math.round),
  status: z.preprocess(lowerCased, z.enum(STATUSES)).optional(),
};
const heldId = z.string().nullable().optional();
const citations = z.array(z.object({ message: z.string(), excerpt: z.string() }));

const proposedRow = z.object({ ...claim, citations });
const updatingRow = proposedRow.extend({ id: heldId });
const revisedRow = z.object({ id: heldId, ...claim, proposals: z.array(z.string()) });
const anyAnswer = z.object({ intents: z.array(z.unknown()).max(MOST_ROWS), discard: z.array(z.string()).nullish() });

const ANSWERS = {
  propose: z.object({ intents: z.array(proposedRow) }),
  update: z.object({ intents: z.array(updatingRow) }),
  revise: z.object({ intents: z.array(revisedRow), discard: z.array(z.string()) }),
};

/** With `strict` every property is required, as hosted models demand. */
export function schemaOf(answer: keyof typeof ANSWERS, strict: boolean): Record<string, unknown> {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(ANSWERS[answer], {
    override({ jsonSchema }) {
      if (strict && jsonSchema.properties) jsonSchema.required = Object.keys(jsonSchema.properties);
    },
  });
  return schema;
}

/** An answer of which nothing can be used. */
export class UnusableAnswer extends HeedError {
  constructor(
    message: string,
    readonly rejected: Rejection[] = [],
  ) {
    super(message);
  }
}

export interface Checked {
  changes: Change[];
  rejected: Rejection[];
}

/** Keeps the proposals whose citations hold. Who spoke, and when, comes from the material and never from the model. */
export function checkProposals(answer: unknown, passages: Labelled[], held: Intent[]): Checked {
  const byId = new Map(passages.map((passage) => [passage.id, passage]));
  const { rows, rejected } = rowsOf(answer, updatingRow);
  const changes = rows.flatMap(({ id, citations: cited, status, ...row }): Change[] => {
    const reject = (reason: string): [] => (rejected.push({ intent: row.intent, reason }), []);
    const evidence: Evidence[] = [];
    const texts: string[] = [];
    const faults: string[] = cited.length === 0 ? ['it cites nothing'] : [];
    for (const citation of cited.slice(0, MOST_CITATIONS)) {
      const checked = checkCitation(citation, byId);
      if (typeof checked === 'string') faults.push(checked);
      else if (!evidence.some(({ message }) => message === checked.message)) {
        const { text = '', question = '' } = byId.get(citation.message.trim()) ?? {};
        evidence.push(checked);
        texts.push(`${question}\n${text}`);
      }
    }
    if (evidence.length === 0) return reject(`Dropped: ${faults.join('; ')}.`);
    if (faults.length > 0) reject(`A citation was dropped: ${faults.join('; ')}.`);
    const target = held.find((intent) => intent.id === id);
    if (!target && (status ?? 'open') === 'open' && evidence.every(({ role }) => role === 'assistant')) {
      return reject("Dropped: it cites only the assistant. An intent needs the person's words, or a note.");
    }
    // "That works now" can close a held intent without naming it, but no new one rests on so little.
    if (!target && sharedTopics(row.intent, texts) === 0) {
      return reject("Dropped: it has no word in common with the messages cited. Use the person's terms and language.");
    }
    const ownWords = texts.filter((_text, index) => evidence[index]?.role === 'user');
    const isStated = sharedTopics(row.intent, ownWords) > 0 || target?.basis === 'explicit';
    return [{ ...row, ...weighed(row, isStated), status: status ?? 'open', target: target?.id, evidence }];
  });
  // Taken for "there is nothing here", such an answer would lose the chunk.
  if (changes.length === 0 && rejected.length > 0)
    throw new UnusableAnswer('No intent in the answer passed its checks.', rejected);
  return { changes, rejected };
}

/** The revise run may consolidate, but not originate. A proposal that it neither uses nor discards stands as it is. */
export function checkRevision(answer: unknown, proposals: Proposal[], held: Intent[]): Checked {
  const { rows, rejected, discard } = rowsOf(answer, revisedRow);
  const settled = new Set(proposals.filter((_proposal, index) => discard.includes(proposalLabel(index))));
  const changes = rows.flatMap(({ id, proposals: labels, status, ...row }): Change[] => {
    const reject = (reason: string): [] => (rejected.push({ intent: row.intent, reason }), []);
    const cited = proposals.filter((_proposal, index) => labels.includes(proposalLabel(index)));
    const target = held.find((intent) => intent.id === id);
    if (!target && cited.length === 0) return reject('Dropped: it names no intent and no proposal of this job.');
    const sources = [...cited, ...(target ? [target] : [])];
    if (
      sharedTopics(
        row.intent,
        sources.map(({ intent }) => intent),
      ) === 0
    ) {
      return reject('Dropped: it has no word in common with what it draws on.');
    }
    for (const proposal of cited) settled.add(proposal);
    const isStated = sources.some(({ basis }) => basis === 'explicit');
    const changeTo = (to: Status, from: Proposal[]): Change => {
      return {
        ...row,
        ...weighed(row, isStated),
        status: to,
        target: target?.id,
        evidence: from.flatMap(({ evidence }) => evidence),
      };
    };
    const wanted = status ?? cited.at(-1)?.status ?? target?.status ?? 'open';
    const requests = cited.filter((proposal) => proposal.status === 'open');
    if (wanted === 'open' || requests.length === 0) return [changeTo(wanted, cited)];
    // A request is no evidence of its own end, and must not be lost if the end is not shown.
    return [
      changeTo('open', requests),
      changeTo(
        wanted,
        cited.filter((proposal) => !requests.includes(proposal)),
      ),
    ];
  });
  return { changes: [...changes, ...proposals.filter((proposal) => !settled.has(proposal))], rejected };
}

export function proposalLabel(index: number): string {
  return `p${index + 1}`;
}

function weighed(row: Pick<Change, 'basis' | 'confidence'>, isStated: boolean): Pick<Change, 'basis' | 'confidence'> {
  if (isStated) return { basis: row.basis, confidence: row.confidence };
  return { basis: 'inferred', confidence: Math.min(row.confidence, MOST_INFERRED_CONFIDENCE) };
}

/** One malformed row does not cost the others. */
function rowsOf<Row>(
  answer: unknown,
  shape: z.ZodType<Row>,
): { rows: Row[]; rejected: Rejection[]; discard: string[] } {
  const parsed = anyAnswer.safeParse(answer);
  if (!parsed.success) throw new UnusableAnswer(`The answer does not fit the schema. ${describeIssues(parsed.error)}`);
  const rows: Row[] = [];
  const rejected: Rejection[] = [];
  for (const [index, given] of parsed.data.intents.entries()) {
    const row = shape.safeParse(given);
    if (row.success) rows.push(row.data);
    else rejected.push({ intent: `row ${index + 1}`, reason: `Dropped: ${describeIssues(row.error)}` });
  }
  return { rows, rejected, discard: parsed.data.discard ?? [] };
}
