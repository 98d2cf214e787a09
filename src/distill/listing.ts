import { HeedError } from '../core/error.ts';
import { compareText } from '../records/group.ts';
import { wordsOf } from '../records/text.ts';
import { type Intent, type Standing, STANDINGS } from './types.ts';

export function standingOf({ ruling, status }: Intent): Standing {
  return ruling?.action === 'dismiss' ? 'dismissed' : ruling?.action === 'merge' ? 'merged' : status;
}

export function wordingOf({ wording, intent }: Intent): string {
  return wording ?? intent;
}

type Position = Pick<Intent, 'lastSeen' | 'id'>;

function newestFirst(a: Position, b: Position): number {
  return b.lastSeen - a.lastSeen || compareText(a.id, b.id);
}

/** Open, done, dropped and dismissed, and the newest first within each. */
export function inReviseOrder(intents: Intent[]): Intent[] {
  const rank = (intent: Intent): number => STANDINGS.indexOf(standingOf(intent));
  return intents
    .filter((intent) => standingOf(intent) !== 'merged')
    .sort((a, b) => rank(a) - rank(b) || newestFirst(a, b));
}

export interface IntentFilters {
  /** By default, open. */
  status?: Standing | 'all';
  query?: string;
  agent?: string;
  minConfidence?: number;
  since?: number;
  until?: number;
  sort?: 'newest' | 'oldest';
}

/** The intents that pass the filters, ordered by when they were last seen. */
export function queryIntents<Row extends Intent>(intents: Row[], filters: IntentFilters = {}): Row[] {
  const { status = 'open', query = '', minConfidence = 0, since = -Infinity, until = Infinity } = filters;
  const agent = filters.agent?.toLowerCase();
  const prefixes = wordsOf(query);
  const matches = (intent: Intent): boolean => {
    const words = wordsOf(
      [wordingOf(intent), intent.reasoning, ...intent.evidence.map(({ excerpt }) => excerpt)].join(' '),
    );
    return prefixes.every((prefix) => words.some((word) => word.startsWith(prefix)));
  };
  const found = intents
    .filter((intent) => status === 'all' || standingOf(intent) === status)
    .filter(({ confidence, lastSeen }) => confidence >= minConfidence && lastSeen >= since && lastSeen <= until)
    .filter(({ evidence }) => !agent || evidence.some((piece) => piece.agent === agent))
    .filter((intent) => !query.trim() || (prefixes.length > 0 && matches(intent)))
    .sort(newestFirst);
  return filters.sort === 'oldest' ? found.reverse() : found;
}

export function cursorAfter({ lastSeen, id }: Position, sort = 'newest'): string {
  return `${sort}_${lastSeen}_${id}`;
}

/** What follows a cursor in a listing. It names a place, so rows that come or go meanwhile shift nothing. */
export function afterCursor<Row extends Intent>(listing: Row[], cursor: string | undefined, sort = 'newest'): Row[] {
  if (!cursor) return listing;
  const [madeFor, time, id] = cursor.split('_');
  if (madeFor !== sort || !time || !id || Number.isNaN(Number(time))) {
    throw new HeedError(
      'The cursor is not of this view and sort. Pass next_cursor from the previous page, or leave it out.',
    );
  }
  const direction = sort === 'newest' ? 1 : -1;
  return listing.filter((intent) => direction * newestFirst(intent, { lastSeen: Number(time), id }) > 0);
}
