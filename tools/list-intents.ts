import { basename } from 'node:path';
import * as z from 'zod';
import { KINDS, LINE_TYPES } from '../src/classify/types.ts';
import { parseBound } from '../src/core/dates.ts';
import { HeedError } from '../src/core/error.ts';
import { clip, count, dayOf, minuteOf, oneLine } from '../src/core/format.ts';
import { FRAME_KINDS, SCOPES } from '../src/core/message.ts';
import { BASES, STANDINGS } from '../src/distill/types.ts';
import { type IntentRecord, queryRecords, type RecordFilters } from '../src/records/index.ts';
import { MOST_REPLY_CHARACTERS } from '../src/toolkit/fitting.ts';
import { projectInput } from '../src/toolkit/inputs.ts';
import { leftOutOf, leftOutOutput, renderLeftOut } from '../src/toolkit/left-out.ts';
import { defineTool } from '../src/toolkit/tool.ts';
import type { History } from '../src/workspace/history/history.ts';

const MOST_OF_QUESTION = 200;
const DEFAULT_LIMIT = 20;
const ROOM_FOR_ITEMS = MOST_REPLY_CHARACTERS - 1500;

const input = z.strictObject({
  project: projectInput.describe('Path, name or *; default: this one'),
  query: z.string().max(1000).optional().describe('Every word must match'),
  kind: z.enum(KINDS).optional(),
  type: z.enum(LINE_TYPES).exclude(['none']).optional(),
  strict: z.boolean().optional().describe('Confidence 4 or more'),
  min_confidence: z.number().min(0).max(10).optional(),
  frame_kind: z.enum(FRAME_KINDS).optional().describe('Whose lines; default user_msg'),
  unresolved: z.enum(['session', 'intent']).optional().describe('Hide resolved intents'),
  collapse: z.boolean().optional().describe('One item a session'),
  agent: z.string().max(100).optional(),
  since: z.string().max(100).optional().describe('2026-06-03, or 72h'),
  until: z.string().max(100).optional(),
  sort: z.enum(['newest', 'oldest']).optional(),
  limit: z.int().min(1).max(10_000).optional(),
  cursor: z.string().max(8000).optional().describe('From the page before'),
  view: z.enum(['records', 'distilled']).optional(),
  status: z
    .enum([...STANDINGS, 'all'])
    .optional()
    .describe('If distilled; default open'),
});

const citation = z.object({
  input: z.string(),
  agent: z.string(),
  session: z.string(),
  message: z.string(),
  role: z.string(),
  time: z.string(),
  excerpt: z.string(),
});

const ofIntent = z.object({
  intent: z.string(),
  reasoning: z.string(),
  basis: z.enum(BASES),
  status: z.enum(STANDINGS),
  projects: z.array(z.string()),
  first_seen: z.string(),
  last_seen: z.string(),
  revised: z.string(),
  merged_into: z.string(),
});

const item = z.object({
  id: z.string(),
  kind: z.enum(KINDS).nullable(),
  type: z.enum(LINE_TYPES),
  summary: z.string(),
  quote: z.string(),
  confidence: z.number().describe('1 to 5; distilled, 1 to 10'),
  project: z.string(),
  agent: z.string(),
  session: z.string(),
  time: z.string(),
  source: z.string(),
  question: z.string().optional().describe("The agent's question that it answers"),
  rule: z.string().optional(),
  scope: z.enum(SCOPES).optional(),
  count: z.int().optional().describe('How often it was said; with collapse, the records of its session'),
  evidence: z.array(z.union([z.string(), citation])).optional(),
  confirmed: z.boolean().optional(),
  source_gone: z.boolean().optional().describe('The transcript has been deleted'),
  ...ofIntent.partial().shape,
});
type Item = z.output<typeof item>;

export default defineTool({
  name: 'list_intents',
  title: 'List what the person said',
  description:
    "Searches past sessions for the person's decisions, tasks, intents and outcomes, each with their own words.",
  annotations: { readOnlyHint: true, openWorldHint: false },
  command: { name: 'list', arguments: ['query'] },
  input,
  output: z.object({
    items: z.array(item),
    total: z.int(),
    next_cursor: z.string().nullable(),
    left_out: leftOutOutput,
  }),

  async run(request, context) {
    const filters = filtersOf(request);
    const { workspace } = context;
    const sites = await (request.project === '*'
      ? workspace.everySiteLoaded(context.cwd)
      : workspace.sites(request.project, context.cwd));
    if (request.view === 'distilled') {
      const { distilledPage } = await import('../src/toolkit/distilled-view.ts');
      const room = request.limit === undefined && context.longLived ? ROOM_FOR_ITEMS : Infinity;
      const { notes, ...page } = distilledPage(workspace.store, sites, { ...filters, status: request.status }, room);
      return { ...page, left_out: leftOutOf(context, sites, notes) };
    }
    if (request.status || (request.min_confidence ?? 0) > 5) {
      throw new HeedError(
        '`status`, and a `min_confidence` above 5, are for the view "distilled". Add it, or leave them out.',
      );
    }
    const histories = new Map<string, History>();
    for (const { project } of sites) histories.set(project, await workspace.history(project));
    const withReplies = (request.frame_kind ?? 'user_msg') !== 'user_msg';
    if (withReplies) await workspace.coverage.completeReplies(sites);
    const indexes = [...histories.values()].map((history) => history.records(withReplies));

    const items: Item[] = [];
    let room = request.limit === undefined ? ROOM_FOR_ITEMS : Infinity;
    const hasRoomFor = (record: IntentRecord): boolean => {
      const listed = itemOf(record, histories.get(record.project), request.collapse);
      room -= JSON.stringify(listed).length + 1;
      const fits = room >= 0 || items.length === 0;
      if (fits) items.push(listed);
      return fits;
    };
    const page = queryRecords(indexes, { ...filters, hasRoomFor });
    return { items, total: page.total, next_cursor: page.nextCursor, left_out: leftOutOf(context, sites) };
  },

  render({ items, total, next_cursor, left_out }) {
    const heading =
      total === 0 ? 'No records match.' : `${items.length} of ${count(total, items[0]?.status ? 'intent' : 'record')}`;
    const more = next_cursor ? [`More with cursor ${next_cursor}`] : [];
    return [
      heading,
      ...items.map((each) => (each.status ? renderIntent(each) : renderItem(each))),
      ...more,
      ...renderLeftOut(left_out),
    ].join('\n');
  },
});

function filtersOf(request: z.output<typeof input>): RecordFilters {
  const { query, kind, type, strict, unresolved, collapse, agent, since, until, sort, cursor } = request;
  return {
    query,
    kind,
    type,
    strict,
    unresolved,
    collapse,
    agent,
    sort,
    cursor,
    minConfidence: request.min_confidence,
    frameKind: request.frame_kind,
    since: since ? parseBound(since, 'start') : undefined,
    until: until ? parseBound(until, 'end') : undefined,
    limit: request.limit ?? DEFAULT_LIMIT,
  };
}

function itemOf(record: IntentRecord, history: History | undefined, collapsed = false): Item {
  const { id, kind, type, summary, quote, confidence, project, agent, session, source, scope } = record;
  return {
    id,
    kind,
    type,
    summary,
    quote,
    confidence,
    project,
    agent,
    session,
    time: new Date(record.time).toISOString(),
    source,
    question: record.question && clip(record.question, MOST_OF_QUESTION),
    rule: record.rule ?? undefined,
    scope,
    count: collapsed || record.count > 1 ? record.count : undefined,
    evidence: record.evidence.length > 0 ? record.evidence : undefined,
    confirmed: record.confirmed || undefined,
    source_gone: history?.isGone(session) || undefined,
  };
}

function renderItem(each: Item): string {
  const traits = [each.scope, each.confirmed && 'confirmed', each.count && `×${each.count}`].filter(Boolean);
  const details = [
    minuteOf(each.time),
    basename(each.project),
    `${each.agent} ${each.session}${each.source_gone ? ' (transcript gone)' : ''}`,
    `confidence ${each.confidence}/5 from ${each.rule ?? each.source}`,
    ...(each.evidence ?? []).filter((piece) => typeof piece === 'string'),
    ...(each.question ? [`in answer to "${each.question}"`] : []),
    `id ${each.id}`,
  ];
  const label = traits.length > 0 ? `${each.type} (${traits.join(', ')})` : each.type;
  return `- ${label}: "${oneLine(each.quote)}"\n  ${oneLine(details.join(' · '))}`;
}

function renderIntent(each: Item): string {
  const standing = each.merged_into ? `merged into ${each.merged_into}` : each.status;
  const seen = [...new Set([each.first_seen, each.last_seen].map((time) => time && dayOf(time)))].join(' to ');
  const details = [seen, basename(each.project), `${each.basis}, confidence ${each.confidence}/10`, `id ${each.id}`];
  const citations = (each.evidence ?? [])
    .filter((piece) => typeof piece !== 'string')
    .map(({ role, time, agent, session, excerpt }) => `${role}, ${dayOf(time)}, ${agent} ${session}: "${excerpt}"`);
  return [`- ${standing}: ${each.summary}`, details.join(' · '), each.reasoning ?? '', ...citations]
    .filter(Boolean)
    .map(oneLine)
    .join('\n  ');
}
