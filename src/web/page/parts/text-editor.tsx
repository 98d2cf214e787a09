import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Editor } from './editor.tsx';

interface Props {
  question: string;
  initial: string;
  verb?: string;
  onSubmit(text: string): Promise<boolean>;
  onClose(): void;
  /** Further fields. */
  children?: ComponentChildren;
}

/** An editor that asks for one line of text. */
export function TextEditor({ question, initial, verb, onSubmit, onClose, children }: Props): JSX.Element {
  const [text, setText] = useState(initial);
  return (
    <Editor verb={verb} onSubmit={() => onSubmit(text)} onClose={onClose}>
      <label>
        {question}
        <input required maxLength={2000} value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </label>
      {children}
    </Editor>
  );
}
