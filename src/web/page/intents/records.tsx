import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LINE_TYPES } from '../../../classify/types.ts';
import { PAGE_SIZE, type Paged } from '../../views/paging.ts';
import { tool } from '../api.ts';
import { usePage } from '../context.ts';
import { useVerdicts } from '../hooks/use-action.ts';
import { usePaged } from '../hooks/use-paged.ts';
import { ChoiceEditor } from '../parts/choice-editor.tsx';
import { Search, Select, Tag } from '../parts/controls.tsx';
import type { Editing } from '../parts/list.tsx';
import { Empty, Problem } from '../parts/messages.tsx';
import { PagedList } from '../parts/paged-list.tsx';
import { capitalised, dateOf, details } from '../words.ts';

interface ListedRecord {
  id: string;
  type: string;
  quote: string;
  confidence: number;
  agent: string;
  time: string;
  count?: number;
  confirmed?: boolean;
  source_gone?: boolean;
}

const TYPES = LINE_TYPES.filter((type) => type !== 'none').map((type) => [type, capitalised(type)] as const);
const PERIODS = [
  ['', 'Any time'],
  ['24h', 'Last day'],
  ['7d', 'Last week'],
  ['30d', 'Last 30 days'],
] as const;
const SIEVES = [
  ['', 'All records'],
  ['strict', 'Sure ones'],
  ['unresolved', 'Still open'],
] as const;

export function Records(): JSX.Element {
  const { project } = usePage();
  const [query, setQuery] = useState('');
  const [type, setType] = useState('');
  const [since, setSince] = useState('');
  const [sieve, setSieve] = useState('');
  const filters = {
    query,
    since,
    type: type || undefined,
    strict: sieve === 'strict',
    unresolved: sieve === 'unresolved' ? 'intent' : undefined,
  };
  const pages = usePaged<Paged<ListedRecord>>((cursor) =>
    tool('list_intents', { project, ...filters, limit: PAGE_SIZE, cursor }),
  );
  const empty =
    query || type || since || sieve ? (
      <Empty title="No record matches">Every word must match. Try fewer words, or widen the filters.</Empty>
    ) : (
      <Empty title="No records yet">
        Work with your agent in this project, and what you decide and ask for shows here. `heed doctor` says where Heed
        looks for history.
      </Empty>
    );
  return (
    <>
      <div class="toolbar">
        <Search label="Search what you said" onSearch={setQuery} />
        <Select label="Type" value={type} options={[['', 'Any type'], ...TYPES]} onChange={setType} />
        <Select label="When" value={since} options={PERIODS} onChange={setSince} />
        <Select label="Show" value={sieve} options={SIEVES} onChange={setSieve} />
      </div>
      <PagedList label="Records" pages={pages} keyOf={({ id }) => id} empty={empty}>
        {(record, editing) => <RecordRow record={record} editing={editing} />}
      </PagedList>
    </>
  );
}

function RecordRow({ record, editing }: { record: ListedRecord; editing: Editing }): JSX.Element {
  const { error, give } = useVerdicts();
  const { id, type, quote, confidence, agent, time, count, confirmed, source_gone: isGone } = record;
  return (
    <>
      <div class="content">
        <p class="said" dir="auto">
          {quote}
        </p>
        <p class="traits">
          <Tag>{capitalised(type)}</Tag>
          {confirmed && <Tag tone="good">Confirmed</Tag>}
          <span>
            {details(
              dateOf(time),
              agent,
              count !== undefined && `said ${count} times`,
              !confirmed && `confidence ${confidence} of 5`,
              isGone && 'transcript deleted',
            )}
          </span>
        </p>
      </div>
      <div class="actions">
        {!confirmed && (
          <button class="positive" aria-keyshortcuts="c" onClick={() => give(id, 'confirm')}>
            Confirm
          </button>
        )}
        <button aria-keyshortcuts="e" onClick={() => editing.start('type')}>
          Correct
        </button>
        <button aria-keyshortcuts="d" onClick={() => give(id, 'dismiss')}>
          Dismiss
        </button>
      </div>
      {editing.open && (
        <ChoiceEditor
          question="What is it really?"
          options={TYPES}
          initial={type}
          onSubmit={(correction) => give(id, 'correct', { correction })}
          onClose={editing.stop}
        />
      )}
      <Problem text={error} />
    </>
  );
}
