import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Refused } from './api.ts';
import { type Notice, PageContext } from './context.ts';
import { usePlace } from './hooks/use-place.ts';
import { useShortcuts } from './hooks/use-shortcuts.ts';
import { useStatus } from './hooks/use-status.ts';
import { Empty, Problem } from './parts/messages.tsx';
import { Header } from './parts/header.tsx';
import { Keys } from './parts/keys.tsx';
import { Toast } from './parts/toast.tsx';
import { VIEWS } from './views.ts';

export function App(): JSX.Element {
  const [place, go] = usePlace();
  const { status, error } = useStatus(place.project);
  const [change, setChange] = useState<{ count: number; notice?: Notice }>({ count: 0 });
  const project = place.project ?? status?.start;
  const { name, title, Content } = VIEWS.find((each) => each.name === place.view) ?? VIEWS[0];
  useShortcuts();

  // Once there is history, the project is pinned, so that the page never switches by itself.
  const isSettled = status?.hasHistory === true;
  useEffect(() => {
    if (isSettled && !place.project) go({ view: name, project }, 'replace');
  }, [isSettled, place.project]);
  useEffect(() => void (document.title = `${title} · Heed`), [title]);

  // Code and packs may have been edited meanwhile, which the store knows nothing of.
  useEffect(() => {
    const refresh = (): void => setChange((held) => ({ ...held, count: held.count + 1 }));
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);

  if (error instanceof Refused) {
    return (
      <main>
        <Empty title="This tab has no key to Heed">Run `heed ui`, and open the address that it prints.</Empty>
      </main>
    );
  }
  if (!status || !project) return <main>{error && <Problem text={error.message} />}</main>;

  const changed = (notice?: Notice): void => setChange(({ count }) => ({ count: count + 1, notice }));
  const { budget, version, projects } = status;
  return (
    <PageContext.Provider value={{ project, budget, version, changes: change.count, changed }}>
      <Header view={name} projects={projects} go={go} />
      <main>
        <Problem text={error?.message} />
        <Content key={project} />
      </main>
      <Keys />
      <div role="status">
        {change.notice && (
          <Toast key={change.count} notice={change.notice} onClose={() => setChange({ count: change.count })} />
        )}
      </div>
    </PageContext.Provider>
  );
}
