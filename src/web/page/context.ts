import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Call } from './api.ts';

/** What was just done, and the call that takes it back. */
export interface Notice {
  text: string;
  undo?: Call;
}

export interface Page {
  project: string;
  /** The digest's, in tokens. */
  budget: number;
  /** Changes when anything is written, by any process. */
  version: string;
  /** Grows with each change made on this page, and when the person comes back to it. */
  changes: number;
  changed(notice?: Notice): void;
}

export const PageContext = createContext<Page>({ project: '', budget: 0, version: '', changes: 0, changed() {} });

export function usePage(): Page {
  return useContext(PageContext);
}
