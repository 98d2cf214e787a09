import type { JSX } from 'preact';
import { count } from '../../../core/format.ts';
import type { AuditView, FindingsView } from '../../views/drift.ts';
import { tool, view } from '../api.ts';
import { usePage } from '../context.ts';
import { useAction } from '../hooks/use-action.ts';
import { usePaged } from '../hooks/use-paged.ts';
import { Heading } from '../parts/controls.tsx';
import { Empty, Problem } from '../parts/messages.tsx';
import { PagedList } from '../parts/paged-list.tsx';
import { details } from '../words.ts';
import { Chart } from './chart.tsx';
import { FindingRow } from './finding-row.tsx';
import { type Checked, summaryOf, Trial } from './trial.tsx';

export function Drift(): JSX.Element {
  return (
    <>
      <Heading title="Drift">Where code or a command goes against what you said.</Heading>
      <Trial />
      <OpenFindings />
      <Audit />
    </>
  );
}

function OpenFindings(): JSX.Element {
  const { project, changed } = usePage();
  const pages = usePaged<FindingsView>((cursor) => view('findings', { project, cursor }));
  const { error, run } = useAction();
  const isCheckout = pages.data?.checkout;
  const checkTree = async (): Promise<void> => {
    const result = await run<Checked>(tool('drift_check', { project }));
    if (result) changed({ text: summaryOf(result) });
  };
  const empty = (
    <Empty title="No open findings">
      {isCheckout
        ? 'Check the working tree to look at what is not committed yet.'
        : 'This project has no git checkout here. You can still try a diff above.'}
    </Empty>
  );
  return (
    <section>
      <div class="toolbar">
        <h2>In the code now</h2>
        {isCheckout && <button onClick={checkTree}>Check the working tree</button>}
      </div>
      <Problem text={error} />
      <PagedList label="Open findings" pages={pages} keyOf={({ key }) => key} empty={empty}>
        {(finding, editing) => <FindingRow finding={finding} editing={editing} />}
      </PagedList>
    </section>
  );
}

function Audit(): JSX.Element {
  const { project } = usePage();
  const pages = usePaged<AuditView>((cursor) => view('audit', { project, cursor }));
  const { data } = pages;
  const empty = (
    <Empty title="Nothing went against a rule">
      Only rules with a check are replayed. Run `heed init`, and Heed stops such changes before they are made.
    </Empty>
  );
  return (
    <section>
      <div class="toolbar">
        <h2>In past sessions</h2>
        {data && (
          <span class="hint">
            {details(
              `${count(data.total, 'finding')} in ${count(data.calls, 'edit or command', 'edits and commands')}`,
              data.unread > 0 && `${data.unread} could not be read`,
            )}
          </span>
        )}
      </div>
      {data && data.days.length > 0 && <Chart days={data.days} />}
      <PagedList label="Audit" pages={pages} keyOf={({ key }) => key} empty={empty}>
        {(finding, editing) => <FindingRow finding={finding} editing={editing} />}
      </PagedList>
    </section>
  );
}
