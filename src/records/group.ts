import { KIND_OF_TYPE, LINE_TYPES, type LineType, type Statement } from '../classify/types.ts';
import { shortHash } from '../core/hash.ts';
import { frameOf, type FrameKind } from '../core/message.ts';
import type { Verdict } from '../core/verdict.ts';
import { HIGHEST_LEVEL, levelOf, supportOf } from './support.ts';
import { quoteOf, summaryOf } from './text.ts';
import type { IntentRecord, Occurrence } from './types.ts';

/** A statement and its duplicates: a record before anything costly is worked out. It extends its latest occurrence. */
export interface Group extends Occurrence {
  /** Its row in the table. */
  row: number;
  key: string;
  lane: string;
  frame: FrameKind;
  earlier: Occurrence[] | null;
  ruling: Verdict | undefined;
  /** The next group with the same key. */
  sibling: Group | undefined;
}

export const CHECKLIST = 'checklist';

/** Only statements in one lane are duplicates. Checklist items have their own, since only they can be closed. */
export function laneOf(statement: Statement, ruling?: Verdict): string {
  const type = typeOf(statement, ruling);
  return statement.ticked !== undefined && type === 'task' ? CHECKLIST : (KIND_OF_TYPE[type] ?? type);
}

export function typeOf(statement: Statement, ruling: Verdict | undefined): LineType {
  if (!ruling) return statement.type;
  return ruling.action === 'dismiss' ? 'none' : (LINE_TYPES.find((type) => type === ruling.type) ?? statement.type);
}

function isSignal({ message }: Occurrence): boolean {
  return message.origin === 'signals';
}

/** A total order, so that the order of reading changes nothing. A signal is a copy, and yields to the words themselves. */
function compareRecency(a: Occurrence, b: Occurrence): number {
  return (
    Number(isSignal(b)) - Number(isSignal(a)) ||
    a.message.time - b.message.time ||
    compareText(a.message.id, b.message.id) ||
    a.statement.start - b.statement.start
  );
}

export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function merge(group: Group, occurrence: Occurrence): void {
  const earlier = (group.earlier ??= []);
  if (compareRecency(occurrence, group) < 0) earlier.push(occurrence);
  else {
    earlier.push({ message: group.message, statement: group.statement });
    group.message = occurrence.message;
    group.statement = occurrence.statement;
  }
}

/** Without those that repeat the one before, message and all, as resends do. */
function distinct(occurrences: Occurrence[]): Occurrence[] {
  return occurrences.filter(({ message, statement }, index) => {
    const before = occurrences[index - 1];
    return (
      before?.message.text !== message.text ||
      before.statement.start !== statement.start ||
      before.message.origin !== message.origin
    );
  });
}

export function confidenceOf(group: Group): number {
  return group.ruling
    ? HIGHEST_LEVEL
    : distinct([group, ...(group.earlier ?? [])]).reduce((level, each) => Math.max(level, levelOf(each)), 0);
}

/** Stays the same when the record is said again. */
export function idOf(group: Group, project: string): string {
  return shortHash(`${project}\n${group.frame}\n${laneOf(group.statement)}\n${group.key}`);
}

/** Context and evidence come from this many of the latest occurrences. */
const OCCURRENCES_CITED = 10;

export function recordOf(group: Group, project: string, confidence: number): IntentRecord {
  const { message, statement, ruling } = group;
  const occurrences = [group, ...(group.earlier?.toSorted((a, b) => compareRecency(b, a)) ?? [])];
  const supports = distinct(occurrences.slice(0, OCCURRENCES_CITED)).map(supportOf);
  const context = supports.find((support) => support.context !== '')?.context;
  const type = typeOf(statement, ruling);
  const scope = type === 'decision' ? (ruling?.scope ?? statement.scope) : undefined;
  const quote = quoteOf(group);
  return {
    id: idOf(group, project),
    kind: KIND_OF_TYPE[type],
    type,
    summary: summaryOf(quote),
    quote,
    confidence,
    probability: ruling ? 1 : statement.confidence,
    source: ruling ? 'memory' : statement.source,
    rule: type === statement.type ? statement.rule : null,
    ...(scope && { scope }),
    confirmed: ruling !== undefined,
    ...(context && { context }),
    ...(message.question && { question: message.question }),
    evidence: [...new Set(supports.flatMap((support) => support.evidence))],
    count: occurrences.filter((occurrence) => !isSignal(occurrence)).length || occurrences.length,
    project,
    agent: message.agent,
    session: message.session,
    time: message.time,
    frame: frameOf(message),
    anchor: { message: message.id, start: statement.start, end: statement.end },
  };
}
