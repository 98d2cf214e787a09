import type { JSX } from 'preact';
import type { Level } from '../../../workspace/findings.ts';
import { Tag } from '../parts/controls.tsx';

const LEVELS = {
  block: { label: 'Always stops', title: 'A change that breaks it is refused every time' },
  stop: { label: 'Stops once', title: 'A change that breaks it is refused once. Confirm it to refuse every time' },
  note: { label: 'Warns', title: 'A change that breaks it gets a note. Confirm it to refuse such changes' },
};

export function LevelTag({ level }: { level: Level }): JSX.Element {
  const { label, title } = LEVELS[level];
  return (
    <Tag tone="warn" title={title}>
      {label}
    </Tag>
  );
}
