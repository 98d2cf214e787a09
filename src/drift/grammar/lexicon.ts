/** The words of a list written as `a, b c, (d|e) f (g|)`: commas part the phrases, and brackets hold alternatives. */
export function expand(list: string): string[] {
  const phrases: string[] = [];
  for (const pattern of list.replaceAll(/\s+/g, ' ').split(',')) addAlternatives(pattern, phrases);
  return phrases;
}

function addAlternatives(pattern: string, phrases: string[]): void {
  const open = pattern.indexOf('(');
  if (open < 0) {
    const phrase = (pattern.includes('  ') ? pattern.replaceAll(/ +/g, ' ') : pattern).trim();
    if (phrase) phrases.push(phrase);
    return;
  }
  const close = pattern.indexOf(')', open);
  for (const choice of pattern.slice(open + 1, close).split('|'))
    addAlternatives(pattern.slice(0, open) + choice + pattern.slice(close + 1), phrases);
}

/** A test for the words and phrases of a list. */
export function oneOf(list: string): (word: string | undefined) => boolean {
  let words: Set<string | undefined> | undefined;
  return (word) => (words ??= new Set(expand(list))).has(word);
}

export interface Match<T> {
  meaning: T;
  /** In words. */
  length: number;
}

/** Phrases and what they mean, matched word by word. */
export class Lexicon<T> {
  private readonly meanings = new Map<string, T>();
  /** Every run of words that a longer phrase starts with. */
  private readonly beginnings = new Set<string>();

  constructor(entries: Iterable<readonly [phrase: string, meaning: T]>) {
    for (const entry of entries) {
      const phrase = entry[0];
      if (!this.meanings.has(phrase)) this.meanings.set(phrase, entry[1]);
      for (let at = phrase.indexOf(' '); at > 0; at = phrase.indexOf(' ', at + 1))
        this.beginnings.add(phrase.slice(0, at));
    }
  }

  /** The longest phrase that starts at `from`. */
  match(words: readonly { word: string }[], from = 0): Match<T> | undefined {
    let found: Match<T> | undefined;
    let phrase = words[from]?.word ?? '';
    for (let length = 1; ; length++) {
      const meaning = this.meanings.get(phrase);
      if (meaning !== undefined) found = { meaning, length };
      const next = words[from + length];
      if (!next || !this.beginnings.has(phrase)) return found;
      phrase += ` ${next.word}`;
    }
  }
}

/** Turns `{meaning: list}` into the entries of a lexicon. */
export function entriesOf<K extends string>(lists: Record<K, string>): [phrase: string, meaning: K][] {
  const meanings = Object.keys(lists) as K[];
  return meanings.flatMap((meaning) => expand(lists[meaning]).map((phrase): [string, K] => [phrase, meaning]));
}
