import type { JSX } from 'preact';
import { count } from '../../../core/format.ts';
import type { ShownRule } from '../../views/rules.ts';
import { Quote } from '../parts/quote.tsx';
import { dateOf, details } from '../words.ts';
import { RuleWords } from './rule-words.tsx';

export function sourceOf({ file, time }: ShownRule['quotes'][number]): string {
  return file ?? dateOf(time);
}

/** The earlier times that it was said, and the rules that it replaced. */
export function RuleHistory({ rule: { quotes, replaced, count: times } }: { rule: ShownRule }): JSX.Element | null {
  const earlier = quotes.slice(1);
  if (earlier.length + replaced.length === 0) return null;
  return (
    <details>
      <summary>
        {details(
          earlier.length > 0 && `Said ${Math.max(times, quotes.length)} times`,
          replaced.length > 0 && `Replaced ${count(replaced.length, 'earlier rule')}`,
        )}
      </summary>
      {earlier.map((quote, index) => (
        <Quote key={index} text={quote.text} source={sourceOf(quote)} />
      ))}
      {replaced.map(({ line, time, quote }, index) => (
        <div key={index}>
          <s>
            <RuleWords line={line} />
          </s>
          {quote && <Quote text={quote} source={`replaced ${dateOf(time)}`} />}
        </div>
      ))}
    </details>
  );
}
