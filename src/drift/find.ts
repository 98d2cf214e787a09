import type { Change, Surroundings } from './change/change.ts';
import type { Check } from './check.ts';
import { checkBoundary } from './checks/boundary.ts';
import { checkCommand } from './checks/command.ts';
import { checkConstruct } from './checks/construct.ts';
import { checkDependency } from './checks/dependency.ts';
import { evidenceOf, type Finding, inspect, type Inspection } from './checks/inspection.ts';
import { checkNumber } from './checks/number.ts';
import { checkPath } from './checks/path.ts';
import { checkText } from './checks/text.ts';

export interface Violation<Rule> extends Finding {
  rule: Rule;
  check: Check;
}

/** A rule is reported for at most this many lines of a file, or this many commands. */
const MAX_PER_RULE_AND_FILE = 3;

function findingsOf(check: Check, inspection: Inspection): Finding[] {
  switch (check.kind) {
    case 'dependency':
      return checkDependency(check, inspection);
    case 'command':
      return checkCommand(check, inspection);
    case 'path':
      return checkPath(check, inspection);
    case 'construct':
      return checkConstruct(check, inspection);
    case 'text':
      return checkText(check, inspection);
    case 'boundary':
      return checkBoundary(check, inspection);
    case 'number':
      return checkNumber(check, inspection);
  }
}

/** Whether a change is more than the findings, as a commit is that brings a lockfile along with its manifest. */
function isPartOfMore(findings: Finding[], { files, commands }: Inspection): boolean {
  const found = new Set(findings.map(({ file }) => file));
  return commands.length === 0 && files.some(({ path, from }) => !found.has(path) && !found.has(from ?? path));
}

/** What a change does against the rules' checks, in the order of the rules. Reusing check objects makes it faster. */
export function findViolations<Rule extends { checks: Check[] }>(
  rules: Rule[],
  change: Change,
  surroundings: Surroundings,
): Violation<Rule>[] {
  const inspection = inspect(change, surroundings);
  const violations: Violation<Rule>[] = [];
  for (const rule of rules) {
    const reported = new Map<string | null, Set<number | string>>();
    for (const check of rule.checks) {
      const findings = findingsOf(check, inspection);
      if ('direct' in check && check.direct && isPartOfMore(findings, inspection)) continue;
      for (const { file, line, evidence } of findings) {
        const places = reported.get(file) ?? new Set();
        if (places.size >= MAX_PER_RULE_AND_FILE || places.has(line ?? evidence)) continue;
        reported.set(file, places.add(line ?? evidence));
        violations.push({ rule, check, file, line, evidence: evidenceOf(evidence) });
      }
    }
  }
  return violations;
}
