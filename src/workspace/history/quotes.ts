import { proseLines } from '../../classify/prose.ts';
import { splitSentences } from '../../classify/split.ts';
import { isTurn, overlaps, type Span } from '../../core/message.ts';
import { wholePhrase } from '../../core/regexp.ts';
import type { Evidence } from '../../intentcode/types.ts';
import { SOURCES } from '../../sources/table.ts';
import type { History } from './history.ts';

const LEAST_LETTERS = 3;
const MOST_CHARACTERS = 2000;

/**
 * Finds the newest place where the person said these words, whatever their spacing, case and kind of quote mark.
 * The evidence is widened to whole sentences, so that a quote cannot leave out its "never".
 */
export function findQuote(history: History, words: string): Evidence | undefined {
  const pattern = patternOf(words);
  if (!pattern) return undefined;
  const forgeable = SOURCES.filter((source) => source.inRepository).map((source) => source.name);
  let newest: Evidence | undefined;
  for (const { message, source } of history.entries()) {
    if (!isTurn(message) || (newest && message.time <= newest.time) || forgeable.includes(source)) continue;
    const match = pattern.exec(message.text);
    const span = match && ownSentencesAround(message.text, { start: match.index, end: match.index + match[0].length });
    if (!span) continue;
    const { id, text, time, session } = message;
    newest = { message: id, ...span, quote: text.slice(span.start, span.end), time, session };
  }
  return newest;
}

function patternOf(words: string): RegExp | undefined {
  const bare = words.trim().replace(/^["“'‘…]+|["”'’.!…]{1,6}$/g, '');
  if (bare.length > MOST_CHARACTERS || (bare.match(/[\p{L}\p{N}]/gu)?.length ?? 0) < LEAST_LETTERS) return undefined;
  const source = wholePhrase(bare).replace(/['‘’]/g, "['‘’]").replace(/["“”]/g, '["“”]');
  return new RegExp(source, 'iu');
}

/** Nothing, if the words lie in something that the person pasted. */
function ownSentencesAround(text: string, found: Span): Span | undefined {
  const sentences = proseLines(text)
    .filter((line) => overlaps(line, found))
    .flatMap((line) => splitSentences(text, line))
    .filter((sentence) => overlaps(sentence, found));
  const [first, last] = [sentences[0], sentences.at(-1)];
  return first && last && { start: Math.min(first.start, found.start), end: Math.max(last.end, found.end) };
}
