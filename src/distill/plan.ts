import { inReviseOrder } from './listing.ts';
import { heldRow, proposalRow, type Task, tokensOf } from './prompts.ts';
import type { Intent, Labelled, Proposal } from './types.ts';

/** What bounds the size of one run. */
export interface Sizes {
  chunkBytes: number;
  listBytes: number;
  listRows: number;
}

export interface Backlog {
  chunks: Labelled[][];
  proposals: Proposal[];
  held: Intent[];
}

/** What a pass will do within its cap. */
export interface Plan {
  proposing: Task[];
  /** These two include the revise runs, whose size is a guess until the proposals are in. */
  runs: number;
  tokens: number;
  /** Chunks that the cap leaves for a later pass. */
  deferred: number;
}

/** Proposals come to about this share of the text that they are drawn from. */
const PROPOSAL_SHARE = 0.25;
const BYTES_A_TOKEN = 4;

/** The oldest chunks that fit in `cap`, with room kept to revise what they propose. */
export function planOf(backlog: Backlog, sizes: Sizes, cap: number): Plan {
  const { chunks, proposals, held } = backlog;
  const list = listOf(held, sizes);
  const [only] = chunks;
  if (only && chunks.length === 1 && proposals.length === 0) {
    const task: Task = { kind: 'propose', passages: only, list };
    const tokens = tokensOf(task);
    return tokens <= cap
      ? { proposing: [task], runs: 1, tokens, deferred: 0 }
      : { proposing: [], runs: 0, tokens: 0, deferred: 1 };
  }
  const bare = tokensOf({ kind: 'revise', proposals: [], list });
  const waiting = tokensOf({ kind: 'revise', proposals, list }) - bare;
  const costOf = (runs: number, tokens: number): Pick<Plan, 'runs' | 'tokens'> => {
    const proposed = Math.ceil(waiting + PROPOSAL_SHARE * tokens);
    const revisions = Math.ceil((proposed * BYTES_A_TOKEN) / sizes.chunkBytes);
    return { runs: runs + revisions, tokens: tokens + proposed + revisions * bare };
  };
  const proposing: Task[] = [];
  let spent = 0;
  for (const passages of chunks) {
    const task: Task = { kind: 'propose', passages };
    const tokens = spent + tokensOf(task);
    if (costOf(proposing.length + 1, tokens).tokens > cap) break;
    proposing.push(task);
    spent = tokens;
  }
  return { proposing, ...costOf(proposing.length, spent), deferred: chunks.length - proposing.length };
}

/** The oldest proposals that fit in one run, with the list as it stands. */
export function revisionOf({ proposals, held }: Omit<Backlog, 'chunks'>, sizes: Sizes): Task | undefined {
  if (proposals.length === 0) return undefined;
  return {
    kind: 'revise',
    proposals: within(inTimeOrder(proposals), proposalRow, sizes.chunkBytes),
    list: listOf(held, sizes),
  };
}

export function inTimeOrder(proposals: Proposal[]): Proposal[] {
  const timeOf = ({ evidence }: Proposal): number => Math.max(...evidence.map(({ time }) => time));
  return proposals.toSorted((a, b) => timeOf(a) - timeOf(b));
}

function listOf(held: Intent[], { listRows, listBytes }: Sizes): Intent[] {
  return within(inReviseOrder(held).slice(0, listRows), heldRow, listBytes);
}

function within<Row>(rows: Row[], show: (row: Row, index: number) => object, bytes: number): Row[] {
  let size = 0;
  return rows.filter(
    (row, index) => (size += Buffer.byteLength(JSON.stringify(show(row, index)))) <= bytes || index === 0,
  );
}
