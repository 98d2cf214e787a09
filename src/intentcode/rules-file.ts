import { LRUCache } from 'lru-cache';
import { proseLines } from '../classify/prose.ts';
import { splitSentences } from '../classify/split.ts';
import { shortHash } from '../core/hash.ts';
import { overlaps } from '../core/message.ts';
import type { Check } from '../drift/check.ts';
import { parseDirectives } from '../drift/grammar/index.ts';
import { unwrapped } from '../drift/grammar/markdown.ts';
import type { Rule } from './mention.ts';
import { formatLine } from './parse.ts';
import { banFromStance, keyOf, ruleFromDirective, ruleFromLine, ruleFromWords } from './rules.ts';
import { type Evidence, type RulesFile, type SharedEntry } from './types.ts';
import { coreOf } from './wording.ts';
import { oneOf } from './words.ts';

export interface FileReading {
  claims: { rule: Rule; evidence: Evidence }[];
  problems: string[];
}

interface Parsed {
  text: string;
  rules: { rule: Rule; quote: string }[];
  problems: string[];
}

/** A sentence that is plainly a rule, and so is kept as unchecked where the grammar makes nothing of it. */
const PRESCRIBES = new RegExp(
  String.raw`^(?:${oneOf("always never no don't do_not avoid prefer only")} (?!need)|(?:\S+ ){1,6}${oneOf('must should')} )\S+ \S`,
  'i',
);

const parsedFiles = new LRUCache<string, Parsed[]>({ max: 500 });
/** One path is a different file in each project. */
const VERSIONS_KEPT = 8;

/** The rules of a file, which is parsed again only when its text changes. */
export function readRulesFile({ path, text, time, parseShared }: RulesFile): FileReading {
  const versions = parsedFiles.get(path) ?? [];
  let parsed = versions.find((version) => version.text === text);
  if (!parsed) {
    parsed = parseShared ? fromShared(text, parseShared(text)) : parseProse(path, text);
    parsedFiles.set(path, [parsed, ...versions].slice(0, VERSIONS_KEPT));
  }
  const claims = parsed.rules.map(({ rule, quote }) => ({
    rule,
    evidence: { message: `file:${shortHash(quote)}`, start: 0, end: quote.length, quote, time, file: path },
  }));
  return { claims, problems: parsed.problems };
}

function fromShared(text: string, { entries, problems }: { entries: SharedEntry[]; problems: string[] }): Parsed {
  const rules = entries.map(({ atom, checks }) => ({ rule: ruleFromLine(atom, checks), quote: formatLine(atom) }));
  return { text, rules, problems };
}

function parseProse(path: string, text: string): Parsed {
  const places = placesOf(path, text);
  // In a message, headings and block quotes frame pasted text. Here they are the author's, so their marks are masked.
  const lines = proseLines(text.replace(/^(\ufeff?)(?:#(?=#* )|>)/gm, '$1h'));
  const directives = parseDirectives(text, lines, 'file').filter(({ act }) => act === 'rule');
  const read = directives.map((directive) => {
    const quote = text.slice(directive.start, directive.end);
    return { rule: ruleFromDirective(directive, quote) ?? banFromStance(directive), quote };
  });
  const unread = unwrapped(text, lines)
    .flatMap((line) => splitSentences(text, line))
    .filter((sentence) => !directives.some((directive) => overlaps(directive, sentence)))
    .map(({ start, end }) => text.slice(start, end))
    .filter((quote) => !quote.startsWith('#') && PRESCRIBES.test(coreOf(quote)))
    .map((quote) => ({ rule: ruleFromWords(quote), quote }));
  const rules = [...read, ...unread].flatMap(({ rule, quote }) =>
    rule ? [{ rule: places.length > 0 ? confined(rule, places) : rule, quote }] : [],
  );
  return { text, rules, problems: [] };
}

/** Where a file's rules apply: the globs of its front matter, or the folder that it is in. None for everywhere. */
function placesOf(path: string, text: string): string[] {
  const folder = path.replace(/(?:^|\/)(?:\.(?:cursor|claude|github)\/.*|[^/]*)$/, '');
  const matter = /^\s*---[^\S\n]*\n([^]*?)\n---/.exec(text)?.[1] ?? '';
  const listed = /^alwaysApply: *['"]?true/im.test(matter)
    ? ''
    : /^(?:globs|paths):(.*(?:\r?\n *- .*)*)/m.exec(matter)?.[1];
  const globs = listed?.match(/(?:[\w*./@?-]|\{[^{}]{0,200}\})+/g)?.filter((glob) => glob !== '-') ?? [];
  if (globs.length === 0) return folder ? [`${folder}/`] : [];
  return globs.map((glob) => (folder ? `${folder}/${glob.includes('/') ? '' : '**/'}${glob}` : glob));
}

/** A command has no place, so one from a folder's file is left to judgement rather than banned everywhere. */
function confined(rule: Rule, places: string[]): Rule {
  const checks = rule.checks.flatMap((check): Check[] => {
    if (check.kind === 'command') return [];
    return check.kind === 'path' || check.in ? [check] : [{ ...check, in: places }];
  });
  const line = { ...rule, value: `${rule.value} (in ${places.join(', ')})` };
  return { ...line, checks, key: keyOf(line, checks), slot: undefined };
}
