import { isSpace } from '../patterns.ts';

const MARKS = "'[]:=/-,?*★✓✗";
const WORD_CHARACTERS = 'abcdefghijklmnopqrstuvwxyz0123456789_';

// Every character reads as one symbol. Symbols from FOREIGN up are parts of words.
const SPACE = 1;
const OTHER = 2;
const FIRST_MARK = 3;
const FOREIGN = FIRST_MARK + MARKS.length;
const SYMBOL_COUNT = FOREIGN + 1 + WORD_CHARACTERS.length;
const LOOK_ALIKES: Record<string, string> = { '’': "'", '‘': "'", ʼ: "'", ł: 'l', '？': '?' };
const BACKTICK = 0x60;

/** Filled as characters are met; 0 is one not met yet. */
const symbols = new Uint8Array(0x10000);

function learnSymbol(code: number): number {
  const lower = String.fromCharCode(code).toLowerCase();
  const plain = LOOK_ALIKES[lower] ?? lower.normalize('NFD').charAt(0);
  let symbol = OTHER;
  if (isSpace(code)) symbol = SPACE;
  else if (MARKS.includes(plain)) symbol = FIRST_MARK + MARKS.indexOf(plain);
  else if (/[\p{L}\p{N}\p{M}_]/u.test(plain)) symbol = FOREIGN + 1 + WORD_CHARACTERS.indexOf(plain);
  symbols[code] = symbol;
  return symbol;
}

function symbolAt(text: string, index: number): number {
  const code = text.charCodeAt(index);
  return symbols[code] || learnSymbol(code);
}

export function isWordCharacter(text: string, index: number): boolean {
  return index >= 0 && index < text.length && symbolAt(text, index) >= FOREIGN;
}

export interface MarkerVisitor<Value> {
  visit(value: Value, start: number, end: number, inCode: boolean): void;
}

interface Ending<Value> {
  value: Value;
  /** Whether the marker may stop in the middle of a word. */
  open: boolean;
}

/** Finds all markers in one pass over a text: as whole words, in any case, with or without diacritics. */
export class MarkerTrie<Value> {
  private readonly next: Uint16Array;
  private readonly endings: (Ending<Value>[] | null)[] = [null];

  constructor(markers: readonly (readonly [marker: string, value: Value])[]) {
    const mostNodes = markers.reduce((sum, [marker]) => sum + marker.length, 1);
    this.next = new Uint16Array(mostNodes * SYMBOL_COUNT);
    for (const [marker, value] of markers) this.insert(marker, value);
  }

  private insert(marker: string, value: Value): void {
    const isStem = marker.endsWith('*');
    const letters = isStem ? marker.slice(0, -1) : marker;
    let node = 0;
    for (let index = 0; index < letters.length; index++) {
      const edge = node * SYMBOL_COUNT + symbolAt(letters, index);
      node = this.next[edge] ||= this.endings.push(null) - 1;
      // A run of spaces reads as one.
      if (letters[index] === ' ') this.next[node * SYMBOL_COUNT + SPACE] = node;
    }
    (this.endings[node] ??= []).push({ value, open: isStem || !isWordCharacter(letters, letters.length - 1) });
  }

  scan(text: string, visitor: MarkerVisitor<Value>): void {
    const { next, endings } = this;
    const { length } = text;
    let codeEnd = -1;
    for (let start = 0; start < length;) {
      const first = symbolAt(text, start);
      let end = start + 1;
      if (first === OTHER && start > codeEnd && text.charCodeAt(start) === BACKTICK) codeEnd = endOfCode(text, start);
      let node = next[first] ?? 0;
      /** Where the next marker could start, once that is known. */
      let resume = first < FOREIGN ? end : 0;
      while (node !== 0) {
        const symbol = end < length ? symbolAt(text, end) : OTHER;
        if (symbol < FOREIGN && resume === 0) resume = symbol === SPACE ? end + 1 : end;
        const found = endings[node];
        if (found) {
          for (const { value, open } of found) {
            if (open || symbol < FOREIGN) visitor.visit(value, start, end, start < codeEnd);
          }
        }
        node = next[node * SYMBOL_COUNT + symbol] ?? 0;
        end++;
      }
      if (resume === 0) while (end < length && symbolAt(text, end) >= FOREIGN) end++;
      start = resume || end;
    }
  }
}

/** The offset of the last backtick that closes the code span opening at `start`, or of its own if none does. */
function endOfCode(text: string, start: number): number {
  const marks = text.startsWith('``', start) ? '``' : '`';
  const closing = text.indexOf(marks, start + marks.length);
  return (closing < 0 ? start : closing) + marks.length - 1;
}
