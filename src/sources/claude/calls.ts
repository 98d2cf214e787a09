import path from 'node:path';
import { shortHash } from '../../core/hash.ts';
import { type Fields, fieldsOf, listOf, stringOf, textsOf, timeOf } from '../../core/json.ts';
import { rowsOf } from '../rows.ts';
import type { ToolCall } from '../source.ts';
import { CHANGING_TOOLS } from './tools.ts';

/** A call counts once its result shows that it ran. */
export function* toolCalls(file: string): Generator<ToolCall> {
  const awaited = new Map<string, ToolCall>();
  let cwd = '';
  let time = 0;
  for (const row of rowsOf(file, (line) => line.includes('"tool_use'))) {
    cwd = stringOf(row.cwd) || cwd;
    time = timeOf(row.timestamp) ?? time;
    for (const block of listOf(fieldsOf(row.message).content).map(fieldsOf)) {
      const tool = stringOf(block.name);
      if (block.type === 'tool_use' && CHANGING_TOOLS.includes(tool)) {
        awaited.set(stringOf(block.id), {
          id: shortHash(stringOf(row.uuid) + stringOf(block.id)),
          session: stringOf(row.sessionId) || path.basename(file, '.jsonl'),
          time,
          cwd,
          branch: stringOf(row.gitBranch) || undefined,
          tool,
          input: block.input,
        });
      } else if (block.type === 'tool_result') {
        const call = awaited.get(stringOf(block.tool_use_id));
        awaited.delete(stringOf(block.tool_use_id));
        if (call && ran(block)) yield call;
      }
    }
  }
}

/** A command that exits with an error did run. Any other error is a refusal or an edit that did not apply. */
function ran(result: Fields): boolean {
  return (
    result.is_error !== true || /^(?:Error: )?(?:Exit code|Command timed out)/.test(textsOf(result.content).join(''))
  );
}
