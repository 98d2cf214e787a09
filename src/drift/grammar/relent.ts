import type { Span } from '../../core/message.ts';
import type { Directive } from '../directive.ts';
import { findProgram } from '../tables/programs.ts';
import type { Clause } from './clauses.ts';
import { after, findCue } from './read/statement.ts';
import { checksIn, labelsIn, resolveAllowed, type Resolved } from './resolve/index.ts';
import { codeShape, pathOf } from './shapes.ts';
import type { Token } from './tokens.ts';
import { isFinite, isSubjectPronoun } from './words.ts';

const MAX_WORDS = 20;

/** Every run of one to three words that may be a name. */
function phrasesIn(tokens: Token[]): Token[][] {
  const words = tokens.filter(({ mark }) => !mark).slice(0, MAX_WORDS);
  return words
    .flatMap((_, start) => [3, 2, 1].map((length) => words.slice(start, start + length)))
    .filter((phrase) => phrase.every(({ cue }) => !cue));
}

function resolvePhrase(phrase: Token[]): Resolved[] {
  const [word] = phrase.length === 1 ? phrase : [];
  if (pathOf(word)) return resolveAllowed({ stance: 'allow', body: after('edit', phrase) });
  return resolveAllowed({ stance: 'allow', body: phrase, needs: word && codeShape(word) ? 'named' : 'known' });
}

/** A verdict of "fine" that the readers could not place, or an order with any verb that names its means. */
function tolerates(tokens: Token[]): boolean {
  const means = tokens[findCue(tokens, 'with') + 1];
  const isOrder = !tokens.some(({ word }) => isFinite(word) || isSubjectPronoun(word)) && findCue(tokens, 'with') > 0;
  return (
    findCue(tokens, 'tolerate', 'fine', 'may') >= 0 ||
    (isOrder && findProgram(means?.text.split(' ')[0] ?? '') !== undefined)
  );
}

/** What the clauses name, leaving out what they ask to have removed. */
function namedIn(clauses: Clause[]): Resolved[] {
  return clauses
    .filter(
      ({ tokens }) =>
        !tokens.some(
          ({ verb, cue }) => verb?.verb === 'delete' || cue === 'drop' || cue === 'without' || cue === 'instead',
        ),
    )
    .flatMap(({ tokens }) => phrasesIn(tokens).flatMap(resolvePhrase))
    .filter(({ checks }) => checks.length > 0);
}

/**
 * "Lodash is back", "remember my ban on lodash? forget that": words that give in lift whatever is named beside them.
 * `earlier` is the sentence before, for words that name nothing themselves.
 */
export function relented(clauses: Clause[], earlier: () => Clause[], quote: Span): Directive[] {
  const spoken = clauses.filter(({ idle }) => !idle);
  const clause =
    spoken.find(({ tokens }) => findCue(tokens, 'relent', 'retract') >= 0) ??
    spoken.find(({ tokens }) => tolerates(tokens));
  if (!clause) return [];
  const own = namedIn(spoken);
  const named =
    own.length > 0 || findCue(clause.tokens, 'relent', 'retract', 'tolerate') < 0 ? own : namedIn(earlier());
  if (named.length === 0) return [];
  const isForGood =
    clause.scope !== 'turn' && clause.scope !== 'session' && findCue(clause.tokens, 'relent', 'retract') >= 0;
  return [
    {
      ...quote,
      act: isForGood ? 'revoke' : 'permit',
      banned: [],
      allowed: labelsIn(named),
      checks: [],
      allows: checksIn(named),
    },
  ];
}
