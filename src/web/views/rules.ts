import { overlaps, type Scope } from '../../core/message.ts';
import type { Verdict } from '../../core/verdict.ts';
import type { Check } from '../../drift/check.ts';
import { anchorsOf } from '../../intentcode/anchors.ts';
import { formatLine } from '../../intentcode/parse.ts';
import { inPlainWords } from '../../intentcode/plain.ts';
import type { Atom, Authority, Ledger, RetiredAtom } from '../../intentcode/types.ts';
import { levelOf } from '../../workspace/drift.ts';
import { verdictsIn } from '../../workspace/fact-kinds.ts';
import type { Level } from '../../workspace/findings.ts';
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
  level: Level;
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

export async function rulesView(workspace: Workspace, site: Site, request: RulesRequest): Promise<RulesView> {
  const { ledger, sessions } = await workspace.rulebook.folded(site);
  const verdicts = verdictsIn(workspace.store, site.project).filter(({ target }) => target === 'atom');
  const shelves = shelvesOf(ledger, sessions[0]);
  const words = request.query.toLowerCase().split(/\s+/).filter(Boolean);
  const matching = shelves[request.shelf].filter((atom) => words.length === 0 || mentions(atom, words));
  // By when it was said, which no verdict changes, so that a rule stays under the pointer.
  const sorted = matching.sort((a, b) => timeOf(b) - timeOf(a) || startOf(a) - startOf(b) || a.id.localeCompare(b.id));
  return {
    ...pageOf(sorted, request.cursor, (atom) => show(atom, ledger, verdicts)),
    counts: {
      standing: shelves.standing.length,
      session: shelves.session.length,
      flows: shelves.flows.length,
      ended: shelves.ended.length,
    },
    flows: request.shelf === 'flows' ? sorted.flatMap(flowsOf) : [],
  };
}

function shelvesOf(ledger: Ledger, latestSession = ''): Record<Shelf, (Atom | RetiredAtom)[]> {
  const own = ledger.sessions[latestSession]?.atoms ?? [];
  const isFlow = ({ kind }: Atom): boolean => kind === 'E';
  return {
    standing: ledger.standing.filter((atom) => !isFlow(atom)),
    session: own.filter((atom) => !isFlow(atom)),
    flows: [...ledger.standing, ...own].filter(isFlow),
    ended: ledger.retired,
  };
}

function mentions(atom: Atom, words: string[]): boolean {
  const text = [inPlainWords(atom), ...atom.evidence.map(({ quote }) => quote)].join(' ').toLowerCase();
  return words.every((word) => text.includes(word));
}

function timeOf(atom: Atom | RetiredAtom): number {
  return 'endedAt' in atom ? atom.endedAt : (atom.evidence[0]?.time ?? 0);
}

function startOf(atom: Atom): number {
  return atom.evidence[0]?.start ?? 0;
}

function show(atom: Atom | RetiredAtom, ledger: Ledger, verdicts: ReturnType<typeof verdictsIn>): ShownRule {
  const { id, scope, authority, count, habit, checks } = atom;
  const verdict = verdicts.findLast((each) => each.subject === id || isCorrectedTo(atom, each));
  return {
    id,
    line: formatLine(atom),
    scope,
    authority,
    count,
    habit,
    checks,
    level: levelOf(atom),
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

/** A correction makes a new atom, which rests on the words of the old one. */
function isCorrectedTo(atom: Atom, { action, anchors }: Verdict): boolean {
  if (action !== 'correct' || atom.authority !== 'confirmed') return false;
  return anchorsOf(atom).some((own) => anchors.some((other) => own.message === other.message && overlaps(own, other)));
}

function forerunnersOf(atom: Atom, { retired }: Ledger): RetiredAtom[] {
  const ids = new Set([atom.id]);
  const found: RetiredAtom[] = [];
  for (const id of ids) {
    for (const old of retired.filter(({ replacedBy }) => replacedBy === id)) {
      if (found.length === MOST_REPLACED) break;
      found.push(old);
      ids.add(old.id);
    }
  }
  return found.sort((a, b) => b.endedAt - a.endedAt);
}

function successorOf({ replacedBy }: RetiredAtom, { standing, retired }: Ledger): string | undefined {
  const isIt = ({ id }: Atom): boolean => id === replacedBy;
  const successor = standing.find(isIt) ?? retired.find(isIt);
  return successor && formatLine(successor);
}

/** The subject `a>b>c` is two steps. */
function flowsOf({ subject, value }: Atom): Flow[] {
  const stops = subject.split('>');
  return stops.slice(1).map((to, index) => ({ from: stops[index] ?? '', to, label: value }));
}
