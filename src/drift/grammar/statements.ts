import type { Clause } from './clauses.ts';
import type { Cue } from './cues.ts';
import { oneOf } from './lexicon.ts';
import { implied, type Token, wordsOf } from './tokens.ts';
import { isCopula, isFinite, isListener, isMentalVerb, isModal, isSubjectPronoun } from './words.ts';

/** A clause in one form, whatever its word order: "X is off limits" is a ban with the body "touch X". */
export interface Statement {
  stance: 'ban' | 'choose' | 'allow' | 'order' | 'exempt' | 'undo' | 'obsolete';
  /** A verb where there is one, then targets and their prepositions. */
  body: Token[];
  /** The part of the code that is bound, as in "controllers must not…". */
  subject?: Token[];
  /**
   * How sure a name must be to get a check. `named` is for a loose cue, such as a bare "no" or "X instead of Y";
   * `technology` and `command` are for cues that forbid nothing else.
   */
  needs?: 'named' | 'technology' | 'command';
  /** A choice that rules out its rivals. */
  exclusive?: boolean;
}

type Reader = (tokens: Token[], clause: Clause) => Statement[] | undefined;

const isFrame = oneOf('in, inside, within, under, for, outside, outside of, on');
const isNobody = oneOf('nothing, nobody, noone, none, no');
const isHandling = oneOf('handle, do, take, run, manage, own');

const find = (tokens: Token[], ...cues: Cue[]): number =>
  tokens.findIndex(({ cue }) => cue !== undefined && cues.includes(cue));
const withVerb = (verb: string, tokens: Token[]): Token[] => [implied(verb, tokens[0]), ...tokens];
const ban = (body: Token[], more: Partial<Statement> = {}): Statement[] => [{ stance: 'ban', body, ...more }];
const addressed = (subject: Token[]): boolean => subject.length === 0 || isListener(wordsOf(subject));
const isLinking = (token: Token): boolean =>
  isCopula(token.word) || isModal(token.word) || token.word === 'to' || token.word === 'considered';

/** "…be edited by hand" about a subject is "edit it by hand". */
function unpassive(subject: Token[], predicate: Token[]): Token[] | undefined {
  const at = predicate.findIndex(
    (token) => !isCopula(token.word) && token.word !== 'get' && !token.word.endsWith('ly'),
  );
  const participle = predicate[at];
  if (
    !participle ||
    !(
      participle.verb?.form === 'past' ||
      /^(committed|pushed|checked|run|set|put|skipped|bypassed)$/.test(participle.word)
    )
  )
    return undefined;
  const verb = participle.verb?.lemma ?? participle.word.replace(/(?<=t|p)[tp]ed$|ed$/, '');
  return [implied(verb, subject[0]), ...subject, ...predicate.slice(at + 1)];
}

function boundSubject(subject: Token[], predicate: Token[]): Statement[] | undefined {
  const passive = unpassive(subject, predicate);
  if (passive) return ban(passive);
  const [verb, ...rest] = predicate;
  if (verb?.word === 'change' && rest.length === 0) return ban([verb, ...subject]);
  if (verb?.word === 'appear') return ban([...subject, ...rest]);
  return ban(verb?.word === 'contain' ? rest : predicate, { subject });
}

const negated: Reader = (tokens) => {
  const at = find(tokens, 'dont', 'mustnt', 'cannot', 'stop', 'handsOff', 'ask');
  const cue = tokens[at];
  if (!cue) return undefined;
  const subject = tokens.slice(0, at).filter((token) => cue.cue !== 'ask' || !isModal(token.word));
  const body = tokens.slice(at + 1).filter((token, index) => index > 0 || token.word !== 'you');
  const [verb] = body;
  if (cue.cue === 'handsOff') return addressed(subject) ? ban(withVerb('touch', body)) : undefined;
  if (!verb || isMentalVerb(verb.word)) return undefined;
  if (cue.cue === 'stop') {
    const told = addressed(
      subject.filter((token) => !isModal(token.word) && token.word !== 'to' && token.word !== 'lets'),
    );
    return told && (verb.word.endsWith('ing') || /[^ -~]/.test(cue.word) || body[1]?.word.endsWith('ing'))
      ? ban(body)
      : undefined;
  }
  if (addressed(subject) && cue.cue !== 'cannot') {
    const speaksOfUs = subject.length > 0 || /^(we|you)/.test(cue.word);
    const reports =
      verb.verb?.form === 'past' ||
      verb.verb?.form === 'third' ||
      /[^e]ed$/.test(verb.word) ||
      (speaksOfUs && verb.word === 'have');
    if (reports) return undefined;
    return ban(cue.word === 'never' && !verb.verb ? withVerb('use', body) : body);
  }
  if (subject.length > 7 || subject.some((token) => isFinite(token.word) && !isCopula(token.word))) return undefined;
  if (cue.cue === 'mustnt') return boundSubject(subject, body);
  // "The core never imports the UI" states a rule; "the build doesn't import it" and "it can't run" report.
  if (cue.word === 'never' && verb.verb?.verb === 'import' && verb.verb.form !== 'past') return ban(body, { subject });
  if (cue.word.startsWith('can') && (verb.word === 'import' || verb.word === 'depend on') && subject[0]?.word !== 'i')
    return ban(body, { subject });
  return undefined;
};

/** "Nothing in core/ should import typer." */
const negatedSubject: Reader = (tokens) => {
  const modal = tokens.findIndex(
    (token) =>
      token.word === 'should' ||
      token.word === 'may' ||
      token.word === 'must' ||
      token.word === 'gets' ||
      token.word === 'can',
  );
  if (!isNobody(tokens[0]?.word) || modal < 0) return undefined;
  const subject = tokens.slice(1, modal).filter((token) => token.word !== 'one' && token.word !== 'of');
  const predicate = tokens.slice(modal + (tokens[modal + 1]?.word === 'to' ? 2 : 1));
  const outside = find(subject, 'outside', 'except');
  if (outside >= 0) return ban([...predicate, ...subject.slice(outside)]);
  return subject.length === 0 ? ban(predicate) : boundSubject(subject, predicate);
};

const refused: Reader = (tokens) => {
  const at = find(tokens, 'no', 'drop');
  const cue = tokens[at];
  const subject = tokens.slice(0, Math.max(at, 0)).filter((token) => !isModal(token.word) && token.word !== 'to');
  const body = tokens.slice(at + 1);
  if (!cue || body.length === 0) return undefined;
  const ours = addressed(subject) || /^(i|im|were|we are|weve|lets|use|add|write|introduce)$/.test(wordsOf(subject));
  if (!ours) return undefined;
  if (cue.cue === 'drop') return ban(body, { needs: 'technology' });
  const isBare = cue.word === 'no' || cue.word === 'zero';
  if (
    isBare &&
    (subject[0]?.word === 'i' ||
      tokens[at - 1]?.word === 'have' ||
      body.some((token) => isFinite(token.word) || (token.cue === 'fine' && token.word !== 'allowed')))
  )
    return undefined;
  const wanted = body.filter((token, index) => token.word !== 'allowed' && (index > 0 || token.word !== 'you'));
  return ban(wanted, isBare ? { needs: 'named' } : {});
};

/** "Leave X alone", "leave X to me", "keep X out of Y", "keep Y free of X", "treat X as read-only". */
const kept: Reader = (tokens) => {
  const [verb] = tokens;
  if (verb?.word !== 'leave' && verb?.word !== 'keep' && verb?.word !== 'treat' && verb?.word !== 'zostaw')
    return undefined;
  const state = find(tokens, 'alone', 'protected', 'mine');
  if (state > 0) {
    const thing = state === 1 ? tokens.slice(2) : tokens.slice(1, state).filter((token) => token.word !== 'as');
    if (tokens[state]?.cue === 'mine') return ban(thing);
    return ban(withVerb('touch', state === 1 ? thing : [...thing, ...tokens.slice(state + 1)]));
  }
  const of = tokens.findIndex(
    (token, at) =>
      (token.word === 'of' || token.word === 'from') && /^(out|free|clear|away)$/.test(tokens[at - 1]?.word ?? ''),
  );
  if (of < 0) return undefined;
  const [before, after] = [tokens.slice(1, of - 1), tokens.slice(of + 1)];
  const [thing, place] = /^(out|away)$/.test(tokens[of - 1]?.word ?? '') ? [before, after] : [after, before];
  return ban([...thing, ...withVerb('in', place)]);
};

/** "I'll run the migrations myself", "let me handle the commits". */
const reserved: Reader = (tokens) => {
  const start = /^(ill|i will|let me|i) /.exec(wordsOf(tokens.slice(0, 3)))?.[1]?.split(' ').length;
  if (start === undefined) return undefined;
  const body = tokens
    .slice(start)
    .filter((token) => token.word !== 'just' && token.word !== 'care' && token.word !== 'of');
  const mine = body.findIndex((token) => token.word === 'myself');
  const handles = isHandling(body[0]?.word) && body[0]?.word !== 'run';
  if (
    body[0]?.verb?.form === 'past' ||
    (mine < 0 && !(handles && (start === 2 || tokens[0]?.word === 'ill' || body[0]?.word === 'handle')))
  )
    return undefined;
  return ban(body.slice(handles ? 1 : 0, mine < 0 ? undefined : mine), { needs: 'command' });
};

const permitted: Reader = (tokens) => {
  const [first] = tokens;
  if (first?.cue === 'undo') return [{ stance: 'undo', body: [] }];
  const at = find(tokens, 'may', 'retract');
  if (at === 0 || (at === 1 && first?.word === 'i')) return [{ stance: 'allow', body: tokens.slice(at + 1) }];
  const rule = tokens.findIndex((token) => token.word === 'rule' || token.word === 'ban');
  const forgets = /^(forget|ignore|drop|scrap|lift|lifting|remove|disregard)$/.test(first?.word ?? '');
  const lapsed = /^(is (lifted|gone|off|over|dropped)|no longer applies|doesnt apply)/.test(
    wordsOf(tokens.slice(rule + 1)),
  );
  if (rule > 0 && (forgets || lapsed)) {
    const body = tokens.slice(forgets ? 1 : 0, rule).filter((token) => token.cue !== 'no');
    return [
      {
        stance: 'allow',
        body: body.map((token) => (token.word.startsWith('no-') ? implied(token.text.slice(3), token) : token)),
      },
    ];
  }
  // "The backend can keep using it", "tests may use any".
  const modal = tokens.findIndex((token) => token.word === 'can' || token.word === 'may');
  const body = tokens.slice(modal + 1).filter((token) => !/^(keep|still|continue|to)$/.test(token.word));
  if (modal < 1 || modal > 4 || !body[0]?.verb || first?.cue === 'only' || isSubjectPronoun(first?.word))
    return undefined;
  return [{ stance: 'allow', body, subject: tokens.slice(0, modal) }];
};

/** "That one you can change." */
const permittedAfter: Reader = (tokens) => {
  const at = find(tokens, 'may');
  const verb = tokens[at + 1];
  return at > 0 && verb?.verb && at + 2 === tokens.length
    ? [{ stance: 'allow', body: [verb, ...tokens.slice(0, at)] }]
    : undefined;
};

/** "X is banned", "X is off limits", "X is fine in Y". */
const judged: Reader = (tokens) => {
  const at = find(tokens, 'obsolete', 'banned', 'protected', 'fine', 'exempt', 'alone', 'mine');
  const cue = tokens[at]?.cue;
  const after = tokens.slice(at + 1);
  if (at === 0 && cue === 'exempt')
    return [{ stance: 'exempt', body: after.filter((token) => !isLinking(token) && !token.mark) }];
  if (tokens[0]?.cue === 'except') return [{ stance: 'exempt', body: tokens.slice(1) }];
  if (at < 1) return undefined;
  const end = tokens.slice(0, at).findLastIndex((token) => !isLinking(token)) + 1;
  const [thing, link] = [tokens.slice(0, end), tokens.slice(end, at)];
  if (
    link.some((token) => token.word === 'was' || token.word === 'were') ||
    thing.some((token) => isFinite(token.word) || token.cue === 'only')
  )
    return undefined;
  if (
    link.length === 0 &&
    ((after.length > 0 && !after[0]?.cue) || thing[0]?.verb || cue === 'alone' || cue === 'mine')
  )
    return undefined;
  if (cue === 'exempt' || cue === 'obsolete') return [{ stance: cue, body: thing }];
  if (cue === 'fine') {
    const verb =
      after[0]?.word === 'to'
        ? after.slice(1, 2)
        : /^(fair game|unfrozen|unlocked|editable)$|limits|frozen|only/.test(tokens[at]?.word ?? '')
          ? [implied('edit', thing[0])]
          : [];
    return [{ stance: 'allow', body: [...verb, ...thing, ...after.slice(after[0]?.word === 'to' ? 2 : 0)] }];
  }
  if (cue === 'banned') return ban([...thing, ...after]);
  if (cue === 'mine') return ban(thing, { needs: 'command' });
  if (cue === 'alone' && link.every((token) => token.word === 'is' || token.word === 'are')) return undefined;
  return ban(withVerb(/limits|bounds/.test(tokens[at]?.word ?? '') ? 'touch' : 'change', [...thing, ...after]), {
    needs: 'named',
  });
};

/** "Only P may call X", "use X only in P", "only push when I say", "X only". */
const confined: Reader = (tokens, clause) => {
  const at = find(tokens, 'only');
  if (at < 0) return undefined;
  const rest = tokens.filter((token, index) => index !== at && token.cue !== 'fine');
  const verbAt = rest.findIndex(
    (token, index) =>
      index > 0 &&
      token.verb &&
      token.verb.form !== 'past' &&
      (token.verb.form === 'third' || isLinking(rest[index - 1] ?? token)),
  );
  if (
    at === 0 &&
    verbAt > 0 &&
    !rest[0]?.verb &&
    rest
      .slice(0, verbAt + 1)
      .some((token) => isModal(token.word) || token.word === 'to' || token.verb?.verb === 'import')
  ) {
    const owner = rest.slice(0, verbAt).filter((token) => !isLinking(token));
    const verb = implied(rest[verbAt]?.verb?.lemma ?? 'use', rest[verbAt]);
    return ban([verb, ...rest.slice(verbAt + 1), ...withVerb('outside', owner)]);
  }
  const said = rest.filter((token, index) => !(index < 3 && isListener(token.word)) && !isModal(token.word));
  const copula = said.findIndex((token) => isCopula(token.word));
  const ordered =
    copula > 0 ? (unpassive(said.slice(0, copula), said.slice(copula)) ?? said.toSpliced(copula, 1)) : said;
  const plain = ordered.filter((token) => !/^(belongs?|lives?|goes|go|happens?)$/.test(token.word));
  if (clause.asked) return ban(plain);
  const place = plain.findLastIndex(
    (token) => token.cue === 'in' || (token.cue === 'from' && plain[0]?.verb?.verb !== 'import'),
  );
  const modal = tokens.some(
    (token) => isModal(token.word) || token.cue === 'fine' || /^(belongs?|lives?)$/.test(token.word),
  );
  const placed = tokens[at + 1]?.cue === 'in' || (at === tokens.length - 1 && place > 0);
  if (plain[0]?.verb?.verb === 'edit' && plain[0].verb.form === 'base' && at <= 1)
    return ban([plain[0], ...withVerb('anything', withVerb('outside', plain.slice(Math.max(place, 0) + 1)))]);
  if (
    place > 0 &&
    (modal ||
      (placed && copula < 0 && !plain.some((token) => isFinite(token.word))) ||
      (at === 0 && plain[0]?.verb?.form === 'base'))
  ) {
    return ban(plain.with(place, implied('outside', plain[place])), { needs: 'named' });
  }
  const chosen = copula >= 0 ? said.slice(copula + 1) : said;
  return [{ stance: 'choose', body: chosen, exclusive: true, needs: 'technology' }];
};

/** The readers of polarity, in the order in which they are tried. */
export const POLARITY_READERS: Reader[] = [
  permitted,
  negatedSubject,
  kept,
  negated,
  refused,
  reserved,
  permittedAfter,
  judged,
  confined,
];

/** Moves a leading "in tests" behind the rest, where places usually stand. */
export function unfront(tokens: Token[]): Token[] {
  if (!isFrame(tokens[0]?.word)) return tokens;
  const at = tokens.findIndex(
    (token, index) =>
      index > 1 &&
      (token.cue === 'dont' ||
        token.cue === 'no' ||
        token.cue === 'may' ||
        token.word === 'use' ||
        token.word === 'we' ||
        token.word === 'you'),
  );
  return at < 0 ? tokens : [...tokens.slice(at), ...tokens.slice(0, at)];
}
