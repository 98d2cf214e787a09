import type { Scope } from '../core/message.ts';
import { anyOf, either, LETTERS, list, WORD_END } from './patterns.ts';

/** The chance that a line is a decision of each scope. */
export type ScopeChances = Record<Scope, number>;

/** A wrong standing rule misleads every later session, so it takes more than a narrow win. */
const STANDING_CHANCE = 0.5;

function phrases(members: string): RegExp {
  return new RegExp(`(?<![${LETTERS}])${anyOf(list(members))}${WORD_END}`, 'i');
}

const FOR_THIS_TURN = phrases(`just yet, this once, this time, this turn, this message, this reply, this response,
  tym razem, w tej odpowiedzi, в этот раз, на этот раз`);

const PIECES_OF_WORK = list('task, session, pr, fix, change, ticket, issue, feature, refactor, step, one, round, pass');
const FOR_THIS_SESSION = phrases(`for now, for the moment, for the time being, for today, temporarily,
  ${PIECES_OF_WORK.flatMap((piece) => [`for this ${piece}`, `in this ${piece}`]).join()},
  na razie, póki co, poki co, tymczasowo, w tym zadaniu, пока что, временно, в этой задаче`);

const PROJECT = anyOf(list('project, projects, repo, repos, repository, repositories, codebase, codebases'));
const IN_EVERY_PROJECT = either(
  [
    String.raw`\b(?:in|for|on|across|to) (?:all|every|any)(?: of)? (?:my |our )${PROJECT}\b`,
    String.raw`\b(?:in|for|on|across) (?:every|any|all) ${PROJECT}(?! [a-z]+s\b)(?! in\b)\b`,
    String.raw`\b(?:whatever|whichever|no matter (?:the|which|what)|regardless of(?: the)?) ${PROJECT}\b`,
    'we wszystkich (?:moich )?(?:projektach|repo)|w ka[żz]dym (?:moim )?(?:projekcie|repo)',
    'во всех (?:моих )?(?:проектах|репо)|в (?:любом|каждом) (?:моём |моем )?(?:проекте|репо)',
  ],
  'i',
);

const FROM_NOW_ON = phrases(`from now on, from here on, going forward, moving forward, henceforth, never again,
  ever again, as a rule, in this project, in this repo, in this codebase, project-wide, od teraz, od dziś, od dzisiaj,
  na przyszłość, w tym projekcie, отныне, впредь, с этого момента, в этом проекте`);

const ORDINAL = anyOf(list('first, second, third, fourth, last, other, former, latter, recommended'));
const OFFERED = anyOf(list('option, options, approach, one, suggestion, suggestions, recommendation, proposal, plan'));
/** These mean nothing without the message that they answer. */
const PICKS_AN_OPTION = either(
  [
    String.raw`\b(?:option|approach|variant|opcj[aęe]) #?(?:\d|[a-d]\b(?! \w))|вариант \d`,
    String.raw`\b(?:the ${ORDINAL}|your(?: \w+)?) ${OFFERED}\b`,
    String.raw`\b(?:with|prefer|pick|choose|take) (?:#?\d|[a-d]|that|this|it|the (?:former|latter))[.!]?$`,
    String.raw`^\W{0,3}q?\d{1,2}[a-d]?(?:[.):\s-]{1,4}\S+(?: \S+)?)?$`,
  ],
  'i',
);

/** Tried in this order, so "never push, for now" ends with the session. */
const EXPLICIT: [RegExp, Scope][] = [
  [FOR_THIS_SESSION, 'session'],
  [IN_EVERY_PROJECT, 'personal'],
  [FROM_NOW_ON, 'project'],
  [FOR_THIS_TURN, 'turn'],
];

/** How long a decision binds. Its own words decide; else the chances do, and with none it lasts the session. */
export function scopeOf(text: string, chances?: ScopeChances): Scope {
  if (PICKS_AN_OPTION.test(text)) return 'session';
  const explicit = EXPLICIT.find(([words]) => words.test(text));
  if (explicit) return explicit[1];
  if (!chances) return 'session';
  if (chances.project + chances.personal >= STANDING_CHANCE) {
    return chances.personal > 2 * chances.project ? 'personal' : 'project';
  }
  return chances.turn > chances.session + chances.project ? 'turn' : 'session';
}
