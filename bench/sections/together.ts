import assert from 'node:assert/strict';
import { join } from 'node:path';
import Database from 'libsql';
import * as z from 'zod';
import { overStdio } from '../clients.ts';
import type { History } from '../history/transcripts.ts';
import { repeat } from '../history/wording.ts';
import { rowsOf, type Setting, type Table } from '../measure.ts';
import { dataFolderOf, emptyStore, usageSoFar } from '../processes.ts';
import { assertAllFound } from './indexing.ts';

const SERVERS = 10;

interface Cost {
  onEmpty: number;
  onIndexed: number;
  segments: number;
}

/** Every server pays for its own start and search, so the cost of indexing is what an empty store adds. */
export async function together({ large }: Setting): Promise<Table> {
  const one = await costOf(large(), 1);
  const many = await costOf(large(), SERVERS);
  const columns = [one, many].map(({ onEmpty, onIndexed, segments }) => ({
    'CPU on an empty store, ms': onEmpty,
    'the same, over one server': onEmpty / one.onEmpty,
    'CPU on an indexed store, ms': onIndexed,
    'the difference, over one server': (onEmpty - onIndexed) / (one.onEmpty - one.onIndexed),
    'segments stored, none twice': segments,
  }));
  return {
    title: `started together, each searching all ${large().name}`,
    columns: ['1 server', `${SERVERS} servers`],
    rows: rowsOf(columns),
  };
}

async function costOf(history: History, servers: number): Promise<Cost> {
  emptyStore(history);
  const onEmpty = await cpuOfServers(history, servers);
  return { onEmpty, segments: segmentsIn(history), onIndexed: await cpuOfServers(history, servers) };
}

async function cpuOfServers(history: History, servers: number): Promise<number> {
  const { home, cwd, projects } = history;
  const connections = await Promise.all(
    repeat(servers, (index) => overStdio({ home, cwd: projects[index % projects.length] ?? cwd }, { probed: true })),
  );
  try {
    await Promise.all(connections.map((connection) => assertAllFound(connection, history)));
    const usages = await Promise.all(connections.map(({ server }) => usageSoFar(server)));
    return usages.reduce((sum, { cpuMs }) => sum + cpuMs, 0);
  } finally {
    await Promise.all(connections.map((connection) => connection.close()));
  }
}

function segmentsIn({ home }: History): number {
  const database = new Database(join(dataFolderOf(home), 'heed.db'));
  const row = database
    .prepare('SELECT count(*) AS stored, count(DISTINCT file || messages || replies) AS different FROM segments')
    .get();
  database.close();
  const { stored, different } = z.object({ stored: z.number(), different: z.number() }).parse(row);
  assert.equal(stored, different, `${stored - different} segments were stored twice`);
  return stored;
}
