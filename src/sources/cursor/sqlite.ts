import { pathToFileURL } from 'node:url';
import Database from 'libsql';
import { type Fields, fieldsOf } from '../../core/json.ts';

const BUSY_TIMEOUT_MS = 1000;

export type Query = (sql: string, ...parameters: string[]) => Fields[];

/** libsql ignores its `readonly` option, so the mode goes in the URI. */
export function withDatabase<Result>(file: string, use: (query: Query) => Result): Result {
  const database = new Database(`${pathToFileURL(file).href}?mode=ro`);
  try {
    database.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
    return use((sql, ...parameters) => database.prepare(sql).all(parameters).map(fieldsOf));
  } finally {
    database.close();
  }
}

/** SQL for some fields of a row's JSON value, as a JSON list. That keeps bulk out of memory and NULs escaped. */
export function pick(...fields: string[]): string {
  const paths = fields.map((field) => `'$.${field}'`).join(', ');
  return `CASE WHEN json_valid(CAST(value AS TEXT)) THEN json_extract(CAST(value AS TEXT), ${paths}) END`;
}
