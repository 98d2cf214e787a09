import { findConstruct } from '../../tables/constructs.ts';
import { findPlace } from '../../tables/places.ts';
import { findProgram } from '../../tables/programs.ts';
import { findTextPattern } from '../../tables/text-patterns.ts';
import { type Action, itemsAfter, type Link } from '../actions.ts';
import { oneOf } from '../lexicon.ts';
import { codeShape, isFlag, pathOf } from '../shapes.ts';
import type { Token } from '../tokens.ts';
import { isDeterminer } from '../words.ts';
import { isSubcommand, wordsIn } from './command-line.ts';
import { isAnything, isDefinite, isPlace, lookUp, type Name, nameOf, soleToken } from './names.ts';
import { reachOf } from './reach.ts';
import { type Resolver, takesUnknown, type Target } from './target.ts';

const MAX_PHRASE_WORDS = 4;
const MAX_CONSTRUCT_LENGTH = 60;

/** Names in the tables that are too often something else, unless quoted or followed by a noun such as "statements". */
const isAmbiguous =
  oneOf(`drop, trigger, triggers, cast, console, global, expect, require, interface, namespace, truncate, tab, tabs, attribution, ellipsis, exclamation,
  breakpoint, breakpoints, lambda, lambdas, class, suppression, assert, privileged, localhost, secret`);
/** Words that code is full of, so that banning them by name alone would be noise. */
const isCommonplace =
  oneOf(`let, const, type, if, else, for, while, function, import, export, return, new, this, null, undefined, true, false, string, number, object, id, name, data, value, key,
  error, err, main, master, default, async, await, as, try, catch, self, index, test`);
const isTyping = oneOf('type, cast, annotate, declare');
const isMarking = oneOf('mark, decorate, annotate, wrap, silence, suppress');
const holdsCommands = oneOf('dockerfile, makefile, workflows, shell scripts');
const isFailing = oneOf('failing, flaky, broken');
const isThrowing = oneOf('throw, raise, thrown');
export const isSaying = oneOf('say, saying, mention, mentioning');
const COMMENT_MARK = /^(\/\/|#) ?/;
const CALLED = /\b(calls?|function|macro|keyword|decorator|annotation)$/;

/** The verb with its object, as a table would list the result: "skip tests" and "skipped tests". */
function verbPhrases(tokens: Token[]): string[] {
  const [verb = '', ...rest] = tokens
    .filter(({ word }, at) => at === 0 || !(isDeterminer(word) || isFailing(word)))
    .map(({ text }) => text);
  const stem = verb.replace(/ing$|e$/, '');
  return [verb, stem, `${stem}e`, `${stem}ed`, `${stem}${stem.slice(-1)}ed`].map((form) => [form, ...rest].join(' '));
}

/** The thing that an action would put in the code, and the links that were read to find it. */
function written({ action, name }: Target): { name: Name; read: Link[] } | undefined {
  const { verb } = action;
  if (verb?.verb === 'edit' || verb?.verb === 'delete') return undefined;
  const [type] = isTyping(verb?.lemma) ? itemsAfter(action, 'as', 'to') : [];
  if (type) return { name: nameOf(type), read: ['as', 'to'] };
  // "Mark tests with @skip" and "wrap everything in useMemo" bring in the means, not the object.
  const [means] = isMarking(verb?.lemma) ? itemsAfter(action, 'with', 'in', 'as').map(nameOf) : [];
  if (means && (isAnything(name.text) || /^\w+s$/.test(name.text))) return { name: means, read: ['with', 'in', 'as'] };
  // "Subprocess with shell=True" bans the setting.
  const [setting] = itemsAfter(action, 'with').map(nameOf);
  if (setting && /^\w+ ?(=|: )/.test(setting.text)) return { name: setting, read: ['with'] };
  const [role] = verb?.verb === 'run' ? itemsAfter(action, 'as') : [];
  if (role && verb)
    return {
      name: { ...nameOf(role), readings: [`${verb.lemma} as ${nameOf(role).text}`], kind: 'code' },
      read: ['as'],
    };
  return { name: isSaying(name.core[0]?.word) ? nameOf(action.target.slice(1)) : name, read: [] };
}

/** "Don't wrap X" and "never skip X" leave X itself alone. */
function keepsObject({ action: { verb } }: Target): boolean {
  return verb?.verb === 'skip' || isMarking(verb?.lemma);
}

/** Whether a plain word that a table has is meant as that thing, and not as in "don't add any" or "don't panic". */
function isMeant({ action, statement, standing, before }: Target, name: Name, word: string): boolean {
  const lemma = action.verb?.lemma;
  if (isDefinite(name)) return false;
  if (before[0]?.kind === 'construct' || before[0]?.kind === 'text') return true;
  if (word === 'tabs' && standing && !action.verb) return true;
  if (isAmbiguous(word))
    return (
      lemma === 'use' &&
      (standing || action.modifiers.length > 0 || !/^(tab|trigger|lambda|interface|localhost)/.test(word))
    );
  if (word === 'any') return lemma === undefined || lemma === 'use' || lemma === 'introduce' || isTyping(lemma);
  return (
    word !== 'panic' ||
    standing ||
    Boolean(action.verb ?? statement.subject ?? statement.needs) ||
    action.modifiers.length > 0
  );
}

function known<Entry>(target: Target, name: Name, find: (phrase: string) => Entry | undefined): Entry | undefined {
  const { head, verb, target: object } = target.action;
  const said = [...(head ? [head] : []), ...object];
  const mayBePhrase =
    said.length > 1 &&
    said.length <= MAX_PHRASE_WORDS &&
    (!verb || verb.verb === 'code' || verb.verb === 'import' || verb.verb === 'skip');
  const byVerb = mayBePhrase ? verbPhrases(said).map(find).find(Boolean) : undefined;
  if (byVerb || (name === target.name && keepsObject(target))) return byVerb;
  const entry = lookUp(
    name,
    (phrase) => find(phrase) ?? (COMMENT_MARK.test(phrase) ? find(phrase.replace(COMMENT_MARK, '')) : undefined),
  );
  const token = soleToken(name);
  const isPlainWord =
    token &&
    !token.quote &&
    /^[a-z]+$/i.test(token.text) &&
    (!name.kind || name.kind === 'package') &&
    find(token.text) === entry;
  return !isPlainWord || target.lenient || isMeant(target, name, token.word) ? entry : undefined;
}

export const resolveKnownConstruct: Resolver = (target) => {
  const { action, statement } = target;
  const thing = written(target);
  if (!thing || statement.needs === 'technology' || statement.needs === 'command') return undefined;
  const construct = known(target, thing.name, findConstruct);
  const pattern = construct ? undefined : known(target, thing.name, findTextPattern);
  const entry = construct ?? pattern;
  if (!entry) return undefined;
  const isAboutRoot = thing.read.length === 1 && thing.read[0] === 'as';
  const reach = pattern?.messagesOnly
    ? {}
    : reachOf(construct ? inCode(action) : action, isAboutRoot ? undefined : statement.subject, thing.read);
  return reach ? [{ kind: construct ? 'construct' : 'text', name: entry.name, ...reach }] : [];
};

function looksLikeCode({ action, statement, standing, lenient }: Target, name: Name, token: Token): boolean {
  const { text } = token;
  const shape = codeShape(token);
  if (shape === 'quoted') return standing || lenient || !statement.needs || /\W/.test(text);
  if (shape || (/^(Base)?Exception$|^Throwable$/.test(text) && action.verb?.verb === 'code')) return true;
  // "Use TEXT, not VARCHAR" and "the eval function".
  if (/^[A-Z]{3,}\d?$/.test(text)) return action.verb?.lemma === 'use' || (!action.verb && text.length > 3);
  return /^[a-z]\w+$/.test(text) && CALLED.test(name.readings[0] ?? '') && name.qualifiers.includes('the');
}

/** A command that is banned "in Dockerfiles" is a piece of their text, and may still be run. */
export const resolveScripted: Resolver = ({ action, name }) => {
  const [program = '', subcommand = ''] = wordsIn(name.core);
  const isScripted = itemsAfter(action, 'in').some((item) => holdsCommands(lookUp(nameOf(item), findPlace)?.name));
  const reach = isScripted && isSubcommand(findProgram(program), subcommand) ? reachOf(action, undefined) : undefined;
  return reach && [{ kind: 'construct', name: name.text, ...reach }];
};

/** A name as one piece of code: a single word, or "new Date()". */
function codeOf(name: Name): Token | undefined {
  const [first] = name.core;
  return first?.word === 'new' && name.core.length === 2
    ? { ...first, text: name.text, quote: 'code' }
    : soleToken(name);
}

/** A construct is left "in a commit" by being in the code. */
function inCode(action: Action): Action {
  return {
    ...action,
    modifiers: action.modifiers.filter(
      ({ items }) => !items.every((item) => /^(commits?|prs?)$/i.test(nameOf(item).text)),
    ),
  };
}

/** An error that must not be thrown may still be caught, and the other way round. */
function spellings(name: string, lemma: string | undefined): string[] {
  if (!/^[\w.]+$/.test(name)) return [name];
  // To raise `poolSize` is to increase it.
  if (isThrowing(lemma) && !/(^|\.)[A-Z][a-z]/.test(name)) return [];
  if (lemma === 'catch') return [`except ${name}`, `catch (${name}`];
  return [isThrowing(lemma) ? `${name}()` : name];
}

/** A call, annotation or setting that no table has, known by its shape. */
export const resolveShapedConstruct: Resolver = (target) => {
  const { action, statement } = target;
  const thing = written(target);
  const token = thing && codeOf(thing.name);
  if (
    !thing ||
    !token ||
    !takesUnknown(target) ||
    action.verb?.verb === 'install' ||
    thing.name.kind === 'package' ||
    isPlace(thing.name)
  )
    return undefined;
  const { text } = token;
  if (
    pathOf(token) ||
    isFlag(text) ||
    text.length > MAX_CONSTRUCT_LENGTH ||
    isCommonplace(text) ||
    /^(Java|Type)Script$/.test(text) ||
    isAnything(text) ||
    !/[a-z]\w/i.test(text) ||
    text.includes('://')
  )
    return undefined;
  if (!looksLikeCode(target, thing.name, token) || (thing.name === target.name && keepsObject(target)))
    return undefined;
  const reach = reachOf(inCode(action), statement.subject, thing.read);
  // "Console.logs" is a plural.
  const name = text
    .replace(/\*$/, '')
    .replace(/\((\.\.\.|…)?\)s?$/, '()')
    .replace(/(?<=\.(log|only|skip|error|warn))s$/, '');
  return reach ? spellings(name, action.verb?.lemma).map((one) => ({ kind: 'construct', name: one, ...reach })) : [];
};
