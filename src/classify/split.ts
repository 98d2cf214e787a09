import type { Span } from '../core/message.ts';
import { anyOf, endOfMatch, hasWords, LETTERS, list, WORD_END } from './patterns.ts';
import { trimmed } from './prose.ts';
import { ACKNOWLEDGEMENTS, ACTION_VERBS, OPENERS, POLITE_REQUESTS } from './rules/words.ts';

/** Tells whether offsets of a text, asked in rising order, fall inside code, quotes or brackets. */
class Enclosures {
  private readonly opening = /[`"“„(]/g;
  private start = -1;
  private end = -1;
  /** Closing marks known not to occur again, so that no part of the text is searched twice. */
  private missing = '';

  constructor(private readonly text: string) {}

  contain(offset: number): boolean {
    while (this.end < offset) this.findNext();
    return this.start < offset && offset < this.end;
  }

  private findNext(): void {
    this.opening.lastIndex = this.end + 1;
    const found = this.opening.exec(this.text);
    this.start = this.end = found?.index ?? Infinity;
    const closing = found && CLOSING_MARKS[found[0]];
    if (!closing || this.missing.includes(closing)) return;
    const end = this.text.indexOf(closing, this.start + 1);
    if (end < 0) this.missing += closing;
    else this.end = end;
  }
}

const CLOSING_MARKS: Record<string, string> = { '`': '`', '"': '"', '“': '”', '„': '”', '(': ')' };

const SENTENCE_END = /[.!?…](?:["”')]|\*\*)?(?=\s)/g;
const ABBREVIATIONS = list(
  'e.g, i.e, eg, ie, vs, cf, approx, incl, esp, mr, mrs, dr, np, tzn, tj, m.in, tzw, т.е, т.к',
);
const LONGEST_ABBREVIATION = 8;
/** The end of a text whose next full stop ends no sentence: an abbreviation, an ellipsis or a lone dot (`git add .`). */
const UNFINISHED = new RegExp(`(?:^|[^${LETTERS}])${anyOf(ABBREVIATIONS)}$|[.\\s]$`, 'i');
const ITEM_NUMBER = /(?:^(?:[-*+] )?|: )(?:\d{1,3}|[a-z])$/i;
const LOWER_CASE_NEXT = /\s+[a-z(]/y;

/** The sentences of a line. Capitals are not needed; code, quotes, file names, versions and URLs stay whole. */
export function splitSentences(text: string, line: Span): Span[] {
  const words = text.slice(line.start, line.end);
  const sentences: Span[] = [];
  let enclosures: Enclosures | undefined;
  let start = 0;
  SENTENCE_END.lastIndex = 0;
  for (let found = SENTENCE_END.exec(words); found; found = SENTENCE_END.exec(words)) {
    const end = found.index + found[0].length;
    enclosures ??= new Enclosures(words);
    if (enclosures.contain(end) || !endsSentence(words, start, found.index, end)) continue;
    sentences.push(trimmed(text, line.start + start, line.start + end));
    start = end;
  }
  const last = trimmed(text, line.start + start, line.end);
  if (last.start < last.end) sentences.push(last);
  return sentences;
}

function endsSentence(words: string, start: number, mark: number, end: number): boolean {
  const continuesInLowerCase = endOfMatch(LOWER_CASE_NEXT, words, end) >= 0;
  if (end > mark + 1 && continuesInLowerCase) return false;
  if (words[mark] !== '.') return words[mark - 1] !== ' ' || words[mark] === '?';
  const before = words.slice(Math.max(start, mark - LONGEST_ABBREVIATION), mark);
  if (before.endsWith('etc') || before.endsWith('..')) return !continuesInLowerCase;
  return !UNFINISHED.test(before) && !ITEM_NUMBER.test(before.trimStart());
}

const ASIDES = list('btw, by the way, oh and, przy okazji, кстати');
const CONJUNCTIONS = list('and, but, also, ale, oraz, но');
const RULE_STARTS = list(`never, always, don't, do not, stop using, avoid, from now on, going forward, in the future,
  in future, remember to, remember that, make sure to never, make sure to always, make sure you never, make sure you always,
  nigdy, zawsze, od teraz, nie używaj, nie ruszaj, никогда, всегда`);
const CHOICE_STARTS = list('use, prefer, keep, leave, only, stick, we use, używaj, используй');
const SCOPE_STARTS = list(`if, when, whenever, unless, except, before, after, while, once, until, in, inside, for, on,
  under, during, as, since, because, every time, each time, any time, anytime, this time, jeśli, jesli, gdy, kiedy, w,
  dla, если, когда`);
const MORE_VERBS = list(`make, change, build, check, commit, push, test, review, read, look, show, finish, continue,
  proceed, try, go, do, put, give, find`);

/** A sticky pattern for a clause that starts with one of the phrases, after any fillers. */
function clauseStarting(phrases: string[]): RegExp {
  return new RegExp(`(?:[-*+•] |\\d{1,3}[.)] )?(?:${anyOf(OPENERS)},? ){0,4}${anyOf(phrases)}${WORD_END}`, 'iy');
}

const RULE = clauseStarting(RULE_STARTS);
const RULE_OR_CHOICE = clauseStarting([...RULE_STARTS, ...CHOICE_STARTS]);
const NOT_A_RULE = /then |never ?mind|(?:don['’]?t|do not) (?:know|think|see|have|understand|care|mind|remember)\b/iy;
const SCOPE = clauseStarting(SCOPE_STARTS);
const REQUEST = clauseStarting([...ACTION_VERBS, ...MORE_VERBS, ...POLITE_REQUESTS, "let's"]);
const NEW_REQUEST = new RegExp(
  `(?:${anyOf(POLITE_REQUESTS)}|now ${anyOf([...ACTION_VERBS, "let's"])})${WORD_END}`,
  'iy',
);

const LINK = anyOf([...ASIDES, ...CONJUNCTIONS]);
const JOINT = new RegExp(`(?:[,;]| [-–—]| ${LINK},?) (?:${LINK},? ){0,3}`, 'gi');
const ASIDE = new RegExp(anyOf(ASIDES), 'i');
const BARE_CONJUNCTION = /^,? (?:and|but) $/i;
const ACKNOWLEDGEMENT = new RegExp(`${anyOf(ACKNOWLEDGEMENTS)}(?=[,;]| [-–—]| and | but )`, 'iy');
const FEWEST_WORDS = 3;

/**
 * The clauses of a sentence, without the words that join them. A sentence is cut only where a clause of another kind
 * starts, so a rule keeps its contrast, its scope and its exceptions.
 */
export function splitClauses(text: string, sentence: Span): Span[] {
  const words = text.slice(sentence.start, sentence.end);
  const clauses: Span[] = [];
  let enclosures: Enclosures | undefined;
  let start = 0;
  let lastPart = 0;
  JOINT.lastIndex = 0;
  for (let joint = JOINT.exec(words); joint; joint = JOINT.exec(words)) {
    const next = joint.index + joint[0].length;
    if (startsClause(words, { start, end: joint.index }, lastPart, joint[0])) {
      enclosures ??= new Enclosures(words);
      if (!enclosures.contain(joint.index)) {
        clauses.push(trimmed(text, sentence.start + start, sentence.start + joint.index));
        start = next;
      }
    }
    lastPart = next;
  }
  clauses.push(start === 0 ? sentence : trimmed(text, sentence.start + start, sentence.end));
  return clauses;
}

/** Whether a clause starts after `joint`. `lastPart` is where the words since the previous joint begin. */
function startsClause(words: string, before: Span, lastPart: number, joint: string): boolean {
  const at = (pattern: RegExp, offset: number): boolean => endOfMatch(pattern, words, offset) >= 0;
  const next = before.end + joint.length;
  if (endOfMatch(ACKNOWLEDGEMENT, words, before.start) === before.end) return hasWords(words, 2, next);
  const isAside = ASIDE.test(joint);
  const isRule = at(RULE, next) && !at(NOT_A_RULE, next);
  if (!isAside && !isRule && !at(NEW_REQUEST, next)) return false;
  if (words.lastIndexOf(' ', before.end - 1) <= before.start || !hasWords(words, FEWEST_WORDS, next)) return false;
  if (at(SCOPE, before.start) || at(SCOPE, lastPart)) return false;
  if (isAside) return true;
  if (!isRule) return endOfMatch(RULE, words, before.start) !== before.end;
  if (at(RULE_OR_CHOICE, before.start) || at(RULE_OR_CHOICE, lastPart)) return false;
  // In "the tests are slow and always time out", the second verb shares the first one's subject.
  return !BARE_CONJUNCTION.test(joint) || at(REQUEST, before.start);
}
