/** A reply of the default size stays within this, in both its forms. */
export const MOST_REPLY_CHARACTERS = 8000;

/** The longest start of a list that keeps its JSON within a size. It holds at least one item. */
export function fitting<Item>(items: Item[], characters: number): Item[] {
  let size = 0;
  const over = items.findIndex((item) => (size += JSON.stringify(item).length + 1) > characters);
  return over < 0 ? items : items.slice(0, Math.max(over, 1));
}
