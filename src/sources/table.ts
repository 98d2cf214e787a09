import path from 'node:path';
import { DAY_MS } from '../core/clock.ts';
import { aicxRoots, CHUNK_PATH, sidecarsOf } from './aicx/store.ts';
import { slugOf } from './slug.ts';
import type { Source } from './source.ts';

export const SPECSTORY_FOLDER = '.specstory/history';

/** Codex files a session under the local date on which it began. */
function codexFolderOf(root: string, time: number): string {
  const date = new Date(time);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return path.join(root, ...parts.map((part) => String(part).padStart(2, '0')));
}

function applicationData(env: NodeJS.ProcessEnv, home: string): string {
  if (process.platform === 'darwin') return path.join(home, 'Library', 'Application Support');
  if (process.platform === 'win32') return env.APPDATA || path.join(home, 'AppData', 'Roaming');
  return env.XDG_CONFIG_HOME || path.join(home, '.config');
}

export const SOURCES: Source[] = [
  {
    name: 'claude-code',
    roots: (env, home) => [path.join(env.CLAUDE_CONFIG_DIR || path.join(home, '.claude'), 'projects')],
    depth: 1,
    matches: (relative) => /^[^/]+\/(?!agent-)[^/]+\.jsonl$/.test(relative),
    nearby: (root, cwd) => [path.join(root, slugOf(cwd))],
    outlivesFile: true,
    loadReader: async () => (await import('./claude/reader.ts')).reader,
  },
  {
    name: 'codex',
    roots: (env, home) =>
      ['sessions', 'archived_sessions'].map((folder) => path.join(env.CODEX_HOME || path.join(home, '.codex'), folder)),
    depth: 3,
    matches: (relative) => /(?:^|\/)rollout-[^/]+\.jsonl$/.test(relative),
    nearby: (root) => [Date.now(), Date.now() - DAY_MS].map((time) => codexFolderOf(root, time)),
    outlivesFile: true,
    loadReader: async () => (await import('./codex/reader.ts')).reader,
  },
  {
    name: 'cursor',
    roots: (_env, home) => [path.join(home, '.cursor', 'projects')],
    depth: 3,
    matches: (relative) => /^[^/]+\/agent-transcripts\/(?:[^/]+\/)?[^/]+\.jsonl$/.test(relative),
    nearby: (root, cwd) => [path.join(root, slugOf(cwd).replace(/-+/g, '-').replace(/^-/, ''), 'agent-transcripts')],
    outlivesFile: true,
    loadReader: async () => (await import('./cursor/transcript.ts')).reader,
  },
  {
    name: 'cursor-editor',
    roots: (env, home) => [path.join(applicationData(env, home), 'Cursor', 'User', 'globalStorage')],
    depth: 0,
    matches: (relative) => relative === 'state.vscdb',
    companion: (file) => `${file}-wal`,
    outlivesFile: true,
    loadReader: async () => (await import('./cursor/database.ts')).reader,
  },
  {
    name: 'gemini',
    roots: (env, home) => [path.join(env.GEMINI_CLI_HOME || home, '.gemini', 'tmp')],
    depth: 2,
    matches: (relative) => /^[^/]+\/chats\/session-[^/]+\.jsonl?$/.test(relative),
    nearby: (root, cwd) => [path.join(root, slugOf(path.basename(cwd)).toLowerCase(), 'chats')],
    outlivesFile: true,
    loadReader: async () => (await import('./gemini.ts')).reader,
  },
  {
    name: 'specstory',
    roots: () => [],
    projectFolder: SPECSTORY_FOLDER,
    inRepository: true,
    depth: 0,
    matches: (relative) => /^[^/]+\.md$/.test(relative),
    outlivesFile: false,
    loadReader: async () => (await import('./specstory.ts')).reader,
  },
  {
    name: 'aicx',
    roots: aicxRoots,
    depth: 5,
    matches: (relative) => CHUNK_PATH.test(relative),
    companion: (file) => sidecarsOf(file)[0],
    outlivesFile: false,
    loadReader: async () => (await import('./aicx/reader.ts')).reader,
  },
];

/** A folder of notes, and the folder of the project that they are about. Both paths are absolute. */
export interface NotesFolder {
  folder: string;
  project?: string;
}

/** The row for the folders of notes in the person's config. Without `project`, notes belong to where they lie. */
export function notesSource(folders: NotesFolder[]): Source {
  return {
    name: 'notes',
    roots: () => folders.map(({ folder }) => folder),
    depth: 8,
    matches: (relative) => /\.(?:md|markdown|txt)$/i.test(relative) && !/(?:^|\/)(?:\.|node_modules\/)/.test(relative),
    outlivesFile: false,
    loadReader: async () =>
      (await import('./notes.ts')).notesReader(
        (root) => folders.find(({ folder }) => folder === root)?.project ?? root,
      ),
  };
}
