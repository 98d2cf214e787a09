#!/usr/bin/env node
import type { Runtime } from '../src/toolkit/runtime.ts';

async function createRuntime(): Promise<Runtime> {
  const [{ CATALOG }, { LOADERS }, { Runtime }, { currentEnvironment }] = await Promise.all([
    import('../tools/catalog.ts'),
    import('../tools/loaders.ts'),
    import('../src/toolkit/runtime.ts'),
    import('../src/workspace/environment.ts'),
  ]);
  return new Runtime({ catalog: CATALOG, loaders: LOADERS }, currentEnvironment(), process.cwd());
}

/** What a host starts skips the argument parser. */
async function main(args: string[]): Promise<void> {
  if (args[0] === 'hook' && !args.includes('--help')) {
    await (await import('../src/hosts/hook/command.ts')).runHook(args[1]);
  } else if (args.length === 1 && args[0] === 'serve') {
    const [runtime, { serveOverStdio }] = await Promise.all([createRuntime(), import('../src/mcp/stdio.ts')]);
    serveOverStdio(runtime);
  } else {
    const [runtime, { runCli }] = await Promise.all([createRuntime(), import('../src/cli/program.ts')]);
    await runCli(runtime, args);
  }
}

void main(process.argv.slice(2));
