import { clip, cut, dayOf } from '../../core/format.ts';
import { redact } from '../../core/redact.ts';
import type { Change, Surroundings } from '../../drift/change/change.ts';
import { findViolations } from '../../drift/find.ts';
import { formatLine } from '../../intentcode/parse.ts';
import { type Atom, SHARED_FILE } from '../../intentcode/types.ts';
import { SPECSTORY_FOLDER } from '../../sources/table.ts';
import { type Finding, type Level, LEVELS } from './findings.ts';

const MOST_QUOTED = 400;
const MOST_EVIDENCE = 200;

/** Where a change goes against the rules, the gravest first. */
export function findingsOf(rules: Atom[], change: Change, surroundings: Surroundings): Finding[] {
  const findings = findViolations(rules, change, surroundings)
    // A file that states a rule has to name what it bans.
    .filter(
      ({ rule, file, check }) => check.kind === 'path' || (file !== SHARED_FILE && file !== rule.evidence[0]?.file),
    )
    .map(({ rule, check, file, line, evidence }): Finding => {
      return {
        ...citationOf(rule),
        check: check.kind,
        file: file && redact(file),
        line,
        evidence: clip(redact(evidence), MOST_EVIDENCE),
        level: levelOf(rule),
      };
    });
  return LEVELS.flatMap((level) => findings.filter((finding) => finding.level === level));
}

/** A rule with the words behind it. */
export function citationOf(rule: Atom): Pick<Finding, 'id' | 'rule' | 'quote' | 'said' | 'rules_file'> {
  const evidence = rule.evidence.find((each) => each.quote && !each.file) ?? rule.evidence[0];
  return {
    id: rule.id,
    rule: formatLine(rule),
    quote: cut(evidence?.quote ?? '', MOST_QUOTED),
    said: evidence ? dayOf(evidence.time) : null,
    // The one source that can arrive with a clone is not known to be the person's.
    rules_file: evidence?.file ?? (rule.authority === 'file' ? SPECSTORY_FOLDER : undefined),
  };
}

/** A guess never blocks, and neither do words that bind for one turn. */
export function levelOf({ authority, scope, habit }: Atom): Level {
  if (authority === 'confirmed') return 'block';
  return (authority === 'explicit' || authority === 'file') && scope !== 'turn' && habit === undefined
    ? 'stop'
    : 'note';
}
