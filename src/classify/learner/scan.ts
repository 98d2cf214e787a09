import { markFor, wordsFor, type Word } from './word.ts';

/** The start of a line says what it is for, so a long one is read only this far. */
export const MAX_WORDS = 40;
const MAX_CHARACTERS = 800;
const LONGEST_QUOTATION = 80;

const [SPACE, LOWER, UPPER, DIGIT, APOSTROPHE, JOINER, OTHER] = [0, 1, 2, 3, 4, 5, 6];
const [BLANK, HYPHEN, COLON, SMALL_A, SMALL_Z] = [0x20, 0x2d, 0x3a, 0x61, 0x7a];
const HASH_SEED = 0x811c9dc5 | 0;

const CODE = markFor('code');
const NUMBER = markFor('number');
const QUOTED = markFor('quoted');
const MARKUP = markFor('markup');
const COMMAND = markFor('command');
/** A place in a file or a time of day, as logs have. */
const LOCATION = markFor('location');
const SYMBOL = markFor('symbol');
const MARKS = new Map(
  Object.entries({
    comma: ',',
    stop: '.;!-–—…',
    colon: ':',
    question: '?',
    bracket: '()*',
    tab: '\t|│',
  } as const).flatMap(([wordClass, characters]) => {
    const mark = markFor(wordClass as Word['wordClass']);
    return Array.from(characters, (character) => [character, mark] as const);
  }),
);
const CLOSING_QUOTES = new Map(Object.entries({ '`': '`', '"': '"', '“': '”', '„': '”', '«': '»' }));

/** An HTML tag, or what a host puts in place of a picture. */
const MARKUP_PATTERN = /<\/?[a-z][^<>]{0,400}>|\[Image #?\d+\]/y;

const UNSEEN = 255;
const kinds = new Uint8Array(0x10000).fill(UNSEEN);
/** Each letter in lower case and without its accent. */
const folded = new Uint16Array(0x10000);
// `scanPlainWord` reads these without asking for their kind.
for (let code = SMALL_A; code <= SMALL_Z; code++) learnCharacter(code);

// A direct-mapped cache: a word that lands on a taken slot replaces its holder, so memory is fixed.
const CACHE_SLOTS = 1 << 14;
const cachedHashes = new Int32Array(CACHE_SLOTS).fill(-1);
const cachedWords = Array.from<Word[] | undefined>({ length: CACHE_SLOTS });

/** Splits a line into words, phrases and marks. Paths, identifiers, numbers and quotations become one mark each. */
export function scan(line: string): Word[] {
  const text = line.trim();
  const words: Word[] = [];
  const end = Math.min(text.length, MAX_CHARACTERS);
  let index = 0;
  while (index < end && words.length < MAX_WORDS) {
    const kind = kindAt(text, index);
    if (kind === SPACE) index++;
    else if (kind <= DIGIT) index = scanPlainWord(text, index, end, words) ?? scanWord(text, index, end, words);
    else index = scanMark(text, index, words);
  }
  return words;
}

/** The short way for most words: small letters and then a blank, which is skipped too. */
function scanPlainWord(text: string, start: number, end: number, words: Word[]): number | undefined {
  let hash = HASH_SEED;
  for (let index = start; index < end; index++) {
    const code = text.charCodeAt(index);
    if (code === BLANK) {
      appendWords(hash, text, start, index, words);
      return index + 1;
    }
    if (code < SMALL_A || code > SMALL_Z) break;
    hash = withLetter(hash, code);
  }
  return undefined;
}

/** A step of FNV-1a. */
function withLetter(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

function scanWord(text: string, start: number, end: number, words: Word[]): number {
  let hash = HASH_SEED;
  let previous = SPACE;
  let hasLetter = false;
  let isCode = false;
  let isLocation = false;
  let index = start;
  for (; index < end; index++) {
    const kind = kindAt(text, index);
    const code = text.charCodeAt(index);
    if (kind === LOWER) hasLetter = true;
    else if (kind === UPPER) {
      hasLetter = true;
      if (previous === LOWER) isCode = true;
    } else if (kind === DIGIT) {
      isCode = true;
      if (text.charCodeAt(index - 1) === COLON) isLocation = true;
    } else if (kind === SPACE || kind === OTHER || !continuesWord(text, index + 1, end)) break;
    else if (kind === JOINER && code !== HYPHEN) isCode = true;
    if (!isAccent(code)) hash = withLetter(hash, folded[code] ?? 0);
    previous = kind;
  }
  if (isLocation) words.push(LOCATION);
  else if (!hasLetter || kindAt(text, start) === DIGIT) words.push(NUMBER);
  else if (isCode) words.push(CODE);
  else appendWords(hash, text, start, index, words);
  return index;
}

function continuesWord(text: string, index: number, end: number): boolean {
  if (index >= end) return false;
  const kind = kindAt(text, index);
  return (kind >= LOWER && kind <= DIGIT) || text[index] === '/';
}

function appendWords(hash: number, text: string, start: number, end: number, words: Word[]): void {
  for (const word of lookUp(hash, text, start, end)) {
    const phrase = words.length > 0 ? words[words.length - 1]?.phrases?.get(word.hash) : undefined;
    if (phrase) words[words.length - 1] = phrase;
    else words.push(word);
  }
}

function scanMark(text: string, index: number, words: Word[]): number {
  const character = text.charAt(index);
  MARKUP_PATTERN.lastIndex = index;
  if ((character === '<' || character === '[') && MARKUP_PATTERN.test(text)) {
    if (words.at(-1) !== MARKUP) words.push(MARKUP);
    return MARKUP_PATTERN.lastIndex;
  }
  const closing = CLOSING_QUOTES.get(character);
  const quoted = closing ? text.slice(index + 1, index + LONGEST_QUOTATION).indexOf(closing) : -1;
  if (quoted > 0) {
    words.push(character === '`' ? CODE : QUOTED);
    return index + quoted + 2;
  }
  // The sign of a mention or a path belongs to the name after it.
  const isSigil =
    kindAt(text, index) === JOINER && !MARKS.has(character) && continuesWord(text, index + 1, text.length);
  if (character === '_') return index + 1;
  if (isSigil) {
    let end = index + 1;
    while (end < MAX_CHARACTERS && continuesName(text, end)) end++;
    // "/review" and "@tester" at the start hand over some work, and a path does not.
    words.push(index === 0 && /^[/@][a-z-]+$/.test(text.slice(0, end)) ? COMMAND : CODE);
    return end;
  }
  const mark = MARKS.get(character) ?? SYMBOL;
  if (kindAt(text, index) !== APOSTROPHE && words.at(-1) !== mark) words.push(mark);
  return index + 1;
}

function continuesName(text: string, index: number): boolean {
  return index < text.length && kindAt(text, index) !== SPACE && kindAt(text, index) !== OTHER;
}

function lookUp(hash: number, text: string, start: number, end: number): Word[] {
  const slot = (hash ^ (hash >>> 16)) & (CACHE_SLOTS - 1);
  const cached = cachedWords[slot];
  if (cached && cachedHashes[slot] === hash) return cached;
  let letters = '';
  for (let index = start; index < end; index++) {
    const code = text.charCodeAt(index);
    if (!isAccent(code)) letters += String.fromCharCode(folded[code] ?? 0);
  }
  const words = wordsFor(letters);
  cachedHashes[slot] = hash;
  cachedWords[slot] = words;
  return words;
}

/** Some systems store an accent as a character after its letter. */
function isAccent(code: number): boolean {
  return code >= 0x300 && code < 0x370;
}

function kindAt(text: string, index: number): number {
  const code = text.charCodeAt(index);
  const kind = kinds[code] ?? OTHER;
  return kind === UNSEEN ? learnCharacter(code) : kind;
}

function learnCharacter(code: number): number {
  const character = String.fromCharCode(code);
  const kind = kindOf(character);
  kinds[code] = kind;
  folded[code] = kind === APOSTROPHE ? 0x27 : fold(character).charCodeAt(0);
  return kind;
}

function kindOf(character: string): number {
  if (/[^\S\t]|\u200b/.test(character)) return SPACE;
  if (/\p{Lu}/u.test(character)) return UPPER;
  if (/[\p{L}\p{M}]/u.test(character)) return LOWER;
  if (/\d/.test(character)) return DIGIT;
  if ("'’‘".includes(character)) return APOSTROPHE;
  return '-_./\\:@='.includes(character) ? JOINER : OTHER;
}

function fold(character: string): string {
  const lower = character.toLowerCase();
  // Russian "й" is a letter of its own, and Polish "ł" does not decompose.
  if (lower === 'й') return lower;
  return lower === 'ł' ? 'l' : lower.normalize('NFD');
}
