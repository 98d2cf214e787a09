import type { Language } from '../tables/languages.ts';

/** A comment with its markers, or the inside of a string. */
export interface Stretch {
  kind: 'comment' | 'string';
  start: number;
  end: number;
  /** It goes on with the string before it, after interpolated code. */
  continues?: boolean;
}

const SLASH_COMMENTS = String.raw`//|/\*`;
const HASH_COMMENT = String.raw`(?<!\S)#`;
const QUOTES = `"|'`;
/** In settings and markup an apostrophe inside a word opens nothing. */
const LEADING_QUOTES = String.raw`(?<!\w)["']`;
const CHARACTER = String.raw`'(?=(?:\\.[^'\n]{0,8}|[^'\n\\])')`;
/** Text between tags, up to a closing one. */
const ELEMENT_TEXT = String.raw`(?<![=-])>(?=[^<>{}]{1,1000}</(?!script|style))`;
const REGEX_LITERAL = String.raw`/(?<=(?:[(,=:&|!?[]|return|=>) ?/|^[ \t]{0,80}/)(?![/*> ])`;
const SCRIPT = `${SLASH_COMMENTS}|${QUOTES}|\`|${REGEX_LITERAL}|${ELEMENT_TEXT}`;

/** What opens a comment or a string in each language. */
const OPENERS: Record<Exclude<Language, 'prose'>, string> = {
  js: SCRIPT,
  ts: SCRIPT,
  component: `<!--|${SCRIPT}`,
  python: `#|"""|'''|${QUOTES}`,
  go: `${SLASH_COMMENTS}|"|\`|${CHARACTER}`,
  rust: `${SLASH_COMMENTS}|\\br#{1,4}"|"|${CHARACTER}`,
  java: `${SLASH_COMMENTS}|"""|"|${CHARACTER}`,
  kotlin: `${SLASH_COMMENTS}|"""|${QUOTES}`,
  c: `${SLASH_COMMENTS}|"""|${QUOTES}`,
  php: `${SLASH_COMMENTS}|#(?!\\[)|${QUOTES}`,
  ruby: `${HASH_COMMENT}|"""|${QUOTES}`,
  shell: `${HASH_COMMENT}|${QUOTES}`,
  sql: String.raw`--|/\*|'`,
  css: String.raw`(?<![:(])//|/\*|${QUOTES}`,
  html: `<!--|(?<!\\S)//|${LEADING_QUOTES}|${ELEMENT_TEXT}`,
  yaml: `${HASH_COMMENT}|${LEADING_QUOTES}`,
  json: `${SLASH_COMMENTS}|"`,
  toml: `#|"""|${QUOTES}`,
  ini: `${HASH_COMMENT}|^;|${LEADING_QUOTES}`,
  hcl: `#|${SLASH_COMMENTS}|"`,
  docker: `${HASH_COMMENT}|${QUOTES}`,
  make: `${HASH_COMMENT}|${QUOTES}`,
};

const LINE_COMMENTS = new Set(['//', '#', '--', ';']);
const BLOCK_COMMENTS = new Map([
  ['/*', '*/'],
  ['<!--', '-->'],
]);
const MAX_INTERPOLATION = 500;

function endOf(text: string, closer: string, from: number): number {
  const index = text.indexOf(closer, from);
  return index < 0 ? text.length : index;
}

/** Where a string closes, or -1 if its line ends first. */
function closingQuote(text: string, from: number, closer: string, spansLines: boolean, escapes: boolean): number {
  for (let index = from; index < text.length; index++) {
    const character = text[index];
    if (character === '\\' && escapes && text[index + 1] !== '\n') index++;
    else if (character === closer[0] && text.startsWith(closer, index)) return index;
    else if (character === '\n' && !spansLines) return -1;
  }
  return spansLines ? text.length : -1;
}

const TEMPLATE_CODE = new RegExp(`\\$\\{[^{}]{0,${MAX_INTERPOLATION}}\\}`, 'g');
const F_STRING_CODE = new RegExp(`(?<!\\{)\\{[^{}]{1,${MAX_INTERPOLATION}}\\}`, 'g');

/** Adds a string, leaving out the code that is interpolated in it. */
function addString(stretches: Stretch[], text: string, start: number, end: number, code?: RegExp): void {
  let from = start;
  for (const match of code ? text.slice(start, end).matchAll(code) : []) {
    if (/['"`]/.test(match[0])) continue;
    stretches.push({ kind: 'string', start: from, end: start + match.index, continues: from > start });
    from = start + match.index + match[0].length;
  }
  stretches.push({ kind: 'string', start: from, end, continues: from > start });
}

/** Three quotes open a string where code leads up to them, or where nothing does and a sentence follows. */
function openDocstring(text: string): Stretch | undefined {
  const quotes = text.search(/"""|'''/);
  if (quotes < 0) return undefined;
  const lead = text.slice(0, quotes).trimEnd().slice(-200);
  const rest = text.slice(quotes + 3, quotes + 200);
  const isLedUpTo = /[:=(,[{]$|[\s=(][rfb]{1,2}$|\breturn$|#.*$/i.test(lead);
  const opens = lead === '' ? /^(?:.|\n\s*[A-Z])/.test(rest) : isLedUpTo || /^[A-Za-z]/.test(rest);
  return opens ? undefined : { kind: 'string', start: 0, end: quotes + 3 };
}

/** How far a comment or string reaches that was opened before the fragment starts. */
function openAtStart(text: string, language: Language): Stretch | undefined {
  if (language === 'python') return openDocstring(text);
  if (language === 'prose' || !OPENERS[language].includes(String.raw`/\*`)) return undefined;
  const close = text.search(/(?<!\S)\*\/|\*\/$/m);
  if (close >= 0 && !text.slice(0, close).includes('/*')) return { kind: 'comment', start: 0, end: close + 2 };
  const isStarred = language !== 'css' && language !== 'sql' && /^\s*\*( |\n)/.test(text);
  if (!isStarred) return undefined;
  const end = text.search(/\n(?![ \t]*\*)/);
  return { kind: 'comment', start: 0, end: end < 0 ? text.length : end };
}

const patterns = new Map<string, RegExp>();

/** Finds the comments and strings of a file, or of a fragment that may start inside one. */
export function stretchesOf(text: string, language: Language, isFragment: boolean): Stretch[] {
  if (language === 'prose') return [{ kind: 'string', start: 0, end: text.length }];
  const openers = patterns.get(language) ?? new RegExp(OPENERS[language], 'gm');
  patterns.set(language, openers);
  const open = isFragment ? openAtStart(text, language) : undefined;
  const stretches = open ? [open] : [];
  const unclosedUntil = new Map<string, number>();
  openers.lastIndex = open?.end ?? 0;
  for (let match; (match = openers.exec(text));) {
    const [opener] = match;
    const inside = openers.lastIndex;
    const blockCloser = BLOCK_COMMENTS.get(opener);
    if (blockCloser || LINE_COMMENTS.has(opener)) {
      const end = Math.min(text.length, endOf(text, blockCloser ?? '\n', inside) + (blockCloser?.length ?? 0));
      stretches.push({ kind: 'comment', start: match.index, end });
      openers.lastIndex = end;
      continue;
    }
    const isRaw =
      opener.startsWith('r') || opener === '>' || language === 'sql' || (opener === '`' && language === 'go');
    const closer = opener === '>' ? '<' : opener.startsWith('r') ? `"${opener.slice(1, -1)}` : opener;
    const spansLines = opener.length > 1 || opener === '`' || opener === '>' || (language === 'rust' && !isFragment);
    if (inside <= (unclosedUntil.get(opener) ?? -1)) continue;
    const end = closingQuote(text, inside, closer, spansLines, !isRaw);
    if (end < 0) {
      unclosedUntil.set(opener, endOf(text, '\n', inside));
      continue;
    }
    const isFormatted = language === 'python' && /fr?$/i.test(text.slice(Math.max(0, match.index - 2), match.index));
    addString(
      stretches,
      text,
      inside,
      end,
      isFormatted ? F_STRING_CODE : opener === '`' && !isRaw ? TEMPLATE_CODE : undefined,
    );
    openers.lastIndex = end + closer.length;
  }
  return stretches;
}

const blank = (text: string): string =>
  text.includes('\n') ? text.replace(/[^\n]+/g, (run) => ' '.repeat(run.length)) : ' '.repeat(text.length);

/** The text with the stretches, or else all but them, turned to spaces. Every position stays as it was. */
export function masked(text: string, stretches: Stretch[], keep: 'inside' | 'outside'): string {
  const parts: string[] = [];
  let from = 0;
  for (const { start, end } of [...stretches, { start: text.length, end: text.length }]) {
    const [outside, inside] = [text.slice(from, start), text.slice(start, end)];
    parts.push(keep === 'inside' ? blank(outside) + inside : outside + blank(inside));
    from = end;
  }
  return parts.join('');
}
