import { LETTERS } from '../../classify/patterns.ts';
import { expand } from './lexicon.ts';

const CODE = /`{1,2}([^`]{1,200})`{1,2}/.source;
const DOUBLE_QUOTED = /["“„«]([^"“”«»]{1,120})["”“»]/.source;
const SINGLE_QUOTED = String.raw`['‘]([^\s'‘’][^'‘’]{0,80})['’](?![${LETTERS}])`;
const LINK = /\[`?([^\]`]{1,120})`?\]\([^)\s]{1,300}\)/.source;
const OPENING = /\(\d\)|[(—–→]|\*\*(?=[^\s/])/.source;
/** A directive in a comment, or a setting, typed with its space: `# noqa`, `type: ignore`, `privileged: true`. */
const SPACED =
  /(?:(?:\/\/|#) )?[a-zA-Z][\w-]{0,40}: (?:true|false|True|False|ignore|disable)\b|(?:\/\/|#) (?:@ts-|eslint-|no(?:qa|lint))[\w-]*/
    .source;
/** The same where only the shape of the key tells: `imagePullPolicy: Always`. */
const KEYED = /[a-z]{1,20}(?:[A-Z_-][a-z]{1,20}){1,4}: [\w.-]{1,30}\w(?=[,.;]?$|[,.] | in )/.source;
const SQL_WORD = `(?:${expand('SELECT, DISTINCT, INSERT, INTO, UPDATE, DELETE, DROP, ALTER, CREATE, REPLACE, TABLE, DATABASE, SCHEMA, TRUNCATE, COLUMN, INDEX, ON, CASCADE, NOT, IN, NULL, EXISTS, IF, OR, ORDER, GROUP, BY, JOIN, CROSS, NATURAL, RIGHT, UNION, ALL, FOR, FROM').join('|')})`;
/** Keywords in capitals that belong together: ON DELETE CASCADE. */
const SQL = `(?!NOT (?!IN|NULL|EXISTS)|(?:OR|IN|FOR|FROM|IF|ALL) )${SQL_WORD}(?: ${SQL_WORD}){1,4}\\b(?! [A-Z]{2})`;
const CHUNK = /[^\s`—–→]+/.source;

export interface Piece {
  kind: 'code' | 'text' | 'opening' | 'chunk';
  /** Without its quotes. */
  text: string;
  end: number;
}

/** In the order in which they are tried. A pattern is slow to compile, so it runs only where the next chunk has its sign. */
const PIECES = (
  [
    ['code', /^`/, CODE],
    ['code', /^[A-Z]{2,8}$/, SQL],
    ['text', /^["“„«]/, DOUBLE_QUOTED],
    ['text', /^['‘]/, SINGLE_QUOTED],
    ['code', /^\[/, LINK],
    ['opening', /^[(—–→*]/, OPENING],
    ['chunk', /:$|^#$|^\/\/$/, `${SPACED}|${KEYED}`],
    ['chunk', /^/, CHUNK],
  ] as const
).map(([kind, sign, source]) => ({ kind, sign, pattern: new RegExp(source, 'y') }));

/** The quotation, mark or run of characters at `start`. `chunk` is the text from there to the next space. */
export function pieceAt(sentence: string, start: number, chunk: string): Piece | undefined {
  for (const { kind, sign, pattern } of PIECES) {
    pattern.lastIndex = start;
    const match = sign.test(chunk) && pattern.exec(sentence);
    if (match) return { kind, text: match[1] ?? match[0], end: pattern.lastIndex };
  }
  return undefined;
}
