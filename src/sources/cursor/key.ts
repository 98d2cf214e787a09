import type { Said } from '../transcript.ts';

/** How many prompts a chat has had, and how many replies since the last. */
export interface Turns {
  prompts: number;
  replies: number;
}

/** Counts a message and names it by its position, since Cursor's two stores share no message ids. */
export function nextKey(session: string, { role, text }: Said, turns: Turns): string {
  if (role !== 'user') return `${session}:${turns.prompts}:${++turns.replies}`;
  turns.replies = 0;
  return `${session}:${++turns.prompts}:${text}`;
}
