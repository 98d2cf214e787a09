import { HeedError } from '../core/error.ts';
import type { Runtime } from '../toolkit/runtime.ts';
import { demoRuntime } from './demo.ts';
import { describeIndexed, indexAll } from './index-command.ts';
import { print } from './terminal.ts';

export interface ServeOptions {
  http?: boolean;
  port?: string;
  demo?: boolean;
}

export async function serve(own: Runtime, options: ServeOptions): Promise<void> {
  if (options.http || options.port !== undefined) await serveWithPage(own, options);
  else (await import('../mcp/stdio.ts')).serveOverStdio(options.demo ? await demoRuntime(own) : own);
}

/** Serves over HTTP, says where, and returns the page's address. */
export async function serveWithPage(own: Runtime, { port, demo }: ServeOptions): Promise<string> {
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 65_536))
    throw new HeedError('--port takes a number up to 65535.');
  const runtime = demo ? await demoRuntime(own) : own;
  const indexed = await indexAll(runtime);
  const { serveOverHttp } = await import('../web/server.ts');
  const { origin, token } = await serveOverHttp(runtime, port === undefined ? undefined : Number(port));
  runtime.keepHot();
  const page = `${origin}/?token=${token}`;
  const hint =
    indexed.projects === 0 ? ['New sessions are picked up as they come. Add --demo to try a made-up history.'] : [];
  print(
    [
      describeIndexed(indexed),
      ...hint,
      '',
      `Review page: ${page}`,
      `MCP:         ${origin}/mcp with the header "Authorization: Bearer ${token}"`,
      '',
      'To connect Claude Code:',
      `  claude mcp add --transport http heed ${origin}/mcp --header "Authorization: Bearer ${token}"`,
    ].join('\n'),
  );
  return page;
}
