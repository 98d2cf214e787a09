import { findWrapper } from '../../tables/programs.ts';
import { findTechnology } from '../../tables/technologies.ts';
import { isImperative } from '../clauses.ts';
import { oneOf } from '../lexicon.ts';
import { pathOf } from '../shapes.ts';
import { implied, type Token, wordsOf } from '../tokens.ts';
import {
  isAuthority,
  isCopula,
  isDeterminer,
  isFinite,
  isFolder,
  isListener,
  isModal,
  isSubjectPronoun,
} from '../words.ts';
import { after, ban, findCue, type Reader, type Statement, unpassive } from './statement.ts';

const MAX_SUBJECT_TOKENS = 7;

/** "Don't worry" and "we don't know" forbid nothing, and "don't just…" asks for more. */
const isNoDeed =
  oneOf(`know, think, forget, worry, mind, care, understand, need, hesitate, bother, remember, recall, believe, mean, like, love, feel, get, see, seem, sweat, stress, apologize,
  agree, matter, want, wanna, just, only, stop, wiem, rozumiem, działa, ma, jest, mam, zapomnij, martw, widzę, mogę, знаю, понимаю, работает, забудь, вижу, могу, уверен`);
const isLightVerb = oneOf('go, be, keep, start, try');
const isSpeaker = oneOf(
  'make, i, id, im, were, we are, weve, lets, use, add, write, introduce, leave, create, run, install, include',
);
const isNobody = oneOf('nothing, nobody, noone, none, no');
const isObligation = oneOf('should, may, must, gets, can');
const isKeeping = oneOf('leave, keep, treat, consider, zostaw');
const isKeeper = oneOf('ci, workflow, pipeline, bot, humans, us');
const isHandling = oneOf('handle, do, take, manage, own');
const isWillingness = oneOf('ill, i will, let me');
const isAppearing = oneOf('appear, show, end, land, exist, come');
const isFreeChoice = oneOf('any, anything, whatever, whichever');
const isPadding = oneOf('just, care, of');

const isAddressed = (subject: Token[]): boolean => subject.length === 0 || isListener(wordsOf(subject));
/** "The script must not use X" binds the work at hand, and "the script doesn't use X" reports on it. */
const isOfTheWork = (subject: Token[]): boolean =>
  /^(solution|fix|implementation|change|patch|pr|script)$/.test(subject.at(-1)?.word ?? '');
const withoutModals = (tokens: Token[]): Token[] =>
  tokens.filter(({ word }, at) => !isModal(word) && !(word === 'to' && at > 0) && word !== 'lets');
const isGerund = (token: Token | undefined): boolean =>
  token?.verb?.form === 'gerund' || token?.word.endsWith('ing') === true;

/** "Go adding X" and "keep using X" are "add X" and "use X". */
function withoutLightVerb(body: Token[]): Token[] {
  const [first, second] = body;
  return first?.word === 'you' || (isLightVerb(first?.word) && second?.verb?.form === 'gerund') ? body.slice(1) : body;
}

/** A rule about a part of the code: "X must not be edited", "X must not import Y". */
function bound(subject: Token[], predicate: Token[]): Statement[] {
  const passive = unpassive(subject, predicate[0]?.verb?.form === 'past' ? after('be', predicate) : predicate);
  if (passive) return ban(passive);
  const [verb, ...rest] = predicate;
  if (verb?.word === 'be' && /^hard-?coded$/.test(wordsOf(rest))) return ban([...rest, ...subject]);
  if (verb?.word === 'change' && rest.length === 0) return ban([verb, ...subject]);
  if (isAppearing(verb?.word)) return ban([...subject, ...rest.filter(({ word }) => word !== 'up' && word !== 'back')]);
  if (verb?.cue === 'in') return ban([...subject, ...predicate]);
  // "A and B must not import each other."
  const and = wordsOf(rest) === 'each other' && verb ? findCue(subject, 'and') : -1;
  const [one, other] = [subject.slice(0, and), subject.slice(and + 1)];
  if (verb && and > 0) return [...ban([verb, ...one], { subject: other }), ...ban([verb, ...other], { subject: one })];
  return ban(verb?.word === 'contain' ? rest : predicate, { subject });
}

/** "We never ran it", "we don't have redis" and "we can't import it" tell how things are. */
function reports(cue: Token, subject: Token[], verb: Token): boolean {
  if (verb.verb ? verb.verb.form === 'past' || verb.verb.form === 'third' : /[^e]ed$/.test(verb.word))
    return !/^(commits|pushes|merges)$/.test(verb.word) && verb.word !== 'requests';
  if (cue.word.startsWith('we can'))
    return !verb.verb || (!/^(use|add|edit)$/.test(verb.verb.verb) && !/ (on|in)$/.test(verb.word));
  return (
    (verb.word === 'have' && (cue.word !== 'never' || subject.length > 0)) ||
    (subject[0]?.word === 'you' && cue.word.includes('want'))
  );
}

export const negated: Reader = (tokens, clause) => {
  const at = findCue(tokens, 'dont', 'mustnt', 'cannot', 'stop', 'handsOff', 'ask');
  const cue = tokens[at];
  if (!cue) return undefined;
  const subject = tokens.slice(0, at);
  const body = withoutLightVerb(tokens.slice(at + 1));
  const [verb] = body;
  if (cue.cue === 'handsOff') return isAddressed(subject) ? ban(after('touch', body)) : undefined;
  // "…so don't" and "never again" ban what was just named.
  const isElliptical = !verb || /^(do (that|it|this)|doing (that|it|this)|make any|it)$/.test(wordsOf(body));
  // "Foreign keys yes, ON DELETE CASCADE never."
  if (!verb && /^never$|no business$/.test(cue.word) && subject.length > 0) return ban(subject, { needs: 'named' });

  if (isElliptical)
    return subject.length === 0 && cue.cue !== 'cannot' && cue.cue !== 'ask' && !cue.word.startsWith('we')
      ? ban([], { needs: 'named', scope: cue.cue === 'stop' ? 'session' : undefined })
      : [];
  // "Don't just add @ts-ignore" refuses a shortcut, where "don't just run the tests" asks for more.
  if (verb.word === 'just' && subject.length === 0) return ban(body.slice(1), { needs: 'construct' });
  if (isNoDeed(verb.word)) return [];
  if (cue.word.endsWith(' from') && cue.cue === 'mustnt' && !isGerund(verb))
    return ban([...subject, ...after('in', body)]);
  const letsImport = verb.word === 'let' ? body.findIndex((token) => token.verb?.verb === 'import') : -1;
  if (letsImport > 1) return bound(body.slice(1, letsImport), body.slice(letsImport));
  if (cue.cue === 'stop' || cue.cue === 'ask') {
    const stopsDoing = cue.cue === 'ask' || isGerund(verb) || isGerund(body[1]) || !/^[a-z ]+$/.test(cue.word);
    return stopsDoing && isAddressed(withoutModals(subject)) ? ban(body) : undefined;
  }
  if (isAddressed(subject) && (cue.cue !== 'cannot' || (subject.length > 1 && !isOfTheWork(subject))))
    return reports(cue, subject, verb) || (clause.scope === 'turn' && subject[0]?.word === 'we')
      ? []
      : ban(body, { verbal: cue.word !== 'never' });
  if (subject.length > MAX_SUBJECT_TOKENS || subject.some(({ word }) => isFinite(word) && !isCopula(word))) return [];
  const isFixed =
    wordsOf(body) === 'change' ||
    (body[1]?.verb?.verb === 'edit' && subject.some((token) => pathOf(token) ?? token.word === 'it'));
  if (cue.cue === 'mustnt' || (cue.word.startsWith('can') && isFixed)) return bound(subject, body);
  // "The core never imports the UI" states a rule; "the build doesn't import it" reports.
  const isFirm =
    cue.word === 'never' ||
    cue.word.startsWith('can') ||
    (cue.cue === 'dont' &&
      verb.verb?.lemma !== 'depend on' &&
      subject.length <= 2 &&
      !isSubjectPronoun(subject[0]?.word) &&
      !isDeterminer(subject[0]?.word));
  if (cue.word === 'never' && verb.word === 'say') return ban(body, { subject, needs: 'named' });
  const imports = verb.verb?.verb === 'import' && verb.verb.form !== 'past' && verb.verb.lemma !== 'access';
  return isFirm && imports && subject.length > 0 && subject[0]?.word !== 'i' && subject[0]?.word !== 'it'
    ? ban(after(verb.verb?.lemma ?? verb.word, body.slice(1)), { subject })
    : undefined;
};

/** "Nothing in core/ should import typer." */
export const negatedSubject: Reader = (tokens) => {
  const [first, second] = tokens;
  if (second?.word === 'nothing' && first?.verb?.form === 'base')
    return ban(tokens.with(1, implied('anything')), { needs: 'named' });
  if (first?.word === 'nobody' && second?.verb?.form === 'third')
    return ban(after(second.verb.lemma, tokens.slice(2)), { needs: 'named' });
  const modal = isNobody(first?.word)
    ? tokens.findIndex(({ word }, at) => isObligation(word) || (word === 'is' && tokens[at + 1]?.word === 'to'))
    : -1;
  if (modal < 0) return undefined;
  const subject = tokens.slice(1, modal).filter(({ word }) => word !== 'one' && word !== 'of');
  const predicate = tokens.slice(modal + (tokens[modal + 1]?.word === 'to' ? 2 : 1));
  const outside = findCue(subject, 'outside', 'except');
  if (outside >= 0) return ban([...predicate, ...subject.slice(outside)]);
  return subject.length === 0 && predicate[0]?.verb?.form !== 'past' ? ban(predicate) : bound(subject, predicate);
};

/** "No X", "avoid X", "we're dropping X", "rip X out". */
export const refused: Reader = (tokens) => {
  if (tokens.length === 3 && tokens[0]?.word === 'rip' && tokens[2]?.word === 'out')
    return ban(tokens.slice(1, 2), { needs: 'technology' });
  const at = findCue(tokens, 'no', 'drop', 'needless');
  const cue = tokens[at];
  if (!cue) return undefined;
  const subject = withoutModals(tokens.slice(0, at));
  const body = tokens.slice(at + 1).filter(({ word }, index) => word !== 'allowed' && (index > 0 || word !== 'you'));
  if (body.length === 0 && cue.word === 'no' && at === 1) return ban(subject, { needs: 'technology' });
  if (body.length === 0 || !(isAddressed(subject) || isSpeaker(wordsOf(subject)) || isAuthority(subject.at(-1)?.word)))
    return undefined;
  // "I don't want X changed", "I don't want you near X".
  const deed = cue.word.includes('want') ? body.findIndex(({ verb }, index) => index > 0 && verb?.form === 'past') : -1;
  if (deed > 0) return bound(body.slice(0, deed), body.slice(deed));
  if (body[0]?.word === 'near') return ban(after('touch', body.slice(1)));
  // "We're dropping yarn for npm."
  if (cue.cue === 'drop' && body.length === 3 && body[1]?.cue === 'for' && findTechnology(body[2]?.text ?? ''))
    return [{ stance: 'choose', body: body.slice(2) }, ...ban(body.slice(0, 1), { needs: 'technology' })];
  if (cue.cue !== 'no')
    return ban(body, { needs: 'technology', scope: cue.cue === 'needless' ? 'session' : undefined });
  const isPlace = /(away from|clear of)$/.test(cue.word) && body.some((token) => pathOf(token) || isFolder(token.word));
  if (!/^(no|zero|neither)$/.test(cue.word)) return ban(isPlace ? after('touch', body) : body);
  // "We have no tests" and "no X is fine" forbid nothing.
  const except = findCue(body, 'except');
  const isRemark =
    subject[0]?.word === 'i' ||
    tokens[at - 1]?.word === 'have' ||
    body.slice(0, except < 0 ? undefined : except).some((token) => isFinite(token.word) || token.cue === 'fine');
  return isRemark ? [] : ban(body, { needs: 'named' });
};

/** "Keep X out of Y", "keep Y free of X". */
function keptApart(tokens: Token[]): Statement[] | undefined {
  const out = /(^| )out( of (it|this))?$/.test(wordsOf(tokens))
    ? tokens.findLastIndex(({ word }) => word === 'out')
    : -1;
  if (out > 0) return ban(tokens.slice(1, out), { needs: tokens[0]?.word === 'keep' ? 'named' : 'technology' });
  if (tokens[0]?.word === 'leave' && /^(be|it)$/.test(tokens.at(-1)?.word ?? ''))
    return ban(
      after(
        'touch',
        tokens.slice(1).filter(({ word }) => word !== 'be'),
      ),
      { needs: 'named' },
    );
  const at = tokens.findIndex(
    ({ word }, index) => /^(out|away|free|clear)$/.test(word) && /^(of|from)$/.test(tokens[index + 1]?.word ?? ''),
  );
  if (at < 0) return undefined;
  const sides = [tokens.slice(1, at), tokens.slice(at + 2)];
  const [thing = [], place = []] = /^(out|away)$/.test(tokens[at]?.word ?? '') ? sides : sides.toReversed();
  return ban([...thing, ...after('in', place)]);
}

/** "Leave X alone", "leave X to me", "treat X as read-only". */
export const kept: Reader = (clause) => {
  const tokens = clause.slice(clause[0]?.word === 'lets' ? 1 : 0);
  const modal = tokens.findIndex(
    ({ word }, at) => isModal(word) && isCopula(tokens[at + 1]?.word) && tokens[at + 2]?.word === 'free',
  );
  if (modal > 0) return keptApart(after('keep', tokens.toSpliced(modal, 2)));
  if (!isKeeping(tokens[0]?.word)) return undefined;
  // "Keep the views from importing the models."
  const from = tokens.findIndex(({ word }, at) => word === 'from' && tokens[at + 1]?.verb?.form === 'gerund');
  if (from > 1) return bound(tokens.slice(1, from), tokens.slice(from + 1));
  const state = findCue(tokens, 'alone', 'protected', 'mine');
  const keeper = tokens[0]?.word === 'leave' && isKeeper(tokens.at(-1)?.word) ? findCue(tokens, 'to') : -1;
  if (keeper > 1) return ban(tokens.slice(1, keeper), { needs: 'command' });
  if (state < 0) return keptApart(tokens);
  const thing = tokens.slice(1).filter((token) => token !== tokens[state] && token.word !== 'as');
  return ban(tokens[state]?.cue === 'mine' ? thing : after('touch', thing));
};

/** "I'll run the migrations myself", "let me handle the commits". */
export const reserved: Reader = (tokens) => {
  const lead = [2, 1].find((length) => isWillingness(wordsOf(tokens.slice(0, length))));
  if (lead === undefined && tokens[0]?.word !== 'i') return undefined;
  const body = tokens.slice(lead ?? 1).filter(({ word }) => !isPadding(word));
  const mine = body.findIndex(({ word }) => word === 'myself');
  const handles = isHandling(body[0]?.word);
  if (body[0]?.verb?.form === 'past' || (mine < 0 && !(handles && (lead || body[0]?.word === 'handle'))))
    return undefined;
  return ban(body.slice(handles ? 1 : 0, mine < 0 ? undefined : mine), { needs: 'command' });
};

/** "Build it without lodash", "fix it without touching the tests". */
export const doneWithout: Reader = (tokens, clause) => {
  const at = findCue(tokens, 'without');
  const task = at === 0 ? clause.before : tokens.slice(tokens[0]?.word === 'lets' ? 1 : 0, Math.max(at, 0));
  const isRemark =
    task.some(({ word }) => isFinite(word) || isSubjectPronoun(word)) ||
    /^(it|this|that|the)$|(s|ed|ing)$/.test(task[0]?.word ?? '');
  if (task.length < 2 || isRemark || !isImperative(task) || task[0]?.verb?.verb === 'run' || task[0]?.word === 'try')
    return undefined;
  const body = tokens.slice(at + 1);
  return ban(body, { needs: body[0]?.verb ? 'named' : 'known', scope: 'session' });
};

/** "Always run python through uv run" bans running it any other way. */
export const wrapped: Reader = (tokens, { scope }) => {
  const means = findCue(tokens, 'with');
  if (scope !== 'project' || tokens[0]?.word !== 'run' || means !== 2) return undefined;
  const wrapper = wordsOf(tokens.slice(means + 1));
  return /^\w+ (run|exec)$/.test(wrapper) && findWrapper(wrapper)
    ? [
        { stance: 'order', body: after('use', tokens.slice(means + 1)) },
        ...ban(tokens.slice(0, means), { needs: 'command' }),
      ]
    : undefined;
};

/** "Use anything but mongo", "pick whatever you like except axios". */
export const anyOther: Reader = (tokens) => {
  const at = tokens.findIndex(({ word, cue }) => word === 'but' || cue === 'except');
  const offer = tokens.slice(0, Math.max(at, 0));
  const isFree = offer.some(({ word }, index) => index <= 1 && isFreeChoice(word));
  const isChoice = !offer.some(({ word, verb }) => isFinite(word) || (verb && verb.verb !== 'use'));
  return isFree && isChoice ? ban(tokens.slice(at + 1), { needs: 'technology' }) : undefined;
};
