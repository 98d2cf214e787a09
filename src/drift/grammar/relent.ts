import type { Span } from '../../core/message.ts';
import type { Check } from '../check.ts';
import type { Directive } from '../directive.ts';
import { remembering } from '../tables/lookup.ts';
import { findProgram } from '../tables/programs.ts';
import { findTechnology } from '../tables/technologies.ts';
import { type Clause, isImperative } from './clauses.ts';
import { oneOf } from './lexicon.ts';
import { freeingLast } from './permission.ts';
import { after, findCue } from './read/statement.ts';
import { checksIn, labelsIn, resolveAllowed, type Resolved } from './resolve/index.ts';
import { valuesIn } from './resolve/number.ts';
import { isUsable, startsUsable } from './resolve/naming.ts';
import { isOpposed, isYielding, placeIn, unbans, wantsNone } from './tone.ts';

import { codeShape, isNumeral, pathOf } from './shapes.ts';
import { textOf, type Token, tokenize, wordsOf } from './tokens.ts';
import { isDeed, isDeterminer, isPointer, isRuleNoun, isSubjectPronoun } from './words.ts';

const MAX_WORDS = 24;
const LONGEST_NAME = 3;

const isApproving = oneOf('cleared, okayed, agreed, cool, happy, unblocked, decided, earlier');
const isTakingBack = oneOf('take it back, (changed|change of) (my mind|heart) (on|about|), never mind, nevermind, nvm');
const isTaking = oneOf('use, install, add');

const startsProgram = (text: string): boolean => findProgram(text.split(' ', 1)[0] ?? '') !== undefined;

function mayStartName(phrase: Token[]): boolean {
  const [first] = phrase;
  if (!first) return false;
  const isCommand = first.verb?.verb === 'git' || first.word.startsWith('force') || startsProgram(first.text);
  return isCommand || (phrase.length < LONGEST_NAME && isUsable(textOf(phrase)));
}

const longestFromText = remembering((text) => {
  if (startsProgram(text) || startsUsable(text)) return LONGEST_NAME;
  return /^[a-z]+(?<!file)$/.test(text) ? 0 : 1;
});

/** How many words a name that starts here can have. Most words start none. */
function longestFrom(token: Token | undefined): number {
  if (!token || token.cue) return 0;
  if (token.verb?.verb === 'git' || token.word.startsWith('force')) return LONGEST_NAME;
  return Math.max(longestFromText(token.text), token.quote === 'code' ? 1 : 0);
}

function resolvePhrase(phrase: Token[]): Resolved[] {
  const [word] = phrase.length === 1 ? phrase : [];
  if (pathOf(word)) return resolveAllowed({ stance: 'allow', body: after('touch', phrase) });
  const isCode = word !== undefined && codeShape(word) !== undefined;
  if (phrase.some(({ cue }) => cue) || !(isCode || mayStartName(phrase))) return [];
  return resolveAllowed({ stance: 'allow', body: phrase, needs: isCode ? 'named' : 'known' });
}

type Named = Pick<Resolved, 'checks' | 'label'>;

/** What a clause allows with no name of a thing: a value for a setting, or a branch as in "straight to main". */
function unnamedIn({ tokens }: Clause): Named[] {
  const branch = tokens.find(({ word }, at) => /^(main|master)$/.test(word) && tokens[at - 1]?.word === 'to');
  return [
    ...valuesIn(tokens).map((check) => ({ checks: [check], label: `${check.name} ${check.value}` })),
    ...(branch ? resolveAllowed({ stance: 'allow', body: tokenize(`commit or push to ${branch.word}`) }) : []),
  ];
}

const isPlace = ({ checks }: Named): boolean => checks[0]?.kind === 'path';

interface Mention {
  resolved: Resolved;
  phrase: Token[];
  before: Token | undefined;
}

/** The names in a clause, each as long as it can be. */
function mentionsIn({ tokens }: Clause): Mention[] {
  const words = tokens.filter(({ mark }) => !mark).slice(0, MAX_WORDS);
  const mentions: Mention[] = [];
  for (let at = 0; at < words.length; at++) {
    for (let length = Math.min(longestFrom(words[at]), words.length - at); length > 0; length--) {
      const phrase = words.slice(at, at + length);
      const resolved = resolvePhrase(phrase).find(({ checks }) => checks.length > 0);
      if (!resolved) continue;
      mentions.push({ resolved, phrase, before: words[at - 1] });
      at += length - 1;
      break;
    }
  }
  return mentions;
}

/** Naming git asks for none of its commands. */
function isWholeProgram(check: Check): boolean {
  return (
    check.kind === 'command' &&
    !check.flags &&
    Boolean(findProgram(check.run)?.subcommands.length) &&
    findTechnology(check.run)?.topic !== 'package-manager'
  );
}

/** Whether a name in passing is the thing itself, and not a plain word ("a moment") or code that is there ("the axios call"). */
function isWanted({ resolved, phrase: [first, second], before }: Mention, { tokens }: Clause): boolean {
  if (!first) return false;
  // A file that is used, run or taken from is not changed.
  if (pathOf(first))
    return (
      (isImperative(tokens) || tokens.some(({ word }) => /^(needs|should|open)$/.test(word))) &&
      before?.cue !== 'from' &&
      before?.cue !== 'on' &&
      !tokens.some(({ verb }) => /^(use|run|import|call|git)$/.test(verb?.verb ?? ''))
    );
  if (before?.cue === 'with' || (resolved.checks[0]?.kind === 'construct' && (!before || before.word === 'some')))
    return true;
  if (resolved.checks.some(isWholeProgram) || (isDeterminer(before?.word) && !/^(a|an|some)$/.test(before?.word ?? '')))
    return false;
  const technology = findTechnology(first.text);
  if (technology) return !technology.everydayWords.includes(first.word);
  return codeShape(first) !== undefined || resolved.checks[0]?.kind === 'text' || (second !== undefined && !first.verb);
}

/** "You used axios" and "the old service uses axios" tell what is in the code. */
function describes({ tokens }: Clause): boolean {
  return tokens.some(
    ({ verb, word }, at) =>
      (verb && verb.form !== 'base' && word !== 'using' && !tokens[at - 1]?.cue) ||
      word === 'theres' ||
      (word === 'you' && at === 0),
  );
}

/** "You have my blessing to run X", "time to update Y": an infinitive asks for what it names. */
function askedIn({ tokens }: Clause): Named[] {
  const at = tokens.findIndex(
    ({ word }, index) => word === 'to' && (tokens[index + 1]?.verb?.form === 'base' || isDeed(tokens[index + 1]?.word)),
  );
  if (at < 0 || tokens.slice(0, at).some(({ word }) => /ed$|^(was|were|how)$/.test(word))) return [];
  const body = tokens.slice(at + 1);
  return resolveAllowed({ stance: 'order', body }).filter(
    ({ checks }) => checks.length > 0 || body[0]?.verb?.verb === 'run',
  );
}

/** "The port in a.yml is wrong, fix it." */
function fileToMend(spoken: Clause[], earlier: () => Clause[]): Named[] {
  const at = spoken.findIndex(
    ({ tokens }) => tokens.length <= 4 && /^(go )?(fix|correct) it( there)?$/.test(wordsOf(tokens)),
  );
  const said = at < 0 ? [] : (at > 0 ? spoken : earlier()).flatMap(({ tokens }) => tokens);
  return said.filter((token) => pathOf(token)).flatMap((file) => resolvePhrase([file]));
}

/** "Make that 8", "go with 60". */
function givesValue({ tokens }: Clause): boolean {
  return tokens.length <= 4 && isNumeral(tokens.at(-1)) && tokens.some(({ word, verb }) => verb ?? word === 'limit');
}

function lift(named: Named[], quote: Span, lasts: 'project' | 'session' | 'turn'): Directive[] {
  if (named.length === 0) return [];
  const words = { ...quote, banned: [], allowed: labelsIn(named), checks: [], allows: checksIn(named) };
  return [{ ...words, act: lasts === 'project' ? 'revoke' : 'permit', ...(lasts === 'session' && { scope: lasts }) }];
}

function namedIn(clauses: Clause[]): Named[] {
  return clauses
    .filter(({ tokens }) => !wantsNone(tokens))
    .flatMap((clause) => [...mentionsIn(clause).map(({ resolved }) => resolved), ...unnamedIn(clause)]);
}

/** Words that give in and name nothing are about the latest rule: "I take it back", "we lifted the ban", "fine, use it". */
function givenInToLast(spoken: Clause[], quote: Span): Directive[] {
  const tokens = spoken.length === 1 ? (spoken[0]?.tokens ?? []) : spoken.flatMap((clause) => clause.tokens);
  const isBare = tokens.every(({ cue, word, verb }) => cue ?? verb ?? (isPointer(word) || isSubjectPronoun(word)));
  if (quote.start === 0 && isBare && tokens.some(({ word }) => isTakingBack(word)))
    return [{ ...quote, act: 'revoke', banned: [], allowed: [], checks: [], undoesLast: true }];
  const isAboutRule = tokens.some(({ word }, at) => isRuleNoun(word) && isDeterminer(tokens[at - 1]?.word));
  if (
    (isAboutRule && findCue(tokens, 'relent', 'retract') >= 0) ||
    wordsOf(tokens.slice(0, 4)).startsWith('i was too ')
  )
    return [freeingLast(quote, 'revoke', {})];
  const takesIt = tokens.some(
    ({ verb, word }, at) => (isTaking(verb?.verb) || word === 'bring') && tokens[at + 1]?.word === 'it',
  );
  const yields =
    (spoken.some(isYielding) && !spoken.some((clause) => !isYielding(clause) && isImperative(clause.tokens))) ||
    (takesIt && quote.start === 0 && !spoken.some(isOpposed));
  if (!yields) return [];
  const places = tokens.flatMap((token) => placeIn(token) ?? []);
  return [freeingLast(quote, 'permit', places.length > 0 && findCue(tokens, 'only') < 0 ? { in: places } : {})];
}

/** "Lodash is back", "remember my ban on lodash? forget that": words that give in lift whatever is named beside them. */
function givenIn(
  { tokens, scope, changed }: Clause,
  spoken: Clause[],
  earlier: () => Clause[],
  quote: Span,
): Directive[] {
  const own = namedIn(spoken);
  const named = own.length > 0 || findCue(tokens, 'relent', 'retract', 'tolerate') < 0 ? own : namedIn(earlier());
  const toLast = named.every(isPlace) ? givenInToLast(spoken, quote) : [];
  if (named.length === 0) return toLast;
  const isForGood = findCue(tokens, 'relent', 'retract') >= 0 || (changed && findCue(tokens, 'tolerate') < 0);
  return [
    ...lift(named, quote, scope === 'turn' || scope === 'session' ? scope : isForGood ? 'project' : 'turn'),
    ...toLast,
  ];
}

/**
 * People lift rules in more ways than a grammar can list, and an alarm after a permission is the worst kind. So a
 * sentence that the readers could not place still sets aside what it names, unless it speaks against it.
 * `earlier` is the sentence before.
 */
export function relented(clauses: Clause[], earlier: () => Clause[], quote: Span): Directive[] {
  const spoken = clauses.filter(({ idle }) => !idle);
  const open = spoken.filter((clause) => !isOpposed(clause));
  const yielding =
    spoken.find(({ tokens }) => findCue(tokens, 'relent', 'retract') >= 0) ??
    spoken.find(({ tokens }) => findCue(tokens, 'tolerate', 'fine', 'may') >= 0) ??
    open.find(({ tokens }) => tokens.some(({ word }, at) => at > 0 && word === 'can'));
  if (spoken.some(unbans)) return lift(namedIn(spoken.filter(unbans)), quote, 'project');
  if (yielding) return givenIn(yielding, spoken, earlier, quote);
  const isCalm = open.length === clauses.length;
  const reconsiders =
    isCalm &&
    open.some(
      ({ tokens, changed }) =>
        (changed && !isImperative(tokens)) ||
        tokens.some(
          ({ word }, at) =>
            isApproving(word) || (isRuleNoun(word) && tokens.slice(0, at).some((before) => before.word === 'the')),
        ),
    );
  if (reconsiders && namedIn(open).length > 0) return lift(namedIn(open), quote, 'session');
  const wanting = open.filter((clause) => isImperative(clause.tokens) || (isCalm && !describes(clause)));
  const wanted = wanting.flatMap((clause) => mentionsIn(clause).filter((mention) => isWanted(mention, clause)));
  const named = [
    ...wanted.map(({ resolved }) => resolved),
    ...open.flatMap(askedIn),
    ...wanting.flatMap(unnamedIn),
    ...fileToMend(spoken, earlier),
  ];
  if (named.length === 0 && wanting.some(givesValue)) return [freeingLast(quote, 'permit', { kind: 'number' })];
  return [...lift(named, quote, 'turn'), ...(named.every(isPlace) ? givenInToLast(spoken, quote) : [])];
}
