import type { JSX } from 'preact';

import { clip, count } from '../../../core/format.ts';
import type { Paged } from '../../views/paging.ts';
import { tool } from '../api.ts';
import { usePage } from '../context.ts';
import { useVerdicts, type Verdicts } from '../hooks/use-action.ts';
import { useResource } from '../hooks/use-resource.ts';
import { ChoiceEditor } from '../parts/choice-editor.tsx';
import { Tag } from '../parts/controls.tsx';

import type { Editing } from '../parts/list.tsx';
import { Problem } from '../parts/messages.tsx';
import { Quote } from '../parts/quote.tsx';
import { TextEditor } from '../parts/text-editor.tsx';
import { capitalised, dateOf, details } from '../words.ts';

export interface DistilledIntent {
  id: string;
  intent: string;
  reasoning: string;
  quote: string;
  basis: string;
  status: string;
  confidence: number;
  first_seen: string;
  evidence: { excerpt: string; role: string; time: string }[];
}

interface MergeProps {
  id: string;
  verdicts: Verdicts;
  onClose(): void;
}

const MOST_TO_MERGE_INTO = 500;

export function IntentRow({ intent, editing }: { intent: DistilledIntent; editing: Editing }): JSX.Element {
  const verdicts = useVerdicts();
  const { id, reasoning, quote, basis, status, confidence, first_seen: since, evidence } = intent;
  const quoted = evidence.find(({ excerpt }) => excerpt === quote);

  return (
    <>
      <div class="content">
        <h3>
          <b dir="auto">{intent.intent}</b>
        </h3>
        <Quote text={quote} source={quoted ? sourceOf(quoted) : ''} />
        <p class="traits">
          <Tag tone={status === 'done' ? 'good' : undefined}>{capitalised(status)}</Tag>
          <span>{details(capitalised(basis), `confidence ${confidence} of 10`, `since ${dateOf(since)}`)}</span>
        </p>
        <details>
          <summary>{`Reasoning and ${count(evidence.length, 'quote')}`}</summary>
          <p>{reasoning}</p>
          {evidence.map((each, index) => (
            <Quote key={index} text={each.excerpt} source={sourceOf(each)} />
          ))}
        </details>
      </div>
      <div class="actions">
        {status === 'dismissed' || status === 'merged' ? (
          <button onClick={() => verdicts.give(id, 'undo')}>Restore</button>
        ) : (
          <>
            <button aria-keyshortcuts="e" onClick={() => editing.start('wording')}>
              Correct
            </button>
            <button onClick={() => editing.start('merge')}>Merge</button>
            <button aria-keyshortcuts="d" onClick={() => verdicts.give(id, 'dismiss')}>
              Dismiss
            </button>
          </>
        )}
      </div>
      {editing.open === 'wording' && (
        <TextEditor
          question="The intent as it should read"
          initial={intent.intent}
          onSubmit={(correction) => verdicts.give(id, 'correct', { correction })}
          onClose={editing.stop}
        />
      )}
      {editing.open === 'merge' && <MergeEditor id={id} verdicts={verdicts} onClose={editing.stop} />}
      <Problem text={verdicts.error} />
    </>
  );
}

function sourceOf({ role, time }: DistilledIntent['evidence'][number]): string {
  return details(dateOf(time), role !== 'user' && 'not your words');
}

function MergeEditor({ id, verdicts, onClose }: MergeProps): JSX.Element {
  const { project } = usePage();
  const { data, error } = useResource<Paged<DistilledIntent>>(
    tool('list_intents', { project, view: 'distilled', limit: MOST_TO_MERGE_INTO }),
  );
  if (!data) return <Problem text={error} />;
  const others = data.items.filter((each) => each.id !== id);
  if (others.length === 0) return <Problem text="There is no other open intent to merge it into." />;
  return (
    <ChoiceEditor
      question="Merge it into"
      verb="Merge"
      options={others.map((each) => [each.id, clip(each.intent, 100)])}
      onSubmit={(correction) => verdicts.give(id, 'merge', { correction })}
      onClose={onClose}
    />
  );
}
