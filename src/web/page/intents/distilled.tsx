import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PAGE_SIZE, type Paged } from '../../views/paging.ts';
import { tool } from '../api.ts';
import { usePage } from '../context.ts';
import { usePaged } from '../hooks/use-paged.ts';
import { Search, Select } from '../parts/controls.tsx';
import { Empty } from '../parts/messages.tsx';
import { PagedList } from '../parts/paged-list.tsx';
import { type DistilledIntent, IntentRow } from './intent-row.tsx';

const STATUSES = [
  ['open', 'Open'],
  ['done', 'Done'],
  ['dropped', 'Dropped'],
  ['dismissed', 'Dismissed'],
  ['merged', 'Merged'],
  ['all', 'All'],
] as const;

export function Distilled(): JSX.Element {
  const { project } = usePage();
  const [query, setQuery] = useState('');
  const [status, setStatus] = useState('open');
  const pages = usePaged<Paged<DistilledIntent>>((cursor) =>
    tool('list_intents', { project, view: 'distilled', query, status, limit: PAGE_SIZE, cursor }),
  );
  const empty =
    query || status !== 'open' ? (
      <Empty title="No intent matches">Try fewer words, or another status.</Empty>
    ) : (
      <Empty title="No open intents">
        Ask your agent to “distil my intents with Heed”. It reads your history and lists what you are working towards,
        each with your words as evidence.
      </Empty>
    );
  return (
    <>
      <div class="toolbar">
        <Search label="Search distilled intents" onSearch={setQuery} />
        <Select label="Status" value={status} options={STATUSES} onChange={setStatus} />
      </div>
      <PagedList label="Distilled intents" pages={pages} keyOf={({ id }) => id} empty={empty}>
        {(intent, editing) => <IntentRow intent={intent} editing={editing} />}
      </PagedList>
    </>
  );
}
