import { oneOf } from '../lexicon.ts';
import { implied, type Token, wordsOf } from '../tokens.ts';
import { isCopula, isDeterminer, isFinite, isRuleNoun, isManner, isSubjectPronoun } from '../words.ts';
import { after, ban, findCue, isLinking, type Reader, type Statement } from './statement.ts';

const MAX_SUBJECT_TOKENS = 4;

const isForgetting = oneOf('forget, ignore, drop, scrap, lift, lifting, relax, remove, disregard');
const isLapsed = oneOf(
  'is (lifted|gone|off|over|dropped|dead|cancelled|canceled|void), no longer applies, doesnt apply',
);
const isVerdict = oneOf('obsolete, banned, protected, fine, exempt, alone, mine');
const isGoingOn = oneOf('keep, still, continue, to');

const allow = (body: Token[], subject?: Token[]): Statement[] => [{ stance: 'allow', body, subject }];

/** "Forget the no-axios rule", "the lodash ban is lifted". */
function lapsed(tokens: Token[]): Statement[] | undefined {
  const rule = tokens.findIndex(({ word }) => isRuleNoun(word));
  const forgets = isForgetting(tokens[0]?.word);
  if (rule < 1 || !(forgets || isLapsed(wordsOf(tokens.slice(rule + 1))))) return undefined;
  const name = tokens.slice(forgets ? 1 : 0, rule).filter(({ cue }) => cue !== 'no' && cue !== 'dont');
  const thing = name.map((token) => (/^no[- ]/i.test(token.text) ? implied(token.text.slice(3)) : token));
  // "The freeze is over" is about the latest rule.
  if (thing.every(({ word }) => isDeterminer(word))) return [{ stance: 'lapse', body: [] }];
  return [...allow(thing), ...allow(after('touch', thing))];
}

/** "The backend can keep using it", "tests may use any". */
function subjectMay(tokens: Token[]): Statement[] | undefined {
  const modal = tokens.findIndex(({ word }) => word === 'can' || word === 'may');
  if (
    modal < 1 ||
    modal > MAX_SUBJECT_TOKENS ||
    findCue(tokens, 'only', 'no') >= 0 ||
    isSubjectPronoun(tokens[0]?.word)
  )
    return undefined;
  const body = tokens.slice(modal + 1).filter(({ word }) => !isGoingOn(word));
  // "The client itself can."
  if (body.length === 0)
    return [{ stance: 'exempt', body: tokens.slice(0, modal).filter(({ word }) => word !== 'itself') }];
  return body[0]?.verb ? allow(body, tokens.slice(0, modal)) : undefined;
}

/** "You can use X", "forget what I said about X", "that one you can change". */
export const permitted: Reader = (tokens) => {
  const [first] = tokens;
  if (first?.word === 'that' && tokens.length === 2 && tokens[1]?.word.startsWith('no longer'))
    return tokens[1].cue === 'relent' ? [{ stance: 'lapse', body: [] }] : undefined;
  if (first?.cue === 'undo') return [{ stance: 'undo', body: [] }];
  if (first?.cue === 'tolerate' && /^(its|thats) /.test(first.word)) {
    // "It's fine in tests", "it's ok for the ui to import db".
    const to = findCue(tokens, 'to');
    if (tokens[1]?.cue === 'in') return allow(after('it', tokens.slice(1)));
    if (tokens[1]?.cue === 'for' && tokens[to + 1]?.verb) return allow(tokens.slice(to + 1), tokens.slice(2, to));
  }
  const at = findCue(tokens, 'may', 'retract');
  const body = tokens.slice(at + 1);
  // What was said about a name may have been about its files.
  if (first?.cue === 'retract' && !body.some(({ verb }) => verb))
    return [...allow(body), ...allow(after('touch', body))];
  if (at === 0 || (at === 1 && first?.word === 'i'))
    return body[0]?.cue === 'only'
      ? undefined
      : allow(
          body.filter(({ cue }, index) => index > 1 || (cue !== 'no' && cue !== 'dont' && body[index]?.word !== 'not')),
        );
  if (at > 0 && body.length === 1 && body[0]?.verb) return allow([...body, ...tokens.slice(0, at)]);
  return lapsed(tokens) ?? subjectMay(tokens);
};

function judgedFine(thing: Token[], verdict: Token, rest: Token[]): Statement[] {
  if (rest[0]?.word === 'to' && rest[1]?.verb) return allow([rest[1], ...thing, ...rest.slice(2)]);
  const opensFiles = /fair game|unlocked|editable|limits|frozen|only/.test(verdict.word);
  return [...(opensFiles ? allow(after('edit', [...thing, ...rest])) : []), ...allow([...thing, ...rest])];
}

function judgedProtected(thing: Token[], verdict: Token, rest: Token[]): Statement[] {
  const body = [...thing, ...rest];
  // A file that is off limits must not be touched, and a tool must not be used.
  if (/limits|bounds/.test(verdict.word))
    return [...ban(after('touch', body), { needs: 'named' }), ...ban(body, { needs: 'known' })];
  return ban(after('change', body), { needs: 'named' });
}

/** "X is banned", "X is off limits", "X is fine in Y". */
export const judged: Reader = (tokens) => {
  const [first, second] = tokens;
  const meant = findCue(tokens, 'meant');
  if (meant >= 0) return [{ stance: 'confine', body: tokens.slice(meant + 1) }];
  // "The exception handler…" names no exception.
  const namesExceptions =
    first?.cue === 'exempt' && (!first.word.includes(' ') || (second !== undefined && isLinking(second)));
  if (first?.cue === 'except' || namesExceptions)
    return [{ stance: 'exempt', body: tokens.slice(1).filter((token) => !isLinking(token)) }];
  // In "the old client is banned", the first of these words is no verdict.
  const at = tokens.findIndex(
    ({ cue }, index) => isVerdict(cue) && (cue !== 'obsolete' || isCopula(tokens[index - 1]?.word)),
  );
  const verdict = tokens[at];
  if (!verdict || at === 0) return undefined;
  const end = tokens.slice(0, at).findLastIndex((token) => !isLinking(token)) + 1;
  const [thing, link, rest] = [tokens.slice(0, end), wordsOf(tokens.slice(end, at)), tokens.slice(at + 1)];
  if (/\b(was|were)\b/.test(link) || thing.some(({ word }) => isFinite(word))) return undefined;
  // "Only api/v1 is frozen" protects it all the same.
  if (findCue(thing, 'only') >= 0)
    return first?.cue === 'only' && verdict.cue === 'protected'
      ? judgedProtected(thing.slice(1), verdict, rest)
      : undefined;
  // With no verb, only "vendor/ off limits" is a verdict, and "a read-only view" is not.
  const isAdjective = (rest.length > 0 && !rest[0]?.cue && !isManner(rest[0]?.word)) || thing[0]?.verb?.form === 'base';
  if (link === '' && (isAdjective || verdict.cue === 'alone' || verdict.cue === 'mine')) return undefined;
  switch (verdict.cue) {
    case 'exempt':
    case 'obsolete':
      return [{ stance: verdict.cue, body: thing.filter(({ cue }) => cue !== 'relent') }];
    case 'fine':
      return judgedFine(thing, verdict, rest);
    case 'banned':
      return ban([...thing, ...rest]);
    case 'mine':
      return ban(thing, { needs: 'command' });
    default:
      return verdict.cue === 'alone' && (link === 'is' || link === 'are')
        ? undefined
        : judgedProtected(thing, verdict, rest);
  }
};
