import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../core/format.ts';
import { tool } from '../api.ts';
import { usePage } from '../context.ts';
import { useResource } from '../hooks/use-resource.ts';
import { LeftOut, Problem, type WithLeftOut } from '../parts/messages.tsx';
import { RuleWords } from './rule-words.tsx';

interface Rendered extends WithLeftOut {
  text: string;
  tokens: number;
  dropped: number;
  dropped_first?: string[];
  legend?: string;
}

/** The rules as the agent gets them. Another budget can be tried here without changing the setting. */
export function Digest(): JSX.Element {
  const { project, budget: setting } = usePage();
  const [typed, setTyped] = useState(`${setting}`);
  const budget = Number(typed) >= 1 ? Math.floor(Number(typed)) : setting;
  const { data, error } = useResource<Rendered>(tool('intentcode_render', { project, budget }));
  const { text = '', tokens = 0, dropped = 0, dropped_first: first = [], legend } = data ?? {};
  return (
    <section class="panel" aria-label="Digest">
      <h2>What the agent gets</h2>
      <p class="hint">At the start of a session, and again after compaction.</p>
      {data &&
        (text ? (
          <pre tabIndex={0}>
            {text.split('\n').map((line) => (
              <span key={line}>{line}</span>
            ))}
          </pre>
        ) : (
          <p>Nothing yet.</p>
        ))}
      <progress aria-label="Budget used" value={tokens} max={budget} />
      <label class="budget">
        {`${tokens.toLocaleString('en')} of`}
        <input
          type="number"
          aria-label="Budget"
          min={1}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        tokens
      </label>
      {budget !== setting && (
        <p class="hint">
          Only a preview. To keep it, set <code>budget</code> in Heed’s <code>config.json</code>.
        </p>
      )}
      {dropped > 0 && (
        <details>
          <summary>{`${count(dropped, 'rule')} did not fit`}</summary>
          <ul>
            {first.map((line) => (
              <li key={line}>
                <RuleWords line={line} />
              </li>
            ))}
            {dropped > first.length && <li>{`and ${(dropped - first.length).toLocaleString('en')} more`}</li>}
          </ul>
        </details>
      )}
      {legend && (
        <details>
          <summary>How to read it</summary>
          {legend}
        </details>
      )}
      <Problem text={error} />
      <LeftOut of={data} />
    </section>
  );
}
