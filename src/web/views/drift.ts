import { LRUCache } from 'lru-cache';
import { dayOf } from '../../core/format.ts';
import { liveAtoms } from '../../intentcode/in-force.ts';
import { type Audit, audit } from '../../workspace/drift/audit.ts';
import { REFUSALS } from '../../workspace/facts/kinds.ts';
import { type Finding, openFindings } from '../../workspace/drift/findings.ts';
import type { Site } from '../../workspace/site.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { type Paged, pageOf, type PageRequest } from './paging.ts';
import { versionOf } from './status.ts';

export interface ShownFinding extends Finding {
  key: string;
  time?: number;
  /** Set when its rule no longer binds, so that there is nothing left to correct. */
  ended?: boolean;
}

export interface FindingsView extends Paged<ShownFinding> {
  /** Whether there is a working tree to check. */
  checkout: boolean;
}

export interface DriftDay {
  day: string;
  /** Changes that went against a rule. */
  broken: number;
  /** Changes that the hook refused. */
  stopped: number;
}

export interface AuditView extends Paged<ShownFinding>, Pick<Audit, 'calls' | 'unread'> {
  days: DriftDay[];
}

/** An audit reads the transcripts again, so the last few are kept for paging, each until something changes. */
const audits = new LRUCache<string, Audit>({ max: 4 });

export async function findingsView(workspace: Workspace, site: Site, { cursor }: PageRequest): Promise<FindingsView> {
  const [latest] = (await workspace.rulebook.folded(site)).sessions;
  const open = openFindings(workspace.store, site, await workspace.rulebook.inForce(site, latest));
  return { ...pageOf(open, cursor, (finding) => finding), checkout: Boolean(site.gitFolder) };
}

export async function auditView(workspace: Workspace, site: Site, { cursor }: PageRequest): Promise<AuditView> {
  const key = `${site.project} ${await versionOf(workspace, site.root)}`;
  const result = audits.get(key) ?? (await audit(workspace, site));
  audits.set(key, result);
  const { breaches, calls, unread } = result;
  const { ledger } = await workspace.rulebook.folded(site);
  const live = new Set(liveAtoms(ledger).map(({ id }) => id));
  const page = pageOf(breaches, cursor, (breach) => ({
    ...breach,
    key: [breach.time, breach.id, breach.file, breach.line, breach.evidence].join(' '),
    time: Date.parse(breach.time),
    ended: !live.has(breach.id),
  }));
  const refusals = workspace.store.facts(REFUSALS).of(site.project);
  const stopped = refusals.filter(({ outcome }) => outcome === 'refused');
  return { ...page, calls, unread, days: daysOf({ broken: breaches, stopped }) };
}

function daysOf(events: Record<'broken' | 'stopped', { time: number | string }[]>): DriftDay[] {
  const days = new Map<string, DriftDay>();
  for (const kind of ['broken', 'stopped'] as const) {
    for (const day of events[kind].map(({ time }) => dayOf(time))) {
      const counts = days.get(day) ?? { day, broken: 0, stopped: 0 };
      counts[kind]++;
      days.set(day, counts);
    }
  }
  return [...days.values()].sort((a, b) => a.day.localeCompare(b.day));
}
