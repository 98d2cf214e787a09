import { shortHash } from '../core/hash.ts';
import type { Evidence } from '../intentcode/types.ts';
import { containing } from '../intentcode/words.ts';
import type { Agreement, Answerer, Vouched } from './agreement.ts';
import { expertiseLevelOf, riskLevelOf } from './levels.ts';
import { withoutBullet } from './schema.ts';
import { excludes, gistOf, isNegated } from './wording.ts';

/** How a round of answers arrived: from the person in a form, or from the agent, whose words may be theirs. */
export type Witness = { session: string; time: number } & (
  | { via: 'form' }
  | { via: 'agent'; findQuote: (words: string) => Evidence | undefined }
);

const CLAUSE_BREAK = /[,;:.!?](?:\s|$)|\n/;
const SENTENCE_PART = /[;.!?](?:\s|$)|\n|\sbut\s/;
const WORDS_A_NEGATION_REACHES = 4;
const NAMES_RISK = containing('risk ryzyko ryzyka');

/** Records who gave the items that a field now holds. */
export function attribute(agreement: Agreement, field: string, texts: string[], witness: Witness): void {
  const backed = backingOf(agreement, field, texts, witness);
  agreement.answered_by[field] = backed?.by ?? 'agent';
  if (backed) agreement.vouched[field] = backed;
}

/** The person's words behind every one of the items, or nothing. */
export function backingOf(
  { vouched }: Agreement,
  field: string,
  texts: string[],
  witness: Witness,
): { by: Answerer; items: Vouched[] } | undefined {
  const { session, time } = witness;
  if (witness.via === 'form') {
    const evidenceOf = (quote: string): Evidence => {
      return {
        message: `form:${shortHash(`${time} ${field} ${quote}`)}`,
        start: 0,
        end: quote.length,
        quote,
        time,
        session,
      };
    };
    return { by: 'form', items: texts.map((text) => ({ text, evidence: evidenceOf(text) })) };
  }
  const held = vouched[field];
  const earlier = new Map(held?.items.map((item) => [gistOf(item.text), item]));
  const items: Vouched[] = [];
  for (const text of texts) {
    const kept = earlier.get(gistOf(text));
    const evidence = kept?.evidence ?? witness.findQuote(text);
    if (!evidence || !(kept || bearsOut(field, text, evidence, session))) return undefined;
    items.push({ text, evidence });
  }
  if (items.length === 0) return undefined;
  if (!held) return { by: 'quote', items };
  const gists = new Set(texts.map(gistOf));
  const dropsOne = [...earlier.keys()].some((gist) => !gists.has(gist));
  // Only later words of the person's can take back what they answered.
  if (dropsOne && latestOf(items) <= latestOf(held.items)) return undefined;
  return { by: dropsOne || gists.size > earlier.size ? 'quote' : held.by, items };
}

function latestOf(items: Vouched[]): number {
  return Math.max(...items.map(({ evidence }) => evidence.time));
}

/** Whether the words mean in the person's sentence what they mean as this answer. "Fix billing/" is no non-goal. */
function bearsOut(field: string, text: string, { quote, session }: Evidence, currentSession: string): boolean {
  const [sentence, answer] = [gistOf(withoutBullet(quote)), gistOf(text)];
  const clauses = sentence.split(CLAUSE_BREAK).map((clause) => clause.trim());
  const standsAlone = sentence === answer || clauses.includes(answer);
  const readLevel =
    field === 'risk_tolerance' ? riskLevelOf : field === 'user_expertise_level' ? expertiseLevelOf : undefined;
  if (readLevel) {
    const isAboutThis = session === currentSession || NAMES_RISK.test(sentence);
    return isAboutThis && (standsAlone || clauses.some((clause) => readLevel(clause) === readLevel(text)));
  }
  // One word, such as "yes" or "accepted", is somewhere in any history.
  if (/^\p{L}+$/u.test(answer) && field !== 'non_goals') return session === currentSession && standsAlone;
  const start = Math.max(0, sentence.indexOf(answer));
  const [before, after] = [sentence.slice(0, start), sentence.slice(start + answer.length)];
  if (field === 'failure_criteria') return true;
  if (field === 'non_goals') {
    const [lead = '', tail = ''] = [before.split(SENTENCE_PART).at(-1), after.split(CLAUSE_BREAK)[0]];
    return (
      (lead.trim() === '' && tail === '') || excludes(`${lead}${answer}${tail.split(/\s(?:and|without|so)\s/)[0]}`)
    );
  }
  const leadIn = before.split(CLAUSE_BREAK).at(-1) ?? '';
  return !isNegated(leadIn.trim().split(' ').slice(-WORDS_A_NEGATION_REACHES).join(' '));
}
