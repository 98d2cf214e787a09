import { join } from 'node:path';
import { shortHash } from '../../core/hash.ts';
import type { Atom } from '../../intentcode/types.ts';
import type { FactKind } from '../../store/facts.ts';
import type { Store } from '../../store/store.ts';
import { readTextWithin } from '../disk.ts';
import type { Site } from '../site.ts';
import type { Finding } from './findings.ts';

/** For each checkout, the keys of what was written while the person had set its rule aside. */
const PERMITTED: FactKind<{ keys: string[] }> = { name: 'hook-permitted' };
const MOST_PERMITTED = 500;
const CHECKOUTS_KEPT = 30;
const MOST_FILE_BYTES = 1_000_000;

/** Names a finding wherever in its file it moves. One about a whole file is new each time that the file's text changes. */
export function keyInTree(site: Site, rules: Atom[], finding: Finding): string {
  const { id, file, evidence } = finding;
  const text = isAboutAllText(finding, rules) ? readTextWithin(join(site.root, file ?? ''), MOST_FILE_BYTES) : '';
  return shortHash([id, file, evidence, text].join('\n'));
}

/** Where only creating a file is banned, adding to it later is no new breach. */
function isAboutAllText({ id, check, line, evidence }: Finding, rules: Atom[]): boolean {
  if (check !== 'path' && line !== null) return false;
  if (!evidence.startsWith('creates ')) return true;
  const checks = rules.find((rule) => rule.id === id)?.checks ?? [];
  return checks.some((one) => one.kind === 'path' && (!one.actions?.length || one.actions.includes('modify')));
}

export function keepPermitted(store: Store, site: Site, rules: Atom[], findings: Finding[]): void {
  if (findings.length === 0) return;
  const added = findings.slice(0, MOST_PERMITTED).map((finding) => keyInTree(site, rules, finding));
  store.database.write(() => {
    const keys = [...new Set([...permittedKeys(store, site), ...added])].slice(-MOST_PERMITTED);
    store.facts(PERMITTED).putNewest(site.project, shortHash(site.root), { keys }, CHECKOUTS_KEPT);
  });
}

/** The findings in a working tree, less what was written with the person's leave. */
export function withoutPermitted(store: Store, site: Site, rules: Atom[], findings: Finding[]): Finding[] {
  const keys = new Set(findings.length > 0 ? permittedKeys(store, site) : []);
  return keys.size === 0 ? findings : findings.filter((finding) => !keys.has(keyInTree(site, rules, finding)));
}

function permittedKeys(store: Store, site: Site): string[] {
  return store.facts(PERMITTED).get(shortHash(site.root))?.fact.keys ?? [];
}
