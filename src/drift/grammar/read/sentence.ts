import type { NumberCheck } from '../../check.ts';
import type { Clause } from '../clauses.ts';
import { oneOf } from '../lexicon.ts';
import { readLimit } from '../resolve/number.ts';
import { implied, type Token } from '../tokens.ts';
import { isFinite, isPointer, isSubjectPronoun } from '../words.ts';
import { doneWithout, kept, negated, negatedSubject, refused, reserved } from './bans.ts';
import { chosen, namedAlone } from './choices.ts';
import { confined, restricted } from './only.ts';
import { withAntecedents } from './pointers.ts';
import { findCue, type Reader, type Statement } from './statement.ts';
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
  reserved,
  judged,
  confined,
  doneWithout,
  chosen,
];

const startsMainClause = oneOf('use, we, you');
const isObliging = oneOf('must, should, keep, stays');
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
  return findCue(tokens.slice(0, 1), 'in', 'for', 'outside', 'on') === 0 && !tokens.some(({ word }) => isFinite(word));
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
  return [...lead.split(' ').map((word) => implied(word)), ...tokens.slice(0, contrast < 0 ? undefined : contrast)];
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

/** A rules file describes many values, and binds only those that it says must hold, and the layout of code. */
function limitIn(tokens: Token[], lasting: boolean, fromFile: boolean): NumberCheck | undefined {
  const limit = readLimit(tokens, lasting || fromFile);
  if (!limit || !fromFile || lasting || limit.name.endsWith(' length')) return limit;
  return tokens.some(({ word, cue }) => isObliging(word) || cue === 'dont' || cue === 'mustnt') ? limit : undefined;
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
    const isCondition = tokens[0]?.cue === 'if';
    if (isCondition || isFrame(tokens)) {
      const main = mainClauseStart(tokens);
      conditional ||= isCondition;
      if (!isCondition) frame = tokens.slice(0, main < 0 ? undefined : main);
      if (main < 0) continue;
      tokens = tokens.slice(main);
    }
    const next = clauses[index + 1]?.tokens;
    const limit = limitIn(tokens, clause.scope === 'project' || holdsToIt(next), fromFile);
    const statements: Statement[] = limit
      ? [{ stance: 'ban', body: tokens }]
      : (statementsOf(tokens, clause, previous) ?? namedAlone(clause, clauses[index - 1]?.tokens, next));
    // In a file, "Don't do that" follows an example.
    for (const statement of statements.filter(({ stance, body }) => !fromFile || stance !== 'ban' || body.length > 0)) {
      const whole = withAntecedents(statement, () => [...earlier(), ...clauses.slice(0, index)]);
      said.push({ ...whole, body: [...whole.body, ...frame], clause, limit, conditional });
    }
  }
  return said;
}
