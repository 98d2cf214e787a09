import { listPacks, type PackSummary } from '../../workspace/packs/editing.ts';
import { chosenPack } from '../../workspace/packs/files.ts';
import { pendingExamples, type RoutedExample } from '../../workspace/routing/examples.ts';
import type { Site } from '../../workspace/site.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { type Paged, pageOf, type PageRequest } from './paging.ts';

export interface ExamplesView extends Paged<RoutedExample> {
  /** What an example can be corrected to, by pack. */
  intents: Record<string, string[]>;
}

export interface PacksView {
  packs: PackSummary[];
  chosen?: string;
}

export function examplesView(workspace: Workspace, { project }: Site, { cursor }: PageRequest): ExamplesView {
  const page = pageOf(pendingExamples(workspace.store, project), cursor, (example) => example);
  const packs = page.total > 0 ? listPacks(workspace, project) : [];
  return { ...page, intents: Object.fromEntries(packs.map(({ name, intents }) => [name, intents])) };
}

export function packsView(workspace: Workspace, { project }: Site): PacksView {
  return { packs: listPacks(workspace, project), chosen: chosenPack(workspace, project) };
}
