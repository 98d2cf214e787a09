import { closeSync, openSync, readSync } from 'node:fs';
import { count } from '../../core/format.ts';
import { LEGEND } from '../../intentcode/render.ts';
import { digestOf } from '../../workspace/rules/digest.ts';
import { statOf } from '../../workspace/disk.ts';
import type { Reply } from '../host.ts';
import type { Visit } from './visit.ts';
import { asContext, ROOM } from './wording.ts';

const HEADING = 'What the person has told you in this project. Keep to it; their later words prevail.';
const MOST_SEARCHED_BYTES = 16_000_000;

export async function onStart(visit: Visit): Promise<Reply> {
  try {
    await visit.catchUp();
    const searched = visit.host.compactionMark && statOf(visit.event.transcript)?.size;
    // A compaction starts the session anew in the middle of a turn.
    if (searched || !visit.state().baseline) {
      visit.update(({ baseline = { time: Date.now() } }) => ({ baseline, searched: searched || undefined }));
    }
  } catch {
    // A store that cannot be written just now still has the rules. Any other fault comes up again below.
  }
  return { context: await digestFor(visit) };
}

export async function onSubagent(visit: Visit): Promise<Reply> {
  await visit.catchUp();
  return { context: await digestFor(visit) };
}

/** For hosts that have no event after a compaction. */
export function onCompaction(visit: Visit): Reply {
  visit.update(() => ({ owesDigest: true }));
  return {};
}

export async function afterTool(visit: Visit): Promise<Reply> {
  return { context: await takeWaiting(visit) };
}

/** Gives the model a note now if the event can carry one, and else at the next event that can. */
export function note(visit: Visit, text: string): Reply {
  const context = asContext(text);
  if (visit.event.carriesContext) return { context };
  visit.update(({ notes }) => ({
    notes: notes && notes.length + context.length < ROOM.findings ? `${notes}\n${context}` : context,
  }));
  return {};
}

/** The context that earlier events could not carry. It is given once. */
export async function takeWaiting(visit: Visit): Promise<string | undefined> {
  if (!visit.event.carriesContext) return undefined;
  const { notes, owesDigest, searched = 0 } = visit.state();
  const size = visit.host.compactionMark === undefined ? searched : (statOf(visit.event.transcript)?.size ?? searched);
  if (!notes && !owesDigest && size === searched) return undefined;
  const wasCompacted = owesDigest || showsCompaction(visit, searched, size);
  if (wasCompacted) await visit.catchUp();
  const digest = wasCompacted ? await digestFor(visit, notes) : undefined;
  visit.update(() => ({ notes: undefined, owesDigest: false, searched: size }));
  return [notes, digest].filter(Boolean).join('\n') || undefined;
}

function showsCompaction({ host, event }: Visit, from: number, to: number): boolean {
  if (!host.compactionMark || to <= from) return false;
  const added = Buffer.alloc(Math.min(to - from, MOST_SEARCHED_BYTES));
  const file = openSync(event.transcript, 'r');
  try {
    readSync(file, added, { position: to - added.length });
  } finally {
    closeSync(file);
  }
  return added.includes(host.compactionMark);
}

/** Within the person's budget, and within what a host passes on. The least valuable atoms go first. */
async function digestFor({ workspace, site, event }: Visit, beside = ''): Promise<string | undefined> {
  const room = ROOM.output - JSON.stringify(beside).length;
  for (let budget: number | undefined; ;) {
    const { text, tokens, dropped } = await digestOf(workspace, site, event.session, { budget });
    if (!text) return undefined;
    const cut =
      dropped.length > 0 ? [`${count(dropped.length, 'lesser atom')} left out; intentcode_render has them.`] : [];
    const context = asContext([`${HEADING} ${LEGEND}`, text, ...cut].join('\n'));
    const size = JSON.stringify(context).length;
    if (size <= room) return context;
    budget = Math.floor((0.95 * tokens * room) / size);
  }
}
