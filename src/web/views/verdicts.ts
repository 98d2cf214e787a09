import type { Verdict } from '../../core/verdict.ts';
import { verdictsIn } from '../../workspace/facts/kinds.ts';
import type { Site } from '../../workspace/site.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { type Paged, pageOf, type PageRequest } from './paging.ts';

export type ShownVerdict = Pick<Verdict, 'id' | 'action' | 'time' | 'text' | 'type'>;

/** The verdicts on records, the latest first. A dismissed record is listed nowhere else, so it is undone from here. */
export function verdictsView({ store }: Workspace, site: Site, { cursor }: PageRequest): Paged<ShownVerdict> {
  const verdicts = verdictsIn(store, site.project).filter(({ target }) => target === 'record');
  return pageOf(verdicts.reverse(), cursor, ({ id, action, time, text, type }) => ({ id, action, time, text, type }));
}
