import type { View } from './constructs.ts';
import { type Language, SCRIPTS } from './languages.ts';
import { finderOf, lazy, phraseKey, phrasesOf } from './lookup.ts';

export interface TextPattern {
  name: string;
  /** What people call it. */
  words: string[];
  pattern: RegExp;
  /** The whole text when absent. */
  view?: View;
  /** Every language, prose too, when absent. */
  languages?: Language[];
  /** Places where it belongs, such as the theme for colours. */
  home?: string[];
  /** It concerns commit messages and pull requests, not files. */
  messagesOnly?: true;
}

const STYLED: Language[] = [...SCRIPTS, 'css', 'html'];
/** Not an anchor, a private field, a selector, an issue's number, or the value that a CSS variable is given. */
const HEX_COLOUR =
  /#(?<![\w&/.]#|(?:href=|Selector\(|url\()["']?#|(?:issue|pr|bug|see|order) #|--[\w-]{1,60}: ?#)(?:[\da-f]{8}|[\da-f]{6}|[\da-f]{3})(?![\w(-]| ?[{=])/i;
const COLOUR_HOMES = [
  'theme',
  'themes',
  'tokens',
  '**/*{theme,tokens,palette,colors,colours,variables}.*',
  'tailwind.config.*',
  '*.svg',
];
const AGENTS = '(?:claude|codex|copilot|cursor|gemini|chatgpt|ai)';

/** Keyed by the pattern's name, then the other words for it. Plurals are understood. */
function rows(): Record<string, Omit<TextPattern, 'name' | 'words'>> {
  return {
    'em-dash, long dash, —': { pattern: /—|&mdash;/ },
    'en-dash, –': { pattern: /–|&ndash;/ },
    'emoji, emoticon': { pattern: /\p{Emoji_Presentation}|\p{Extended_Pictographic}\uFE0F/u },
    'curly-quote, smart quote, typographic quote': { pattern: /[‘’“”]/ },
    'non-ascii, non-ascii character, unicode character': { pattern: /\P{ASCII}/u },
    'exclamation-mark, exclamation point, exclamation': { pattern: /(?<=\p{L})!(?=[\s"'`<]|$)/mu, view: 'strings' },
    'ellipsis, ellipses': { pattern: /…|(?<=\p{L})\.\.\./u, view: 'strings' },
    semicolon: { pattern: /;[ \t]*$/m, view: 'code', languages: SCRIPTS },
    'double-quote, double-quoted string': {
      pattern: /(?<![\w-]=)"[^"\n]*"(?![\w>])/,
      view: 'code',
      languages: ['js', 'ts', 'python'],
    },
    'single-quote, single-quoted string': { pattern: /'[^'\n]*'/, view: 'code', languages: ['js', 'ts', 'python'] },
    'tab, tab character, tab indentation, hard tab': {
      pattern: /^\t/m,
      home: ['*.go', 'go.mod', 'Makefile', '*.mk', '*.tsv'],
    },
    'space-indentation': { pattern: /^ {2,}(?=[^\s*])/m, view: 'code', home: ['*.{yml,yaml,md}'] },
    'trailing-whitespace, trailing space': { pattern: /(?<=\S)[ \t]+$/m, home: ['markdown'] },
    'hex-colour, hex color, hex code, hex value, raw hex, hard-coded hex color, hard-coded hex colour, hard-coded hex value':
      {
        pattern: HEX_COLOUR,
        view: 'source',
        languages: STYLED,
        home: COLOUR_HOMES,
      },
    'hard-coded-colour, hard-coded color, raw color, raw colour, color literal, colour literal, literal color': {
      pattern: new RegExp(`${HEX_COLOUR.source}|\\b(?:rgb|hsl|oklch)a?\\( ?\\d`, 'i'),
      view: 'source',
      languages: STYLED,
      home: COLOUR_HOMES,
    },
    'px, px unit, pixel unit, pixel value, px value': {
      pattern: /(?<![\w.])(?![01]px)\d+(?:\.\d+)?px\b/,
      view: 'source',
      languages: STYLED,
    },
    'hard-coded-url': {
      pattern: /\bhttps?:\/\/(?!www\.w3\.org)\w/,
      view: 'source',
      languages: [...SCRIPTS, 'python', 'go', 'rust', 'java', 'kotlin'],
      home: ['tests', 'config'],
    },
    'localhost, hard-coded localhost': {
      pattern: /\blocalhost\b|\b127\.0\.0\.1\b/,
      view: 'source',
      home: ['docs', '.env*'],
    },
    'absolute-path, hard-coded path, home path': {
      pattern: /(?<![\w./])(?:\/Users|\/home)\/\w+\/|\b[A-Z]:\\{1,2}Users\b/,
      view: 'source',
    },
    'hard-coded-secret, secret, hard-coded api key, hard-coded credential, hard-coded password, hard-coded token': {
      pattern:
        /\b(?:sk[-_](?:live|ant|proj)[-_][\w-]{12}|sk-\w{24}|AKIA[A-Z\d]{16}|gh[pos]_\w{24}|xox[bp]-\d{6}|AIza[\w-]{30})|BEGIN (?:\w+ )?PRIVATE KEY/,
      home: ['.env', '.env.local'],
    },
    'todo, todo comment, todo marker': { pattern: /(?:\/\/|\/\*|#|--|\*) ?TODO\b|\bTODO[:(]/, view: 'comments' },
    'fixme, fixme comment': { pattern: /\bFIXME\b/, view: 'comments' },
    'comment, code comment, inline comment': {
      pattern: /(?:\/\/|\/\*|#)(?![/*!]| ?(?:@ts-|eslint|type:|noqa|go:|nolint)) ?\w/,
      view: 'comments',
      languages: [...SCRIPTS, 'python', 'go', 'rust', 'java', 'kotlin', 'c', 'ruby', 'php'],
    },
    'lorem-ipsum, placeholder text': { pattern: /\blorem ipsum\b/i },
    'co-author, co-authored-by, co-author trailer, co-author line, co-authored-by line, co-authored-by trailer': {
      pattern: /\bco-authored-by:/i,
      messagesOnly: true,
    },
    'ai-attribution, claude attribution, attribution, generated with claude, generated with claude code': {
      pattern: new RegExp(`\\b(?:co-authored-by:|generated (?:with|by)) \\[?${AGENTS}\\b`, 'i'),
      messagesOnly: true,
    },
  };
}

export const allTextPatterns = lazy((): TextPattern[] =>
  Object.entries(rows()).map(([names, row]) => {
    const words = phrasesOf(names);
    return { name: words[0] ?? names, words, ...row };
  }),
);

/** The pattern that a name or phrase stands for: `em dashes`, `hardcoded colors`. */
export const findTextPattern = finderOf(allTextPatterns, (pattern) => pattern.words, phraseKey);
