import { useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../core/error.ts';
import type { ReviewAction, Ruling } from '../../../workspace/review/subject.ts';
import { showingActivity } from '../activity.ts';
import { type Call, send, tool } from '../api.ts';
import { usePage } from '../context.ts';

export interface Action {
  /** Why the last call failed, to be shown where it was made. */
  error?: string;
  /** Gives nothing if the call failed, or if one is still under way. */
  run<Reply>(call: Call): Promise<Reply | undefined>;
}

export function useAction(): Action {
  const [error, setError] = useState<string>();
  const isBusy = useRef(false);
  return {
    error,
    async run<Reply>(call: Call) {
      if (isBusy.current) return undefined;
      isBusy.current = true;
      setError(undefined);
      try {
        return await showingActivity(send<Reply>(call));
      } catch (failure) {
        setError(messageOf(failure));
        return undefined;
      } finally {
        isBusy.current = false;
      }
    },
  };
}

export interface Verdicts {
  error?: string;
  /** Whether the verdict was stored. */
  give(id: string, action: ReviewAction, details?: Omit<Ruling, 'action'>): Promise<boolean>;
}

/** Gives verdicts through the `review` tool, and offers to undo each. */
export function useVerdicts(): Verdicts {
  const { project, changed } = usePage();
  const { error, run } = useAction();
  return {
    error,
    async give(id, action, details) {
      const reply = await run<{ message: string }>(tool('review', { project, id, action, ...details }));
      const undo = action === 'undo' ? undefined : tool('review', { project, id, action: 'undo' });
      if (reply) changed({ text: reply.message, undo });
      return reply !== undefined;
    },
  };
}
