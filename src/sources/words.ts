import type { Origin } from '../core/message.ts';
import { redact } from '../core/redact.ts';
import { tidy } from './files.ts';
import { withoutHarness, withoutHarnessBlocks } from './harness.ts';
import type { Said } from './transcript.ts';

/** Nobody types this much: it is a paste or a program's prompt, and none of it is the person's. */
const MAX_PROMPT_CHARACTERS = 256_000;
const MAX_PERSON_CHARACTERS = 64_000;
const MAX_PROSE_CHARACTERS = 4000;
const MAX_QUESTION_CHARACTERS = 1000;
/** Redaction looks past a cut, so that the cut cannot leave half of a secret. */
const REDACTION_MARGIN = 2000;

const COMMAND_START = /^<command-(?:name|message)>/;

/** The person's words in the parts of one prompt. The text is empty where there are none. */
export function personSaid(parts: string[], origin?: Origin): Said {
  let typed = '';
  for (const part of parts) {
    const prompt = tidy(part).trim();
    if (COMMAND_START.test(prompt)) return commandSaid(prompt);
    const words = withoutHarness(unwrapped(prompt));
    if (words && words.length <= MAX_PROMPT_CHARACTERS) typed += typed ? `\n\n${words}` : words;
  }
  return { role: 'user', text: fitted(typed, MAX_PERSON_CHARACTERS), origin };
}

/** Of a slash command only the arguments are typed. The rest is its expansion. */
function commandSaid(prompt: string): Said {
  const typed = withoutHarness(between(prompt, 'command-args') ?? '');
  const text = typed.length > MAX_PROMPT_CHARACTERS ? '' : fitted(typed, MAX_PERSON_CHARACTERS);
  return { role: 'user', text, origin: 'command' };
}

export function personAnswered(question: string, parts: string[]): Said {
  return { ...personSaid(parts, 'answer'), question: fitted(tidy(question), MAX_QUESTION_CHARACTERS) };
}

export function assistantSaid(parts: string[]): Said {
  return { role: 'assistant', text: prose(parts.join('\n\n')) };
}

/** Text that is not the person's, ready to store. */
export function prose(text: string, limit = MAX_PROSE_CHARACTERS): string {
  return fitted(withoutHarnessBlocks(tidy(text)).trim(), limit);
}

/** Cursor wraps what was typed and surrounds it with context. Claude Code wraps a `#` note. */
function unwrapped(prompt: string): string {
  if (!prompt.startsWith('<') && !prompt.startsWith('[Image')) return prompt;
  const outer = withoutHarnessBlocks(prompt);
  return between(outer, 'user_query') ?? between(outer, 'user-memory-input') ?? prompt;
}

export function between(text: string, tag: string): string | undefined {
  const start = text.indexOf(`<${tag}>`);
  if (start < 0) return undefined;
  const end = text.lastIndexOf(`</${tag}>`);
  return text.slice(start + tag.length + 2, end > start ? end : undefined).trim();
}

function fitted(text: string, limit: number): string {
  if (text.length <= limit) return redact(text);
  const cut = redact(text.slice(0, limit + REDACTION_MARGIN)).slice(0, limit);
  const lineEnd = cut.lastIndexOf('\n');
  // A slice would keep the whole of a huge text in memory; a copy does not.
  return Buffer.from(lineEnd > limit / 2 ? cut.slice(0, lineEnd) : cut).toString();
}
