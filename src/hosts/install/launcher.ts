import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../core/package.ts';
import { type Fields, listOf, stringOf } from '../../core/json.ts';
import { statOf } from '../../workspace/disk.ts';
import { HOOK_TOOL, type Host, SERVER_NAME } from '../host.ts';

/** How to start this copy of Heed. The paths are absolute, since a host's PATH is often not the terminal's. */
export interface Launcher {
  node: string;
  script: string;
  platform: NodeJS.Platform;
}

/** Links that outlast an upgrade of Node, unlike the versioned folder that they point into. */
const LASTING_NODES = [
  '/opt/homebrew/bin/node',
  '/usr/local/bin/node',
  '/home/linuxbrew/.linuxbrew/bin/node',
  '/snap/node/current/bin/node',
];

const PLAIN_WORD = /^[\w@+:./-]+$/;
const OWN_SCRIPT = /[\\/]heed\.js$/;
const OWN_COMMAND = /[\\/]heed\.js['"]? hook [a-z-]+$/;

export function currentLauncher(): Launcher {
  const lasting = LASTING_NODES.find((path) => statOf(path) && realpathSync(path) === process.execPath);
  return {
    node: lasting ?? process.execPath,
    script: join(packageFile('dist/bin/heed.js')),
    platform: process.platform,
  };
}

export function serverEntry({ node, script }: Launcher): Fields {
  return { command: node, args: [script, 'serve'] };
}

export function hookCommand({ node, script, platform }: Launcher, host: Host): string {
  const onWindows = platform === 'win32';
  const paths = [node, script].map((path) => (onWindows ? path.replaceAll('\\', '/') : path));
  const line = (quote: (path: string) => string): string => `${paths.map(quote).join(' ')} hook ${host.name}`;
  if (paths.every((path) => PLAIN_WORD.test(path))) return line((path) => path);
  switch (onWindows ? host.windowsShell : 'posix') {
    case 'posix':
      return line((path) => `'${path.replaceAll("'", `'\\''`)}'`);
    case 'powershell':
      return `& ${line((path) => `'${path.replace(/['‘’]/g, '$&$&')}'`)}`;
    case 'unknown':
      // PowerShell does not run a line that starts with a quote, and cmd has no `&` operator. Both run this.
      return `cmd /d /c call ${line((path) => `"${path.replaceAll('/', '\\')}"`)}`;
  }
}

/** Whether `heed init` wrote it, from this copy of Heed or from another. */
export function isOwnServer(entry: Fields): boolean {
  const [script, command] = listOf(entry.args);
  return OWN_SCRIPT.test(stringOf(script)) && command === 'serve';
}

export function isOwnHandler({ type, server, tool, command }: Fields): boolean {
  return type === 'mcp_tool' ? server === SERVER_NAME && tool === HOOK_TOOL : OWN_COMMAND.test(stringOf(command));
}
