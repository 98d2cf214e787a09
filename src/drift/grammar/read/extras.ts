import { type Clause, isImperative } from '../clauses.ts';
import { oneOf } from '../lexicon.ts';
import { isPointer } from '../words.ts';
import { after, ban, type Statement } from './statement.ts';

const isExtra = oneOf('tests, docs, documentation');
const isPadding = oneOf('new, unit, or, and, needed');

function declinesExtras({ tokens: [first, ...rest] }: Clause): boolean {
  const names = rest.filter(({ word }) => !isPadding(word));
  return first?.word === 'no' && names.length > 0 && names.every(({ word }) => isExtra(word));
}

/** "Add the route, no tests" bans adding any. Beside anything but requests, "no tests" may report that there are none. */
export function declinedExtras(clause: Clause, around: () => Clause[], endsText: boolean): Statement[] | undefined {
  if (!declinesExtras(clause)) return undefined;
  const isRequest = ({ tokens, idle }: Clause): boolean =>
    !idle && isImperative(tokens) && !tokens.some(({ word }) => isPointer(word) || isExtra(word) || word === 'some');
  const others = around().filter((other) => !declinesExtras(other));
  if (others.length === 0 ? !endsText : !others.every(isRequest)) return undefined;
  const things = clause.tokens.slice(1).filter(({ word }) => word !== 'needed');
  return ban(after('add', things));
}
