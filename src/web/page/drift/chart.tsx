import type { JSX } from 'preact';
import { DAY_MS } from '../../../core/clock.ts';
import { dayOf } from '../../../core/format.ts';
import type { DriftDay } from '../../views/drift.ts';
import { dateOf } from '../words.ts';

const BARS = 30;
const HEIGHT = 100;

/** Findings over time. A bar is a day, or several once the history is longer than the chart. */
export function Chart({ days }: { days: DriftDay[] }): JSX.Element {
  const times = days.map(({ day }) => Date.parse(day));
  const last = times.at(-1) ?? 0;
  const daysEach = Math.ceil(((last - (times[0] ?? 0)) / DAY_MS + 1) / BARS);
  const first = last - (BARS * daysEach - 1) * DAY_MS;
  const dayAt = (time: number): string => dateOf(dayOf(time));
  const bars = Array.from({ length: BARS }, (_, index) => {
    const start = first + index * daysEach * DAY_MS;
    const within = days.filter(({ day }) => Date.parse(day) >= start && Date.parse(day) < start + daysEach * DAY_MS);
    const sum = (kind: 'broken' | 'stopped'): number => within.reduce((total, each) => total + each[kind], 0);
    return { start, broken: sum('broken'), stopped: sum('stopped') };
  });
  const most = Math.max(...bars.map(({ broken, stopped }) => broken + stopped));
  const scale = HEIGHT / most;
  return (
    <figure class="panel chart">
      <figcaption>
        <span class="key broken">Went against a rule</span>
        <span class="key stopped">Stopped by Heed</span>
        <span>{`At most ${most} ${daysEach === 1 ? 'a day' : `in ${daysEach} days`}`}</span>
      </figcaption>
      <svg viewBox={`0 0 ${BARS} ${HEIGHT}`} preserveAspectRatio="none" role="img" aria-label="Findings over time">
        {bars.map(({ start, broken, stopped }, index) => (
          <g key={start} transform={`translate(${index + 0.15} 0)`}>
            <title>{`${dayAt(start)}: ${broken} against a rule, ${stopped} stopped`}</title>
            <rect class="slot" width={0.7} height={HEIGHT} />
            <rect class="broken" width={0.7} y={HEIGHT - broken * scale} height={broken * scale} />
            <rect class="stopped" width={0.7} y={HEIGHT - (broken + stopped) * scale} height={stopped * scale} />
          </g>
        ))}
      </svg>
      <p class="axis">
        <span>{dayAt(first)}</span>
        <span>{dayAt(last)}</span>
      </p>
    </figure>
  );
}
