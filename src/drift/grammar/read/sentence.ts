import type { NumberCheck } from '../../check.ts';
import { findPlace } from '../../tables/places.ts';
import { isFlag, pathOf } from '../shapes.ts';
import type { Clause } from '../clauses.ts';
import { oneOf } from '../lexicon.ts';
import { nameOf } from '../resolve/names.ts';
import { isSurePlace, isWide } from '../resolve/reach.ts';
import { readLimit } from '../resolve/number.ts';
import { implied, type Token, tokenize, wordsOf } from '../tokens.ts';
import { isFinite, isPointer, isSubjectPronoun } from '../words.ts';
import { anyOther, doneWithout, kept, negated, negatedSubject, refused, reserved, wrapped } from './bans.ts';
import { besideTopic, chosen, namedAlone } from './choices.ts';
import { declinedExtras } from './extras.ts';
import { confined, restricted } from './only.ts';
import { withAntecedents, withSetting } from './pointers.ts';
import { after, findCue, type Reader, type Statement } from './statement.ts';
import { judged, permitted } from './verdicts.ts';

/** A statement with what its clause and the clauses around it add. */
export interface Said extends Statement {
  clause: Clause;
  limit?: NumberCheck;
  /** A condition or an occasion stands before it: "if the tests fail, …". */
  conditional: boolean;
}

export interface Surroundings {
  fromFile: boolean;
  /** The words of a heading that make the sentence a ban. */
  lead?: string;
  /** The lead-in above the sentence names an occasion: "When releasing:". */
  conditional?: boolean;
  /** Nothing follows the sentence. */
  endsText: boolean;
  /** The clauses of the sentence before. */
  earlier: () => Clause[];
}

/** In the order in which they are tried. */
const READERS: Reader[] = [
  permitted,
  negatedSubject,
  restricted,
  kept,
  negated,
  refused,
  anyOther,
  reserved,
  judged,
  confined,
  doneWithout,
  wrapped,
  chosen,
];

const startsMainClause = oneOf('use, we, you');
const isObliging = oneOf('must, should, keep, stays');
const isWorking = oneOf('write, writing, (work|working) (in|on), editing');
const isWording = oneOf('say, write, call, spell');
const isRaising = oneOf('raise, increase, bump');
const isLowering = oneOf('lower, decrease, reduce');
const isItIs = oneOf('its, thats, theyre');
const isBound = oneOf('at most, at least');
const isLateCondition = oneOf('unless, until, till');

function statementsOf(tokens: Token[], clause: Clause, previous: Statement | undefined): Statement[] | undefined {
  for (const read of READERS) {
    const statements = read(tokens, clause, previous);
    if (statements) return statements;
  }
  return undefined;
}

/** "In tests" or "for dates", which hold for the rest of the sentence. */
function isFrame(tokens: Token[]): boolean {
  if (isBound(wordsOf(tokens.slice(0, 2)))) return false;
  return findCue(tokens.slice(0, 1), 'in', 'for', 'outside', 'on') === 0 && !tokens.some(({ word }) => isFinite(word));
}

/** "When writing tests" is "in tests", and no condition. */
function placeOfWork(condition: Token[]): Token[] | undefined {
  const [verb, ...place] = condition
    .slice(1)
    .filter(({ word, cue }) => !isSubjectPronoun(word) && cue !== 'in' && cue !== 'on');
  const isKnown = place.length === 1 && (pathOf(place[0]) ?? findPlace(place[0]?.text ?? ''));
  return isWorking(verb?.word) && isKnown ? after('in', place) : undefined;
}

/** Where the main clause starts, after a frame or a condition with no comma. */
function mainClauseStart(tokens: Token[]): number {
  const isCondition = tokens[0]?.cue === 'if';
  return tokens.findIndex(({ cue, word }, at) => {
    if (at < 2 || isSubjectPronoun(tokens[at - 1]?.word)) return false;
    return (
      cue === 'dont' || word === 'use' || (!isCondition && (cue === 'no' || cue === 'may' || startsMainClause(word)))
    );
  });
}

/** Under a heading such as "Never", an item is a ban unless it has a stance of its own. */
function governed(tokens: Token[], lead: string): Token[] {
  if (findCue(tokens, 'dont', 'mustnt') >= 0 || findCue(tokens, 'no', 'may') === 0) return tokens;
  const contrast = findCue(tokens, 'instead');
  return [...tokenize(lead), ...tokens.slice(0, contrast < 0 ? undefined : contrast)];
}

/** "…so that's off the table" and "…and must stay as it is" pass a verdict on what was named before. */
function withSubject(tokens: Token[], followsClause: boolean): Token[] {
  const [first, second] = tokens;
  if (isItIs(first?.word) && findCue(tokens.slice(1, 2), 'banned', 'protected') === 0)
    return [implied('it'), implied('is'), ...tokens.slice(1)];
  if (tokens.length === 1 && first?.cue === 'banned') return [implied('it'), implied('is'), first];
  const isElided =
    (second?.word === 'be' && findCue(tokens, 'mustnt', 'cannot') === 0) ||
    ((isObliging(first?.word) || first?.word === 'is') && findCue(tokens, 'alone', 'banned', 'protected') > 0);
  return followsClause && isElided && first?.word !== 'keep' ? [implied('it'), ...tokens] : tokens;
}

/** A ban that leaves out what the clause before it said: "rsync is fine, but never with --delete", `say "a", never "b"`. */
function completed(statement: Statement, previous: Statement | undefined, before: Token[]): Statement {
  const { stance, body } = statement;
  const [first, second] = body;
  if (stance !== 'ban' || !first) return statement;
  if (first.quote === 'text' && isWording(before[0]?.word)) return { ...statement, body: after('say', body) };
  const isFragment =
    findCue([first], 'in', 'on', 'to', 'from', 'outside') === 0 || (first.cue === 'with' && isFlag(second?.text ?? ''));
  if (!isFragment || !previous || previous.stance === 'ban') return statement;
  const link = findCue(previous.body, 'in', 'on', 'to', 'from', 'with');
  return { ...statement, body: [...previous.body.slice(0, link < 0 ? undefined : link), ...body] };
}

/** "…, unless it is generated" and "…; use it only when needed" leave the ban before them to judgement. */
function softensEarlier(tokens: Token[]): boolean {
  const only = findCue(tokens, 'only');
  return (
    isLateCondition(tokens[0]?.word) ||
    (only >= 0 && findCue(tokens, 'if') > only && (only === 0 || tokens.some(({ word }) => isPointer(word))))
  );
}

/** "…, don't change it" and "…and it stays that way" make a rule of the value before them. */
function holdsToIt(tokens: Token[] = []): boolean {
  const isAboutIt = tokens.some(({ word }) => isPointer(word));
  return (
    isAboutIt &&
    tokens.some(({ cue, word }) => cue === 'dont' || word === 'keep' || word.startsWith('stay') || word === 'leave')
  );
}

const isFinal = (tokens: Token[] = []): boolean =>
  tokens.some(({ word }) => word.endsWith('negotiable') || word === 'final');

/** A rules file describes many values, and binds only those that it says must hold, and the layout of code. */
function limitIn(tokens: Token[], lasting: boolean, fromFile: boolean): NumberCheck | undefined {
  const limit = readLimit(tokens, lasting || fromFile);
  if (!limit || !fromFile || lasting || limit.name.endsWith(' length')) return limit;
  return tokens.some(({ word, cue }) => isObliging(word) || cue === 'dont' || cue === 'mustnt') ? limit : undefined;
}

/** "MAX_BATCH is 500. Don't raise it" binds the value that was given before, in the direction that is named. */
function heldValue(tokens: Token[], before: () => Clause[], fromFile: boolean): NumberCheck | undefined {
  if (tokens.length > 4 || !holdsToIt(tokens)) return undefined;
  const limit = before()
    .slice(-2)
    .map((clause) => limitIn(clause.tokens, true, fromFile))
    .findLast(Boolean);
  const moves = (test: (word: string) => boolean): boolean => tokens.some(({ word }) => test(word));
  return limit?.op === '=' && !limitIn(before().at(-1)?.tokens ?? [], false, fromFile)
    ? { ...limit, op: moves(isRaising) ? '<=' : moves(isLowering) ? '>=' : '=' }
    : undefined;
}

/** All that the clauses of one sentence say about rules. */
export function readSentence(clauses: Clause[], surroundings: Surroundings): Said[] {
  const { fromFile, lead, earlier } = surroundings;
  const said: Said[] = [];
  let frame: Token[] = [];
  let conditional = surroundings.conditional ?? false;
  for (const [index, clause] of clauses.entries()) {
    const previous = said.at(-1);
    let { tokens } = clause;
    if (previous && softensEarlier(tokens)) previous.clause.soft = true;
    if (clause.idle) continue;
    if (lead && index === 0) tokens = governed(tokens, lead);
    else tokens = withSubject(tokens, index > 0);
    clause.asked ||= tokens[0]?.cue === 'ask' && lead !== undefined;
    // "Backend only: …"
    if (
      index === 0 &&
      clauses.length > 1 &&
      tokens.length === 2 &&
      tokens[1]?.cue === 'only' &&
      isSurePlace(tokens[0]?.text ?? '')
    )
      tokens = after('in', tokens.slice(0, 1));
    const isCondition = tokens[0]?.cue === 'if';
    if (isCondition || isFrame(tokens)) {
      const main = mainClauseStart(tokens);
      const opening = tokens.slice(0, main < 0 ? undefined : main);
      const own = isCondition ? placeOfWork(opening) : opening;
      conditional ||= !own;
      // "For security, …" gives a reason.
      if (own && !(own[0]?.cue === 'for' && isWide(nameOf(own.slice(1))))) frame = own;
      if (main < 0) continue;
      tokens = tokens.slice(main);
    }
    const next = clauses[index + 1]?.tokens;
    const limit =
      heldValue(tokens, () => (index > 0 ? clauses.slice(0, index) : earlier()), fromFile) ??
      limitIn(
        withSetting(tokens, clause.before),
        clause.scope === 'project' || isFinal(next) || (clause.changed && tokens.some(({ word }) => word === 'can')),
        fromFile,
      );
    const statements: Statement[] = limit
      ? [{ stance: 'ban', body: tokens }]
      : (besideTopic(tokens, () => [...earlier(), ...clauses.slice(0, index)]) ??
        (fromFile ? undefined : declinedExtras(clause, () => [...earlier(), ...clauses], surroundings.endsText)) ??
        statementsOf(tokens, clause, previous) ??
        namedAlone(clause, next));
    // In a file, "Don't do that" follows an example.
    for (const statement of statements.filter(({ stance, body }) => !fromFile || stance !== 'ban' || body.length > 0)) {
      const whole = withAntecedents(completed(statement, previous, clause.before), () => [
        ...earlier(),
        ...clauses.slice(0, index),
      ]);
      // "…without lowering the threshold below 85" is a limit only once it is read as a ban.
      const bound =
        limit ?? (statement.stance === 'ban' ? limitIn(after('dont', statement.body), false, fromFile) : undefined);
      said.push({ ...whole, body: [...whole.body, ...frame], clause, limit: bound, conditional });
    }
  }
  return said;
}
