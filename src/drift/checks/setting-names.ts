import type { NumberCheck } from '../check.ts';
import { phraseKey, wordsOf } from '../tables/lookup.ts';
import { findTechnology } from '../tables/technologies.ts';
import { preparing } from './inspection.ts';
import { type Quantity, unitOf } from './quantities.ts';

/** Words that say how a number is meant, not what it counts. */
const FILLERS = new Set(
  wordsOf('max min limit count number num of the default value threshold total set with per cap'),
);
/** Closing words that a name can do without: `pool: 10` is the pool's size, and `retry_attempts` counts retries. */
const OPTIONAL_ENDINGS = new Set(['size', 'attempt', 'time']);
/** Keys that are a size or limit without saying so. */
const MEASURES = new Set(wordsOf('pool memory cpu concurrency retry connection worker'));
const OWN_QUALIFIERS = new Set(wordsOf('app server api http dev'));
const SYNONYM_ROWS =
  'max=maximum min=minimum database=db=datasource=hikari connection=conn length=len=width coverage=cov request=req expiry=expiration=expire=lifetime=ttl';
const SYNONYMS = new Map(
  wordsOf(SYNONYM_ROWS).flatMap((row) => {
    const [usual = '', ...others] = row.split('=');
    return others.map((other) => [other, usual]);
  }),
);
/** Keys of well-known tools that hold a setting without naming it. Those of one word need the setting's name nearby. */
const OTHER_KEYS = new Map([
  ['coverage', ['fail_under', 'cov-fail-under', 'lines', 'branches', 'functions', 'statements', 'target']],
  ['line length', ['printWidth', 'max-len', 'max_width']],
  ['pool', ['max']],
]);

function termsOf(name: string): string[] {
  const words = name.replace(/([a-z\d])([A-Z])/g, '$1 $2').match(/[A-Za-z]+/g) ?? [];
  return words.map(phraseKey).map((word) => SYNONYMS.get(word) ?? word);
}

/** The unit that closes a name, such as the `ms` of `timeout_ms`. */
export function unitInName(name: string): Quantity['unit'] {
  const [last, ...others] = termsOf(name).reverse();
  return others.length > 0 && last !== 'min' ? unitOf(last) : undefined;
}

/** The terms that say what is counted. */
function coreOf(name: string): string[] {
  const terms = termsOf(name).slice(0, unitInName(name) ? -1 : undefined);
  const core = terms.filter((term) => !FILLERS.has(term));
  return core.length > 1 && OPTIONAL_ENDINGS.has(core.at(-1) ?? '') ? core.slice(0, -1) : core;
}

export const settingOf = preparing(({ name }: NumberCheck) => {
  const [terms, core] = [termsOf(name), coreOf(name)];
  const subject = core.includes('coverage') ? 'coverage' : core.at(-1) === 'pool' ? 'pool' : core.join(' ');
  const otherKeys = (OTHER_KEYS.get(subject) ?? []).map((key) => termsOf(key).join(' '));
  const words = [...(core.length > 0 ? core : terms), ...otherKeys.flatMap(wordsOf)];
  const spellings = words.concat([...SYNONYMS].flatMap(([other, usual]) => (words.includes(usual) ? other : [])));
  return {
    terms,
    core,
    subject,
    otherKeys,
    /** A name from code means that name alone. A name in words also means `REQUEST_TIMEOUT` by `timeout`. */
    isIdentifier: /^[\w.-]+$/.test(name) && (terms.length > 1 || /^[A-Z]+$/.test(name)),
    /** Any text that sets it matches this. */
    clue: new RegExp(spellings.map((word) => word.slice(0, 4)).join('|'), 'i'),
  };
});

function isService(term: string): boolean {
  return /^(?:db|database|cache|queue|search|smtp|mail)$/.test(findTechnology(term)?.topic ?? term);
}

/** Whether a key is the check's setting. `context` is its file's path, its parents, and its line up to it. */
export function isSetting(check: NumberCheck, key: string, context: string): boolean {
  const { terms, core, subject, otherKeys, isIdentifier } = settingOf(check);
  const [own, around] = [termsOf(key), termsOf(context)];
  if (subject === 'port' && context.split(/[^A-Za-z]+/).some(isService)) return false;
  const endsWithName = (given: string[]): boolean => given.slice(-terms.length).join() === terms.join();
  if ([own, termsOf(key.slice(key.lastIndexOf('.') + 1))].some((given) => given.join() === terms.join())) return true;
  if (isIdentifier)
    return (
      check.name.includes('.') &&
      terms.every((term) => around.includes(term)) &&
      endsWithName([...terms.slice(0, -1), ...own.slice(-1)])
    );

  const opposite = check.op.startsWith('>') ? 'max' : 'min';
  if (own.includes(opposite) && !terms.includes(opposite)) return false;
  if (otherKeys.includes(own.join(' ')))
    return own.length > 1 || around.includes(subject) || around.includes('threshold');
  const ownCore = coreOf(key);
  // `page` is no page size, and `tax_rate` no rate limit.
  const isMeasure = (given: string[]): boolean => given.some((term) => /^(?:size|limit|max)$/.test(term));
  if (/^(?:size|limit)$/.test(terms.at(-1) ?? '') && !isMeasure(own) && !unitInName(key) && !MEASURES.has(subject))
    return false;
  // A limit holds for every timeout, but "the port is 3000" is not about `DB_PORT`.
  const namesAnother = ownCore.some((term) => !core.includes(term) && !OWN_QUALIFIERS.has(term));
  if (check.op === '=' && core.length === 1 && namesAnother) return false;
  // A key with no qualifier of its own, such as `pool_size`, may be the one that the rule qualifies.
  const isUnqualified = ownCore.length === 1 && subject === 'pool';
  const hasAllWords = core.every((term) => own.includes(term) || around.includes(term));
  return ownCore.length > 0 && ownCore.at(-1) === core.at(-1) && (hasAllWords || isUnqualified);
}
