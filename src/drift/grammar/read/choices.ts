import { type Clause, isImperative } from '../clauses.ts';
import { oneOf } from '../lexicon.ts';
import { findProgram } from '../../tables/programs.ts';
import { findTechnology, findTopic } from '../../tables/technologies.ts';
import { isSubcommand } from '../resolve/command-line.ts';
import { isSaying } from '../resolve/construct.ts';
import { implied, type Token, wordsOf } from '../tokens.ts';
import { isCopula, isDeed, isFinite, isListener, isModal } from '../words.ts';
import { after, ban, findCue, type Reader, type Statement } from './statement.ts';

const isUs = oneOf('we, were, we are, weve, project, repo, repository, codebase, monorepo');
const isChooser = oneOf(
  'lets, i, im, am, id, will, to, going, decided, all, new, this, the, our, team, is, are, like, would, gonna, go',
);
const isPreference = oneOf('prefer, favor, favour, choose, chose, chosen, pick, go with, went with, use, opt for');
const isDecision = oneOf('chosen, pick, adopt, settle on, standardize on, standardise on, opt for');
/** "We're a pnpm shop", without the name. */
const isHouseOf = oneOf('(were|we are|this is|its) (a|an) (shop|project|repo|monorepo|workspace|codebase)');
const isExclusiveTopic = oneOf('(the|our|) (package manager|test runner)');

function isSwitch(verb: Token | undefined): boolean {
  return verb?.verb?.verb === 'switch';
}

/** The words from the verb on, where those before it only say who chooses: "we have decided to use…". */
function fromVerb(tokens: Token[]): Token[] | undefined {
  const at = tokens.findIndex(({ word }, index) =>
    word === 'do' ? !tokens[index + 1]?.verb : !isUs(word) && !isChooser(word) && !isListener(word) && !isModal(word),
  );
  const head = tokens[at];
  if (!head || (!head.verb && !isDeed(head.word))) return undefined;
  const lead = tokens.slice(0, at);
  const isOurs = lead.some(({ word }) => isUs(word));
  const isDecided = isSwitch(head) || isDecision(head.verb?.lemma);
  const isWished = head.word === 'prefer' || lead.some(({ word }) => isModal(word) || word === 'id');
  // "You put it in a.ts" tells what was done.
  const form = wordsOf(lead) === 'you' && /^(put|set)$/.test(head.word) ? 'past' : (head.verb?.form ?? 'base');
  // "I use vim" and "the app uses redis" tell how things are.
  const isRemark = /^(i|im|the|this)$/.test(lead[0]?.word ?? '') ? !isWished || form !== 'base' : form !== 'base';
  if (!isDecided && (form === 'past' || (isRemark && !isOurs))) return undefined;
  return [head.verb ? { ...head, verb: { ...head.verb, form: 'base' } } : head, ...tokens.slice(at + 1)];
}

function contrast(chosen: Token[], rejected: Token[], needs: Statement['needs']): Statement[] {
  // What limits the choice limits the ban: "use a in src/ instead of b".
  const limit = findCue(chosen, 'in', 'if');
  const thing = rejected[0]?.cue === 'with' || rejected[0]?.cue === 'from' ? rejected.slice(1) : rejected;
  return [{ stance: 'choose', body: chosen }, ...ban([...thing, ...(limit < 0 ? [] : chosen.slice(limit))], { needs })];
}

/** "Switch from A to B", "move to B from A", "replace A with B", "swap A for B". */
function switched([verb, ...rest]: Token[], isLasting: boolean): Statement[] {
  const needs = isLasting ? 'named' : 'technology';
  const at = rest.findIndex(
    ({ cue, word }) =>
      cue === 'to' ||
      cue === 'from' ||
      cue === 'instead' ||
      word === 'with' ||
      (word === 'for' && verb?.word.startsWith('swap')),
  );
  const [first, second] = [rest.slice(0, at), rest.slice(at + 1)];
  if (!verb?.word.endsWith(' to')) return at < 0 ? [] : contrast(second, first, needs);
  return at < 0 || rest[at]?.cue === 'to'
    ? [{ stance: 'choose', body: rest, exclusive: true }]
    : contrast(first, second, needs);
}

function partsChoice({ cue, word }: Token, verb: Token | undefined): boolean {
  if (word === 'over') return isPreference(verb?.verb?.lemma);
  return cue === 'instead' || word === 'not' || word === 'never' || (word === 'to' && verb?.word === 'prefer');
}

/** "Use A instead of B", "prefer A over B". "Make it blue instead of green" chooses no means. */
function contrasted(body: Token[]): Statement[] | undefined {
  const [verb] = body;
  const at = body.findIndex((token, index) => index > 1 && partsChoice(token, verb));
  const chosen = body.slice(0, at).filter(({ cue }, index) => cue !== 'and' || index < at - 1);
  const namesMeans =
    /^(use|run|import|call|install|code|git)$/.test(verb?.verb?.verb ?? '') ||
    isDeed(verb?.word) ||
    findCue(chosen, 'with') > 0 ||
    body[at + 1]?.verb?.verb === 'edit';
  return at > 0 && namesMeans ? contrast(chosen, body.slice(at + 1), 'named') : undefined;
}

function isTerse(tokens: Token[]): boolean {
  return tokens.length > 0 && tokens.length <= 2 && !tokens.some(({ word }) => isFinite(word) || word === 'i');
}

/** "It's pnpm not npm", "A instead of B", "A replaces B". */
function terselyContrasted(tokens: Token[]): Statement[] | undefined {
  const words = tokens.slice(tokens[0]?.word === 'its' ? 1 : 0);
  const at = words.findIndex((token) => token.cue === 'replaces' || partsChoice(token, undefined));
  const chosen = words.slice(0, Math.max(at, 0));
  return isTerse(chosen)
    ? contrast(
        chosen,
        words.slice(at + 1),
        words[at]?.cue === 'instead' || words[at]?.word === 'never' ? 'known' : 'technology',
      )
    : undefined;
}

/** "You can run terraform plan, but not apply": the second half borrows the verb and the program of the first. */
function inPlaceOf(allowed: Token[], rejected: Token[]): Token[] {
  const [first] = rejected;
  const program = allowed.findIndex(({ text }) => isSubcommand(findProgram(text), first?.word ?? ''));
  if (program >= 0) return [...allowed.slice(0, program + 1), ...rejected];
  return first?.cue || first?.verb || !allowed[0]?.verb ? rejected : [allowed[0], ...rejected];
}

/** A clause that starts with the rejected side: "…, not B", "instead of B use A". */
function rejectedFirst(tokens: Token[], clause: Clause, previous: Statement | undefined): Statement[] {
  const rejected = tokens.slice(tokens[1]?.cue === 'with' ? 2 : 1);
  // "Fine in tests, but not in src/" bans the same thing elsewhere.
  if (previous?.stance === 'allow') return ban(inPlaceOf(previous.body, tokens.slice(1)), { needs: 'named' });
  const use = rejected.findIndex(({ word }) => word === 'use');
  if (use > 0) return contrast(rejected.slice(use), rejected.slice(0, use), 'named');
  const choosesMeans =
    previous?.stance === 'order' &&
    previous.body.some(
      ({ cue, verb }) => cue === 'with' || verb?.verb === 'run' || verb?.verb === 'call' || verb?.verb === 'code',
    );
  if (previous?.stance !== 'choose' && !choosesMeans) {
    const namesMeans = clause.before.some(({ verb }) => verb?.verb === 'use' && verb.form !== 'past');
    if (tokens[0]?.cue === 'instead' || namesMeans) return ban(rejected, { needs: 'known' });
    // "…but not with X", "add caching (not redis)", "fix the code, not the tests".
    if (
      (tokens[1]?.verb?.form === 'base' || (tokens[1]?.cue === 'with' && tokens[1].word !== 'by')) &&
      isImperative(clause.before)
    )
      return ban(rejected, { needs: 'named' });
    const verb = previous?.stance === 'order' ? previous.body[0]?.verb : undefined;
    if (verb?.lemma === 'fix') return ban(after('edit', rejected), { needs: 'named', scope: 'session' });
    return verb?.verb === 'add' || verb?.verb === 'create' ? ban(rejected, { needs: 'technology' }) : [];
  }
  return contrast(
    previous?.body ?? [],
    rejected,
    previous?.needs && previous.body[1]?.quote ? 'known' : (previous?.needs ?? 'named'),
  ).slice(1);
}

/** "Let's do drizzle." An everyday word needs its capital, or a rival just before it. */
function picksByName(tokens: Token[], before: Token[]): boolean {
  const name = tokens.length === 3 && wordsOf(tokens.slice(0, 2)) === 'lets do' ? (tokens[2]?.text ?? '') : '';
  const technology = findTechnology(name);
  if (!technology) return false;
  return (
    !technology.everydayWords.includes(name) ||
    before.some(({ text }) => findTechnology(text)?.topic === technology.topic)
  );
}

/** Choices and direct orders. */
export const chosen: Reader = (tokens, clause, previous) => {
  if (tokens[0]?.word === 'not' || tokens[0]?.cue === 'instead') return rejectedFirst(tokens, clause, previous);
  if (tokens[0]?.word === 'keep' && tokens.length === 2)
    return [{ stance: 'choose', body: tokens.slice(1), needs: 'technology' }];
  // "Plan is fine, apply is not."
  if (previous?.stance === 'allow' && /(^| )(is not|are not|isnt|arent)$/.test(wordsOf(tokens)))
    return ban(
      inPlaceOf(
        previous.body,
        tokens.slice(
          0,
          tokens.findIndex(({ word }) => isFinite(word)),
        ),
      ),
      { needs: 'named' },
    );
  if (tokens.length <= 5 && isHouseOf(wordsOf(tokens.toSpliced(-2, 1))))
    return [{ stance: 'choose', body: after('use', tokens.slice(-2, -1)), needs: 'technology', exclusive: true }];
  const other = tokens.findIndex((token) => partsChoice(token, undefined));
  // `Say "sign in", not "login"`.
  if (isSaying(tokens[0]?.word) && other > 0) return ban(after('say', tokens.slice(other + 1)), { needs: 'named' });
  const body = fromVerb(tokens);
  if (body && isSwitch(body[0])) return switched(body, clause.scope === 'project');
  const pair = body ? contrasted(body) : terselyContrasted(tokens);
  if (pair) return pair;
  if (body?.[0]?.verb?.verb === 'use') return [{ stance: 'choose', body, exclusive: clause.changed }];
  if (body && picksByName(tokens, clause.before))
    return [{ stance: 'choose', body: after('use', body.slice(1)), exclusive: clause.changed }];
  if (body) return [{ stance: 'order', body }];
  if (tokens.at(-1)?.word === 'stays' && tokens.length <= 3)
    return [{ stance: 'choose', body: tokens.slice(0, -1), needs: 'technology' }];
  const copula = tokens.findIndex(({ word }) => isCopula(word));
  const namesTopic = copula > 0 && isExclusiveTopic(wordsOf(tokens.slice(0, copula)));
  return namesTopic
    ? [{ stance: 'choose', body: tokens.slice(copula + 1), needs: 'technology', exclusive: true }]
    : undefined;
};

/** "Logging is slog. Not logrus, not zap": rivals of what a topic was just said to be. */
export function besideTopic(tokens: Token[], before: () => Clause[]): Statement[] | undefined {
  const topic = tokens.length === 2 && tokens[0]?.word === 'not' && findTechnology(tokens[1]?.text ?? '')?.topic;
  if (!topic) return undefined;
  const said = before().findLast((clause) => clause.tokens[0]?.word !== 'not');
  const [subject, copula, name] = said && !said.idle && said.tokens.length === 3 ? said.tokens : [];
  return name && copula?.word === 'is' && findTopic(subject?.word ?? '') === topic && findTechnology(name.text)
    ? [
        ...(said === before().at(-1) ? [{ stance: 'choose' as const, body: [name] }] : []),
        ...ban(tokens.slice(1), { needs: 'technology' }),
      ]
    : undefined;
}

/** A name alone is a choice where it answers a label or stands against another: "package manager: pnpm", "dayjs, not moment". */
export function namedAlone({ tokens, scope, before }: Clause, next: Token[] = []): Statement[] {
  const isLabelled = isExclusiveTopic(wordsOf(before));
  const words = tokens.slice(tokens[0]?.word === 'its' ? 1 : 0);
  const isChosen = next[0]?.word === 'not' || (scope === 'project' && words.length === 1);
  if (!isLabelled && !(isTerse(words) && isChosen)) return [];
  return [{ stance: 'choose', body: [implied('use'), ...words], needs: 'technology', exclusive: isLabelled }];
}
