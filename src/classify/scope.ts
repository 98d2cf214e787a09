import type { Scope } from '../core/message.ts';
import { VOCABULARY } from './learner/lexicon/vocabulary.ts';
import { anyOf, either, LETTERS, list, WORD_END } from './patterns.ts';

/** The chance that a line is a decision of each scope. */
export type ScopeChances = Record<Scope, number>;

// A wrong standing rule misleads every later session. So the less a line is worded like a rule, the surer the model
// must be: background ("we have two servers") and limits on one job ("don't add tests") are far commoner than rules.
const CHANCE_IF_WORDED_AS_RULE = 0.44;
const CHANCE_IF_EXPLICIT = 0.5;
const CHANCE_OTHERWISE = 0.7;
/** In characters. A rule's wording comes near its start; further in, it is an aside in a long thought. */
const LATEST_WORDING = 70;
const LONGEST_UNWORDED_RULE = 100;
const LONGEST_READ = 1000;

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

const SUBJECT_OF_ONE_JOB = anyOf(list('it, this, that, these, those, they, I'));
const OBLIGATION = anyOf(list("should, shouldn't, must, mustn't, is to, are to, has to, have to, may not"));
const TEAM_VERB = anyOf(
  list(`don't, do not, won't, can't, never, always, only, use, prefer, chose, decided, agreed, settled, will, 'll, 're going,
    are going, 're using, are using, 're not, are not, 're sticking, 're switching, 're moving, support, target`),
);
const CLAUSE_START = String.raw`(?:^\W*|[,;:.-] |\b(?:and|but|please|also|so|ok|yes|you) )`;
const LASTING_THING = anyOf(`${VOCABULARY.tool} ${VOCABULARY.lasting}`.split(/\s+/));
const WORDED_AS_RULE = either(
  [
    String.raw`${CLAUSE_START}(?:always|never|prefer|no more|stop \w+ing|whenever|remember)\b`,
    String.raw`(?<!\b${SUBJECT_OF_ONE_JOB} )\b${OBLIGATION}\b`,
    String.raw`\bwe ?${TEAM_VERB}\b`,
    String.raw`\b${anyOf(["don't", 'do not'])} (?:ever|use|want)\b`,
    String.raw`\b${anyOf(["let's"])} (?:\w+ )?(?:use|go with|stick|standardi[sz]e)`,
    String.raw`\buse\b.{1,60}\b(?:not|never|instead of|rather than|for all|for every\w*|everywhere|throughout)\b`,
    String.raw`^(?:please )?(?:${anyOf(["don't", 'do not', 'no', 'avoid', 'use', 'keep'])}) .{0,40}\b${LASTING_THING}\b`,
    phrases(`in mind, by default, the default, canonical, source of truth, convention, policy, the rule, every time, chosen,
      zawsze, nigdy, używamy, uzywamy, używaj, uzywaj, tylko przez, domyślnie, powinny, muszą,
      всегда, никогда, используем, используй, по умолчанию, должны`),
  ],
  'i',
);
/** Such a line can't be understood without the conversation around it. */
const POINTS_BACK =
  /\b(?:(?:for|to \w+|need|do|use|want) (?:it|this|that|these|those|them))(?:[,.!]|$| (?:in|for|here|now)\b)/i;

/** Tried in this order, so "never push, for now" ends with the session. */
const EXPLICIT: [RegExp, Scope][] = [
  [PICKS_AN_OPTION, 'session'],
  [FOR_THIS_SESSION, 'session'],
  [IN_EVERY_PROJECT, 'personal'],
  [FROM_NOW_ON, 'project'],
  [FOR_THIS_TURN, 'turn'],
];

/** The scope that a decision's own words give it, if any. */
export function statedScope(line: string): Scope | undefined {
  const text = opening(line);
  return EXPLICIT.find(([words]) => words.test(text))?.[1];
}

/** How long a decision binds. Its own words decide; else the chances do, and with none it lasts the session. */
export function scopeOf(line: string, chances?: ScopeChances): Scope {
  const stated = statedScope(line);
  if (!chances) return stated ?? 'session';
  const { turn, session, project, personal } = chances;
  if (stated) return turn + session + project + personal >= CHANCE_IF_EXPLICIT ? stated : 'session';
  if (project + personal >= chanceNeededToStand(opening(line))) {
    return personal > 2 * project ? 'personal' : 'project';
  }
  return turn > session + project ? 'turn' : 'session';
}

function opening(line: string): string {
  return line.slice(0, LONGEST_READ).replaceAll('’', "'").trim();
}

function chanceNeededToStand(text: string): number {
  const wording = text.search(WORDED_AS_RULE);
  if (wording >= 0 && wording <= LATEST_WORDING && !POINTS_BACK.test(text)) return CHANCE_IF_WORDED_AS_RULE;
  return text.length <= LONGEST_UNWORDED_RULE ? CHANCE_OTHERWISE : Infinity;
}
