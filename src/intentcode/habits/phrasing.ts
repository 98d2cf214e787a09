import { either } from '../../classify/patterns.ts';
import { containing, NOT_IMPERATIVE, oneOf, startingWith } from '../words.ts';

/** Verbs that say how to work. */
const MANNER_VERBS = `use follow keep stick prefer avoid stop quit skip leave stay be clarify wait answer reply respond speak
  talk cite mention reference tag prefix sign squash branch_off branch_from branch_out branch_first branch_before work treat assume consult delegate pause flag reuse
  używaj pytaj zapytaj zadaj dopytaj odpowiadaj pisz mów trzymaj unikaj спрашивай спроси задай уточни отвечай пиши используй`;
/** Verbs that order a piece of the product. */
const FEATURE_VERBS = `add fix implement create build update change remove delete rename move refactor replace set increase
  decrease adjust revert undo convert display hide enable disable dodaj napraw zmień usuń добавь исправь удали`;
/** Verbs that do either. */
const WORK_VERBS = `make write do run commit push open start show give read look test review go put get cut pull rebase merge
  deploy release spin propose outline present describe walk lay sketch list share send take try find address document
  cover finish end begin switch checkout raise clear interview grill quiz hold spare drop match mirror copy reproduce
  lint typecheck investigate analyze research diagnose bump post provide print log return handle split break install
  save store wrap ping ask seek confirm verify check double-check explain summarize summarise think plan tell let
  include link name format discuss consider spawn clean output have search suggest offer recommend validate point say
  challenge admit note record track mark paste attach remember pick choose touch sync restate repeat tidy
  uruchom uruchamiaj zrób pokaż napisz запусти запускай покажи напиши сделай`;
const ORDER_STARTS = `always never don't do_not only make_sure ensure zawsze nigdy nie najpierw всегда никогда не сначала`;
const PREFERENCES = "i_prefer i'd_prefer i'd_rather i_don't_want";
/** Openings that are instructions only in a well-known practice. */
const LOOSE_STARTS = `no nothing first less fewer small smaller short shorter minimal one new tests_first i_want i'd_like
  i_would_like i_like i_expect i_need i_hate i'll i_will feel_free any do_you_have_any what_do_you_need`;
const CONDITIONS = `if when whenever before after once unless until for as_soon_as every_time each_time anything at_the_end
  jeśli zanim przed если перед прежде`;
const ANY_VERB = `${MANNER_VERBS} ${FEATURE_VERBS} ${WORK_VERBS} ${ORDER_STARTS}`;

export type Opening = 'manner' | 'feature' | 'work' | 'condition' | 'loose';

const OPENINGS: [Opening, RegExp][] = [
  ['manner', startingWith(`${MANNER_VERBS} ${ORDER_STARTS} ${PREFERENCES}`)],
  ['feature', startingWith(FEATURE_VERBS)],
  ['loose', startingWith(LOOSE_STARTS)],
  ['work', startingWith(WORK_VERBS)],
  ['condition', startingWith(CONDITIONS)],
];

/** A clause that opens with none of these, nor with a past or ongoing verb, is likely an order with a rarer verb. */
const STATEMENT = either(
  [
    startingWith(`i i'm i've we we're you you're it it's they he she this that that's these those there there's here the a an
      my our your all some what why how where who which is are was were does did can could would will test tests build
      lint question questions quick more another yes ok thanks good great nice looks seems still`),
    /^\w+(?:ed|ing)\b/,
  ],
  'i',
);

const SMALL_TALK = startingWith(`no_idea no_problem no_worries no_luck no_change no_errors not_sure don't_know
  don't_think don't_understand don't_see never_mind keep_going let_me_think let_me_check let_me_try let_me_see_if
   let_me_know_when tell_me_about tell_me_more wait_a nothing_happens nothing_changed i'll_be i'll_try i'll_check
  one_question one_more_question one_last_question first_question new_question when_i if_i after_i follow_up
  not_in not_the not_just not_that not_this`);
const REPORT = new RegExp(
  String.raw`^(?:(?:always|never|only) (?:${NOT_IMPERATIVE}|\w+ing\b)|\w+ ${oneOf('is are was were has failed fails passed passes')})`,
  'i',
);

/** How a clause opens, where it may be an instruction at all. */
export function openingOf(core: string): Opening | undefined {
  return OPENINGS.find(([, start]) => start.test(core))?.[0] ?? (STATEMENT.test(core) ? undefined : 'loose');
}

export function isRemark(core: string): boolean {
  return SMALL_TALK.test(core) || REPORT.test(core);
}

/** "Add type hints" names a kind of thing, and "add a button" one thing. */
export const ADDS_A_KIND = /^add (?!(?:an?|the|this|that|it|them|another|one|to)\b)/i;
/** Cheap enough to run on every line. */
export const MAY_INSTRUCT = either(
  [
    /\b(?:always|never|don['’]?t|do not|you|me|make sure|ensure|please|myself|unclear|questions|ask|agents?|subagents?|commits?|plan|tests?|docs|recap|worktree|readme|changelog|lint(?:er)?|(?:make a|create a|own|feature) branch|simplest|afterwards|root cause|at a time|step by step)\b/,
    /\b(?:before (?:\w+ing|we|any)|first(?:[,.]|$| then))/,
    /zawsze|nigdy|zanim|najpierw|всегда|никогда|перед|прежде|сначала/,
    `(?:^|[.!?,] )${oneOf(`${MANNER_VERBS} no less explain`)}`,
  ],
  'im',
);
export const DEMANDS = containing(`should must need_to needs_to have_to has_to please pls don't_forget no_need make_sure
  ensure remember proszę пожалуйста`);
/** With these, a statement may ask for a well-known practice: "questions first", "this needs tests". */
export const STATES_A_WAY = new RegExp(
  `^(?!.*\\b(?:was|were|did|had|\\w\\w+ed)\\b).*\\b${oneOf("first before need needs goes belongs i'd_like you_can please")}`,
  'i',
);
export const SAYS_WHEN = containing('always only whenever when if instead zawsze всегда');
export const SAYS_EVERY_TIME = containing('always never each every whenever afterwards');
export const ADDRESSES_THE_AGENT = new RegExp(String.raw`\b(?:you|me)\b|, ${oneOf(ANY_VERB)}|^\w+ \w+ing\b`, 'i');
export const TERSE_BAN = /^no (?!.*(?:(?<!need)ed|found|available)\b)\S+(?: \S+){0,5}$/i;
/** The person knows that they have said it before. */
export const AS_USUAL = containing(`as_always like_always as_usual like_usual per_usual as_ever the_usual usual_rule
  same_as_always every_time jak_zawsze как_всегда как_обычно`);
/** A fragment with one of these tells how things are, and asks for nothing. */
export const DESCRIBES = either(
  [
    containing(`is are was were has had did does isn't aren't wasn't doesn't didn't can't won't it's that's there's still
      again seems looks works worked fails failed failing broke broken pass passes passing shows says gets keeps why how
      what which maybe probably thanks`),
    startingWith(
      "i i'm i've we you_have it they he she this that these those there here my so because since but or like e.g",
    ),
  ],
  'i',
);
/** Where a rider with no known verb may start. A contrast stays with what it is set against. */
export const LOOSE_JOINT = new RegExp(
  [
    `, (?!${oneOf('not never rather instead or')})(?:and |but )?`,
    String.raw` and (?=\w+ ${oneOf('the it a an me your all')} )`,
    ` (?:so|[+&]) (?=${oneOf(`${MANNER_VERBS} always never don't explain run update tell give`)})`,
    `(?<!\\b(?:to|please|pls|just|and|also|you|i)) (?=${oneOf("make_sure remember_to don't_forget")})`,
    String.raw` \((?=[^()]+\)\W*$)`,
  ].join('|'),
  'gi',
);
export const CONTRAST = /,? (?:(?:and|but) )?(?:not|no|never|rather than|instead of) (?!needed|required|necessary)\S/i;
export const ASKS_FOR_WORK = /\b(?:can|could|would|will) (?:you|we)\b|\bany questions\b|\bfrom me\b/i;

const NEXT_ORDER = oneOf(`${ANY_VERB} please just you_can`);
export const JOINT = new RegExp(
  String.raw`(?:\.{2,}|;| [-–—]) +|, (?:(?:and|but|then|also) )*(?=${NEXT_ORDER}|no )| (?:(?:and|but|then|also) )+(?=${NEXT_ORDER}|no )`,
  'gi',
);
/** The second half of "plan it, then wait" or "don't guess, ask" belongs to the first. */
export const LEANS_BACK =
  /^(?:wait|ask(?: me)?(?: first| instead)?\W*$|just (?:ask|explain|tell|answer|look|investigate)|let me|no need|(?:no|don['’]?t) (?:change|edit)s?\W*$)/i;
