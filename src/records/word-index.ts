/** Finds texts by the starts of their words. Texts are numbered from 0 in the order they were added. */
export class WordIndex {
  size = 0;
  private readonly postings = new Map<string, number[]>();
  private readonly wordsByInitial = new Map<string, string[]>();

  add(words: Iterable<string>): void {
    const text = this.size++;
    for (const word of words) {
      const texts = this.postings.get(word);
      if (texts) texts.push(text);
      else {
        this.postings.set(word, [text]);
        const initial = word.charAt(0);
        const known = this.wordsByInitial.get(initial);
        if (known) known.push(word);
        else this.wordsByInitial.set(initial, [word]);
      }
    }
  }

  /** The texts that have the very word, in rising order. */
  having(word: string): readonly number[] {
    return this.postings.get(word) ?? [];
  }

  /** For each text, how many of the prefixes it has before the first that it lacks. */
  countPrefixes(prefixes: readonly string[]): Uint16Array {
    const counts = new Uint16Array(this.size);
    prefixes.forEach((prefix, matched) => {
      for (const word of this.wordsByInitial.get(prefix.charAt(0)) ?? []) {
        if (!word.startsWith(prefix)) continue;
        for (const text of this.having(word)) if (counts[text] === matched) counts[text] = matched + 1;
      }
    });
    return counts;
  }
}
