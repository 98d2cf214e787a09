import type { Database } from './database.ts';

export interface ProjectRow {
  /** The repository's folder, or a chunk store's `org/repo`. */
  key: string;
  name: string;
  /** Grows when something that a ledger is folded from changes. */
  revision: number;
  /** Grows when stored messages are changed or taken away, so that what was loaded no longer holds. */
  epoch: number;
  last_segment: number;
  /** When the person last spoke there. */
  last_said: number;
}

/** The key under which facts that belong to no one project are kept. */
export const EVERY_PROJECT = '*';

export class ProjectTable {
  /** The projects that hold anything. */
  readonly all: () => ProjectRow[];
  readonly #rows: () => Map<string, ProjectRow>;

  constructor(private readonly database: Database) {
    const sql = `SELECT * FROM projects WHERE key != ? AND (EXISTS (SELECT 1 FROM segments WHERE project = key)
                 OR key IN (SELECT project FROM facts)) ORDER BY key`;
    this.all = database.cached(() => database.all(sql, EVERY_PROJECT));
    this.#rows = database.cached(
      () => new Map(database.all<ProjectRow>('SELECT * FROM projects').map((row) => [row.key, row])),
    );
  }

  get(key: string): ProjectRow {
    return this.#rows().get(key) ?? { key, name: nameOf(key), revision: 0, epoch: 0, last_segment: 0, last_said: 0 };
  }

  touch(key: string, change: { revision?: boolean; epoch?: boolean; segment?: number; time?: number }): void {
    this.database.run(
      `INSERT INTO projects VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (key) DO UPDATE
       SET revision = revision + ?3, epoch = epoch + ?4, last_segment = max(last_segment, ?5),
           last_said = max(last_said, ?6)`,
      key,
      nameOf(key),
      change.revision || change.epoch ? 1 : 0,
      change.epoch ? 1 : 0,
      change.segment ?? 0,
      change.time ?? 0,
    );
  }

  /** The project that a working folder was last seen to belong to. */
  ofFolder(folder: string): string | undefined {
    return this.database.get<{ project: string }>('SELECT project FROM folders WHERE path = ?', folder)?.project;
  }

  /** Remembers a folder's project, and brings along what was said there while it belonged to another. */
  assignFolder(folder: string, project: string): void {
    const former = this.ofFolder(folder);
    if (former === project) return;
    this.database.write(() => {
      this.database.run('INSERT OR REPLACE INTO folders VALUES (?, ?)', folder, project);
      if (former === undefined) return;
      this.database.run('UPDATE segments SET project = ? WHERE project = ? AND folder = ?', project, former, folder);
      if (former === folder) this.merge(former, project);
      for (const key of [former, project]) this.touch(key, { epoch: true });
    });
  }

  /** Gives all that one project holds to another. The emptied one stays, unlisted, so that its counters never repeat. */
  merge(former: string, project: string): void {
    this.database.write(() => {
      for (const table of ['folders', 'files', 'segments', 'facts']) {
        this.database.run(`UPDATE ${table} SET project = ? WHERE project = ?`, project, former);
      }
      for (const key of [former, project]) this.touch(key, { epoch: true });
    });
  }
}

export function isFolderKey(key: string): boolean {
  return /^(?:[\\/]|[A-Za-z]:[\\/])/.test(key);
}

function nameOf(key: string): string {
  return (isFolderKey(key) && key.split(/[\\/]/).findLast(Boolean)) || key;
}
