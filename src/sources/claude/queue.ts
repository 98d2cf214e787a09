import { shortHash } from '../../core/hash.ts';
import { type Fields, stringOf, textsOf, timeOf } from '../../core/json.ts';
import type { Entry } from '../transcript.ts';
import { personSaid } from '../words.ts';

const MAX_QUEUED = 20;

/**
 * Messages typed while the agent worked. Older versions record one only as entering and leaving the queue,
 * so a message that left it is held until it is clear that no row of its own follows.
 */
export interface Queue {
  waiting: Entry[];
  delivered: Entry[];
}

export function applyQueueOperation(row: Fields, queue: Queue): void {
  const said = personSaid(textsOf(row.content), 'mid_turn');
  if (row.operation === 'enqueue') {
    const entry = { ...said, key: stringOf(row.timestamp) + shortHash(said.text), time: timeOf(row.timestamp) };
    queue.waiting = [...queue.waiting, entry].slice(-MAX_QUEUED);
  } else if (row.operation === 'popAll') {
    queue.waiting = [];
  } else {
    const index = row.content === undefined ? 0 : queue.waiting.findIndex(({ text }) => text === said.text);
    const left = index < 0 ? [] : queue.waiting.splice(index, 1);
    if (row.operation === 'remove') queue.delivered.push(...left);
  }
}

/** Forgets a queued message that has turned up as a row of its own. */
export function forgetQueued(text: string, queue: Queue): void {
  if (!text) return;
  queue.waiting = queue.waiting.filter((entry) => entry.text !== text);
  queue.delivered = queue.delivered.filter((entry) => entry.text !== text);
}
