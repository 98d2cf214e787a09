import type { Atom } from '../intentcode/types.ts';
import type { Database } from './database.ts';

/** A ledger as a hook needs it, stored so that a new process need not fold one. */
export interface ReadyRules {
  atoms: Atom[];
  /** On the row of no session: the sessions whose rules differ from it. */
  layered?: string[];
}

/** Names one checkout of a project, and the state of everything that its ledger was folded from. */
export interface ReadyKey {
  project: string;
  root: string;
  stamp: string;
}

export class ReadyTable {
  constructor(private readonly database: Database) {}

  get({ project, root, stamp }: ReadyKey, session: string): ReadyRules | undefined {
    const sql = 'SELECT body FROM ready WHERE project = ? AND root = ? AND session = ? AND stamp = ?';
    const row = this.database.get<{ body: string }>(sql, project, root, session, stamp);
    return row && JSON.parse(row.body);
  }

  clear(): void {
    this.database.run('DELETE FROM ready');
  }

  put({ project, root, stamp }: ReadyKey, bySession: Map<string, ReadyRules>): void {
    this.database.write(() => {
      this.database.run('DELETE FROM ready WHERE project = ? AND root = ? AND stamp != ?', project, root, stamp);
      for (const [session, rules] of bySession) {
        const sql = 'INSERT OR REPLACE INTO ready VALUES (?, ?, ?, ?, ?)';
        this.database.run(sql, project, root, session, stamp, JSON.stringify(rules));
      }
    });
  }
}
