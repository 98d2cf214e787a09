import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Which of a row's editors is open, if any. */
export interface Editing {
  open?: string;
  start(editor: string): void;
  stop(): void;
}

export interface ListProps<Item> {
  label: string;
  keyOf(item: Item): string;
  children(item: Item, editing: Editing): ComponentChildren;
}

/** Rows that can change under the person without taking away their place or what they have typed. */
export function List<Item>({ items, label, keyOf, children }: ListProps<Item> & { items: Item[] }): JSX.Element {
  const [edited, setEdited] = useState<{ item: Item; editor: string }>();
  const editedKey = edited && keyOf(edited.item);
  const rows = new Map(items.map((item) => [keyOf(item), item]));
  // A row that is being edited stays, even when new ones have pushed it off the page.
  if (edited && editedKey && !rows.has(editedKey)) rows.set(editedKey, edited.item);

  const list = useRef<HTMLUListElement>(null);
  const focused = [...(list.current?.children ?? [])].findIndex((row) => row.contains(document.activeElement));
  // When the focused button or row has gone, the row now in its place takes the focus.
  useLayoutEffect(() => {
    if (focused < 0 || document.activeElement !== document.body) return;
    const heir = list.current?.children[Math.min(focused, rows.size - 1)];
    if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  });

  return (
    <ul ref={list} class="rows" aria-label={label} onClickCapture={ignoreSecondClick}>
      {[...rows].map(([key, item]) => (
        <li key={key} class="row" tabIndex={-1}>
          {children(item, {
            open: key === editedKey ? edited?.editor : undefined,
            start: (editor) => setEdited({ item, editor }),
            stop: () => setEdited(undefined),
          })}
        </li>
      ))}
    </ul>
  );
}

/** The second half of a double click would fall on the row that has just moved up. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1 && event.target instanceof HTMLButtonElement) event.stopPropagation();
}
