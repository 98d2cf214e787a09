import path from 'node:path';
import { shortHash } from '../../core/hash.ts';
import { FRAME_KINDS, frameOf, type Message, type Role } from '../../core/message.ts';
import { modifiedAt, readDocument, readIfPresent } from '../files.ts';
import { type Fields, fieldsOf, isFields, parseJson, timeOf } from '../../core/json.ts';
import type { Reader, Reading } from '../source.ts';
import type { Said } from '../transcript.ts';
import { personSaid, prose } from '../words.ts';
import { type ChunkEntry, parseChunk } from './chunk.ts';
import { isIgnored } from './ignore.ts';
import { CHUNK_PATH, sidecarsOf } from './store.ts';

const MAX_ENTRY_CHARACTERS = 16_000;
const KEY_END_CHARACTERS = 32;
const VOICE_TAG = /<\/?codescribe[^<>]{0,500}>/gi;

export const reader: Reader = { read };

function read(file: string, root: string): Reading {
  const relative = file.slice(root.length + 1).replaceAll(path.sep, '/');
  const rootName = path.basename(root);
  const { project = rootName, day, agent, session } = CHUNK_PATH.exec(relative)?.groups ?? {};
  if (!day || !agent || !session || isIgnored(path.dirname(root), `${rootName}/${relative}`)) {
    return { passages: [], skipped: 0, resumed: false };
  }
  const sidecar = readSidecar(file);
  const skipped = sidecar ? 0 : 1;
  if (sidecar && isNotLiveTruth(sidecar)) return { passages: [], skipped, resumed: false };

  const chunk = parseChunk(readDocument(file));
  const frame = FRAME_KINDS.find((kind) => kind === (sidecar?.frame_kind ?? chunk.frame));
  const midnight = timeOf(day.replace(/^(\d{4})\D?(\d\d)\D?(\d\d).*|.*/, '$1-$2-$3')) ?? modifiedAt(file);
  const sessionKey = shortHash(`${project} ${agent} ${session} ${day}`);
  const messages: Message[] = [];
  const add = ({ role, text, origin }: Said, clock: number, key: string, section?: string): void => {
    if (!text) return;
    const message: Message = { id: shortHash(sessionKey + key), agent, session, time: midnight + clock, role, text };
    if (origin) message.origin = origin;
    if (section) message.section = section;
    if (frame && frame !== frameOf(message)) message.frame = frame;
    messages.push(message);
  };

  // Signals are lines that aicx copied out of the chunk's own entries.
  const signalsRole = (frame ?? 'user_msg') === 'user_msg' ? 'user' : 'summary';
  for (const { section, text } of chunk.signals) {
    const said: Said = { role: signalsRole, text: prose(text, MAX_ENTRY_CHARACTERS), origin: 'signals' };
    add(said, chunk.entries[0]?.clock ?? 0, section + text, section);
  }
  for (const entry of chunk.entries) add(saidIn(entry), entry.clock, keyOf(entry));
  return { passages: messages.length > 0 ? [{ place: { project }, messages }] : [], skipped, resumed: false };
}

/** Empty where there is none, and undefined where it is not JSON. */
function readSidecar(chunk: string): Fields | undefined {
  const [beside, inFolder] = sidecarsOf(chunk);
  const sidecar = parseJson(readIfPresent(beside) || readIfPresent(inFolder) || '{}');
  return isFields(sidecar) ? sidecar : undefined;
}

function isNotLiveTruth(sidecar: Fields): boolean {
  return sidecar.artifact_family === 'loct-context-pack' || fieldsOf(sidecar.truth_status).role === 'example';
}

function saidIn({ role, text }: ChunkEntry): Said {
  const untagged = text.includes('<') ? text.replace(VOICE_TAG, '') : text;
  if (role === 'user') return personSaid([untagged], untagged === text ? undefined : 'voice');
  return { role: otherRole(role), text: prose(untagged, MAX_ENTRY_CHARACTERS) };
}

function otherRole(role: string): Role {
  if (role.startsWith('tool')) return 'tool';
  return role === 'system' ? 'summary' : 'assistant';
}

/** The same in neighbouring chunks, which overlap. The clock, length and ends tell entries apart without hashing all. */
function keyOf({ clock, role, text }: ChunkEntry): string {
  const body = text.trimEnd();
  const ends =
    body.length > 5 * KEY_END_CHARACTERS ? body.slice(0, KEY_END_CHARACTERS) + body.slice(-KEY_END_CHARACTERS) : body;
  return `${clock}${role}${body.length}${ends}`;
}
