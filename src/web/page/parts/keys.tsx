import type { JSX } from 'preact';
import { VIEWS } from '../views.ts';

const KEYS = [
  [`1–${VIEWS.length}`, 'views'],
  ['P', 'project'],
  ['/', 'search'],
  ['J K', 'next, previous'],
  ['C', 'confirm'],
  ['E', 'edit'],
  ['D', 'dismiss'],
  ['U', 'undo'],
];

export function Keys(): JSX.Element {
  return (
    <footer aria-label="Keyboard shortcuts">
      {KEYS.map(([keys, does]) => (
        <span key={keys}>
          <kbd>{keys}</kbd> {does}
        </span>
      ))}
    </footer>
  );
}
