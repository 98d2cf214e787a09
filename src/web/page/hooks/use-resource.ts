import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../core/error.ts';
import { showingActivity } from '../activity.ts';
import { type Call, send } from '../api.ts';
import { usePage } from '../context.ts';

export interface Resource<Data> {
  /** The last good reply. It stays while the next one loads, so that nothing flickers. */
  data?: Data;
  error?: string;
}

/** A view that took a second to make rests this many before it follows the store again. */
const REST_FACTOR = 8;

/** Loads a call, and again when it changes, when the person changes something, and when the store does. */
export function useResource<Data>(call: Call): Resource<Data> {
  const { version, changes } = usePage();
  const [followed, setFollowed] = useState(version);
  const [loaded, setLoaded] = useState<Resource<Data> & { key?: string; restUntil: number }>({ restUntil: 0 });
  const key = JSON.stringify([call, changes, followed]);

  useEffect(() => {
    const outdated = new AbortController();
    const start = Date.now();
    const settle = (result: Resource<Data>): void => {
      const restUntil = Date.now() + (Date.now() - start) * REST_FACTOR;
      if (!outdated.signal.aborted) setLoaded(({ data }) => ({ data, ...result, key, restUntil }));
    };
    showingActivity(send<Data>(call, outdated.signal)).then(
      (data) => settle({ data }),
      (error: unknown) => settle({ error: messageOf(error) }),
    );
    return () => outdated.abort();
  }, [key]);

  useEffect(() => {
    if (loaded.key !== key || followed === version) return undefined;
    const timer = setTimeout(() => setFollowed(version), loaded.restUntil - Date.now());
    return () => clearTimeout(timer);
  }, [loaded, key, version]);

  return loaded;
}
