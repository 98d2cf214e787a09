import type { JSX } from 'preact';
import type { RoutedExample } from '../../../workspace/routing/examples.ts';
import type { ExamplesView } from '../../views/routing.ts';
import { view } from '../api.ts';
import { usePage } from '../context.ts';
import { useVerdicts } from '../hooks/use-action.ts';
import { usePaged } from '../hooks/use-paged.ts';
import { ChoiceEditor } from '../parts/choice-editor.tsx';
import { Heading, Tag } from '../parts/controls.tsx';
import type { Editing } from '../parts/list.tsx';
import { Empty, Problem } from '../parts/messages.tsx';
import { PagedList } from '../parts/paged-list.tsx';
import { TextEditor } from '../parts/text-editor.tsx';
import { dateOf, details, percent } from '../words.ts';
import { RouteTrial } from './route-trial.tsx';

export function Examples(): JSX.Element {
  const { project } = usePage();
  const pages = usePaged<ExamplesView>((cursor) => view('examples', { project, cursor }));
  const empty = (
    <Empty title="No examples are waiting">
      When routing is unsure of a message, its guess waits here. Try a message above, or run `heed route`.
    </Empty>
  );
  return (
    <>
      <Heading title="Examples">Messages that routing had to guess at. It remembers the ones you approve.</Heading>
      <RouteTrial />
      <PagedList label="Pending examples" pages={pages} keyOf={({ id }) => id} empty={empty}>
        {(example, editing) => (
          <ExampleRow example={example} intents={pages.data?.intents[example.pack]} editing={editing} />
        )}
      </PagedList>
    </>
  );
}

function ExampleRow({
  example,
  intents,
  editing,
}: {
  example: RoutedExample;
  intents?: string[];
  editing: Editing;
}): JSX.Element {
  const { error, give } = useVerdicts();
  const { id, text, label, confidence, pack, guarded, time } = example;
  const editor = {
    initial: label,
    onSubmit: (correction: string) => give(id, 'correct', { correction }),
    onClose: editing.stop,
  };
  return (
    <>
      <div class="content">
        <h3>
          <q dir="auto">{text}</q> <span class="opening">→</span> <b>{label}</b>
        </h3>
        <p class="traits">
          {guarded && (
            <Tag tone="warn" title="Only explicit words can trigger it, even once approved">
              Guarded
            </Tag>
          )}
          <span>{details(`${percent(confidence)} sure`, `pack ${pack}`, dateOf(time))}</span>
        </p>
      </div>
      <div class="actions">
        <button class="positive" aria-keyshortcuts="c" onClick={() => give(id, 'confirm')}>
          Approve
        </button>
        <button aria-keyshortcuts="e" onClick={() => editing.start('label')}>
          Correct
        </button>
        <button aria-keyshortcuts="d" onClick={() => give(id, 'dismiss')}>
          Reject
        </button>
      </div>
      {editing.open &&
        (intents?.length ? (
          <ChoiceEditor question="Which intent is right?" options={intents.map((name) => [name, name])} {...editor} />
        ) : (
          <TextEditor question="Which tool is right? Give its name, or chat" {...editor} />
        ))}
      <Problem text={error} />
    </>
  );
}
