import type { Check } from '../../check.ts';
import type { Action } from '../actions.ts';
import type { Statement } from '../read/statement.ts';
import type { Name } from './names.ts';

/** What the sentence as a whole says about how boldly to read its names. */
export interface Setting {
  /** The words are a permission, so a doubtful reading does no harm. */
  lenient: boolean;
  /** The words are marked as lasting, or come from a rules file. */
  standing: boolean;
  /** The sentence chooses a technology or speaks of libraries, so a plain word in it is likely a package. */
  aboutPackages: boolean;
}

/** One action, with all that a resolver may weigh. */
export interface Target extends Setting {
  action: Action;
  name: Name;
  statement: Statement;
  /** The checks of the action before it in a list. */
  before: Check[];
}

/** Gives nothing where the target is not of its kind, and no checks where it is but stays unclear. */
export type Resolver = (target: Target) => Check[] | undefined;

/** Whether the wording lets a name count that no table has. */
export function takesUnknown({ statement }: Target): boolean {
  return statement.needs === undefined || statement.needs === 'named';
}
