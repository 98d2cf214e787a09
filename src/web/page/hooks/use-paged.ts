import { useState } from 'preact/hooks';
import type { Call } from '../api.ts';
import { type Resource, useResource } from './use-resource.ts';

export interface Pages<Data> extends Resource<Data> {
  /** From 0. */
  number: number;
  forward(cursor: string): void;
  back(): void;
}

/** One page of a list at a time. A change of filters goes back to the first. */
export function usePaged<Data>(callFor: (cursor?: string) => Call): Pages<Data> {
  const filters = JSON.stringify(callFor());
  const [trail, setTrail] = useState({ filters, cursors: new Array<string>() });
  if (trail.filters !== filters) setTrail({ filters, cursors: [] });
  const cursors = trail.filters === filters ? trail.cursors : [];
  return {
    ...useResource<Data>(callFor(cursors.at(-1))),
    number: cursors.length,
    forward: (cursor) => cursors.includes(cursor) || setTrail({ filters, cursors: [...cursors, cursor] }),
    back: () => setTrail({ filters, cursors: cursors.slice(0, -1) }),
  };
}
