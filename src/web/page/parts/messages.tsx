import type { JSX } from 'preact';

/** Heed's own messages put commands in backticks. */
function WithCode({ text }: { text: string }): JSX.Element {
  return <>{text.split('`').map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}</>;
}

export function Problem({ text }: { text?: string }): JSX.Element | null {
  if (!text) return null;
  return (
    <p class="problem" role="alert">
      <WithCode text={text} />
    </p>
  );
}

/** Says what is missing, and what to do next. */
export function Empty({ title, children }: { title: string; children: string }): JSX.Element {
  return (
    <div class="empty">
      <strong>{title}</strong>
      <p>
        <WithCode text={children} />
      </p>
    </div>
  );
}

export interface WithLeftOut {
  left_out?: { notes: string[] };
}

export function LeftOut({ of }: { of?: WithLeftOut }): JSX.Element {
  return (
    <>
      {of?.left_out?.notes.map((note) => (
        <p key={note} class="hint">
          Left out: <WithCode text={note} />
        </p>
      ))}
    </>
  );
}
