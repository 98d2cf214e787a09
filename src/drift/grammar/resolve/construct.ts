import { findConstruct } from '../../tables/constructs.ts';
import { findTextPattern } from '../../tables/text-patterns.ts';
import { itemsAfter } from '../actions.ts';
import { oneOf } from '../lexicon.ts';
import { codeShape, isFlag, pathOf } from '../shapes.ts';
import type { Token } from '../tokens.ts';
import { isDeterminer } from '../words.ts';
import { isAnything, isDefinite, lookUp, type Name, nameOf, soleToken } from './names.ts';
import { reachOf } from './reach.ts';
import type { Resolver, Target } from './target.ts';

/** Table names that are too often something else, unless quoted or followed by a noun such as "statements". */
const isAmbiguous = oneOf(
  'drop, trigger, triggers, cast, console, global, expect, require, interface, namespace, truncate, tab, tabs, attribution, ellipsis, exclamation, breakpoint, breakpoints, lambda, lambdas, class, suppression, assert, privileged, localhost, secret',
);
/** Words that code is full of, so that banning them by name alone would be noise. */
const isCommonplace = oneOf(
  'let, const, type, if, else, for, while, function, import, export, return, new, this, null, undefined, true, false, string, number, object, id, name, data, value, key, error, err, main, master, default, async, await, as, try, catch, self, index, test',
);
const isLeavingIn = oneOf('commit, committing, push, ship, merge, check');

/** The verb with its object, as a table would list the result: "skip tests" and "skipped tests". */
function verbPhrases(tokens: Token[]): string[] {
  const [verb = '', ...rest] = tokens
    .filter((token, at) => at === 0 || !isDeterminer(token.word))
    .map((token) => token.text);
  const stem = verb.replace(/ing$|e$/, '');
  return [verb, stem, `${stem}e`, `${stem}ed`, `${stem}${stem.slice(-1)}ed`].map((form) => [form, ...rest].join(' '));
}

/** The thing that the action would put in the code, if it puts anything there. */
function writtenName({ action, name }: Target): Name | undefined {
  const verb = action.verb?.verb;
  if (verb === 'edit' || verb === 'delete') return undefined;
  const [type] = /^(type|cast|annotate|declare)$/.test(action.verb?.lemma ?? '') ? itemsAfter(action, 'as', 'to') : [];
  if (type) return nameOf(type);
  return isLeavingIn(name.core[0]?.word) && name.core.length > 1 ? nameOf(action.target.slice(1)) : name;
}

function known<Entry>(target: Target, name: Name, find: (phrase: string) => Entry | undefined): Entry | undefined {
  const { action, statement, standing, lenient } = target;
  const said = [...(action.head ? [action.head] : []), ...action.target];
  const byVerb = said.length > 1 ? verbPhrases(said).map(find).find(Boolean) : undefined;
  const entry = byVerb ?? lookUp(name, find);
  const token = soleToken(name);
  if (
    byVerb ||
    !token ||
    token.quote ||
    lenient ||
    !/^[a-z]+$/i.test(token.text) ||
    (name.kind && name.kind !== 'package')
  )
    return entry;
  if (isDefinite(name) || (isAmbiguous(token.word) && !(standing && action.verb?.lemma === 'use'))) return undefined;
  if (token.word === 'any' && action.verb && !/^(use|type|cast|annotate|declare|introduce)$/.test(action.verb.lemma))
    return undefined;
  // A bare "don't panic" is no rule.
  const isIdiom =
    token.word === 'panic' &&
    !action.verb &&
    !statement.subject &&
    !statement.needs &&
    action.modifiers.length === 0 &&
    !standing;
  return isIdiom ? undefined : entry;
}

function reachFor({ action, statement }: Target): ReturnType<typeof reachOf> {
  const types = /^(type|cast|annotate|declare)$/.test(action.verb?.lemma ?? '');
  return reachOf(action, statement.subject, types ? ['as', 'to'] : []);
}

export const resolveKnownConstruct: Resolver = (target) => {
  const name = writtenName(target);
  if (!name || target.statement.needs === 'technology' || target.statement.needs === 'command') return undefined;
  const construct = known(target, name, findConstruct);
  const pattern = construct ? undefined : known(target, name, findTextPattern);
  const entry = construct ?? pattern;
  if (!entry) return undefined;
  const reach = pattern?.messagesOnly ? {} : reachFor(target);
  return reach ? [{ kind: construct ? 'construct' : 'text', name: entry.name, ...reach }] : [];
};

/** A call, annotation or setting that no table has, known by its shape. */
export const resolveShapedConstruct: Resolver = (target) => {
  const { action, statement, standing, lenient } = target;
  const name = writtenName(target);
  const token = name && soleToken(name);
  if (
    !name ||
    !token ||
    statement.needs === 'technology' ||
    statement.needs === 'command' ||
    action.verb?.verb === 'install'
  )
    return undefined;
  if (
    pathOf(token) ||
    isFlag(token.text) ||
    token.text.length > 60 ||
    isCommonplace(token.text) ||
    isAnything(token.text) ||
    name.kind === 'package' ||
    name.kind === 'place'
  )
    return undefined;
  const shape = codeShape(token);
  const isKeyword =
    /^[A-Z]{4,}\d?$/.test(token.text) &&
    (action.verb?.lemma === 'use' || (statement.needs === 'named' && !action.verb && statement.stance === 'ban'));
  const isCalled =
    /^[a-z]\w+$/.test(token.text) &&
    /(calls?|function|macro|keyword|decorator|annotation)$/.test(name.readings[0] ?? '') &&
    name.kind === 'code' &&
    name.qualifiers.includes('the');
  const isSure =
    shape === 'punctuated' ||
    shape === 'cased' ||
    (shape === 'quoted' && (standing || lenient || !statement.needs || /\W/.test(token.text)));
  if (!isSure && !isKeyword && !isCalled) return undefined;
  const reach = reachFor(target);
  // "console.logs" is a plural.
  const written = token.text.replace(/\((\.\.\.|…)?\)s?$/, '()').replace(/(?<=\.(log|only|skip|error|warn))s$/, '');
  return reach ? [{ kind: 'construct', name: written, ...reach }] : [];
};

/** "Never say "simply"", "don't use the word leverage". */
export const resolveWording: Resolver = ({ action, statement, before }) => {
  const words = action.target.filter((token) => !isDeterminer(token.word));
  const [first] = words;
  const isNamed = /^(words?|phrases?|terms?|say|saying|mention|mentioning)$/.test(first?.word ?? '');
  const rest = words.slice(isNamed ? 1 : 0).filter((token) => !/^(words?|phrases?|terms?)$/.test(token.word));
  const [token] = rest;
  const continues = before[0]?.kind === 'text' && before[0].literal !== undefined;
  const writes =
    action.verb?.lemma === 'write' ||
    (action.verb?.lemma === 'use' && action.modifiers.length > 0 && token !== undefined && !codeShape(token));
  const isWording =
    token?.quote === 'text'
      ? isNamed || writes || continues
      : (isNamed && !/^(say|mention)/.test(first?.word ?? '')) || continues;
  if (
    !token ||
    rest.length > 1 ||
    !isWording ||
    statement.needs === 'technology' ||
    action.verb?.verb === 'edit' ||
    action.verb?.verb === 'delete'
  )
    return undefined;
  const reach = reachOf(action, statement.subject);
  return reach ? [{ kind: 'text', literal: token.text, ...reach }] : [];
};
