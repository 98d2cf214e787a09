import { codeOf } from '../core/error.ts';
import type { Database } from './database.ts';

interface LeaseRow {
  holder: string;
  pid: number;
  expires: number;
}

/** Lets one process at a time do a job. A lease ends when it is released, expires, or its process dies. */
export class Leases {
  readonly #holder = `${process.pid}-${Math.random().toString(36).slice(2)}`;

  constructor(private readonly database: Database) {}

  /** Takes or renews the lease, unless another holds it. */
  take(name: string, milliseconds: number): boolean {
    if (this.heldByAnother(name)) return false;
    return this.database.write(() => {
      if (this.heldByAnother(name)) return false;
      const sql = 'INSERT OR REPLACE INTO leases VALUES (?, ?, ?, ?)';
      this.database.run(sql, name, this.#holder, process.pid, Date.now() + milliseconds);
      return true;
    });
  }

  release(name: string): void {
    this.database.run('DELETE FROM leases WHERE name = ? AND holder = ?', name, this.#holder);
  }

  heldByAnother(name: string): boolean {
    const lease = this.database.get<LeaseRow>('SELECT * FROM leases WHERE name = ?', name);
    return lease !== undefined && lease.holder !== this.#holder && lease.expires > Date.now() && isRunning(lease.pid);
  }
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
