import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../core/format.ts';
import type { Finding } from '../../../workspace/drift/findings.ts';
import { tool } from '../api.ts';
import { usePage } from '../context.ts';
import { useResource } from '../hooks/use-resource.ts';
import { List } from '../parts/list.tsx';
import { LeftOut, Problem, type WithLeftOut } from '../parts/messages.tsx';
import { RuleWords } from '../rules/rule-words.tsx';
import { FindingRow } from './finding-row.tsx';

export interface Checked extends WithLeftOut {
  findings: Finding[];
  total: number;
  checked: number;
  unchecked: Pick<Finding, 'id' | 'rule'>[];
}

const DIFF_OPENINGS = ['diff -', '-', '+', '@@', 'Index: ', 'From ', 'commit ', '*** Begin Patch'];

/** Tries a command or a diff against the rules. */
export function Trial(): JSX.Element {
  const [text, setText] = useState('');
  const [tried, setTried] = useState('');
  return (
    <section class="panel">
      <h2>Try a change</h2>
      <p class="hint">See what the rules would say. Nothing is run or changed.</p>
      <form
        class="trial"
        onSubmit={(event) => {
          event.preventDefault();
          setTried(text);
        }}
      >
        <textarea
          aria-label="A command or a diff"
          aria-keyshortcuts="/"
          placeholder="A command or a diff"
          rows={Math.min(text.split('\n').length, 10)}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
            event.preventDefault();
            setTried(text);
          }}
        />
        <button class="primary">Check</button>
      </form>
      <div aria-live="polite">{tried.trim() && <Outcome key={tried} text={tried} />}</div>
    </section>
  );
}

function Outcome({ text }: { text: string }): JSX.Element {
  const { project } = usePage();
  const isDiff = DIFF_OPENINGS.some((opening) => text.trimStart().startsWith(opening));
  const { data, error } = useResource<Checked>(tool('drift_check', { project, [isDiff ? 'diff' : 'command']: text }));
  if (!data) return <Problem text={error} />;
  const { findings, total, checked, unchecked } = data;
  const rows = findings.map((finding, index) => ({ ...finding, key: `${finding.id} ${index}` }));
  return (
    <>
      <p class={`outcome ${total > 0 ? 'bad' : checked > 0 ? 'good' : 'warn'}`}>
        {summaryOf(data)}
        {findings.length < total && ` The first ${findings.length} follow.`}
      </p>
      <List label="Findings in what you tried" items={rows} keyOf={({ key }) => key}>
        {(finding, editing) => <FindingRow finding={finding} editing={editing} />}
      </List>
      {unchecked.map(({ id, rule }) => (
        <p key={id} class="hint">
          May apply, but is not checked: <RuleWords line={rule} />
        </p>
      ))}
      <Problem text={error} />
      <LeftOut of={data} />
    </>
  );
}

export function summaryOf({ total, checked }: Checked): string {
  if (checked === 0)
    return 'No rule here has a check, so nothing can be caught. One such as “never use axios” gets a check.';
  return `${total === 0 ? 'No drift' : count(total, 'finding')} against ${count(checked, 'checked rule')}.`;
}
