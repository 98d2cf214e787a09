import { createHash, type Hash } from 'node:crypto';
import { join } from 'node:path';
import * as z from 'zod';
import { HeedError } from '../../core/error.ts';
import { describeIssues } from '../../core/issues.ts';
import { parseJson } from '../../core/json.ts';
import { FRAME_KINDS, type Message } from '../../core/message.ts';
import { SOURCES } from '../../sources/table.ts';
import { FORMAT_VERSION } from '../../store/migrations.ts';
import type { Store } from '../../store/store.ts';
import { statOf } from '../disk.ts';
import { ERASURES } from './kinds.ts';
import { applyErasures } from './forget.ts';

/** Projects that were in or below one folder are now in another. */
export interface Move {
  from: string;
  to: string;
}

export interface Moved {
  facts: number;
  messages: number;
}

const message = z.object({
  id: z.string(),
  agent: z.string(),
  session: z.string(),
  time: z.number(),
  role: z.enum(['user', 'assistant', 'tool', 'summary']),
  text: z.string(),
  origin: z.enum(['mid_turn', 'answer', 'refusal', 'command', 'voice', 'signals']).optional(),
  question: z.string().optional(),
  section: z.string().optional(),
  frame: z.enum(FRAME_KINDS).optional(),
});
const place = { project: z.string(), folder: z.string(), file: z.string(), source: z.string() };
const line = z.discriminatedUnion('row', [
  z.object({ row: z.literal('heed'), format: z.int() }),
  z.object({ row: z.literal('fact'), kind: z.string(), id: z.string(), project: z.string(), body: z.json() }),
  z.object({ row: z.literal('messages'), ...place, messages: z.array(message), replies: z.array(message) }),
  z.object({ row: z.literal('end'), sha256: z.string() }),
]);
type Line = z.output<typeof line>;

/** Every fact, and every message that could outlive its source, as lines of JSON that end with their checksum. */
export function exportFacts(store: Store, write: (text: string) => void): Moved {
  const hash = createHash('sha256');
  const moved = { facts: 0, messages: 0 };
  const emit = (row: Line): void => {
    const text = JSON.stringify(row);
    hash.update(text);
    write(`${text}\n`);
  };
  emit({ row: 'heed', format: FORMAT_VERSION });
  for (const { body, ...fact } of store.factRows.all()) {
    emit({ row: 'fact', ...fact, body: JSON.parse(body) });
    moved.facts++;
  }
  const lasting = SOURCES.filter((source) => source.outlivesFile).map((source) => source.name);
  for (const { key } of store.projects.all()) {
    const segments = store.segments.ofProject(key, 0, ['messages', 'replies']);
    for (const { project, folder, file, source, messages, replies } of segments) {
      if (!lasting.includes(source)) continue;
      emit({ row: 'messages', project, folder, file, source, messages, replies });
      moved.messages += messages.length + replies.length;
    }
  }
  write(`${JSON.stringify({ row: 'end', sha256: hash.digest('hex') })}\n`);
  return moved;
}

/** Adds what the store lacks, all or nothing. What either side has erased stays erased. */
export async function importFacts(
  store: Store,
  texts: AsyncIterable<string>,
  move?: Move,
): Promise<Moved & { projects: string[] }> {
  const rows = (await readExport(texts)).map((row) => (move ? movedRow(row, move) : row));
  const held = new Map<string, Set<string>>();
  const heldIn = (project: string): Set<string> => {
    const ids = held.get(project) ?? messageIdsIn(store, project);
    held.set(project, ids);
    return ids;
  };
  return store.database.write(() => {
    const moved = { facts: 0, messages: 0 };
    // An earlier import may have put them under their old folders.
    for (const { key } of move ? store.projects.all() : []) {
      if (move && movedPath(key, move) !== key && !statOf(key)) store.projects.merge(key, movedPath(key, move));
    }
    for (const row of rows) {
      if (row.row === 'fact') moved.facts += Number(store.factRows.add({ ...row, body: JSON.stringify(row.body) }));
      if (row.row !== 'messages') continue;
      const project = store.projects.ofFolder(row.folder) ?? row.project;
      const isNew = ({ id }: Message): boolean => !heldIn(project).has(id);
      const [messages, replies] = [row.messages.filter(isNew), row.replies.filter(isNew)];
      if (messages.length + replies.length === 0) continue;
      if (row.folder) store.projects.assignFolder(row.folder, project);
      store.segments.add({ ...row, project, messages, replies, engine: '', statements: [] });
      moved.messages += messages.length + replies.length;
    }
    const erasures = store.facts(ERASURES).all();
    for (const { key } of erasures.length > 0 ? store.projects.all() : []) applyErasures(store, key, erasures);
    return { ...moved, projects: [...held.keys()] };
  });
}

function movedRow(row: Line, move: Move): Line {
  if (row.row === 'messages')
    return { ...row, project: movedPath(row.project, move), folder: movedPath(row.folder, move) };
  return row.row === 'fact' ? { ...row, project: movedPath(row.project, move) } : row;
}

function movedPath(path: string, { from, to }: Move): string {
  const [first, ...below] = path.slice(from.length).split(/[\\/]/);
  return path.startsWith(from) && first === '' ? join(to, ...below) : path;
}

function messageIdsIn(store: Store, project: string): Set<string> {
  const segments = store.segments.ofProject(project, 0, ['messages', 'replies']);
  return new Set(segments.flatMap(({ messages, replies }) => [...messages, ...replies].map(({ id }) => id)));
}

async function readExport(texts: AsyncIterable<string>): Promise<Line[]> {
  const hash = createHash('sha256');
  const rows: Line[] = [];
  let number = 0;
  for await (const written of texts) {
    number++;
    const text = written.trim();
    if (!text) continue;
    const row = parseLine(text, number);
    if (row.row === 'heed' && row.format > FORMAT_VERSION) throw refusal('is from a newer Heed. Update this one');
    if (row.row === 'end') return checked(rows, hash, row.sha256);
    hash.update(text);
    rows.push(row);
  }
  throw refusal('is empty or cut short. Export it again');
}

function parseLine(text: string, number: number): Line {
  const json = parseJson(text);
  if (json === undefined) {
    throw refusal(`is not JSON at line ${number}. Give a whole file that \`heed export FILE\` wrote, in UTF-8`);
  }
  const parsed = line.safeParse(json);
  if (parsed.success) return parsed.data;
  throw refusal(
    `is not an export at line ${number}. ${describeIssues(parsed.error)} Give a file that \`heed export\` wrote`,
  );
}

function checked(rows: Line[], hash: Hash, expected: string): Line[] {
  if (hash.digest('hex') === expected) return rows;
  throw refusal('was changed or damaged after it was written. Export it again');
}

function refusal(cause: string): HeedError {
  return new HeedError(`The file ${cause}. Nothing was imported.`);
}
