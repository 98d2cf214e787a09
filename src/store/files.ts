import { count } from '../core/format.ts';
import type { Database } from './database.ts';

/** How far a source file has been read. */
export interface FileRow {
  path: string;
  source: string;
  /** The file's size and time when it was read, or `GONE`. */
  stamp: string;
  project: string | null;
  offset: number | null;
  state: string | null;
  /** 1 while the agent's replies have not all been read. */
  brief: number;
  skipped: number;
  error: string | null;
}

export const GONE = 'gone';

/** What was left out of a file, and why. */
export function troubleOf({ path, error, skipped }: FileRow): string {
  if (error) return error.includes(path) ? error : `${path}: ${error}`;
  return `${path}: ${count(skipped, 'unreadable row')} skipped (torn, too long, or not JSON in UTF-8)`;
}

export class FileTable {
  /** Files that were unreadable, in whole or in part. */
  readonly troubled: () => FileRow[];
  /** Transcripts that their host has deleted. */
  readonly gone: () => Set<string>;

  constructor(private readonly database: Database) {
    this.troubled = database.cached(() =>
      database
        .all<FileRow>('SELECT * FROM files INDEXED BY troubled_files WHERE skipped > 0 OR error IS NOT NULL')
        .filter((row) => row.stamp !== GONE),
    );
    this.gone = database.cached(
      () => new Set(database.all<FileRow>(`SELECT path FROM files WHERE stamp = '${GONE}'`).map((row) => row.path)),
    );
  }

  /** The rows that there are for these paths. */
  find(paths: string[]): Map<string, FileRow> {
    const sql = 'SELECT * FROM files WHERE path IN (SELECT value FROM json_each(?))';
    return new Map(this.database.all<FileRow>(sql, JSON.stringify(paths)).map((row) => [row.path, row]));
  }

  /** The stamp of each of a source's files whose path starts with `prefix`. */
  stampsUnder(source: string, prefix: string): Map<string, string> {
    const sql = `SELECT json_group_array(json_array(path, stamp)) AS pairs FROM files
                 WHERE path >= ?1 AND path < ?1 || char(1114111) AND source = ?2`;
    return new Map(JSON.parse(this.database.get<{ pairs: string }>(sql, prefix, source)?.pairs ?? '[]'));
  }

  countsBySource(): { source: string; files: number }[] {
    return this.database.all('SELECT source, count(*) AS files FROM files WHERE stamp != ? GROUP BY source', GONE);
  }

  /** The files of these projects whose replies are still to be read. */
  readBriefly(projects: string[]): FileRow[] {
    const sql = `SELECT * FROM files WHERE brief AND stamp != ? AND error IS NULL
                 AND path IN (SELECT file FROM segments WHERE project IN (SELECT value FROM json_each(?)))`;
    return this.database.all(sql, GONE, JSON.stringify(projects));
  }

  put(row: FileRow): void {
    const { path, source, stamp, project, offset, state, brief, skipped, error } = row;
    const sql = 'INSERT OR REPLACE INTO files VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)';
    this.database.run(sql, path, source, stamp, project, offset, state, brief, skipped, error);
  }

  remove(path: string): void {
    this.database.run('DELETE FROM files WHERE path = ?', path);
  }
}
