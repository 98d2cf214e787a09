import { escapeRegExp } from '../core/regexp.ts';

/** Latin and Cyrillic letters, for a character class. Much quicker to compile and run than `\p{L}`. */
export const LETTERS = String.raw`a-zA-Z\u00c0-\u024f\u0400-\u04ff`;

/** Ends a word in any of those alphabets; `\b` knows only ASCII. */
export const WORD_END = `(?![${LETTERS}\\d_'’-])`;

/** The members of a list written with commas. */
export function list(members: string): string[] {
  return members.split(',').map((member) => member.trim());
}

/** A pattern for any of the phrases, longest first. An apostrophe may be curly or missing. */
export function anyOf(phrases: readonly string[]): string {
  const patterns = phrases
    .toSorted((a, b) => b.length - a.length)
    .map((phrase) => escapeRegExp(phrase).replaceAll("'", "['’]?"));
  return `(?:${patterns.join('|')})`;
}

/** One expression that matches where any of the parts does. */
export function either(parts: readonly (RegExp | string)[], flags = ''): RegExp {
  return new RegExp(parts.map((part) => (typeof part === 'string' ? part : part.source)).join('|'), flags);
}

/** Where a sticky pattern ends when matched at `start`, or -1. */
export function endOfMatch(sticky: RegExp, text: string, start: number): number {
  sticky.lastIndex = start;
  return sticky.test(text) ? sticky.lastIndex : -1;
}

export function isSpace(code: number): boolean {
  return code <= 0x20 || code === 0xa0 || code === 0xfeff || (code >= 0x2000 && code <= 0x200b) || code === 0x202f;
}

/** Whether a range of the text has at least `count` words. Reads no further than it must. */
export function hasWords(text: string, count: number, start = 0, end = text.length): boolean {
  let found = 0;
  let afterSpace = true;
  for (let index = start; index < end; index++) {
    const space = isSpace(text.charCodeAt(index));
    if (afterSpace && !space && ++found >= count) return true;
    afterSpace = space;
  }
  return false;
}
