import path from 'node:path';
import { shortHash } from '../core/hash.ts';
import type { Message } from '../core/message.ts';
import { modifiedAt, readDocument } from './files.ts';
import { timeOf } from '../core/json.ts';
import type { Reader } from './source.ts';
import { prose } from './words.ts';

const MAX_NOTE_CHARACTERS = 256_000;
const FRONT_MATTER = /^--- *\n[\s\S]{0,4000}?\n--- *\n/;
const DATE = /\d{4}-\d\d-\d\d/;

/** A note is one message. Nobody knows who wrote it, so it counts as a summary and never as the person's words. */
export function notesReader(projectOf: (root: string) => string): Reader {
  return {
    read(file, root) {
      const document = readDocument(file);
      const text = prose(document.replace(FRONT_MATTER, ''), MAX_NOTE_CHARACTERS);
      const message: Message = {
        id: shortHash(file + text),
        agent: 'notes',
        session: path.relative(root, file),
        time: timeOf(DATE.exec(path.basename(file))?.[0]) ?? modifiedAt(file),
        role: 'summary',
        text,
      };
      const passages = text ? [{ place: { cwd: projectOf(root) }, messages: [message] }] : [];
      return { passages, skipped: document.length > MAX_NOTE_CHARACTERS ? 1 : 0, resumed: false };
    },
  };
}
