/** The shape in which `list_intents` pages, so that every list of the page works alike. */
export interface Paged<Item> {
  items: Item[];
  total: number;
  next_cursor: string | null;
}

export interface PageRequest {
  /** An offset. */
  cursor: number;
}

export const PAGE_SIZE = 25;

/** Only the page's own items go through `show`. */
export function pageOf<Held, Item>(all: Held[], offset: number, show: (held: Held) => Item): Paged<Item> {
  const end = offset + PAGE_SIZE;
  return {
    items: all.slice(offset, end).map(show),
    total: all.length,
    next_cursor: end < all.length ? `${end}` : null,
  };
}
