import { useEffect, useState } from 'preact/hooks';
import type { Status } from '../../views/status.ts';
import { Refused, send, view } from '../api.ts';

const EVERY_MS = 1000;

/** Asks the server every second whether anything changed. A hidden tab asks nothing. */
export function useStatus(project: string | undefined): { status?: Status; error?: Error } {
  const [state, setState] = useState<{ status?: Status; error?: Error }>({});
  useEffect(() => {
    const leaving = new AbortController();
    let timer: number | undefined;
    const ask = async (isFirst = false): Promise<void> => {
      try {
        if (isFirst || !document.hidden) {
          const status = await send<Status>(view('status', { project }), leaving.signal);
          setState((held) => (!held.error && held.status?.version === status.version ? held : { status }));
        }
      } catch (error) {
        if (leaving.signal.aborted || !(error instanceof Error)) return;
        setState(({ status }) => ({ status, error }));
        if (error instanceof Refused) return;
      }
      timer = window.setTimeout(() => void ask(), EVERY_MS);
    };
    void ask(true);
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [project]);
  return state;
}
