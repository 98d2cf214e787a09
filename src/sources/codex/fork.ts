import { readdirSync } from 'node:fs';
import path from 'node:path';
import { timeOf } from '../../core/json.ts';
import { rowsOf } from '../rows.ts';
import { mayHoldWords, messageIn, payloadOf } from './items.ts';

/** A replay is written in one burst, sooner than anyone can type. */
const REPLAY_BURST_MS = 1500;
const UUID_V7 = /^([\da-f]{8})-([\da-f]{4})-7/;

/** A fork starts with a copy of its parent's turns, stamped with the time of the fork. */
export interface Fork {
  parent: string;
  time: number;
  parentStart?: number;
}

/** A turn's id holds the time at which the turn first ran, whatever its rows are stamped with. */
export function timeInId(id: string): number | undefined {
  const [, high, low] = UUID_V7.exec(id) ?? [];
  return high && low ? Number.parseInt(high + low, 16) : undefined;
}

/** What the person had said in the parent before the fork; undefined where its rollout is gone. */
export function parentPrompts(root: string, fork: Fork): Set<string> | undefined {
  const name = readdirSync(root, { recursive: true, encoding: 'utf8' }).find((entry) =>
    entry.endsWith(`${fork.parent}.jsonl`),
  );
  if (name === undefined) return undefined;
  const prompts = new Set<string>();
  for (const row of rowsOf(path.join(root, name), mayHoldWords)) {
    if ((timeOf(row.timestamp) ?? 0) > fork.time) break;
    for (const { role, text } of messageIn(payloadOf(row))?.said ?? []) if (role === 'user') prompts.add(text);
  }
  return prompts;
}

export function isReplayed(
  prompt: { text: string; time: number; turn: string },
  fork: Fork,
  inParent: Set<string> | undefined,
): boolean {
  const turnTime = timeInId(prompt.turn);
  if (turnTime !== undefined && turnTime >= fork.time) return false;
  if (inParent) return inParent.has(prompt.text);
  return turnTime !== undefined || prompt.time - fork.time < REPLAY_BURST_MS;
}
