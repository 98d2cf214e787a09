import type { JSX } from 'preact';
import type { ShownFinding } from '../../views/drift.ts';
import { useVerdicts } from '../hooks/use-action.ts';
import { Tag } from '../parts/controls.tsx';
import type { Editing } from '../parts/list.tsx';
import { Problem } from '../parts/messages.tsx';
import { Quote } from '../parts/quote.tsx';
import { RuleEditor } from '../rules/rule-editor.tsx';
import { RuleWords } from '../rules/rule-words.tsx';
import { dateOf, details } from '../words.ts';

/** The offending line, beside the words that it goes against. */
export function FindingRow({ finding, editing }: { finding: ShownFinding; editing: Editing }): JSX.Element {
  const verdicts = useVerdicts();
  const { id, rule, quote, said, rules_file: rulesFile, file, line, evidence, time, ended } = finding;
  const place = file === null ? 'Command' : [file, line ?? []].flat().join(':');
  return (
    <>
      <div class="content finding">
        <div>
          <p class="hint">{details(place, time !== undefined && dateOf(time))}</p>
          <pre class="offence">{evidence}</pre>
        </div>
        <div>
          <h3>
            <RuleWords line={rule} />
          </h3>
          {quote && <Quote text={quote} source={rulesFile ?? (said ? dateOf(said) : '')} />}
        </div>
      </div>
      <div class="actions">
        {ended ? (
          <Tag>This rule has ended</Tag>
        ) : (
          <>
            <button
              aria-keyshortcuts="d"
              title="Keep the rule, and stop checking it"
              onClick={() => verdicts.give(id, 'uncheck')}
            >
              False alarm
            </button>
            <button aria-keyshortcuts="e" onClick={() => editing.start('rule')}>
              Edit rule
            </button>
          </>
        )}
      </div>
      {editing.open && <RuleEditor id={id} wording={quote || rule} verdicts={verdicts} onClose={editing.stop} />}
      <Problem text={verdicts.error} />
    </>
  );
}
