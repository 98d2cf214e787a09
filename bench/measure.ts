import assert from 'node:assert/strict';
import { clip } from '../src/core/format.ts';
import type { History } from './history/transcripts.ts';
import { outputOf, SCRATCH, startNode } from './processes.ts';

/** Null where a cell does not apply. */
export type Row = [label: string, ...cells: (number | null)[]];

export interface Table {
  title: string;
  columns: string[];
  rows: Row[];
}

export interface Setting {
  megabytes: number;
  /** Each is written at first use. */
  small(): History;
  large(): History;
  /** Narrows the table of tools to this one. */
  tool?: string;
}

export interface Trial<Input, Answer> {
  name: string;
  /** Not timed. */
  prepare(run: number): Input | Promise<Input>;
  work(input: Input): Promise<Answer>;
  /** Not timed. A wrong answer fails the benchmark, however fast it came. */
  isRight(answer: Answer, input: Input): boolean | Promise<boolean>;
}

export interface Runs {
  runs: number;
  /** Runs before those that count. */
  warmUps?: number;
  /** Slow work stops early once it has taken this long, with three runs done. */
  enoughMs?: number;
}

const FEWEST_RUNS = 3;

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** The median time in milliseconds. */
export async function timed<Input, Answer>(
  { runs, warmUps = 0, enoughMs = Infinity }: Runs,
  trial: Trial<Input, Answer>,
): Promise<number> {
  const times: number[] = [];
  let spent = 0;
  for (let run = 0; run < warmUps + runs && (times.length < FEWEST_RUNS || spent < enoughMs); run++) {
    const input = await trial.prepare(run);
    const start = performance.now();
    const answer = await trial.work(input);
    const took = performance.now() - start;
    if (!(await trial.isRight(answer, input))) {
      assert.fail(`${trial.name} gave a wrong answer: ${clip(JSON.stringify(answer), 600)}`);
    }
    if (run < warmUps) continue;
    times.push(took);
    spent += took;
  }
  return median(times);
}

export function nothing(): void {}

/** The time of `node -e 0`. Each table measures its own, since a machine's speed wanders. */
export function timeOfStart(): Promise<number> {
  return timed(
    { runs: 11 },
    {
      name: 'node -e 0',
      prepare: nothing,
      work: () => outputOf(startNode({ home: SCRATCH, cwd: SCRATCH }, ['-e', '0'])),
      isRight: (output) => output === '',
    },
  );
}

export function inStarts(title: string, start: number): string {
  return `${title}, in starts of ${start.toFixed(0)} ms`;
}

/** A row for each label, from a set of figures for each column. */
export function rowsOf(columns: Record<string, number>[]): Row[] {
  const labels = new Set(columns.flatMap((column) => Object.keys(column)));
  return [...labels].map((label) => [label, ...columns.map((column) => column[label] ?? null)]);
}

export function markdownOf({ title, columns, rows }: Table): string {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  const figure = (value: number | null): string =>
    value === null ? '' : String(value >= 100 ? Math.round(value) : Number(value.toPrecision(value < 1 ? 2 : 3)));
  return [
    line([title, ...columns]),
    line(['---', ...columns.map(() => '---:')]),
    ...rows.map(([label, ...cells]) => line([label, ...cells.map(figure)])),
  ].join('\n');
}
