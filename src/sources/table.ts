import path from 'node:path';
import { slugOf } from './slug.ts';
import type { Source } from './source.ts';

const DAY_MS = 86_400_000;

/** Codex files a session under the local date on which it began. */
function codexFolderOf(root: string, time: number): string {
  const date = new Date(time);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return path.join(root, ...parts.map((part) => String(part).padStart(2, '0')));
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
];
