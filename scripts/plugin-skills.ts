import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { skillPages } from '../src/toolkit/skill-pages.ts';

/** Writes each tool's skill page as a skill of the Claude Code plugin. */
export function writePluginSkills(folder: string): void {
  for (const page of skillPages()) {
    const name = page.name.replaceAll('_', '-');
    const description = JSON.stringify(`How to use Heed's ${page.name} tool. ${page.summary}`);
    mkdirSync(join(folder, name), { recursive: true });
    const frontMatter = ['---', `name: ${name}`, `description: ${description}`, 'user-invocable: false', '---'];
    writeFileSync(join(folder, name, 'SKILL.md'), [...frontMatter, '', page.text, ''].join('\n'));
  }
}
