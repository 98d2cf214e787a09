import type { Check } from '../../check.ts';
import type { Action } from '../actions.ts';
import type { Statement } from '../statements.ts';
import type { Name } from './names.ts';

/** One action, with all that a resolver may weigh. */
export interface Target {
  action: Action;
  name: Name;
  statement: Statement;
  /** The words are a permission, so a doubtful reading does no harm. */
  lenient: boolean;
  /** The words are marked as lasting, or come from a rules file. */
  standing: boolean;
  /** The topics of the technologies that the sentence chooses. */
  topics: string[];
  /** The checks of the action before, whose program "or delete" goes on with. */
  before: Check[];
}

/** Gives nothing where the target is not of its kind, and no checks where it is but stays unclear. */
export type Resolver = (target: Target) => Check[] | undefined;
