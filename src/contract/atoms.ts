import { clip, cut } from '../core/format.ts';
import type { AtomKind, RecordedAtom } from '../intentcode/types.ts';
import { type Agreement, itemsOf, type Vouched } from './agreement.ts';
import { checksOfNonGoal, setsNoLimit } from './non-goals.ts';
import type { SpokenField } from './schema.ts';
import { gistOf } from './wording.ts';

export type ContractAtom = Omit<RecordedAtom, 'id' | 'time' | 'scope' | 'session'>;

const MOST_VALUE = 240;
const MOST_QUOTE = 2000;

const IN_THE_LEDGER: [field: SpokenField, kind: AtomKind, facet: string][] = [
  ['goal', 'G', ''],
  ['success_criteria', 'N', 'success'],
  ['failure_criteria', 'X', 'failure'],
  ['non_goals', 'X', 'non-goal'],
];

/** What an open contract adds to a ledger. The subject carries its id, so an agent still has that after a compaction. */
export function atomsOfContract(id: string, agreement: Agreement): ContractAtom[] {
  return IN_THE_LEDGER.flatMap(([field, kind, facet]) =>
    bindingItems(agreement, field)
      .filter(({ text }) => !setsNoLimit(text))
      .map(({ text, evidence }, index): ContractAtom => {
        // Atoms of one kind and subject replace each other, bans aside.
        const numbered = kind === 'X' || index === 0 ? facet : [facet, index + 1].filter(Boolean).join('-');
        return {
          kind,
          subject: [`contract-${id}`, numbered].filter(Boolean).join('.'),
          value: clip(text, MOST_VALUE),
          authority: evidence ? 'explicit' : 'agent',
          evidence: evidence && { ...evidence, quote: cut(evidence.quote, MOST_QUOTE) },
          checks: field === 'non_goals' ? checksOfNonGoal(text) : [],
          // An outcome is no ban: "npm install fails" must not stop `npm install`.
          literal: true,
        };
      }),
  );
}

/** All that the person answered, even where the agent has written over it, and then what is the agent's alone. */
function bindingItems({ contract, vouched }: Agreement, field: SpokenField): (Partial<Vouched> & { text: string })[] {
  const theirs = vouched[field]?.items ?? [];
  const gists = new Set(theirs.map(({ text }) => gistOf(text)));
  return [...theirs, ...itemsOf(contract, field).flatMap((text) => (gists.has(gistOf(text)) ? [] : [{ text }]))];
}
