import type { Check } from '../drift/check.ts';
import { checkSchema } from '../drift/check-schema.ts';
import { formatLine, splitLine } from './parse.ts';
import { SHARED_FILE, type Atom, type SharedEntry } from './types.ts';

const SEPARATOR = ' :: ';
const UNCHECKED = 'unchecked';
const HEADER = `# Rules for coding agents, read by Heed. One a line: K subject value, such as "X deps axios".
# K is G goal, N constraint, D decision (chosen>rejected), X forbidden, F function, E flow or Q question.
# After "::" come the rule's checks as JSON, or "${UNCHECKED}". Leave that part out and Heed works them out.
`;

/** The team's file: one sorted line an atom, with its checks and none of the person's quotes. */
export function formatSharedFile(atoms: Atom[]): string {
  const lines = atoms.map(
    (atom) => `${formatLine(atom).replace(/\s+/g, ' ')}${SEPARATOR}${formatChecks(atom.checks)}\n`,
  );
  return `${HEADER}\n${[...new Set(lines)].sort().join('')}`;
}

function formatChecks(checks: Check[]): string {
  if (checks.length === 0) return UNCHECKED;
  return JSON.stringify(checks.length === 1 ? checks[0] : checks).replaceAll(':: ', String.raw`:\u003a `);
}

/** A line that cannot be read becomes a problem, and the others still hold. */
export function parseSharedFile(text: string): { entries: SharedEntry[]; problems: string[] } {
  const entries: SharedEntry[] = [];
  const problems: string[] = [];
  for (const [index, written] of text.split(/\r\n?|\n/).entries()) {
    const line = written.trim();
    if (!line || line.startsWith('#')) continue;
    const entry = parseEntry(line);
    if ('reason' in entry) problems.push(`${SHARED_FILE}:${index + 1}: ${entry.reason}`);
    else entries.push(entry);
  }
  return { entries, problems };
}

function parseEntry(line: string): SharedEntry | { reason: string } {
  if (/^(?:<{7}|={7}|>{7})/.test(line)) return { reason: 'This marks a merge conflict. Keep the rules and delete it.' };
  const at = line.lastIndexOf(SEPARATOR);
  const checks = at < 0 ? undefined : line.slice(at + SEPARATOR.length).trim();
  const words = checks === undefined ? line.replace(/\s# .*/, '') : line.slice(0, at);
  const parsed = splitLine(words.replace(/^[gndxfeq](?=\s)/, (kind) => kind.toUpperCase()));
  if ('reason' in parsed || checks === undefined) return parsed;
  if (checks.toLowerCase() === UNCHECKED) return { ...parsed, checks: [] };
  let json: unknown;
  try {
    json = JSON.parse(checks);
  } catch {
    return {
      reason: `After "::" must come JSON or "${UNCHECKED}". Mend it, or delete it and Heed works the check out.`,
    };
  }
  const valid = checkSchema.array().safeParse([json].flat());
  if (valid.success) return { ...parsed, checks: valid.data };
  const [issue] = valid.error.issues;
  return {
    reason: `The check is not valid (${[...(issue?.path.slice(1) ?? []), issue?.message].join(': ')}). Mend or delete it.`,
  };
}
