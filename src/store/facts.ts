import type { Database } from './database.ts';
import type { ProjectTable } from './projects.ts';

/** Names a kind of stored fact, and carries its type. */
export interface FactKind<Fact> {
  name: string;
  /** Whether a ledger is folded from it, so that a change makes the project's ready rules stale. */
  shapesLedger?: boolean;
  /** Never set: it only ties the type to the name. */
  fact?: Fact;
}

/** Facts of one kind, as JSON by id. Ids are unique across projects. */
export class Facts<Fact> {
  constructor(
    private readonly database: Database,
    private readonly projects: ProjectTable,
    private readonly kind: FactKind<Fact>,
  ) {}

  get(id: string): { project: string; fact: Fact } | undefined {
    const sql = 'SELECT project, body FROM facts WHERE kind = ? AND id = ?';
    const row = this.database.get<{ project: string; body: string }>(sql, this.kind.name, id);
    return row && { project: row.project, fact: JSON.parse(row.body) };
  }

  /** In the order in which they were first put. */
  of(project: string): Fact[] {
    return this.#list('kind = ? AND project = ?', this.kind.name, project);
  }

  all(): Fact[] {
    return this.#list('kind = ?', this.kind.name);
  }

  put(project: string, id: string, fact: Fact): void {
    const sql = `INSERT INTO facts VALUES (?1, ?2, ?3, ?4) ON CONFLICT (kind, id) DO UPDATE SET project = ?3, body = ?4`;
    this.database.write(() => {
      this.database.run(sql, this.kind.name, id, project, JSON.stringify(fact));
      this.projects.touch(project, { revision: this.kind.shapesLedger });
    });
  }

  remove(id: string): void {
    this.database.write(() => {
      const project = this.get(id)?.project;
      if (project === undefined) return;
      this.database.run('DELETE FROM facts WHERE kind = ? AND id = ?', this.kind.name, id);
      this.projects.touch(project, { revision: this.kind.shapesLedger });
    });
  }

  /** Puts a fact as the project's newest of its kind, and drops the oldest beyond `most`. */
  putNewest(project: string, id: string, fact: Fact, most: number): void {
    const { name, shapesLedger } = this.kind;
    const older = 'SELECT rowid FROM facts WHERE kind = ? AND project = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?';
    this.database.write(() => {
      // Unlike an update, a replacement gives the row a new place in the order.
      this.database.run('INSERT OR REPLACE INTO facts VALUES (?, ?, ?, ?)', name, id, project, JSON.stringify(fact));
      this.database.run(`DELETE FROM facts WHERE rowid IN (${older})`, name, project, most);
      this.projects.touch(project, { revision: shapesLedger });
    });
  }

  #list(where: string, ...parameters: string[]): Fact[] {
    const sql = `SELECT body FROM facts WHERE ${where} ORDER BY rowid`;
    return this.database.all<{ body: string }>(sql, ...parameters).map((row): Fact => JSON.parse(row.body));
  }
}
