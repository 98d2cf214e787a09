import { LINE_TYPES } from '../../classify/types.ts';
import { HeedError } from '../../core/error.ts';
import { clip, dayOf } from '../../core/format.ts';
import { findRecord } from '../../records/index.ts';
import { verdictsIn } from '../facts/kinds.ts';
import type { Reviewable } from './subject.ts';
import { storeVerdict, undoVerdict } from './verdicts.ts';

export const RECORDS: Reviewable = {
  async find(workspace, { project }, id) {
    const history = await workspace.history(project);
    const record = findRecord([history.records()], id) ?? findRecord([history.records(true)], id);
    if (!record) return undefined;
    const quote = clip(record.quote, 400);
    // A correction can change a record's id, so its verdict is found by its words.
    const latest = verdictsIn(workspace.store, project).findLast(
      ({ target, text }) => target === 'record' && text === record.quote,
    );
    return {
      id,
      description: `Heed read this as "${record.type}": "${quote}" (${dayOf(record.time)})`,
      actions: ['confirm', 'correct', 'dismiss', ...(latest ? (['undo'] as const) : [])],
      correction: { title: 'What is it really?', options: [...LINE_TYPES] },
      apply({ action, correction }) {
        if (action === 'undo' && latest) return undoVerdict(workspace.store, latest);
        const type = action === 'dismiss' ? 'none' : action === 'correct' ? correction : record.type;
        if (!LINE_TYPES.some((known) => known === type))
          throw new HeedError(`A record's type is one of ${LINE_TYPES.join(', ')}.`);
        const label = type === 'decision' && record.scope ? `decision.${record.scope}` : String(type);
        const ruled = type === 'none' ? 'dismiss' : action === 'correct' ? 'correct' : 'confirm';
        const verdict = { target: 'record', action: ruled, text: record.quote, type } as const;
        const example = { text: record.quote, label };
        storeVerdict(workspace.store, project, id, { ...verdict, anchors: [record.anchor] }, { example });
        return type === 'none' ? `Dismissed "${quote}".` : `"${quote}" now counts as: ${type}.`;
      },
    };
  },
};
