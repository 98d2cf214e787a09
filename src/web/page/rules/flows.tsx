import type { JSX } from 'preact';
import { clip } from '../../../core/format.ts';
import type { Flow } from '../../views/rules.ts';
import { type Arrow, layOut } from './flow-layout.ts';

const MOST_DRAWN = 60;
const COLUMN = 150;
const BOX = { width: 124, height: 32 };
const ROW = 40;
const LETTER_WIDTH = 6.5;

const middleOf = (column: number): number => COLUMN * (column + 0.5);

/** A column for each part and a row for each flow, so that no arrow or label crosses another. */
export function Flows({ flows }: { flows: Flow[] }): JSX.Element {
  const { parts, arrows } = layOut(flows.slice(0, MOST_DRAWN));
  const height = BOX.height + ROW * (arrows.length + 0.5);
  const spoken = arrows.map(({ from, to, label }) => `${from} to ${to}: ${label}`).join('. ');
  return (
    <section class="panel flows" aria-label="Flows">
      <div tabIndex={0}>
        <svg width={COLUMN * parts.length} height={height} role="img" aria-label={spoken}>
          <marker id="tip" viewBox="0 0 8 8" refX={8} refY={4} markerWidth={6} markerHeight={6} orient="auto">
            <path d="M0 0L8 4L0 8z" />
          </marker>
          {parts.map((part, column) => (
            <g key={part} class="part" transform={`translate(${middleOf(column)} 1)`}>
              <title>{part}</title>
              <line y1={BOX.height} y2={height} />
              <rect x={-BOX.width / 2} {...BOX} rx={8} />
              <text y={BOX.height / 2 + 4}>{clip(part, 16)}</text>
            </g>
          ))}
          {arrows.map((arrow, row) => (
            <Step key={row} arrow={arrow} y={BOX.height + ROW * (row + 1)} />
          ))}
        </svg>
      </div>
      {flows.length > MOST_DRAWN && (
        <p class="hint">{`${flows.length - MOST_DRAWN} more are only in the list below.`}</p>
      )}
    </section>
  );
}

function Step({ arrow: { start, end, label }, y }: { arrow: Arrow; y: number }): JSX.Element {
  const [from, to] = [middleOf(start), middleOf(end)];
  const room = Math.max(Math.abs(to - from), COLUMN);
  return (
    <g class="step">
      <title>{label}</title>
      <path d={from === to ? `M${from} ${y - 4}h24v10h-24` : `M${from} ${y}H${to}`} marker-end="url(#tip)" />
      <text x={(from + to) / 2} y={y - 9}>
        {clip(label, Math.floor(room / LETTER_WIDTH))}
      </text>
    </g>
  );
}
