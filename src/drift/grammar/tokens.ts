import { lazy } from '../tables/lookup.ts';
import type { Span } from '../../core/message.ts';
import { ASIDE_CUES, type Cue, LINK_CUES, SPELLINGS, STANCE_CUES } from './cues.ts';
import { entriesOf, expand, Lexicon } from './lexicon.ts';
import { type VerbForm, verbs } from './verbs.ts';

export interface Token extends Span {
  /** In lower case, without apostrophes. Empty where quoted, so that quoted words are never cues. */
  word: string;
  /** As written, without its quotes. */
  text: string;
  quote?: 'code' | 'text';
  /** Set on punctuation. */
  mark?: true;
  cue?: Cue;
  verb?: VerbForm;
}

const cues = lazy(() => new Lexicon<Cue>(entriesOf({ ...STANCE_CUES, ...ASIDE_CUES, ...LINK_CUES })));
const spellings = lazy(() => new Map<string, string>(entriesOf(SPELLINGS)));

const CODE = /`{1,2}([^`]{1,200})`{1,2}/.source;
const DOUBLE_QUOTED = /["“„«]([^"“”«»]{1,120})["”“»]/.source;
const SINGLE_QUOTED = /['‘]([^\s'‘’][^'‘’]{0,80})['’](?!\p{L})/u.source;
const LINK = /\[`?([^\]`]{1,120})`?\]\([^)\s]{1,300}\)/.source;
const OPENING = /[(—–→]|\*\*(?=[^\s/])/.source;
/** A directive in a comment, or a setting, typed with its space: `# noqa`, `type: ignore`, `privileged: true`. */
const SPACED =
  /(?:(?:\/\/|#) )?[a-zA-Z][\w-]{0,40}: (?:true|false|True|False|ignore|disable)\b|(?:\/\/|#) (?:@ts-|eslint-|no(?:qa|lint))[\w-]*/
    .source;
const SQL_WORD = `(?:${expand('SELECT, DISTINCT, INSERT, INTO, UPDATE, DELETE, DROP, ALTER, CREATE, REPLACE, TABLE, COLUMN, INDEX, ON, CASCADE, NOT, IN, NULL, EXISTS, IF, OR, ORDER, GROUP, BY, JOIN, CROSS, NATURAL, RIGHT, UNION, ALL, FOR, FROM').join('|')})`;
/** Keywords in capitals that belong together: ON DELETE CASCADE. */
const SQL = `(?!NOT (?!IN|NULL|EXISTS)|(?:OR|IN|FOR|FROM|IF|ALL) )${SQL_WORD}(?: ${SQL_WORD}){1,4}\\b(?! [A-Z]{2})`;
const CHUNK = /[^\s`—–→]+/.source;
const PIECE = new RegExp(
  [CODE, `(${SQL})`, DOUBLE_QUOTED, SINGLE_QUOTED, LINK, `(${OPENING})`, SPACED, CHUNK].join('|'),
  'gu',
);

const DASHES = new Set(['-', '--', '—', '–', '→', '->', '=>']);
/** Rust's macros keep their exclamation mark. */
const MACRO = /\b(?:e?print(?:ln)?|dbg|todo|unimplemented|unreachable|panic)!$/;
const LONGEST_MACRO = 16;
const TRAILING = '.,;:!?…)';
const HAS_CONTENT = /[\p{L}\p{N}!-~]/u;
const EMPHASISED = /^([*_])(\p{L}+)\1$/u;

function wordToken(written: string, start: number): Token {
  const text = EMPHASISED.exec(written)?.[2] ?? written;
  const folded = text.toLowerCase().replaceAll(/['’‘´]/g, '');
  return { word: spellings().get(folded) ?? folded, text, start, end: start + written.length };
}

function markToken(text: string, start: number): Token {
  const word = DASHES.has(text) ? '—' : text === '…' ? '.' : text;
  return { word, text, start, end: start + text.length, mark: true };
}

export function endsWithMacro(text: string, end: number): boolean {
  return text[end - 1] === '!' && MACRO.test(text.slice(Math.max(0, end - LONGEST_MACRO), end));
}

/** Where the word in a chunk ends and the punctuation after it begins. */
function wordEnd(chunk: string): number {
  let unmatched = 0;
  if (chunk.includes(')')) for (const char of chunk) unmatched += char === ')' ? 1 : char === '(' ? -1 : 0;
  let end = chunk.length;
  while (end > 0) {
    const char = chunk.charAt(end - 1);
    if (chunk.endsWith('**', end) && chunk[end - 3] !== '/') end -= 2;
    else if (!TRAILING.includes(char) || chunk.endsWith('/...', end)) break;
    else if (char === ')' && unmatched-- <= 0) break;
    else if (char === '!' && endsWithMacro(chunk, end)) break;
    else end--;
  }
  return end;
}

function pushChunk(tokens: Token[], chunk: string, start: number): void {
  if (DASHES.has(chunk)) {
    tokens.push(markToken(chunk, start));
    return;
  }
  // A dot that stands alone is an argument, as in "git add .".
  const standsAlone = /^\.[.,;]?$/.test(chunk) && tokens.at(-1)?.end !== start && tokens.at(-2)?.word === 'git';
  const end = standsAlone ? 1 : wordEnd(chunk);
  const word = chunk.slice(0, end);
  if (HAS_CONTENT.test(word)) tokens.push(wordToken(word, start));
  for (let at = end; at < chunk.length; at++) {
    if (chunk[at] !== '*') tokens.push(markToken(chunk.charAt(at), start + at));
  }
}

/** Joins each phrase of the lexicons into one token that carries its meaning. */
function tag(words: Token[], text: string): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < words.length;) {
    const cue = cues().match(words, at);
    const verb = verbs().match(words, at);
    const length = Math.max(cue?.length ?? 1, verb?.length ?? 1);
    const [token, last] = [words[at], words[at + length - 1]];
    if (!token || !last) break;
    if (length > 1) {
      token.word = wordsOf(words.slice(at, at + length));
      token.end = last.end;
      token.text = text.slice(token.start, token.end);
    }
    if (cue?.length === length) token.cue = cue.meaning;
    if (verb?.length === length) token.verb = verb.meaning;
    tokens.push(token);
    at += length;
  }
  return tokens;
}

export function tokenize(text: string, line: Span): Token[] {
  const words: Token[] = [];
  for (const match of text.slice(line.start, line.end).matchAll(PIECE)) {
    const [piece, backticked, keywords, double, single, link, opening] = match;
    const start = line.start + match.index;
    const code = backticked ?? keywords;
    const quoted = code ?? link ?? double ?? single;
    if (quoted !== undefined) {
      const quote = (code ?? link) === undefined ? 'text' : 'code';
      words.push({ word: '', text: quoted.trim(), start, end: start + piece.length, quote });
    } else if (opening === undefined) pushChunk(words, piece, start);
    else if (opening !== '**') words.push(markToken(opening, start));
  }
  return tag(words, text);
}

export function wordsOf(tokens: readonly Token[]): string {
  return tokens.map((token) => token.word || token.text.toLowerCase()).join(' ');
}

export function textOf(tokens: readonly Token[]): string {
  return tokens
    .map((token) => token.text)
    .join(' ')
    .replaceAll(/ ([,)])|(\() /g, '$1$2');
}

/** A token for words that are understood rather than said, placed where `beside` starts. */
export function implied(phrase: string, beside: Token | undefined): Token {
  const [token] = tokenize(phrase, { start: 0, end: phrase.length });
  const start = beside?.start ?? 0;
  return { word: phrase, text: phrase, ...token, start, end: start };
}
