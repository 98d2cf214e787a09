import { lazy } from '../tables/lookup.ts';
import { SPELLINGS, STANCE_CUES } from './cues.ts';
import { expand, oneOf } from './lexicon.ts';
import { ORDER_VERBS } from './verbs.ts';
import { DEEDS, OPENERS } from './words.ts';

/** Words that the readers look for beside the cues. */
const OTHER_SIGNS = `(limit|threshold|timeout|length) is, max, maximum, minimum, capped, at (most|least), or (lower|less|fewer|below|higher|more|above), (longer|more) than, stays, must be,
  (must|should) (stay|remain), be (under|below|above|exactly), from (now|here), going forward, after all, without (using|adding|touching|changing|modifying|editing|installing),
  (repo|repository|project|codebase|monorepo) uses, package manager, test runner, (can|may) (keep|use|still), itself can, line (length|width), (settled|standardized|standardised|staying) on, (sticking|go) with, stop using, (cant|cannot) change, with (git|terraform|kubectl|helm|docker|npm|sudo), free of, let me, (will|i) handle, i prefer, back to, only (in|inside|when|if|be|allowed|place),
  we (use|chose|went|picked|prefer|switch), (were|are) (using|on|going), (should|must|to|will|well) use, switching, switched, (moving|moved) (to|from), migrating, migrated, replacing,
    (cant|cannot|not|doesnt) (import|depend|use|go|exceed), deprecated, obsolete, unmaintained, is (unsafe|dead|out|overkill), używamy, используем, Żadnych, Żadnego`;
/** Common words that direct only near the start of a clause. */
const EARLY_SIGNS =
  'not, no, only, stop, allow, rule, ban, cap, min, ill, always, keep, leave, treat, consider, restrict, confine, limit, nothing, nobody, none, except, zostaw';
const EARLY_WORDS = 5;
/** "OK, …" at the start of a clause is no verdict. */
const isOpeningToo = oneOf('ok, okay, fine, alright');

const BITS = 19;
const SALTS = { anywhere: 0, early: 0x2f1b_8a47, late: 0x51c3_9d65, opener: 0x1b87_3593, order: 0x68e3_1da4 };

/** The low five bits are the same in both cases of a Latin or Cyrillic letter. */
const step = (hash: number, code: number): number => (Math.imul(hash, 37) + (code & 31) + 1) | 0;
const pair = (first: number, second: number): number => (Math.imul(first, 0x2545_f491) + second) | 0;
const slot = (hash: number): number => Math.imul(hash, 0x9e37_79b1) >>> (32 - BITS);

function hashOf(word = ''): number {
  let hash = 0;
  for (let at = 0; at < word.length; at++) hash = step(hash, word.charCodeAt(at));
  return hash;
}

/** A phrase is known by its one word, or by its two longest neighbouring words. */
function signOf(phrase: string): number {
  const words = phrase.split(/[ -]/);
  const sizes = words.slice(1).map((word, at) => word.length + (words[at]?.length ?? 0));
  const at = sizes.indexOf(Math.max(...sizes));
  return at < 0 ? hashOf(phrase) : pair(hashOf(words[at]), hashOf(words[at + 1]));
}

/** The hashes of all signs, behind a table of bits that turns most words away with one read. */
const signs = lazy(() => {
  const early = expand(EARLY_SIGNS);
  const slips = [SPELLINGS.dont, SPELLINGS.never, SPELLINGS.instead, SPELLINGS.avoid, SPELLINGS.shouldnt];
  const stances = Object.entries(STANCE_CUES).flatMap(([cue, phrases]) =>
    cue === 'cannot' || cue === 'obsolete' ? [] : phrases,
  );
  const cues = expand([...stances, ...slips, OTHER_SIGNS].join()).filter((cue) => !early.includes(cue));
  const hashes = new Set([
    ...cues.map((phrase) => signOf(phrase) ^ (isOpeningToo(phrase) ? SALTS.late : SALTS.anywhere)),
    ...early.map((word) => hashOf(word) ^ SALTS.early),
    ...expand(`${OPENERS}, please, pls, you, lets, ahead`).map((word) => hashOf(word) ^ SALTS.opener),
    ...expand(`${ORDER_VERBS}, ${DEEDS}`).map((phrase) => hashOf(phrase.split(/[ -]/)[0]) ^ SALTS.order),
  ]);
  const bits = new Int32Array(1 << (BITS - 5));
  for (const at of [...hashes].map(slot)) bits[at >>> 5] = (bits[at >>> 5] ?? 0) | (1 << at);
  return { bits, hashes };
});

function isSign({ bits, hashes }: ReturnType<typeof signs>, hash: number): boolean {
  const at = slot(hash);
  return ((bits[at >>> 5] ?? 0) & (1 << at)) !== 0 && hashes.has(hash);
}

/** Whether a stretch of text has a cue, or a verb where an order would start. One pass, with no allocation. */
export function mayDirect(text: string, start: number, end: number): boolean {
  const table = signs();
  let hash = 0;
  let previous = 0;
  /** How many words the clause has had. */
  let position = 0;
  for (let at = start; at <= end; at++) {
    const code = at < end ? text.charCodeAt(at) : 32;
    const isLetter = ((code | 32) - 97) >>> 0 < 26 || (code >= 0xc0 && code < 0x500);
    if (isLetter) hash = step(hash, code);
    else if (code !== 39 && code !== 0x2019) {
      if (hash !== 0) {
        if (isSign(table, hash) || isSign(table, pair(previous, hash))) return true;
        if (isSign(table, hash ^ (position === 0 ? SALTS.order : SALTS.late))) return true;
        if (position < EARLY_WORDS && isSign(table, hash ^ SALTS.early)) return true;
        // A path or a name in code is one word, however many parts it has.
        position = isSign(table, hash ^ SALTS.opener) ? 0 : position + Number(code === 32 || position === 0);
        previous = hash;
        hash = 0;
      }
      if (code === 40 || (startsClause(code) && text.charCodeAt(at + 1) === 32)) position = 0;
    }
  }
  return false;
}

/** `!`, `,`, `-`, `.`, `:`, `;`, `?`, `)`, `*` and the dashes. */
function startsClause(code: number): boolean {
  return code === 33 || (code >= 41 && code <= 46) || code === 58 || code === 59 || code === 63 || code > 0x2000;
}
