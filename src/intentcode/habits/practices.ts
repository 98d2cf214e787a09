import { CONCEPTS } from '../concepts.ts';
import { termsOf } from '../terms.ts';
import { listOf } from '../words.ts';
import { CONTRAST } from './phrasing.ts';
import { PRACTICES } from './practice-table.ts';

/** Beside the concepts, the words that any talk about working may hold without being about a feature. */
const WORKING_WORDS = `work task fix issue bug problem feature step file project repo codebase build review merge open cut
  checkout switch perform solution possible point requirement detail understand everything anything good right next
  last full whole local manual automatic explicit first best idea thought back come take look see know free leave
  past error second end sentence quick quickly handle prefer rather instead than clean case line part made entry unit info information context`;
/** An instruction with more words than this that no practice explains is about a feature. */
const MAX_STRAY_TERMS = 1;
/** Words that a form may ask for, though they are no terms of their own. */
const TELLING_WORDS = ['yet', 'only', 'anything', 'tested', 'coverage', 'your'];
/** What is asked of the message is not asked of the commit. */
const COMMIT_MESSAGE = /\bcommit (?:message|msg)/i;

interface Matcher {
  forms: { name: string; parts: string[][]; isWhole: boolean }[];
  known: Set<string>;
}

let matcher: Matcher | undefined;

function buildMatcher(): Matcher {
  const termOf = (word: string): string =>
    Object.hasOwn(CONCEPTS, word) || TELLING_WORDS.includes(word) ? word : (termsOf(word)[0] ?? word);
  const forms = Object.entries(PRACTICES).flatMap(([name, practice]) =>
    practice.forms.map((form) => ({
      name,
      parts: form
        .replace(' .', '')
        .split(' ')
        .map((part) => part.split('|').map(termOf)),
      isWhole: form.endsWith('.'),
    })),
  );
  const words = [...Object.keys(CONCEPTS), ...listOf(WORKING_WORDS)];
  return { forms, known: new Set([...words.map(termOf), ...forms.flatMap(({ parts }) => parts.flat())]) };
}

/** Whether any talk about working may hold the term. */
export function isWorkingTerm(term: string): boolean {
  return (matcher ??= buildMatcher()).known.has(term);
}

/** The name of the practice that an instruction asks for, with `-` in front when it asks for the opposite. */
export function practiceOf(words: string, terms: string[], maxStrays = MAX_STRAY_TERMS): string | undefined {
  const whole = practiceOfAll(words, terms, maxStrays);
  if (whole && !whole.startsWith('-')) return whole;
  // In "a simple fix, not a rewrite", the negation is of something else.
  const contrast = terms[0] === 'not' ? -1 : words.search(CONTRAST);
  if (contrast <= 0) return whole;
  const wanted = words.slice(0, contrast);
  return practiceOfAll(wanted, termsOf(wanted), 0) ?? whole;
}

function practiceOfAll(words: string, terms: string[], maxStrays: number): string | undefined {
  const { forms, known } = (matcher ??= buildMatcher());
  const strays = terms.filter((term) => !known.has(term)).length;
  if (strays > maxStrays) return undefined;
  const present = new Set([...terms, ...TELLING_WORDS.filter((word) => words.toLowerCase().includes(word))]);
  if (present.has('commit') && COMMIT_MESSAGE.test(words)) present.delete('commit');
  const fitting = forms.filter(
    ({ parts, isWhole }) =>
      (!isWhole || terms.every((term) => term === 'not' || parts.some((part) => part.includes(term)))) &&
      parts.every((part) => part.some((term) => present.has(term))) &&
      areClose(parts, terms),
  );
  const same = fitting.find(({ parts }) => !present.has('not') || parts.some((part) => part.includes('not')));
  // "Write no tests for templates" is an exception to a practice, not its opposite.
  return same?.name ?? (fitting[0] && strays === 0 ? `-${fitting[0].name}` : undefined);
}

/** Two words make a form only near each other: "add an endpoint so I can test" asks for no tests. */
function areClose(parts: string[][], terms: string[]): boolean {
  const [first = -1, second = -1] = parts.map((part) => terms.findIndex((term) => part.includes(term)));
  // A leading "before…" or "when done" bears on all that follows.
  const isLed = second === 0 && /^(?:before|after|done)$/.test(terms[0] ?? '');
  if (isLed || parts.length !== 2 || parts[0]?.[0] === 'not' || first < 0 || second < 0) return true;
  return Math.abs(first - second) <= 2;
}

export function oppositeOf(practice: string): string {
  return practice.startsWith('-') ? practice.slice(1) : `-${practice}`;
}

export function isBan(practice: string | undefined): boolean {
  return practice !== undefined && PRACTICES[practice]?.isBan === true;
}

export function describePractice(name: string): { subject: string; gloss?: string } | undefined {
  const practice = PRACTICES[name.replace(/^-/, '')];
  return practice && { subject: practice.subject, gloss: name.startsWith('-') ? practice.opposite : practice.gloss };
}
