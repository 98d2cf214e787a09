import { oneOf } from '../lexicon.ts';
import { implied, type Token } from '../tokens.ts';
import { isCopula, isFinite, isListener, isModal } from '../words.ts';
import { after, ban, findCue, isLinking, type Reader, type Statement, unpassive } from './statement.ts';

const isBelonging = oneOf('belong, belongs, live, lives');

/** "Only internal/config gets to call X" bans X outside it. */
function soleOwner(words: Token[]): Statement[] | undefined {
  const at = words.findIndex((token, index) => {
    const before = words[index - 1];
    return (
      before &&
      token.verb &&
      token.verb.form !== 'past' &&
      !isLinking(token) &&
      (isLinking(before) || token.word === 'imports')
    );
  });
  const verb = words[at]?.verb;
  if (!verb || words[0]?.verb?.form === 'base') return undefined;
  const owner = words.slice(0, at).filter((token) => !isLinking(token));
  return ban([...after(verb.lemma, words.slice(at + 1)), ...after('outside', owner)]);
}

/** The clause as a verb and its object: "X should be used in P" is "use X in P". */
function asOrder(words: Token[]): Token[] {
  const said = words.filter(({ word }, at) => !(at === 0 && isListener(word)) && !isModal(word) && !isBelonging(word));
  const copula = said.findIndex(({ word }) => isCopula(word));
  return copula > 0 ? (unpassive(said.slice(0, copula), said.slice(copula)) ?? said.toSpliced(copula, 1)) : said;
}

/** "Only P may call X", "use X only in P", "only push when I say", "X only". */
export const confined: Reader = (tokens, clause) => {
  const at = findCue(tokens, 'only');
  if (at < 0) return undefined;
  const words = tokens.filter(({ cue }, index) => index !== at && cue !== 'fine' && cue !== 'may');
  const owned = at === 0 ? soleOwner(words) : undefined;
  if (owned) return owned;
  const order = asOrder(words);
  const [verb] = order;
  if (clause.asked) return ban(order);
  const isOrder = verb?.verb?.form === 'base' && verb === words.find(({ word }) => !isListener(word) && !isModal(word));
  const place = order.findLastIndex(({ cue }) => cue === 'in' || (cue === 'from' && verb?.verb?.verb !== 'import'));
  if (isOrder && verb?.verb?.verb === 'edit' && at <= 2) {
    return ban([verb, ...after('anything', after('outside', order.slice(Math.max(place, 0) + 1)))], {
      needs: 'named',
      scope: 'session',
    });
  }
  const binds = tokens.some(({ word, cue }) => isModal(word) || isBelonging(word) || cue === 'fine');
  const isTerse =
    (tokens[at + 1]?.cue === 'in' || at === tokens.length - 1) && !words.some(({ word }) => isFinite(word));
  // "Use only pnpm in CI" confines the place to the thing, and not the thing to the place.
  const confinesThing = at === 0 || tokens[at + 1] === order[place] || !tokens[at - 1]?.verb || binds;
  if (place > 0 && confinesThing && (binds || isTerse || isOrder))
    return ban(order.with(place, implied('outside', order[place])), { needs: 'named' });
  const copula = words.findIndex(({ word }) => isCopula(word));
  const chosen = copula >= 0 ? words.slice(copula + 1) : order;
  return [{ stance: 'choose', body: chosen, exclusive: true, needs: 'technology' }];
};
