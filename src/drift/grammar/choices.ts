import type { Clause } from './clauses.ts';
import { oneOf } from './lexicon.ts';
import type { Statement } from './statements.ts';
import { implied, type Token, wordsOf } from './tokens.ts';
import { isCopula, isDeed, isFinite, isListener, isModal } from './words.ts';

const isChooser = oneOf(
  'we, were, we are, weve, lets, you, i, im, i am, id, will, to, going, decided, all, code, new, this, the, project, repo, codebase, app, team, its, it, is, like, would, do, gonna, go',
);
const isPreference = oneOf('prefer, favor, favour, choose, chose, chosen, pick, go with, went with, use, opt for');

/** The words from the verb on, where what comes before only says who chooses: "we have decided to use…". */
function fromVerb(tokens: Token[]): Token[] | undefined {
  const at = tokens.findIndex(
    (token, index) =>
      (!isChooser(token.word) && !isListener(token.word) && !isModal(token.word)) ||
      (token.word === 'do' && !tokens[index + 1]?.verb),
  );
  const [first, verb] = [tokens[0], tokens[at]];
  if (!verb?.verb && !isDeed(verb?.word)) return undefined;
  const form = verb?.verb?.form ?? 'base';
  const ours = tokens.slice(0, at).some((token) => /^(we|were|we are|weve|project|repo|codebase)$/.test(token.word));
  const decided =
    verb?.verb?.verb === 'switch' ||
    /^(chosen|pick|adopt|settle on|standardi[sz]e on|opt for)$/.test(verb?.verb?.lemma ?? '');
  if (form === 'past' && !decided) return undefined;
  if (
    at > 0 &&
    !ours &&
    /^(i|im|i am|it|its|the|this)$/.test(first?.word ?? '') &&
    !decided &&
    verb?.word !== 'prefer' &&
    !tokens.slice(0, at).some((token) => isModal(token.word))
  )
    return undefined;
  if (form !== 'base' && !ours && !decided) return undefined;
  return tokens
    .slice(at)
    .with(0, verb?.verb ? { ...verb, verb: { ...verb.verb, form: 'base' } } : implied(verb?.word ?? '', verb));
}

function contrast(chosen: Token[], rejected: Token[], needs: Statement['needs']): Statement[] {
  // The place of either side is the place of both: "use a in src/ instead of b".
  const place = chosen.findIndex((token) => token.cue === 'in');
  return [
    { stance: 'choose', body: chosen },
    { stance: 'ban', body: [...rejected, ...(place < 0 ? [] : chosen.slice(place))], needs },
  ];
}

/** "Switch from A to B", "move to B from A", "replace A with B", "swap A for B". */
function switched(body: Token[]): Statement[] {
  const [verb, ...rest] = body;
  const at = rest.findIndex(
    (token) =>
      token.cue === 'to' ||
      token.cue === 'from' ||
      token.cue === 'instead' ||
      token.word === 'with' ||
      (token.word === 'for' && verb?.word.startsWith('swap')),
  );
  const [before, after] = [rest.slice(0, at < 0 ? undefined : at), at < 0 ? [] : rest.slice(at + 1)];
  if (!verb?.word.endsWith(' to')) return at < 0 ? [] : contrast(after, before, 'technology');
  return at < 0 || rest[at]?.cue === 'to'
    ? [{ stance: 'choose', body: rest, exclusive: true }]
    : contrast(before, after, 'technology');
}

function isSwitch(verb: Token | undefined): boolean {
  return verb?.verb?.verb === 'switch' || /^mov\w+ (to|from)$/.test(verb?.word ?? '');
}

function isContrast(token: Token, verb: Token | undefined): boolean {
  return (
    token.cue === 'instead' ||
    token.word === 'not' ||
    token.word === 'never' ||
    (token.word === 'over' && isPreference(verb?.verb?.lemma)) ||
    (token.word === 'to' && verb?.word === 'prefer')
  );
}

/** "Use A instead of B", "prefer A over B", "A not B", "instead of B use A". */
function contrasted(tokens: Token[], body: Token[] | undefined): Statement[] | undefined {
  const words = body ?? tokens.filter((token, index) => index > 0 || token.word !== 'its');
  const at = words.findIndex((token, index) => index > (body ? 1 : 0) && isContrast(token, words[0]));
  if (at < 0) return undefined;
  const [chosen, rejected] = [words.slice(0, at).filter((token) => token.cue !== 'and'), words.slice(at + 1)];
  if (!body) {
    const terse = chosen.length <= 2 && !chosen.some((token) => isFinite(token.word)) && rejected.length <= 4;
    return terse ? contrast(chosen, rejected, 'technology') : undefined;
  }
  const verb = body[0]?.verb?.verb;
  const means = chosen.some((token) => token.cue === 'with');
  if (
    verb !== 'use' &&
    verb !== 'run' &&
    verb !== 'import' &&
    verb !== 'call' &&
    verb !== 'install' &&
    !means &&
    !isDeed(body[0]?.word)
  )
    return undefined;
  return contrast(
    chosen,
    rejected[0]?.cue === 'with' || rejected[0]?.cue === 'from' ? rejected.slice(1) : rejected,
    'named',
  );
}

/** Choices and direct orders. `previous` is what the clause before, in the same sentence, said. */
export function readChoice(tokens: Token[], clause: Clause, previous: Statement | undefined): Statement[] {
  const [first] = tokens;
  if (first?.word === 'not' || first?.cue === 'instead') {
    const rejected = tokens.slice(tokens[1]?.cue === 'with' ? 2 : 1);
    const use = rejected.findIndex((token) => token.word === 'use');
    if (use > 0) return contrast(rejected.slice(use), rejected.slice(0, use), 'named');
    const follows =
      previous?.stance === 'choose' ||
      (previous?.stance === 'order' &&
        previous.body.some((token) => token.cue === 'with' || token.verb?.verb === 'run'));
    return [{ stance: 'ban', body: rejected, needs: follows ? 'named' : 'technology' }].filter(
      () => follows || first.cue === 'instead',
    ) as Statement[];
  }
  const replaces = tokens.findIndex((token) => token.cue === 'replaces');
  if (replaces > 0) return contrast(tokens.slice(0, replaces), tokens.slice(replaces + 1), 'technology');
  const body = fromVerb(tokens);
  if (body && isSwitch(body[0])) return switched(body);
  const pair = contrasted(tokens, body);
  if (pair) return pair;
  if (body) {
    const chooses = body[0]?.verb?.verb === 'use';
    return [{ stance: chooses ? 'choose' : 'order', body, exclusive: chooses && clause.changed }];
  }
  if (tokens.at(-1)?.word === 'stays' && tokens.length <= 3)
    return [{ stance: 'choose', body: tokens.slice(0, -1), needs: 'technology' }];
  const copula = tokens.findIndex((token) => isCopula(token.word));
  const namesTopic = copula > 0 && /(package manager|test runner)$/.test(wordsOf(tokens.slice(0, copula)));
  return namesTopic ? [{ stance: 'choose', body: tokens.slice(copula + 1), needs: 'technology', exclusive: true }] : [];
}
