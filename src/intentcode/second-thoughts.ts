import { overlaps, type Span } from '../core/message.ts';
import type { Directive } from '../drift/directive.ts';
import { findTechnology, findTopic, type Technology } from '../drift/tables/technologies.ts';
import type { RevisionMention, Rule } from './mention.ts';
import { isPassing, setsValue } from './occasion.ts';
import { directivesIn, ruleFromDirective, ruleFromWords } from './rules.ts';
import { HEDGE } from './wording.ts';
import { containing, oneOf, startingWith } from './words.ts';

const MAX_LENGTH = 300;
const RETRACTIONS = `second_thought second_thoughts changed_my_mind change_of_plan change_of_plans change_of_heart i_was_wrong
  scratch_that after_all a_mistake rethought reconsidered forget_about forget_that scrap ditch ditching moving_off moving_away done_with
  giving_up give_up isn't_working_out`;
const RETRACTS = containing(`${RETRACTIONS} forget actually instead too is_overkill from_now_on anything_new`);
const FIRMLY_RETRACTS = containing(RETRACTIONS);
const SWAPS = containing('replace swap switch migrate move port convert rewrite');
const REMOVES = /\b(?:(?:rip|take|pull|tear|throw) \S+ out|rip out|(?:remove|drop|ditch|uninstall|get rid of) it)\b/i;
const MAY_RECONSIDER = new RegExp(`${RETRACTS.source}|${SWAPS.source}|[.,] not `, 'i');
const CHANGES = containing(`now from_here_on going_forward new bump bumped raise raised increase increased lower lowered
  change changed moved switch switched upgraded set make_it make_that go_up actually_use`);
const COMPLAINS = containing(
  "why you_set you_changed you_bumped you_raised it's_running too_many dying wrong broken fails crashes seeing revert",
);
const FOR_A_WHILE = containing(`for_now once this_time for_this in_this_file temporarily try experiment benchmark see_if
  test tests fixture example staging locally`);
const UNDECIDED = containing('if whether should_we compare later someday eventually');
const DECLINES = /(?:n['’]?t|\bnot|\bnever) (?:replace|swap|switch|migrate|move|forget|drop)\b/i;

const endingWith = (words: string): RegExp => new RegExp(String.raw`\b${oneOf(words)} $`, 'i');
const REJECTED_AFTER =
  endingWith(`not no nor off from forget forget_about scrap ditch ditching drop replace swap swap_out
  rip_out instead_of rather_than over done_with up_on mind_on mind_about wrong_about rid_of`);
const REJECTED_BEFORE = startingWith(
  "is_too is_way_too is_overkill is_out is_a_pain was_a_mistake isn't is_not feels_too seems_too sucks has_to_go",
);
const CHOSEN_AFTER = endingWith('do use with to for is try pick take prefer want go it');
const CHOSEN_BEFORE = startingWith('it_is instead for from_now_on from_here then please');
const NAME = /[\w@][\w@/.-]*\w/g;

interface Named {
  name: string;
  technology: Technology;
  isRejected: boolean;
  isChosen: boolean;
  /** What it is for, as " for the cache". */
  purpose: string;
}

/** A change of technology that the grammar of rules has no form for. */
interface SecondThought {
  /** A new choice, for words that don't name the old one. */
  rule?: Rule;
  /** The same, as the grammar would have read it in plain words. Absent for a request, which settles nothing new. */
  directive?: Directive;
  /** The technologies given up. */
  drops: string[];
}

/** The directives, with changes of mind that the grammar missed, and what the message revises without making a rule. */
export function reconsidered(
  text: string,
  lines: Span[],
  read: Directive[],
): { directives: Directive[]; revisions: RevisionMention[] } {
  let directives = read;
  const revisions: RevisionMention[] = [];
  for (const line of lines) {
    if (line.end - line.start > MAX_LENGTH) continue;
    const own = read.filter((directive) => overlaps(directive, line));
    revisions.push(...newNumbersIn(text, line, own));
    const thought = secondThoughtIn(text, line);
    if (!thought || own.some(({ act, topic }) => act === 'rule' && topic) || isTemporary(text, line)) continue;
    const { directive, drops, rule } = thought;
    if (!directive) revisions.push({ act: 'revise', ...line, quote: text.slice(line.start, line.end), drops, rule });
    else {
      const isReplaced = (one: Directive): boolean =>
        own.includes(one) && (one.act !== 'rule' || one.banned.every((name) => drops.includes(name)));
      directives = [...directives.filter((one) => !isReplaced(one)), directive];
    }
  }
  return { directives, revisions };
}

function isTemporary(text: string, span: Span): boolean {
  return FOR_A_WHILE.test(text.slice(span.start, span.end)) || isPassing(text, span);
}

/** "16 workers now", "the dev server moved to port 4000". */
function newNumbersIn(text: string, line: Span, directives: Directive[]): RevisionMention[] {
  const words = text.slice(line.start, line.end);
  if (!/\d/.test(words) || COMPLAINS.test(words) || HEDGE.test(words)) return [];
  const [isSet, isChange] = [setsValue(words), CHANGES.test(words)];
  if (!isSet && !isChange) return [];
  if (words.endsWith('?') || UNDECIDED.test(words) || isTemporary(text, line)) return [];
  const said = { act: 'revise', ...line, quote: words } as const;
  const values = directives
    .flatMap(({ act, allows = [] }) => ((act === 'rule' ? isSet : isChange) ? allows : []))
    .filter((check) => check.kind === 'number');
  const clauses = isChange ? words.split(/[.,;:] /) : [];
  const rules = clauses.flatMap((clause) => (/\d/.test(clause) && ruleFromWords(clause)) || []);
  return [
    ...(values.length > 0 ? [{ ...said, values }] : []),
    ...rules.filter(({ slot }) => slot?.startsWith('#')).map((rule) => ({ ...said, rule })),
  ];
}

function technologiesIn(words: string): Named[] {
  return [...words.matchAll(NAME)].flatMap(({ 0: name, index }): Named[] => {
    const technology = findTechnology(name);
    if (!technology) return [];
    const [before, after] = [words.slice(0, index), words.slice(index + name.length)];
    const isRejected = REJECTED_AFTER.test(before) || REJECTED_BEFORE.test(after.trim());
    const isChosen =
      !isRejected &&
      !/(?:n['’]?t|\bnot|\bnever)(?: \w+){1,2} $/i.test(before) &&
      (CHOSEN_AFTER.test(before) ||
        (/[,.:;] $/.test(before) && (!/\w/.test(after) || CHOSEN_BEFORE.test(after.trim()))));
    const purpose = /^ (?:for|in) (?!(?:anything|everything|all|new|now)\b)[\w/ -]+/.exec(after)?.[0] ?? '';
    return [{ name, technology, isRejected, isChosen, purpose }];
  });
}

/** "Prisma is too heavy, let's do Drizzle", "I've changed my mind on testify, rip it out", "logging is slog, not zap". */
function secondThoughtIn(text: string, line: Span): SecondThought | undefined {
  const words = text.slice(line.start, line.end);
  if (!MAY_RECONSIDER.test(words) || words.endsWith('?') || HEDGE.test(words) || UNDECIDED.test(words))
    return undefined;
  if (DECLINES.test(words)) return undefined;
  const named = technologiesIn(words);
  const isTelling = (one: Named): boolean =>
    !one.technology.everydayWords.includes(one.name.toLowerCase()) ||
    named.some(({ technology }) => technology !== one.technology && technology.topic === one.technology.topic);
  const chosen = named.findLast((one) => one.isChosen && (isTelling(one) || /^[A-Z]/.test(one.name)));
  const drops = named
    .filter((one) => one.isRejected && (chosen ? one.technology.topic === chosen.technology.topic : isTelling(one)))
    .map(({ name }) => name);
  const said = (plain: string): SecondThought | undefined => {
    const [directive] = directivesIn(plain);
    return directive && { drops: chosen?.purpose ? [] : drops, directive: { ...directive, ...line } };
  };
  if (!chosen)
    return drops[0] && FIRMLY_RETRACTS.test(words) && REMOVES.test(words) ? said(`don't use ${drops[0]}`) : undefined;
  const choice = `use ${chosen.name}${chosen.purpose}`;
  if (drops.length === 0) {
    const [directive] = FIRMLY_RETRACTS.test(words) ? directivesIn(choice) : [];
    return directive && { drops, rule: ruleFromDirective(directive, choice) };
  }
  const namesTopic = findTopic(/(\w+) is /.exec(words)?.[1] ?? '') === chosen.technology.topic;
  if (RETRACTS.test(words) || namesTopic) return said(`${choice} instead of ${drops.join(' or ')}`);
  return SWAPS.test(words) && !chosen.purpose ? { drops } : undefined;
}
