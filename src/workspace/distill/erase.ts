import { rmSync } from 'node:fs';
import { overlaps } from '../../core/message.ts';
import type { Evidence } from '../../distill/types.ts';
import type { FactKind } from '../../store/facts.ts';
import type { Store } from '../../store/store.ts';
import type { Erasure } from '../facts/kinds.ts';
import { exportsFolder } from './export.ts';
import { INTENTS, JOBS, PASSES, PROPOSALS, RECEIPTS } from './facts.ts';

/**
 * Erases what was distilled from a project, a session or some words, and says how many intents went.
 * An intent that cites the person's erased words goes whole, since its sentence repeats them.
 */
export function eraseIntents(
  store: Store,
  { project, session, messages = [], anchors = [] }: Omit<Erasure, 'time'>,
): number {
  const erasedMessages = new Set(messages);
  const isErased = (piece: Evidence): boolean =>
    piece.session === session ||
    erasedMessages.has(piece.message) ||
    anchors.some((anchor) => anchor.message === piece.message && overlaps(anchor, piece));
  const isWholeProject = project !== undefined;

  function eraseFrom<Row extends { id: string; evidence: Evidence[] }>(kind: FactKind<Row>, key: string): number {
    const facts = store.facts(kind);
    let removed = 0;
    for (const row of facts.of(key)) {
      const evidence = row.evidence.filter((piece) => !isErased(piece));
      const citesErasedWords = row.evidence.some((piece) => piece.role !== 'assistant' && isErased(piece));
      if (isWholeProject || evidence.length === 0 || citesErasedWords) {
        facts.remove(row.id);
        removed++;
      } else if (evidence.length < row.evidence.length) facts.put(key, row.id, { ...row, evidence });
    }
    return removed;
  }

  rmSync(exportsFolder(store), { recursive: true, force: true });
  return store.database.write(() => {
    let removed = 0;
    for (const key of project === undefined ? store.projects.all().map((row) => row.key) : [project]) {
      removed += eraseFrom(INTENTS, key);
      eraseFrom(PROPOSALS, key);
      // A job holds a copy of its messages. So does a running pass. Both are stopped, and an answer on its way is ignored.
      for (const { id } of store.facts(JOBS).of(key)) store.facts(JOBS).remove(id);
      const pass = store.facts(PASSES).get(key)?.fact;
      if (pass?.state === 'running') store.facts(PASSES).put(key, key, { ...pass, state: 'interrupted' });
      if (!isWholeProject) continue;
      for (const { id } of store.facts(RECEIPTS).of(key)) store.facts(RECEIPTS).remove(id);
      store.facts(PASSES).remove(key);
    }
    return removed;
  });
}
