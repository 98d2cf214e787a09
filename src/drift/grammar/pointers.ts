import { findProgram } from '../tables/programs.ts';
import { findTechnology } from '../tables/technologies.ts';
import type { Clause } from './clauses.ts';
import { oneOf } from './lexicon.ts';
import { isAnything, nameOf } from './resolve/names.ts';
import { codeShape, isFlag, pathOf } from './shapes.ts';
import type { Statement } from './statements.ts';
import type { Token } from './tokens.ts';
import { isDeterminer, isFinite, isPointer, isSubjectPronoun } from './words.ts';

/** After these verbs, "it" is the thing had rather than its owner: "axios has a cache, don't use it". */
const isHaving = oneOf('has, have, offers, provides, includes, contains, exposes, supports, ships, adds, exports');
const isWhole = oneOf(
  'file, files, folder, directory, dir, package, library, lib, crate, module, command, function, method, flag, ones',
);

function isName(token: Token): boolean {
  if (pathOf(token) || codeShape(token) || isFlag(token.text)) return true;
  const [technology, program] = [findTechnology(token.text), findProgram(token.text)];
  return (
    (technology !== undefined && !technology.everydayWords.includes(token.word)) || program?.everydayWord === false
  );
}

/** A name with the subcommands and flags that follow it. */
function nameAt(tokens: Token[], start: number): Token[] {
  const program = findProgram(tokens[start]?.text ?? '');
  const end = tokens.findIndex(
    (token, at) => at > start && !(program && (program.subcommands.includes(token.word) || isFlag(token.text))),
  );
  return tokens.slice(start, end < 0 ? undefined : end);
}

/** What a clause is about, as a later "it" would take it. */
function topicOf(tokens: Token[]): Token[] | undefined {
  const verb = tokens.findIndex((token, at) => at > 0 && (isFinite(token.word) || token.word === 'go'));
  const named = tokens.findIndex(isName);
  if (isHaving(tokens[verb]?.word) && named < verb) return undefined;
  if (
    named >= 0 &&
    (named < verb || verb < 0 || isSubjectPronoun(tokens[0]?.word) || /^(owns|keeps)$/.test(tokens[verb]?.word ?? ''))
  ) {
    const name = nameAt(tokens, named);
    const before = tokens.slice(0, named).findLast((token) => !isDeterminer(token.word));
    const owner = tokens[tokens.findLastIndex((token, at) => at < named && token === before) - 1];
    const isPart =
      before?.cue === 'in' || before?.cue === 'from' || before?.word === 'of'
        ? !(isAnything(owner?.word) || owner?.word.endsWith('s')) || /\.\w+$/.test(name[0]?.text ?? '')
        : false;
    const after = tokens.slice(named + name.length, verb > named ? verb : named + name.length);
    if (isPart) return undefined;
    if (after[0]?.cue === 'and') return tokens.slice(named, verb);
    return after.length > 0 && after.length <= 2 && !after[0]?.cue && !after[0]?.mark ? [...name, ...after] : name;
  }
  const isShort = verb > 0 && verb <= 4 && !isSubjectPronoun(tokens[0]?.word) && !isPointer(tokens[verb - 1]?.word);
  return isShort ? tokens.slice(0, verb) : undefined;
}

/** The last thing spoken of in these clauses. */
export function antecedentIn(clauses: Clause[]): Token[] | undefined {
  for (const { tokens } of clauses.slice(-3).toReversed()) {
    const topic = topicOf(tokens);
    if (topic) return topic;
    // Only a clause about the same thing, or a cry, may stand between a name and its pronoun.
    if (
      tokens.length > 3 &&
      !isPointer(tokens[0]?.word) &&
      !/^(its|theyre|thats)$/.test(tokens[0]?.word ?? '') &&
      !tokens.some((token) => isPointer(token.word))
    )
      return undefined;
  }
  return undefined;
}

function replacePointer(tokens: Token[], antecedent: () => Token[] | undefined): Token[] {
  const at = tokens.findIndex((token, index) => {
    const [before, next] = [tokens[index - 1], tokens[index + 1]];
    const opensPhrase = !before || before.verb !== undefined || before.cue !== undefined || index === 1;
    const closesPhrase =
      !next ||
      next.cue !== undefined ||
      next.mark ||
      (nameOf([token, next]).core.length === 1 && nameOf([token, next]).core[0] === token) ||
      next.word === 'one' ||
      isWhole(next.word);
    return isPointer(token.word) && opensPhrase && closesPhrase;
  });
  const name = at < 0 ? undefined : antecedent();
  const next = tokens[at + 1]?.word;
  return name ? tokens.toSpliced(at, next === 'one' || isWhole(next) ? 2 : 1, ...name) : tokens;
}

/** Puts what "it", "them" and "there" stand for in their place. "Hands off" and "don't edit" point back with no word. */
export function withAntecedents(statement: Statement, antecedent: () => Token[] | undefined): Statement {
  const { body, subject } = statement;
  const lacksObject =
    statement.stance === 'ban' &&
    (body[0]?.verb?.verb === 'edit' || body[0]?.verb?.lemma === 'use') &&
    body.slice(1).every((token) => /^(manually|directly|by|hand)$/.test(token.word));
  return {
    ...statement,
    body: lacksObject ? body.toSpliced(1, 0, ...(antecedent() ?? [])) : replacePointer(body, antecedent),
    ...(subject && { subject: replacePointer(subject, antecedent) }),
  };
}
