import { type Anchor, overlaps, type Scope } from '../../core/message.ts';
import type { Verdict } from '../../core/verdict.ts';
import type { Check } from '../../drift/check.ts';
import { anchorsOf } from '../../intentcode/anchors.ts';
import { formatLine } from '../../intentcode/parse.ts';
import { inPlainWords } from '../../intentcode/plain.ts';
import type { Atom, Authority, Ledger, RetiredAtom } from '../../intentcode/types.ts';
import { levelOf } from '../../workspace/drift/violations.ts';
import { verdictsIn } from '../../workspace/facts/kinds.ts';
import type { Level } from '../../workspace/drift/findings.ts';
import type { Site } from '../../workspace/site.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { type Paged, pageOf, type PageRequest } from './paging.ts';

export const SHELVES = ['standing', 'session', 'flows', 'ended'] as const;
export type Shelf = (typeof SHELVES)[number];

export interface ShownRule {
  id: string;
  line: string;
  scope: Scope;
  authority: Authority;
  count: number;
  habit?: number;
  checks: Check[];
  /** What the hook does about a change that breaks it, under the setting `enforce`. */
  level: Level | 'off';
  /** Newest first. */
  quotes: { text: string; time: number; file?: string }[];
  /** The rules that it took the place of, the latest first. */
  replaced: { line: string; time: number; quote?: string }[];
  ended?: { how: RetiredAtom['ended']; time: number; by?: string };
  /** The person's latest verdict on it, which `undo` takes back. */
  verdict?: Pick<Verdict, 'id' | 'action'>;
}

export interface Flow {
  from: string;
  to: string;
  label: string;
}

export interface RulesView extends Paged<ShownRule> {
  counts: Record<Shelf, number>;
  flows: Flow[];
}

export interface RulesRequest extends PageRequest {
  shelf: Shelf;
  query: string;
}

const MOST_REPLACED = 10;
/** People run several sessions at once, and nothing says which have ended. */
const RECENT_SESSIONS = 4;

const searchable = new WeakMap<Atom, string>();

export async function rulesView(workspace: Workspace, site: Site, request: RulesRequest): Promise<RulesView> {
  const { ledger, sessions } = await workspace.rulebook.folded(site);
  const verdicts = verdictsIn(workspace.store, site.project).filter(({ target }) => target === 'atom');
  const shelves = shelvesOf(ledger, sessions.slice(0, RECENT_SESSIONS));
  const enforce = await workspace.settings.enforcement();
  const words = request.query.toLowerCase().split(/\s+/).filter(Boolean);
  const matching = shelves[request.shelf].filter((atom) => words.length === 0 || mentions(atom, words));
  // By when it was said, which no verdict changes, so that a rule stays under the pointer.
  const sorted = matching.toSorted(
    (a, b) => timeOf(b) - timeOf(a) || startOf(a) - startOf(b) || a.id.localeCompare(b.id),
  );
  return {
    ...pageOf(sorted, request.cursor, (atom) => ({
      ...show(atom, ledger, verdicts),
      level: enforce === 'stop' ? levelOf(atom) : enforce,
    })),
    counts: {
      standing: shelves.standing.length,
      session: shelves.session.length,
      flows: shelves.flows.length,
      ended: shelves.ended.length,
    },
    flows: request.shelf === 'flows' ? matching.flatMap(flowsOf) : [],
  };
}

function shelvesOf(ledger: Ledger, sessions: string[]): Record<Shelf, (Atom | RetiredAtom)[]> {
  const layered = sessions.flatMap((session) => ledger.sessions[session]?.atoms ?? []);
  const own = [...new Map(layered.map((atom) => [atom.id, atom])).values()];
  const isFlow = ({ kind }: Atom): boolean => kind === 'E';
  return {
    standing: ledger.standing.filter((atom) => !isFlow(atom)),
    session: own.filter((atom) => !isFlow(atom)),
    flows: [...ledger.standing, ...own].filter(isFlow),
    ended: ledger.retired,
  };
}

function mentions(atom: Atom, words: string[]): boolean {
  const text =
    searchable.get(atom) ?? [inPlainWords(atom), ...atom.evidence.map(({ quote }) => quote)].join(' ').toLowerCase();
  searchable.set(atom, text);
  return words.every((word) => text.includes(word));
}

function timeOf(atom: Atom | RetiredAtom): number {
  return 'endedAt' in atom ? atom.endedAt : (atom.evidence[0]?.time ?? 0);
}

function startOf(atom: Atom): number {
  return atom.evidence[0]?.start ?? 0;
}

function show(
  atom: Atom | RetiredAtom,
  ledger: Ledger,
  verdicts: ReturnType<typeof verdictsIn>,
): Omit<ShownRule, 'level'> {
  const { id, scope, authority, count, habit, checks } = atom;
  const verdict = verdicts.findLast(
    (each) => each.subject === id || (each.action === 'correct' && isCorrectionOf(atom, each.anchors)),
  );
  return {
    id,
    line: formatLine(atom),
    scope,
    authority,
    count,
    habit,
    checks,
    quotes: atom.evidence.filter(({ quote }) => quote).map(({ quote, time, file }) => ({ text: quote, time, file })),
    replaced: forerunnersOf(atom, ledger).map((old) => ({
      line: formatLine(old),
      time: old.endedAt,
      quote: old.evidence[0]?.quote,
    })),
    ended: 'ended' in atom ? { how: atom.ended, time: atom.endedAt, by: successorOf(atom, ledger) } : undefined,
    verdict: verdict && { id: verdict.id, action: verdict.action },
  };
}

/** A correction makes a new, confirmed atom that rests on the words of the old one. */
function isCorrectionOf(atom: Atom, anchors: Anchor[]): boolean {
  if (atom.authority !== 'confirmed') return false;
  return anchorsOf(atom).some((own) => anchors.some((other) => own.message === other.message && overlaps(own, other)));
}

function replaces(atom: Atom, old: RetiredAtom): boolean {
  if (old.ended !== 'replaced' || old.id === atom.id) return false;
  return old.replacedBy === undefined ? isCorrectionOf(atom, anchorsOf(old)) : old.replacedBy === atom.id;
}

function forerunnersOf(atom: Atom, { retired }: Ledger): RetiredAtom[] {
  const found = new Set(retired.filter((old) => replaces(atom, old)));
  for (const each of found) {
    if (found.size >= MOST_REPLACED) break;
    for (const old of retired) if (old.replacedBy === each.id) found.add(old);
  }
  return [...found].sort((a, b) => b.endedAt - a.endedAt).slice(0, MOST_REPLACED);
}

function successorOf(old: RetiredAtom, { standing, retired }: Ledger): string | undefined {
  const successor = [...standing, ...retired].find((atom) => replaces(atom, old));
  return successor && formatLine(successor);
}

/** The subject `a>b>c` is two steps. */
function flowsOf({ subject, value }: Atom): Flow[] {
  const stops = subject.split('>');
  return stops.slice(1).map((to, index) => ({ from: stops[index] ?? '', to, label: value }));
}
