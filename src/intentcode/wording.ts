import { withoutInsistence } from '../drift/grammar/insistence.ts';
import { toValue } from './parse.ts';
import { containing, oneOf, startingWith } from './words.ts';

/** Longer words are a description, not a rule, and cutting them could change what they mean. */
const MAX_WORDS = 24;
const MAX_CHARACTERS = 400;

const OPENERS = `ok okay yes yeah yea yep yup sure right well so and but also then now oh hey hmm ugh seriously btw by_the_way anyway
  actually again please pls plz kindly just one_more_thing one_thing_tho one_thing_though for_the_record as_a_rule in_general
  as_always as_usual as_i_said like_i_said from_now_on from_here_on going_forward in_the_future in_future for_now
  remember_this remember_that remember_to remember don't_forget_to do_not_forget_to keep_in_mind_that keep_in_mind
  note_that make_sure_to make_sure_you make_sure_that_you be_sure_to ensure_you ensure_that_you can_you could_you
  would_you will_you can_we i_want_you_to i_need_you_to i'd_like_you_to i_would_like_you_to you_should you_must
  you_need_to you_have_to i_think_that i_think we_should we_must we_need_to we_will we'll we_are_going_to we're_going_to let's let_us try_to
  we_decided_to we've_decided_to we_decided_that we_agreed_to proszę od_teraz pamiętaj пожалуйста`;
const LABELS =
  'decision decided rule note important critical reminder obs constraint convention policy decyzja решение';
const BULLET = String.raw`(?:[-*+•]|\d{1,3}[.)]|[a-z]\d{0,2}\))\s+`;
const LEAD_IN = new RegExp(
  String.raw`^(?:${BULLET}|\[${oneOf(LABELS)}\]\s*|${oneOf(LABELS)}:\s*|no, |${oneOf(OPENERS)}(?! not\b)[\s,.:!-]+)+`,
  'i',
);
const CLOSERS =
  'please pls plz thanks thank_you ok okay though tho btw i_mean_it obviously from_now_on going_forward for_now';
const LEAD_OUT = new RegExp(String.raw`(?:[\s,]${oneOf(CLOSERS)}|[\s,!?]){1,6}\.{0,3}$`, 'i');

const BECAUSE = oneOf('because cuz coz since so_that otherwise bo ponieważ потому_что');
const REMARKS = `it it's its they they're that's there's theres this_is you_keep i_hate takes i'm i_am
  i_need i_still i_have we_got we've we_had we_were last_time`;
const FACT = String.raw`(?:the|our|this) (?:[\w-]+ ){1,3}${oneOf('is are has have was keeps limits breaks')}`;
const REASON = new RegExp(`,? ${BECAUSE}|(?:[,;]| [-–—]) (?:${oneOf(REMARKS)}|${FACT})`, 'i');
/** Words that limit a rule, which a dropped reason must not take along. */
const LIMITS = containing('unless except exception but only if when until fine ok okay allowed');
export const HEDGE = containing('maybe may_be perhaps might probably i_guess not_sure');
const CONDITION = startingWith('if when whenever before after once unless while until jeśli gdy zanim если когда');

const BANS = `never never_ever don't don't_ever do_not do_not_ever no no_more avoid stop_using stop_doing we_never we_don't we_do_not
  we_shouldn't we_should_not you_should_not you_shouldn't must_not i_don't_want_you_to i_do_not_want_you_to
  i'd_rather_not i'd_rather_you_didn't i'd_rather_we_didn't i'd_prefer_not_to i_don't_like i_don't_want_to i_don't_want i_do_not_want we_don't_want let's_not nigdy_nie nie никогда_не не`;
const BAN = new RegExp(`^${oneOf(BANS)} (?:(?:use|using|do(?= \\w\\w\\w)|have|używaj|используй) )?`, 'i');
const NEGATION = containing(
  "not never no don't doesn't shouldn't mustn't can't cannot won't avoid stop without nie nigdy не никогда",
);
const NEXT_CLAUSE = /(?:[,;.:]| [-–—]) (?:(?:and|but) )?| but | so | and (?=(?:always|just|use|only|keep) )/i;
const ALTERNATIVE = startingWith(`use always just open go make write add put call run keep prefer return create ask read
  stick name render fix spell let leave do`);
const CONTINUATION = /^(?:(?:except|unless|or|not even|especially|including|like)\b|\S+(?:, \S+)*,? (?:or|and) |\S+$)/i;

/** The instruction alone: no bullet, greeting, "from now on" or "please", and no reason. */
export function coreOf(words: string): string {
  const plain = words.replace(/(?<![\w/*])\*\*(?=\w)|(?<=[\w.:!])\*\*(?![\w/*])/g, '').replace(/\s+/g, ' ');
  const core = withoutInsistence(plain.trim()).replace(LEAD_IN, '');
  const reason = core.search(REASON);
  const canDrop = reason > 0 && !CONDITION.test(core) && !LIMITS.test(core.slice(reason));
  return (canDrop && core.slice(0, reason).includes(' ') ? core.slice(0, reason) : core).replace(LEAD_OUT, '');
}

/**
 * A rule in the person's words, made terse. It is a ban only where one leading negation covers all that follows;
 * otherwise the negation stays in the value. Undefined when the words need the conversation, or are too many.
 */
export function wordRule(words: string): { kind: 'D' | 'X'; value: string } | undefined {
  if (words.length > MAX_CHARACTERS) return undefined;
  const core = coreOf(words);
  if (needsContext(core)) return undefined;
  const banned = bannedPart(core);
  const value = toValue(banned ?? core).replace(/^[A-Z](?=[a-z']+ )/, (letter) =>
    banned ? letter : letter.toLowerCase(),
  );
  if (!value || value.split(' ').length > MAX_WORDS) return undefined;
  return { kind: banned ? 'X' : 'D', value };
}

const NAME = String.raw`(?!(?:for|in|on|when|if|to|and|but)\b)[^\s,;]+`;
const HALF = String.raw`(${NAME}(?: ${NAME}){0,2}?)`;
const CONTRAST = new RegExp(
  `^(?:we )?(?:use|prefer|go with) ${HALF},? (?:instead of|rather than|over|not) ${HALF}$`,
  'i',
);

const NEXT_BAN = new RegExp(`(?:[,;]|,? and|,? but|,? so) (?=${oneOf("never don't do_not no")} )`, 'gi');

/** A sentence, cut before each further ban: "keep it lean", "don't add packages". */
export function splitAtBans(words: string): string[] {
  return CONDITION.test(words) ? [words] : words.split(NEXT_BAN);
}

/** The halves of "use A instead of B", where the words say no more than that. */
export function contrastIn(core: string): [chosen: string, rejected: string] | undefined {
  const [, chosen, rejected] = (core.length < 100 && CONTRAST.exec(core)) || [];
  return chosen && rejected ? [chosen, rejected] : undefined;
}

function bannedPart(core: string): string | undefined {
  const rest = core.replace(/^(we .*?) (?:around )?here$/i, '$1').replace(BAN, '');
  if (!BAN.test(core) || NEGATION.test(rest.replace(/\bwithout\b/gi, '')) || /^need\b/i.test(rest)) return undefined;
  const joint = NEXT_CLAUSE.exec(rest);
  if (!joint) return rest;
  const next = rest.slice(joint.index + joint[0].length);
  if (ALTERNATIVE.test(next)) {
    return `${rest.slice(0, joint.index)} (instead: ${toValue(next.replace(/^just | instead\.?$/gi, ''))})`;
  }
  return CONTINUATION.test(next) ? rest : undefined;
}

const WHOLE_PROJECT = oneOf(`repo repository project codebase code_base monorepo app service crate package library
  machine box team session task pr branch`);
const POINTERS = [
  oneOf(`above aforementioned the_same the_rest the_other the_others the_following as_follows the_former the_latter
    current_one new_one old_one first_one second_one last_one your_suggestion your_suggestions your_suggested
    your_recommendation your_proposal your_approach your_plan you_suggested you_proposed you_mentioned like_before`),
  String.raw`(?:option|approach|variant|alternative|plan|step|phase|point|item|issue|row) #?(?:\d+|[b-e])\b`,
  String.raw`(?:first|second|third|last) (?:option|approach|suggestion)|option a\b`,
  `(?:this|these|those)(?![\\w.])(?! ${WHOLE_PROJECT})`,
  String.raw`(?:do|use|like|for|with|of|to|in|on|about|keep|want|need|make|change|touch) that\b`,
];
const POINTING = new RegExp(
  String.raw`\b(?:${POINTERS.join('|')})|^that\b|\bth[eo]se\.?$|\bth(?:at|is)\.?$|\[image|\bbelow(?:[,.]|$)|:$`,
  'i',
);
const PRONOUN = containing("it it's its them they they're their there both ones the_whole_thing");
const NAMES_NOTHING = new RegExp(
  `\\b${oneOf(`i we you to do be not don't never always only just should must will can would want need like think prefer
    keep make use leave put have get go with so and but if when is that still please yes no run fix change add remove
    touch before after`)}|[^\\p{L}]`,
  'giu',
);

/** Whether words point at something outside themselves: "do it that way", "go with option 2". */
export function needsContext(core: string): boolean {
  const words = core.replace(/`[^`]*`|"[^"]*"|“[^“”]*”|\b(?:it|this)\.\w+/g, 'literal');
  if (POINTING.test(words)) return true;
  const pronoun = words
    .replace(/\bthere (?=is|are|should|must|will)|\bit(?= (?:simple|short|brief))/gi, 'some ')
    .search(PRONOUN);
  // The first word is the verb, so what a pronoun stands for must come after it.
  const before = pronoun < 0 ? words : words.slice(0, pronoun).replace(/^[a-z]+ $/i, '');
  return before.replace(NAMES_NOTHING, '') === '';
}
