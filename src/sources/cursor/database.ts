import { shortHash } from '../../core/hash.ts';
import type { Message } from '../../core/message.ts';
import { modifiedAt } from '../files.ts';
import { type Fields, fieldsOf, isFields, listOf, parseJson, stringOf, timeOf } from '../../core/json.ts';
import type { Passage, Reader } from '../source.ts';
import { assistantSaid, personSaid } from '../words.ts';
import { nextKey } from './key.ts';
import { pick, type Query, withDatabase } from './sqlite.ts';
import { folderOfWorkspace, foldersOfChats, localPath } from './workspaces.ts';

const PERSON = 1;
const ASSISTANT = 2;

// `;` follows `:`, so each range is the keys with one prefix. The rest of the store holds credentials and is never read.
const CHATS = `SELECT substr(key, 14) AS id, ${pick('lastUpdatedAt', 'createdAt', 'workspaceIdentifier', 'isSubagent', 'subagentInfo')} AS fields,
  (SELECT count(*) || ' ' || ifnull(max(rowid), 0) FROM cursorDiskKV
    WHERE key > 'bubbleId:' || substr(chat.key, 14) || ':' AND key < 'bubbleId:' || substr(chat.key, 14) || ';') AS bubbles
  FROM cursorDiskKV AS chat WHERE key > 'composerData:' AND key < 'composerData;' AND value IS NOT NULL`;
const ORDER = `SELECT ${pick('fullConversationHeadersOnly', 'conversation')} AS fields FROM cursorDiskKV WHERE key = ?`;
const BUBBLES = `SELECT key, ${pick('type', 'text', 'createdAt', 'workspaceUris', 'isSimulatedMsg')} AS fields
  FROM cursorDiskKV WHERE key > ? AND key < ? AND value IS NOT NULL ORDER BY rowid`;

const picked = (row: Fields | undefined): unknown[] => listOf(parseJson(stringOf(row?.fields)));

/** One database holds every chat, so the bookmark holds a version of each, and only those that moved are read. */
export const reader: Reader = {
  read: (file, _root, bookmark) =>
    withDatabase(file, (query) => {
      const known = fieldsOf(bookmark && parseJson(bookmark.state));
      const versions: Record<string, string> = {};
      const passages: Passage[] = [];
      const tally = { skipped: 0 };
      let folders: Map<string, string> | undefined;
      for (const row of query(CHATS)) {
        const id = stringOf(row.id);
        const [updated, created, workspace, isSubagent, subagentInfo] = picked(row);
        versions[id] = `${timeOf(updated)} ${stringOf(row.bubbles)}`;
        if (versions[id] === known[id] || isSubagent || subagentInfo) continue;
        if (!row.fields) tally.skipped++;
        const bubbles = bubblesOf(id, query, tally);
        const messages = messagesOf(id, bubbles, timeOf(created) ?? modifiedAt(file));
        if (messages.length === 0) continue;
        const cwd =
          folderOfWorkspace(workspace) ||
          localPath(bubbles.flatMap((bubble) => listOf(bubble.workspaceUris))[0]) ||
          (folders ??= foldersOfChats(file)).get(id);
        passages.push({ place: cwd ? { cwd } : { project: 'cursor' }, messages });
      }
      const resumed = bookmark !== undefined;
      return { passages, ...tally, resumed, bookmark: { offset: 0, state: JSON.stringify(versions) } };
    }),
};

/** The first versions keep bubbles inside the chat. Later ones list their ids, leaving out those edited away. */
function bubblesOf(chat: string, query: Query, tally: { skipped: number }): Fields[] {
  const [headers, inline] = picked(query(ORDER, `composerData:${chat}`)[0]).map(listOf);
  if (inline && inline.length > 0) return inline.map(fieldsOf);
  const prefix = `bubbleId:${chat}`;
  const bubbles = new Map<string, Fields>();
  for (const row of query(BUBBLES, `${prefix}:`, `${prefix};`)) {
    if (!row.fields) tally.skipped++;
    const [type, text, createdAt, workspaceUris, isSimulatedMsg] = picked(row);
    bubbles.set(stringOf(row.key).slice(prefix.length + 1), { type, text, createdAt, workspaceUris, isSimulatedMsg });
  }
  if (!headers?.length) return [...bubbles.values()];
  return headers.map((header) => bubbles.get(stringOf(fieldsOf(header).bubbleId))).filter(isFields);
}

function messagesOf(session: string, bubbles: Fields[], start: number): Message[] {
  const turns = { prompts: 0, replies: 0 };
  let time = start;
  return bubbles.flatMap(({ type, text, createdAt, isSimulatedMsg }) => {
    if (isSimulatedMsg || (type !== PERSON && type !== ASSISTANT)) return [];
    const said = (type === PERSON ? personSaid : assistantSaid)([stringOf(text)]);
    time = timeOf(createdAt) ?? time + 1;
    return said.text ? [{ id: shortHash(nextKey(session, said, turns)), agent: 'cursor', session, time, ...said }] : [];
  });
}
