import { readdirSync, readFileSync } from 'node:fs';
import { MEANING_OF_LABEL } from '../../src/classify/labels.ts';
import type { Example } from '../../src/classify/types.ts';
import type { Role } from '../../src/core/message.ts';

export interface SpokenExample extends Example {
  role: Role;
}

const FOLDER = new URL('../../training/conversation/', import.meta.url);

/** Reads every `label<TAB>text` row. Files named `assistant*.tsv` hold an assistant's lines. */
export function readExamples(): SpokenExample[] {
  const names = readdirSync(FOLDER).filter((name) => name.endsWith('.tsv'));
  return names.sort().flatMap((name) => {
    const role: Role = name.startsWith('assistant') ? 'assistant' : 'user';
    const rows = readFileSync(new URL(name, FOLDER), 'utf8').split(/\r?\n/);
    return rows.flatMap((row, index) => {
      if (row.trim() === '' || row.startsWith('#')) return [];
      const [label = '', ...columns] = row.split('\t');
      const text = columns.join('\t').trim();
      if (label === 'decision' || !MEANING_OF_LABEL.has(label) || text === '') {
        throw new Error(`${name}:${index + 1}: expected a label such as task or decision.project, a tab and a text.`);
      }
      return [{ text, label, role }];
    });
  });
}
