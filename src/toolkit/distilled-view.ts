import { HeedError } from '../core/error.ts';
import { count } from '../core/format.ts';
import { afterCursor, cursorAfter, type IntentFilters } from '../distill/listing.ts';
import type { RecordFilters } from '../records/index.ts';
import { PASSES, PROPOSALS } from '../workspace/distill/facts.ts';
import { listIntents, quoteOf, showIntent, type ShownIntent } from '../workspace/distill/intents.ts';
import type { Site } from '../workspace/site.ts';
import type { Store } from '../store/store.ts';
import { fitting } from './fitting.ts';

/** "Strongly implied". */
const STRICT_CONFIDENCE = 7;

/** An intent with the fields that every listed item has. */
interface DistilledItem extends ShownIntent {
  kind: 'intent';
  type: 'intent';
  summary: string;
  quote: string;
  project: string;
  agent: string;
  session: string;
  time: string;
  source: string;
}

export interface DistilledPage {
  items: DistilledItem[];
  total: number;
  next_cursor: string | null;
  notes: string[];
}

/** A page of `list_intents` with the view `distilled`, cut to `room` characters. */
export function distilledPage(
  store: Store,
  sites: Site[],
  filters: RecordFilters & IntentFilters,
  room: number,
): DistilledPage {
  if (filters.frameKind || filters.collapse) {
    throw new HeedError('`frame_kind` and `collapse` are for records. Leave them out with the view "distilled".');
  }
  const projects = sites.map(({ project }) => project);
  const minConfidence = Math.max(filters.minConfidence ?? 0, filters.strict ? STRICT_CONFIDENCE : 0);
  const wantsIntents = [filters.kind, filters.type].every((wanted) => (wanted ?? 'intent') === 'intent');
  const listing = wantsIntents ? listIntents(store, projects, { ...filters, minConfidence }) : [];
  const rest = afterCursor(listing, filters.cursor, filters.sort);
  const shown = rest.slice(0, filters.limit).map((held): DistilledItem => {
    const { id, ...own } = showIntent(store, held);
    const { excerpt: quote, agent, session } = quoteOf(held);
    const common = { kind: 'intent', type: 'intent', summary: own.intent, quote, project: held.project } as const;
    return { id, ...common, agent, session, time: own.last_seen, source: 'distilled', ...own };
  });
  const items = fitting(shown, room);
  const last = items.length < rest.length ? rest[items.length - 1] : undefined;
  return {
    items,
    total: listing.length,
    next_cursor: last ? cursorAfter(last, filters.sort) : null,
    notes: notesOn(store, projects),
  };
}

function notesOn(store: Store, projects: string[]): string[] {
  const passes = projects.flatMap((project) => store.facts(PASSES).get(project)?.fact ?? []);
  if (passes.length === 0) return ['nothing has been distilled here yet; `distill_intents` does that'];
  const waiting = projects.flatMap((project) => store.facts(PROPOSALS).of(project)).length;
  if (waiting > 0) return [`${count(waiting, 'proposal')} not on the list until the pass is finished`];
  return passes.some(({ state }) => state !== 'finished')
    ? ['the last pass has not read everything; see `distill_intents`']
    : [];
}
