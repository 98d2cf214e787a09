import assert from 'node:assert/strict';
import { type Caller, overCommandLine, overHttp, overStdio, using } from '../clients.ts';
import { Wording } from '../history/wording.ts';
import { inStarts, type Row, type Runs, type Setting, type Table, timed, timeOfStart } from '../measure.ts';
import { TOOL_CASES } from '../tool-cases.ts';
import { indexed } from './indexing.ts';

interface Way {
  caller: Caller;
  runs: Runs;
  /** A quicker caller on the same store, for the calls that are not timed. */
  setUp?: Caller;
  project?: string;
}

const WARM: Runs = { runs: 15, warmUps: 2, enoughMs: 250 };
const COLD: Runs = { runs: 3 };

export async function tools({ small, large, tool: only }: Setting): Promise<Table> {
  const [little, big] = [await indexed(small()), await indexed(large())];
  const wording = new Wording(9);
  const start = await timeOfStart();

  const measure = async (listed: string[], ways: Way[]): Promise<Row[]> => {
    const missing = listed.filter((name) => !TOOL_CASES[name]);
    assert(missing.length === 0, `bench/tool-cases.ts has no input for ${missing.join(', ')}`);
    const rows: Row[] = [];
    for (const [tool, cases] of Object.entries(TOOL_CASES)) {
      if (!listed.includes(tool) || (only && only !== tool)) continue;
      for (const { label, input, isRight } of cases) {
        const row: Row = [`\`${tool}\`, ${label}`];
        for (const { caller, runs, setUp = caller, project } of ways) {
          const took = await timed(runs, {
            name: row[0],
            prepare: () => input(wording, setUp, project),
            work: (given) => caller.call(tool, given),
            isRight,
          });
          row.push(took / start);
        }
        rows.push(row);
      }
    }
    return rows;
  };

  const rows = await using(overStdio(little), (onLittle) =>
    using(overStdio(big), (stdio) =>
      using(overHttp(big), async (http) =>
        measure(await stdio.toolNames(), [
          { caller: onLittle, runs: WARM },
          { caller: stdio, runs: WARM },
          { caller: http, runs: WARM, project: big.projects[1] },
          { caller: overCommandLine(big), runs: COLD, setUp: stdio, project: big.projects[2] },
        ]),
      ),
    ),
  );
  const columns = [`stdio, ${little.name}`, ...['stdio', 'HTTP', 'CLI'].map((way) => `${way}, ${big.name}`)];
  return { title: inStarts('tool', start), columns, rows };
}
