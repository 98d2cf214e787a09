import type { Role } from '../../core/message.ts';
import { anyOf, endOfMatch, hasWords, LETTERS, WORD_END } from '../patterns.ts';
import type { LineType } from '../types.ts';
import { RULES, TAG_RULES, type Rule } from './table.ts';
import { isWordCharacter, MarkerTrie, type MarkerVisitor } from './trie.ts';
import { ACKNOWLEDGEMENTS, BARE_REPORTS, NEGATIONS, OPENERS } from './words.ts';

export interface RuleMatch {
  type: LineType;
  confidence: number;
  /** The name of the row. */
  rule: string;
  /** True for tags, checkboxes and strong markers; false for cues that a model may outvote. */
  decisive: boolean;
}

/** The first row of the rule table that matches a line, or null. */
export function matchRules(text: string, role: Role): RuleMatch | null {
  const rule = RULES[search(text, role).best];
  if (!rule || isQuoted(text) || isBareAcknowledgement(text)) return null;
  return { type: rule.type, confidence: rule.confidence, rule: rule.name, decisive: rule.decisive ?? false };
}

/** Whether a line has markers, and every one of them is negated or inside code. */
export function hasOnlyCancelledMarkers(text: string): boolean {
  const { best, cancelled } = search(text, 'user');
  return cancelled && best === RULES.length;
}

/** Whether a row's name is that of a tag or a checkbox. */
export function isTagRule(name: string | null): boolean {
  return TAG_RULES.some((rule) => rule.name === name);
}

const BARE = new RegExp(
  `^(?:[^${LETTERS}\\d]*${anyOf([...BARE_REPORTS, ...ACKNOWLEDGEMENTS])}){1,3}[^${LETTERS}\\d]*$`,
  'i',
);
const LONGEST_ACKNOWLEDGEMENT = 40;

export function isBareAcknowledgement(text: string): boolean {
  return text.length <= LONGEST_ACKNOWLEDGEMENT && BARE.test(text);
}

function isQuoted(text: string): boolean {
  return /^\s*(?:>|\[Pasted text #)/.test(text);
}

/** Without their apostrophes these are other words. */
const NEEDS_APOSTROPHE = new Set(["let's", "i'll"]);
let trie: MarkerTrie<number> | undefined;

function buildTrie(): MarkerTrie<number> {
  const spellings = (marker: string): string[] =>
    marker.includes("'") && !NEEDS_APOSTROPHE.has(marker) ? [marker, marker.replaceAll("'", '')] : [marker];
  return new MarkerTrie(
    RULES.flatMap((rule, index) => rule.markers.flatMap(spellings).map((marker) => [marker, index] as const)),
  );
}

function search(text: string, role: Role): Search {
  const found = new Search(text, role === 'user');
  (trie ??= buildTrie()).scan(text, found);
  return found;
}

const BULLET = /\s*(?:(?:[-*+•]|\d{1,3}[.)]|#{1,6})\s*)?\**/y;
const LEADING_OPENERS = new RegExp(`(?:${anyOf(OPENERS)}[,.!]?\\s+(?:[-–—] )?){0,5}`, 'iy');
const CLOSING = /[\s!?"'”)*]{0,8}$/y;
const NEGATION_BEFORE = new RegExp(
  `(?:^|[^${LETTERS}])${anyOf(NEGATIONS)}\\s+(?:(?:the|a|be|yet|really)\\s+){0,2}$`,
  'i',
);
const NEGATION_AFTER = new RegExp(`\\s+(?:not|nie)${WORD_END}`, 'iy');
/** How far guards look back from a marker. */
const LOOK_BACK = 40;
const JOINERS = "-/\\.'’";

class Search implements MarkerVisitor<number> {
  /** The index of the earliest row that has matched. */
  best = RULES.length;
  cancelled = false;
  /** Rows whose test of the whole line has failed, which a long line must not repeat at each marker. */
  private unfit: number[] | undefined;
  private start = -1;
  private head = -1;

  constructor(
    private readonly text: string,
    private readonly isUser: boolean,
  ) {}

  visit(index: number, start: number, end: number, inCode: boolean): void {
    const rule = RULES[index];
    if (!rule || index >= this.best || (rule.userOnly && !this.isUser) || this.unfit?.includes(index)) return;
    if (!this.isInPlace(rule, start, end) || this.isPartOfName(start, end)) return;
    const before = this.text.slice(Math.max(0, start - LOOK_BACK), start);
    if (inCode || (rule.negatable && this.isNegated(rule, before, end))) this.cancelled = true;
    else if (rule.notAfter?.test(before)) return;
    else if (this.fitsLine(rule)) this.best = index;
    else (this.unfit ??= []).push(index);
  }

  private isInPlace(rule: Rule, start: number, end: number): boolean {
    if (!rule.at) return true;
    if (rule.at === 'end') return endOfMatch(CLOSING, this.text, end) >= 0;
    if (this.start < 0) this.start = endOfMatch(BULLET, this.text, 0);
    if (rule.at === 'start') return start === this.start && hasWords(this.text, 1, end);
    if (this.head < 0) this.head = endOfMatch(LEADING_OPENERS, this.text, this.start);
    return start <= this.head;
  }

  /** As "default" is in `default.ts`, `non-default` and `themes/default`. */
  private isPartOfName(start: number, end: number): boolean {
    const { text } = this;
    const joins = (inside: number, joiner: number, outside: number): boolean =>
      isWordCharacter(text, inside) && isWordCharacter(text, outside) && JOINERS.includes(text.charAt(joiner));
    const isDecimal = /^\d\.\d$/.test(text.slice(Math.max(0, start - 2), start + 1));
    return (joins(start, start - 1, start - 2) && !isDecimal) || joins(end - 1, end, end + 1);
  }

  private isNegated(rule: Rule, before: string, end: number): boolean {
    // "From now on not a line goes untested" and "od teraz nie…" are still rules.
    const negatesAfter = rule.type !== 'decision' && rule.type !== 'result';
    return NEGATION_BEFORE.test(before) || (negatesAfter && endOfMatch(NEGATION_AFTER, this.text, end) >= 0);
  }

  private fitsLine({ minWords, needs, unless }: Rule): boolean {
    const { text } = this;
    if (minWords && !hasWords(text, minWords, endOfMatch(BULLET, text, 0))) return false;
    return (needs?.every((pattern) => pattern.test(text)) ?? true) && !unless?.test(text);
  }
}
