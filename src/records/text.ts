import { hasWords } from '../classify/patterns.ts';
import { cut } from '../core/format.ts';
import type { Occurrence } from './types.ts';

const LEADING_TAG =
  /^(?:\[(?:decision|intent|skill_outcome)\]|\**(?:decision|intent|question|why|outcome|validation)\**:\**)[\s:–—-]*/i;
const INVISIBLE = /[\u200b-\u200d\ufeff\u202a-\u202e\u2066-\u2069]/g;
const UNTIDY = /[^ -~\u00a1-\u1fff]| {2}/;
const LONGEST_SUMMARY = 480;
/** How far back from the limit a summary looks for the end of a sentence or a word. */
const CUT_WINDOW = 80;

export function quoteOf({ message, statement }: Occurrence): string {
  return message.text.slice(statement.start, statement.end);
}

export function tidy(text: string): string {
  return UNTIDY.test(text) ? text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim() : text;
}

/** A quote without its tag, invisible characters and extra spaces. */
function cleaned(quote: string): string {
  return tidy(quote.replace(LEADING_TAG, ''));
}

/** What duplicates have in common. */
export function keyOf(quote: string): string {
  const key = cleaned(quote).toLowerCase().replaceAll('’', "'");
  return key.endsWith('.') || key.endsWith('!') ? key.slice(0, -1) : key;
}

export function summaryOf(quote: string): string {
  const text = cleaned(quote);
  if (text.length <= LONGEST_SUMMARY) return text;
  const kept = text.slice(0, LONGEST_SUMMARY);
  const lastOf = (marks: string[]): number => Math.max(...marks.map((mark) => kept.lastIndexOf(mark)));
  const sentenceEnd = lastOf(['. ', '! ', '? ']);
  if (sentenceEnd >= LONGEST_SUMMARY - CUT_WINDOW) return kept.slice(0, sentenceEnd + 1);
  const wordEnd = lastOf([' ']);
  return `${wordEnd >= LONGEST_SUMMARY - CUT_WINDOW ? kept.slice(0, wordEnd) : cut(text, LONGEST_SUMMARY)} …`;
}

const ONLY_MARKS = /^[.`\-_* ]*$/;
const NUMBERED = /^\d{1,3}[.)] /;

/** Whether a key says nothing: bare punctuation, or a short heading such as "next steps:". */
export function isEmptyOrHeading(key: string): boolean {
  return ONLY_MARKS.test(key) || ((key.endsWith(':') || NUMBERED.test(key)) && !hasWords(key, 5));
}

const HESITATION = /\b(?:hmmm+|yyy|eee+|yym|ehem|ten tego)\b/;

/** Whether a key reads as thinking aloud, or as dictation that ran on with no punctuation. */
export function isRambling(key: string, dictated: boolean): boolean {
  return HESITATION.test(key) || (dictated && hasWords(key, 16) && !/[,.;?!]/.test(key));
}

const ASCII = /^[ -~]*$/;
const ASCII_WORD = /[a-z\d]+/g;
let anyWord: RegExp | undefined;

/** The words of a text in lower case and without diacritics. Scripts with no spaces give a word for each character. */
export function wordsOf(text: string): string[] {
  const lower = text.toLowerCase();
  if (ASCII.test(lower)) return lower.match(ASCII_WORD) ?? [];
  const unspaced = String.raw`\u3040-\u30ff\u3400-\u9fff`;
  anyWord ??= new RegExp(String.raw`[${unspaced}]|(?:(?![${unspaced}])[\p{L}\p{N}\p{M}])+`, 'gu');
  const plain = lower.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
  return plain.replaceAll('ł', 'l').match(anyWord) ?? [];
}
