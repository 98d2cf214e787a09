import type { Example } from '../../classify/types.ts';
import { orderedNow } from '../../core/clock.ts';
import { shortHash } from '../../core/hash.ts';
import type { Verdict } from '../../core/verdict.ts';
import type { Atom } from '../../intentcode/types.ts';
import { EVERY_PROJECT } from '../../store/projects.ts';
import type { Store } from '../../store/store.ts';
import { PERSONAL_ATOMS, TAUGHT_EXAMPLES, VERDICTS, verdictsIn } from '../facts/kinds.ts';
import type { Reviewable } from './subject.ts';

/** What follows from a verdict, and goes when it is undone. */
export interface Consequences {
  example?: Example;
  personal?: Atom;
}

export function storeVerdict(
  store: Store,
  project: string,
  subject: string,
  verdict: Omit<Verdict, 'id' | 'time'>,
  { example, personal }: Consequences,
): void {
  const time = orderedNow();
  const id = shortHash(`${project} ${subject} ${time}`);
  store.database.write(() => {
    store.facts(VERDICTS).put(project, id, { ...verdict, id, time, subject });
    if (example) store.facts(TAUGHT_EXAMPLES).put(project, id, example);
    if (personal) store.facts(PERSONAL_ATOMS).put(EVERY_PROJECT, id, personal);
  });
}

export function removeVerdict(store: Store, id: string): void {
  store.database.write(() => {
    for (const kind of [VERDICTS, TAUGHT_EXAMPLES, PERSONAL_ATOMS]) store.facts<unknown>(kind).remove(id);
  });
}

export function undoVerdict(store: Store, { id, action, text }: Verdict): string {
  removeVerdict(store, id);
  return `Undid "${action}" on "${text}".`;
}

/** The latest verdict on a record or an atom, which can be undone. */
export const LATEST_VERDICT: Reviewable = {
  async find({ store }, { project }, id) {
    const verdict = verdictsIn(store, project).findLast((each) => each.subject === id || each.id === id);
    if (!verdict) return undefined;
    return {
      id,
      description: `Your last verdict on "${verdict.text}" was: ${verdict.action}.`,
      actions: ['undo'],
      correction: { title: '' },
      apply: () => undoVerdict(store, verdict),
    };
  },
};
