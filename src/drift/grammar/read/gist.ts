import { type Clause, isImperative } from '../clauses.ts';
import { oneOf } from '../lexicon.ts';
import { isAnything, isKindNoun } from '../resolve/names.ts';
import { isExisting } from '../resolve/path.ts';
import { hasLetter, pathOf } from '../shapes.ts';
import { implied, type Token, tokenize } from '../tokens.ts';
import { isCopula, isFinite, isManner, isModal, isPointer, isSubjectPronoun } from '../words.ts';
import { type Found, namesIn } from './found.ts';
import { lastFilesIn } from './pointers.ts';
import type { Said } from './sentence.ts';
import { after, findCue, type Statement } from './statement.ts';

const isWanting = oneOf('want, need, like, keep, leave, left, stay, stays, remain, remains, should, must');
const isChanges = oneOf('change, changes, edit, edits, modification, modifications');
const isPast = oneOf('was, were, got, had, been');
const isPolicy = oneOf('policy, rule');
const isTemporal = oneOf('until, till');

/** "A and B", as one body. */
function joined(names: Found[]): Token[] {
  return names.flatMap(({ tokens }, at) => (at > 0 ? after('and', tokens) : tokens));
}

/** Whether a name is the whole of its phrase, unlike "the redis timeout" or "the input in Form.tsx". */
function standsAlone({ end, isHolder }: Found, tokens: Token[]): boolean {
  const next = tokens[end];
  const isOver = !next || next.mark || next.cue !== undefined || next.verb !== undefined || !hasLetter(next.text);
  return !isHolder && (isOver || isFinite(next.word) || isModal(next.word) || isKindNoun(next) || isManner(next.word));
}

/** The verb that says what is not to be done to a thing that was named before it. */
function deedIn(tokens: Token[]): Token | undefined {
  const verb = tokens.findLast((token) => token.verb && !isFinite(token.word) && !isWanting(token.word))?.verb;
  if (tokens.some(({ word }) => isChanges(word))) return implied('edit');
  return verb && implied(verb.lemma);
}

/** Whether a word such as "forbidden" or "untouched" is said of something, and is meant to hold. */
function passesVerdict(tokens: Token[], sign: number): boolean {
  const lead = tokens.slice(0, sign);
  if (tokens[sign]?.cue === 'alone') return lead.some(({ word }) => isWanting(word));
  return (
    lead.length === 0 || / /.test(tokens[sign]?.word ?? '') || lead.some(({ word }) => isCopula(word) || word === '=')
  );
}

/** The thing stands before the sign: "X is on our banned list", "X is something I never want you to run". */
function fronted(tokens: Token[], sign: number, earlier: Clause[]): Token[] | undefined {
  const { cue } = tokens[sign] ?? {};
  const isVerdict = cue === 'banned' || cue === 'protected' || cue === 'alone';
  const rest = tokens.slice(sign + 1);
  const place = findCue(rest, 'in');
  const predicate = place < 0 ? rest : rest.slice(0, place);
  const last = predicate.findLast(({ word }) => !isManner(word) && word !== 'by' && word !== 'there');
  const lacksObject = last?.verb !== undefined || isChanges(last?.word);
  if (isVerdict ? !passesVerdict(tokens, sign) || namesIn(predicate).length > 0 : !lacksObject) return undefined;
  const names = namesIn(tokens).filter(({ end }) => end <= sign);
  const isEcho =
    names.length === 0 &&
    tokens
      .slice(0, sign)
      .every(({ word }) => isPointer(word) || isAnything(word) || isExisting(word) || word === 'the');
  const deed = deedIn(tokens.filter((_, at) => !names.some(({ start, end }) => at >= start && at < end)));
  const things = isEcho && deed?.verb?.verb === 'edit' ? (lastFilesIn(earlier) ?? []) : joined(names);
  if (things.length === 0 || !names.every((name) => standsAlone(name, tokens))) return undefined;
  const isFile = things.some((token) => pathOf(token));
  const verb = deed ?? (isFile && cue !== 'banned' ? implied('touch') : undefined);
  // A library is neither frozen nor left alone by going unused.
  if (!verb && cue !== 'banned' && !/limits|bounds/.test(tokens[sign]?.word ?? '')) return undefined;
  const existing = tokens.some(({ word }) => isExisting(word)) ? [implied('existing')] : [];
  return [...(verb ? [verb] : []), ...existing, ...things, ...(place < 0 ? [] : rest.slice(place))];
}

/** The thing follows its sign at once: "…free of unsafe", "…instead of puppeteer", "forbidden to edit X". */
function following(tokens: Token[], sign: number): Omit<Statement, 'stance'> | undefined {
  const { cue, word = '' } = tokens[sign] ?? {};
  const rest = tokens.slice(sign + 1);
  if (cue === 'banned') return rest[0]?.word === 'to' && rest[1]?.verb ? { body: rest.slice(1) } : undefined;
  // "We have a no-ORM policy."
  if (
    isPolicy(tokens.at(-1)?.word) &&
    /^no(-|$)/.test(word) &&
    isSubjectPronoun(tokens[0]?.word) &&
    tokens[sign - 1]?.word !== 'have'
  )
    return { body: word === 'no' ? rest.slice(0, -1) : tokenize(word.slice(3)), needs: 'named' };
  if (!tokens.slice(0, sign).some((token) => isWanting(token.word)) && !isImperative(tokens)) return undefined;
  if (word === 'free') return rest[0]?.word === 'of' ? { body: rest.slice(1), needs: 'known' } : undefined;
  const [name] = cue === 'instead' ? namesIn(rest) : [];
  const isKin = tokens.slice(0, sign).some(({ word }) => word.includes(rest[0]?.word ?? ''));
  return name?.start === 0 && !isKin ? { body: rest, needs: 'technology' } : undefined;
}

/** "The only file that you can't touch is X" is "X is the file that you can't touch". */
function inUsualOrder(tokens: Token[]): Token[] {
  const copula = tokens.findLastIndex(({ word }) => word === 'is' || word === 'are');
  const named = tokens.slice(copula + 1);
  const isInverted =
    tokens[0]?.word === 'the' && copula > 0 && joined(namesIn(named)).length === named.length && named.length > 0;
  return isInverted
    ? [
        ...named,
        ...after(
          'is',
          tokens.slice(0, copula).filter(({ cue }) => cue !== 'only'),
        ),
      ]
    : tokens;
}

function gistOf(clause: Clause, earlier: Clause[]): Statement | undefined {
  const condition = findCue(clause.tokens, 'if');
  // What holds until some event holds at least until the person speaks again.
  if (condition >= 0 && !isTemporal(clause.tokens[condition]?.word)) return undefined;
  const tokens = inUsualOrder(condition < 0 ? clause.tokens : clause.tokens.slice(0, condition));
  if (findCue(tokens, 'except', 'outside', 'only', 'for') >= 0 || tokens.some(({ word }) => isPast(word)))
    return undefined;
  const scope = condition < 0 ? undefined : 'turn';
  for (const [sign, { cue, word }] of tokens.entries()) {
    const forbids =
      /^(banned|protected|alone|mustnt)$/.test(cue ?? '') ||
      (cue === 'no' && sign === 0) ||
      (cue === 'dont' && /want|you|we/.test(word));
    const body = forbids ? fronted(tokens, sign, earlier) : undefined;
    const read = body ? { body, needs: 'named' as const } : following(tokens, sign);
    if (read) return { stance: 'ban', ...read, scope };
  }
  return undefined;
}

/**
 * The bans of a sentence whose build no reader knows, found from a word that forbids and a name that is sure.
 * The words between them are passed over, so nothing in the clause may narrow the ban.
 */
export function readGist(clauses: Clause[], earlier: () => Clause[]): Said[] {
  if (clauses.some(({ tokens }) => tokens[0]?.cue === 'if' || tokens[0]?.cue === 'except')) return [];
  return clauses.flatMap((clause, index) => {
    const hasSign =
      findCue(clause.tokens, 'banned', 'protected', 'alone', 'mustnt', 'no', 'dont', 'instead') >= 0 ||
      clause.tokens.some(({ word }) => word === 'free' || word.startsWith('no-'));
    const statement = hasSign && !clause.idle ? gistOf(clause, [...earlier(), ...clauses.slice(0, index)]) : undefined;
    return statement ? [{ ...statement, clause, conditional: false }] : [];
  });
}
