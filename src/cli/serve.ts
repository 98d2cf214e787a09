import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HeedError } from '../core/error.ts';
import { packageFile } from '../core/package.ts';
import { Runtime } from '../toolkit/runtime.ts';
import { describeIndexed, indexAll } from './index-command.ts';
import { print } from './terminal.ts';

export interface ServeOptions {
  http?: boolean;
  port?: string;
  demo?: boolean;
}

const DEMO_PROJECT = '/demo/shop';

export async function serve(own: Runtime, { http, port, demo }: ServeOptions): Promise<void> {
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 65_536))
    throw new HeedError('--port takes a number up to 65535.');
  const runtime = demo ? demoRuntime(own) : own;
  if (!http && port === undefined) return (await import('../mcp/stdio.ts')).serveOverStdio(runtime);

  const indexed = await indexAll(runtime);
  const { serveOverHttp } = await import('../web/server.ts');
  const { origin, token } = await serveOverHttp(runtime, port === undefined ? undefined : Number(port));
  runtime.keepHot();
  const hint =
    indexed.projects === 0 ? ['New sessions are picked up as they come. Add --demo to try a made-up history.'] : [];
  print(
    [
      describeIndexed(indexed),
      ...hint,
      '',
      `Review page: ${origin}/?token=${token}`,
      `MCP:         ${origin}/mcp with the header "Authorization: Bearer ${token}"`,
      '',
      'To connect Claude Code:',
      `  claude mcp add --transport http heed ${origin}/mcp --header "Authorization: Bearer ${token}"`,
    ].join('\n'),
  );
}

/** Reads only the demo history, into a store that is deleted at exit. */
function demoRuntime({ toolbox }: Runtime): Runtime {
  const home = mkdtempSync(join(tmpdir(), 'heed-demo-'));
  process.on('exit', () => rmSync(home, { recursive: true, force: true }));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(0));
  const env = { CLAUDE_CONFIG_DIR: packageFile('fixtures/demo') };
  return new Runtime(toolbox, { env, home, data: join(home, 'data') }, DEMO_PROJECT);
}
