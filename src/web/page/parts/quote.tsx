import type { JSX } from 'preact';

/** The person's words, and where they come from. */
export function Quote({ text, source }: { text: string; source: string }): JSX.Element {
  return (
    <blockquote>
      <q dir="auto">{text}</q> <cite>{source}</cite>
    </blockquote>
  );
}
