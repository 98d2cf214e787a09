import { anyOf, either, list } from '../patterns.ts';
import type { LineType } from '../types.ts';
import { ACTION_VERBS, POLITE_REQUESTS, QUESTION_WORDS, TAGS } from './words.ts';

export interface Rule {
  name: string;
  type: LineType;
  confidence: number;
  /** Whole words or phrases, in any case, with or without diacritics. A final `*` stands for any ending. */
  markers: readonly string[];
  /** Whether the row settles the answer. The other rows are cues that a model may outvote. */
  decisive?: true;
  /** Where the marker must stand. `head` allows openers before it, as in "ok, now please…". */
  at?: 'start' | 'head' | 'end';
  userOnly?: true;
  /** Whether a negation beside the marker cancels it. */
  negatable?: true;
  minWords?: number;
  /** The line must match each of these. */
  needs?: readonly RegExp[];
  /** The line must not match this. */
  unless?: RegExp;
  /** The words just before the marker must not match this. */
  notAfter?: RegExp;
}

const ASKS = new RegExp(`^\\W*${anyOf(QUESTION_WORDS)} .*\\?$`, 'i');
const ASKS_FOR_MORE = /\b(?:sure|ensure|want|need|should|must|keep|please|let['’]?s|can you|commit|push|merge|fix)\b/i;
const DIGIT = /\d/;
const ARTIFACT = /^\W*(?:plik|file) |\w\.[a-z]{1,5}\b|\w\/\w/i;
const COUNT_NOUN = /\b(?:records?\b|rekord|wynik)/i;
const RESULT_SHAPE = /\d|\b(?:pass|fail|ok\b|done\b|skipped|ignored|timeout|panicked|panic:)/i;
const CONDITION =
  /\b(?:if|when|once|until|after|unless|whether|be|get|gdy|kiedy|jak|czy|jeśli|jesli)\s(?:\S+\s){0,3}$/i;
const DESCRIBES_CODE = either([/\b(?:go|goes|going|gone|went|fell)\s$/, /\b(?:variable|reference|pointer) is\s$/], 'i');
const DESCRIBES_A_LACK = /(?:\b(?:is|was|are|has|have|had|there['’]?s))\s$/i;

const FORBIDDEN_ACTS = list(`use, touch, change, modify, edit, add, commit, push, delete, remove, create, run, install,
  write, import, merge`);

function combine(firsts: readonly string[], seconds: readonly string[]): string[] {
  return firsts.flatMap((first) => seconds.map((second) => `${first} ${second}`));
}

function tag(type: keyof typeof TAGS, confidence: number): Rule {
  const markers = TAGS[type].flatMap((word) => [`${word}:`, `${word}**:`]);
  return { name: `${type}-tag`, type, confidence, markers, at: 'start', decisive: true };
}

type Options = Omit<Rule, 'name' | 'type' | 'confidence' | 'markers'>;

function row(name: string, type: LineType, confidence: number, markers: string | string[], options?: Options): Rule {
  return { name, type, confidence, markers: typeof markers === 'string' ? list(markers) : markers, ...options };
}

const POLICY: Options = { decisive: true, userOnly: true, negatable: true, minWords: 3, unless: ASKS };
const USER_CUE: Options = { userOnly: true, negatable: true };
const USER_HEAD: Options = { userOnly: true, at: 'head', minWords: 3 };

/** Rows that state a line's type outright. A line with one of these is never split. */
export const TAG_RULES: readonly Rule[] = [
  tag('decision', 0.95),
  row('decision-bracket', 'decision', 0.95, '[decision]', { decisive: true }),
  tag('task', 0.95),
  row('checkbox', 'task', 0.85, '[ ], [x]', { decisive: true, at: 'start', userOnly: true, unless: /\]\(|\]$/ }),
  { ...tag('intent', 0.8), userOnly: true },
  row('intent-bracket', 'intent', 0.8, '[intent]', { decisive: true, at: 'start', userOnly: true }),
  tag('question', 0.95),
  tag('why', 0.9),
  tag('outcome', 0.9),
  row('outcome-bracket', 'outcome', 0.9, '[skill_outcome]', { decisive: true }),
  tag('result', 0.95),
  row('done-tag', 'result', 0.85, 'done:, completed:, zrobione:, dowiezione:, gotowe:, działa:', {
    decisive: true,
    at: 'start',
  }),
  tag('commitment', 0.9),
  tag('assumption', 0.9),
  tag('insight', 0.9),
  row('insight-star', 'insight', 0.9, '★ insight', { decisive: true }),
  tag('argue', 0.9),
];

/** The first row that matches a line gives its type. */
export const RULES: readonly Rule[] = [
  ...TAG_RULES,

  row('from-now-on', 'decision', 0.9, 'from now on, from here on, henceforth, od teraz, od dziś, od dzisiaj', POLICY),
  row('out-of-scope', 'decision', 0.85, 'out of scope, poza scope*, poza zakresem', {
    ...POLICY,
    notAfter: DESCRIBES_CODE,
  }),
  row('we-do-not', 'decision', 0.85, 'nie fixujemy, nie robimy, nie ruszamy', POLICY),
  row('constraint', 'decision', 0.8, 'tylko przez, bez zgadywania, bez fallback*, no fallback*, ma być dodatkiem', {
    ...POLICY,
    notAfter: DESCRIBES_A_LACK,
  }),

  row('action-verb', 'task', 0.75, ACTION_VERBS, USER_HEAD),
  row('polite-request', 'task', 0.7, combine([...POLITE_REQUESTS, 'can you please'], ACTION_VERBS), USER_HEAD),
  row('promise', 'commitment', 0.72, "i will, i'll, zrobię, zajmę się", { at: 'head', negatable: true, minWords: 3 }),
  row('question-mark', 'question', 0.7, '?', { at: 'end', needs: [/\s\S+\s|^.{10}/] }),

  row('always-never', 'decision', 0.75, 'always, never, zawsze, nigdy, going forward', {
    ...USER_HEAD,
    unless: /\bnever ?mind\b/i,
  }),
  row('prohibition', 'decision', 0.7, [...combine(["don't", 'do not'], FORBIDDEN_ACTS), 'stop using'], USER_HEAD),
  row('prohibition-polish', 'decision', 0.7, 'nie używaj, nie używamy, nie ruszaj, nie zmieniaj', USER_HEAD),
  row('choice', 'decision', 0.7, "we decided, i decided, we chose, we're going with, we use, wybieramy", USER_HEAD),
  row('contrast', 'decision', 0.7, 'use, prefer, używaj, używamy', {
    ...USER_HEAD,
    needs: [/\b(?:not|never|instead of|rather than|over|only|zamiast|nie)\b/i],
  }),
  row('policy-word', 'decision', 0.75, 'canonical, kanonicz*, default, defaults, domyśln*', USER_CUE),

  row('pressure', 'intent', 0.7, 'musimy, trzeba, nie może być', {
    ...POLICY,
    at: 'head',
    unless: /\b(?:zawsze|nigdy|tylko|zamiast)\b/i,
  }),
  row(
    'requirement',
    'intent',
    0.7,
    'nie może być, ma być, musi, musimy, trzeba, zrób to testowalne, pełny ownership, teraz wypuszuj',
    USER_CUE,
  ),
  row('assuming', 'assumption', 0.9, 'zakładam', { at: 'head' }),
  row('belief', 'assumption', 0.65, 'i assume, assuming, i believe, we assume, zakładam, przypuszczam', {
    negatable: true,
  }),
  row('understanding', 'insight', 0.65, ['the real issue is', 'fundamentally,', 'key finding:', 'insight:']),

  row(
    'completed-change',
    'outcome',
    0.72,
    [
      ...combine(['has been', 'have been', 'was', 'were'], ['added', 'created']),
      ...combine(['został', 'została', 'zostało', 'zostały'], ['dodan*', 'utworzon*']),
    ],
    { needs: [ARTIFACT], notAfter: CONDITION },
  ),
  row('observed-count', 'outcome', 0.72, 'dał, dała, dało, dały, yielded, produced, gave', {
    decisive: true,
    needs: [DIGIT, COUNT_NOUN],
    unless: ASKS_FOR_MORE,
  }),
  row('clean-run', 'result', 0.85, '0 warnings, 0 errors, 0 failed, all checks passed', {
    decisive: true,
    unless: ASKS_FOR_MORE,
    notAfter: CONDITION,
  }),
  row('completion', 'result', 0.75, 'done, completed, zrobione, dowiezione, gotowe', {
    negatable: true,
    notAfter: CONDITION,
  }),
  row('verdict', 'result', 0.75, 'passed, failed, działa, 0 warnings, 0 errors, ✓, ✗', { notAfter: CONDITION }),
  row('score', 'result', 0.75, [
    ...list('score=, score:, p0=, p1=, p2='),
    ...Array.from({ length: 11 }, (_, points) => `${points}/10`),
  ]),

  row('wish-first', 'intent', 0.7, "i want, i'd like, let's, lets, we need, i need, chcę, chciałbym", {
    ...USER_CUE,
    at: 'head',
    minWords: 2,
  }),
  row('measure', 'result', 0.75, 'smoke test, latency, clippy, cargo test'),
  row('test-report', 'result', 0.6, 'tests, error:', { needs: [RESULT_SHAPE], notAfter: CONDITION }),
  row('weighing', 'argue', 0.6, [
    ...list(`on the other hand, alternatively, disagree, counterpoint, trade-off, tradeoff, but if we,
      z drugiej strony, alternatywnie, kontrargument`),
    'however,',
  ]),
  row(
    'reason',
    'why',
    0.7,
    'because, the reason, this is needed, motivated by, driven by, root cause, underlying issue, bo, ponieważ, dlatego że',
  ),
  row(
    'wish',
    'intent',
    0.7,
    `i want, i'd like, i would like, let's, next step, we need, pomysł, proponuję, zróbmy, ustalmy, chcę, chciałbym,
      chciałabym, potrzebuję, proszę, odpal, uruchom, usuń, następny krok, kolejny krok`,
    { ...USER_CUE, minWords: 2 },
  ),
  row('severity', 'intent', 0.6, 'p0, p1, p2', { userOnly: true, minWords: 2 }),
];
