import { containing, listOf } from '../intentcode/words.ts';
import type { EXPERTISE_LEVELS, RISK_LEVELS } from './schema.ts';
import { isNegated, wordsOf } from './wording.ts';

type RiskLevel = (typeof RISK_LEVELS)[number];
type ExpertiseLevel = (typeof EXPERTISE_LEVELS)[number];

const RISK_WORDS: [RiskLevel, string[]][] = [
  ['low', listOf('low minimal zero conservative cautious averse niskie niska niski')],
  ['medium', listOf('medium moderate średnie średnia średni')],
  ['high', listOf('high aggressive wysokie wysoka wysoki')],
];
const EXPERTISE_WORDS: [ExpertiseLevel, string[]][] = [
  ['beginner', listOf('beginner novice junior newbie początkujący')],
  ['intermediate', listOf('intermediate mid średniozaawansowany')],
  ['expert', listOf('expert senior advanced ekspert')],
];

/** What can stand beside a level that is a tolerance. Any other word may make it something else: "high traffic". */
const ABOUT_TOLERANCE = new Set(
  listOf(`risk risks tolerance appetite level amount degree of for on in to at a an the my our your i id im ill we wed well
    is be am are keep it its stay lets let us go going with say said guess think suppose would will can could should take
    accept acceptable tolerate want prefer choose pick set make call put fine ok okay good happy comfortable very
    fairly pretty quite rather really relatively extremely super probably maybe definitely please thanks here this one
    task change time now as possible side only just then yes enough ryzyko tolerancja ryzyka`),
);
/** "This is high risk" describes the work, and if anything asks for care. */
const DESCRIBES_THE_WORK =
  /\b(?:(?:this|it|that|task|change|risks?) (?:is|are)|its|thats) (?:an? )?(?:\w+ )?(?:low|medium|high)\b/;
const CONTRAST = containing('but except');
const CLAUSE_BREAK = /[,;:.!?()\n—–]|\s-\s|\b(?:because|since|so|as|and|given)\b/i;

function soleLevel<Level>(text: string, table: [Level, string[]][]): [Level, string[]] | undefined {
  const words = new Set(wordsOf(text));
  const [only, ...others] = table.filter(([, names]) => names.some((name) => words.has(name)));
  return others.length > 0 || isNegated(text) || CONTRAST.test(text) ? undefined : only;
}

/** The tolerance that some words plainly name. Nothing is guessed from "not high" or "the stakes are high". */
export function riskLevelOf(text: string): RiskLevel | undefined {
  const [level, names = []] = soleLevel(text, RISK_WORDS) ?? [];
  const isNamed = text
    .split(CLAUSE_BREAK)
    .map(wordsOf)
    .filter((words) => words.some((word) => names.includes(word)))
    .filter((words) => !DESCRIBES_THE_WORK.test(words.join(' ')))
    .some((words) => words.every((word) => names.includes(word) || ABOUT_TOLERANCE.has(word)));
  return isNamed ? level : undefined;
}

export function expertiseLevelOf(text: string): ExpertiseLevel | undefined {
  return soleLevel(text, EXPERTISE_WORDS)?.[0];
}
