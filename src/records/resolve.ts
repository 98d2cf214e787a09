import { anyOf, either, list } from '../classify/patterns.ts';
import { quoteOf, wordsOf } from './text.ts';
import type { Occurrence } from './types.ts';
import { WordIndex } from './word-index.ts';

// These lists are matched against `wordsOf`, so they have no diacritics, and "didn't" reads "didn t".
const STOP_WORDS = new Set(
  list(`fix, fixed, fixing, ship, shipped, shipping, implement, implemented, implementing, add, added, adding, test,
    tests, tested, testing, run, running, done, completed, complete, finished, finish, working, works, success,
    successfully, passed, with, for, and, the, an, in, on, at, to, of, from, by, that, this, is, are, was, were, be, been,
    have, has, had, do, does, did, as, or, it, we, now, let, lets, want, like, need, please, result, wynik, napraw,
    naprawione, naprawilem, wdrozone, wdrozylem, dodaj, dodane, dodalem, zrobione, zrobilem, gotowe, dziala, testy,
    przetestowane, uruchom, uruchomione, sukces, na, lub, dla, przez, pod, po, chce, chcialbym, prosze, zrobmy`),
);
const FAULTS = list(`fail, fails, failed, failing, failure, failures, error, errors, broke, broken, breaks, crash,
  crashes, crashed, crashing, panic, panicked, timeout, timed out, hangs, stuck, missing, wrong, worse, regressed,
  reverted, skipped, blad, bledy, bledow, porazka, padl, padly, ошибка`);
const DENIALS = list(
  'not, never, still, cannot, unable, nothing, doesnt, didnt, isnt, cant, wont, nie, nadal, wciaz, не',
);
const SUCCESSES = list(`works, working, worked, fixed, passes, passed, passing, pass, done, added, merged, shipped,
  deployed, implemented, finished, completed, resolved, solved, green, succeeded, successfully, no longer, is gone, dziala,
  zrobione, gotowe, naprawione, работает, готово`);

const FAILURE = either([` ${anyOf([...FAULTS, ...DENIALS])} `, /n t /]);
const SUCCESS = new RegExp(` ${anyOf(SUCCESSES)} `);
const ABSENT_FAULT = either(
  [
    ` (?:0|no|zero|without|bez|no longer|no more|fixed the|fixed) ${anyOf(FAULTS)}(?= )`,
    ` ${anyOf(FAULTS)} (?:0|is gone|is fixed|fixed)(?= )`,
  ],
  'g',
);

/** A marked outcome counts unless it tells of failure. One that a model found may be any observation, so it must tell of success. */
function reportsSuccess(outcome: Occurrence): boolean {
  const quote = quoteOf(outcome);
  const words = ` ${wordsOf(quote).join(' ')} `;
  if (/[✗✘❌]/.test(quote) || FAILURE.test(words.replace(ABSENT_FAULT, ''))) return false;
  return outcome.statement.source === 'words' || SUCCESS.test(words);
}

function significantWords(text: string): string[] {
  return [...new Set(wordsOf(text))].filter((word) => word.length > 1 && !STOP_WORDS.has(word));
}

/** The outcomes of a project, as they bear on its intents. Each is read once, when first needed. */
export class Outcomes {
  private unread: Occurrence[] = [];
  private readonly sessions = new Set<string>();
  private readonly words = new WordIndex();
  private readonly wordCounts: number[] = [];
  private shared = new Uint32Array(0);

  add(outcome: Occurrence): void {
    this.unread.push(outcome);
  }

  /** Reads new outcomes, and says how many successes there are. */
  countSuccesses(): number {
    for (const outcome of this.unread.filter(reportsSuccess)) {
      const words = significantWords(quoteOf(outcome));
      this.sessions.add(outcome.message.session);
      this.words.add(words);
      this.wordCounts.push(words.length);
    }
    this.unread = [];
    if (this.shared.length < this.words.size) this.shared = new Uint32Array(2 * this.words.size);
    return this.words.size;
  }

  resolveSession(session: string): boolean {
    return this.sessions.has(session);
  }

  /** Whether a success, from number `first` on, shares half the words of the shorter text, or all of one or two. */
  resolveIntent(intent: string, first: number): boolean {
    const { shared, wordCounts } = this;
    const words = significantWords(intent);
    shared.fill(0, first);
    for (const word of words) {
      const outcomes = this.words.having(word);
      for (let index = outcomes.length - 1; index >= 0; index--) {
        const outcome = outcomes[index] ?? -1;
        if (outcome < first) break;
        const count = (shared[outcome] = (shared[outcome] ?? 0) + 1);
        const fewer = Math.min(words.length, wordCounts[outcome] ?? 0);
        if (count >= (fewer <= 2 ? fewer : fewer / 2)) return true;
      }
    }
    return false;
  }
}
