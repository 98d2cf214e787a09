import { proseLines } from '../classify/prose.ts';
import { cut } from '../core/format.ts';
import { shortHash } from '../core/hash.ts';
import type { Span } from '../core/message.ts';
import type { Passage, Provenance } from './types.ts';

/** A message as a source gave it. */
export interface Said extends Provenance {
  text: string;
  question?: string;
}

/** Stands where text was left out. */
export const GAP = '[…]';

const LONGEST_PASSAGE = 4000;
const SHOWN_OF_PASTE = 160;
const SHOWN_OF_QUESTION = 200;
/** A reply opens with what was done and ends with what is asked. */
const SHOWN_OF_REPLY = { start: 260, end: 160 };
/** Agents draw frames with these. */
const RULE = '─'.repeat(8);

/** What is worth a model's time in one session: the person's words, notes, and the last reply of each turn. */
export function passagesOf(session: Said[]): Passage[] {
  return session.flatMap((said, index) => {
    if (said.role !== 'assistant') return partsOf(said);
    return index === 0 || session[index + 1]?.role === 'assistant' ? [] : [replyOf(said)];
  });
}

function replyOf(said: Said): Passage {
  const lines = said.text.split('\n').map((line) => (line.includes(RULE) ? GAP : line));
  const text = lines.join('\n');
  const { start, end } = SHOWN_OF_REPLY;
  const ending = text.slice(-end).replace(/^\S*\s+|^[\udc00-\udfff]/, '');
  const shown = text.length <= start + end + 40 ? text : `${openingOf(text, start)} ${GAP} ${ending}`;
  return passageOf(said, { start: 0, end: said.text.length }, shown, [[0, said.text.length]]);
}

/** Long text is split, never cut short. Of what the person pasted only the start is shown. */
function partsOf(said: Said): Passage[] {
  const { text } = said;
  const own = (said.role === 'user' ? proseLines(text) : [{ start: 0, end: text.length }]).flatMap((line) =>
    piecesOf(text, line),
  );
  const groups: Span[][] = [];
  for (const line of own) {
    const group = groups.at(-1);
    if (group?.[0] && line.end - group[0].start <= LONGEST_PASSAGE) group.push(line);
    else groups.push([line]);
  }
  return groups.map((lines, index) => {
    const start = index === 0 ? 0 : (lines[0]?.start ?? 0);
    const end = groups[index + 1]?.[0]?.start ?? text.length;
    let shown = '';
    let reached = start;
    for (const line of lines) {
      shown += shortened(text.slice(reached, line.start)) + text.slice(line.start, line.end);
      reached = line.end;
    }
    shown += shortened(text.slice(reached, end));
    const citable = lines.map((line): [number, number] => [line.start - start, line.end - start]);
    return passageOf(said, { start, end }, shown.trim(), citable);
  });
}

function piecesOf(text: string, line: Span): Span[] {
  const pieces: Span[] = [];
  for (let { start } = line; start < line.end;) {
    const rest = text.slice(start, Math.min(line.end, start + LONGEST_PASSAGE + 1));
    const end = start + openingOf(rest, LONGEST_PASSAGE).length;
    pieces.push({ start, end });
    start = end;
  }
  return pieces;
}

function shortened(pasted: string): string {
  return pasted.length <= SHOWN_OF_PASTE + 40 ? pasted : `${openingOf(pasted, SHOWN_OF_PASTE)} ${GAP}\n`;
}

/** The start of a text, cut back to the end of a word if one lies in the last fifth. */
export function openingOf(text: string, length: number): string {
  if (text.length <= length) return text;
  const space = Math.max(text.lastIndexOf(' ', length), text.lastIndexOf('\n', length));
  return cut(text, space >= length * 0.8 ? space : length);
}

function passageOf(said: Said, { start, end }: Span, shown: string, citable: Passage['citable']): Passage {
  const text = said.text.slice(start, end);
  // A note gets a new id with every edit, but its untouched parts have been paid for.
  const identity = said.role === 'summary' ? said.session : `${said.message} ${start}`;
  const question = said.question && defused(openingOf(said.question, SHOWN_OF_QUESTION));
  return {
    ...said,
    text,
    offset: start,
    shown: defused(shown),
    citable,
    question,
    fingerprint: shortHash(`${identity} ${text}`),
  };
}

const DELIMITER = /<(?=\s{0,4}\/?\s{0,4}(?:heed[\w-]{0,20}|system[\w-]{0,20})\b|\|)/gi;

/** Text that cannot open or close a part of a prompt. It keeps its length, so offsets still hold. */
export function defused(text: string): string {
  return text.replace(DELIMITER, '‹');
}
