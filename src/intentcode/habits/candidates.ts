import { splitSentences } from '../../classify/split.ts';
import type { Span } from '../../core/message.ts';
import { termsOf } from '../terms.ts';
import { coreOf } from '../wording.ts';
import { listOf, oneOf } from '../words.ts';
import {
  ADDRESSES_THE_AGENT,
  ADDS_A_KIND,
  ASKS_FOR_WORK,
  DEMANDS,
  isRemark,
  JOINT,
  LEANS_BACK,
  type Opening,
  openingOf,
  SAYS_EVERY_TIME,
  SAYS_WHEN,
  STATES_A_WAY,
  TERSE_BAN,
} from './phrasing.ts';
import { practiceOf } from './practices.ts';

/** An instruction on how to work. */
export interface Instruction extends Span {
  terms: string[];
  theme?: string;
  /** Words for the instruction, where its own are mostly about the task at hand. */
  gist?: string;
}

const MAX_SENTENCE = 600;
const MAX_TERMS = 12;

/** Spares most sentences the pattern of joints, which is slow to compile. */
const MAY_JOIN = /[,;–—]|\.\.| - | (?:and|but|then|also) /i;
/** What follows names the task, as in "add a test for this". */
const OBJECT = / (?:for|that|covering) (?:\w+ )?(?:this|that|these|each|it|them)\b.*/i;
/** Terms that say when, and things of which whatever is said is about the way of working. */
const MANNER_TERMS = new Set(listOf('not before after until each commit pr branch changelog agent'));
/** A short order beside a task of at least this many characters rides on it, as "and think of the edge cases" does. */
const MIN_TASK_LENGTH = 20;
const MAX_RIDER_TERMS = 5;

/** A named way of working, as in "with the full release checklist". */
const METHODS = 'ceremony process workflow procedure protocol checklist playbook skill template guide guidelines mcp';
const NAMES_METHOD = new RegExp(listOf(METHODS).join('|'), 'i');
const METHOD = new RegExp(
  String.raw`\b${oneOf('follow following use using with via run through per for')} (?:(?:the|our|my|a) )?((?:[\w/-]+ ){1,2}?${oneOf(METHODS)})`,
  'i',
);

/** Orders that every session has. Made of these terms alone, an instruction is not worth a token. */
const ROUTINE = `commit push run test lint build pr merge open write main branch continue start done pass fix fail error
  verify latest deploy release review comment address feedback change work good next step check status server explain
  tell read code file wait summary issue task resolve conflict ci rest look see update log last title descript description message remote local file error try think result output time`;
/** Verbs that one wording of an instruction has and the next does without. */
const LIGHT_TERMS = new Set(['write', 'follow', 'open', 'prefer', 'run', 'link', 'referen']);
let routineTerms: Set<string> | undefined;

/** The instructions on how to work in a line of prose, whatever task they come with. */
export function findInstructions(text: string, line: Span): Instruction[] {
  return splitSentences(text, line).flatMap((sentence) => {
    const words = text.slice(sentence.start, sentence.end);
    if (words.length > MAX_SENTENCE || (words.endsWith('?') && !ASKS_FOR_WORK.test(words))) return [];
    return clausesOf(text, sentence).flatMap((clause) => readClause(text, clause));
  });
}

/** Finer than the classifier's clauses: each order in "branch, fix it and ask me first" is one. */
function clausesOf(text: string, sentence: Span): Span[] {
  const words = text.slice(sentence.start, sentence.end);
  if (!MAY_JOIN.test(words)) return [sentence];
  const clauses: Span[] = [];
  let start = 0;
  for (const joint of words.matchAll(JOINT)) {
    const next = joint.index + joint[0].length;
    const before = coreOf(`${words.slice(start, joint.index)} `);
    const isLoneCondition = openingOf(before) === 'condition' && !/[,;]/.test(before) && !/ (?:ask|tell) /.test(before);
    if (isLoneCondition || LEANS_BACK.test(words.slice(next))) continue;
    clauses.push({ start: sentence.start + start, end: sentence.start + joint.index });
    start = next;
  }
  return [...clauses, { start: sentence.start + start, end: sentence.end }];
}

function readClause(text: string, span: Span): Instruction[] {
  const words = text.slice(span.start, span.end);
  const core = coreOf(words);
  const found = methodIn(core).map((method) => ({ ...span, ...method }));
  const opening = openingOf(core);
  const isDemand = DEMANDS.test(words);
  const isStatement = !opening && !isDemand;
  if ((isStatement && !STATES_A_WAY.test(core)) || isRemark(core)) return found;
  const terms = instructionTerms(core);
  const head = core.replace(OBJECT, '');
  const strays = opening === 'feature' || isStatement ? 0 : undefined;
  const practice =
    practiceOf(core, terms, strays) ?? (head === core ? undefined : practiceOf(head, instructionTerms(head), strays));
  if (practice) return [...found, { ...span, terms, theme: practice }];
  const isRider = text.length - words.length >= MIN_TASK_LENGTH && terms.length <= MAX_RIDER_TERMS;
  if (found.length > 0 || isStatement || !saysHow(words, core, terms, opening, isRider)) return found;
  const telling = terms.filter((term) => !LIGHT_TERMS.has(term));
  return isWorthRepeating(telling) ? [{ ...span, terms: telling }] : [];
}

function methodIn(core: string): Omit<Instruction, keyof Span>[] {
  const method = NAMES_METHOD.test(core) && METHOD.exec(core);
  if (!method) return [];
  const terms = termsOf(method[1] ?? '');
  if (terms.length < 2 || termsOf(core.slice(0, method.index)).includes('not')) return [];
  return [{ terms, theme: terms.join(' '), gist: `follow ${method[1]}` }];
}

/** Whether an instruction is about how to work, and not about what to build. */
function saysHow(
  words: string,
  core: string,
  terms: string[],
  opening: Opening | undefined,
  isRider: boolean,
): boolean {
  switch (opening) {
    case 'manner':
      return true;
    case 'work':
      return isRider || SAYS_WHEN.test(core) || terms.some((term) => MANNER_TERMS.has(term));
    case 'feature':
      return (
        (isRider && terms.length <= 3 && ADDS_A_KIND.test(core)) ||
        SAYS_EVERY_TIME.test(core) ||
        ['done', 'commit', 'pr'].some((term) => terms.includes(term))
      );
    case 'condition':
      return ADDRESSES_THE_AGENT.test(core);
    default:
      return TERSE_BAN.test(core) || (isRider && DEMANDS.test(words));
  }
}

/** The distinct terms of an instruction. "Don't commit until the tests pass" is read as "tests pass before commit". */
export function instructionTerms(core: string): string[] {
  const terms = termsOf(core);
  const isPrecondition =
    terms.includes('not') &&
    (/\b(?:until|till|unless|before)\b|\S.* without\b/i.test(core) || /\bwithout\b.* first\b/i.test(core)) &&
    terms.indexOf('not') === 0;
  if (!isPrecondition) return [...new Set(terms)];
  return [...new Set([...terms.filter((term) => term !== 'not' && term !== 'until'), 'before'])];
}

function isWorthRepeating(terms: string[]): boolean {
  const routine = (routineTerms ??= new Set([...listOf(ROUTINE).flatMap(termsOf), 'after']));
  // "Don't touch it" is about one thing each time.
  if (terms.join(' ') === 'not change') return false;
  return terms.length >= 2 && terms.length <= MAX_TERMS && terms.some((term) => !routine.has(term));
}
