import { proseLines } from '../classify/prose.ts';
import { splitSentences } from '../classify/split.ts';
import { oneLine } from '../core/format.ts';
import { splitChoice } from '../intentcode/choice.ts';
import { termsOf } from '../intentcode/terms.ts';
import type { Atom } from '../intentcode/types.ts';
import { containing, oneOf, startingWith } from '../intentcode/words.ts';
import { riskLevelOf } from './levels.ts';
import type { ChecklistField } from './schema.ts';
import { isNegated, saysSomething } from './wording.ts';

const MOST_READ = 5000;
const MOST_RULES_A_FIELD = 3;
const MOST_OFFERED = 200;

/** Words that open a part of a request, and whether they belong in the answer. The first row that fits wins. */
const CUES: { field: ChecklistField; words: string; kept?: true }[] = [
  { field: 'non_goals', words: 'out_of_scope: non-goals: non-goal: poza_zakresem:' },
  {
    field: 'failure_criteria',
    words: "don't_break do_not_break don't_lose do_not_lose must_not must_never",
    kept: true,
  },
  { field: 'failure_criteria', words: 'without_breaking without_losing without_slowing', kept: true },
  {
    field: 'non_goals',
    words: "don't do_not never leave no_need_to no_new no_changes without_touching without_changing nie_ruszaj",
    kept: true,
  },
  { field: 'why', words: 'because so_that in_order_to why: ponieważ bo żeby' },
  {
    field: 'success_criteria',
    words: "done_when it's_done_when done_means make_sure make_sure_that ensure ensure_that success:",
  },
];
/** These open a part only at the start of a clause: "users don't see it" rules nothing out. */
const NEEDS_A_PAUSE = startingWith("don't do_not never leave must_not must_never");
const CLAUSE_OPENING = new RegExp(`(?:^|[,;:(–—-]|\\b${oneOf('and but please just')})\\s*$`, 'i');
const JOINING_WORD = new RegExp(`(?:^|\\s)${oneOf('and but please just')}$`, 'i');
const NEW_STATEMENT = new RegExp(`[,;] ${oneOf("this it it's we i")}`, 'i');
const EXPECTS = containing('should must');
const NAMES_RISK = containing('risk');
const CALLS_FOR_CARE = containing('careful carefully cautious safely production prod payments customer_data');
const IS_THROWAWAY = containing('prototype spike throwaway proof_of_concept');

/** What the form offers for each field: the request's own clauses, then the standing rules that bear on it. */
export function defaultsFor(request: string, rules: Atom[]): Partial<Record<ChecklistField, string>> {
  const text = request.slice(0, MOST_READ);
  const sentences = proseLines(text)
    .flatMap((line) => splitSentences(text, line))
    .map(({ start, end }) => oneLine(text.slice(start, end)));
  const offers = [...sentences.flatMap(offersIn), ...offersOfRules(text, rules), ...riskIn(text)];
  const defaults: Partial<Record<ChecklistField, string>> = {};
  for (const [field] of offers) {
    const items = offers.filter((offer) => offer[0] === field && saysSomething(offer[1])).map(([, item]) => item);
    if (items.length > 0) defaults[field] = [...new Set(items)].join(field === 'why' ? '; ' : '\n');
  }
  return defaults;
}

type Offer = [field: ChecklistField, text: string];

function offersIn(sentence: string): Offer[] {
  const cues = CUES.flatMap(({ field, words, kept }) =>
    Array.from(sentence.matchAll(new RegExp(containing(words), 'gi')), ({ index, 0: cue }) => {
      return { field, cue, index, from: kept ? index : index + cue.length };
    }),
  )
    .filter(
      ({ cue, index }) =>
        !NEEDS_A_PAUSE.test(cue) || CLAUSE_OPENING.test(sentence.slice(Math.max(0, index - 10), index)),
    )
    .sort((a, b) => a.index - b.index)
    .filter(({ index }, place, all) => index !== all[place - 1]?.index);
  if (cues.length > 0)
    return cues.map(({ field, from }, place) => [
      field,
      tidied(sentence.slice(from, cues[place + 1]?.index).split(NEW_STATEMENT)[0] ?? ''),
    ]);
  return EXPECTS.test(sentence) && !sentence.endsWith('?')
    ? [[isNegated(sentence) ? 'failure_criteria' : 'success_criteria', tidied(sentence)]]
    : [];
}

function tidied(part: string): string {
  return part
    .trim()
    .replace(JOINING_WORD, '')
    .replace(/[\s,;:.!(–—-]{1,6}$/, '');
}

function riskIn(request: string): Offer[] {
  const named = request.split(/[,;.\n]/).find((clause) => NAMES_RISK.test(clause));
  const implied = CALLS_FOR_CARE.test(request) ? 'low' : IS_THROWAWAY.test(request) ? 'high' : undefined;
  const level = (named && riskLevelOf(named)) || implied;
  return level ? [['risk_tolerance', level]] : [];
}

/** Protected files are out of scope, other bans are outcomes to avoid, and a related constraint is part of success. */
function offersOfRules(request: string, rules: Atom[]): Offer[] {
  const terms = new Set(termsOf(request));
  const offers = rules
    .filter(({ scope, authority }) => (scope === 'project' || scope === 'personal') && authority !== 'agent')
    .map((rule) => ({
      rule,
      shared: termsOf(`${rule.subject} ${rule.value}`).filter((term) => terms.has(term)).length,
    }))
    .sort((a, b) => b.shared - a.shared || a.rule.age - b.rule.age)
    .flatMap(({ rule, shared }): Offer[] => {
      const isBan = rule.kind === 'X' || (rule.kind === 'D' && Boolean(splitChoice(rule.value).rejected));
      if (rule.checks.some(({ kind }) => kind === 'path')) return [['non_goals', wordsOfRule(rule)]];
      if (isBan && (shared > 0 || rule.checks.length > 0))
        return [['failure_criteria', `breaks the rule: ${wordsOfRule(rule)}`]];
      return rule.kind === 'N' && shared > 0 ? [['success_criteria', wordsOfRule(rule)]] : [];
    });
  const taken = new Map<ChecklistField, number>();
  return offers.filter(([field]) => {
    taken.set(field, (taken.get(field) ?? 0) + 1);
    return (taken.get(field) ?? 0) <= MOST_RULES_A_FIELD;
  });
}

function wordsOfRule({ kind, value, evidence }: Atom): string {
  const quote = tidied(oneLine(evidence[0]?.quote ?? ''));
  return quote && quote.length <= MOST_OFFERED ? quote : `${kind === 'X' ? 'never ' : ''}${value}`;
}
