import { findProgram } from '../../tables/programs.ts';
import { findTechnology } from '../../tables/technologies.ts';
import type { Clause } from '../clauses.ts';
import { oneOf } from '../lexicon.ts';
import { isAnything } from '../resolve/names.ts';
import { codeShape, isFlag, pathOf } from '../shapes.ts';
import type { Token } from '../tokens.ts';
import { isDeterminer, isFinite, isManner, isPointer, isSubjectPronoun } from '../words.ts';
import type { Statement } from './statement.ts';

/** How many clauses back a pronoun may point. */
const MAX_DISTANCE = 3;
const MAX_PLAIN_SUBJECT = 4;

/** After these verbs, "it" is the thing had rather than its owner: "axios has a cache, don't use it". */
const isHaving = oneOf('has, have, offers, provides, includes, contains, exposes, supports, ships, adds, exports');
/** "That file" points back as "it" does. */
const isWhole = oneOf(
  'file, files, folder, directory, dir, package, library, lib, crate, module, command, function, method, flag, one, ones',
);
const isAboutTheSame = oneOf('its, theyre, thats');

function isName(token: Token): boolean {
  if (pathOf(token) || codeShape(token) || isFlag(token.text) || /^(main|master)$/.test(token.word)) return true;
  const technology = findTechnology(token.text);
  return technology ? !technology.everydayWords.includes(token.word) : findProgram(token.text)?.everydayWord === false;
}

/** A name with the subcommands and flags that follow it. */
function nameAt(tokens: Token[], start: number): Token[] {
  const program = findProgram(tokens[start]?.text ?? '');
  const end = tokens.findIndex(
    (token, at) => at > start && !(program && (program.subcommands.includes(token.word) || isFlag(token.text))),
  );
  return tokens.slice(start, end < 0 ? undefined : end);
}

/** "A helper in utils.ts" is about the helper, but "the files in dist/" are about dist/. */
function onlyHolds(tokens: Token[], named: number): boolean {
  const [owner, link] = tokens
    .slice(0, named)
    .filter(({ word }) => !isDeterminer(word))
    .slice(-2);
  if (link?.cue !== 'in' && link?.cue !== 'from' && link?.word !== 'of') return false;
  return !(isAnything(owner?.word) || owner?.word.endsWith('s')) || /\.\w+$/.test(tokens[named]?.text ?? '');
}

/** What a clause is about, as a later "it" would take it. */
function topicOf(tokens: Token[], namesOnly: boolean): Token[] | undefined {
  const verb = tokens.findIndex(({ word }, at) => at > 0 && (isFinite(word) || isHaving(word) || word === 'go'));
  // What follows "except" was said last.
  const except = tokens.findIndex(({ cue }) => cue === 'except');
  const named = tokens.findIndex((token, at) => at > except && isName(token));
  const isSubject = named >= 0 && named < verb;
  if (isSubject && isHaving(tokens[verb]?.word)) return undefined;
  const isObject =
    named >= 0 && (verb < 0 || isSubjectPronoun(tokens[0]?.word) || /^(owns|keeps)$/.test(tokens[verb]?.word ?? ''));
  if (isSubject || isObject) {
    if (onlyHolds(tokens, named)) return undefined;
    const name = nameAt(tokens, named);
    const rest = tokens.slice(named + name.length, isSubject ? verb : named);
    const isOnePhrase =
      rest[0]?.cue === 'and' ||
      rest[0]?.word === ',' ||
      (rest.length <= 2 && rest.every((token) => !token.cue && !token.mark));
    return isOnePhrase ? [...name, ...rest] : name;
  }
  const isPlain =
    verb > 0 && verb <= MAX_PLAIN_SUBJECT && !isSubjectPronoun(tokens[0]?.word) && !isPointer(tokens[verb - 1]?.word);
  return isPlain && !namesOnly ? tokens.slice(0, verb) : undefined;
}

/** The last thing spoken of in these clauses. A permission looks further, for a name that a rule may be about. */
export function antecedentIn(clauses: Clause[], namesOnly: boolean): Token[] | undefined {
  for (const { tokens } of clauses.slice(-MAX_DISTANCE).toReversed()) {
    const topic = topicOf(tokens, namesOnly);
    if (topic) return topic;
    // Only a cry, or a clause about the same thing, may stand between a name and its pronoun.
    if (!namesOnly && tokens.length > 3 && !tokens.some(({ word }) => isPointer(word) || isAboutTheSame(word)))
      return undefined;
  }
  return undefined;
}

function replacePointer(tokens: Token[], antecedent: () => Token[] | undefined): Token[] {
  const at = tokens.findIndex(({ word }, index) => {
    const [before, next] = [tokens[index - 1], tokens[index + 1]];
    const opensPhrase = index <= 1 || before?.verb !== undefined || before?.cue !== undefined;
    const closesPhrase = !next || next.cue !== undefined || next.mark || isManner(next.word) || isWhole(next.word);
    // What is committed or pushed is the work, whatever was named last.
    return isPointer(word) && opensPhrase && closesPhrase && !(before?.verb?.verb === 'git' && word === 'this');
  });
  const name = at < 0 ? undefined : antecedent();
  if (!name || (tokens[at - 1]?.verb?.verb === 'git' && !/^\.|\/$/.test(name[0]?.text ?? ''))) return tokens;
  return tokens.toSpliced(at, isWhole(tokens[at + 1]?.word) ? 2 : 1, ...name);
}

/** Puts what "it", "them" and "there" stand for in their place. "Hands off" and "don't edit" point back with no word. */
export function withAntecedents(statement: Statement, antecedent: () => Token[] | undefined): Statement {
  const { stance, body, subject } = statement;
  const verb = body[0]?.verb;
  const lacksObject =
    stance === 'ban' &&
    (verb?.verb === 'edit' || verb?.lemma === 'use') &&
    body.slice(1).every(({ word }) => isManner(word) || word === 'by');
  return {
    ...statement,
    body: lacksObject ? body.toSpliced(1, 0, ...(antecedent() ?? [])) : replacePointer(body, antecedent),
    subject: subject && replacePointer(subject, antecedent),
  };
}
