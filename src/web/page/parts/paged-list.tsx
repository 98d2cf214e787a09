import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { PAGE_SIZE, type Paged } from '../../views/paging.ts';
import type { Pages } from '../hooks/use-paged.ts';
import { List, type ListProps } from './list.tsx';
import { LeftOut, Problem, type WithLeftOut } from './messages.tsx';

interface Props<Item> extends ListProps<Item> {
  pages: Pages<Paged<Item> & WithLeftOut>;
  empty: JSX.Element;
}

export function PagedList<Item>({ pages, empty, ...list }: Props<Item>): JSX.Element {
  const { data, error, number, forward, back } = pages;
  const top = useRef<HTMLDivElement>(null);
  const turn = (move: () => void): void => {
    move();
    top.current?.scrollIntoView();
  };
  // The last row of the last page was dismissed.
  useEffect(() => void (data?.items.length === 0 && number > 0 && back()), [data]);

  if (!data) return error ? <Problem text={error} /> : <p class="hint loading">Loading…</p>;
  const { items, total, next_cursor: next } = data;
  const [first, last, all] = [number * PAGE_SIZE + 1, number * PAGE_SIZE + items.length, total].map((amount) =>
    amount.toLocaleString('en'),
  );
  return (
    <div ref={top} class="paged">
      <Problem text={error} />
      <List {...list} items={items} />
      {total === 0 && empty}
      {(next || number > 0) && (
        <div class="pager">
          <span>{`${first}–${last} of ${all}`}</span>
          <button disabled={number === 0} onClick={() => turn(back)}>
            Previous
          </button>
          <button disabled={!next} onClick={() => next && turn(() => forward(next))}>
            Next
          </button>
        </div>
      )}
      <LeftOut of={data} />
    </div>
  );
}
