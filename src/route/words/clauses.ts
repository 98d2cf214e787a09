import * as grammar from './grammar.ts';
import type { Phrases } from './pattern.ts';
import { wordsOf } from './text.ts';

export interface Clause {
  words: string[];
  /** Where its request could begin: at 0, and after each opener such as "ok" or "I want to". In rising order. */
  starts: number[];
  /** Whether it asks for something here and now. A question, a condition, a report or a retracted request does not. */
  explicit: boolean;
  /** Whether it begins by forbidding. */
  forbids: boolean;
  /** Whether the message says that it comes after the clause before it. */
  sequenced: boolean;
}

interface Piece {
  words: string[];
  /** The words that join it to the piece before. */
  joiners: string[];
}

const SENTENCE = /(?:[^.!?;\n]|\.(?=[\p{L}\p{N}]))+[.!?;\n]*/gu;
/** Russian sets a comma before a relative clause, which is still part of the request. */
const PAUSE = /,(?! котор|(?<=(?:вс[её]|те|то),) что)|[:()–—]|\s-+\s/i;
const QUOTATION = /["“„«][^"“”„«»\n]{1,200}["”“»]|(?<![\p{L}\p{N}])['‘`][^'‘’`\n]{1,200}['’`](?![\p{L}\p{N}])/gu;
/** The words of a file's name say nothing of what is asked. */
const FILE_NAME = /(?<!\S)\S{1,200}\.(?:txt|md|pdf|docx?|xlsx?|csv|json|log|png|jpe?g|zip)\b/gi;
const HAS_WORD = /[\p{L}\p{N}]/u;
const MOST_OPENERS = 8;
/** A longer clause is pasted text or a ramble, and no plain request. */
const LONGEST_REQUEST = 40;

/** Splits a message into clauses and tells which of them are requests. */
export function clausesOf(text: string): Clause[] {
  const clauses = (withoutQuotations(text.replace(FILE_NAME, 'file')).normalize('NFKC').match(SENTENCE) ?? []).flatMap(
    readSentence,
  );
  const lastRetraction = clauses.findLastIndex(retracts);
  for (const clause of clauses.slice(0, Math.max(lastRetraction, 0))) clause.explicit = false;
  return clauses;
}

/** Where the request itself begins. */
export function headOf({ starts, words }: Clause): number {
  return starts.findLast((start) => start < words.length) ?? 0;
}

function beginsWith({ words, starts }: Pick<Clause, 'words' | 'starts'>, phrases: Phrases): boolean {
  return starts.some((start) => phrases.startsAt(words, start));
}

/** Quoted words name something and ask for nothing, unless the whole message is in quotes. */
function withoutQuotations(text: string): string {
  return HAS_WORD.test(text.replace(QUOTATION, '')) ? text.replace(QUOTATION, ' quotation ') : text;
}

function readSentence(sentence: string): Clause[] {
  const pieces = sentence.split(PAUSE).flatMap((part) => piecesOf(wordsOf(part)));
  const isOpen = pieces.some(leavesOpen);
  let needsPoliteness = sentence.includes('?');
  let inQuestion = false;
  let restIsHeld = false;
  let passesOn = true;
  return pieces.map(({ words, joiners }, index): Clause => {
    const starts = startsOf(words);
    const piece = { words, starts };
    const head = starts.at(-1) ?? 0;
    const isPolite = beginsWith(piece, grammar.POLITE_ASKS());
    const pleads = [...words, ...(pieces[index + 1]?.words ?? [])].some((word) => grammar.PLEASE.has(word));
    if (isPolite || pleads) needsPoliteness = false;
    if (!isPolite && beginsWith(piece, grammar.QUESTION_STARTS())) inQuestion = true;
    const forbids = !isPolite && beginsWith(piece, grammar.PROHIBITIONS());
    const isDelayed = grammar.DELAYS().isIn(words);
    const shares = joiners.some((word) => grammar.SHARING_JOINERS.has(word)) && !beginsWith(piece, grammar.WISHES());
    const isGoverned = shares && !passesOn;
    const isHeld = isOpen || restIsHeld || isDelayed || isGoverned || needsPoliteness || (inQuestion && !isPolite);
    if (words.slice(-2).some((word) => grammar.REPORTING.has(word))) restIsHeld = true;
    if (beginsWith(piece, grammar.OPEN_PROHIBITIONS())) restIsHeld = true;
    passesOn = !isGoverned && !forbids && !isDelayed && !grammar.GOVERNING.has(words[head] ?? '');
    const sequenced = joiners.some((word) => grammar.SEQUENCERS.has(word));
    return { words, starts, forbids, sequenced, explicit: !isHeld && words.length <= LONGEST_REQUEST };
  });
}

/** A condition, a choice, or a time on its own: "tomorrow, pay". */
function leavesOpen({ words, joiners }: Piece): boolean {
  if (joiners.some((word) => grammar.ALTERNATIVES.has(word))) return true;
  return grammar.CONDITIONS().isIn(words) || grammar.DELAYS().endsFrom(words, 0).includes(words.length);
}

function piecesOf(all: string[]): Piece[] {
  const pieces: Piece[] = [];
  let piece: Piece = { words: [], joiners: [] };
  for (let index = 0; index < all.length; index++) {
    const word = all[index] ?? '';
    const [courtesyEnd] = grammar.COURTESIES().endsFrom(all, index);
    // Within a clause, "потом" means "later".
    const isSequencer =
      grammar.SEQUENCERS.has(word) && index < all.length - 1 && (word !== 'потом' || piece.words.length === 0);
    const joins = isSequencer || grammar.JOINERS.has(word);
    if (!joins && courtesyEnd === undefined) {
      if (piece.words.push(word) === 1) pieces.push(piece);
      continue;
    }
    if (piece.words.length > 0) piece = { words: [], joiners: [] };
    piece.joiners.push(word === 'after' || word === 'после' ? 'afterwards' : word);
    index = (courtesyEnd ?? index + 1) - 1;
  }
  return pieces;
}

function startsOf(words: string[]): number[] {
  const starts = new Set([0]);
  for (const start of starts) {
    if (starts.size > MOST_OPENERS) break;
    for (const phrases of [grammar.OPENERS(), grammar.WISHES(), grammar.POLITE_ASKS()]) {
      for (const end of phrases.endsFrom(words, start)) starts.add(end);
    }
  }
  return [...starts].sort((a, b) => a - b);
}

function retracts(clause: Clause): boolean {
  return (
    beginsWith(clause, grammar.RETRACTIONS()) || /(?:^| )(?:just kidding|jk|not|шучу)$/.test(clause.words.join(' '))
  );
}

/** Whether the words from `start` to `end` are a command, and neither negated nor the subject of a remark. */
export function isCommand({ words, explicit }: Clause, start: number, end: number): boolean {
  if (!explicit) return false;
  for (let index = start + 1; index < words.length; index++) {
    const word = words[index] ?? '';
    if (grammar.PREDICATES.has(word)) return false;
    if (grammar.SUBORDINATORS.has(word) && index >= Math.min(end, start + 2)) break;
  }
  return true;
}
