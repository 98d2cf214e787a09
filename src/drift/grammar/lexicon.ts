/** The words of a list written as `a, b c, (d|e) f (g|)`: commas part the phrases, and brackets hold alternatives. */
export function expand(list: string): string[] {
  return list
    .split(',')
    .flatMap(alternatives)
    .map((phrase) => phrase.trim().replaceAll(/\s+/g, ' '))
    .filter(Boolean);
}

function alternatives(phrase: string): string[] {
  const open = phrase.indexOf('(');
  if (open < 0) return [phrase];
  const close = phrase.indexOf(')', open);
  const endings = alternatives(phrase.slice(close + 1));
  return phrase
    .slice(open + 1, close)
    .split('|')
    .flatMap((choice) => endings.map((ending) => phrase.slice(0, open) + choice + ending));
}

/** A test for the words and phrases of a list. */
export function oneOf(list: string): (word: string | undefined) => boolean {
  let words: Set<string | undefined> | undefined;
  return (word) => (words ??= new Set(expand(list))).has(word);
}

interface Node<T> {
  meaning?: T;
  next?: Map<string, Node<T>>;
}

interface Match<T> {
  meaning: T;
  /** In words. */
  length: number;
}

/** Phrases and what they mean, matched word by word. */
export class Lexicon<T> {
  private readonly root: Node<T> = {};

  constructor(entries: Iterable<readonly [phrase: string, meaning: T]>) {
    for (const [phrase, meaning] of entries) {
      let node = this.root;
      for (const word of phrase.split(' ')) {
        node.next ??= new Map();
        const child = node.next.get(word) ?? {};
        node.next.set(word, child);
        node = child;
      }
      node.meaning ??= meaning;
    }
  }

  /** The longest phrase that starts at `from`. */
  match(words: readonly { word: string }[], from = 0): Match<T> | undefined {
    let found: Match<T> | undefined;
    let node: Node<T> | undefined = this.root;
    for (let at = from; node && at < words.length; at++) {
      node = node.next?.get(words[at]?.word ?? '');
      if (node?.meaning !== undefined) found = { meaning: node.meaning, length: at - from + 1 };
    }
    return found;
  }
}

/** Turns `{meaning: list}` into the entries of a lexicon. */
export function entriesOf<K extends string>(lists: Record<K, string>): [phrase: string, meaning: K][] {
  const meanings = Object.keys(lists) as K[];
  return meanings.flatMap((meaning) => expand(lists[meaning]).map((phrase): [string, K] => [phrase, meaning]));
}
