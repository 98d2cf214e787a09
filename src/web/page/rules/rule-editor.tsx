import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Scope } from '../../../core/message.ts';
import type { Verdicts } from '../hooks/use-action.ts';
import { Select } from '../parts/controls.tsx';
import { TextEditor } from '../parts/text-editor.tsx';

export const SCOPE_WORDS: Record<Scope, string> = {
  turn: 'One turn',
  session: 'One session',
  project: 'This project',
  personal: 'All projects',
};

interface Props {
  id: string;
  /** The words to start from. */
  wording: string;
  /** Absent where it is not known, and then it stays as it is. */
  scope?: Scope;
  verdicts: Verdicts;
  onClose(): void;
}

export function RuleEditor({ id, wording, scope: present, verdicts, onClose }: Props): JSX.Element {
  const own = present === 'turn' ? 'session' : present;
  const [scope, setScope] = useState<Scope | undefined>(own);
  const scopes = [...new Set<Scope>([own ?? 'project', 'project', 'personal'])];
  // With the words left alone, the rule is not read again.
  const save = (text: string): Promise<boolean> =>
    text === wording
      ? verdicts.give(id, 'confirm', { scope })
      : verdicts.give(id, 'correct', { correction: text, scope });
  return (
    <TextEditor
      question="Say the rule as you mean it, in plain words or IntentCode"
      initial={wording}
      onSubmit={save}
      onClose={onClose}
    >
      {scope && (
        <Select
          label="Where it holds"
          value={scope}
          options={scopes.map((each) => [each, SCOPE_WORDS[each]])}
          onChange={setScope}
        />
      )}
    </TextEditor>
  );
}
