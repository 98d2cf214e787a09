import { readFileSync } from 'node:fs';
import { pick, type Random } from '../../src/classify/learner/random.ts';
import type { SpokenExample } from './examples.ts';
import { type Parts, partsOf } from './parts.ts';
import { classOfWord, wordsOf } from './word-salads.ts';

const FRAMES_FILE = new URL('../../training/frames.tsv', import.meta.url);
const JOINTS = [', ', ', ', ', ', ', ', '.. ', ' - ', ' -- ', '. ', ' ', ', and ', ', so ', ', but ', '; ', '... '];

/** The patterns of training/frames.tsv, filled with parts of the examples. */
export class Frames {
  private readonly lists: Parts;
  private readonly rows: { label: string; count: number; patterns: string[] }[] = [];

  constructor(
    examples: SpokenExample[],
    private readonly random: Random,
  ) {
    this.lists = partsOf(examples).set('joint', JOINTS).set('noun', nounsOf(examples));
    for (const row of readFileSync(FRAMES_FILE, 'utf8').split(/\r?\n/)) {
      if (row === '' || row.startsWith('#')) continue;
      const [label = '', count = '', text = ''] = row.split('\t');
      const patterns = text.split(' | ');
      if (count === '0') this.lists.set(label, patterns);
      else this.rows.push({ label, count: Number(count), patterns });
    }
  }

  /** As many lines as each row asks for. */
  lines(): SpokenExample[] {
    return this.rows.flatMap(({ label, count, patterns }) =>
      Array.from({ length: count }, () => ({ text: this.fill(pick(patterns, this.random)), label, role: 'user' })),
    );
  }

  /** Replaces each `{name}` with an item of that list. */
  fill(pattern: string): string {
    return pattern.replaceAll(/\{(\w+)\}/g, (_, name: string) => {
      const items = this.lists.get(name);
      if (!items) throw new Error(`training/frames.tsv: there is no list named ${name}.`);
      return this.fill(pick(items, this.random));
    });
  }
}

function nounsOf(examples: SpokenExample[]): string[] {
  return [...new Set(wordsOf(examples))].filter((word) => /^[a-z]{3,}$/.test(word) && classOfWord(word) === 'noun');
}
