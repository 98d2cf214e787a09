import { either } from '../classify/patterns.ts';
import type { Statement } from '../classify/types.ts';
import { overlaps, type Scope, type Span } from '../core/message.ts';
import type { Check } from '../drift/check.ts';
import type { Directive } from '../drift/directive.ts';
import { insistsOften, withoutInsistence } from '../drift/grammar/insistence.ts';

import type { RuleMention } from './mention.ts';
import { hasLastingGround, isFence, isPassing, setsValue } from './occasion.ts';
import { contrastIn, coreOf, HEDGE, wordRule } from './wording.ts';
import { containing, NOT_IMPERATIVE, oneOf, startingWith } from './words.ts';

export type Standing = Pick<RuleMention, 'scope' | 'authority'>;

/** What a whole message says about the rules in it. */
export interface Setting {
  text: string;
  statements: Statement[];
  /**
   * A `brief` describes one piece of work at length, and most of its rules are that work's.
   * A `document` is a pasted plan or prompt, in words that may not be the person's.
   */
  form: 'chat' | 'brief' | 'document';
}

/** In characters of prose. */
const BRIEF_LENGTH = 1500;
const DOCUMENT_LENGTH = 6000;
/** The learner's decisions enter the digest from this confidence. */
const MIN_CONFIDENCE = { chat: 0.6, brief: 0.85 };
const MAX_GUESSED_WORDS = 22;

const EXTRAS = new Set(['tests', 'e2e tests', 'integration tests', 'docs', 'readme']);

const PLAN =
  /^(?:(?:please )?(?:implement|execute|follow) (?:the|this) (?:following |below )?plan:|#+ (?:implementation )?plan\b)/im;
const FOR_GOOD = containing(`from_now_on from_here_on going_forward in_the_future in_this_repo in_this_project
  in_this_codebase for_this_project as_a_rule remember_this od_teraz`);
const BEFORE_AN_ORDER = oneOf('and but please btw we should must so also ok yes to');
const FIRM = new RegExp(
  String.raw`(?:^\W*|[.,;:] |\b${BEFORE_AN_ORDER} )${oneOf("always never don't_ever do_not_ever zawsze nigdy всегда никогда")} (?!${NOT_IMPERATIVE})`,
  'i',
);
const TAGGED = /^\W*(?:decision|rule|decyzja|решение)[:\]]/i;
const FOR_THE_TASK = containing(`anything_else nothing_else this_task this_pr this_change this_fix this_feature this_one
  for_this in_this_step this_ticket this_issue this_bug for_now yet`);
const OF_A_FEATURE =
  containing(`click clicks clicked tap hover popup modal tooltip dropdown checkbox text_box placeholder
  scroll sidebar`);
const CONDITION = startingWith('if when once');
/** A guess needs some sign that its words prescribe, and don't only report. */
const PRESCRIBES = either(
  [
    containing(`is_always are_always is_never are_never needs_to should shouldn't must mustn't have_to has_to are_to is_to default we_use we_prefer we_want i_prefer
      don't_want do_not_want we_don't_need go_with going_with chosen chose decided moving_to switching_to going_to_migrate goes_in go_in
      lives_in live_in belongs_in belong_in stays używamy muszą musi используем должен должны`),
    startingWith(`don't do_not no avoid only use keep prefer stick follow write put make run name every all each we_don't
      we_do_not nie używaj не используй`),
  ],
  'i',
);

const BANS_OR_PREFERS = either(
  [
    startingWith(`don't do_not no avoid prefer i_prefer we_prefer i'd_rather i'd_prefer i_don't_like i_don't_want we_don't
      we_avoid let's_not`),
    /^stop \w+ing\b/,
  ],
  'i',
);
const EVERYWHERE = containing('everywhere throughout across_the_board across_the_codebase');
const PLURAL = /\b[a-z]{2,}[^\Wsui]s\b(?<!\b(?:does|always|perhaps|sometimes))/i;
/** A noun phrase that picks out certain things, up to the next preposition. */
const PARTICULAR = new RegExp(
  String.raw`\b${oneOf('the my your its their other existing current')}(?: (?!${oneOf('in inside for from with on to')})[\w-]+){1,3}`,
  'i',
);
const NOTHING_HAPPENED =
  /^no .*\b(?:found|shown|sent|available|yet|were|was|failed|passed|ran|\w+ed (?:on|in|for|from))\b/i;
const ANSWERS = startingWith('yes yeah yep');
/** Words about the work at hand. */
const OF_THE_MOMENT =
  containing(`here now new just need needed necessary worry bother care think know see change changes edits
  modifications questions thanks worries issues problems run anything else still more_than show display hide include send allow let`);

export function settingOf(text: string, lines: Span[], statements: Statement[]): Setting {
  const length = lines.reduce((sum, line) => sum + line.end - line.start, 0);
  if (length > DOCUMENT_LENGTH || (statements.length > 0 && PLAN.test(text)))
    return { text, statements, form: 'document' };
  return { text, statements, form: length > BRIEF_LENGTH ? 'brief' : 'chat' };
}

export function isStanding(scope: Scope | undefined): boolean {
  return scope === 'project' || scope === 'personal';
}

function decisionAt(span: Span, { statements }: Setting): Statement | undefined {
  return statements.find((statement) => statement.type === 'decision' && overlaps(statement, span));
}

function isFirm(words: string): boolean {
  return FOR_GOOD.test(words) || TAGGED.test(words) || FIRM.test(withoutInsistence(words)) || insistsOften(words);
}

/** How long a directive binds, and on whose word. Undefined for one that is no rule worth keeping. */
export function standingOfDirective(directive: Directive, words: string, setting: Setting): Standing | undefined {
  const { scope, checks, topic } = directive;
  if (checks.length > 0 || topic) {
    const isForTheTask = isAboutTheTask(directive, words, setting);
    return { scope: isForTheTask && scope !== 'turn' ? 'session' : (scope ?? 'project'), authority: 'explicit' };
  }
  if (setting.form === 'document') return undefined;
  if (scope && !isStanding(scope)) return setting.form === 'chat' ? { scope, authority: 'explicit' } : undefined;
  const decision = decisionAt(directive, setting);
  const decided = standingOfWords(directive, decision, setting);
  if (decided) return scope === 'personal' ? { ...decided, scope } : decided;
  const insists = withoutInsistence(words) !== words;
  if (!(decision || insists) || setting.form !== 'chat' || wordRule(words)?.kind !== 'X') return undefined;
  const stands =
    insists && isGeneral(coreOf(words)) && !FOR_THE_TASK.test(words) && !isPassing(setting.text, directive);
  return { scope: stands ? 'project' : 'session', authority: 'explicit' };
}

/** "Add the form, and don't touch the tests" fences in one task. "Never touch the tests" does not. */
function isAboutTheTask(directive: Directive, words: string, setting: Setting): boolean {
  const { text, form } = setting;
  const { scope, topic, banned, allowed, checks } = directive;
  if (form === 'document' || (!isStanding(scope) && FOR_THE_TASK.test(words))) return !FOR_GOOD.test(words);
  if (isFirm(words) || topic || scope === 'personal') return false;
  if (isPassing(text, directive)) return true;
  if (isStanding(scope) || checks.some(isConvention)) return false;
  if (checks.every(isOnExtras) || (checks.every(isOnSetting) && setsValue(words)))
    return !hasLastingGround(text, directive);
  const isOnFiles = checks.some(({ kind }) => kind === 'path');
  if (isOnFiles && form === 'brief') return true;
  return (isOnFiles || allowed.length === 0) && isFence(text, directive, banned, isOnFiles);
}

/** Tests and docs come with most work, so a bare ban on writing them is about the work at hand. One on deleting them is not. */
function isOnExtras(check: Check): boolean {
  if (check.kind !== 'path' || check.actions?.every((action) => action === 'delete')) return false;
  return check.paths.every((path) => EXTRAS.has(path));
}

/** The length of a line or a file is a convention, however it is put. */
function isOnSetting(check: Check): boolean {
  return check.kind === 'number' && !/^(?:line|file) length$/.test(check.name);
}

/** A library or a protected branch is the project's affair, whatever task it was mentioned beside. */
function isConvention(check: Check): boolean {
  return (
    (check.kind === 'dependency' && check.names !== undefined) ||
    (check.kind === 'command' && check.branches !== undefined)
  );
}

/** A request is a rule where it says "always", and for its session where it says "use A instead of B". */
export function standingOfOrder(span: Span, setting: Setting): Standing | undefined {
  const words = setting.text.slice(span.start, span.end);
  if (setting.form !== 'chat' || !/always|never|instead|rather|over|not|from now/i.test(words)) return undefined;
  const core = coreOf(words);
  if (/^(?:always|never) /i.test(core)) return standingOfWords(span, undefined, setting);
  return contrastIn(core) && { scope: 'session', authority: 'inferred' };
}

/** The same for words that give no check, where only firm wording or a confident learner makes a standing rule. */
export function standingOfWords(
  span: Span,
  decision: Statement | undefined,
  { text, form }: Setting,
): Standing | undefined {
  const words = text.slice(span.start, span.end);
  if (decision?.source === 'memory' && isStanding(decision.scope)) return { scope: 'project', authority: 'inferred' };
  if (form === 'document' || FOR_THE_TASK.test(words)) return undefined;
  const scope = decision?.scope === 'personal' ? 'personal' : 'project';
  if (isFirm(words) && (form === 'chat' || !OF_A_FEATURE.test(words))) return { scope, authority: 'explicit' };
  const core = coreOf(words);
  if (!decision || isPassing(text, span)) return undefined;
  if (form === 'chat' && contrastIn(core)) return { scope, authority: 'inferred' };
  const isDetail = OF_A_FEATURE.test(core) || CONDITION.test(core) || core.split(' ').length > MAX_GUESSED_WORDS;
  if (isDetail || HEDGE.test(words)) return undefined;
  const isConfident = isStanding(decision.scope) && decision.confidence >= MIN_CONFIDENCE[form];
  if (isConfident && (PRESCRIBES.test(core) || PRESCRIBES.test(words)))
    return { scope, authority: decision.source === 'words' ? 'explicit' : 'inferred' };
  const stands = form === 'chat' && !ANSWERS.test(text) && isGeneral(core) && !isFence(text, span, [], false);
  return stands ? { scope, authority: 'inferred' } : undefined;
}

/** A ban or preference about a kind of thing ("no naive datetimes"), and not about one thing ("no border on the card"). */
function isGeneral(core: string): boolean {
  if (OF_THE_MOMENT.test(core) || NOTHING_HAPPENED.test(core)) return false;
  if (EVERYWHERE.test(core)) return true;
  const object = core.replace(BANS_OR_PREFERS, '');
  // In "don't mock the database in tests", the kind comes after the one thing.
  const kind = object.split(PARTICULAR).at(-1) ?? '';
  return object !== core && object.trim().includes(' ') && PLURAL.test(kind);
}
