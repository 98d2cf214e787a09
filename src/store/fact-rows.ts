import type { Database } from './database.ts';
import type { ProjectTable } from './projects.ts';

export interface FactRow {
  kind: string;
  id: string;
  project: string;
  /** JSON. */
  body: string;
}

/** Facts of every kind at once, for moving and erasing them. */
export class FactRows {
  constructor(
    private readonly database: Database,
    private readonly projects: ProjectTable,
  ) {}

  all(): FactRow[] {
    return this.database.all('SELECT kind, id, project, body FROM facts ORDER BY rowid');
  }

  /** Says whether it was new. A fact that is already held stays as it is. */
  add({ kind, id, project, body }: FactRow): boolean {
    const { changes } = this.database.run('INSERT OR IGNORE INTO facts VALUES (?, ?, ?, ?)', kind, id, project, body);
    this.projects.touch(project, { revision: true });
    return changes > 0;
  }

  remove({ kind, id, project }: FactRow): void {
    this.database.run('DELETE FROM facts WHERE kind = ? AND id = ?', kind, id);
    this.projects.touch(project, { revision: true });
  }
}
