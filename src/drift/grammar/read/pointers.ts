import { findProgram } from '../../tables/programs.ts';
import { findTechnology } from '../../tables/technologies.ts';
import type { Clause } from '../clauses.ts';
import { oneOf } from '../lexicon.ts';
import { isLauncher } from '../resolve/command-line.ts';
import { isAnything } from '../resolve/names.ts';
import { codeShape, isFlag, pathOf } from '../shapes.ts';
import type { Token } from '../tokens.ts';
import { isDeterminer, isFinite, isFolder, isManner, isPointer, isSubjectPronoun } from '../words.ts';
import { after, type Statement } from './statement.ts';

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
  if (isLauncher(token.word)) return false;
  if (pathOf(token) || codeShape(token) || isFlag(token.text) || /^(main|master)$/.test(token.word)) return true;
  const technology = findTechnology(token.text);
  return technology ? !technology.everydayWords.includes(token.word) : findProgram(token.text)?.everydayWord === false;
}

/** "The CI files", where the speaker says what they own or keep. */
function isFolderName(tokens: Token[], at: number): boolean {
  return tokens[at - 1]?.word === 'the' && isFolder(tokens[at + 1]?.word) && at + 2 === tokens.length;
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
  if (link?.cue !== 'in' && link?.cue !== 'from' && (link?.word !== 'of' || owner?.word === 'fan')) return false;
  const isGenerated = tokens.some(({ word }) => /generated$|^vendored$/.test(word));
  return (
    !(isGenerated || isAnything(owner?.word) || owner?.word.endsWith('s')) || /\.\w+$/.test(tokens[named]?.text ?? '')
  );
}

/** What a clause is about, as a later "it" would take it. */
function topicOf(tokens: Token[], namesOnly: boolean): Token[] | undefined {
  const verb = tokens.findIndex(({ word }, at) => at > 0 && (isFinite(word) || isHaving(word) || /^go\b/.test(word)));
  // What follows "except" was said last.
  const except = tokens.findIndex(({ cue }) => cue === 'except');
  const named = tokens.findIndex((token, at) => at > except && (isName(token) || isFolderName(tokens, at)));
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
function antecedentIn(clauses: Clause[], namesOnly: boolean): Token[] | undefined {
  for (const { tokens } of clauses.slice(-MAX_DISTANCE).toReversed()) {
    const topic = topicOf(tokens, namesOnly);
    if (topic) return topic;
    // Only a cry, or a clause about the same thing, may stand between a name and its pronoun.
    if (!namesOnly && tokens.length > 3 && !tokens.some(({ word }) => isPointer(word) || isAboutTheSame(word)))
      return undefined;
  }
  return undefined;
}

/** The one name in the last clauses, for a ban with no words of its own: "git stash lost my work, so don't". */
function soleNameIn(clauses: Clause[]): Token[] {
  const names = clauses.slice(-MAX_DISTANCE).flatMap(({ tokens }) => {
    const start = tokens.findIndex(isName);
    const name = start < 0 ? [] : nameAt(tokens, start);

    const isComplete = start >= 0 && !isFlag(name[0]?.text ?? '') && !onlyHolds(tokens, start);
    return start < 0 ? [] : [isComplete && !tokens.slice(start + name.length).some(isName) ? name : []];
  });
  const [name = []] = names.length === 1 ? names : [];
  const isAboutEdits = clauses
    .slice(-MAX_DISTANCE)
    .some(({ tokens }) => tokens.some(({ verb }) => verb?.verb === 'edit'));
  return pathOf(name[0]) ? (isAboutEdits ? after('edit', name) : []) : name;
}

function pointerIn(tokens: Token[]): number {
  return tokens.findIndex(({ word }, index) => {
    const [before, next] = [tokens[index - 1], tokens[index + 1]];
    if (word === 'else' || word === 'elsewhere') return !next && index > 0 && !before?.word.endsWith('thing');
    const opensPhrase = index <= 1 || word === 'there' || before?.verb !== undefined || before?.cue !== undefined;
    const closesPhrase = !next || next.cue !== undefined || next.mark || isManner(next.word) || isWhole(next.word);
    return isPointer(word) && opensPhrase && closesPhrase;
  });
}

function replacePointer(tokens: Token[], earlier: () => Clause[], isBan: boolean): Token[] {
  const at = pointerIn(tokens);
  if (at < 0) return tokens;
  const [before, pointer, next] = [tokens[at - 1], tokens[at]?.word ?? '', tokens[at + 1]];
  // "No postgres in this" means the work at hand.
  if (pointer === 'this' && before?.cue === 'in' && !next) return tokens.slice(0, at - 1);
  const isElsewhere = pointer.startsWith('else');
  const name = isElsewhere
    ? earlier()
        .at(-1)
        ?.tokens.filter((token) => pathOf(token))
        .slice(0, 1)
    : (antecedentIn(earlier(), !isBan) ??
      (isBan || !(before?.verb?.verb === 'edit' || before?.word === 'use')
        ? undefined
        : antecedentIn(earlier(), false)));
  const link = isElsewhere
    ? 'outside'
    : pointer === 'there' && before && !before.cue && !before.verb
      ? 'in'
      : undefined;
  if (link && !isBan) return tokens.toSpliced(at, 1);
  // What is committed or pushed is the work, whatever was named last.
  if (!name?.length || (before?.verb?.verb === 'git' && !/^\.|\/$/.test(name[0]?.text ?? ''))) return tokens;
  return tokens.toSpliced(at, isWhole(next?.word) ? 2 : 1, ...(link ? after(link, name) : name));
}

/** Puts what "it", "them" and "there" stand for in their place. "Hands off" and "don't edit" point back with no word. */
export function withAntecedents(statement: Statement, earlier: () => Clause[]): Statement {
  const { stance, body, subject } = statement;
  const isBan = stance === 'ban';
  if (isBan && body.length === 0) return { ...statement, body: soleNameIn(earlier()) };
  // In "use X instead of this", the pointer is not to X.
  if (isBan && statement.needs && body[0]?.word === 'this') return statement;
  const verb = body[0]?.verb;
  const lacksObject =
    isBan &&
    !statement.needs &&
    (verb?.verb === 'edit' || verb?.lemma === 'use') &&
    body.slice(1).every(({ word }) => isManner(word) || word === 'by');
  return {
    ...statement,
    body: lacksObject
      ? body.toSpliced(1, 0, ...(antecedentIn(earlier(), false) ?? []))
      : replacePointer(body, earlier, isBan),
    subject: subject && replacePointer(subject, earlier, isBan),
  };
}
