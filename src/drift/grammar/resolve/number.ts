import type { NumberCheck } from '../../check.ts';
import { lazy } from '../../tables/lookup.ts';
import { actionsOf, withoutMotive } from '../actions.ts';
import { lexiconOf, oneOf } from '../lexicon.ts';
import { codeShape, isNumeral } from '../shapes.ts';
import { textOf, type Token, wordsOf } from '../tokens.ts';
import { isCopula, isDeterminer, isModal, isPointer, isSubjectPronoun } from '../words.ts';
import { reachOf } from './reach.ts';

type Op = NumberCheck['op'];

const COMPARISONS: Record<Op, string> = {
  '<=': 'at most, (no|not) (more|longer|higher|greater|bigger|larger) than, up to, max, maximum, (a|) (max|maximum) of, or (lower|less|fewer|below|under), tops, ceiling, <=, ≤, cap, capped, limit, limited, within',
  '>=': 'at least, (no|not) (less|fewer|lower) than, min, minimum, (a|) (min|minimum) of, or (higher|more|above|greater), >=, ≥',
  '<': 'under, below, (less|lower|fewer|shorter|smaller) than, <',
  '>': 'over, above, past, beyond, exceed, exceeds, (more|higher|longer|greater|bigger|larger) than, >',
  '=': 'exactly',
};
const OPPOSITE: Record<Op, Op> = { '<=': '>', '>=': '<', '<': '>=', '>': '<=', '=': '=' };

const comparisons = lazy(() => lexiconOf(COMPARISONS));
const NUMBER = /^(\d+(?:[.]\d+)?|\d{1,3}(?:[,_]\d{3})+)(%|[a-z]{1,7})?$/;
const isUnit = oneOf(
  'ms, s, sec, secs, second, seconds, minute, minutes, mins, hour, hours, days, kb, mb, gb, mi, gi, m, h, percent, chars, characters, columns, cols, lines, px, milliseconds',
);
const isBoundNoun = oneOf('max, maximum, min, minimum, limit, cap, ceiling');
const isMoving = oneOf(
  'set, keep, new, hold, pinned, drop, lower, raise, increase, decrease, reduce, bump, let, go, goes, get, make, change, put, push, have, write, allow, use, leave, of, to, at, long, wide, value',
);
/** Nouns that make a plain phrase the name of a setting. */
const SETTING =
  /(size|pool|timeout|limit|length|width|threshold|coverage|retries|attempts|port|count|ttl|interval|workers|replicas|connections|concurrency|depth|rate|rounds|version|level|expiry|delay|threads|temperature|tokens|memory)$/i;

interface Reading {
  name: Token[];
  op?: Op;
  /** The first comparison that is no part of a name such as "max retries". Only that one can be negated. */
  direction?: Op;
}

/** Parts the words around a number into the comparison and the name of the setting. */
function readAround(tokens: Token[]): Reading {
  const words = tokens.flatMap((token) => (token.word || token.text).split(' ').map((word) => ({ word, token })));
  const reading: Reading = { name: [] };
  for (let at = 0; at < words.length; at++) {
    const match = comparisons().match(words, at);
    const token = words[at]?.token;
    const isNoun = words[at]?.word === 'limit' && reading.name.length > 0;
    if (match) reading.op ??= match.meaning;
    if (match && !isBoundNoun(words[at]?.word)) reading.direction ??= match.meaning;
    if (match && !isNoun) at += match.length - 1;
    else if (
      token &&
      !token.mark &&
      !token.cue &&
      !isCopula(token.word) &&
      !isModal(token.word) &&
      !isDeterminer(token.word) &&
      !isMoving(token.verb?.lemma ?? token.word) &&
      !/^(lower|rais|dropp|increas|decreas|reduc|go)ing$/.test(token.word) &&
      !isMoving(token.word) &&
      token !== reading.name.at(-1)
    )
      reading.name.push(token);
  }
  return reading;
}

function settingName(name: Token[], unit: string | undefined): string | undefined {
  const text = textOf(name);
  const [token] = name;
  if (/^lines?([ -](length|width|limit))*$/i.test(text) && unit !== 'lines') return 'line length';
  if (/^files?( length| size| limit)*$/i.test(text) && unit === 'lines') return 'file length';
  if (!token || name.length > 3 || name.some((word) => isPointer(word.word) || isSubjectPronoun(word.word)))
    return undefined;
  const identifiers = name.filter((word) => codeShape(word) !== undefined);
  if (identifiers.length === 1 && name.length <= 2) return identifiers[0]?.text;
  return SETTING.test(text) ? text : undefined;
}

/**
 * "MAX_RETRIES stays at 3 or lower", "don't drop coverage below 85". A bare "the port is 3000" is a limit only where
 * `standing` says that the words are meant to last.
 */
export function readLimit(clause: Token[], standing: boolean): NumberCheck | undefined {
  if (!clause.some(isNumeral)) return undefined;
  // "…or the GPU runs out" is a threat, where "or less" is a bound.
  const threat = clause.findIndex(
    ({ word }, at) => word === 'by' || (word === 'or' && !comparisons().match(clause, at)),
  );
  const tokens = withoutMotive(threat < 0 ? clause : clause.slice(0, threat));
  const at = tokens.findIndex((token) => NUMBER.test(token.word || token.text));
  const [, digits = '', suffix] = NUMBER.exec(tokens[at]?.word || (tokens[at]?.text ?? '')) ?? [];
  if (at < 0 || (suffix && suffix !== '%' && !isUnit(suffix))) return undefined;
  const hasUnit = isUnit(tokens[at + 1]?.word);
  const unit = hasUnit ? tokens[at + 1]?.word : suffix;
  const rest = tokens.slice(at + (hasUnit ? 2 : 1));
  // "Don't go over 5 for MAX_RETRIES" names the setting last.
  const namesLast = rest[0]?.cue === 'for' && rest.length === 2 && rest[1] && codeShape(rest[1]) === 'cased';
  const link = namesLast
    ? -1
    : rest.findIndex(
        (token) =>
          token.cue === 'in' ||
          token.cue === 'for' ||
          token.cue === 'if' ||
          token.cue === 'except' ||
          token.cue === 'outside' ||
          token.cue === 'on',
      );
  const said = [...tokens.slice(0, at), ...rest.slice(0, link < 0 ? undefined : link)];
  const negated = said.some((token) => token.cue === 'dont' || token.cue === 'mustnt' || token.cue === 'cannot');
  const reading = readAround(said.filter((token, index) => !(index === 0 && token.word === 'we')));
  const name = settingName(reading.name, unit);
  const words = wordsOf(said);
  const refuses = negated || (said[0]?.cue === 'no' && (reading.op === '<' || reading.op === '>'));
  const binds =
    refuses ||
    /\b(stays?|remains?|must|keep|hold|pinned|leave|has to|needs to)\b/.test(words) ||
    (reading.op !== undefined &&
      /\b(should|tops|ceiling|max|maximum|min|minimum|cap|capped|limit|at most|at least|(no|not) \w+ than)\b/.test(
        words,
      ));
  if (
    !name ||
    !(binds || (standing && /\b(is|set|make|should|use|to|length)\b/.test(words))) ||
    (refuses && !reading.direction) ||
    /\b(was|were)\b/.test(words)
  )
    return undefined;
  const [action] = actionsOf(link < 0 ? [] : rest.slice(link));
  const reach = action ? reachOf(action, undefined) : {};
  const op =
    refuses && reading.direction
      ? OPPOSITE[reading.direction]
      : (reading.op ?? (/^(line|file) length$/.test(name) ? '<=' : '='));
  // People who say "under 100" accept 100.
  const inclusive = op === '<' ? '<=' : op === '>' ? '>=' : op;
  return (
    reach && {
      kind: 'number',
      name,
      op: inclusive,
      value: Number(digits.replaceAll(/[,_]/g, '')),
      ...(unit && { unit }),
      ...reach,
    }
  );
}

/** Any value that a clause gives beside the name of a setting, for words that may set a limit aside. */
export function valuesIn(tokens: Token[]): NumberCheck[] {
  if (!tokens.some(isNumeral)) return [];
  const digits = tokens.map(({ word }) => NUMBER.exec(word)?.[1]).findLast(Boolean);
  if (digits === undefined) return [];
  const value = Number(digits.replaceAll(/[,_]/g, ''));
  const names = tokens.filter((token) => codeShape(token) === 'cased' || SETTING.test(token.text));
  return names.map(({ text }) => ({ kind: 'number', name: text, op: '=', value }));
}
