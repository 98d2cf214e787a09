/** The words of a list written as `a, b c, (d|e) f (g|)`: commas part the phrases, and brackets hold alternatives. */
export function expand(list: string): string[] {
  const phrases: string[] = [];
  for (const pattern of list.split(',')) addPhrases(pattern, phrases);
  return phrases;
}

function addPhrases(pattern: string, phrases: string[]): void {
  if (pattern.includes('(')) {
    for (const choice of alternativesOf(pattern)) addPhrases(choice, phrases);
    return;
  }
  const phrase = pattern.trim();
  if (phrase) phrases.push(phrase.includes('  ') ? phrase.replaceAll(/\s+/g, ' ') : phrase);
}

/** A pattern with each choice of its first bracket in turn. */
function alternativesOf(pattern: string): string[] {
  const open = pattern.indexOf('(');
  const close = pattern.indexOf(')', open);
  const before = pattern.slice(0, open);
  const after = pattern.slice(close + 1);
  return pattern
    .slice(open + 1, close)
    .split('|')
    .map((choice) => before + choice + after);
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

type Entry<T> = readonly [pattern: string, meaning: T];

/** Phrases and what they mean, matched word by word. Alternatives are spelt out only as far as a text has led into them. */
export class Lexicon<T> {
  private meaning: T | undefined = undefined;
  private branches: Map<string, Lexicon<T>> | undefined = undefined;

  /** The first entry with a phrase keeps it. */
  constructor(private readonly entries: Entry<T>[]) {}

  /** The longest phrase that starts at `from`. */
  match(words: readonly { word: string }[], from = 0): Match<T> | undefined {
    let found: Match<T> | undefined;
    let branch = this.after(words[from]?.word ?? '');
    for (let length = 1; branch; length++) {
      if (!branch.branches) branch.unfold();
      if (branch.meaning !== undefined) found = { meaning: branch.meaning, length };
      branch = branch.after(words[from + length]?.word ?? '');
    }
    return found;
  }

  /** What may follow a word, or a phrase that counts as one. */
  private after(word: string): Lexicon<T> | undefined {
    const branches = this.branches ?? this.unfold();
    const space = word.indexOf(' ');
    return space < 0 ? branches.get(word) : branches.get(word.slice(0, space))?.after(word.slice(space + 1));
  }

  private unfold(): Map<string, Lexicon<T>> {
    const branches = new Map<string, Lexicon<T>>();
    for (const entry of this.entries) this.sort(entry[0], entry[1], branches);
    return (this.branches = branches);
  }

  /** Files a pattern under each word that it can start with. */
  private sort(padded: string, meaning: T, branches: Map<string, Lexicon<T>>): void {
    const pattern = padded.trim();
    const space = pattern.indexOf(' ');
    const word = space < 0 ? pattern : pattern.slice(0, space);
    if (word === '') this.meaning = this.meaning ?? meaning;
    else if (word.includes('(')) for (const choice of alternativesOf(pattern)) this.sort(choice, meaning, branches);
    else {
      const rest: Entry<T> = [pattern.slice(word.length), meaning];
      const branch = branches.get(word);
      if (branch) branch.entries.push(rest);
      else branches.set(word, new Lexicon([rest]));
    }
  }
}

/** The lexicon of `{meaning: list}`. */
export function lexiconOf<K extends string>(lists: Record<K, string>): Lexicon<K> {
  const meanings = Object.keys(lists) as K[];
  return new Lexicon(
    meanings.flatMap((meaning) => lists[meaning].split(',').map((pattern): Entry<K> => [pattern, meaning])),
  );
}

/** Each phrase of `{meaning: list}` with its meaning. */
export function entriesOf<K extends string>(lists: Record<K, string>): [phrase: string, meaning: K][] {
  const meanings = Object.keys(lists) as K[];
  return meanings.flatMap((meaning) => expand(lists[meaning]).map((phrase): [string, K] => [phrase, meaning]));
}
