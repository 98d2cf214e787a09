import type { Check } from '../../check.ts';
import { findPlace } from '../../tables/places.ts';
import { findTechnology, findTopic, technologiesOf, type Technology } from '../../tables/technologies.ts';
import { itemsAfter } from '../actions.ts';
import { oneOf } from '../lexicon.ts';
import { codeShape, isPackageName, isQualifiedPackage, pathOf } from '../shapes.ts';
import type { Token } from '../tokens.ts';
import { isPointer } from '../words.ts';
import { isAnything, isDefinite, lookUp, type Name, nameOf, soleToken } from './names.ts';
import { placeOf, reachOf } from './reach.ts';
import { type Resolver, takesUnknown, type Target } from './target.ts';

const isDependencies =
  oneOf(`(npm|pip|python|node|go|production|prod|dev|third party|) (dependency|dependencies|deps|dep|package|packages|library|libraries|libs|lib|crate|crates|gems),
  go modules, (nowych|) (zależności|bibliotek), (новых|новые|) (зависимости|зависимостей|библиотек|библиотеки)`);
const isAdded = oneOf('new, more, other, extra, additional, further, external, third-party, 3rd-party');
const isSelective = oneOf('heavy, random, global, old, deprecated, the, this, that, these, those');
const isDependingVerb = oneOf('use, add, install, import, call, switch');
const isStore = oneOf('database, cache, queue, search');
const isManifest = oneOf(
  'package.json, requirements.txt, pyproject.toml, go.mod, cargo.toml, pom.xml, build.gradle, gemfile',
);
/** Names that are far more often plain words, even after "use". */
const isMostlyAWord = oneOf(
  'black, next, arrow, click, request, echo, got, emotion, underscore, tracing, spark, nose, warp, rocket, stripe, torch, pillow, parcel, less, six, rich, sharp, marked, bull, objection, needle, hyper, trio, twisted',
);
const ENGLISH_ENDING = /([^j]s|ing|ion|ly|ed|ance|ence|ment|ive|ful|ure|age|one|self)$/;
/** Spellings that packages have and English words do not. */
const COINED = /^[a-z]{2,}(js|sql|db|lib|yaml|json|xml|http|kit|ncio|mock|[^aeiou\d]x|[a-z]\d)$|^(py|aio|jq)[a-z]{2,}$/;
const MAX_LIST_TOKENS = 8;
const PACKAGE_AFFIX = /-(js|py|go|rs|sdk|lib|cli|v\d)\b|^(react|vue|django|flask|node|python|go|eslint|pytest|spring)-/;

/** The technology that a name surely stands for. */
export function technologyOf({
  name,
  action,
  statement,
  aboutPackages,
  lenient,
  standing,
  before,
}: Target): Technology | undefined {
  const technology = lookUp(name, findTechnology);
  const word = name.text.toLowerCase();
  const verb = action.verb?.verb;
  const isSure =
    name.kind === 'package' ||
    name.readings[0]?.endsWith(' imports') ||
    name.core[0]?.quote === 'code' ||
    verb === 'install' ||
    verb === 'import';
  // In "don't fetch" and "don't react", the name is a verb.
  if (
    statement.verbal &&
    !verb &&
    technology?.everydayWords.includes(word) &&
    technology.programs.length === 0 &&
    !name.core[0]?.quote
  )
    return undefined;
  const isDropped = standing && statement.needs === 'technology';
  if (
    !technology?.everydayWords.includes(word) ||
    isSure ||
    isDropped ||
    aboutPackages ||
    before[0]?.kind === 'dependency'
  )
    return technology;
  if (name.qualifiers.some((qualifier) => qualifier !== 'more') || name.kind || (isMostlyAWord(word) && !lenient))
    return undefined;
  return statement.needs === 'named' && word === 'requests' && action.modifiers.length > 0 ? undefined : technology;
}

export function hasPackages(technology: Technology): boolean {
  return Object.keys(technology.packages).length > 0;
}

/** Whether a plain word that no table has is meant as a package. */
function isMeantAsPackage({ action, statement, lenient, aboutPackages, before }: Target, { text }: Token): boolean {
  const verb = action.verb?.verb;
  if (verb === 'install' || (verb === 'import' && !statement.subject)) return true;
  if (findTechnology(text) || findPlace(text) || (statement.verbal && !action.verb) || (statement.subject && !lenient))
    return false;
  if (COINED.test(text)) return true;
  if (ENGLISH_ENDING.test(text) || text.length < 3) return false;
  const isInShortList = before[0]?.kind === 'dependency' && statement.body.length <= MAX_LIST_TOKENS;
  const isUsed = verb === 'use' && !statement.needs && !action.modifiers.some(({ link }) => link === 'for');
  return isUsed || lenient || aboutPackages || isInShortList;
}

/** A name that no table has, but whose shape, noun or verb makes it a package. */
function unknownPackage(target: Target): string | undefined {
  const { name } = target;
  const token = soleToken(name);
  if (
    !token ||
    !isPackageName(token.text) ||
    isPointer(token.word) ||
    isAnything(token.word) ||
    token.cue ||
    token.verb
  )
    return undefined;
  const { text, quote } = token;
  if (isQualifiedPackage(text)) return text;
  if (pathOf(token) || (text !== text.toLowerCase() && !/^[A-Z][a-z]+$/.test(text)) || /_.*_/.test(text))
    return undefined;
  if (name.kind) return name.kind === 'package' && (isDefinite(name) || quote || text.includes('-')) ? text : undefined;
  if (text.includes('-') && (quote === 'code' || PACKAGE_AFFIX.test(text))) return text;
  const isPlain = name.qualifiers.length === 0 && codeShape(token) !== 'punctuated';
  return isPlain && isMeantAsPackage(target, token) ? text : undefined;
}

/** "No ORM" and "no state management library" ban a whole topic. */
function topicNames(name: Name): string[] | undefined {
  const isCategory = name.kind === 'package' || /^orms?$/i.test(name.text);
  const topic = isCategory && !isDefinite(name) && !name.qualifiers.some(isAdded) ? lookUp(name, findTopic) : undefined;
  return topic
    ? technologiesOf(topic)
        .filter(hasPackages)
        .map((technology) => technology.name)
    : undefined;
}

/** Leaves out "for dates" and "to package.json", which say what a package is for and not where it is banned. */
function reachOfPackage({ action, statement, aboutPackages, name: own }: Target): ReturnType<typeof reachOf> {
  const modifiers = action.modifiers.filter(({ link, items }) => {
    const names = items.map(nameOf);
    const isPurpose =
      link === 'as' ||
      (link === 'for' &&
        names.every(
          (name) => lookUp(name, findTopic) ?? (!isDefinite(name) && lookUp(nameOf(name.core.slice(0, 1)), findTopic)),
        ));
    // A library that is set against another has the one purpose of both; a database has many.
    const isContrast =
      link === 'for' &&
      aboutPackages &&
      statement.needs &&
      !isStore(lookUp(own, findTechnology)?.topic) &&
      !names.some((name) => isDefinite(name) || placeOf(name)?.includes('/') || lookUp(name, findPlace));
    const isTesting = link === 'for' && names.every((name) => lookUp(name, findPlace)?.name.endsWith('tests'));
    return !isPurpose && !isContrast && !isTesting && !names.every(({ text }) => isManifest(text.toLowerCase()));
  });
  return reachOf({ ...action, modifiers }, statement.subject);
}

function anyNewDependency(target: Target): Check[] | undefined {
  const { name, action, statement, lenient } = target;
  const verb = action.verb?.verb;
  const installsAnything =
    action.verb?.lemma === 'install' &&
    (/^(anything|anything new|stuff)$/.test(name.text) || (lenient && /^(it|one|whatever)\b/.test(name.text)));
  if (!installsAnything && !name.readings.some((reading) => isDependencies(reading.toLowerCase()))) return undefined;
  const adds =
    verb === 'add' ||
    verb === 'install' ||
    name.qualifiers.some(isAdded) ||
    ((statement.needs === 'named' || (!verb && !statement.verbal && !lenient)) && !isDefinite(name));
  const reach = reachOfPackage({
    ...target,
    action: { ...action, modifiers: action.modifiers.filter(({ link }) => link !== 'except') },
  });
  const except = itemsAfter(action, 'except').map((item) => soleToken(nameOf(item))?.text);
  if (!adds || !reach || (name.qualifiers.some(isSelective) && !lenient) || !except.every((one) => one !== undefined))
    return [];
  const isRuntimeOnly = /\b(runtime|production|prod) /.test(name.readings[0] ?? '') && !lenient;
  return [
    { kind: 'dependency', ...reach, ...(except.length > 0 && { except }), ...(isRuntimeOnly && { allow_dev: true }) },
  ];
}

function banning(names: string[], target: Target): Check[] {
  const reach = reachOfPackage(target);
  return reach ? [{ kind: 'dependency', names, ...reach }] : [];
}

function depends({ action, name }: Target): boolean {
  return (
    !action.verb ||
    isDependingVerb(action.verb.verb) ||
    action.verb.lemma === 'suggest' ||
    (action.verb.lemma === 'write' && name.kind === 'code')
  );
}

export const resolveKnownDependency: Resolver = (target) => {
  if (!depends(target)) return undefined;
  const general = takesUnknown(target) ? anyNewDependency(target) : undefined;
  if (general) return general;
  const technology = technologyOf(target);
  if (technology)
    return technology.programs.length === 0 || hasPackages(technology) ? banning([technology.name], target) : undefined;
  const names = takesUnknown(target) ? topicNames(target.name) : undefined;
  return names && banning(names, target);
};

export const resolveUnknownDependency: Resolver = (target) => {
  const name =
    depends(target) && takesUnknown(target) && target.action.verb?.lemma !== 'suggest'
      ? unknownPackage(target)
      : undefined;
  return name === undefined ? undefined : banning([name], target);
};
