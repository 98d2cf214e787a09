import { realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { orderedNow } from '../../core/clock.ts';
import { changeOfToolCall } from '../../drift/change/tool-call.ts';
import { isFields, parseJson } from '../../core/json.ts';
import { statOf } from '../../workspace/disk.ts';
import { surroundingsOf } from '../../workspace/drift/checkout.ts';
import { findingsOf } from '../../workspace/drift/violations.ts';
import { PROMPTS, type Refusal, REFUSALS } from '../../workspace/facts/kinds.ts';
import type { Finding } from '../../workspace/drift/findings.ts';
import type { Reply } from '../host.ts';
import { binding, keyOf, reachOf, remembered } from './breaches.ts';
import { note } from './context.ts';
import type { Visit } from './visit.ts';
import { noteOf, passedOf, questionOf, refusalOf } from './wording.ts';

const REFUSALS_KEPT = 1000;
const TRANSCRIPT_LAG_MS = 1500;
const LONGEST_PATH = 4096;
const MOST_BREACHES_KEYED = 50;
const POLL_MS = 50;
const PATH_FIELDS = ['file_path', 'notebook_path', 'path'];

/** Judges an edit, a patch or a command before it runs. */
export async function beforeTool(visit: Visit): Promise<Reply> {
  const findings = await findingsOfCall(visit);
  if (findings.length === 0) return {};
  const breaches = await binding(visit, findings);
  // One transaction: a refusal that cannot be remembered is not given, or it would be given for ever.
  return visit.workspace.store.database.write(() => {
    const outcome = breaches.length > 0 ? outcomeOf(visit, breaches) : undefined;
    if (outcome) logRefusal(visit, breaches, outcome);
    visit.update(({ refused, known }) =>
      outcome === 'refused'
        ? { refused: remembered(refused, keysOf(visit, breaches)) }
        : { known: remembered(known, findings.map(reachOf)) },
    );
    if (outcome === 'refused') return { refusal: refusalOf(breaches) };
    if (outcome === 'asked') return { question: questionOf(breaches) };
    return outcome === 'passed' ? { notice: passedOf(breaches) } : note(visit, noteOf(findings));
  });
}

async function findingsOfCall(visit: Visit): Promise<Finding[]> {
  const surroundings = surroundingsOf(visit.site);
  const change = changeOfToolCall(visit.event.tool, withRealPaths(visit.event.input), surroundings);
  if (!change) return [];
  for (;;) {
    await visit.catchUp();
    const findings = findingsOf(await visit.checkedRules(), change, surroundings);
    if (findings.length === 0 || !isLiftOnItsWay(visit)) return findings;
    await sleep(POLL_MS);
  }
}

/** A permission counts only once the transcript shows it, and a host writes that a moment after the prompt. */
function isLiftOnItsWay({ workspace, event }: Visit): boolean {
  const prompt = workspace.store.facts(PROMPTS).get(event.session)?.fact;
  if (!prompt || Math.abs(Date.now() - prompt.time) > TRANSCRIPT_LAG_MS) return false;
  return prompt.mentions.some(({ act }) => act === 'lift');
}

function outcomeOf(visit: Visit, breaches: Finding[]): Refusal['outcome'] {
  const { refused = [], refusedBefore = [] } = visit.state();
  const isRepeat = keysOf(visit, breaches).every((key) => refused.includes(key) || refusedBefore.includes(key));
  if (!isRepeat || breaches.some(({ level }) => level === 'block')) return 'refused';
  return visit.event.canAsk ? 'asked' : 'passed';
}

/** A subagent has not read the refusal that another agent got. The first few breaches stand for a call with very many. */
function keysOf({ event }: Visit, breaches: Finding[]): string[] {
  return breaches.slice(0, MOST_BREACHES_KEYED).map((breach) => keyOf(breach, event.agent));
}

function logRefusal({ workspace, site, host, event }: Visit, [finding]: Finding[], outcome: Refusal['outcome']): void {
  if (!finding) return;
  const { id: atom, file, evidence } = finding;
  const time = orderedNow();
  const id = `${time} ${process.pid}`;
  const refusal: Refusal = { id, time, host: host.name, session: event.session, outcome, atom, file, evidence };
  workspace.store.facts(REFUSALS).putNewest(site.project, id, refusal, REFUSALS_KEPT);
}

/** A project is known by its real path, and a host may reach it through a link. */
function withRealPaths(given: unknown): unknown {
  const input = typeof given === 'string' ? parseJson(given) : given;
  if (!isFields(input)) return given;
  const field = PATH_FIELDS.find((name) => name in input) ?? '';
  const path = input[field];
  const isPath = typeof path === 'string' && path.length <= LONGEST_PATH && isAbsolute(path);
  return isPath ? { ...input, [field]: throughRealFolders(path) } : input;
}

function throughRealFolders(path: string): string {
  const folder = dirname(path);
  if (folder === path) return path;
  return join(statOf(folder) ? realpathSync.native(folder) : throughRealFolders(folder), basename(path));
}
