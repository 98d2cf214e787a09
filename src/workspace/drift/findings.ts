import { join } from 'node:path';
import { clip } from '../../core/format.ts';
import { shortHash } from '../../core/hash.ts';
import type { Atom } from '../../intentcode/types.ts';
import type { FactKind } from '../../store/facts.ts';
import type { Store } from '../../store/store.ts';
import { readTextWithin } from '../disk.ts';
import type { Site } from '../site.ts';

/** `block` refuses every time, `stop` refuses once, and `note` only tells. */
export const LEVELS = ['block', 'stop', 'note'] as const;
export type Level = (typeof LEVELS)[number];

export interface Finding {
  /** The atom's id. */
  id: string;
  /** The atom, as a line of IntentCode. */
  rule: string;
  /** The person's words. Empty for a rule that has none here: the agent's, or a teammate's shared one. */
  quote: string;
  /** The day on which they said it. */
  said: string | null;
  /** The rules file that it stands in. */
  rules_file?: string;
  check: string;
  file: string | null;
  line: number | null;
  evidence: string;
  level: Level;
}

/** A finding in code that was really written. */
export interface OpenFinding extends Finding {
  key: string;
  root: string;
  time: number;
  /** A hash of the offending line, or for a finding about a whole file, of the file. It is mended once that is gone. */
  witness: string;
}

const FINDINGS: FactKind<OpenFinding> = { name: 'finding' };
const MOST_KEPT = 200;
const MOST_FILE_BYTES = 4_000_000;

/** Keeps the findings of a check of the working tree, in place of earlier ones in the same files. */
export function keepFindings(store: Store, site: Site, findings: Finding[], filesChecked: string[]): void {
  const facts = store.facts(FINDINGS);
  const earlier = facts.of(site.project).filter((each) => each.root === site.root);
  const kept = findings.slice(0, MOST_KEPT).map((finding): OpenFinding => {
    const text = textOf(site, finding);
    const witness = witnessOf(finding.line === null ? text : text?.split('\n')[finding.line - 1]);
    const key = shortHash([site.root, finding.id, finding.file, witness].join('\n'));
    const time = earlier.find((each) => each.key === key)?.time ?? Date.now();
    return { ...finding, key, root: site.root, time, witness };
  });
  const ended = earlier.filter((each) => filesChecked.includes(each.file ?? '') || !stillStands(site, each));
  if (kept.length + ended.length === 0) return;
  store.database.write(() => {
    for (const { key } of ended) facts.remove(key);
    for (const finding of kept) facts.put(site.project, finding.key, finding);
  });
}

/** The kept findings whose rule still binds and whose code is still there. */
export function openFindings(store: Store, site: Site, rules: Atom[]): OpenFinding[] {
  return store
    .facts(FINDINGS)
    .of(site.project)
    .filter((finding) => finding.root === site.root)
    .filter((finding) => rules.some((rule) => rule.id === finding.id && rule.checks.length > 0))
    .filter((finding) => stillStands(site, finding));
}

export function atomOfFinding({ key, rule, file, line, evidence }: OpenFinding): Atom {
  const [kind, subject = 'sys', ...value] = rule.split(' ');
  const place = line === null ? file : `${file}:${line}`;
  const intent = clip(`${kind === 'X' ? 'no ' : ''}${value.join(' ')}`, 80);
  const described = `intent:${intent} code:${clip(`${place} ${evidence}`, 140)}`.replaceAll('|', '¦');
  const rest = { scope: 'project', authority: 'code', count: 1, age: 0 } as const;
  return { id: key, kind: '!', subject, value: described, ...rest, evidence: [], checks: [] };
}

function stillStands(site: Site, finding: OpenFinding): boolean {
  const text = textOf(site, finding);
  const parts = finding.line === null ? [text] : (text?.split('\n') ?? []);
  return parts.some((part) => witnessOf(part) === finding.witness);
}

function textOf(site: Site, { file }: Finding): string | undefined {
  return file === null ? undefined : readTextWithin(join(site.root, file), MOST_FILE_BYTES);
}

function witnessOf(text: string | undefined): string {
  return text === undefined ? 'absent' : shortHash(text.trim());
}
