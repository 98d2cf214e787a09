import { splitSentences } from '../classify/split.ts';
import { clip, withStraightQuotes } from '../core/format.ts';
import { overlaps, type Span } from '../core/message.ts';
import { wordsOf } from '../records/text.ts';
import { defused, GAP, openingOf } from './passages.ts';
import { topicsOf } from './topics.ts';
import { type Evidence, type Labelled, LONGEST } from './types.ts';

export interface Citation {
  message: string;
  excerpt: string;
}

const LEAST = { words: 3, characters: 10, wordsOfWholeSentence: 2, charactersOfWholeMessage: 3 };
const MOST_PARTS = 10;
const MOST_PLACES = 10;
const ENDS_IN_NEGATION =
  /\b(?:don['’]?t|do not|never|no need to|(?:should|must)(?:n['’]t| not))(?: (?:want|need)(?: you)?(?: to)?)? $/i;

/** The evidence that a citation points to, or why it is none. A message of one word, such as "merged", counts whole. */
export function checkCitation({ message: id, excerpt }: Citation, passages: Map<string, Labelled>): Evidence | string {
  const passage = passages.get(id.trim());
  if (!passage) return `no message of this job has the id "${clip(id, 40)}"`;
  const { input, agent, session, message, role, time, text, offset } = passage;
  const quoted = `"${clip(excerpt, 60)}"`;
  const places = placesOf(excerpt, text);
  if (places.length === 0) return `${quoted} is not in ${id}, word for word`;
  const lines = passage.citable.map(([start, end]) => ({ start, end }));
  const found = places.find((place) => lines.some((line) => overlaps(line, place)));
  if (!found) return `${quoted} is text that the person pasted, not their own words`;

  const sentences = lines
    .filter((line) => overlaps(line, found))
    .flatMap((line) => splitSentences(text, line))
    .filter((sentence) => overlaps(sentence, found));
  const around = { start: sentences[0]?.start ?? found.start, end: sentences.at(-1)?.end ?? found.end };
  const words = text.slice(Math.max(found.start, around.start), Math.min(found.end, around.end));
  const isWholeMessage =
    words.length >= LEAST.charactersOfWholeMessage && wordsOf(words).join() === wordsOf(text).join();
  if (!isWholeMessage && !isMeaningful(words, text.slice(around.start, around.end)))
    return `${quoted} is too short to show anything`;
  if (ENDS_IN_NEGATION.test(text.slice(Math.max(around.start, found.start - 40), found.start))) {
    return `${quoted} leaves out the negation before it`;
  }
  const span = { start: offset + around.start, end: offset + around.end };
  const kept = openingOf(text.slice(Math.max(found.start, around.start), found.end), LONGEST.excerpt);
  return { input, agent, session, message, role, time, ...span, excerpt: kept };
}

/** Where an excerpt stands. Spacing and the kind of quote mark may differ, since what is kept is the message's own text. */
function placesOf(excerpt: string, text: string): Span[] {
  const whole = placesOfWords(excerpt, text);
  if (whole.length > 0 || !excerpt.includes(GAP)) return whole;
  // One that runs across a gap counts up to the gap, if all of its parts are there.
  const parts = excerpt.split(GAP).filter((part) => part.trim());
  const places = parts.slice(0, MOST_PARTS).map((part) => placesOfWords(part, text));
  return places.every((each) => each.length > 0) ? places.flat() : [];
}

function placesOfWords(words: string, text: string): Span[] {
  const wanted = plain(words).replace(/\s+/g, ' ').trim();
  const origins: number[] = [];
  let squeezed = '';
  for (const { 0: word, index } of plain(text).matchAll(/\S+/g)) {
    for (let step = 0; step <= word.length; step++) origins.push(index + step);
    squeezed += `${word} `;
  }
  const places: Span[] = [];
  let at = wanted ? squeezed.indexOf(wanted) : -1;
  while (at >= 0 && places.length < MOST_PLACES) {
    places.push({ start: origins[at] ?? 0, end: (origins[at + wanted.length - 1] ?? 0) + 1 });
    at = squeezed.indexOf(wanted, at + 1);
  }
  return places;
}

function plain(text: string): string {
  return withStraightQuotes(defused(text));
}

function isMeaningful(words: string, sentence: string): boolean {
  const { length } = wordsOf(words);
  if (length >= LEAST.wordsOfWholeSentence && length === wordsOf(sentence).length) return true;
  return length >= LEAST.words && words.length >= LEAST.characters && topicsOf(words).size > 0;
}
