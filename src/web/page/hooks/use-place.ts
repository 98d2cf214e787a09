import { useEffect, useState } from 'preact/hooks';

export interface Place {
  view?: string;
  project?: string;
}

export type Go = (place: Place, how?: 'assign' | 'replace') => void;

export function addressOf({ view = '', project = '' }: Place): string {
  return `#${new URLSearchParams({ view, project })}`;
}

/** The view and project live in the address, so that reload and the Back button work. */
export function usePlace(): [Place, Go] {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  const given = new URLSearchParams(hash.slice(1));
  const place = { view: given.get('view') || undefined, project: given.get('project') || undefined };
  return [place, (next, how = 'assign') => location[how](addressOf(next))];
}
