import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { HeedError } from '../../core/error.ts';
import type { Atom } from '../../intentcode/types.ts';
import { readTextWithin, statOf } from '../../workspace/disk.ts';
import { changeOfTree } from '../../workspace/drift/checkout.ts';
import { findingsOf } from '../../workspace/drift/violations.ts';
import { type Finding, keepFindings } from '../../workspace/drift/findings.ts';
import type { Site } from '../../workspace/site.ts';
import type { Reply } from '../host.ts';
import { binding, keyOf, reachOf } from './breaches.ts';
import { note } from './context.ts';
import type { Baseline, Visit } from './visit.ts';
import { leftoverOf, noteOf, objectionOf } from './wording.ts';

/** A tree with more findings than this is not the work of a turn, and is left to `heed drift`. */
const MOST_IN_BASELINE = 2000;
/** How long a turn is taken to have been, if no hook saw it start. */
const UNSEEN_TURN_MS = 300_000;
/** The kernel stamps files from a coarser clock. */
const CLOCK_SLACK_MS = 10;
/** While one of these exists, the tree holds other people's changes. */
const UNFINISHED_MERGES = ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REVERT_HEAD', 'rebase-merge', 'rebase-apply'];
const MOST_FILE_BYTES = 1_000_000;
const OWN_COMMIT = /\tcommit(?: \(amend\))?: /;

/** Notes what already breaks the rules, so that the end of the turn can tell what is new. */
export async function takeBaseline(visit: Visit): Promise<Baseline> {
  const rules = await visit.checkedRules();
  try {
    return baselineOf(visit.site, canCheck(visit.site, rules) ? findingsInTree(visit.site, rules) : []);
  } catch (error) {
    // Without git, or with a change too large to read, the rest of the prompt's work is still done.
    if (error instanceof HeedError) return { time: Date.now(), unknown: true };
    throw error;
  }
}

/** Catches what was written through the shell. The turn is kept going at most once. */
export async function onTurnEnd(visit: Visit): Promise<Reply> {
  const { site, workspace, event } = visit;
  await visit.catchUp();
  const rules = await visit.checkedRules();
  if (!canCheck(site, rules)) return {};
  const { baseline = { time: Date.now() - UNSEEN_TURN_MS }, known = [] } = visit.state();
  const all = findingsInTree(site, rules, baseOf(site, baseline));
  const written = newSince(site, baseline, all);
  const findings = written.filter(
    ({ id, file }) => ![file, null].some((each) => known.includes(reachOf({ id, file: each }))),
  );
  visit.update(() => ({ baseline: baselineOf(site, all) }));
  keepFindings(workspace.store, site, findings, []);
  if (findings.length === 0) return {};
  const breaches = await binding(visit, findings);
  if (breaches.length === 0) return note(visit, noteOf(findings));
  return event.continued ? { notice: leftoverOf(breaches) } : { objection: objectionOf(breaches) };
}

function canCheck({ gitFolder }: Site, rules: Atom[]): boolean {
  return (
    gitFolder !== undefined && rules.length > 0 && !UNFINISHED_MERGES.some((name) => statOf(join(gitFolder, name)))
  );
}

function findingsInTree(site: Site, rules: Atom[], base?: string): Finding[] {
  const { change, surroundings } = changeOfTree(site, { base });
  return findingsOf(rules, change, surroundings);
}

function baselineOf(site: Site, findings: Finding[]): Baseline {
  if (findings.length > MOST_IN_BASELINE) return { time: Date.now(), unknown: true };
  const keys = findings.map((finding) => keyInTree(site, finding));
  return { time: Date.now(), reflog: statOf(reflogOf(site))?.size, findings: keys };
}

/** A finding about a whole file is new each time that the file's text changes. */
function keyInTree(site: Site, finding: Finding): string {
  const isWhole = finding.line === null || finding.check === 'path';
  return keyOf(finding, isWhole ? readTextWithin(join(site.root, finding.file ?? ''), MOST_FILE_BYTES) : '');
}

function newSince(site: Site, baseline: Baseline, findings: Finding[]): Finding[] {
  const old = new Set(baseline.findings);
  if (baseline.unknown) return [];
  return findings.filter(
    (finding) =>
      !old.has(keyInTree(site, finding)) &&
      changedAt(join(site.root, finding.file ?? '')) >= baseline.time - CLOCK_SLACK_MS,
  );
}

/** A deleted file went when its folder last changed, at the latest. */
function changedAt(path: string): number {
  return statOf(path)?.ctimeMs ?? (dirname(path) === path ? 0 : changedAt(dirname(path)));
}

/** The commit to compare with: the turn's own commits count, but not what a pull, merge or checkout brought. */
function baseOf(site: Site, { reflog: from }: Baseline): string | undefined {
  const file = reflogOf(site);
  if (from === undefined || (statOf(file)?.size ?? 0) <= from) return undefined;
  const moves = readFileSync(file).subarray(from).toString().trim().split('\n');
  const firstOwn = moves[moves.findLastIndex((move) => !OWN_COMMIT.test(move)) + 1];
  return firstOwn?.split(' ', 1)[0];
}

function reflogOf(site: Site): string {
  return site.gitFolder ? join(site.gitFolder, 'logs', 'HEAD') : '';
}
