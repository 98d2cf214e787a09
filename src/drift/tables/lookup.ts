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

const MAX_REMEMBERED = 5000;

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

/** A lookup of entries by any of their names. The first entry with a name keeps it. */
export function finderOf<Entry>(
  entries: () => readonly Entry[],
  namesOf: (entry: Entry) => readonly string[],
  keyOf: (name: string) => string = nameKey,
): (name: string) => Entry | undefined {
  const index = lazy(() => {
    const pairs = entries().flatMap((entry) => namesOf(entry).map((name) => [keyOf(name), entry] as const));
    return new Map(pairs.reverse());
  });
  return (name) => index().get(keyOf(name));
}

/** Compares phrases without regard to a plural ending. */
export function phraseKey(phrase: string): string {
  return nameKey(phrase)
    .replace(/ies$/, 'y')
    .replace(/(?<=ss|sh|ch|x)es$|(?<=[a-z][a-rt-z])s$/, '');
}
