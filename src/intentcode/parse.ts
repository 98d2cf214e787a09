import { ATOM_KINDS, type AtomLine } from './types.ts';
import { listOf } from './words.ts';

export type Parsed = { atom: AtomLine } | { reason: string };

const MAX_LINE = 1000;
const MAX_SUBJECT = 80;
const MAX_VALUE = 240;
const MAX_WORDS = 24;
const SHAPE = 'Write `K subject[.facet] value`, such as `D db postgres>mysql` or `X deps axios`.';

/** Prepositions, conjunctions and negations are not here: without them a value can mean something else. */
const FILLERS = new Set(listOf('a an the please pls plz kindly basically really actually simply'));
/** A recorded line does without these too. In the person's own words they are worth their token. */
const LINKING_VERBS = /(?<=^| )(?:is|are|(?:should|will|would) be) /g;
const IDIOMS_WITH_A = new Set(listOf('time few little lot'));
const FUNCTION_WORDS = new Set(
  listOf(`a an the and or but so if of to for with that this these those is are was were be been it its as by on in at
    from which what why how when where who will would should can could do does did have has had i we you they he she my
    our your there not no yes please think maybe`),
);
const SPEAKERS = new Set(listOf("i i'm i'd i've we we're we'll you you're"));

/** Reads one line of IntentCode, and refuses prose. */
export function parseLine(line: string): Parsed {
  const parts = splitLine(line);
  if ('reason' in parts) return parts;
  const { kind, subject, value } = parts.atom;
  if (FUNCTION_WORDS.has(subject) || readsAsProse(value)) {
    return { reason: `This is a sentence. Name a subject and keep only the key words. ${SHAPE}` };
  }
  const terse = toValue(/[`"“]/.test(value) ? value : value.replace(LINKING_VERBS, ''));
  if (!/[\p{L}\p{N}\p{S}]/u.test(terse) || /^(?:an?|the)$/.test(terse)) {
    return { reason: `The value is empty. ${SHAPE}` };
  }
  if (terse.length > MAX_VALUE || terse.split(' ').length > MAX_WORDS) {
    return { reason: `The value is over ${MAX_WORDS} words or ${MAX_VALUE} characters. Split it into several lines.` };
  }
  return { atom: { kind, subject, value: terse } };
}

/** Reads the shape of a line and leaves its value as written, for lines that Heed or the person wrote. */
export function splitLine(line: string): Parsed {
  if (line.length > MAX_LINE) return { reason: `The line is over ${MAX_LINE} characters. Split it into several.` };
  const text = line.trim();
  if (/[\r\n]/.test(text)) return { reason: 'This is several lines. Give each atom as a line of its own.' };
  const [letter, name, ...words] = text.split(/\s+/);
  const kind = ATOM_KINDS.find((known) => known === letter);
  if (!kind) return { reason: `A line starts with one of ${ATOM_KINDS.join(' ')}, in upper case. ${SHAPE}` };
  if (!name || words.length === 0) return { reason: `A subject and a value must follow ${kind}. ${SHAPE}` };
  const subject = toSubject(name);
  if (!/^[\p{L}\p{M}\p{N}_.:/>@-]+$/u.test(name) || !subject || subject.length > MAX_SUBJECT) {
    return { reason: `A subject is one name of up to ${MAX_SUBJECT} letters, digits and dashes. ${SHAPE}` };
  }
  return { atom: { kind, subject, value: words.join(' ') } };
}

export function formatLine(atom: AtomLine): string {
  return `${atom.kind} ${atom.subject} ${atom.value}`;
}

/** Lower-case parts joined by dots. Only the first can be a flow, `from>to`. */
export function toSubject(name: string): string {
  const [head = '', ...facets] = name.toLowerCase().split('.');
  const flow = head.split('>').map(slug).filter(Boolean).join('>');
  return [flow, ...facets.map(slug)].filter(Boolean).join('.');
}

function slug(name: string): string {
  return name.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-|-$/g, '');
}

/** The terse value for some plain words. It drops fillers and wrapping quotes, and cuts nothing else. */
export function toValue(words: string): string {
  const literals = words.replace(/[\p{Cc}\u200b\u202a-\u202e\u2066-\u2069]/gu, ' ').split(/(`[^`]*`|"[^"]*"|“[^“”]*”)/);
  const text = literals.map((part, index) => (index % 2 ? unquote(part) : part)).join('');
  const tokens = text.split(/[^\S\u00a0]+/).filter((token) => token.trim());
  const kept = tokens.filter((_, index) => !isFiller(tokens, index));
  return withoutFinalStop(kept.join(' ').replace(/\s+/g, ' ').replaceAll('’', "'").trim());
}

/** Code loses its backticks, and quoted wording keeps its quotes. No-break spaces hide both from the filler test. */
function unquote(literal: string): string {
  const inner = literal.slice(1, -1).replaceAll(' ', '\u00a0');
  return literal.startsWith('`') || !inner.includes('\u00a0') ? inner : `"${inner}"`;
}

function isFiller(tokens: string[], index: number): boolean {
  const token = tokens[index] ?? '';
  const next = tokens[index + 1];
  // A last word, a capital A and a word before an operator are names: "as is", "plan A", "a > b".
  if (next === undefined) return index > 0 && /^(?:please|pls|plz)[.!]*$/i.test(token);
  if ((token === 'A' && index > 0) || /^[<>=!+*/|&]+$/.test(next)) return false;
  if (token === 'a' && IDIOMS_WITH_A.has(next)) return false;
  return FILLERS.has(token.toLowerCase());
}

/** Punctuation after a word ends a sentence. In `git add .` and `./...` it is the value. */
function withoutFinalStop(value: string): string {
  let end = value.length;
  while (end > 0 && '.,;…'.includes(value.charAt(end - 1))) end--;
  return /\w\/\.$/.test(value) || (end > 0 && !' /'.includes(value.charAt(end - 1))) ? value.slice(0, end) : value;
}

function readsAsProse(value: string): boolean {
  const words = value.toLowerCase().replaceAll('’', "'").split(' ');
  const functionWords = words.filter((word) => FUNCTION_WORDS.has(word.replace(/[.,?!]$/, ''))).length;
  if (/\p{L}{3}[.?!] \p{Lu}\p{Ll}*\s/u.test(value)) return true;
  if (functionWords >= 2 && /\p{L}[.?!]$/u.test(value)) return true;
  return functionWords >= (words.some((word) => SPEAKERS.has(word)) ? 4 : 7);
}
