import type { JSX } from 'preact';
import { type Notice, usePage } from '../context.ts';
import { useAction } from '../hooks/use-action.ts';
import { Problem } from './messages.tsx';

/** Stays until the next change, so that nobody has to race for Undo. */
export function Toast({ notice, onClose }: { notice: Notice; onClose(): void }): JSX.Element {
  const { changed } = usePage();
  const { error, run } = useAction();
  const { text, undo } = notice;
  return (
    <div class="toast">
      <span>{text}</span>
      {undo && (
        <button aria-keyshortcuts="u" onClick={async () => (await run(undo)) && changed({ text: 'Undone.' })}>
          Undo
        </button>
      )}
      <button aria-label="Close" aria-keyshortcuts="Escape" onClick={onClose}>
        ×
      </button>
      <Problem text={error} />
    </div>
  );
}
