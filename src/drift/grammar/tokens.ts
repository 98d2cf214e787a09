import { LETTERS } from '../../classify/patterns.ts';
import { lazy, remembering } from '../tables/lookup.ts';

import { ASIDE_CUES, type Cue, LINK_CUES, SPELLINGS, STANCE_CUES } from './cues.ts';
import { entriesOf, lexiconOf, type Match, oneOf } from './lexicon.ts';
import { type Piece, pieceAt } from './pieces.ts';
import { hasLetter } from './shapes.ts';
import { verbAt, type VerbForm } from './verbs.ts';

/** Every token has every field, so that all have one shape in memory. */
export interface Token {
  /** In lower case, without apostrophes. Empty where quoted, so that quoted words are never cues. */
  word: string;
  /** As written, without its quotes. */
  text: string;
  quote: 'code' | 'text' | undefined;
  /** It is punctuation. */
  mark: boolean;
  cue: Cue | undefined;
  verb: VerbForm | undefined;
}

const cues = lazy(() => lexiconOf<Cue>({ ...STANCE_CUES, ...ASIDE_CUES, ...LINK_CUES }));
const spellings = lazy(() => new Map<string, string>(entriesOf(SPELLINGS)));

/** Most words are of this kind, and need no further look. */
const PLAIN = /^[A-Za-z]?[a-z]*(?:(?<=[a-zI])'[a-z]+)?(?<=.)[.,;?]?$/;

const DASHES = new Set(['-', '--', '—', '–', '→', '->', '=>']);
/** Rust's macros keep their exclamation mark. */
const MACRO = /\b(?:e?print(?:ln)?|dbg|todo|unimplemented|unreachable|panic)!$/;
const LONGEST_MACRO = 16;
const TRAILING = '.,;:!?…)';
const ASCII = /[!-~]/;
const EMPHASISED = new RegExp(`^([*_])([${LETTERS}]+)\\1$`);

/** These may stand inside a cue: "we are deliberately not using…". */
const isStress = oneOf('deliberately, intentionally, purposely, certainly');
const isAfterAsking = oneOf('you, to, so, for, it, one, otherwise, by, the, user, word, do, them, that');
const endsTail = oneOf('and, but, dont, never, no, please');
const isOpenEnded = oneOf('while (you|youre|u|ur), unless i, without me, unless you (ask|check with)');

/** What follows "unless I ask" and still belongs to it. After a bare "unless I" or "while you", that is the rest of the phrase. */
function isTail(cue: Token, next: Token | undefined): boolean {
  if (!next || next.mark) return false;
  return isOpenEnded(cue.word) ? !endsTail(next.word) : cue.cue === 'asked' && isAfterAsking(next.word);
}

function tokenOf(word: string, text: string, quote?: Token['quote'], mark = false): Token {
  return { word, text, quote, mark, cue: undefined, verb: undefined };
}

function wordToken(written: string): Token {
  const text = EMPHASISED.exec(written)?.[2] ?? written;
  const folded = text.toLowerCase().replaceAll(/['’‘´]/g, '');
  return tokenOf(spellings().get(folded) ?? folded, text);
}

function markToken(text: string): Token {
  return tokenOf(DASHES.has(text) ? '—' : text === '…' ? '.' : text, text, undefined, true);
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

function pushChunk(tokens: Token[], chunk: string): void {
  const followsGit = tokens.at(-2)?.word === 'git';
  if (DASHES.has(chunk) && !(chunk === '--' && followsGit)) {
    tokens.push(markToken(chunk));
    return;
  }
  // A dot that stands alone is an argument, as in "git add .".
  const standsAlone =
    /^\.[.,;]?$/.test(chunk) &&
    !tokens.at(-1)?.quote &&
    (followsGit || /^(COPY|ADD|\.)$/.test(tokens.at(-1)?.text ?? ''));
  const end = standsAlone ? 1 : wordEnd(chunk);
  const word = chunk.slice(0, end);
  if (ASCII.test(word) || hasLetter(word)) tokens.push(wordToken(word));
  for (const mark of chunk.slice(end)) if (mark !== '*') tokens.push(markToken(mark));
}

/** The verb that a word would be with two neighbouring letters swapped: "chnage". */
function mistypedVerb(word: string): Match<VerbForm> | undefined {
  for (let at = 1; word.length >= 5 && at < word.length - 1; at++) {
    const match = verbAt([{ word: word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2) }]);
    if (match?.meaning.form === 'base') return match;
  }
  return undefined;
}

/** Joins each phrase of the lexicons into one token that carries its meaning. */
function tag(words: Token[]): Token[] {
  const tokens: Token[] = [];
  for (let at = 0, token = words[0]; token; token = words[at]) {
    const cue = cues().match(words, at);
    const verb = verbAt(words, at) ?? (tokens.at(-1)?.cue === 'dont' ? mistypedVerb(token.word) : undefined);
    const length = Math.max(cue?.length ?? 1, verb?.length ?? 1);
    if (length > 1) {
      const phrase = words.slice(at, at + length);
      token = tokenOf(wordsOf(phrase), textOf(phrase));
    }
    if (cue?.length === length) token.cue = cue.meaning;
    if (verb?.length === length) token.verb = verb.meaning;
    tokens.push(token);
    at += length;
    while (token.cue && isTail(token, words[at])) at++;
  }
  return tokens;
}

/** The word and the mark of a plain chunk, to be copied. */
const plainTokens = remembering((chunk): Token[] | undefined => {
  if (!PLAIN.test(chunk)) return undefined;
  const mark = chunk.slice(-1);
  return TRAILING.includes(mark) ? [wordToken(chunk.slice(0, -1)), markToken(mark)] : [wordToken(chunk)];
});

function pushPiece(words: Token[], { kind, text }: Piece): void {
  if (kind === 'chunk') pushChunk(words, text);
  else if (kind !== 'opening') words.push(tokenOf('', text.trim(), kind));
  else if (text !== '**') words.push(markToken(text.length > 1 ? ';' : text));
}

export function tokenize(sentence: string): Token[] {
  const words: Token[] = [];
  for (let at = 0; at < sentence.length;) {
    const space = sentence.indexOf(' ', at);
    const chunk = sentence.slice(at, space < 0 ? undefined : space);
    const plain = plainTokens(chunk);
    const piece = plain ? undefined : pieceAt(sentence, at, chunk);
    if (plain) for (const { word, text, mark } of plain) words.push(tokenOf(word, text, undefined, mark));
    else if (piece) pushPiece(words, piece);
    at = piece?.end ?? at + 1 + (plain ? chunk.length : 0);
  }
  return tag(words.filter(({ word }) => !isStress(word)));
}

export function wordsOf(tokens: readonly Token[]): string {
  return tokens.map((token) => token.word || token.text.toLowerCase()).join(' ');
}

export function textOf(tokens: readonly Token[]): string {
  let text = '';
  for (const token of tokens) {
    const isJoined = text === '' || text.endsWith('(') || (token.mark && token.word !== '(');
    text += isJoined ? token.text : ` ${token.text}`;
  }
  return text;
}

/** A token for a word or phrase that is understood rather than said. */
export const implied = remembering((phrase: string): Token => tokenize(phrase)[0] ?? tokenOf(phrase, phrase));
