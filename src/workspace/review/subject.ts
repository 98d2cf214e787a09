import type { Site } from '../site.ts';
import type { Workspace } from '../workspace.ts';

export const REVIEW_ACTIONS = ['confirm', 'correct', 'dismiss', 'merge', 'uncheck', 'undo'] as const;
export type ReviewAction = (typeof REVIEW_ACTIONS)[number];

/** What the person decided. */
export interface Ruling {
  action: ReviewAction;
  /** The right wording or label for `correct`, and the other id for `merge`. */
  correction?: string;
  scope?: string;
}

/** Something that Heed believes, and that only the person can put right. */
export interface Subject {
  id: string;
  /** For the person to read before they rule. */
  description: string;
  actions: ReviewAction[];
  /** The question that `correct` asks. */
  correction: { title: string; options?: string[] };
  /** The scopes that it can be given, the present one first. */
  scopes?: string[];
  /** Stores the ruling and says what it did. Throws before any write if it cannot be applied. */
  apply(ruling: Ruling): string;
}

/** An item of the list that the person is asked to look at. */
export interface Awaiting {
  id: string;
  kind: string;
  text: string;
  reason: string;
}

/** One kind of thing that can be reviewed. */
export interface Reviewable {
  find(workspace: Workspace, site: Site, id: string): Promise<Subject | undefined>;
  awaiting?(workspace: Workspace, site: Site): Promise<Awaiting[]>;
}
