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

/**
 * Compiles literals, classes, anchors and fixed counts, and gives the reason for refusing anything else.
 * Every match of such a pattern has one length, so a search cannot backtrack and is linear in the text.
 */
export function compilePattern(pattern: string): RegExp | { refused: string } {
  const tokens = pattern.match(TOKEN) ?? [];
  try {
    return new RegExp(tokens.map((token, index) => translate(token, tokens[index - 1])).join(''), 'v');
  } catch (error) {
    return { refused: error instanceof Refusal ? error.message : 'a range in a class is not valid' };
  }
}

function translate(token: string, previous: string | undefined): string {
  if (isCount(token)) {
    const times = Number(token.slice(1, -1));
    if (times < 1 || times > MOST_REPEATS) throw new Refusal(`a count must be from 1 to ${MOST_REPEATS}`);
    if (!previous || isCount(previous) || ANCHORS[previous]) throw new Refusal(`${token} has nothing to repeat`);
    return `{${times}}`;
  }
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
