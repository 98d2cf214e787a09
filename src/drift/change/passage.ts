import type { View } from '../tables/constructs.ts';
import { type Language, SCRIPTS } from '../tables/languages.ts';
import { lazy } from '../tables/lookup.ts';
import { type FileChange, type Hunk, LIMITS, type Line, linesOf } from './change.ts';
import { masked, type Stretch, stretchesOf } from './mask.ts';

const QUERY_START =
  /^[\s(]*(?:select\b[^;]{1,2000}?\bfrom\b|with \w+ as|insert into|update \S+\s+set|delete from|(?:create|alter|drop) (?:table|index|unique|view|schema|database|or replace|trigger|procedure|type)|truncate table)/i;
/** A capital and then small letters start a sentence, not a query. */
const SENTENCE_START = /^\s*[A-Z][a-z]/;

const PYTHON_WORD = String.raw`(?!(?:and|as|assert|async|await|case|class|def|del|elif|else|except|for|from|global|if|import|in|is|lambda|match|not|or|raise|return|type|while|with|yield)\b)[A-Za-z]+`;
/** Two plain words in a row are never Python, so the line is part of a docstring. */
const PYTHON_PROSE = new RegExp(String.raw`(?<![\w.])${PYTHON_WORD} ${PYTHON_WORD}\b(?!['"])|^\s*(?:>>>|\.\.\.) `);

/** A sentence on a line of its own, between tags. */
const ELEMENT_PROSE = /^[ \t]*[A-Z][a-z']*,? (?!(?:as|extends|in|instanceof|satisfies)\b)[a-z][\w ,.!?':-]*$/gm;

/** Consecutive lines of a file, before or after a change. */
export class Passage {
  readonly text: string;
  private readonly views = new Map<View, string>();
  private readonly stretches = lazy(() => stretchesOf(this.text, this.language, this.start !== 1));
  private readonly offsets = lazy(() => {
    let offset = 0;
    return this.lines.map(({ text }) => (offset += text.length + 1) - text.length - 1);
  });

  constructor(
    readonly lines: Line[],
    readonly language: Language,
    readonly start: number | null,
    readonly heading = '',
  ) {
    this.text = lines.map((line) => line.text).join('\n');
  }

  /** The text with all but one part of it blanked. */
  view(view: View): string {
    const text = this.views.get(view) ?? this.computeView(view);
    this.views.set(view, text);
    return text;
  }

  /** The index of the line that holds this position. */
  lineAt(offset: number): number {
    const offsets = this.offsets();
    let [low, high] = [0, offsets.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((offsets[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  private computeView(view: View): string {
    const { text, language } = this;
    const only = (kind: Stretch['kind']): Stretch[] => this.stretches().filter((stretch) => stretch.kind === kind);
    switch (view) {
      case 'text':
        return text;
      case 'source':
        return masked(text, only('comment'), 'outside');
      case 'comments':
        return masked(text, only('comment'), 'inside');
      case 'strings':
        return masked(text, only('string'), 'inside');
      case 'code': {
        const code = masked(text, this.stretches(), 'outside');
        if (SCRIPTS.includes(language)) return code.replace(ELEMENT_PROSE, (line) => ' '.repeat(line.length));
        if (language !== 'python' || this.start === 1) return code;
        return code.replace(/.+/g, (line) => (PYTHON_PROSE.test(line) ? ' '.repeat(line.length) : line));
      }
      case 'sql': {
        if (language === 'sql') return this.view('code');
        let inQuery = false;
        const queries = only('string').filter(({ start, end, continues }) => {
          const inside = text.slice(start, end);
          if (!continues) inQuery = QUERY_START.test(inside) && !SENTENCE_START.test(inside);
          return inQuery;
        });
        return masked(text, queries, 'inside');
      }
    }
  }
}

export interface Passages {
  before: Passage[];
  after: Passage[];
}

export function passagesOf(hunks: Hunk[], language: Language): Passages {
  const side = (name: 'before' | 'after'): Passage[] =>
    hunks.map((hunk) => new Passage(hunk[name], language, hunk.start, hunk.heading));
  return { before: side('before'), after: side('after') };
}

/** The hunks with the rest of the file around them, if the file is that side of them. */
function filledIn(hunks: Hunk[], content: string, side: 'before' | 'after'): Hunk | undefined {
  const whole: Hunk = { before: [], after: [], start: 1 };
  const add = (name: 'before' | 'after', lines: Line[]): void => lines.forEach((line) => whole[name].push(line));
  const lines = linesOf(content);
  const text = `\n${lines.join('\n')}\n`;
  let [offset, index] = [0, 0];
  const keep = (count: number): void => {
    const kept = lines.slice(index, index + count).map((line) => ({ text: line, changed: false }));
    add('before', kept);
    add('after', kept);
  };
  for (const hunk of hunks) {
    const wanted = `\n${hunk[side].map((line) => line.text).join('\n')}\n`;
    const found = hunk[side].length === 0 ? -1 : text.indexOf(wanted, offset);
    if (found < 0) return undefined;
    const skipped = text.slice(offset, found).split('\n').length - 1;
    keep(skipped);
    add('before', hunk.before);
    add('after', hunk.after);
    [offset, index] = [found + wanted.length - 1, index + skipped + hunk[side].length];
  }
  keep(lines.length);
  return whole;
}

/** The change as one hunk over the whole file, whether it is applied yet or not. Undefined if the file doesn't fit it. */
export function wholeFileHunk(file: FileChange, content: string | undefined): Hunk | undefined {
  if (content === undefined || content.length > LIMITS.context) return undefined;
  const whole = filledIn(file.hunks, content, 'after') ?? filledIn(file.hunks, content, 'before');
  // Lines that occur twice may have been placed at the wrong one.
  const [first] = file.hunks;
  const added = first?.after.find((line) => line.changed);
  const isAmbiguous =
    first &&
    first.after.length < 3 &&
    added &&
    whole &&
    first.start !== null &&
    whole.after.indexOf(added) + 1 !== first.start + first.after.indexOf(added);
  return isAmbiguous ? undefined : whole;
}
