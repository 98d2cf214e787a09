import { proseLines } from '../classify/prose.ts';
import { KIND_OF_TYPE, type Statement } from '../classify/types.ts';
import { shortened } from '../core/format.ts';
import type { Message, Span } from '../core/message.ts';
import { isEmptyOrHeading, quoteOf, tidy } from './text.ts';
import type { Occurrence } from './types.ts';

export const HIGHEST_LEVEL = 5;
const LONGEST_CONTEXT = 240;

/** What backs a statement: the words around it, and the files, hashes and scores named in either. */
export interface Support {
  context: string;
  evidence: string[];
}

const supports = new WeakMap<Statement, Support>();

export function supportOf(occurrence: Occurrence): Support {
  const held = supports.get(occurrence.statement);
  if (held) return held;
  const context = contextOf(occurrence);
  const support = { context, evidence: evidenceIn(`${quoteOf(occurrence)} ${context}`) };
  supports.set(occurrence.statement, support);
  return support;
}

/** The least probability at which a learned answer can reach level 2, 3, 4 and 5. */
const LEVEL_PROBABILITIES = [0.45, 0.6, 0.75, 0.9];

/** The confidence of one occurrence, from 1 to 5. */
export function levelOf(occurrence: Occurrence): number {
  const { message, statement } = occurrence;
  const { context, evidence } = supportOf(occurrence);
  const isIntent = KIND_OF_TYPE[statement.type] === 'intent';
  const base = message.origin === 'signals' ? 4 : isIntent ? 2 : 3;
  const bonuses = [context !== '', evidence.length > 0, isIntent && /\bp[012]\b/i.test(quoteOf(occurrence))];
  const level = base + bonuses.filter(Boolean).length;
  if (statement.source === 'words') return Math.min(level, HIGHEST_LEVEL);
  const ceiling = 1 + LEVEL_PROBABILITIES.filter((least) => statement.confidence >= least).length;
  return Math.min(ceiling === HIGHEST_LEVEL ? level + 1 : level, ceiling);
}

const linesOfMessage = new WeakMap<Message, Span[]>();
const BULLET_OR_JOINT = /^(?:[-*+•] ?(?:\[[ xX]\])?|\d{1,3}[.)]|[,;]|#+)$/;

/** The rest of the statement's line on each side, or else the adjacent line where that is prose. */
function contextOf(occurrence: Occurrence): string {
  const { message, statement } = occurrence;
  const { text } = message;
  if (message.origin === 'signals' || statement.end - statement.start === text.length) return '';
  const lines = linesOfMessage.get(message) ?? proseLines(text);
  linesOfMessage.set(message, lines);
  const index = indexOfLineAt(lines, statement.start);
  const [above, line, below] = [lines[index - 1], lines[index], lines[index + 1]];
  if (!line) return '';

  const read = (start: number, end: number): string => {
    const words = tidy(text.slice(start, Math.min(end, start + LONGEST_CONTEXT + 1)).trim());
    return BULLET_OR_JOINT.test(words) || isEmptyOrHeading(words.replace(/:$/, '')) ? '' : words;
  };
  const touch = (upper: Span, lower: Span): boolean =>
    text.indexOf('\n', upper.end) === text.lastIndexOf('\n', lower.start);
  const nearStart = Math.max(line.start, statement.start - LONGEST_CONTEXT / 2);
  const before = read(nearStart, statement.start) || (above && touch(above, line) ? read(above.start, above.end) : '');
  const after = read(statement.end, line.end) || (below && touch(line, below) ? read(below.start, below.end) : '');
  const quote = quoteOf(occurrence);
  const context = [before, after].filter((words) => words !== '' && words !== quote).join(' | ');
  return shortened(context, LONGEST_CONTEXT);
}

function indexOfLineAt(lines: Span[], offset: number): number {
  let [low, high] = [0, lines.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((lines[middle]?.end ?? Infinity) <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

const MAY_HOLD_EVIDENCE = /[\d/\\=]|\.[a-z]|score:/i;
const AROUND_TOKEN = /^[,.;:()[\]{}"'`@]{1,8}(?![./])|[,.;:!?()[\]{}"'`]{1,8}$/g;
const FILE = /^(?=.*[/\\:]|src\.).*\w\.[a-z][a-z\d]{0,4}(?::\d+){0,2}$/i;
const HASH = /^(?=.*\d)(?=.*[a-f])[\da-f]{7,40}$/i;
const SCORE = /^(?:p[012]=0$|score[=:]|(?:10|\d(?:\.\d)?)\/10$)/i;
const LONGEST_TOKEN = 300;

function evidenceIn(text: string): string[] {
  if (!MAY_HOLD_EVIDENCE.test(text)) return [];
  const tokens = text
    .split(/\s+/)
    .filter((token) => token.length <= LONGEST_TOKEN && MAY_HOLD_EVIDENCE.test(token))
    .map((token) => token.replace(AROUND_TOKEN, ''));
  return [...new Set(tokens.filter((token) => FILE.test(token) || HASH.test(token) || SCORE.test(token)))];
}
