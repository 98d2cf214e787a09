import { join } from 'node:path';
import { Database } from './database.ts';
import { FactRows } from './fact-rows.ts';
import { Facts, type FactKind } from './facts.ts';
import { FileTable } from './files.ts';
import { Leases } from './leases.ts';
import { migrate } from './migrations.ts';
import { ProjectTable } from './projects.ts';
import { ReadyTable } from './ready.ts';
import { SegmentTable } from './segments.ts';

export class Store {
  readonly database: Database;
  readonly projects: ProjectTable;
  readonly files: FileTable;
  readonly segments: SegmentTable;
  readonly factRows: FactRows;
  readonly ready: ReadyTable;
  readonly leases: Leases;

  constructor(dataFolder: string, patience: number) {
    this.database = new Database(join(dataFolder, 'heed.db'), patience);
    migrate(this.database);
    this.projects = new ProjectTable(this.database);
    this.files = new FileTable(this.database);
    this.segments = new SegmentTable(this.database, this.projects);
    this.factRows = new FactRows(this.database, this.projects);
    this.ready = new ReadyTable(this.database);
    this.leases = new Leases(this.database);
  }

  facts<Fact>(kind: FactKind<Fact>): Facts<Fact> {
    return new Facts(this.database, this.projects, kind);
  }
}
