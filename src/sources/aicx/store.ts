import path from 'node:path';
import { readIfPresent } from '../files.ts';

const ROOT_FOLDERS = ['store', 'non-repository-contexts'];
const STORAGE_HOME = /^(?:\[storage\].*\n(?:[^[\n].*\n|\n){0,100}? *|storage\.)home *= *(?:"([^"\n]+)"|'([^'\n]+)')/m;

const PROJECT = '(?:(?<project>[^/]+/[^/]+)/)?';
const KIND = '(?:conversation|plan|report|other)s?';
const NAME = String.raw`\k<day>_\k<agent>_(?<session>[a-z\d-]+)_\d{3,}(?:-c[a-f\d]{6})?\.md`;

/** The path of a chunk below a root. Its project, day, agent and session come from here alone. */
export const CHUNK_PATH = new RegExp(`^${PROJECT}(?<day>[^/]+)/${KIND}/(?<agent>[^/]+)/${NAME}$`, 'i');

export function aicxRoots(env: NodeJS.ProcessEnv, home: string): string[] {
  const usual = path.join(home, '.aicx');
  const named = env.AICX_HOME || configuredHome(usual) || usual;
  const folder = path.resolve(home, named.replace(/^~(?=$|[\\/])/, '.'));
  const aicxHome = path.basename(folder) === 'store' ? path.dirname(folder) : folder;
  return ROOT_FOLDERS.map((name) => path.join(aicxHome, name));
}

function configuredHome(usual: string): string | undefined {
  const [, basic, literal] = STORAGE_HOME.exec(readIfPresent(path.join(usual, 'config.toml'))) ?? [];
  return basic?.replaceAll('\\\\', '\\') ?? literal;
}

/** The two places where a chunk's sidecar can be, the usual one first. */
export function sidecarsOf(chunk: string): [string, string] {
  const stem = chunk.slice(0, -'.md'.length);
  const nameStart = stem.lastIndexOf(path.sep) + 1;
  return [`${stem}.meta.json`, `${stem.slice(0, nameStart)}sidecars${path.sep}${stem.slice(nameStart)}.json`];
}
