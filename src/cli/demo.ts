import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageFile } from '../core/package.ts';
import { callTool } from '../toolkit/call.ts';
import { Runtime } from '../toolkit/runtime.ts';
import { readText } from '../sources/files.ts';

const DEMO_PROJECT = '/demo/shop';

/** Reads only the demo history, into a store that is deleted at exit. */
export async function demoRuntime({ toolbox }: Runtime): Promise<Runtime> {
  const home = mkdtempSync(join(tmpdir(), 'heed-demo-'));
  process.on('exit', () => rmSync(home, { recursive: true, force: true }));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(0));
  const env = { CLAUDE_CONFIG_DIR: packageFile('fixtures/demo') };
  const runtime = new Runtime(toolbox, { env, home, data: join(home, 'data') }, DEMO_PROJECT);
  await replayAgentCalls(runtime);
  return runtime;
}

/** Flows, contracts, distilled intents and examples come from an agent's calls, which no transcript replays. */
async function replayAgentCalls(runtime: Runtime): Promise<void> {
  const calls: { tool: string; input: Record<string, unknown> }[] = JSON.parse(
    readText(packageFile('fixtures/demo/calls.json')),
  );
  const context = await runtime.context({ connection: 'demo', longLived: false });
  let last: Record<string, unknown> = {};
  for (const { tool, input } of calls) {
    // An answer goes to the job that the call before it handed out.
    const job = input.answer ? last.job : undefined;
    last = (await callTool(runtime.toolbox, tool, job ? { ...input, job } : input, context)).output;
  }
}
