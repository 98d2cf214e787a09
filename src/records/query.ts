import { HeedError } from '../core/error.ts';
import { listOf, parseJson } from '../core/json.ts';
import { compareText, idOf, recordOf } from './group.ts';
import type { RecordIndex } from './record-index.ts';
import type { RecordTable } from './table.ts';
import type { IntentRecord, RecordFilters, RecordPage } from './types.ts';

/** A place in the listing. `rank` is the time, negated when the newest come first. */
interface Position {
  rank: number;
  message: string;
  start: number;
  project: string;
}

interface Listed extends Position {
  table: RecordTable;
  row: number;
  /** How many records of its session it stands for. */
  collapsed: number | undefined;
}

/** Records of one message stay in reading order under either sort. */
function compare(a: Position, b: Position): number {
  return a.rank - b.rank || compareText(a.message, b.message) || a.start - b.start || compareText(a.project, b.project);
}

/** One page of the records that pass the filters. */
export function queryRecords(indexes: Iterable<RecordIndex>, filters: RecordFilters = {}): RecordPage {
  const { sort = 'newest', limit = Infinity } = filters;
  if (!(limit >= 1)) throw new HeedError(`The limit must be 1 or more, not ${limit}.`);
  const direction = sort === 'newest' ? -1 : 1;
  const after = filters.cursor ? decodeCursor(filters.cursor, sort) : null;
  const firstRank = after?.rank ?? -Infinity;
  // One more than the page is kept, to know whether another follows.
  let best: Listed[] = [];
  let lastRank = Infinity;
  let total = 0;

  for (const index of indexes) {
    const table = index.table();
    const { times, sessions } = table;
    const listed = (row: number, collapsed?: number): Listed => {
      const { message, statement } = table.groupAt(row);
      const { project } = index;
      return {
        rank: direction * message.time,
        message: message.id,
        start: statement.start,
        project,
        table,
        row,
        collapsed,
      };
    };
    const selected = table.select(filters);
    const collapsed = filters.collapse ? collapse(table, selected, direction, listed) : null;
    const rows = collapsed?.rows ?? selected;
    total += rows.length;
    for (let step = 0; step < rows.length; step++) {
      const row = rowAt(rows, step, direction);
      const rank = direction * (times[row] ?? 0);
      if (rank > lastRank || rank < firstRank) continue;
      const item = listed(row, collapsed?.counts[sessions[row] ?? 0]);
      if (after && compare(item, after) <= 0) continue;
      if (best.push(item) < 2 * (limit + 1)) continue;
      best = best.sort(compare).slice(0, limit + 1);
      lastRank = best.at(-1)?.rank ?? Infinity;
    }
  }

  const items: IntentRecord[] = [];
  for (const { table, row, project, collapsed } of best.sort(compare).slice(0, limit)) {
    const found = recordOf(table.groupAt(row), project, table.levelAt(row));
    const record = collapsed === undefined ? found : { ...found, count: collapsed };
    if (filters.hasRoomFor?.(record) === false) break;
    items.push(record);
  }
  const last = best.length > items.length ? best[items.length - 1] : undefined;
  return { items, total, nextCursor: last ? encodeCursor(last, sort) : null };
}

/** Rows are mostly in time order, so starting at the wanted end spares nearly all of the sorting. */
function rowAt(rows: Int32Array, step: number, direction: number): number {
  return rows[direction < 0 ? rows.length - 1 - step : step] ?? 0;
}

/** The first row of each session, and each session's number of rows. */
function collapse(
  { times, sessions }: RecordTable,
  rows: Int32Array,
  direction: number,
  positionOf: (row: number) => Position,
): { rows: Int32Array; counts: number[] } {
  const firsts: number[] = [];
  const counts: number[] = [];
  for (let step = 0; step < rows.length; step++) {
    const row = rowAt(rows, step, direction);
    const session = sessions[row] ?? 0;
    const first = firsts[session];
    counts[session] = (counts[session] ?? 0) + 1;
    const lead = first === undefined ? -1 : direction * ((times[row] ?? 0) - (times[first] ?? 0));
    if ((lead || compare(positionOf(row), positionOf(first ?? row))) < 0) firsts[session] = row;
  }
  return { rows: Int32Array.from(firsts.filter(() => true)), counts };
}

/** The record with an id, whatever its frame or type. A dismissed one is not found. */
export function findRecord(indexes: Iterable<RecordIndex>, id: string): IntentRecord | undefined {
  for (const index of indexes) {
    const table = index.table();
    const group = table.groups.find((each) => idOf(each, index.project) === id);
    if (group) return recordOf(group, index.project, table.levelAt(group.row));
  }
  return undefined;
}

function encodeCursor({ rank, message, start, project }: Position, sort: string): string {
  return Buffer.from(JSON.stringify([sort, rank, message, start, project])).toString('base64url');
}

function decodeCursor(cursor: string, sort: string): Position {
  const [madeFor, rank, message, start, project] = partsOfCursor(cursor);
  if (
    typeof rank !== 'number' ||
    typeof message !== 'string' ||
    typeof start !== 'number' ||
    typeof project !== 'string'
  ) {
    throw new HeedError(
      'The cursor is not valid. Pass next_cursor from the previous page, or leave it out to start again.',
    );
  }
  if (madeFor !== sort) {
    throw new HeedError(
      'The cursor belongs to another sort order. Keep the same sort, or leave the cursor out to start again.',
    );
  }
  return { rank, message, start, project };
}

function partsOfCursor(cursor: string): unknown[] {
  return listOf(parseJson(Buffer.from(cursor, 'base64url').toString()));
}
