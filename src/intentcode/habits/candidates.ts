import { splitSentences } from '../../classify/split.ts';
import type { Span } from '../../core/message.ts';
import type { Strength } from '../mention.ts';
import { termsOf, withoutTypos } from '../terms.ts';
import { coreOf } from '../wording.ts';
import { listOf, oneOf } from '../words.ts';
import { isDistinctive } from './likeness.ts';
import {
  ADDRESSES_THE_AGENT,
  ADDS_A_KIND,
  AS_USUAL,
  ASKS_FOR_WORK,
  CONTRAST,
  DEMANDS,
  DESCRIBES,
  isRemark,
  JOINT,
  LEANS_BACK,
  LOOSE_JOINT,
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
  /** Absent when it is `clear`. */
  strength?: Strength;
  /** Words for the instruction, where its own are mostly about the task at hand. */
  gist?: string;
}

const MAX_SENTENCE = 600;
const MAX_TERMS = 12;
/** Only in a message of up to this many characters are fragments and typos looked at. */
const MAX_SHORT_CHAT = 240;

/** Spares most sentences the pattern of joints, which is slow to compile. */
const MAY_JOIN = /[,;–—]|\.\.| - | (?:and|but|then|also) /i;
/** What follows names the task, as in "add a test for this". */
const OBJECT = / (?:for|that|covering) (?:\w+ )?(?:this|that|these|each|it|them)\b.*/i;
/** What follows a ban says what to do instead, as in "no mocks, call the service". */
const ALTERNATIVE = /, (?!unless|except|if|or |but ).*/i;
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
  verify latest deploy release tag close review comment address feedback change work good next step check status server explain
  tell read code file wait summary issue task resolve conflict ci rest look see update log last title descript description message remote local file error try think result output time`;
/** Verbs that one wording of an instruction has and the next does without. */
const LIGHT_TERMS = new Set([
  'write',
  'follow',
  'open',
  'prefer',
  'run',
  'link',
  'referen',
  'instead',
  'folder',
  'directo',
  'dir',
]);
/** The target of `make` is a name, though both words are common. */
const MAKE_TARGET = /(?<=`|\b(?:run|running|with|sure) )make (?!sure\b)(?=\w)/gi;
const HANDS_OFF = /^(?:leave (.+) (?:alone|untouched)|(?:stay (?:out of|away from)|hands off) (.+))/i;
/** As a rule's words, these would read as a ban on what follows. */
const REMINDER = /^(?:don['’]?t|do not|never) forget (?:about )?/i;
let routineTerms: Set<string> | undefined;

export function isShortChat(text: string): boolean {
  return text.length <= MAX_SHORT_CHAT;
}

/** The instructions on how to work in a line of prose, whatever task they come with. */
export function findInstructions(text: string, line: Span): Instruction[] {
  return splitSentences(text, line).flatMap((sentence) => {
    const words = text.slice(sentence.start, sentence.end);
    if (words.length > MAX_SENTENCE || (words.endsWith('?') && !ASKS_FOR_WORK.test(words))) return [];
    return clausesOf(text, sentence).flatMap((clause) =>
      isShortChat(text) ? readWithTails(text, clause) : readClause(text, clause),
    );
  });
}

/** Reads a clause as a whole, or else the riders at its end. */
function readWithTails(text: string, clause: Span): Instruction[] {
  const found = readClause(text, clause);
  const [whole] = found;
  const mayBeTask = clause.start === 0 && !whole?.theme && ['work', 'feature'].includes(openingOf(text) ?? '');
  if (whole && whole.strength !== 'hint' && whole.strength !== 'bare' && !mayBeTask) return found;
  const riders = tailsOf(text, clause).flatMap((tail) => readClause(text, tail, true));
  return riders.length > 0 ? riders : found;
}

/** The parts of a clause after its first, as in "port the importer, ISO dates". */
function tailsOf(text: string, { start, end }: Span): Span[] {
  const joints = [...text.slice(start, end).matchAll(LOOSE_JOINT)];
  return joints.map((joint, index) => {
    const next = joints[index + 1];
    const closing = joint[0].endsWith('(') ? text.indexOf(')', start + joint.index) : end;
    return { start: start + joint.index + joint[0].length, end: next ? start + next.index : closing };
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

function readClause(text: string, span: Span, isTail = false): Instruction[] {
  const words = text.slice(span.start, span.end);
  const isShort = isShortChat(text);
  const core = isShort ? withoutTypos(coreOf(words)) : coreOf(words);
  const found = methodIn(core).map((method) => ({ ...span, ...method }));
  const opening = openingOf(core);
  const isStatement = !opening && !DEMANDS.test(words);
  const mayAsk = !isStatement || STATES_A_WAY.test(core);
  const hasMore = text.length - words.length >= MIN_TASK_LENGTH;
  // A message opens with its task.
  const isBesideTask = hasMore && span.start > 0;
  const isAlone = !hasMore && span.end >= text.trimEnd().length;
  const mayHint = isShort && (isBesideTask || isAlone) && (!DESCRIBES.test(core) || AS_USUAL.test(words));
  if ((!mayAsk && !mayHint) || isRemark(core)) return found;
  const terms = instructionTerms(core.replace(MAKE_TARGET, 'make_').replace(HANDS_OFF, 'never change $1$2'));
  const head = core.replace(terms[0] === 'not' ? ALTERNATIVE : OBJECT, '');
  const strays = opening === 'feature' || isStatement ? 0 : undefined;
  const theme =
    practiceOf(core, terms, strays) ?? (head === core ? undefined : practiceOf(head, instructionTerms(head), strays));
  const telling = tellingTerms(terms);
  const reworded = REMINDER.test(core) && { gist: core.replace(REMINDER, 'take care of ') };
  const isFragment = (isTail || !core.includes(' ')) && opening === 'loose' && !DEMANDS.test(words);
  if (theme && mayAsk && !isFragment) return [...found, { ...span, terms, theme, ...reworded }];
  if (theme) {
    const strength = mayAsk && core.includes(' ') ? 'rider' : 'hint';
    return (mayHint && (isBesideTask || mayAsk)) || (!isTail && mayAsk)
      ? [...found, { ...span, terms, theme, strength }]
      : found;
  }
  if (found.length > 0 || !isWorthRepeating(telling)) return found;
  const instruction = { ...span, terms: telling, ...reworded };
  if (!isStatement && saysHow(core, terms, opening)) return [instruction];
  if (telling.length > MAX_RIDER_TERMS) return [];
  if (AS_USUAL.test(words)) return [instruction];
  if (isBesideTask && isOrder(words, core, terms, opening)) return [{ ...instruction, strength: 'rider' }];
  if (!mayHint) return [];
  return [{ ...instruction, strength: isBesideTask ? 'hint' : 'bare' }];
}

/** The terms by which wordings are compared. */
export function tellingTerms(terms: string[]): string[] {
  const contrasted = terms.map((term, index) => {
    const startsContrast = term === 'rather' || (term === 'instead' && index < terms.length - 1);
    return startsContrast && index > 0 ? 'not' : term;
  });
  return [...new Set(contrasted)].filter((term) => !LIGHT_TERMS.has(term) && term !== 'than');
}

function methodIn(core: string): Omit<Instruction, keyof Span>[] {
  const method = NAMES_METHOD.test(core) && METHOD.exec(core);
  if (!method) return [];
  const terms = termsOf(method[1] ?? '');
  if (terms.length < 2 || termsOf(core.slice(0, method.index)).includes('not')) return [];
  return [{ terms, theme: terms.join(' '), gist: `follow ${method[1]}` }];
}

/** Whether an instruction is about how to work, and not about what to build. */
function saysHow(core: string, terms: string[], opening: Opening | undefined): boolean {
  switch (opening) {
    case 'manner':
      return true;
    case 'work':
      return SAYS_WHEN.test(core) || terms.some((term) => MANNER_TERMS.has(term));
    case 'feature':
      return SAYS_EVERY_TIME.test(core) || ['done', 'commit', 'pr'].some((term) => terms.includes(term));
    case 'condition':
      return ADDRESSES_THE_AGENT.test(core);
    default:
      return TERSE_BAN.test(core);
  }
}

/** Whether a clause beside a task is an order that could come with any task. */
function isOrder(words: string, core: string, terms: string[], opening: Opening | undefined): boolean {
  if (opening === 'feature') return terms.length <= 3 && ADDS_A_KIND.test(core);
  if (opening === 'work' || opening === 'condition') return opening === 'work';
  return DEMANDS.test(words) || (opening === 'loose' && CONTRAST.test(core) && !DESCRIBES.test(core));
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
  return (
    (terms.length >= 2 || terms.some(isDistinctive)) &&
    terms.length <= MAX_TERMS &&
    terms.some((term) => !routine.has(term))
  );
}
