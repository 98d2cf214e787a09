import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';

export type Options<Value extends string> = readonly (readonly [value: Value, label: string])[];

interface ChoiceProps<Value extends string> {
  label: string;
  value: Value;
  options: Options<Value>;
  onChange(value: NoInfer<Value>): void;
}

export function Select<Value extends string>({ label, value, options, onChange }: ChoiceProps<Value>): JSX.Element {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => onChange(options[event.currentTarget.selectedIndex]?.[0] ?? value)}
    >
      {options.map(([each, text]) => (
        <option key={each} value={each}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function Segments<Value extends string>({ label, value, options, onChange }: ChoiceProps<Value>): JSX.Element {
  return (
    <div class="segments" role="group" aria-label={label}>
      {options.map(([each, text]) => (
        <button key={each} aria-pressed={each === value} onClick={() => onChange(each)}>
          {text}
        </button>
      ))}
    </div>
  );
}

const TYPING_PAUSE_MS = 120;

/** Searches when the typing pauses, so that a large history is not searched for every letter. */
export function Search({ label, onSearch }: { label: string; onSearch(text: string): void }): JSX.Element {
  const pause = useRef<number>(undefined);
  return (
    <input
      type="search"
      aria-label={label}
      aria-keyshortcuts="/"
      placeholder={label}
      maxLength={1000}
      onInput={({ currentTarget: { value } }) => {
        clearTimeout(pause.current);
        pause.current = window.setTimeout(() => onSearch(value), TYPING_PAUSE_MS);
      }}
    />
  );
}

export type Tone = 'good' | 'warn' | 'bad';

export function Tag({
  tone,
  title,
  children,
}: {
  tone?: Tone;
  title?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <span class={`tag ${tone ?? ''}`} title={title}>
      {children}
    </span>
  );
}

export function Heading({ title, children }: { title: string; children: string }): JSX.Element {
  return (
    <hgroup>
      <h1>{title}</h1>
      <p>{children}</p>
    </hgroup>
  );
}
