import { KIND_OF_TYPE, LINE_TYPES, type LineType } from '../classify/types.ts';
import { FRAME_KINDS, frameOf, type FrameKind, type Message } from '../core/message.ts';
import type { Verdict } from '../core/verdict.ts';
import { CHECKLIST, confidenceOf, laneOf, merge, typeOf, type Group } from './group.ts';
import { Outcomes } from './resolve.ts';
import { supportOf } from './support.ts';
import { isEmptyOrHeading, isRambling, keyOf, quoteOf, wordsOf } from './text.ts';
import type { Entry, Occurrence, RecordFilters } from './types.ts';
import { WordIndex } from './word-index.ts';

const STRICT_LEVEL = 4;
const RESOLVED = -1;

/** A frame and a type as one small number. Hidden rows have the type `none`. */
function classOf(frame: FrameKind, type: LineType): number {
  return FRAME_KINDS.indexOf(frame) * LINE_TYPES.length + LINE_TYPES.indexOf(type);
}

/** Which classes pass a test, by their numbers. */
function classesWhere(frame: FrameKind, test: (type: LineType) => boolean): Uint8Array {
  const classes = new Uint8Array(FRAME_KINDS.length * LINE_TYPES.length);
  for (const type of LINE_TYPES) if (type !== 'none' && test(type)) classes[classOf(frame, type)] = 1;
  return classes;
}

/** Gives each name a small number. */
class Numbering extends Map<string, number> {
  numberOf(name: string): number {
    const number = this.get(name) ?? this.size;
    if (number === this.size) this.set(name, number);
    return number;
  }
}

/** The folded records of one project. What filters read is kept in columns of numbers, which scan quickly. */
export class RecordTable {
  readonly groups: Group[] = [];
  readonly times: number[] = [];
  readonly sessions: number[] = [];
  private readonly classes: number[] = [];
  private readonly agents: number[] = [];
  /** 0 until needed. */
  private readonly levels: number[] = [];
  /** How many successes a row has been compared with, or RESOLVED. */
  private readonly compared: number[] = [];

  private readonly sessionNumbers = new Numbering();
  private readonly agentNumbers = new Numbering();
  private readonly groupsByKey = new Map<string, Group>();
  private readonly boxes = new Map<string, { message: Message; ticked: boolean }>();
  private readonly outcomes = new Outcomes();
  private readonly words = new WordIndex();

  /** `rulings` holds the person's latest verdict for each key. */
  constructor(private readonly rulings: ReadonlyMap<string, Verdict>) {}

  fold({ message, statements }: Entry): void {
    let ticks: Map<string, boolean> | undefined;
    for (const statement of statements) {
      const occurrence = { message, statement };
      const key = keyOf(quoteOf(occurrence));
      if (statement.ticked !== undefined) (ticks ??= new Map()).set(key, statement.ticked);
      if (!statement.ticked) this.place(occurrence, key);
    }
    ticks?.forEach((ticked, key) => this.setBox(key, message, ticked));
  }

  private place(occurrence: Occurrence, key: string): void {
    const { message, statement } = occurrence;
    const ruling = this.rulings.size > 0 ? this.rulings.get(key) : undefined;
    const lane = laneOf(statement, ruling);
    if (lane === 'none' || (!ruling && isRejected(occurrence, key, lane))) return;
    if (lane === 'outcome') this.outcomes.add(occurrence);
    const frame = frameOf(message);
    const first = this.groupsByKey.get(key);
    let group = first;
    while (group && (group.lane !== lane || group.frame !== frame)) group = group.sibling;
    if (group) merge(group, occurrence);
    else {
      group = { message, statement, row: this.groups.length, key, lane, frame, earlier: null, ruling, sibling: first };
      this.groups.push(group);
      this.compared.push(0);
      this.groupsByKey.set(key, group);
    }
    this.writeRow(group);
  }

  /** The later state wins, whoever wrote it. At the same instant, a tick does. */
  private setBox(key: string, message: Message, ticked: boolean): void {
    const box = this.boxes.get(key);
    if (box && (message.time - box.message.time || Number(ticked) - Number(box.ticked)) <= 0) return;
    this.boxes.set(key, { message, ticked });
    for (let group = this.groupsByKey.get(key); group; group = group.sibling) this.writeRow(group);
  }

  private writeRow({ row, key, lane, frame, message, statement, ruling }: Group): void {
    const closed = lane === CHECKLIST && this.boxes.get(key)?.ticked;
    this.classes[row] = classOf(frame, closed ? 'none' : typeOf(statement, ruling));
    this.times[row] = message.time;
    this.sessions[row] = this.sessionNumbers.numberOf(message.session);
    this.agents[row] = this.agentNumbers.numberOf(message.agent.toLowerCase());
    this.levels[row] = 0;
  }

  levelAt(row: number): number {
    return (this.levels[row] ||= confidenceOf(this.groupAt(row)));
  }

  groupAt(row: number): Group {
    const group = this.groups[row];
    if (!group) throw new RangeError(`No record in row ${row}.`);
    return group;
  }

  /** The rows that pass the filters, in rising order. */
  select(filters: RecordFilters): Int32Array {
    const { kind, type, frameKind = 'user_msg', since = -Infinity, until = Infinity } = filters;
    const wanted = classesWhere(
      frameKind,
      (each) => (type ? each === type : KIND_OF_TYPE[each] !== null) && (!kind || KIND_OF_TYPE[each] === kind),
    );
    const agent = filters.agent ? (this.agentNumbers.get(filters.agent.toLowerCase()) ?? Infinity) : -1;
    const prefixes = [...new Set(wordsOf(filters.query ?? ''))];
    const matched = prefixes.length > 0 ? this.indexedWords().countPrefixes(prefixes) : null;

    const { classes, times, agents } = this;
    const passing = new Int32Array(classes.length);
    let count = 0;
    for (let row = 0; row < classes.length; row++) {
      if (matched && matched[row] !== prefixes.length) continue;
      const time = times[row] ?? 0;
      if (time < since || time > until || (agent >= 0 && agents[row] !== agent)) continue;
      passing[count] = row;
      count += wanted[classes[row] ?? 0] ?? 0;
    }

    let rows: Int32Array = passing.subarray(0, count);
    const marks = matched ? '' : filters.query?.trim();
    if (marks) rows = keep(rows, (row) => this.groupAt(row).key.includes(marks));
    const least = filters.minConfidence ?? (filters.strict ? STRICT_LEVEL : 1);
    if (least > 1) rows = keep(rows, (row) => this.levelAt(row) >= least);
    return filters.unresolved ? this.withoutResolved(rows, frameKind, filters.unresolved) : rows;
  }

  private indexedWords(): WordIndex {
    while (this.words.size < this.groups.length) this.words.add(wordsOf(this.groupAt(this.words.size).key));
    return this.words;
  }

  private withoutResolved(rows: Int32Array, frame: FrameKind, mode: 'session' | 'intent'): Int32Array {
    const { classes, compared, outcomes, sessions } = this;
    const intents = classesWhere(frame, (type) => KIND_OF_TYPE[type] === 'intent');
    const successes = outcomes.countSuccesses();
    if (mode === 'session') {
      const resolved = Array.from(this.sessionNumbers.keys(), (session) => outcomes.resolveSession(session));
      return keep(rows, (row) => !intents[classes[row] ?? 0] || !resolved[sessions[row] ?? 0]);
    }
    return keep(rows, (row) => {
      if (!intents[classes[row] ?? 0]) return true;
      const first = compared[row] ?? 0;
      if (first !== RESOLVED && first < successes) {
        compared[row] = outcomes.resolveIntent(this.groupAt(row).key, first) ? RESOLVED : successes;
      }
      return compared[row] !== RESOLVED;
    });
  }
}

/** Filters in place. */
function keep(rows: Int32Array, test: (row: number) => boolean): Int32Array {
  let count = 0;
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] ?? 0;
    if (test(row)) rows[count++] = row;
  }
  return rows.subarray(0, count);
}

function isRejected(occurrence: Occurrence, key: string, lane: string): boolean {
  if (isEmptyOrHeading(key)) return true;
  if (lane !== 'intent' || !isRambling(key, occurrence.message.origin === 'voice')) return false;
  const { context, evidence } = supportOf(occurrence);
  return context === '' && evidence.length === 0;
}
