import { type Anchor, overlaps } from '../core/message.ts';
import { keyOf } from '../records/text.ts';
import { sharedTopics } from './topics.ts';
import type { Change, Evidence, Intent, Rejection, Status } from './types.ts';

const MOST_EVIDENCE = 8;

export interface Merged {
  /** The rows that are new or changed. All others stay as they are. */
  written: Intent[];
  /** How many rows the changes came to, changed or not. */
  accepted: number;
  rejected: Rejection[];
}

/** Folds checked changes into the list. What a model may not do is enforced here, whatever it was asked. */
export function merge(held: Intent[], changes: Change[], pass: { digest: string; mintId: () => string }): Merged {
  const rows = new Map(held.map((row) => [row.id, row]));
  const written = new Map<string, Intent>();
  const accepted = new Set<string>();
  const rejected: Rejection[] = [];
  for (const change of changes) {
    const known = survivorOf(rows.get(change.target ?? '') ?? twinOf(change, held, rows), rows);
    const outcome = known ? updated(known, change) : created(change, pass.mintId());
    if (outcome.refusal) rejected.push({ intent: change.intent, reason: outcome.refusal });
    if (outcome.row && outcome.row.ruling?.action !== 'dismiss') accepted.add(outcome.row.id);
    if (!outcome.row || JSON.stringify(outcome.row) === JSON.stringify(known)) continue;
    const row = { ...outcome.row, revised: pass.digest };
    rows.set(row.id, row);
    written.set(row.id, row);
  }
  return { written: [...written.values()], accepted: accepted.size, rejected };
}

interface Outcome {
  row?: Intent;
  refusal?: string;
}

function created({ intent, reasoning, basis, confidence, status, evidence }: Change, id: string): Outcome {
  const [request] = requestsIn(evidence);
  if (!request) return { refusal: "Dropped: a new intent needs the person's words, or a note." };
  const { time } = request;
  const claim = { id, intent, reasoning, basis, confidence, status: 'open' as const };
  const opened = withEvidence({ ...claim, evidence: [], anchors: [], firstSeen: time, lastSeen: time, revised: '' }, [
    request,
  ]);
  // Stored as open, something that the model holds to be over would be a false alarm.
  if (status !== 'open' && !closes(opened, status, evidence)) {
    return { refusal: `Dropped: "${status}" needs the request and a later message that shows it ${status}.` };
  }
  return { row: grounded({ ...withEvidence(opened, evidence), status }) };
}

function updated(row: Intent, change: Change): Outcome {
  const { status, evidence } = change;
  const widened = withEvidence(row, evidence);
  if (row.ruling?.action === 'dismiss')
    return { row: widened, refusal: 'The person dismissed this, so it stays dismissed.' };
  // Only a run that was shown the row may reword it, and only to something that is still about the same.
  const { intent, reasoning, basis, confidence } = change;
  const rewords = change.target === row.id && sharedTopics(intent, [row.intent, ...excerptsOf(widened)]) > 0;
  const edited = rewords ? grounded({ ...widened, intent, reasoning, basis, confidence }) : widened;
  if (status === row.status) return { row: edited };
  const isShown = status === 'open' ? reopens(row, evidence) : closes(row, status, evidence);
  if (isShown) return { row: { ...edited, status } };
  const needed =
    status === 'open' ? 'reopening needs newer words of the person' : `"${status}" needs a later message that shows it`;
  return { row: edited, refusal: `It stays ${row.status}: ${needed}.` };
}

/** The assistant can report that work is done. Only the person can give it up. */
function closes(row: Intent, status: Status, evidence: Evidence[]): boolean {
  const latest = requestsIn(row.evidence).at(-1)?.time ?? row.firstSeen;
  return evidence.some(
    (piece) =>
      piece.time >= latest &&
      !row.anchors.some((anchor) => anchor.message === piece.message) &&
      (status === 'done' || piece.role !== 'assistant'),
  );
}

function reopens(row: Intent, evidence: Evidence[]): boolean {
  return evidence.some(({ role, time }) => role === 'user' && time > row.lastSeen);
}

function grounded(row: Intent): Intent {
  return row.evidence.some(({ role }) => role === 'user') ? row : { ...row, basis: 'inferred' };
}

/** Adds evidence, a piece for each message. The cut keeps the first request and the newest of the rest. */
function withEvidence(row: Intent, added: Evidence[]): Intent {
  const pieces = [...row.evidence];
  const anchors = [...row.anchors];
  for (const piece of added) {
    const { message, start, end } = piece;
    if (!pieces.some((each) => each.message === message)) pieces.push(piece);
    if (piece.role !== 'assistant' && !isAnchored(piece, anchors)) anchors.push({ message, start, end });
  }
  pieces.sort((a, b) => b.time - a.time);
  const request = requestOf({ evidence: pieces });
  const newest = pieces.filter((piece) => piece !== request).slice(0, MOST_EVIDENCE - 1);
  const times = pieces.map(({ time }) => time);
  return {
    ...row,
    evidence: pieces.filter((piece) => piece === request || newest.includes(piece)),
    anchors,
    firstSeen: Math.min(row.firstSeen, ...times),
    lastSeen: Math.max(row.lastSeen, ...times),
  };
}

/** A row with the evidence of another that the person merged into it. The one last seen gives the status. */
export function absorbing(row: Intent, other: Intent): Intent {
  const joined = withEvidence(row, other.evidence);
  const anchors = [...joined.anchors, ...other.anchors.filter((anchor) => !isAnchored(anchor, joined.anchors))];
  return { ...joined, anchors, status: other.lastSeen > row.lastSeen ? other.status : row.status };
}

/** The person's earliest words for an intent, or failing that the earliest note. */
export function requestOf({ evidence }: Pick<Intent, 'evidence'>): Evidence | undefined {
  return evidence.findLast(({ role }) => role === 'user') ?? evidence.findLast(({ role }) => role === 'summary');
}

/**
 * The row that a change with no id repeats: one with its sentence, or one that was held for the same words.
 * One answer can still draw two intents from one sentence.
 */
function twinOf(change: Change, held: Intent[], rows: Map<string, Intent>): Intent | undefined {
  const key = keyOf(change.intent);
  const same = [...rows.values()].find((row) => keyOf(row.intent) === key);
  if (same) return same;
  const requests = requestsIn(change.evidence);
  const [first] = requests;
  const [best] = held
    .filter(({ anchors }) => first && isAnchored(first, anchors))
    .map((row) => ({ row, likeness: sharedTopics(change.intent, [row.intent]) }))
    .filter(({ row, likeness }) => likeness > 1 || requests.every((piece) => isAnchored(piece, row.anchors)))
    .sort((a, b) => b.likeness - a.likeness);
  return best && rows.get(best.row.id);
}

/** The row that stands for one which the person merged away. */
export function survivorOf(row: Intent | undefined, rows: Map<string, Intent>): Intent | undefined {
  const into = row?.ruling?.action === 'merge' ? rows.get(row.ruling.into) : undefined;
  return into ? survivorOf(into, rows) : row;
}

function isAnchored(piece: Anchor, anchors: Anchor[]): boolean {
  return anchors.some((anchor) => anchor.message === piece.message && overlaps(anchor, piece));
}

/** What the person said, or a note says of them, oldest first. */
function requestsIn(evidence: Evidence[]): Evidence[] {
  return evidence.filter(({ role }) => role !== 'assistant').sort((a, b) => a.time - b.time);
}

function excerptsOf({ evidence }: Intent): string[] {
  return evidence.map(({ excerpt }) => excerpt);
}
