import { proseLines } from '../classify/prose.ts';
import { splitClauses } from '../classify/split.ts';
import type { Check, NumberCheck } from '../drift/check.ts';
import type { Directive } from '../drift/directive.ts';
import { parseDirectives } from '../drift/grammar/index.ts';

import { namesOf } from '../drift/lift.ts';
import { splitChoice } from './choice.ts';
import { instructionTerms } from './habits/candidates.ts';
import { practiceOf } from './habits/practices.ts';
import { isIndentation, ruleFromIndentation } from './indentation.ts';
import type { Rule, Stance } from './mention.ts';
import { opensWithTask, withoutRequest } from './occasion.ts';
import { formatLine, toSubject, toValue } from './parse.ts';
import { subjectOf } from './subject.ts';
import { canonical, technologyChoiceOf, withoutPurpose } from './technology-choice.ts';
import { termsOf } from './terms.ts';
import type { AtomLine } from './types.ts';
import { contrastIn, coreOf, needsContext, splitAtBans, wordRule } from './wording.ts';
import { containing } from './words.ts';

export const NO_STANCE: Stance = { banned: [], allowed: [], checks: [] };
/** Words after a choice that say more than which one it is. */
const QUALIFIED = /\b(?:except|unless|only (?:in|for|when|if)|when|if|outside)\b/i;

const SETTING_VERBS = new RegExp(
  containing(`run runs listen listens serve serves live lives stays uses set change changed move moved switch switched
    bump bumped raise raised lower lowered target targets new instead from_here_on`),
  'gi',
);

const RULES_OUT = containing(
  'instead rather over only banned forbidden alone frozen off_limits off-limits read-only before',
);

/** Rules with the same checks are one rule, and so are rules with the same terms in the same order. */
export function keyOf(line: AtomLine, checks: Check[]): string {
  if (checks.length > 0) return JSON.stringify(checks, (_, value: unknown) => sortedFields(value)).toLowerCase();
  const terms = termsOf(line.value);
  const isNegated = (line.kind === 'X') !== terms.includes('not');
  return `${isNegated ? '-' : '+'}${terms.filter((term) => term !== 'not').join(' ') || line.value}`;
}

function sortedFields(value: unknown): unknown {
  if (Array.isArray(value) || typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function stanceOf({ banned, allowed, topic, checks, allows }: Stance): Stance {
  return { banned, allowed, checks, ...(topic && { topic }), ...(allows && { allows }) };
}

/** A rule in the person's own words. Undefined when they make no sense without the conversation. */
export function ruleFromWords(words: string, stance: Stance = NO_STANCE, subject?: string): Rule | undefined {
  const worded = wordRule(words);
  if (!worded) return undefined;
  const line = { ...worded, subject: subjectOf(worded.value, stance.checks, subject) };
  const core = coreOf(words);
  const indentation = ruleFromIndentation(core, stanceOf(stance));
  if (indentation) return indentation;
  const contrast = contrastIn(core);
  if (contrast) {
    // The same two things the other way round are a change of mind.
    const slot = `D ${contrast
      .map((half) => termsOf(half).join(' '))
      .sort()
      .join(' or ')}`;
    const choice = { ...line, value: contrast.map(toValue).join('>') };
    return { ...choice, ...stanceOf(stance), key: keyOf(choice, stance.checks), slot };
  }
  const practice = practiceOf(core, instructionTerms(core));
  const slot = line.kind === 'D' && stance.checks.length === 0 ? slotOfNumber(line.value) : undefined;
  const key = keyOf(line, stance.checks);
  return { ...line, ...stanceOf(stance), key, ...(practice && { practice }), ...(slot && { slot }) };
}

/** Rules that differ only in their one number replace each other, whichever verb they have. */
export function slotOfNumber(value: string): string | undefined {
  if (!/\d/.test(value)) return undefined;
  const terms = termsOf(value.replace(SETTING_VERBS, ''));
  const words = terms.filter((term) => !/^v?\d/.test(term));
  return terms.length - words.length === 1 && words.length > 0 ? `# ${words.sort().join(' ')}` : undefined;
}

/** A choice for a topic takes that topic's slot. Other directives keep their words where those can stand alone. */
export function ruleFromDirective(directive: Stance, quote: string): Rule | undefined {
  const { checks } = directive;
  const about = clausesAbout(directive, quote);
  const words = checks.length > 0 ? withoutRequest(about) : about;
  const choice = QUALIFIED.test(words) ? undefined : technologyChoiceOf(directive, words);
  if (choice) {
    const { subject, chosen, slot } = choice;
    // The grammar bans nothing where it cannot place the purpose, but the rejected half still belongs in the value.
    const { banned } = directive.banned.length > 0 ? directive : (directivesIn(withoutPurpose(words))[0] ?? directive);
    const rejected = banned
      .filter((name) => directive.banned.includes(name) || words.includes(name))
      .map(withoutPurpose);
    const value = [chosen, toValue(rejected.join(', '))].filter(Boolean).join('>');
    const key = `D ${subject} ${canonical(chosen)}`;
    return { kind: 'D', subject, value, ...stanceOf(directive), banned: rejected, allowed: [chosen], key, slot };
  }
  const [, ...laterBans] = splitAtBans(words);
  const worded =
    ruleFromWords(words, directive) ??
    ruleFromWords(quote, directive) ??
    ruleFromWords(laterBans.join(', '), directive);
  const [check] = checks;
  if (check?.kind === 'number' && checks.length === 1) return ruleFromNumber(check, directive);
  if (!worded) return check && banFromStance(directive);
  if (isIndentation(worded)) return worded;
  const carriesTask = check !== undefined && directive.banned.length > 0 && opensWithTask(words);
  return saysItAll(worded) && !carriesTask ? worded : banFromStance(directive);
}

/** "Never A and never B" with no checks, as a ban each. Empty for any other words. */
export function separateBans({ banned, checks }: Stance, quote: string): Rule[] {
  const parts = splitAtBans(quote);
  if (checks.length > 0 || parts.length < 2 || parts.length !== banned.length) return [];
  const rules = parts.flatMap(
    (part, at) => ruleFromWords(part, { ...NO_STANCE, banned: banned.slice(at, at + 1) }) ?? [],
  );
  return rules.filter(({ kind }) => kind === 'X').length === parts.length ? rules : [];
}

/** A sentence from its first clause that names a target, without the request that may come before the rule. */
function clausesAbout({ banned, allowed }: Stance, quote: string): string {
  const targets = termsOf([...banned, ...allowed].join(' '));
  const first = splitClauses(quote, { start: 0, end: quote.length }).find(({ start, end }) =>
    termsOf(quote.slice(start, end)).some((term) => targets.includes(term)),
  );
  return quote.slice(first?.start ?? 0);
}

/** A new value for a setting replaces the old one. Its floor and its ceiling are two settings. */
export function ruleFromNumber(check: NumberCheck, stance: Stance): Rule {
  const subject = toSubject(`limits.${check.name.replaceAll('.', '-')}`);
  const places = check.in ? ` in ${check.in.join(', ')}` : '';
  const value = `${check.op === '=' ? '' : check.op}${check.value}${check.unit ?? ''}${places}`;
  const line = { kind: 'N', subject, value } as const;
  const slot = `N ${subject}${check.op.startsWith('>') ? ' floor' : ''}${places}`;
  return { ...line, ...stanceOf(stance), key: keyOf(line, [check]), slot };
}

export function isLimited(check: Check): boolean {
  return ('in' in check && check.in !== undefined) || ('except_in' in check && check.except_in !== undefined);
}

/** Whether a wording shows that something is ruled out, and what. An item under a heading such as "Never" does not. */
function saysItAll({ kind, value, banned, checks }: Rule): boolean {
  if (banned.length === 0) return true;
  const terms = termsOf(value);
  if (kind !== 'X' && !splitChoice(value).rejected && !terms.includes('not') && !RULES_OUT.test(value)) return false;
  return checks.length === 0 || banned.every((name) => termsOf(name).some((term) => terms.includes(term)));
}

/** A ban written out from what the grammar found, for words that cannot stand alone. */
export function banFromStance(stance: Stance): Rule | undefined {
  if (stance.banned.length === 0) return undefined;
  const [check] = stance.checks;
  const names = (check && stance.banned.some(isVague) ? stance.checks.flatMap(labelsOf) : stance.banned).join(', ');
  const places = check && 'in' in check ? (check.in ?? []) : [];
  const exceptions = check ? exceptionsOf(check) : [];
  const parts = [
    names,
    unsaid(places, names, 'in'),
    unsaid(exceptions, names, 'except'),
    stance.allowed.length > 0 ? `(instead: ${stance.allowed.join(', ')})` : '',
  ];
  const value = toValue(parts.join(' '));
  const line: AtomLine = { kind: 'X', subject: subjectOf(value, stance.checks), value };
  return { ...line, ...stanceOf(stance), key: keyOf(line, stance.checks) };
}

function isVague(name: string): boolean {
  return needsContext(name) || /^(?:any|every)thing(?: new| else)?$/i.test(name);
}

function labelsOf(check: Check): string[] {
  if (check.kind === 'command')
    return [[check.run, ...(check.flags ?? []).slice(0, 1), ...(check.branches ?? []).slice(0, 1)].join(' ')];
  if (check.kind === 'path') return [`${check.actions?.join(' or ') ?? 'touch'} ${check.paths.join(', ')}`];
  return check.kind === 'dependency' && !check.names ? ['new dependencies'] : namesOf(check);
}

function exceptionsOf(check: Check): string[] {
  if (check.kind === 'command') return check.unless ?? [];
  return [...(('except' in check && check.except) || []), ...(('except_in' in check && check.except_in) || [])];
}

function unsaid(names: string[], said: string, preposition: string): string {
  const missing = names.filter((name) => !said.includes(name));
  return missing.length > 0 ? `${preposition} ${missing.join(', ')}` : '';
}

/** The rules that the grammar finds in a short text of the person's. */
export function directivesIn(text: string): Directive[] {
  return parseDirectives(text, proseLines(text), 'message').filter(({ act }) => act === 'rule');
}

export function mergeStances(stances: Stance[]): Stance {
  return {
    banned: stances.flatMap(({ banned }) => banned),
    allowed: stances.flatMap(({ allowed }) => allowed),
    checks: stances.flatMap(({ checks }) => checks),
    allows: stances.flatMap(({ allows }) => allows ?? []),
  };
}

/**
 * The rule for a line of IntentCode. With no `checks` given, they are compiled from the part of the quote that the
 * line is about, else from the line. Bans and findings accumulate; other kinds replace by `K subject`.
 */
export function ruleFromLine(line: AtomLine, checks?: Check[], quote = ''): Rule {
  const { kind, subject, value } = line;
  const compiled = compileLine(line, quote);
  const { chosen, rejected } = splitChoice(value);
  const stance: Stance = {
    banned: compiled?.banned ?? (kind === 'X' ? [value] : kind === 'D' && rejected ? [rejected] : []),
    allowed: kind === 'D' ? [chosen] : [],
    checks: checks ?? compiled?.checks ?? [],
    allows: kind === 'D' ? directivesIn(`use ${chosen}`)[0]?.allows : undefined,
  };
  if (kind === 'X' && stance.checks.length > 0)
    return { kind, subject, value, ...stance, key: keyOf(line, stance.checks) };
  const key = kind === 'D' ? `D ${subject} ${canonical(chosen)}` : formatLine(line).toLowerCase();
  return { kind, subject, value, ...stance, key, ...(kind !== 'X' && kind !== '!' && { slot: `${kind} ${subject}` }) };
}

function compileLine(line: AtomLine, quote: string): Stance | undefined {
  if (line.kind === 'E' || line.kind === 'Q' || line.kind === '!') return undefined;
  const terms = termsOf(line.value);
  const quoted = directivesIn(quote).filter(
    ({ banned, allowed, checks }) =>
      checks.length > 0 &&
      termsOf([...banned, ...(line.kind === 'X' ? [] : allowed)].join(' ')).some((term) => terms.includes(term)),
  );
  if (quoted.length > 0) return mergeStances(quoted);
  for (const sentence of sentencesFor(line)) {
    const found = directivesIn(sentence).filter(({ checks }) => checks.length > 0);
    if (found.length > 0) return mergeStances(found);
  }
  return undefined;
}

/** A line said in words, for the grammar: the likeliest reading first. */
function sentencesFor({ kind, subject, value }: AtomLine): string[] {
  if (kind === 'X') {
    const thing = value.replace(/ \(instead: .*\)$/, '');
    return [
      `never ${thing}`,
      `never ${thing.replaceAll('-', ' ')}`,
      ...(subject === 'files' ? [`never touch ${thing}`] : []),
      ...(subject === 'deps' && !/\s/.test(thing) ? [`never use the \`${thing}\` package`] : []),
    ];
  }
  const { chosen, rejected } = splitChoice(value);
  return kind === 'D' && rejected ? [`use ${chosen} instead of ${rejected}`] : [value];
}
