import { HeedError } from '../core/error.ts';
import { count } from '../core/format.ts';
import { redact } from '../core/redact.ts';
import { askClaude } from './claude.ts';
import { askCodex } from './codex.ts';
import type { Driver, Executor, ExecutorSettings } from './executor.ts';
import { askOpenAi } from './openai.ts';

export type { Executor } from './executor.ts';

const DRIVERS: Record<ExecutorSettings['kind'], Driver> = { claude: askClaude, codex: askCodex, openai: askOpenAi };
const DEFAULT_TIMEOUT_SECONDS = 240;

/** The model in the person's settings, or nothing if they have named none. Prompts are redacted on their way to it. */
export function executorOf({ executor }: { executor?: ExecutorSettings }): Executor | undefined {
  if (!executor) return undefined;
  const timeout = (executor.timeout_seconds ?? DEFAULT_TIMEOUT_SECONDS) * 1000;
  return {
    async ask(question) {
      const patience = Math.ceil(Math.min(timeout, question.patience ?? timeout));
      const signal = AbortSignal.timeout(patience);
      // Some validators refuse a schema that names a dialect.
      const schema = { ...question.schema, $schema: undefined };
      try {
        return await DRIVERS[executor.kind]({ ...question, prompt: redact(question.prompt), schema }, executor, signal);
      } catch (error) {
        if (!signal.aborted) throw error;
        const mend =
          patience < timeout ? 'Try a faster model' : 'Check that it runs, or raise executor.timeout_seconds';
        throw new HeedError(`The model gave no answer within ${count(Math.ceil(patience / 1000), 'second')}. ${mend}.`);
      }
    },
  };
}
