import type { JSX } from 'preact';
import type { ShownRule } from '../../views/rules.ts';
import { Tag } from '../parts/controls.tsx';

const LEVELS = {
  block: { label: 'Always stops', title: 'A change that breaks it is refused every time' },
  stop: { label: 'Stops once', title: 'A change that breaks it is refused once. Confirm it to refuse every time' },
  note: { label: 'Warns', title: 'A change that breaks it goes through, with a note to the agent' },
  off: { label: 'Not enforced', title: 'The setting enforce is off' },
};

export function LevelTag({ level }: Pick<ShownRule, 'level'>): JSX.Element {
  const { label, title } = LEVELS[level];
  return (
    <Tag tone="warn" title={title}>
      {label}
    </Tag>
  );
}
