import { createHash } from 'node:crypto';
import path from 'node:path';
import { HeedError } from '../core/error.ts';
import { readDocument, readIfPresent } from './files.ts';
import { type Fields, fieldsOf, isFields, listOf, parseJson, stringOf, textsOf, timeOf } from '../core/json.ts';
import type { Place, Reader } from './source.ts';
import { type Entry, type Position, readRows, readTranscript, type TranscriptFormat } from './transcript.ts';
import { assistantSaid, personSaid } from './words.ts';

interface State extends Position {
  isSubagent: boolean;
  /** A reply is written again each time one of its tool calls moves on. */
  latestId: string;
}

const WORKING_FOLDER = /(?:Workspace Directories:\*\*\s+- |currently working in the directory: )(.+)/;

export const reader: Reader = {
  read(file, root, bookmark) {
    const folder = path.dirname(path.dirname(file));
    const format: TranscriptFormat<State> = {
      agent: 'gemini',
      sieve: () => true,
      start: () => ({
        session: path.parse(file).name,
        cwd: readIfPresent(path.join(folder, '.project_root')).trim(),
        time: 0,
        isSubagent: false,
        latestId: '',
      }),
      entriesOf,
      placeWithoutCwd: () => registeredPlace(root, path.basename(folder)),
    };
    if (file.endsWith('.jsonl')) return readTranscript(file, format, bookmark);
    const chat = parseJson(readDocument(file));
    if (!isFields(chat)) throw new HeedError(`${file} is not a Gemini CLI chat. It is read again when it changes.`);
    return readRows(file, format, [chat]);
  },
};

/** A row is a header, a message or a patch. The older format is one header with every message inside it. */
function entriesOf(row: Fields, state: State): Entry[] {
  state.session = stringOf(row.sessionId) || state.session;
  state.isSubagent ||= row.kind === 'subagent';
  if (state.isSubagent) return [];
  const messages = [row, ...listOf(row.messages ?? fieldsOf(row.$set).messages).map(fieldsOf)];
  return messages.flatMap((message) => entriesOfMessage(message, state));
}

function entriesOfMessage(message: Fields, state: State): Entry[] {
  if (message.type !== 'user' && message.type !== 'gemini') return [];
  const id = stringOf(message.id);
  // `displayContent` is what was typed, where the model was sent an expansion of it.
  const blocks = message.displayContent ?? message.content;
  const text = textsOf(Array.isArray(blocks) ? blocks.filter((block) => !fieldsOf(block).thought) : blocks).join('');
  if (message.type === 'user' && text.startsWith('<session_context>'))
    state.cwd ||= WORKING_FOLDER.exec(text)?.[1] ?? '';
  const said = (message.type === 'user' ? personSaid : assistantSaid)([text]);
  if (!said.text || (id && id === state.latestId)) return [];
  state.latestId = id;
  const time = timeOf(message.timestamp);
  return [{ ...said, key: id ? id + stringOf(message.timestamp) : `${state.session}${time}${said.text}`, time }];
}

/** A project's folder is named in `projects.json`, or in older versions is the SHA-256 of its path. */
function registeredPlace(root: string, name: string): Place {
  const listed = (file: string): Fields => fieldsOf(parseJson(readIfPresent(path.join(root, '..', file))));
  const projects = fieldsOf(listed('projects.json').projects);
  const cwd = Object.keys({ ...listed('trustedFolders.json'), ...projects }).find(
    (folder) => projects[folder] === name || createHash('sha256').update(folder).digest('hex') === name,
  );
  return cwd === undefined ? { project: name } : { cwd };
}
