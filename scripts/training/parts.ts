import { VOCABULARY } from '../../src/classify/learner/lexicon/vocabulary.ts';
import { scan } from '../../src/classify/learner/scan.ts';
import { anyOf, list } from '../../src/classify/patterns.ts';
import type { SpokenExample } from './examples.ts';

/** Lists of words and clauses, by name. */
export type Parts = Map<string, string[]>;

const LONGEST_PART = 110;
/** Braces would be read as slots. */
const PLAIN_ENGLISH = /^[ -z]+$/;
const LOOKS_PASTED = /error|cannot|failed|undefined|not found|invalid|unable|exception/i;
const PLAIN_STATEMENT = /^(?:the|we|our|it|there|this|each|most|some|i have)\b(?: [\w',]+){4,}$/i;
const SUBJECT = /\bthe (?:[a-z]+ )?[a-z]+(?= (?:is|should|to|in|on|with)\b)/;
const IRREGULAR = new Set(
  list(`begin, bring, build, catch, cut, dig, draw, find, get, give, go, hide, make, put, read, rebuild, redo, rerun,
    reset, rewrite, run, send, set, show, shrink, shut, split, take, teach, tell, throw, undo, write`),
);

const NAME_OF_LABEL: Record<string, string> = {
  task: 'order',
  outcome: 'report',
  intent: 'want',
  question: 'question',
  why: 'reason',
  assumption: 'guess',
  argue: 'objection',
  'decision.project': 'rule',
  'decision.session': 'limit',
};

const after = (openings: string, rest = ''): RegExp => new RegExp(`^${anyOf(list(openings))} (?=${rest})`, 'i');
/** What follows such an opening, in an example with such a label, goes on the named list. */
const CUTS: [label: string, opening: RegExp, name: string][] = [
  ['task', after('add, create', 'an? '), 'thing'],
  ['intent', after("i want to, we need to, we should, i'd like to, i would like to", '(?!be able)'), 'wish'],
  ['intent', after("i want, we need, i'd like, i need", '(?:an?|some|something|better|more) '), 'wanted'],
  ['decision.project', after('never, we never'), 'forbidden'],
  ['decision.project', after('always, we always'), 'required'],
  ['decision.session', after("don't, do not, no need to", '(?!worry|bother)'), 'limited'],
];
const POLITE = after("please, can you, could you, let's, we need to, i want you to");

/** Cuts the examples into parts that keep their meaning inside another sentence. */
export function partsOf(examples: SpokenExample[]): Parts {
  const parts: Parts = new Map([['tool', VOCABULARY.tool.split(/\s+/)]]);
  for (const { text, label, role } of examples) {
    if (role !== 'user' || text.length > LONGEST_PART || !PLAIN_ENGLISH.test(text)) continue;
    for (const [name, part] of partsIn(text.replace(/[.!]$/, ''), label)) {
      if (!parts.has(name)) parts.set(name, []);
      parts.get(name)?.push(part);
    }
  }
  return parts;
}

function* partsIn(text: string, label: string): Generator<[name: string, part: string]> {
  const name = NAME_OF_LABEL[label];
  if (name) yield [name, text];
  const subject = SUBJECT.exec(text)?.[0];
  if (subject) yield ['subject', subject];
  for (const [cutLabel, opening, cutName] of CUTS) {
    if (label === cutLabel && opening.test(text)) yield [cutName, text.replace(opening, '')];
  }
  if (label === 'none' && LOOKS_PASTED.test(text)) yield ['pasted', text];
  else if (label === 'none' && PLAIN_STATEMENT.test(text)) yield ['fact', text];
  if (label !== 'task') return;
  if (/^(?:the|it|this) [^,]*\bshould\b/i.test(text)) yield ['shouldDo', text];
  yield* formsOfOrder(text.replace(POLITE, '').replace(/\?$/, ''));
}

/** "Add a row" as "add…", "adding…", "adds…" and "added…". */
function* formsOfOrder(order: string): Generator<[name: string, part: string]> {
  const [, first = '', rest = ''] = /^([a-z]+)( .*)$/i.exec(order) ?? [];
  const verb = first.toLowerCase();
  if (scan(order)[0]?.wordClass !== 'act') return;
  yield ['do', verb + rest];
  if (verb === '' || / and |,/.test(rest)) return;
  const stem = /^[^aeiou]+[aeiou][bgmnpt]$/.test(verb) ? verb + verb.slice(-1) : verb.replace(/e$/, '');
  yield ['doing', `${stem}ing${rest}`];
  if (/[^aeiou]y$/.test(verb)) return;
  yield ['does', `${verb}${/(?:[sxo]|[cs]h)$/.test(verb) ? 'es' : 's'}${rest}`];
  if (!IRREGULAR.has(verb)) yield ['did', `${stem}ed${rest}`];
}
