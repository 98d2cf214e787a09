import { lazy } from '../tables/lookup.ts';
import { SPELLINGS, STANCE_CUES } from './cues.ts';
import { expand } from './lexicon.ts';
import { verbEntries } from './verbs.ts';
import { DEEDS, OPENERS } from './words.ts';

/** Words that the readers look for beside the cues. */
const OTHER_SIGNS = `not, (limit|threshold|timeout|length) is, restrict, confine, (limit|keep) (your|changes), consider, always, after all, without, kidding, (repo|repository|project|codebase|monorepo) uses, package manager, test runner, we switch, leave, keep, treat, nothing, nobody, none, rule, ban, stays, over, unless, except, but in, can keep, can use, may use, can still, ill, let me, will handle, i handle,
  we use, we chose, we went, we picked, we prefer, we are, were using, were on, were going, switching, switched, moving, moved, migrating, migrated, back to, replacing, i prefer,
  max, maximum, min, minimum, cap, capped, at most, at least, or (lower|less|fewer|higher|more), (must|should) (be|stay|remain), from (now|here), going forward, zostaw, używamy, используем`;

/** One bit for each hash: 64 kB, so that few words collide. */
const HASH_BITS = 19;
const PAIR = 0x2545_f491;
const OPENER = 0x1b87_3593;
const ORDER = 0x68e3_1da4;

const slot = (hash: number): number => Math.imul(hash, 0x9e37_79b1) >>> (32 - HASH_BITS);
const pair = (first: number, second: number): number => (Math.imul(first, PAIR) + second) | 0;
/** The low five bits are the same in both cases of a Latin or Cyrillic letter. */
const step = (hash: number, code: number): number => (Math.imul(hash, 33) + (code & 31) + 1) | 0;

function hashesOf(phrase: string): number[] {
  return phrase.split(/[ -]/).map((word) => [...word].reduce((hash, char) => step(hash, char.charCodeAt(0)), 0));
}

/** A phrase is known by its one word, or by its two longest neighbouring words. */
function signOf(phrase: string): number {
  const words = phrase.split(/[ -]/);
  const hashes = hashesOf(phrase);
  const sizes = words.slice(1).map((word, at) => word.length + (words[at]?.length ?? 0));
  const at = sizes.indexOf(Math.max(...sizes));
  return at < 0 ? (hashes[0] ?? 0) : pair(hashes[at] ?? 0, hashes[at + 1] ?? 0);
}

const table = lazy(() => {
  const bits = new Int32Array(1 << (HASH_BITS - 5));
  const set = (hash: number): void => {
    bits[slot(hash) >>> 5] = (bits[slot(hash) >>> 5] ?? 0) | (1 << slot(hash));
  };
  const slips = [SPELLINGS.dont, SPELLINGS.never, SPELLINGS.instead, SPELLINGS.avoid, SPELLINGS.shouldnt];
  for (const phrase of expand([...Object.values(STANCE_CUES), ...slips, OTHER_SIGNS, 'Żadnych, Żadnego'].join()))
    set(signOf(phrase));
  for (const phrase of expand(`${OPENERS}, please, pls, you, lets, always, ahead`))
    set((hashesOf(phrase).at(-1) ?? 0) ^ OPENER);
  const orders = verbEntries().flatMap(([phrase, { form }]) => (form === 'base' ? [phrase] : []));
  for (const phrase of [...orders, ...expand(DEEDS)]) set((hashesOf(phrase)[0] ?? 0) ^ ORDER);
  return bits;
});

function holds(bits: Int32Array, hash: number): boolean {
  const at = slot(hash);
  return ((bits[at >>> 5] ?? 0) & (1 << at)) !== 0;
}

/** Whether a stretch of text has a cue, or a verb where an order would start. One pass, with no allocation. */
export function mayDirect(text: string, start: number, end: number): boolean {
  const bits = table();
  let hash = 0;
  let previous = 0;
  let opening = true;
  for (let at = start; at <= end; at++) {
    const code = at < end ? text.charCodeAt(at) : 32;
    if (((code | 32) - 97) >>> 0 < 26 || (code >= 0xc0 && code < 0x500)) hash = step(hash, code);
    else if (code !== 39 && code !== 0x2019) {
      if (hash !== 0) {
        if (holds(bits, hash) || holds(bits, pair(previous, hash)) || (opening && holds(bits, hash ^ ORDER)))
          return true;
        opening = holds(bits, hash ^ OPENER);
        previous = hash;
        hash = 0;
      }
      opening ||= code !== 32 && text.charCodeAt(at + 1) === 32;
    }
  }
  return false;
}
