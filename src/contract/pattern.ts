import { endOfMatch } from '../classify/patterns.ts';

const MOST_REPEATS = 64;
const WORD = String.raw`[\p{L}\p{N}_]`;

/** Digits and words are those of every script. */
const CLASSES: Record<string, string> = {
  d: String.raw`\p{Nd}`,
  D: String.raw`\P{Nd}`,
  s: String.raw`\p{White_Space}`,
  S: String.raw`\P{White_Space}`,
  w: WORD,
  W: String.raw`[^\p{L}\p{N}_]`,
};

const ANCHORS: Record<string, string> = {
  '^': '^',
  $: String.raw`(?=(?:\r?\n)?$)`,
  '\\b': `(?:(?<=${WORD})(?!${WORD})|(?<!${WORD})(?=${WORD}))`,
  '\\B': `(?:(?<=${WORD})(?=${WORD})|(?<!${WORD})(?!${WORD}))`,
};

/** An escape, a whole class, a count, or one character. */
const TOKEN = /\\.|\[\^?(?:\\.|[^\\])(?:\\.|[^\\\]])*\]|\{\d+\}|./gsu;
/** In a class: one member, or a range of two. */
const MEMBER = /(\\.|.)(?:-(\\.|.))?/gsu;

class Refusal extends Error {}

/** A test at one place in the text, and how many characters in a row must pass it: none for an anchor. */
interface Step {
  source: string;
  width: number;
}

/** Compiles literals, classes, anchors and fixed counts, and gives the reason for refusing anything else. */
export function compilePattern(pattern: string): Step[] | { refused: string } {
  const tokens = pattern.match(TOKEN) ?? [];
  try {
    const steps: Step[] = [];
    for (const [index, token] of tokens.entries()) {
      const last = steps.at(-1);
      if (!isCount(token))
        steps.push({ source: new RegExp(translate(token), 'v').source, width: ANCHORS[token] ? 0 : 1 });
      else if (last?.width && !isCount(tokens[index - 1] ?? '')) last.width = timesOf(token);
      else throw new Refusal(`${token} has nothing to repeat`);
    }
    return steps;
  } catch (error) {
    return { refused: error instanceof Refusal ? error.message : 'a range in a class is not valid' };
  }
}

/**
 * The span of the first match, in code points. It tries every start at once, a bit for each place in the text,
 * since a search from one start after another takes seconds for a long run of counts.
 */
export function firstMatch(steps: Step[], text: string): number[] | null {
  const offsets = [0];
  for (const character of text) offsets.push((offsets.at(-1) ?? 0) + character.length);
  offsets.reverse();
  const placesBySource = new Map<string, bigint>();
  let reached = (1n << BigInt(offsets.length)) - 1n;
  for (const { source, width } of steps) {
    const places = placesBySource.get(source) ?? placesWhere(new RegExp(source, 'vy'), text, offsets);
    placesBySource.set(source, places);
    if (width === 0) reached &= places;
    for (let taken = 0; taken < width; taken++) reached = (reached & places) << 1n;
    if (reached === 0n) return null;
  }
  const end = (reached & -reached).toString(2).length - 1;
  return [end - steps.reduce((length, { width }) => length + width, 0), end];
}

function placesWhere(sticky: RegExp, text: string, offsetsFromLast: number[]): bigint {
  return BigInt(`0b${offsetsFromLast.map((offset) => (endOfMatch(sticky, text, offset) < 0 ? '0' : '1')).join('')}`);
}

function timesOf(count: string): number {
  const times = Number(count.slice(1, -1));
  if (times < 1 || times > MOST_REPEATS) throw new Refusal(`a count must be from 1 to ${MOST_REPEATS}`);
  return times;
}

function translate(token: string): string {
  if (token === '.') return String.raw`[^\n]`;
  if (token.startsWith('[') && token.length > 1) return translateClass(token.slice(1, -1));
  if (token.length === 1 && '()*+?|{}[\\'.includes(token)) {
    throw new Refusal(`"${token}" is not allowed; use literals, classes, anchors and counts such as {3}`);
  }
  return ANCHORS[token] ?? translateMember(token);
}

function isCount(token: string): boolean {
  return token.startsWith('{') && token.length > 1;
}

function translateClass(body: string): string {
  if (body === '^') throw new Refusal('a class is not closed');
  const negation = body.startsWith('^') ? '^' : '';
  const members = Array.from(body.slice(negation.length).matchAll(MEMBER), ([, from = '', to]) =>
    to === undefined ? translateMember(from) : `${translateMember(from)}-${translateMember(to)}`,
  );
  return `[${negation}${members.join('')}]`;
}

function translateMember(token: string): string {
  const escaped = token.startsWith('\\') ? token.slice(1) : undefined;
  const known = escaped && CLASSES[escaped];
  if (known) return known;
  if (escaped && /[a-z\d]/i.test(escaped)) throw new Refusal(`the escape ${token} is not allowed`);
  return `\\u{${(escaped ?? token).codePointAt(0)?.toString(16)}}`;
}
