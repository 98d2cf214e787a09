import type { Statement } from '../classify/types.ts';
import type { Message } from '../core/message.ts';
import type { Turn } from '../intentcode/mention.ts';
import type { Database } from './database.ts';
import type { ProjectTable } from './projects.ts';

/** The messages that one reading of a file gave for one folder. */
export interface NewSegment {
  project: string;
  folder: string;
  file: string;
  source: string;
  /** What every listing needs: the person's words, and checklists. */
  messages: Message[];
  /** All else, which is classified only when asked for. */
  replies: Message[];
  /** For each of `messages`, in order. */
  statements: Statement[][];
  /** Names the classifier and the project's memory that gave the statements. */
  engine: string;
}

interface Segment extends NewSegment {
  id: number;
}

const JSON_COLUMNS = ['statements', 'messages', 'replies'] as const;
type Part = (typeof JSON_COLUMNS)[number];
export type SegmentWith<Parts extends Part> = Omit<Segment, Exclude<Part, Parts>>;

/** Whole segments are rows, not single messages: a history is written and loaded several times faster that way. */
export class SegmentTable {
  /** While this is set, added segments are also put here by id, and loading them skips the parsing. */
  justAdded: Map<number, Segment> | undefined;

  constructor(
    private readonly database: Database,
    private readonly projects: ProjectTable,
  ) {}

  /** A project's segments with an id above `after`, oldest first. */
  ofProject<Parts extends Part>(project: string, after: number, parts: Parts[]): SegmentWith<Parts>[] {
    const where = 'project = ? AND id > ?';
    const { justAdded } = this;
    if (justAdded) {
      const ids = this.database.all<{ id: number }>(
        `SELECT id FROM segments WHERE ${where} ORDER BY id`,
        project,
        after,
      );
      const held = ids.flatMap(({ id }) => justAdded.get(id) ?? []).filter((segment) => segment.project === project);
      if (held.length === ids.length) return held;
    }
    return this.#select(parts, where, project, after);
  }

  ofFile(file: string): SegmentWith<'messages' | 'replies'>[] {
    return this.#select(['messages', 'replies'], 'file = ?', file);
  }

  filesOf(project: string): { file: string; source: string }[] {
    return this.database.all('SELECT DISTINCT file, source FROM segments WHERE project = ?', project);
  }

  shareAFile(project: string, other: string): boolean {
    const sql = 'SELECT file FROM segments WHERE project = ? INTERSECT SELECT file FROM segments WHERE project = ?';
    return this.database.all(sql, project, other).length > 0;
  }

  /** The ids of a project's segments that another engine or memory derived. */
  outdated(project: string, engine: string, after: number): number[] {
    const sql = 'SELECT id FROM segments WHERE project = ? AND id > ? AND engine != ?';
    return this.database.all<{ id: number }>(sql, project, after, engine).map((row) => row.id);
  }

  /** The ids of a project's segments whose rules have not been mined. */
  unmined(project: string, after: number): number[] {
    const sql = 'SELECT id FROM segments WHERE project = ? AND id > ? AND id NOT IN (SELECT segment FROM turns)';
    return this.database.all<{ id: number }>(sql, project, after).map((row) => row.id);
  }

  get<Parts extends Part>(id: number, parts: Parts[]): SegmentWith<Parts> | undefined {
    return this.#select(parts, 'id = ?', id)[0];
  }

  /** What was mined from a project's segments with an id above `after`, oldest first. */
  turnsOf(project: string, after: number): { id: number; turns: Turn[] }[] {
    const sql = 'SELECT id, body FROM segments JOIN turns ON segment = id WHERE project = ? AND id > ? ORDER BY id';
    return this.database
      .all<{ id: number; body: string }>(sql, project, after)
      .map(({ id, body }) => ({ id, turns: JSON.parse(body) }));
  }

  add(segment: NewSegment): void {
    const { project, folder, file, source, engine, messages } = segment;
    const parts = JSON_COLUMNS.map((column) => JSON.stringify(segment[column]));
    const sql = 'INSERT INTO segments VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)';
    const { id } = this.database.run(sql, project, folder, file, source, engine, ...parts);
    this.justAdded?.set(id, { ...segment, id });
    this.projects.touch(project, { revision: messages.length > 0, segment: id, time: messages.at(-1)?.time });
  }

  /** With no statements given, those that it has hold for this engine too, and so do its turns. */
  setStatements(id: number, engine: string, statements?: Statement[][]): void {
    const sql = 'UPDATE segments SET engine = ?, statements = coalesce(?, statements) WHERE id = ?';
    this.database.run(sql, engine, statements ? JSON.stringify(statements) : null, id);
    if (statements) this.#dropTurns(id);
  }

  isMined(id: number): boolean {
    return this.database.get('SELECT 1 FROM turns WHERE segment = ?', id) !== undefined;
  }

  setTurns(id: number, turns: Turn[]): void {
    this.database.run('INSERT OR REPLACE INTO turns VALUES (?, ?)', id, JSON.stringify(turns));
  }

  /** Passes each message through `edit`, which returns it, another in its place, or nothing. Says how many changed. */
  rewrite(segment: SegmentWith<'messages' | 'replies'>, edit: (message: Message) => Message | undefined): number {
    let changed = 0;
    const edited = (messages: Message[]): Message[] =>
      messages.flatMap((message) => {
        const result = edit(message);
        if (result !== message) changed++;
        return result ?? [];
      });
    const [messages, replies] = [edited(segment.messages), edited(segment.replies)];
    if (changed === 0) return 0;
    if (messages.length + replies.length === 0) this.database.run('DELETE FROM segments WHERE id = ?', segment.id);
    else {
      // With no engine named, the segment is derived anew when it is next loaded.
      const sql = `UPDATE segments SET engine = '', statements = '[]', messages = ?, replies = ? WHERE id = ?`;
      this.database.run(sql, JSON.stringify(messages), JSON.stringify(replies), segment.id);
    }
    this.#dropTurns(segment.id);
    this.projects.touch(segment.project, { epoch: true });
    return changed;
  }

  #dropTurns(id: number): void {
    this.justAdded?.delete(id);
    this.database.run('DELETE FROM turns WHERE segment = ?', id);
  }

  #select<Parts extends Part>(parts: Parts[], where: string, ...parameters: (string | number)[]): SegmentWith<Parts>[] {
    const columns = ['id', 'project', 'folder', 'file', 'source', 'engine', ...parts].join(', ');
    const sql = `SELECT ${columns} FROM segments WHERE ${where} ORDER BY id`;
    const rows = this.database.all<Record<string, unknown>>(sql, ...parameters);
    for (const row of rows) for (const part of parts) row[part] = JSON.parse(String(row[part]));
    return rows as SegmentWith<Parts>[];
  }
}
