import { HeedError } from '../../core/error.ts';
import { clip } from '../../core/format.ts';
import { keyOfName } from '../../route/words/text.ts';
import { NO_PACK } from '../packs/files.ts';
import { findExample, pendingExamples, putExample, type RoutedExample } from '../routing/examples.ts';
import type { Workspace } from '../workspace.ts';
import type { Reviewable } from './subject.ts';

export const EXAMPLES: Reviewable = {
  async find(workspace, { project }, id) {
    const example = findExample(workspace.store, project, id);
    if (!example) return undefined;
    const intents = await intentsOf(workspace, example.pack);
    const quote = `"${clip(example.text, 400)}"`;
    const isRuled = example.status === 'approved' || example.status === 'rejected';
    const put = (changes: Partial<RoutedExample>): void =>
      putExample(workspace.store, project, { ...example, ...changes });
    return {
      id,
      description: `Heed routed ${quote} to ${example.label} (pack ${example.pack}, ${example.status}).`,
      actions: isRuled ? ['confirm', 'correct', 'dismiss', 'undo'] : ['confirm', 'correct', 'dismiss'],
      correction: intents
        ? { title: 'Which intent is right?', options: [...intents.keys()] }
        : { title: 'Which tool is right? Give its name, or chat' },
      apply({ action, correction }) {
        if (action === 'dismiss' || action === 'undo') {
          put(action === 'undo' ? { ...example.guess, status: 'pending' } : { status: 'rejected' });
          return action === 'undo' ? `${quote} is pending again.` : `Rejected ${example.label} for ${quote}.`;
        }
        const label = correction ? labelNamed(correction, intents) : example.label;
        const guarded = intents?.get(label)?.guarded ?? (label === example.label && example.guarded);
        const guess = example.guess ?? { label: example.label, guarded: example.guarded };
        put({ status: 'approved', label, guarded, guess });
        if (guarded) return `Noted ${label} for ${quote}. It is guarded, so only explicit words will ever trigger it.`;
        return `${quote} now routes to ${label}.`;
      },
    };
  },

  async awaiting({ store }, { project }) {
    return pendingExamples(store, project).map(({ id, text, label, confidence, guarded, pack }) => ({
      id,
      kind: 'example',
      text: `"${text}" → ${label}`,
      reason: `The model's answer with pack ${pack}, at confidence ${confidence}${guarded ? '; guarded, so it was not used' : ''}`,
    }));
  },
};

type Intents = ReadonlyMap<string, { guarded: boolean }>;

/** Nothing where labels are tools, or where the pack has since gone or broken: its examples can still be dismissed. */
async function intentsOf(workspace: Workspace, pack: string): Promise<Intents | undefined> {
  if (pack === NO_PACK) return undefined;
  const { loadPack } = await import('../packs/trained.ts');
  try {
    return (await loadPack(workspace, pack)).classifier.intents;
  } catch (error) {
    if (error instanceof HeedError) return undefined;
    throw error;
  }
}

function labelNamed(given: string, intents: Intents | undefined): string {
  if (!intents) return given;
  const names = [...intents.keys()];
  const name = names.find((each) => keyOfName(each) === keyOfName(given));
  if (!name)
    throw new HeedError(`"${clip(given, 80)}" is no intent of this pack. Its intents are ${names.join(', ')}.`);
  return name;
}
