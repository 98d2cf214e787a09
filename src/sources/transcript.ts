import { closeSync, openSync, readSync } from 'node:fs';
import { shortHash } from '../core/hash.ts';
import type { Message } from '../core/message.ts';
import { modifiedAt } from './files.ts';
import { type Fields, fieldsOf, parseJson, timeOf } from '../core/json.ts';
import { Passages } from './passages.ts';
import { scanLines } from './rows.ts';
import type { Bookmark, Passage, Place, Reading } from './source.ts';

const MAX_READING_CHARACTERS = 8_000_000;
const FINGERPRINT_BYTES = 512;

/** What every reader remembers between readings of a growing file. */
export interface Position {
  session: string;
  cwd: string;
  /** The latest time that a row gave, or 0. */
  time: number;
}

export type Said = Pick<Message, 'role' | 'text' | 'origin' | 'question'>;

/** A row's message. `key` is the same in every copy of it. */
export type Entry = Said & { key: string; time?: number };

/** A JSONL format that is read from a bookmark. `State` is stored, so any text in it must be redacted. */
export interface TranscriptFormat<State extends Position> {
  agent: string;
  sieve(line: Buffer, state: State): boolean;
  start(): State;
  entriesOf(row: Fields, state: State): Entry[];
  placeWithoutCwd(): Place;
}

export function readTranscript<State extends Position>(
  file: string,
  format: TranscriptFormat<State>,
  bookmark?: Bookmark,
): Reading {
  const saved = fieldsOf(bookmark && parseJson(bookmark.state));
  const resumed = bookmark !== undefined && saved.fingerprint === fingerprint(file, bookmark.offset);
  const state = { ...format.start(), ...(resumed ? fieldsOf(saved.state) : {}) };
  const progress = { offset: resumed ? bookmark.offset : 0, skipped: 0 };
  const { passages, unfinished } = gather(
    file,
    format,
    state,
    scanLines(file, (line) => format.sieve(line, state), progress),
  );
  const { offset, skipped } = progress;
  return {
    passages,
    skipped,
    resumed,
    bookmark: { offset, state: JSON.stringify({ fingerprint: fingerprint(file, offset), state }) },
    ...(unfinished && { unfinished }),
  };
}

/** Reads the rows of a file that is one JSON document. */
export function readRows<State extends Position>(
  file: string,
  format: TranscriptFormat<State>,
  rows: Fields[],
): Reading {
  return { passages: gather(file, format, format.start(), [rows]).passages, skipped: 0, resumed: false };
}

function gather<State extends Position>(
  file: string,
  format: TranscriptFormat<State>,
  state: State,
  lines: Iterable<Fields[]>,
): { passages: Passage[]; unfinished: boolean } {
  const passages = new Passages();
  let undatedTime: number | undefined;
  const nextUndatedTime = (): number => (undatedTime = (undatedTime ?? modifiedAt(file)) + 1);
  for (const rows of lines) {
    for (const row of rows) {
      state.time = timeOf(row.timestamp) ?? state.time;
      for (const { key, time, role, text, origin, question } of format.entriesOf(row, state)) {
        if (!text) continue;
        const message: Message = {
          id: shortHash(key),
          agent: format.agent,
          session: state.session,
          time: time || state.time || nextUndatedTime(),
          role,
          text,
        };
        if (origin) message.origin = origin;
        if (question) message.question = question;
        passages.add(state.cwd, message);
      }
    }
    if (passages.size > MAX_READING_CHARACTERS) break;
  }
  return {
    passages: passages.list(() => (state.cwd ? { cwd: state.cwd } : format.placeWithoutCwd())),
    unfinished: passages.size > MAX_READING_CHARACTERS,
  };
}

/** Names the first and last bytes before `offset`, which change when a file is rewritten or cut. */
function fingerprint(file: string, offset: number): string {
  const length = Math.min(offset, FINGERPRINT_BYTES);
  const ends = Buffer.alloc(2 * length);
  const descriptor = openSync(file, 'r');
  try {
    readSync(descriptor, ends, 0, length, 0);
    readSync(descriptor, ends, length, length, offset - length);
  } finally {
    closeSync(descriptor);
  }
  return shortHash(ends.toString('latin1'));
}
