import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  /** The words on the button that submits. */
  verb?: string;
  /** Whether it was stored. If not, the editor stays open with what was typed. */
  onSubmit(): Promise<boolean>;
  onClose(): void;
  children: ComponentChildren;
}

/** A form inside a row. Enter submits, and Escape closes it. */
export function Editor({ verb = 'Save', onSubmit, onClose, children }: Props): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector<HTMLElement>('input, select, textarea')?.focus(), []);
  return (
    <form
      ref={form}
      class="editor"
      onSubmit={async (event) => {
        event.preventDefault();
        if (await onSubmit()) onClose();
      }}
      onKeyDown={(event) => event.key === 'Escape' && onClose()}
    >
      {children}
      <button class="primary">{verb}</button>
      <button type="button" onClick={onClose}>
        Cancel
      </button>
    </form>
  );
}
