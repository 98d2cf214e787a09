import { HeedError } from '../../core/error.ts';
import { clip, dayOf } from '../../core/format.ts';
import { standingOf, wordingOf } from '../../distill/listing.ts';
import { absorbing, survivorOf } from '../../distill/merge.ts';
import { type Intent, LONGEST } from '../../distill/types.ts';
import type { Store } from '../../store/store.ts';
import { INTENTS } from '../distill/facts.ts';
import { quoteOf } from '../distill/intents.ts';
import type { Reviewable, ReviewAction, Ruling } from './subject.ts';

export const DISTILLED_INTENTS: Reviewable = {
  async find({ store }, { project }, id) {
    const found = store.facts(INTENTS).get(id);
    if (found?.project !== project) return undefined;
    const intent = found.fact;
    const { role, excerpt } = quoteOf(intent);
    const words = `${role === 'user' ? 'You said' : 'A summary says'}: "${clip(excerpt, 400)}"`;
    return {
      id,
      description: `Distilled intent (${standingOf(intent)}, since ${dayOf(intent.firstSeen)}): ${wordingOf(intent)}\n${words}`,
      actions: actionsFor(intent),
      correction: { title: 'The intent as it should read' },
      apply: (ruling) => store.database.write(() => applyTo(store, project, id, ruling)),
    };
  },
};

function actionsFor({ ruling, wording }: Intent): ReviewAction[] {
  if (ruling?.action === 'merge') return ['undo'];
  if (ruling?.action === 'dismiss') return ['dismiss', 'undo'];
  return ['correct', 'dismiss', 'merge', ...(wording ? (['undo'] as const) : [])];
}

/** Reads the row again, since a pass may have changed it while the form was open. */
function applyTo(store: Store, project: string, id: string, { action, correction = '' }: Ruling): string {
  const facts = store.facts(INTENTS);
  const rows = new Map(facts.of(project).map((row) => [row.id, row]));
  const intent = rows.get(id);
  if (!intent || !actionsFor(intent).includes(action))
    throw new HeedError(`${id} cannot take "${action}" now. List it again.`);
  const put = (ruling: Intent['ruling']): void => facts.put(project, id, { ...intent, ruling });
  switch (action) {
    case 'dismiss':
      put({ action });
      return `Dismissed: ${wordingOf(intent)}`;
    case 'correct':
      facts.put(project, id, { ...intent, wording: clip(correction, LONGEST.intent) });
      return `Corrected: ${clip(correction, LONGEST.intent)}`;
    case 'merge': {
      const into = survivorOf(rows.get(correction), rows);
      if (!into || into === intent || standingOf(into) === 'dismissed') {
        throw new HeedError(
          `"${clip(correction, 40)}" is not the id of another listed intent of this project, so nothing was merged.`,
        );
      }
      facts.put(project, into.id, absorbing(into, intent));
      put({ action, into: into.id });
      return `Merged "${wordingOf(intent)}" into "${wordingOf(into)}".`;
    }
    default:
      facts.put(project, id, intent.ruling ? { ...intent, ruling: undefined } : { ...intent, wording: undefined });
      return `Undid "${intent.ruling?.action ?? 'correct'}" on "${intent.intent}".`;
  }
}
