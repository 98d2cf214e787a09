import * as z from 'zod';
import { ANSWERERS } from '../contract/agreement.ts';
import { CRITERION_KINDS, describeCheck } from '../contract/checks.ts';
import { type Contract, contractSchema, type Question } from '../contract/schema.ts';
import { oneLine, shortened } from '../core/format.ts';
import { isFields } from '../core/json.ts';
import { MOST_REPLY_CHARACTERS } from './fitting.ts';

export const contractIdInput = z.string().trim().max(200).optional();
export const answeredByOutput = z.record(z.string(), z.enum(ANSWERERS));

/** Ever tighter limits on the length of a text and of a list. */
const ABRIDGEMENTS = [
  [2000, 100],
  [500, 100],
  [200, 30],
  [120, 12],
  [80, 6],
  [60, 3],
  [40, 1],
] as const;
const ABRIDGED = 'Long texts and lists are cut in this reply. `check_contract` with `full` gives them whole.';

/** A reply within the default size. Only what is shown is cut. */
export function abridged<Reply extends { notes: string[] }>(reply: Reply, render: (reply: Reply) => string): Reply {
  let shown = reply;
  for (const [characters, items] of ABRIDGEMENTS) {
    if (JSON.stringify(shown).length <= MOST_REPLY_CHARACTERS && render(shown).length <= MOST_REPLY_CHARACTERS) break;
    const cut: Reply = JSON.parse(JSON.stringify(reply), (key, value: unknown) => cutTo(key, value, characters, items));
    shown = { ...cut, notes: [...cut.notes, ABRIDGED] };
  }
  return shown;
}

/** Maps whose keys the caller chose. Other objects have a fixed shape. */
const OPEN_MAPS = new Set(['success_checks', 'failure_checks', 'resource_bounds', 'context', 'params']);

function cutTo(key: string, value: unknown, characters: number, items: number): unknown {
  if (typeof value === 'string') return shortened(value, characters);
  if (Array.isArray(value)) return key === 'span' ? value : value.slice(0, items);
  if (!isFields(value) || !OPEN_MAPS.has(key)) return value;
  return Object.fromEntries(
    Object.entries(value)
      .slice(0, items)
      .map(([name, inner]) => [shortened(name, characters), inner]),
  );
}

const SHOWN_APART = ['success_checks', 'failure_checks', 'clarifications', 'confidence', 'confidence_method'];

/** Each field that holds something, with who gave it. */
export function renderContract(contract: Contract, answeredBy: Record<string, string>): string[] {
  const by = (field: string): string => (answeredBy[field] ? ` (${answeredBy[field]})` : '');
  const fields = contractSchema.keyof().options.filter((field) => !SHOWN_APART.includes(field));
  const lines = fields.flatMap((field) => {
    const items = itemsShown(contract, field);
    const label = `${field}${by(field)}:`;
    return items.length > 1 ? [label, ...items.map((item) => `  - ${item}`)] : items.map((item) => `${label} ${item}`);
  });
  const answers = contract.clarifications.flatMap(({ field, question, answer }) =>
    answer === undefined ? [] : [`${field}${by(field)}: ${oneLine(question)} ${oneLine(answer)}`],
  );
  return [...lines, ...answers, `confidence: ${contract.confidence} (${contract.confidence_method})`];
}

function itemsShown(contract: Contract, field: keyof Contract): string[] {
  const kind = CRITERION_KINDS.find((each) => field === `${each}_criteria`);
  if (kind) {
    const checks = new Map(Object.entries(contract[`${kind}_checks`]));
    return contract[`${kind}_criteria`].map((criterion) => {
      const check = checks.get(criterion);
      return oneLine(check ? `${criterion} [${describeCheck(check)}]` : criterion);
    });
  }
  if (field === 'assumptions') {
    return contract.assumptions.map(
      ({ statement, source, confidence }) => `${oneLine(statement)} (${source}, ${confidence})`,
    );
  }
  const items: unknown[] = [contract[field]].flat().filter((item) => item && item !== 'unknown');
  return items.map((item) => oneLine(typeof item === 'string' ? item : JSON.stringify(item)));
}

export function renderQuestions(questions: Question[]): string[] {
  const lines = questions.map(({ field, question, reason, options, default: offered }) => {
    const choices = options ? ` (${options.join(', ')})` : '';
    const suggestion = offered ? ` Suggested: ${offered.replaceAll('\n', '; ')}` : '';
    return `  ${oneLine(`${field}: ${question}${choices} ${reason}${suggestion}`)}`;
  });
  return lines.length > 0 ? ['Open questions for the person:', ...lines] : [];
}
