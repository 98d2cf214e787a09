import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { HeedError } from '../../core/error.ts';
import type { Atom } from '../../intentcode/types.ts';
import { statOf } from '../../workspace/disk.ts';
import { changeOfTree } from '../../workspace/drift/checkout.ts';
import { findingsOf } from '../../workspace/drift/violations.ts';
import { type Finding, keepFindings } from '../../workspace/drift/findings.ts';
import { keepPermitted, keyInTree, withoutPermitted } from '../../workspace/drift/permitted.ts';
import type { Site } from '../../workspace/site.ts';
import type { Reply } from '../host.ts';
import { binding, reachOf } from './breaches.ts';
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
const OWN_COMMIT = /\tcommit(?: \(amend\))?: /;

/** Notes what already breaks the rules, so that the end of the turn can tell what is new. */
export async function takeBaseline(visit: Visit): Promise<Baseline> {
  const rules = await visit.checkedRules();
  try {
    return baselineOf(visit.site, rules, canCheck(visit.site, rules) ? findingsInTree(visit.site, rules) : []);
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
  const lifted = await visit.liftedRules();
  const every = [...rules, ...lifted];
  if (!canCheck(site, every)) return {};
  const { baseline = { time: Date.now() - UNSEEN_TURN_MS }, known = [] } = visit.state();
  const all = findingsInTree(site, every, baseOf(site, baseline));
  const fresh = newSince(site, every, baseline, all);
  const against = fresh.filter(({ id }) => !lifted.some((rule) => rule.id === id));
  // What is left of a rule that was lifted in part finds its own breaches, and those had no leave.
  const places = new Set(against.map(placeOf));
  keepPermitted(
    workspace.store,
    site,
    every,
    fresh.filter((finding) => !places.has(placeOf(finding))),
  );
  const written = withoutPermitted(workspace.store, site, rules, against);
  const findings = written.filter(
    ({ id, file }) => ![file, null].some((each) => known.includes(reachOf({ id, file: each }))),
  );
  visit.update(() => ({ baseline: baselineOf(site, every, all) }));
  keepFindings(workspace.store, site, findings, []);
  if (findings.length === 0) return {};
  const breaches = await binding(visit, findings);
  if (breaches.length === 0) return note(visit, noteOf(findings));
  return event.continued ? { notice: leftoverOf(breaches) } : { objection: objectionOf(breaches) };
}

function placeOf({ file, line }: Finding): string {
  return `${file}:${line}`;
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

function baselineOf(site: Site, rules: Atom[], findings: Finding[]): Baseline {
  if (findings.length > MOST_IN_BASELINE) return { time: Date.now(), unknown: true };
  const keys = findings.map((finding) => keyInTree(site, rules, finding));
  return { time: Date.now(), reflog: statOf(reflogOf(site))?.size, findings: keys };
}

function newSince(site: Site, rules: Atom[], baseline: Baseline, findings: Finding[]): Finding[] {
  const old = new Set(baseline.findings);
  if (baseline.unknown) return [];
  return findings.filter(
    (finding) =>
      !old.has(keyInTree(site, rules, finding)) &&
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
