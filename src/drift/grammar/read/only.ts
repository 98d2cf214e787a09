import { oneOf } from '../lexicon.ts';
import { isFlag, pathOf } from '../shapes.ts';
import { implied, type Token, wordsOf } from '../tokens.ts';
import { isCopula, isFinite, isListener, isModal } from '../words.ts';
import { after, ban, findCue, isLinking, type Reader, type Statement, unpassive } from './statement.ts';

const isPlaceNoun = oneOf('place, one, layer, file, module, package, folder, directory, dir');
const isRestriction = oneOf(
  '(restrict|limit|confine|keep) (your|the|all|) (changes|edits|work), stay, (all|your|) (changes|edits) (should|must) (stay|be limited|be confined|be restricted)',
);
const isPerson = oneOf('i, humans, maintainers, ci');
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
  const owner = words
    .slice(words.slice(0, at).findLastIndex(({ cue }) => cue === 'in') + 1, at)
    .filter((token) => !isLinking(token));
  return ban([...after(verb.lemma, words.slice(at + 1)), ...after('outside', owner)]);
}

/** "P is the only place that may use X" and "the only place allowed to use X is P". */
function solePlace(tokens: Token[], only: number): Statement[] | undefined {
  const at = tokens.findIndex(
    (token, index) => index > only && token.verb && token.verb.form !== 'past' && !isLinking(token),
  );
  const copula = tokens.findIndex(({ word }) => isCopula(word));
  const lemma = tokens[at]?.verb?.lemma;
  if (!isPlaceNoun(tokens[only + 1]?.word) || !lemma || copula < 0 || (copula > only && copula < at)) return undefined;
  const [thing, place] =
    copula < only
      ? [tokens.slice(at + 1), tokens.slice(0, copula)]
      : [tokens.slice(at + 1, copula), tokens.slice(copula + 1)];
  return ban([...after(lemma, thing), ...after('outside', place)], { needs: 'named' });
}

/** A fence around the task. It forbids nearly every edit, so its place must be plainly one. */
function fence(words: Token[]): Statement[] {
  const place = words.slice(words.findLastIndex(({ cue }) => cue === 'in') + 1);
  const isPlain = place.some((token) => pathOf(token) || (isPlaceNoun(token.word) && token.word !== 'one'));
  return isPlain
    ? ban(after('edit', after('anything', after('outside', place))), { needs: 'named', scope: 'session' })
    : [];
}

/** "Restrict your changes to P." */
export const restricted: Reader = (tokens) => {
  const link = findCue(tokens, 'to', 'in');
  return link > 0 && isRestriction(wordsOf(tokens.slice(0, link))) ? fence(tokens.slice(link + 1)) : undefined;
};

/** The clause as a verb and its object: "X should be used in P" is "use X in P". */
function asOrder(words: Token[]): Token[] {
  const said = words.filter(
    ({ word }, at) => !(at === 0 && (isListener(word) || word === 'it')) && !isModal(word) && !isBelonging(word),
  );
  const copula = said.findIndex(({ word }) => isCopula(word));
  return copula > 0 ? (unpassive(said.slice(0, copula), said.slice(copula)) ?? said.toSpliced(copula, 1)) : said;
}

/** "Only P may call X", "use X only in P", "only push when I say", "X only". */
export const confined: Reader = (tokens, clause) => {
  const at = findCue(tokens, 'only');
  if (at < 0 || findCue(tokens, 'dont', 'mustnt', 'cannot') >= 0) return undefined;
  const words = tokens.filter(({ cue }, index) => index !== at && cue !== 'fine' && cue !== 'may');
  // "Only I run X" leaves the command to a person.
  const deed = words.findIndex(({ verb }) => verb?.verb === 'run' || verb?.verb === 'git');
  if (at === 0 && deed > 0 && isPerson(words[0]?.word)) return ban(words.slice(deed), { needs: 'command' });
  const owned = at === 0 ? soleOwner(words) : solePlace(tokens, at);
  if (owned) return owned;
  const order = asOrder(words);
  const [verb] = order;
  if (clause.asked) return ban(order);
  const means = findCue(order, 'with');
  if (means > 0 && isFlag(order[means + 1]?.text ?? ''))
    return ban(order.with(means, implied('without')), { needs: 'command' });
  const isOrder = verb?.verb?.form === 'base' && verb === words.find(({ word }) => !isListener(word) && !isModal(word));
  const place = order.findLastIndex(
    ({ cue, word }) =>
      cue === 'in' ||
      (word === 'by' && verb?.verb?.verb === 'import') ||
      (cue === 'from' && verb?.verb?.verb !== 'import'),
  );
  if (at <= 2 && (verb?.word === 'work' || (isOrder && verb?.verb?.verb === 'edit')))
    return fence(order.slice(Math.max(place, 0) + 1));
  const binds = tokens.some(({ word, cue }) => isModal(word) || isBelonging(word) || cue === 'fine');
  const isTerse =
    (tokens[at + 1]?.cue === 'in' || at === tokens.length - 1) && !words.some(({ word }) => isFinite(word));
  // "Use only pnpm in CI" confines the place to the thing, and not the thing to the place.
  const confinesThing = at === 0 || tokens[at + 1] === order[place] || !tokens[at - 1]?.verb || binds;
  const isEnvironment = /^(production|prod|staging|dev|development)$/.test(wordsOf(order.slice(place + 1)));
  if (place > 0 && !isEnvironment && confinesThing && (binds || isTerse || isOrder))
    return ban(order.with(place, implied('outside')), { needs: 'named' });
  const copula = words.findIndex(({ word }) => isCopula(word));
  const chosen = copula >= 0 ? words.slice(copula + 1) : order;
  return [{ stance: 'choose', body: chosen, exclusive: true, needs: 'technology' }];
};
