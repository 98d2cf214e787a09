import type { Span } from '../core/message.ts';
import { containing, oneOf } from './words.ts';

const PARTS_OF_A_TEXT = `title subtitle headline heading header opening_line first_line last_line closing_line opener
  opening_sentence first_sentence tagline slogan motto subject subject_line caption label tooltip placeholder tweet`;
/** These may also head a rule, as in "commit message: no emoji", so they count only after a request to write. */
const TEXTS = `message text copy example quote comment string body description line sentence paragraph tip hint warning
  banner toast notice bullet slide answer question input fixture wording content intro thesis takeaway`;
const WRITING = containing(
  'write draft add put create make show print display send post set change update insert append include generate use',
);
const SAYS = `should_say should_read must_say must_read that_says which_says that_reads make_it_say have_it_say titled
  entitled with_the_text with_the_words with_the_title with_the_message`;
const EDITING = 'translate proofread rephrase reword paraphrase spellcheck tweet';
const INTRODUCTION = new RegExp(
  [
    String.raw`\b(?:(?<short>${oneOf(PARTS_OF_A_TEXT)})(?: is| should be)?:|${oneOf(SAYS)}:?|${oneOf(EDITING)}[^:.\n]{0,40}:)(?=\s|$)`,
    String.raw`\b(?<weak>(?<!for )${oneOf(TEXTS)}(?: (?!should|must|that|which)[\w ]{1,30})?:|saying:?|to say:?|arguing|explaining why|about why)(?=\s|$)`,
  ].join('|'),
  'i',
);
const MAY_INTRODUCE = /:(?:\s|$)| say|[dth] read|titled |with the (?:text|words|title|message)|arguing|[gt] why/;
/** What is written into these is a rule. */
const RULES_FILE = /\b(?:claude|agents)\.md|cursorrules|\b(?:rule|memory|remember)\b/i;
const QUOTED = /^\s*(?:"[^"]*"|“[^“”]*”)/;
const OWN_WORDS_AGAIN = new RegExp(`[.!?] (?=${oneOf('also btw by_the_way oh and from_now_on going_forward')})`, 'i');
const LOOK_BACK = 200;

/** The lines without the words that the person asks to have written: a title, a label, what a page should say. */
export function withoutContent(text: string, lines: Span[]): Span[] {
  if (!MAY_INTRODUCE.test(text)) return lines;
  let isInBlock = false;
  return lines.flatMap((line, at) => {
    // After an introduction on a line of its own, the content runs to the end of its paragraph.
    if (isInBlock) {
      isInBlock = !/\n\s*\n/.test(text.slice(line.end, lines[at + 1]?.start));
      return [];
    }
    const words = text.slice(line.start, line.end);
    const found = MAY_INTRODUCE.test(words) ? INTRODUCTION.exec(words) : null;
    if (!found) return [line];
    const lead = text.slice(Math.max(0, line.start + found.index - LOOK_BACK), line.start + found.index);
    const start = line.start + found.index + found[0].length;
    if (RULES_FILE.test(lead + found[0]) || (found.groups?.weak && !WRITING.test(lead))) return [line];
    const rest = text.slice(start, line.end);
    isInBlock = rest === '';
    const end = found.groups?.short ? /[.!?] / : OWN_WORDS_AGAIN;
    const length = QUOTED.exec(rest)?.[0].length ?? (end.exec(rest)?.index ?? Infinity) + 2;
    const parts = [
      { start: line.start, end: start },
      { start: start + length, end: line.end },
    ];
    return parts.filter((part) => part.start < part.end);
  });
}
