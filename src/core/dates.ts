import { DAY_MS } from './clock.ts';
import { HeedError } from './error.ts';
import { clip } from './format.ts';

const UNIT_MS: Record<string, number> = { h: DAY_MS / 24, d: DAY_MS, w: 7 * DAY_MS };
const DAYS_BACK: Record<string, number> = { today: 0, yesterday: 1 };
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const AGO = /^(\d{1,5}) ?(h|hours?|d|days?|w|weeks?)(?: ago)?$/;
const YEAR_FIRST = /^(\d{4})[-/._](\d{1,2})[-/._]?(\d{1,2})$/;
const YEAR_LAST = /^(\d{1,2})[-/.](\d{1,2})[-/.](\d{4})$/;
const WITH_TIME = /^\d{4}-\d\d-\d\d[t ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(z|[+-]\d\d:?\d\d)?$/;

/** A bound of a time range, in milliseconds. A day is a UTC day, and the `end` of one is its last moment. */
export function parseBound(text: string, edge: 'start' | 'end', now = Date.now()): number {
  const typed = text.trim().toLowerCase();
  const ago = AGO.exec(typed);
  if (ago) return now - Number(ago[1]) * (UNIT_MS[ago[2]?.[0] ?? ''] ?? 0);
  const timed = WITH_TIME.exec(typed);
  const moment = timed ? Date.parse(typed.replace(' ', 't').toUpperCase() + (timed[1] ? '' : 'Z')) : NaN;
  if (!Number.isNaN(moment)) return moment;
  const day = startOfDay(typed, now);
  if (day === undefined) {
    throw new HeedError(`"${clip(text, 60)}" is not a date. Write one such as 2026-06-03, 2026-06-03T14:00Z or 72h.`);
  }
  return edge === 'start' ? day : day + DAY_MS - 1;
}

function startOfDay(typed: string, now: number): number | undefined {
  if (Object.hasOwn(DAYS_BACK, typed)) return (Math.floor(now / DAY_MS) - (DAYS_BACK[typed] ?? 0)) * DAY_MS;
  const [year = NaN, month = NaN, day = NaN] = partsOf(typed);
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() : undefined;
}

/** Year, month and day. */
function partsOf(typed: string): number[] {
  const yearFirst = YEAR_FIRST.exec(typed);
  if (yearFirst) return yearFirst.slice(1).map(Number);
  const [first, second, year] = YEAR_LAST.exec(typed)?.slice(1).map(Number) ?? [];
  if (first && second && year) {
    if (first > 12 || second > 12 || first === second) return [year, Math.min(first, second), Math.max(first, second)];
    throw new HeedError(`"${typed}" is ambiguous: the day or the month could come first. Write it as ${year}-MM-DD.`);
  }
  const month = MONTHS.findIndex((name) => typed.split(/[^a-z]+/).some((word) => word.startsWith(name))) + 1;
  const numbers = typed.match(/\d+/g)?.map(Number) ?? [];
  return month > 0 && numbers.length === 2 && Math.max(...numbers) > 999
    ? [Math.max(...numbers), month, Math.min(...numbers)]
    : [];
}
