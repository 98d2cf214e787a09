import type { Clause } from '../clauses.ts';
import { oneOf } from '../lexicon.ts';
import { isBranchName } from '../resolve/command-line.ts';
import { isExisting } from '../resolve/path.ts';
import { codeShape, isFlag, pathOf } from '../shapes.ts';
import { textOf, type Token, tokenize } from '../tokens.ts';
import { isAuthority, isFinite, isFolder, isManner, isPointer, isSubjectPronoun } from '../words.ts';
import { isName, nameAt, namesIn, onlyHolds } from './found.ts';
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
/** "Don't write any" points back, where "don't use any" names a type. */
const isMaking = oneOf('write, add, create');
const isAsking = oneOf('why, what, who, how');
const isAboutTheSame = oneOf('its, theyre, thats');

/** "The CI files", where the speaker says what they own or keep. */
function isFolderName(tokens: Token[], at: number): boolean {
  return tokens[at - 1]?.word === 'the' && isFolder(tokens[at + 1]?.word) && at + 2 === tokens.length;
}

/** What a clause is about, as a later "it" would take it. */
function topicOf(tokens: Token[], namesOnly: boolean): Token[] | undefined {
  const verb = tokens.findIndex(({ word }, at) => at > 0 && (isFinite(word) || isHaving(word) || /^go\b/.test(word)));
  // What follows "except" was said last.
  const except = tokens.findIndex(({ cue }) => cue === 'except');
  const named = tokens.findIndex((token, at) => at > except && (isName(token, at, tokens) || isFolderName(tokens, at)));
  const isSubject = named >= 0 && named < verb;
  if (isSubject && isHaving(tokens[verb]?.word) && /^(a|an|its|built-in)$/.test(tokens[verb + 1]?.word ?? ''))
    return undefined;
  const isPerson = isSubjectPronoun(tokens[0]?.word) || isAuthority(tokens[verb - 1]?.word);
  const isObject =
    named >= 0 && (verb < 0 || except >= 0 || isPerson || /^(owns|keeps)$/.test(tokens[verb]?.word ?? ''));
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
    verb > 0 &&
    verb <= MAX_PLAIN_SUBJECT &&
    !isSubjectPronoun(tokens[0]?.word) &&
    !isAsking(tokens[0]?.word) &&
    !isPointer(tokens[verb - 1]?.word);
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

/** What is edited is a file, so the last one that was named is meant, however its clause is built. */
export function lastFilesIn(clauses: Clause[]): Token[] | undefined {
  const tokens =
    clauses.slice(-MAX_DISTANCE).findLast((clause) => clause.tokens.some((token) => pathOf(token)))?.tokens ?? [];
  const files = namesIn(tokens).filter((name) => pathOf(name.tokens[0]));
  const [first, last] = [files[0], files.at(-1)];
  const list = tokens.slice(first?.start, last?.end);
  if (!first || first.isHolder || !list.every((token) => pathOf(token) ?? (token.cue === 'and' || token.word === ',')))
    return undefined;
  return tokens.some(({ word }) => isExisting(word)) ? after('existing', list) : list;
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
    const opensPhrase =
      index <= 1 || word === 'there' || word === 'ones' || before?.verb !== undefined || before?.cue !== undefined;
    const closesPhrase = !next || next.cue !== undefined || next.mark || isManner(next.word) || isWhole(next.word);
    return (isPointer(word) || (word === 'any' && !next && isMaking(before?.word))) && opensPhrase && closesPhrase;
  });
}

function meaningOf(tokens: Token[], at: number, clauses: Clause[], isBan: boolean): Token[] | undefined {
  const verb = tokens.slice(0, at).findLast((token) => token.verb)?.verb;
  const topic =
    antecedentIn(clauses, !isBan) ??
    (verb?.verb === 'edit' || verb?.lemma === 'use' ? antecedentIn(clauses, false) : undefined);
  if (verb?.verb !== 'edit' && verb?.verb !== 'delete') return topic;
  const file = isBan ? lastFilesIn(clauses) : undefined;
  // "In a.ts, the header is wrong, don't change it" has a nearer subject.
  const isNoRival = !topic || isWhole(tokens[at + 1]?.word) || /^[A-Z][a-z]+$/.test(textOf(topic));
  return isNoRival || topic.some((token) => file?.includes(token)) ? (file ?? topic) : topic;
}

function replacePointer(tokens: Token[], earlier: () => Clause[], isBan: boolean): Token[] {
  const at = pointerIn(tokens);
  if (at < 0) return tokens;
  const [before, pointer, next] = [tokens[at - 1], tokens[at]?.word ?? '', tokens[at + 1]];
  // "No postgres in this" means the work at hand.
  if (/^(this|it)$/.test(pointer) && before?.cue === 'in' && !next && (pointer === 'this' || !lastFilesIn(earlier())))
    return tokens.slice(0, at - 1);
  const isElsewhere = pointer.startsWith('else');
  const name = isElsewhere
    ? earlier()
        .at(-1)
        ?.tokens.filter((token) => pathOf(token))
        .slice(0, 1)
    : meaningOf(tokens, at, earlier(), isBan);
  const link = isElsewhere
    ? 'outside'
    : pointer === 'there' && before && !before.cue && !before.verb
      ? 'in'
      : undefined;
  if (link && !isBan) return tokens.toSpliced(at, 1);
  if (pointer === 'there' && before?.verb?.verb === 'git' && isBranchName(name?.[0]?.word))
    return tokens.toSpliced(at, 1, ...after('to', name ?? []));
  // What is committed or pushed is the work, whatever was named last.
  if (!name?.length || (before?.verb?.verb === 'git' && !/^\.|\/$/.test(name[0]?.text ?? ''))) return tokens;
  // "Don't move it or edit it."
  const rest = tokens
    .slice(at + (isWhole(next?.word) ? 2 : 1))
    .flatMap((token, index, all) => (token.word === pointer && all[index - 1]?.verb ? name : token));
  return [...tokens.slice(0, at), ...(link ? after(link, name) : name), ...rest];
}

/** "It must not use numpy", with no part of the code named, binds the work at hand. */
function boundPart(subject: Token[] | undefined, earlier: () => Clause[], isBan: boolean): Token[] | undefined {
  const part = subject && replacePointer(subject, earlier, isBan);
  return part?.length === 1 && part[0]?.word === 'it' ? undefined : part;
}

function isBranch({ word, text, quote }: Token, next: Token | undefined): boolean {
  if (next?.word === 'branch') return quote !== undefined || isBranchName(word);
  return quote ? isBranchName(text) : word === 'main' || word === 'master';
}

/** "`main` is protected, never push" and "never merge directly" are about a branch, and leave the others free. */
function withBranch(body: Token[], earlier: () => Clause[]): Token[] {
  const [deed, ...rest] = body.filter(({ word }) => !isManner(word) && word !== 'direct');
  if (deed?.verb?.verb !== 'git' || rest.length > 0) return body;
  const isDirect = body.some(({ word }) => word.startsWith('direct') || word === 'straight');
  const [branch] = earlier()
    .slice(-MAX_DISTANCE)
    .flatMap(({ tokens }) =>
      tokens.filter(
        (token, at) => (isDirect || at <= Number(tokens[0]?.word === 'the')) && isBranch(token, tokens[at + 1]),
      ),
    );
  if (branch) return [...body, ...after('to', [{ ...branch, quote: 'code' }])];
  return isDirect ? [...body, ...tokenize('to protected branches')] : body;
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
      : replacePointer(isBan ? withBranch(body, earlier) : body, earlier, isBan),
    subject: boundPart(subject, earlier, isBan),
  };
}

/** "Don't bump minSdk, it must remain 24": the setting that a value is said of. */
export function withSetting(tokens: Token[], before: Token[]): Token[] {
  const [name, ...others] = tokens[0]?.word === 'it' ? before.filter((token) => codeShape(token)) : [];
  return name && others.length === 0 ? [name, ...tokens.slice(1)] : tokens;
}
