import type { Check } from '../check.ts';
import { readChoice } from './choices.ts';
import type { Clause } from './clauses.ts';
import { antecedentIn, withAntecedents } from './pointers.ts';
import { readLimit } from './resolve/number.ts';
import { POLARITY_READERS, type Statement, unfront } from './statements.ts';
import { implied, type Token, tokenize } from './tokens.ts';
import { isFinite } from './words.ts';

/** A statement with what its clause and the clauses before it add. */
export interface Said extends Statement {
  clause: Clause;
  limit?: Check;
  /** A condition or an occasion stands before it: "if the tests fail, …". */
  conditional: boolean;
}

export interface Surroundings {
  fromFile: boolean;
  /** The words of a heading that make the sentence a ban. */
  lead?: string;
  /** The clauses of the sentence before. */
  earlier: () => Clause[];
}

function statementsOf(tokens: Token[], clause: Clause, previous: Statement | undefined): Statement[] {
  for (const read of POLARITY_READERS) {
    const statements = read(tokens, clause);
    if (statements) return statements;
  }
  return readChoice(tokens, clause, previous);
}

function isFrame(tokens: Token[]): boolean {
  const cue = tokens[0]?.cue;
  return (
    (cue === 'in' || cue === 'for' || cue === 'outside' || cue === 'on') &&
    !tokens.some((token) => isFinite(token.word))
  );
}

/** Under a heading such as "Never", an item is a ban unless it says something else itself. */
function governed(tokens: Token[], lead: string): Token[] {
  const hasStance = tokens.some(
    (token, at) =>
      token.cue === 'dont' || token.cue === 'mustnt' || (at === 0 && (token.cue === 'no' || token.cue === 'may')),
  );
  if (hasStance) return tokens;
  const contrast = tokens.findIndex((token) => token.cue === 'instead');
  const words = tokenize(lead, { start: 0, end: lead.length }).map((token) => implied(token.word, tokens[0]));
  return [...words, ...tokens.slice(0, contrast < 0 ? undefined : contrast)];
}

/** All that the clauses of one sentence say about rules. */
export function readSentence(clauses: Clause[], { fromFile, lead, earlier }: Surroundings): Said[] {
  const said: Said[] = [];
  let frame: Token[] = [];
  let conditional = false;
  for (const [index, clause] of clauses.entries()) {
    if (clause.idle) continue;
    let tokens = unfront(clause.tokens.filter((token) => token.word !== ':'));
    if (tokens[0]?.cue === 'if') {
      conditional = true;
      const main = tokens.findIndex(
        (token, at) => at > 2 && token.cue === 'dont' && !/^(you|we|i|they)$/.test(tokens[at - 1]?.word ?? ''),
      );
      if (main < 0) continue;
      tokens = tokens.slice(main);
    }
    if (lead && index === 0) tokens = governed(tokens, lead);
    const limit = readLimit(
      tokens,
      fromFile ||
        clause.scope === 'project' ||
        clauses.slice(index + 1).some((later) => later.tokens[0]?.cue === 'dont'),
    );
    const statements: Statement[] = limit
      ? [{ stance: 'ban', body: tokens }]
      : statementsOf(tokens, clause, said.at(-1));
    if (statements.length === 0 && isFrame(tokens)) frame = tokens;
    const antecedent = (): Token[] | undefined =>
      antecedentIn([...(index < 2 ? earlier() : []), ...clauses.slice(0, index)]);
    for (const statement of statements) {
      const whole = withAntecedents(statement, antecedent);
      said.push({ ...whole, body: [...whole.body, ...frame], clause, limit, conditional });
    }
  }
  return said;
}
