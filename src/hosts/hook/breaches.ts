import { shortHash } from '../../core/hash.ts';
import type { Finding } from '../../workspace/drift/findings.ts';
import type { Visit } from './visit.ts';

const MOST_REMEMBERED = 200;

/** Names a breach wherever in its file it moves. */
export function keyOf({ id, file, evidence }: Finding, also = ''): string {
  return shortHash([id, file, evidence, also].join('\n'));
}

/** Names a rule in one file, or with no file, anywhere: a command does not say what it will write. */
export function reachOf({ id, file }: Pick<Finding, 'id' | 'file'>): string {
  return shortHash([id, file].join('\n'));
}

export function remembered(earlier: string[] = [], keys: string[]): string[] {
  return [...new Set([...earlier, ...keys])].slice(-MOST_REMEMBERED);
}

/** The findings that may stop the agent. With `enforce` at `note`, none may. */
export async function binding({ workspace }: Visit, findings: Finding[]): Promise<Finding[]> {
  const enforce = await workspace.settings.enforcement();
  return enforce === 'stop' ? findings.filter(({ level }) => level !== 'note') : [];
}
