import { findConstruct } from '../../tables/constructs.ts';
import { findPlace } from '../../tables/places.ts';
import { findTextPattern } from '../../tables/text-patterns.ts';
import { itemsAfter } from '../actions.ts';
import { oneOf } from '../lexicon.ts';
import { ANY_LETTER, codeShape } from '../shapes.ts';
import { textOf, type Token } from '../tokens.ts';
import { isDeterminer, isManner, isPointer } from '../words.ts';
import { isSaying } from './construct.ts';
import { lookUp, nameOf } from './names.ts';
import { reachOf } from './reach.ts';
import { type Resolver, takesUnknown, type Target } from './target.ts';

const WORDS = new RegExp(`^[${ANY_LETTER} '’-]+$`);
const isWordNoun = oneOf('word, words, phrase, phrases, term, terms');

/** Whether quoted words are prose, by the verb or by having a place and no look of code. */
function isQuotedProse({ action }: Target, token: Token, verb: string | undefined): boolean {
  const isPlacedWord =
    itemsAfter(action, 'in').length > 0 && WORDS.test(token.text) && !codeShape(token) && !findConstruct(token.text);
  return (
    token.quote === 'text' &&
    (isSaying(verb) ||
      action.verb?.lemma === 'write' ||
      (action.verb?.lemma === 'call' && action.target.length > 1) ||
      isPlacedWord)
  );
}

function literalsOf(target: Target): string[] {
  const { action, before } = target;
  const words = action.target.filter(({ word }) => !isDeterminer(word));
  const [token, ...others] = words.filter(
    ({ word }) => !isWordNoun(word) && word !== 'name' && !isSaying(word) && !isPointer(word) && !isManner(word),
  );
  if (!token) return words.length > 0 ? itemsAfter(action, 'like').map(textOf) : [];
  if (others.length > 0 || findTextPattern(token.text)) return [];
  const verb = words[0]?.word;
  const isNamed =
    words.slice(0, -1).some(({ word }) => isWordNoun(word)) ||
    (before[0]?.kind === 'text' && before[0].literal !== undefined);
  const isMentioned =
    verb?.startsWith('mention') &&
    itemsAfter(action, 'in').some((item) => lookUp(nameOf(item), findPlace)?.name === 'commit messages');
  return isNamed || isMentioned || isQuotedProse(target, token, verb) ? [token.text] : [];
}

/** `Never say "simply"`, "don't use the word leverage", "no words like seamless or unlock". */
export const resolveWording: Resolver = (target) => {
  const { action, statement } = target;
  const verb = action.verb?.verb;
  const literals = takesUnknown(target) && verb !== 'edit' && verb !== 'delete' ? literalsOf(target) : [];
  if (literals.length === 0) return undefined;
  const reach = reachOf(action, statement.subject);
  return reach ? literals.map((literal) => ({ kind: 'text', literal, ...reach })) : [];
};
