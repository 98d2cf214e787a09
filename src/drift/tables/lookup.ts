/** The form in which names are compared: `Date-Fns`, `date fns` and `datefns` are one name. */
export function nameKey(name: string): string {
  return name.toLowerCase().replace(/[\s_`'’"-]+/g, '');
}

/** Splits a list that is written as one string. */
export function wordsOf(list: string): string[] {
  return list.split(/\s+/).filter(Boolean);
}

/** Splits a comma-separated list of phrases. */
export function phrasesOf(list: string): string[] {
  return list.split(',').map((phrase) => phrase.trim());
}

/** Computes a value at first use, so that importing a table costs nothing. */
export function lazy<Value>(compute: () => Value): () => Value {
  let cell: { value: Value } | undefined;
  return () => (cell ??= { value: compute() }).value;
}

const MAX_REMEMBERED = 20_000;

/** Remembers what `compute` gave for each of the latest keys. */
export function remembering<Value>(compute: (key: string) => Value): (key: string) => Value {
  const cells = new Map<string, { value: Value }>();
  return (key) => {
    let cell = cells.get(key);
    if (!cell) {
      if (cells.size >= MAX_REMEMBERED) cells.clear();
      cells.set(key, (cell = { value: compute(key) }));
    }
    return cell.value;
  };
}

export interface Finder<Entry> {
  (name: string): Entry | undefined;
  /** Whether a name of several words starts with this one. */
  starts(word: string): boolean;
}

/**
 * A lookup of entries by any of their names. The first entry with a name keeps it.
 * Keys are worked out for one initial at a time, so that the first lookup is quick.
 */
export function finderOf<Entry>(
  entries: () => readonly Entry[],
  namesOf: (entry: Entry) => readonly string[],
  keyOf: (name: string) => string = nameKey,
): Finder<Entry> {
  const byInitial = lazy(() => {
    const groups = new Map<string, { name: string; entry: Entry }[]>();
    for (const entry of entries())
      for (const name of namesOf(entry)) {
        const initial = (name >= 'a' ? name : keyOf(name)).charAt(0);
        const group = groups.get(initial);
        if (group) group.push({ name, entry });
        else groups.set(initial, [{ name, entry }]);
      }
    return groups;
  });
  const indexOf = remembering((initial) => {
    const index = new Map<string, Entry>();
    const firstWords = new Set<string>();
    for (const { name, entry } of byInitial().get(initial)?.toReversed() ?? []) {
      index.set(keyOf(name), entry);
      const gap = name.search(/[ _.-]/);
      if (gap > 0) firstWords.add(name.slice(0, gap).toLowerCase());
    }
    return { index, firstWords };
  });
  const find = remembering((name) => {
    const key = keyOf(name);
    return indexOf(key.charAt(0)).index.get(key);
  });
  const starts = (word: string): boolean => {
    const lower = word.toLowerCase();
    return indexOf(lower.charAt(0)).firstWords.has(lower);
  };
  return Object.assign(find, { starts });
}

/** Compares phrases without regard to a plural ending. */
export function phraseKey(phrase: string): string {
  return nameKey(phrase)
    .replace(/ies$/, 'y')
    .replace(/(?<=ss|sh|ch|x)es$|(?<=[a-z][a-rt-z])s$/, '');
}
