import type { Stats } from 'node:fs';
import { join } from 'node:path';
import { SHARED_FILE } from '../../intentcode/types.ts';
import { entriesOf, stampOf, statOf } from '../disk.ts';

const AT_THE_TOP = /^(?:(?:claude(?:\.local)?|agents|gemini)\.md|\.cursorrules)$/i;
const IN_FOLDERS: Record<string, string> = { '.claude': '.claude/CLAUDE.md', '.heed': SHARED_FILE };
const RULE_FOLDERS: Record<string, string> = { '.cursor': '.cursor/rules', '.claude': '.claude/rules' };
const MOST_DEPTH = 3;
export const MOST_RULES_FILE_MEGABYTES = 1;

export interface RulesFileStats {
  /** Relative to the checkout. */
  path: string;
  stats: Stats;
}

/** The files of a checkout that hold rules for agents. */
export function findRulesFiles(root: string): RulesFileStats[] {
  const paths = (root ? entriesOf(root) : []).flatMap(({ name }) => {
    if (AT_THE_TOP.test(name)) return [name];
    if (!name.startsWith('.')) return [];
    const folder = RULE_FOLDERS[name];
    return [IN_FOLDERS[name] ?? [], folder ? markdownIn(root, folder, 1) : []].flat();
  });
  return paths.sort().flatMap((path) => {
    const stats = statOf(join(root, path));
    return stats?.isFile() ? [{ path, stats }] : [];
  });
}

export function stampOfRulesFiles(files: RulesFileStats[]): string {
  return files.map(({ path, stats }) => `${path} ${stampOf(stats)}`).join(' ');
}

function markdownIn(root: string, folder: string, depth: number): string[] {
  return entriesOf(join(root, folder)).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return depth < MOST_DEPTH ? markdownIn(root, path, depth + 1) : [];
    return /\.mdc?$/i.test(entry.name) ? [path] : [];
  });
}
