import { splitSentences } from '../../classify/split.ts';
import type { Span } from '../../core/message.ts';
import { termsOf } from '../terms.ts';
import { coreOf } from '../wording.ts';
import { containing, listOf, NOT_IMPERATIVE, oneOf, startingWith } from '../words.ts';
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

/** Verbs that say how to work. */
const MANNER_VERBS = `use follow keep stick prefer avoid stop quit skip leave stay be clarify wait answer reply respond speak
  talk cite mention reference tag prefix sign squash branch work treat assume consult delegate pause flag
  używaj pytaj zapytaj zadaj dopytaj odpowiadaj pisz trzymaj unikaj спрашивай спроси задай уточни отвечай пиши используй`;
/** Verbs that order work. They make a habit only with words that say when or how. */
const WORK_VERBS = `add fix implement create make build write update change remove delete rename move refactor do run
  commit push open start show give read look test review go put get cut pull rebase merge deploy release spin propose
  outline present describe walk lay sketch list share send take try find address document cover finish end begin switch
  checkout raise clear interview grill quiz hold spare drop match mirror reuse copy reproduce lint typecheck investigate
  analyze research diagnose bump post provide print log return handle split break install save store wrap ping ask seek
  confirm verify check double-check explain summarize summarise think plan tell let include link name format
  uruchom uruchamiaj zrób pokaż napisz dodaj запусти запускай покажи напиши сделай добавь`;
const MANNER_WORDS = `always never don't do_not no not without before after first only each every whenever when if once
  until unless instead zawsze nigdy nie zanim przed najpierw всегда никогда не перед прежде сначала`;
/** What is said of these is about the way of working, whatever the verb. */
const PROCESS_WORDS = `commit commits commit_message pr prs pull_request branch changelog subagent subagents agents`;
const INSTRUCTION_STARTS = `always never don't do_not only i_prefer i'd_prefer i'd_rather i_don't_want make_sure ensure
  zawsze nigdy nie najpierw всегда никогда не сначала`;
/** Openings that are instructions only in a well-known practice, or in a very few words. */
const LOOSE_STARTS = `no nothing first less fewer small smaller short shorter minimal one new tests test i_want i'd_like
  i_would_like i_like i_expect i_need i_hate i'll i_will feel_free any`;
const CONDITIONS = `if when whenever before after once unless until for as_soon_as every_time each_time anything
  jeśli zanim przed если перед прежде`;

const STARTS_WITH_MANNER = startingWith(`${MANNER_VERBS} ${INSTRUCTION_STARTS}`);
const STARTS_WITH_WORK = startingWith(WORK_VERBS);
const STARTS_LOOSELY = startingWith(LOOSE_STARTS);
const STARTS_WITH_CONDITION = startingWith(CONDITIONS);
const HAS_MANNER = containing(`${MANNER_WORDS} ${PROCESS_WORDS}`);
const HAS_DEMAND = containing("should must need_to needs_to have_to has_to please pls don't_forget no_need");
const ADDRESSES_THE_AGENT = new RegExp(
  String.raw`\b(?:you|me)\b|, ${oneOf(`${MANNER_VERBS} ${WORK_VERBS} always never don't`)}|ing\b`,
  'i',
);
const REPORTS = new RegExp(
  String.raw`^(?:(?:always|never|only) ${NOT_IMPERATIVE}|\w+ (?:is|are|was|were|has|failed|fails)\b)`,
  'i',
);
const TERSE_BAN = /^no (?!.*(?:ed|found|available)\b)\S+(?: \S+){0,3}$/i;
/** What follows these names the task, as in "add a test for this". */
const OBJECT = / (?:for|that|covering) (?:\w+ )?(?:this|that|these|each|it|them)\b.*/i;
const ASKS_FOR_WORK = /\b(?:can|could|would|will) (?:you|we)\b|\bany questions\b/i;
const SMALL_TALK =
  startingWith(`no_idea no_problem no_worries no_luck no_change no_errors not_sure don't_worry don't_know
  don't_think don't_understand don't_see never_mind keep_going let_me_think let_me_check let_me_try let_me_see
  let_me_know_when tell_me_about tell_me_more wait_a nothing_happens nothing_changed i'll_be i'll_try i'll_check`);

const VERB = oneOf(`${MANNER_VERBS} ${WORK_VERBS} always never don't do_not make_sure ensure please just you_can`);
const JOINT = new RegExp(
  String.raw`(?:\.{2,}|;| [-–—]) +|, (?:(?:and|but|then|also) )*(?=${VERB})| (?:(?:and|but|then|also) )+(?=${VERB})`,
  'gi',
);
/** The second half of "plan it, then wait" or "don't guess, ask" belongs to the first. */
const LEANS_BACK =
  /^(?:wait|ask(?: me)?(?: first| instead)?\W*$|just (?:ask|explain|tell|answer|look|investigate)|let me)/i;

/** A named way of working, as in "with the full release checklist". */
const METHODS = 'ceremony process workflow procedure protocol checklist playbook skill template guide guidelines mcp';
const METHOD = new RegExp(
  String.raw`\b${oneOf('follow following use using with via run through per for')} (?:(?:the|our|my|a) )?((?:[\w/-]+ ){1,2}?${oneOf(METHODS)})`,
  'i',
);

/** Orders that every session has. Made of these terms alone, an instruction is not worth a token. */
const ROUTINE = `commit push run test lint build pr merge open write main branch continue start done pass fix fail error
  verify latest deploy release review comment address feedback change work good next step check status server explain
  tell read code file wait summary issue task resolve conflict ci rest look see update`;
/** Verbs that one wording of an instruction has and the next does without. */
const LIGHT_TERMS = new Set(['write', 'follow', 'open', 'prefer', 'run']);
let routineTerms: Set<string> | undefined;

/** Cheap enough to run on every message. Other lines count only where the classifier found a request. */
export const MAY_HOLD_INSTRUCTION =
  /\b(?:always|never|don['’]?t|do not|before|first|make sure|ensure|please|keep|ask|follow|myself|short|brief|concise|unclear|questions|no |less |at a time)|zawsze|nigdy|zanim|najpierw|odpowiadaj|всегда|никогда|перед|прежде|сначала|отвечай/i;

/** The instructions on how to work in a line of prose, whatever task they come with. */
export function findInstructions(text: string, line: Span): Instruction[] {
  return splitSentences(text, line).flatMap((sentence) => {
    const words = text.slice(sentence.start, sentence.end);
    if (words.length > MAX_SENTENCE || (words.endsWith('?') && !ASKS_FOR_WORK.test(words))) return [];
    return clausesOf(text, sentence).flatMap((clause) => readClause(text.slice(clause.start, clause.end), clause));
  });
}

/** Finer than the classifier's clauses: each order in "branch, fix it and ask me first" is one. */
function clausesOf(text: string, sentence: Span): Span[] {
  const words = text.slice(sentence.start, sentence.end);
  const clauses: Span[] = [];
  let start = 0;
  for (const joint of words.matchAll(JOINT)) {
    const next = joint.index + joint[0].length;
    const before = coreOf(`${words.slice(start, joint.index)} `);
    const isLoneCondition =
      STARTS_WITH_CONDITION.test(before) && !/[,;]/.test(before) && !/ (?:ask|tell) /.test(before);
    if (isLoneCondition || LEANS_BACK.test(words.slice(next))) continue;
    clauses.push({ start: sentence.start + start, end: sentence.start + joint.index });
    start = next;
  }
  return [...clauses, { start: sentence.start + start, end: sentence.end }];
}

function readClause(words: string, span: Span): Instruction[] {
  const core = coreOf(words);
  const found: Instruction[] = [];
  const method = METHOD.exec(core);
  if (method?.[1] && !termsOf(core.slice(0, method.index)).includes('not')) {
    const terms = termsOf(method[1]);
    if (terms.length > 1) found.push({ ...span, terms, theme: terms.join(' '), gist: `follow ${method[1]}` });
  }
  if (SMALL_TALK.test(core) || REPORTS.test(core)) return found;
  const isDemand = HAS_DEMAND.test(words);
  const opening = [STARTS_WITH_MANNER, STARTS_WITH_WORK, STARTS_WITH_CONDITION, STARTS_LOOSELY].find((start) =>
    start.test(core),
  );
  if (!opening && !isDemand) return found;
  const terms = instructionTerms(core);
  const head = core.replace(OBJECT, '');
  const practice = practiceOf(core, terms) ?? (head === core ? undefined : practiceOf(head, instructionTerms(head)));
  if (practice) return [...found, { ...span, terms, theme: practice }];
  const saysHow =
    opening === STARTS_WITH_MANNER ||
    (opening === STARTS_WITH_WORK && HAS_MANNER.test(core)) ||
    (opening === STARTS_WITH_CONDITION && ADDRESSES_THE_AGENT.test(core)) ||
    TERSE_BAN.test(core) ||
    (!opening && isDemand);
  const telling = terms.filter((term) => !LIGHT_TERMS.has(term));
  return found.length === 0 && saysHow && isWorthRepeating(telling) ? [{ ...span, terms: telling }] : found;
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
  return terms.length >= 2 && terms.length <= MAX_TERMS && terms.some((term) => !routine.has(term));
}
