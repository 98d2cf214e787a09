import { HeedError } from '../core/error.ts';
import type { Database } from './database.ts';

/** Entry N takes a store from format N to N + 1. A released entry never changes. */
const MIGRATIONS = [
  `CREATE TABLE projects (
     key TEXT PRIMARY KEY, name TEXT NOT NULL,
     revision INTEGER NOT NULL, epoch INTEGER NOT NULL, last_segment INTEGER NOT NULL, last_said INTEGER NOT NULL
   );
   CREATE TABLE folders (path TEXT PRIMARY KEY, project TEXT NOT NULL);
   CREATE TABLE files (
     path TEXT PRIMARY KEY, source TEXT NOT NULL, stamp TEXT NOT NULL, project TEXT,
     offset INTEGER, state TEXT, brief INTEGER NOT NULL, skipped INTEGER NOT NULL, error TEXT
   ) WITHOUT ROWID;
   CREATE INDEX troubled_files ON files (project) WHERE skipped > 0 OR error IS NOT NULL;
   CREATE INDEX gone_files ON files (path) WHERE stamp = 'gone';
   CREATE TABLE segments (
     id INTEGER PRIMARY KEY AUTOINCREMENT, project TEXT NOT NULL, folder TEXT NOT NULL, file TEXT NOT NULL,
     source TEXT NOT NULL, engine TEXT NOT NULL,
     statements TEXT NOT NULL, messages TEXT NOT NULL, replies TEXT NOT NULL
   );
   CREATE INDEX segments_by_project ON segments (project, id, engine);
   CREATE INDEX segments_by_file ON segments (file);
   CREATE TABLE turns (segment INTEGER PRIMARY KEY, body TEXT NOT NULL);
   CREATE TABLE facts (
     kind TEXT NOT NULL, id TEXT NOT NULL, project TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (kind, id)
   );
   CREATE INDEX facts_by_project ON facts (kind, project);
   CREATE TABLE ready (
     project TEXT NOT NULL, root TEXT NOT NULL, session TEXT NOT NULL, stamp TEXT NOT NULL, body TEXT NOT NULL,
     PRIMARY KEY (project, root, session)
   );
   CREATE TABLE leases (name TEXT PRIMARY KEY, holder TEXT NOT NULL, pid INTEGER NOT NULL, expires INTEGER NOT NULL);`,
];

export const FORMAT_VERSION = MIGRATIONS.length;

export function migrate(database: Database): void {
  const version = versionOf(database);
  database.share();
  if (version === FORMAT_VERSION) return;
  database.write(() => {
    // Read again under the lock: another process may have just migrated.
    for (const migration of MIGRATIONS.slice(versionOf(database))) database.exec(migration);
    database.exec(`PRAGMA user_version = ${FORMAT_VERSION}`);
  });
}

function versionOf(database: Database): number {
  const version = database.get<{ user_version: number }>('PRAGMA user_version')?.user_version ?? 0;
  if (version > FORMAT_VERSION) {
    throw new HeedError(
      `The store ${database.file} has format ${version}, from a newer Heed; this one reads up to ${FORMAT_VERSION}. ` +
        'It was left as it is. Update Heed, or set HEED_HOME to another folder.',
    );
  }
  return version;
}
