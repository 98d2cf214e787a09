import type { JSX } from 'preact';
import type { Paged } from '../../views/paging.ts';
import type { ShownVerdict } from '../../views/verdicts.ts';
import { view } from '../api.ts';
import { usePage } from '../context.ts';
import { useVerdicts } from '../hooks/use-action.ts';
import { usePaged } from '../hooks/use-paged.ts';
import { Tag } from '../parts/controls.tsx';
import { Empty, Problem } from '../parts/messages.tsx';
import { PagedList } from '../parts/paged-list.tsx';
import { dateOf } from '../words.ts';

export function Verdicts(): JSX.Element {
  const { project } = usePage();
  const pages = usePaged<Paged<ShownVerdict>>((cursor) => view('verdicts', { project, cursor }));
  const empty = <Empty title="No verdicts yet">Confirm, correct or dismiss a record, and you can undo it here.</Empty>;
  return (
    <PagedList label="Your verdicts" pages={pages} keyOf={({ id }) => id} empty={empty}>
      {(verdict) => <VerdictRow verdict={verdict} />}
    </PagedList>
  );
}

function VerdictRow({ verdict: { id, action, text, type, time } }: { verdict: ShownVerdict }): JSX.Element {
  const { error, give } = useVerdicts();
  return (
    <>
      <div class="content">
        <p class="said" dir="auto">
          {text}
        </p>
        <p class="traits">
          <Tag>
            {action === 'dismiss' ? 'Dismissed' : `${action === 'correct' ? 'Corrected to' : 'Confirmed as'} ${type}`}
          </Tag>
          <span>{dateOf(time)}</span>
        </p>
      </div>
      <div class="actions">
        <button onClick={() => give(id, 'undo')}>Undo</button>
      </div>
      <Problem text={error} />
    </>
  );
}
