import { HeedError } from '../../core/error.ts';
import { clip } from '../../core/format.ts';
import { redact } from '../../core/redact.ts';
import type { Site } from '../site.ts';
import type { Workspace } from '../workspace.ts';
import { ATOMS } from './atoms.ts';
import { EXAMPLES } from './examples.ts';
import { DISTILLED_INTENTS } from './intents.ts';
import { RECORDS } from './records.ts';
import type { Awaiting, Reviewable, ReviewAction, Ruling, Subject } from './subject.ts';
import { LATEST_VERDICT } from './verdicts.ts';

/** Asked in this order. Records come last, since looking for one loads the project's history. */
const REVIEWABLES: Reviewable[] = [ATOMS, DISTILLED_INTENTS, EXAMPLES, RECORDS, LATEST_VERDICT];

/** The thing with this id, in the first of these projects that has it, which can take the action. */
export async function findSubject(
  workspace: Workspace,
  sites: Site[],
  id: string,
  action?: ReviewAction,
): Promise<Subject> {
  let unfit: Subject | undefined;
  for (const site of sites) {
    // One rule has the same id in every project, so only the first is asked about rules.
    for (const reviewable of site === sites[0] ? REVIEWABLES : [DISTILLED_INTENTS, EXAMPLES, RECORDS]) {
      const subject = await reviewable.find(workspace, site, id);
      if (subject && (!action || subject.actions.includes(action))) return subject;
      unfit ??= subject;
    }
  }
  if (unfit) throw new HeedError(`${id} cannot take "${action}". It can take: ${unfit.actions.join(', ')}.`);
  throw new HeedError(
    `Nothing in ${sites[0]?.name} has the id "${clip(id, 80)}". \`review\` with no id lists rules, and a search lists records.`,
  );
}

export async function awaitingReview(workspace: Workspace, site: Site): Promise<Awaiting[]> {
  const lists = await Promise.all(REVIEWABLES.map(async (reviewable) => reviewable.awaiting?.(workspace, site) ?? []));
  return lists.flat();
}

export function applyRuling(subject: Subject, { action, correction, scope }: Ruling): string {
  const typed = correction?.trim();
  const needsText = action === 'correct' || action === 'merge';
  if (needsText && !typed) throw new HeedError(`"${action}" needs a correction, so nothing was changed.`);
  if (typed && typed.length > 2000)
    throw new HeedError('A correction is at most 2,000 characters, so nothing was changed.');
  return subject.apply({ action, correction: needsText && typed ? redact(typed) : undefined, scope });
}
