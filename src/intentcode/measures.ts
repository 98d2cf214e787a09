import { anyOf } from '../classify/patterns.ts';
import type { Span } from '../core/message.ts';
import { setsValue } from './occasion.ts';
import { toSubject } from './parse.ts';
import { containing, listOf } from './words.ts';

/** A number or a guarantee that the system must meet. Its span is within the sentence. */
export interface Measure extends Span {
  subject: string;
  value: string;
  /** Tells apart measures with one subject that don't replace each other, such as p50 and p99. */
  variant: string;
}

interface Reading {
  facet: string;
  value: string;
  variant?: string;
}

interface Shape {
  pattern: RegExp;
  /** Whether the words around must state a need: "every 4 seconds" alone may describe a bug. */
  needsDemand?: boolean;
  read(parts: Record<string, string | undefined>, sentence: string): Reading | undefined;
}

const AT_MOST = 'at_most no_more_than max maximum up_to within not_exceed never_exceed <= ≤';
const BELOW = 'under below less_than faster_than < poniżej';
const AT_LEAST = 'at_least minimum minimum_of no_less_than >= ≥';
const ABOVE = 'over above more_than >';
const OPERATORS = new Map(
  Object.entries({ '<=': AT_MOST, '<': BELOW, '>=': AT_LEAST, '>': ABOVE }).flatMap(([operator, words]) =>
    listOf(words).map((word) => [word, operator] as const),
  ),
);
const UNITS = new Map(
  Object.entries({
    ms: 'ms millisecond milliseconds',
    s: 's sec secs second seconds',
    min: 'min mins minute minutes',
    h: 'h hr hour hours',
    day: 'day days daily',
    week: 'week weeks',
    month: 'month months monthly',
    year: 'year years',
    k: 'k thousand',
    M: 'm million mln',
    B: 'b bn billion',
  }).flatMap(([unit, words]) => listOf(words).map((word) => [word, unit] as const)),
);

const phrasesOf = (words: string): string => anyOf(listOf(words));

const NUMBER = String.raw`(?<![\w.,#/-])(?<number>\d{1,3}(?:,\d{3}){1,4}|\d{1,12}(?:\.\d{1,6})?)`;
const AMOUNT = String.raw`${NUMBER}(?: ?(?<size>thousand|million|billion|mln|bn|[kmb])\b)?\+?`;
const CEILING = `(?<bound>${phrasesOf(`${AT_MOST} ${BELOW}`)})`;
const BOUND = `(?:(?<bound>${phrasesOf(`${AT_MOST} ${BELOW} ${AT_LEAST} ${ABOVE}`)}) ?)?`;
const DURATION = String.raw`${NUMBER} ?(?<unit>ms|milliseconds?|s|secs?|seconds?|mins?|minutes?|h|hours?)\b`;
const PERIOD = String.raw`(?: per | an? | each | every | ?/ ?)(?<unit>s|sec|second|min|minute|hour|day|week|month|year)\b`;
const PEOPLE = phrasesOf(
  'users customers drivers riders clients connections devices tenants friends followers subscribers',
);
const QUALITY = '(?<quality>availability|uptime|coverage)';
const GUARANTEES = `at_least_once at_most_once exactly_once in_order idempotent strongly_consistent strong_consistency
  eventually_consistent eventual_consistency read_your_writes linearizable end_to_end_encrypted end_to_end_encryption
  encrypted_at_rest highly_available high_availability zero_downtime no_data_loss durable backward_compatible
  backwards_compatible thread_safe offline_first`;

const DEMAND = containing(`must should shall need needs has_to have_to require requires required requirement expect
  expecting target budget limit cap keep support handle guarantee guaranteed sla slo ensure make_sure assume want peak
  musi muszą должен должна должно`);
const REPORT = containing(`was were took fell dropped rose went got getting saw seeing measured shows showed currently
  failed fails crashed crashes isn't aren't wasn't if whether maybe why`);
const DEMAND_AFTER_REPORT = new RegExp(
  String.raw`(?:[,;:]| [-–—]| but| and) (?:[\w']+ ){0,4}${phrasesOf('must needs_to need has_to have_to keep')}\b`,
  'i',
);
const DENIAL = /\b(?:not|no|never|without|(?:do|does|wo|ca|should|must|need)n['’]?t)(?: \w+){0,4} $/i;
const OF_A_SETTING = containing('limit timeout interval ttl delay expiry max maximum');
const DELIVERY = containing('delivery deliver delivered delivers arrive arrives semantics messages events processed');

const shape = (source: string): RegExp => new RegExp(source, 'gi');
const unitOf = (word = ''): string => UNITS.get(word.toLowerCase()) ?? word;
const operatorOf = (bound = ''): string => OPERATORS.get(bound.toLowerCase()) ?? '';
const amountOf = ({ number = '', size }: Record<string, string | undefined>): string =>
  number.replaceAll(',', '') + unitOf(size);
const isLarge = (parts: Record<string, string | undefined>): boolean => /\d{3}|[kMB]/.test(amountOf(parts));

function readQuality({ bound, number, quality = '' }: Record<string, string | undefined>): Reading {
  return { facet: /coverage/i.test(quality) ? 'coverage' : 'availability', value: `${operatorOf(bound)}${number}%` };
}

let shapes: Shape[] | undefined;

/** Where two shapes overlap, the earlier wins. */
function buildShapes(): Shape[] {
  return [
    {
      pattern: shape(String.raw`\b(?<rank>p\d\d(?:\.\d)?)\b[a-z :]{0,40}?${CEILING}? ?${DURATION}`),
      read: ({ rank = '', bound = '<', number, unit }) => ({
        facet: 'latency',
        value: `${rank.toLowerCase()}${operatorOf(bound)}${number}${unitOf(unit)}`,
        variant: rank.toLowerCase(),
      }),
    },
    {
      pattern: shape(String.raw`${CEILING} ?${DURATION}(?: (?:at |for )?(?:the )?\(?(?<rank>p\d\d)\b)?`),
      read: ({ rank = '', bound, number, unit }, sentence) =>
        DEMAND.test(sentence) || rank || /latency|respon|load|match|return/i.test(sentence)
          ? { facet: 'latency', value: `${rank}${operatorOf(bound)}${number}${unitOf(unit)}`, variant: rank }
          : undefined,
    },
    {
      pattern: shape(String.raw`${AMOUNT} ?(?<noun>dau|mau|wau|(?:daily|monthly) active users)\b`),
      read: (parts) => {
        const noun = `${parts.noun?.charAt(0).toLowerCase()}au`;
        return { facet: `users-${noun}`, value: `${amountOf(parts)} ${noun}` };
      },
    },
    {
      pattern: shape(String.raw`${BOUND}${AMOUNT} ?(?<noun>qps|rps|tps)\b`),
      read: (parts) => {
        const noun = parts.noun?.toLowerCase();
        return { facet: `load-${noun}`, value: `${operatorOf(parts.bound)}${amountOf(parts)} ${noun}` };
      },
    },
    {
      pattern: shape(`${BOUND}${AMOUNT} (?:[a-z]{2,20} )??(?<noun>[a-z]{3,20})${PERIOD}`),
      read: (parts, sentence) => {
        if (!isLarge(parts) && !DEMAND.test(sentence)) return undefined;
        const [noun, period] = [parts.noun?.toLowerCase(), unitOf(parts.unit)];
        return {
          facet: `load-${noun}-${period}`,
          value: `${operatorOf(parts.bound)}${amountOf(parts)} ${noun}/${period}`,
        };
      },
    },
    {
      pattern: shape(String.raw`${BOUND}${AMOUNT} (?<manner>concurrent |active )?(?<noun>${PEOPLE})\b`),
      read: (parts, sentence) => {
        if (!parts.size && !(isLarge(parts) && DEMAND.test(sentence))) return undefined;
        const noun = `${parts.manner ?? ''}${parts.noun}`.toLowerCase();
        const facet = noun === 'users' ? noun : `users-${noun}`;
        return { facet, value: `${operatorOf(parts.bound)}${amountOf(parts)} ${noun}` };
      },
    },
    { pattern: shape(`${BOUND}${NUMBER} ?% (?:[a-z]{2,10} ){0,2}${QUALITY}`), read: readQuality },
    { pattern: shape(`${QUALITY}[a-z :]{1,30}?${BOUND}${NUMBER} ?%`), read: readQuality },
    {
      pattern: shape(String.raw`${BOUND}${NUMBER} ?(?<unit>[kmgtp]i?b)\b`),
      needsDemand: true,
      read: ({ bound, number, unit = '' }) => {
        const facet = /^[tp]/i.test(unit) ? 'storage' : 'size';
        return bound || facet === 'storage' ? { facet, value: `${operatorOf(bound)}${number}${unit}` } : undefined;
      },
    },
    {
      pattern: shape(String.raw`\bevery ${DURATION}`),
      read: ({ number, unit }, sentence) =>
        DEMAND.test(sentence) || /\b(?:send|report|refresh|update|poll|sync)s?\b/i.test(sentence)
          ? { facet: 'interval', value: `${number}${unitOf(unit)}` }
          : undefined,
    },
    {
      pattern: shape(String.raw`\b(?<ratio>\d{1,5}:\d{1,5}) read[ /:-](?:to[ -])?write`),
      read: ({ ratio }) => ({ facet: 'ratio', value: `${ratio} read:write` }),
    },
    {
      pattern: shape(
        String.raw`\b(?<phrase>${phrasesOf(GUARANTEES).replaceAll(' ', '[ -]')})\b(?! (?:to|for|of|that)\b(?<=order \w+))`,
      ),
      read: ({ phrase = '' }, sentence) => {
        // "Run it at least once" and "do these in order" are no guarantees.
        const isMeant = DELIVERY.test(sentence) || (DEMAND.test(sentence) && !/ (?:once|order)$/i.test(phrase));
        return isMeant ? { facet: phrase, value: 'required' } : undefined;
      },
    },
  ];
}

/** Cheap enough to run on every message. */
export const MAY_HOLD_MEASURE =
  /\d ?(?:[%+]|[kmgtp]i?b|[kmbsh]\b|ms|bn|sec|mi[nl]|hour|thou|bil|[dmw]au|[qrt]ps)|\d\d\d [a-z]|\d [a-z]+(?: per |\/)|:\d+ read|[ -]once|in.order|idempot|consisten|your.writes|lineariz|encrypt|availab|downtime|data.loss|durable|compatible|thread.safe|offline.first/i;

/** The numbers and guarantees that a sentence demands. A question, a report or a change to a setting has none. */
export function findMeasures(sentence: string): Measure[] {
  if (!MAY_HOLD_MEASURE.test(sentence) || sentence.endsWith('?')) return [];
  if (OF_A_SETTING.test(sentence) && setsValue(sentence)) return [];
  // "It took an hour, it must finish in 10 minutes": what follows a report may still demand.
  const from = REPORT.test(sentence) ? sentence.search(DEMAND_AFTER_REPORT) : 0;
  if (from < 0 || REPORT.test(sentence.slice(from)) || (from > 0 && /\b(?:if|whether|maybe)\b/i.test(sentence)))
    return [];
  const found: Measure[] = [];
  for (const { pattern, needsDemand, read } of (shapes ??= buildShapes())) {
    if (needsDemand && !DEMAND.test(sentence)) continue;
    for (const match of sentence.matchAll(pattern)) {
      const [start, end] = [match.index, match.index + match[0].length];
      const [before, after] = [sentence.slice(0, start), sentence.slice(end)];
      if (start < from || DENIAL.test(before) || found.some((other) => other.start < end && start < other.end))
        continue;
      const reading = read(match.groups ?? {}, sentence);
      if (!reading) continue;
      const peak = /\bpeak\w*(?: \w+){0,2} $/i.test(before) || /^ (?:at )?peak/i.test(after) ? '-peak' : '';
      const subject = toSubject(`${ownerOf(reading.facet, before, after)}.${reading.facet}${peak}`);
      found.push({ start, end, subject, value: reading.value, variant: reading.variant ?? '' });
    }
  }
  return found.sort((a, b) => a.start - b.start);
}

const NO_OWNER = new Set(
  listOf(`the a an our my all every each its it this that we i you they and but also so then with of to at in on for be is
    are stay stays remain keep kept must should shall need needs has have want expect target require requires make sure
    ensure please send sends report reports poll polls update updates refresh refreshes sync syncs always latency time times response responses respond return load loads complete finish take run size
    system app service everything budget limit max about around roughly overall now actually lets let's change set ok
    get be delivered delivery deliver arrive guarantee use instead new took takes was were went got`),
);

/** The part of the system that a measure is about: "the search endpoint must…", "…200ms for redirects". */
function ownerOf(facet: string, before: string, after: string): string {
  if (facet === 'coverage') return 'tests';
  if (/^(?:users|load|storage|ratio)/.test(facet)) return 'sys';
  const clauses = before.split(/[,;:]| and | but | [-–—] /);
  const clause = clauses.findLast((one) => !/\bit\b/i.test(one)) ?? '';
  const named = /^ (?:for|on) ((?:[\w-]+ ?){1,3})/.exec(after)?.[1] ?? clause;
  const words = named.toLowerCase().match(/[a-z][\w'-]*/g) ?? [];
  const first = words.findIndex((word) => !NO_OWNER.has(word));
  const run = words.slice(first, first + 2);
  const owner =
    first < 0 || /^(?:messages|events)$/.test(run[0] ?? '') ? [] : run.filter((word) => !NO_OWNER.has(word));
  return owner.join('-') || 'sys';
}
