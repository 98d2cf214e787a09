import { anyOf, either, LETTERS, list, WORD_END } from './patterns.ts';
import { ACTION_VERBS, OPENERS, POLITE_REQUESTS, TAGS } from './rules/words.ts';

const BULLET = String.raw`(?:[-*+<] ?)?`;

const METADATA_KEYS = list(`source:, kind:, source_file:, project:, author:, input:, output:, severity:, heading:,
  current topic:, topic summary:, successfully created and wrote to new file:, base directory for this skill:,
  co-authored-by:, signed-off-by:`);
const RESPONSE_HEADERS = list(`issuer:, subject:, subjectaltname:, ssl certificate, alpn:, http/, server:,
  content-type:, content-length:, x-ratelimit-, x-request-id:, strict-transport-security:, content-security-policy:,
  referrer-policy:, permissions-policy:`);
const CHARTER_HEADS = list(`# AGENTS.md instructions, # CLAUDE.md instructions, # The Vibecrafted Manifesto`);

/** Lines that quote, label or frame a message. They say nothing about the lines around them. */
export const FRAMING = either(
  [
    /^>/,
    /^\[(?:Pasted text #|Request interrupted|project:|Image(?: #\d+|: source:[^\]]*)\]$)/,
    `^${BULLET}${anyOf([...METADATA_KEYS, ...RESPONSE_HEADERS, ...CHARTER_HEADS])}`,
    /^(?:[-*+] )?<(?:\/|!--|(?:local-command|command|bash|system)-[a-z]+>|instructions>)/,
    /^#{1,6} [^:]*:?$(?<!^# (?:always|never|don['’]?t|do not|use) .*)/,
    /^\.\.\. \(\+\d+ more/,
    /^RED LIGHT: checklist detected/,
  ],
  'i',
);

const STACK_TRACE = [
  /^at (?:async |new )?[\w$.<>[\]/]+ ?(?:\[as \w+\] )?\(/,
  /^at (?:async )?\S+:\d+:\d+/,
  /^File "[^"]+", line \d/,
  /^(?:Uncaught |Unhandled )?(?:[a-z]+\.)*(?:[A-Z]\w{0,60})?(?:Error|Exception|Warning)(?: \[\w+\])?:/,
  /^(?:Caused by:|goroutine \d|thread '.{1,60}' panicked|error(?:\[\w+\]| TS\d+)|fatal: |--> )/,
];
const LOG = [
  /^\[?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d/,
  /^\[?\d\d?:\d\d:\d\d/,
  /^\[?(?:TRACE|DEBUG|INFO|WARN|WARNING|ERROR|FATAL|PASS|FAIL|FAILED)(?:[\]:]| {2}| \S*[/.]\w)/,
  /^\[(?:trace|debug|info|warn|warning|error|vite|webpack|plugin:[\w:-]+)\]/,
  /^(?:npm (?:ERR!|WARN|warn|error|notice)|remote: |hint: |(?:modified|deleted|new file): {2})/,
  /^(?:GET|POST|PUT|PATCH|DELETE) \S+ \d{3}\b/,
  /^[\w@./\\-]{1,200}\.\w{1,5}(?::\d+:|\(\d+,\d+\))/,
  /^\d+:\d+ +(?:error|warning)/,
  /^(?:--- (?:FAIL|PASS)|=== RUN|(?:create|delete) mode \d)/,
  /^[-d][-rwx]{9}/,
  /^(?:commit [\da-f]{40}|Date: {3})/,
  /^[✓✔✗✘×].*\d ?m?s\)?$/,
];
const DATA = [
  /^[{}\])]/,
  /^\[(?:$|["{[]|\d+,)/,
  /^"[^"]{1,80}" ?:/,
  /^\|/,
  /^[\u2500-\u259f]/,
  /^\d+ ?[|→│\t]/,
  /^<[a-zA-Z][\w.:-]*(?: [\w:-]+=|\/?>$|><)/,
];
const CODE = [
  /^(?:\/\/|\/\*|\*\/|#!|#include)/,
  /^(?:export )?(?:const|let|var) [\w${[][\w$, {}[\]]{0,80}(?:=|: )/,
  /^(?:export )?(?:default )?(?:pub )?(?:async )?(?:function|def|fn|func) \w+ ?[(<]/,
  /^(?:import (?:[{*'"]|\w+ from ['"])|from [\w.]+ import )/,
  /^[A-Za-z_$][\w$.]{0,80} [-+:]?= \S+$/,
  /^(?:await |return )?[\w$.]{1,80}\(.*\)[;,]?$/,
];

/** Lines that a program wrote, known by how they start. */
export const MACHINE_START = either([...STACK_TRACE, ...LOG, ...DATA, ...CODE]);

/** The last two characters of a line of code. */
export const CODE_END = /\{$|[)\]}'"];|[}\]],|=>| \\/;

/** Numbers that a program set out in columns. */
export const COLUMNS = /\d \| |= {2,20}\d/;

/** A line after which a program's output follows. */
export const OUTPUT_START = either([
  /^[$%❯➜] +[\w./~]/,
  /^(?:\(\w+\) )?[\w.-]{1,40}@[\w.-]{1,60}[: ]\S{0,200} ?[$%#] /,
  /^(?:PS )?[A-Z]:\\[^>]{0,200}>/,
  /^Traceback \(most recent/,
  /^[⏺●⎿✻]/,
]);

export const DIFF_START = /^(?:diff --git |@@ -\d|--- a\/|\+\+\+ b\/)/;
export const DIFF_BODY = /^(?:[-+ \\]|@@|index |new file|deleted file|similarity |rename )/;

const SPEECH_STARTS = [
  ...OPENERS.filter((word) => !['ok', 'no', 'next', 'first'].includes(word)),
  ...POLITE_REQUESTS,
  ...ACTION_VERBS.filter((verb) => verb !== 'run'),
  ...Object.values(TAGS).flat(),
  ...list(`i, i'm, i'd, we, let's, it, it's, that, that's, why, what, how, still, never, always, don't, do not, make,
    use, from now on`),
];

/** Lines that read as a person's, and so end a run of pasted output. */
export const SPEECH = either(
  [
    `^${anyOf(SPEECH_STARTS)}${WORD_END}`,
    /\?$/,
    /^[-*+] ?\[[ x]\]/,
    `^(?:[${LETTERS}'’]+[,.]? ){4}[${LETTERS}'’,.! -]*[${LETTERS}][.!]?$`,
  ],
  'i',
);

const COMMIT_TYPES = list(
  'feat, fix, chore, docs, refactor, test, perf, build, ci, style, revert, ops, polish, release',
);
const COMMIT_VERBS = list(`Add, Fix, Update, Remove, Refactor, Implement, Create, Delete, Move, Rename, Drop, Bump,
  Split, Harden, Allow, Stabilize, Port, Merge, Revert, Close, Resolve, Improve, Switch, Enable, Disable, Replace,
  Extract, Introduce, Wire, Guard, Expose, Prevent, Support`);

/** A commit's subject that nobody would type as a request: it has a hash, a conventional prefix or a pull request. */
export const COMMIT = either([
  `^${BULLET}(?=[a-f]*\\d)[\\da-f]{7,40} `,
  `^${BULLET}${anyOf(COMMIT_TYPES)}(?:\\([^)]{1,40}\\))?!?: `,
  `^${BULLET}Merge (?:pull request #|branch ')`,
]);

/** A line that is a commit's subject among commits, and a request anywhere else. */
export const COMMIT_OR_REQUEST = new RegExp(`^${BULLET}${anyOf(COMMIT_VERBS)} `);
