import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { readIfPresent } from '../files.ts';
import { fieldsOf, listOf, parseJson, stringOf } from '../../core/json.ts';
import { foldersIn } from '../slug.ts';
import { withDatabase } from './sqlite.ts';

const CHAT_LISTS = `SELECT CAST(value AS TEXT) AS list FROM ItemTable
  WHERE key IN ('composer.composerData', 'composer.composerHeaders')`;

/** The folder of each chat, by its id. Older versions list chats in each workspace, newer ones in the global store. */
export function foldersOfChats(globalDatabase: string): Map<string, string> {
  const storage = path.join(globalDatabase, '../../workspaceStorage');
  const folders = new Map<string, string>();
  for (const workspace of foldersIn(storage)) {
    const folder = localPath(
      fieldsOf(parseJson(readIfPresent(path.join(storage, workspace, 'workspace.json')))).folder,
    );
    if (!folder) continue;
    for (const { id } of chatsListedIn(path.join(storage, workspace, 'state.vscdb'))) folders.set(id, folder);
  }
  for (const { id, folder } of chatsListedIn(globalDatabase)) if (folder) folders.set(id, folder);
  return folders;
}

function chatsListedIn(file: string): { id: string; folder: string }[] {
  try {
    return withDatabase(file, (query) => query(CHAT_LISTS))
      .flatMap(({ list }) => listOf(fieldsOf(parseJson(stringOf(list))).allComposers))
      .map(fieldsOf)
      .map((chat) => ({ id: stringOf(chat.composerId), folder: folderOfWorkspace(chat.workspaceIdentifier) }));
  } catch {
    // A workspace without a readable list only leaves its chats without a folder.
    return [];
  }
}

export function folderOfWorkspace(identifier: unknown): string {
  return stringOf(fieldsOf(fieldsOf(identifier).uri).fsPath);
}

/** Empty for a remote workspace. */
export function localPath(uri: unknown): string {
  try {
    return fileURLToPath(stringOf(uri));
  } catch {
    return '';
  }
}
