import type { JSX } from 'preact';
import type { ShownRule } from '../../views/rules.ts';
import { useVerdicts } from '../hooks/use-action.ts';
import { Tag } from '../parts/controls.tsx';
import type { Editing } from '../parts/list.tsx';
import { Problem } from '../parts/messages.tsx';
import { Quote } from '../parts/quote.tsx';
import { capitalised, dateOf } from '../words.ts';
import { checksInWords } from '../../../intentcode/check-words.ts';
import { LevelTag } from './level-tag.tsx';
import { RuleEditor, SCOPE_WORDS } from './rule-editor.tsx';
import { RuleHistory, sourceOf } from './rule-history.tsx';
import { RuleWords } from './rule-words.tsx';

const UNDO_WORDS = { confirm: 'Undo', correct: 'Undo edit', dismiss: 'Restore', uncheck: 'Check again' };

export function RuleRow({ rule, editing }: { rule: ShownRule; editing: Editing }): JSX.Element {
  const verdicts = useVerdicts();
  const { id, line, scope, quotes, ended, verdict, authority } = rule;
  const [quote] = quotes;
  return (
    <>
      <div class="content">
        <h3>
          <RuleWords line={line} />
        </h3>
        {quote && <Quote text={quote.text} source={sourceOf(quote)} />}
        {ended ? <Ending ended={ended} /> : <Standing rule={rule} />}
        <RuleHistory rule={rule} />
      </div>
      <div class="actions">
        {verdict && <button onClick={() => verdicts.give(verdict.id, 'undo')}>{UNDO_WORDS[verdict.action]}</button>}
        {!ended && authority !== 'confirmed' && (
          <button class="positive" aria-keyshortcuts="c" onClick={() => verdicts.give(id, 'confirm')}>
            Confirm
          </button>
        )}
        {!ended && (
          <>
            <button aria-keyshortcuts="e" onClick={() => editing.start('rule')}>
              Edit
            </button>
            <button aria-keyshortcuts="d" onClick={() => verdicts.give(id, 'dismiss')}>
              Dismiss
            </button>
          </>
        )}
      </div>
      {editing.open && (
        <RuleEditor id={id} wording={wordingOf(rule)} scope={scope} verdicts={verdicts} onClose={editing.stop} />
      )}
      <Problem text={verdicts.error} />
    </>
  );
}

/** The person's own sentence is the easiest to edit, where it says this rule and no more. */
function wordingOf({ line, quotes: [quote], habit, verdict }: ShownRule): string {
  const isFlow = line.startsWith('E ');
  return !quote || habit || isFlow || verdict?.action === 'correct' ? line : quote.text;
}

function Standing({ rule: { authority, habit, scope, checks, level } }: { rule: ShownRule }): JSX.Element {
  return (
    <p class="traits">
      {authority === 'confirmed' && <Tag tone="good">Confirmed</Tag>}
      {authority === 'inferred' && !habit && <Tag title="Heed inferred this from your words">A guess</Tag>}
      {authority === 'agent' && <Tag title="It binds nothing until you confirm it">The agent’s draft</Tag>}
      {habit && <Tag>{`Asked in ${habit} sessions`}</Tag>}
      <Tag>{SCOPE_WORDS[scope]}</Tag>
      {checks.length > 0 && <LevelTag level={level} />}
      <span>{checks.length > 0 ? checksInWords(checks) : 'Not checked'}</span>
    </p>
  );
}

function Ending({ ended: { how, time, by } }: { ended: NonNullable<ShownRule['ended']> }): JSX.Element {
  return (
    <p class="traits">
      <Tag>{`${capitalised(how)} ${dateOf(time)}`}</Tag>
      {by && (
        <span>
          by <RuleWords line={by} />
        </span>
      )}
    </p>
  );
}
