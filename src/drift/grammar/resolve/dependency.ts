import type { Check } from '../../check.ts';
import { findTechnology, findTopic, technologiesOf, type Technology } from '../../tables/technologies.ts';
import { itemsAfter } from '../actions.ts';
import { oneOf } from '../lexicon.ts';
import { codeShape, isPackageName, pathOf } from '../shapes.ts';
import { isPointer } from '../words.ts';
import { isAnything, isDefinite, lookUp, type Name, nameOf, soleToken } from './names.ts';
import { reachOf } from './reach.ts';
import type { Resolver, Target } from './target.ts';

const isDependencies = oneOf(
  '(npm|pip|python|node|go|production|prod|dev|third party|) (dependency|dependencies|deps|dep|package|packages|library|libraries|libs|lib|crate|crates|gems), zależności, зависимости, зависимостей, bibliotek, библиотеки',
);
const isAdded = oneOf('new, more, other, extra, additional, further, external, third-party, 3rd-party');
/** Names that are far more often plain words, even after "use". */
const isMostlyAWord = oneOf(
  'black, next, arrow, click, request, echo, got, emotion, underscore, tracing, spark, nose, warp, rocket, stripe, torch, pillow, parcel',
);
const ENGLISH_ENDING = /(s|ing|ion|ly|ed|ance|ence|ment|ity|ive|ful|ness|ure|age|one|self)$/;

/** The technology that a name surely stands for. */
export function technologyOf({ name, action, statement, topics, lenient }: Target): Technology | undefined {
  const technology = lookUp(name, findTechnology);
  const word = name.text.toLowerCase();
  if (
    !technology?.everydayWords.includes(word) ||
    name.kind === 'package' ||
    name.core[0]?.quote === 'code' ||
    topics.includes(technology.topic)
  )
    return technology;
  const verb = action.verb?.verb;
  if (verb === 'install' || verb === 'import') return technology;
  if (name.qualifiers.length > 0 || name.kind || (isMostlyAWord(word) && !lenient)) return undefined;
  return statement.needs === 'named' && word === 'requests' ? undefined : technology;
}

export function hasPackages(technology: Technology): boolean {
  return Object.keys(technology.packages).length > 0;
}

/** A name that no table has, but whose shape, noun or verb makes it a package. */
function unknownPackage({ name, action, statement, lenient }: Target): string | undefined {
  const token = soleToken(name);
  if (!token || !isPackageName(token.text) || isPointer(token.word) || isAnything(token.word)) return undefined;
  if (/^@.+\/|^(github\.com|golang\.org|gopkg\.in)\//.test(token.text)) return token.text;
  const verb = action.verb?.verb;
  if (pathOf(token)) return undefined;
  if (name.kind === 'package')
    return isDefinite(name) || token.quote || token.text.includes('-') ? token.text : undefined;
  if (
    name.kind ||
    statement.needs === 'technology' ||
    (token.text !== token.text.toLowerCase() && !/^[A-Z][a-z]+$/.test(token.text))
  )
    return undefined;
  if (
    token.text.includes('-') &&
    (token.quote === 'code' ||
      /-(js|py|go|rs|sdk|lib|cli|v\d)\b|^(react|vue|django|flask|node|python|go|eslint|pytest)-/.test(token.text))
  )
    return token.text;
  if (name.qualifiers.length > 0 || codeShape(token) === 'punctuated') return undefined;
  if (verb === 'install' || (verb === 'import' && !statement.subject)) return token.text;
  const used = action.verb?.lemma === 'use' && !statement.needs && !statement.subject;
  return (used || lenient) && !ENGLISH_ENDING.test(token.text) && token.text.length > 2 ? token.text : undefined;
}

function topicNames(name: Name): string[] | undefined {
  const isCategory = name.kind === 'package' || /^orms?$/i.test(name.text);
  const topic = isCategory && !isDefinite(name) && !name.qualifiers.some(isAdded) ? lookUp(name, findTopic) : undefined;
  return topic
    ? technologiesOf(topic)
        .filter(hasPackages)
        .map((technology) => technology.name)
    : undefined;
}

function anyNewDependency({ name, action, statement, lenient }: Target): Check[] | undefined {
  const verb = action.verb?.verb;
  const installsAnything = action.verb?.lemma === 'install' && /^(anything|anything new|stuff)$/.test(name.text);
  if (!installsAnything && !name.readings.some((reading) => isDependencies(reading.toLowerCase()))) return undefined;
  const adds =
    verb === 'add' ||
    verb === 'install' ||
    name.qualifiers.some(isAdded) ||
    (statement.needs === 'named' && !isDefinite(name));
  const vague = name.qualifiers.some((word) =>
    /^(heavy|random|global|old|deprecated|the|this|that|these|those)$/.test(word),
  );
  const reach = reachOf(action, statement.subject, ['except']);
  if (!adds || (vague && !lenient) || !reach) return [];
  const except = itemsAfter(action, 'except').map((item) => soleToken(nameOf(item))?.text);
  return except.every((one) => one !== undefined)
    ? [{ kind: 'dependency', ...reach, ...(except.length > 0 && { except }) }]
    : [];
}

function banning(names: string[], { action, statement }: Target): Check[] {
  const reach = reachOf(action, statement.subject);
  return reach ? [{ kind: 'dependency', names, ...reach }] : [];
}

function takesDependency({ action }: Target): boolean {
  const verb = action.verb?.verb;
  return (
    verb === undefined ||
    verb === 'use' ||
    verb === 'add' ||
    verb === 'install' ||
    verb === 'import' ||
    verb === 'call' ||
    verb === 'switch'
  );
}

export const resolveKnownDependency: Resolver = (target) => {
  if (!takesDependency(target)) return undefined;
  const technology = technologyOf(target);
  if (technology) return hasPackages(technology) ? banning([technology.name], target) : undefined;
  if (target.statement.needs === 'technology') return undefined;
  const names = topicNames(target.name);
  return names ? banning(names, target) : anyNewDependency(target);
};

export const resolveUnknownDependency: Resolver = (target) => {
  const name = takesDependency(target) ? unknownPackage(target) : undefined;
  return name === undefined ? undefined : banning([name], target);
};
