import { existsSync, statSync } from 'node:fs';
import picomatch from 'picomatch';
import { readIfPresent } from '../files.ts';

type Rule = { ignores: boolean; matches: (relative: string) => boolean };

let latest: { version: string; rules: Rule[] } | undefined;

/** Whether `.aicxignore` hides a path below the aicx home. As in git, the last rule that matches decides. */
export function isIgnored(home: string, relative: string): boolean {
  const file = `${home}/.aicxignore`;
  if (!existsSync(file)) return false;
  const stats = statSync(file);
  const version = `${file} ${stats.mtimeMs} ${stats.size}`;
  if (latest?.version !== version) latest = { version, rules: parseRules(readIfPresent(file)) };
  return latest.rules.findLast((rule) => rule.matches(relative))?.ignores ?? false;
}

function parseRules(text: string): Rule[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => /^!?\/?[^!#/]/.test(line))
    .map((line) => {
      const glob = line.replace(/^!/, '').replace(/\/$/, '');
      const start = glob.startsWith('/') ? glob.slice(1) : `**/${glob}`;
      return { ignores: !line.startsWith('!'), matches: picomatch([start, `${start}/**`], { dot: true }) };
    });
}
