import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Options, Select } from './controls.tsx';
import { Editor } from './editor.tsx';

interface Props {
  question: string;
  options: Options<string>;
  initial?: string;
  verb?: string;
  onSubmit(value: string): Promise<boolean>;
  onClose(): void;
}

/** An editor that asks for one choice from a list. */
export function ChoiceEditor({ question, options, initial, verb, onSubmit, onClose }: Props): JSX.Element {
  const [chosen, setChosen] = useState(initial);
  const value = (options.find(([each]) => each === chosen) ?? options[0])?.[0] ?? '';
  return (
    <Editor verb={verb} onSubmit={() => onSubmit(value)} onClose={onClose}>
      <span>{question}</span>
      <Select label={question} value={value} options={options} onChange={setChosen} />
    </Editor>
  );
}
