import { HeedError } from '../../core/error.ts';
import type { Verdict } from '../../core/verdict.ts';
import type { Surroundings } from '../../drift/change/change.ts';
import { changeOfToolCall } from '../../drift/change/tool-call.ts';
import { type Facts, foldLedger } from '../../intentcode/fold.ts';
import { atomsInForce } from '../../intentcode/in-force.ts';
import type { Turn } from '../../intentcode/mention.ts';
import type { Atom, Ledger } from '../../intentcode/types.ts';
import type { ToolCall } from '../../sources/source.ts';
import { SOURCES } from '../../sources/table.ts';
import { findingsOf } from './violations.ts';
import type { Finding } from './findings.ts';
import { readRulesFiles } from '../rules/ledgers.ts';
import { findRulesFiles } from '../rules/rules-files.ts';
import type { Site } from '../site.ts';
import type { Workspace } from '../workspace.ts';

export interface Breach extends Finding {
  project: string;
  session: string;
  time: string;
}

export interface Audit {
  /** Newest first. */
  breaches: Breach[];
  /** How many edits and commands were replayed. */
  calls: number;
  /** Transcripts and calls that could not be read. */
  unread: number;
}

/** Replays a project's past edits and commands against the rules that were in force when each was made. */
export async function audit(workspace: Workspace, site: Site, since = 0): Promise<Audit> {
  const ledgers = await workspace.rulebook.ledgers();
  const { files } = await readRulesFiles(site.root, findRulesFiles(site.root));
  const past = new PastRules({ ...ledgers.factsOf(site.project), turns: ledgers.turnsOf(site.project), files });
  const { calls, unread: unreadFiles } = await callsIn(workspace, site, since);
  const sites = new Map<string, Site>();
  const result: Audit = { breaches: [], calls: 0, unread: unreadFiles };
  for (const call of calls) {
    const where = sites.get(call.cwd) ?? workspace.siteAt(call.cwd);
    sites.set(call.cwd, where);
    if (where.project !== site.project) continue;
    result.calls++;
    const rules = past.at(call.time, call.session);
    if (rules.length === 0) continue;
    try {
      const surroundings = pastSurroundings(where, call);
      const change = changeOfToolCall(call.tool, call.input, surroundings);
      const origin = { project: site.project, session: call.session, time: new Date(call.time).toISOString() };
      for (const finding of change ? findingsOf(rules, change, surroundings) : [])
        result.breaches.push({ ...finding, ...origin });
    } catch (error) {
      if (!(error instanceof HeedError)) throw error;
      result.unread++;
    }
  }
  result.breaches.sort((a, b) => Date.parse(b.time) - Date.parse(a.time));
  return result;
}

/** Each call once, in time order. */
async function callsIn(
  workspace: Workspace,
  site: Site,
  since: number,
): Promise<{ calls: ToolCall[]; unread: number }> {
  const calls = new Map<string, ToolCall>();
  let unread = 0;
  for (const { file, source } of workspace.store.segments.filesOf(site.project)) {
    const reader = await SOURCES.find((row) => row.name === source)?.loadReader();
    try {
      for (const call of reader?.toolCalls?.(file) ?? [])
        if (call.time >= since && !calls.has(call.id)) calls.set(call.id, call);
    } catch {
      unread++;
    }
  }
  return { calls: [...calls.values()].sort((a, b) => a.time - b.time), unread };
}

/** Today's files say nothing of that day's, so a past change is judged by itself. */
function pastSurroundings({ root, cwd }: Site, call: ToolCall): Surroundings {
  return { root, cwd, branch: () => call.branch, readFile: () => undefined, listFiles: () => [] };
}

/** The checked rules at any past moment. Asked in time order, it folds again only when they may have changed. */
class PastRules {
  readonly #facts: Facts;
  readonly #changes: number[];
  #passed = 0;
  #ledger: Ledger | undefined;

  constructor(facts: Facts) {
    this.#facts = { ...facts, turns: turnsThatMatter(facts.turns), verdicts: facts.verdicts.map(withHindsight) };
    const { turns, files, recorded, verdicts } = this.#facts;
    this.#changes = [...turns, ...files, ...recorded, ...verdicts].map(({ time }) => time).sort((a, b) => a - b);
  }

  at(time: number, session: string): Atom[] {
    const passed = this.#passed;
    while ((this.#changes[this.#passed] ?? Infinity) <= time) this.#passed++;
    if (!this.#ledger || passed !== this.#passed) {
      const before = <Fact extends { time: number }>(facts: Fact[]): Fact[] =>
        facts.filter((fact) => fact.time <= time);
      const { turns, files, recorded, verdicts, personal } = this.#facts;
      this.#ledger = foldLedger({
        turns: before(turns),
        files: before(files),
        recorded: before(recorded),
        verdicts: before(verdicts),
        personal: personal.filter((atom) => (atom.evidence[0]?.time ?? 0) <= time),
      });
    }
    return atomsInForce(this.#ledger, session).filter((atom) => atom.checks.length > 0);
  }
}

/** The turns that set or lift a check, and the next one in each such session, which ends that turn. */
function turnsThatMatter(turns: Turn[]): Turn[] {
  const awaitingNext = new Set<string>();
  return turns
    .toSorted((a, b) => a.time - b.time)
    .filter(({ session, mentions }) => {
      const endsOne = awaitingNext.delete(session);
      const matters = mentions.some(
        (each) =>
          each.act === 'lift' || (each.act === 'rule' && each.rule.checks.length + each.rule.allowed.length > 0),
      );
      if (matters) awaitingNext.add(session);
      return matters || endsOne;
    });
}

/** A rule that the person has called wrong was wrong all along. */
function withHindsight(verdict: Verdict): Verdict {
  return verdict.action === 'confirm' ? verdict : { ...verdict, time: 0 };
}
