import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import type Libsql from 'libsql';
import { codeOf, HeedError, messageOf } from '../core/error.ts';
import { loadLibsql } from './libsql.ts';

/** No booleans or buffers: libsql aborts the process on them. */
type Parameter = string | number | null;

const RETRY_MS = 10;

/** A SQLite file that many processes share. */
export class Database {
  readonly #connection: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement>();
  #writes = 0;
  #writing = false;
  /** Asked for once in each synchronous stretch of work. */
  #dataVersion: number | undefined;

  /** `patience` is how many milliseconds to wait for another process's lock. */
  constructor(
    readonly file: string,
    private readonly patience: number,
  ) {
    const Connection = loadLibsql();
    this.#connection = this.#explained(() => {
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      createPrivately(file);
      return new Connection(file);
    });
    this.exec(`PRAGMA busy_timeout = ${patience}`);
  }

  /** Lets readers go on while another process writes. It changes the file, so it waits until the format is known. */
  share(): void {
    this.#explained(() => this.#enterWalMode(Date.now() + this.patience));
  }

  exec(sql: string): void {
    this.#explained(() => this.#connection.exec(sql));
  }

  /** Rows are trusted to have the shape that the query names: only Heed writes them. */
  all<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    return this.#explained(() => this.#prepared(sql).all(parameters) as Row[]);
  }

  get<Row>(sql: string, ...parameters: Parameter[]): Row | undefined {
    return this.all<Row>(sql, ...parameters)[0];
  }

  run(sql: string, ...parameters: Parameter[]): { changes: number; id: number } {
    this.#writes++;
    const { changes, lastInsertRowid } = this.#explained(() => this.#prepared(sql).run(parameters));
    return { changes, id: Number(lastInsertRowid) };
  }

  /** Runs `work` under the write lock, all or nothing. A nested call joins the outer one. */
  write<Result>(work: () => Result): Result {
    if (this.#writing) return work();
    this.exec('BEGIN IMMEDIATE');
    this.#writing = true;
    this.#dataVersion = undefined;
    try {
      const result = work();
      this.exec('COMMIT');
      return result;
    } catch (error) {
      // A full disk ends the transaction by itself.
      if (this.#connection.inTransaction) this.exec('ROLLBACK');
      throw error;
    } finally {
      this.#writing = false;
      this.#writes++;
    }
  }

  /** Changes whenever this or any other process writes. */
  version(): string {
    if (this.#dataVersion === undefined) {
      this.#dataVersion = this.get<{ data_version: number }>('PRAGMA data_version')?.data_version;
      queueMicrotask(() => (this.#dataVersion = undefined));
    }
    return `${this.#dataVersion}.${this.#writes}`;
  }

  /** Remembers what `read` gives until the next write. */
  cached<Value>(read: () => Value): () => Value {
    let held: { version: string; value: Value } | undefined;
    return () => {
      const version = this.version();
      if (held?.version !== version) held = { version, value: read() };
      return held.value;
    };
  }

  /** Rewrites the file and empties its log, so that no deleted text lingers in either. */
  scrub(): void {
    this.#statements.clear();
    this.exec('VACUUM');
    this.all('PRAGMA wal_checkpoint(TRUNCATE)');
  }

  close(): void {
    this.#statements.clear();
    this.#connection.close();
  }

  #prepared(sql: string): Libsql.Statement {
    const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  /** The switch to WAL ignores the busy timeout, so processes that start together must retry. */
  #enterWalMode(deadline: number): void {
    for (;;) {
      try {
        this.#connection.exec('PRAGMA page_size = 8192; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL');
        return;
      } catch (error) {
        if (!codeOf(error)?.startsWith('SQLITE_BUSY') || Date.now() > deadline) throw error;
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
      }
    }
  }

  #explained<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      // A statement that failed keeps its error until it is prepared anew.
      this.#statements.clear();
      throw explain(error, this.file);
    }
  }
}

/** SQLite gives its side files the mode of the main one. An existing file is not opened: closing it would drop its locks. */
function createPrivately(file: string): void {
  try {
    closeSync(openSync(file, 'wx', 0o600));
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

const MENDS: [RegExp, string][] = [
  [/FULL|ENOSPC|EDQUOT/, 'cannot grow: the disk is full. Free some space and try again; nothing stored was lost'],
  [/BUSY|LOCKED|is locked/, 'is locked by another process. Try again, or end the process that holds it'],
  [
    /CORRUPT|NOTADB|malformed/,
    'is damaged. It was left as it is. Move it aside, then run `heed index`, and `heed import` if you have an export',
  ],
  [
    /READONLY|CANTOPEN|EACCES|EPERM|EROFS|ENOTDIR|EEXIST|[Uu]nable to open|readonly database/,
    'cannot be written. Give yourself write access to it and its folder, or set HEED_HOME to another folder',
  ],
  [
    /IOERR|disk I\/O/,
    'could not be read or written. Check that the disk has room and is sound; nothing stored was lost',
  ],
];

function explain(error: unknown, file: string): unknown {
  // libsql has no name for some of SQLite's extended codes, so those are known by their message.
  const code = codeOf(error);
  const cause = code && !code.startsWith('UNKNOWN') ? code : messageOf(error);
  const mend = MENDS.find(([codes]) => codes.test(cause))?.[1];
  return mend ? new HeedError(`The store ${file} ${mend}.`, { cause: error }) : error;
}
