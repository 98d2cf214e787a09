import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PackFile } from '../../../workspace/packs/files.ts';
import { change, view } from '../api.ts';
import { usePage } from '../context.ts';
import { useAction } from '../hooks/use-action.ts';
import { useResource } from '../hooks/use-resource.ts';
import { Problem } from '../parts/messages.tsx';

/** Unsaved text by pack, so that a look at another view loses none of it. */
const drafts = new Map<string, string>();
addEventListener('beforeunload', (event) => drafts.size > 0 && event.preventDefault());

export function PackEditor({ name, onClose }: { name: string; onClose(): void }): JSX.Element {
  const { changed } = usePage();
  const { data, error: unread } = useResource<PackFile & { text: string }>(view('packs/read', { name }));
  const [draft, setDraft] = useState(drafts.get(name));
  const [line, setLine] = useState(1);
  const { error, run } = useAction();
  if (!data) return <Problem text={unread} />;

  const close = (): void => {
    drafts.delete(name);
    onClose();
  };
  const save = async (): Promise<void> => {
    if (!(await run(change('packs/save', { name, text: draft })))) return;
    changed({ text: `Saved ${name}.`, undo: change('packs/save', { name, text: data.text }) });
    close();
  };
  return (
    <div class="editor">
      <label>
        {data.builtIn ? 'A built-in pack is read-only. Copy it to change it.' : data.file}
        <textarea
          rows={20}
          wrap="off"
          spellcheck={false}
          readOnly={data.builtIn}
          value={draft ?? data.text}
          onInput={({ currentTarget: { value } }) => {
            drafts.set(name, value);
            setDraft(value);
          }}
          onKeyUp={({ currentTarget }) => setLine(lineOf(currentTarget))}
          onClick={({ currentTarget }) => setLine(lineOf(currentTarget))}
        />
      </label>
      <Problem text={error} />
      {!data.builtIn && (
        <button class="primary" disabled={draft === undefined} onClick={save}>
          Save
        </button>
      )}
      <button onClick={close}>{draft === undefined ? 'Close' : 'Discard changes'}</button>
      <span class="hint">{`Line ${line}`}</span>
    </div>
  );
}

/** Where the caret is, since a fault in a pack is named by its line. */
function lineOf({ value, selectionStart }: HTMLTextAreaElement): number {
  return value.slice(0, selectionStart).split('\n').length;
}
