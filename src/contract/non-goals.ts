import type { Check } from '../drift/check.ts';
import { directivesIn } from '../intentcode/rules.ts';
import { containing, oneOf, startingWith } from '../intentcode/words.ts';

const MOST_READ = 500;
const IS_A_BAN = startingWith(
  `don't do_not never no avoid leave keep stay hands_off please must_not nie nigdy bez zostaw`,
);
const IS_AN_ORDER = startingWith(
  'touch change edit modify add use install delete remove rewrite refactor run push deploy',
);
const SCOPE_LABEL = new RegExp(
  `\\s(?:(?:is|are|stays?) )?${oneOf('out_of_scope off_limits off-limits untouched')}$`,
  'i',
);
/** "Moving from npm" rules out the move, and a ban would fall on what stays. */
const NAMES_WHAT_STAYS = containing('from instead rather replacing replace removing dropping');
const PLACE_WORD = oneOf('folder directory dir module package service file files code');
/** A name, and nothing about what to do there: "billing/", "the billing module", "anything under vendor/". */
const WHOLE_PLACE = new RegExp(`^(?:(?:anything|everything) (?:in|under) )?(?:the )?\\S+(?: ${PLACE_WORD})?$`, 'i');
const NO_LIMIT = new RegExp(
  `^(?:${oneOf('everything_is_in_scope all_is_in_scope')}|(?:there (?:is|are) )?${oneOf('nothing none no')} ` +
    `(?:is |are )?${oneOf('out_of_scope off_limits in_particular non-goals limits restrictions')})[.!]?$`,
  'i',
);

/** Whether the answer only says that nothing is ruled out. */
export function setsNoLimit(nonGoal: string): boolean {
  return NO_LIMIT.test(nonGoal);
}

/** The drift checks for a non-goal, through the grammar of rules. None, unless it names its target whole. */
export function checksOfNonGoal(nonGoal: string): Check[] {
  if (nonGoal.length > MOST_READ) return [];
  const text = nonGoal.replace(/[.!]$/, '');
  if (IS_A_BAN.test(text)) return checksIn(text);
  const target = text.replace(SCOPE_LABEL, '');
  if (NAMES_WHAT_STAYS.test(target)) return [];
  if (IS_AN_ORDER.test(target)) return checksIn(`don't ${target}`);
  const parts = target.split(/,? (?:and|or) |[,;] /);
  return (parts.every((part) => WHOLE_PLACE.test(part)) ? parts : [target]).flatMap((part) => {
    const banned = checksIn(`no ${part}`);
    return banned.length === 0 && WHOLE_PLACE.test(part) ? checksIn(`don't touch ${part}`) : banned;
  });
}

function checksIn(sentence: string): Check[] {
  return directivesIn(sentence).flatMap(({ checks }) => checks);
}
