import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RulesView, Shelf } from '../../views/rules.ts';
import { view } from '../api.ts';
import { usePage } from '../context.ts';
import { usePaged } from '../hooks/use-paged.ts';
import { Heading, Search, Segments } from '../parts/controls.tsx';
import { Empty } from '../parts/messages.tsx';
import { PagedList } from '../parts/paged-list.tsx';
import { Digest } from './digest.tsx';
import { Flows } from './flows.tsx';
import { RuleRow } from './rule-row.tsx';

const SHELF_WORDS = [
  ['standing', 'Standing'],
  ['session', 'Session'],
  ['flows', 'Flows'],
  ['ended', 'Ended'],
] as const;

const EMPTY: Record<Shelf, JSX.Element> = {
  standing: (
    <Empty title="No standing rules yet">
      Tell your agent something like “from now on use pnpm, not npm”, and it shows here within a moment. If you already
      have, `heed doctor` says where Heed looks for history.
    </Empty>
  ),
  session: (
    <Empty title="No rules for one recent session alone">
      Say something like “leave the tests alone for this”, and it binds only that session.
    </Empty>
  ),
  flows: <Empty title="No flows">Ask your agent to record how the parts of the system call each other.</Empty>,
  ended: <Empty title="No rule has ended">Rules that you replace, revoke or dismiss are kept here.</Empty>,
};

export function Rules(): JSX.Element {
  const { project } = usePage();
  const [shelf, setShelf] = useState<Shelf>('standing');
  const [query, setQuery] = useState('');
  const pages = usePaged<RulesView>((cursor) => view('rules', { project, shelf, query, cursor }));
  const { counts, flows = [] } = pages.data ?? {};
  const shelves = SHELF_WORDS.filter(([name]) => name !== 'flows' || name === shelf || counts?.flows).map(
    ([name, label]) => [name, `${label} ${counts?.[name].toLocaleString('en') ?? ''}`] as const,
  );
  const noMatch = <Empty title="No rule matches">Every word must match. Try fewer.</Empty>;
  return (
    <>
      <Heading title="Rules">What Heed believes you have told your agent, each with your own words.</Heading>
      <div class="columns">
        <div>
          <div class="toolbar">
            <Segments label="Which rules" value={shelf} options={shelves} onChange={setShelf} />
            <Search label="Search rules" onSearch={setQuery} />
          </div>
          {flows.length > 0 && <Flows flows={flows} />}
          <PagedList
            key={shelf}
            label="Rules"
            pages={pages}
            keyOf={({ id, ended }) => `${id} ${ended?.time}`}
            empty={query ? noMatch : EMPTY[shelf]}
          >
            {(rule, editing) => <RuleRow rule={rule} editing={editing} />}
          </PagedList>
        </div>
        <aside>
          <Digest />
        </aside>
      </div>
    </>
  );
}
