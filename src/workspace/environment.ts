import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Where Heed looks for sources and keeps its data. */
export interface Environment {
  env: NodeJS.ProcessEnv;
  home: string;
  data: string;
}

export function currentEnvironment(): Environment {
  const { env } = process;
  const home = homedir();
  return { env, home, data: env.HEED_HOME ? resolve(env.HEED_HOME) : join(userDataFolder(env, home), 'heed') };
}

function userDataFolder(env: NodeJS.ProcessEnv, home: string): string {
  if (process.platform === 'win32') return env.LOCALAPPDATA || join(home, 'AppData', 'Local');
  if (process.platform === 'darwin') return join(home, 'Library', 'Application Support');
  return env.XDG_DATA_HOME || join(home, '.local', 'share');
}
