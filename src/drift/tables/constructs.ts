import { type Language, SCRIPTS } from './languages.ts';
import { finderOf, lazy, phraseKey, phrasesOf } from './lookup.ts';

/**
 * The part of a file that a pattern reads. `code` has comments and the insides of strings blanked, `source` only
 * comments. `sql` is the code of SQL files, and the queries in other files' strings.
 */
export type View = 'code' | 'source' | 'comments' | 'strings' | 'sql' | 'text';

export interface Form {
  /** Every language but prose when absent. */
  languages?: Language[];
  view: View;
  pattern: RegExp;
}

export interface Construct {
  name: string;
  /** What people call it. */
  words: string[];
  forms: Form[];
}

const formIn =
  (view: View) =>
  (pattern: RegExp, ...languages: Language[]): Form => ({ view, pattern, ...(languages.length > 0 && { languages }) });
const code = formIn('code');
const source = formIn('source');
const comment = formIn('comments');
const sql = formIn('sql');
const script = (pattern: RegExp): Form => code(pattern, ...SCRIPTS);
const typed = (pattern: RegExp): Form => code(pattern, 'ts', 'component');
const python = (pattern: RegExp): Form => code(pattern, 'python');
const rust = (pattern: RegExp): Form => code(pattern, 'rust');
const go = (pattern: RegExp): Form => code(pattern, 'go');
const jvm = (pattern: RegExp): Form => code(pattern, 'java', 'kotlin');

/** A directive counts where it opens a comment. Further in, the comment only talks about it. */
const directive = (words: string): Form => comment(new RegExp(`(?://|/\\*|#|<!--)[/* ]{0,4}(?:${words})`, 'i'));

const TS_IGNORE = directive('@ts-ignore');
const ESLINT_DISABLE = directive('(?:es|ox)lint-disable');
const TYPE_IGNORE = directive('(?:type|pyright|mypy): ?ignore');
const NOQA = directive('(?:ruff: |flake8: )?noqa');
const NOLINT = directive('nolint');
const RUST_ALLOW = rust(/#!?\[allow\(/);
const SUPPRESS_WARNINGS = jvm(/@Suppress(?:Warnings)?\b/);
const PYTHON_PRINT = python(/(?<![\w.]|def )print\(/);
const CONSOLE_LOG = script(/\bconsole\.(?:log|debug)\b/);
const PRINTS = [
  PYTHON_PRINT,
  go(/\bfmt\.Print(?:ln|f)?\(/),
  rust(/\b(?:println|print|dbg)!/),
  jvm(/\bSystem\.(?:out|err)\.print|(?<![\w.])println\(/),
  code(/(?<![\w.]|func )print\(/, 'c'),
  code(/^[ \t]*puts\b/m, 'ruby'),
];

/** Keyed by the construct's name, then the other words for it. Plurals are understood. */
function rows(): Record<string, Form[]> {
  return {
    'any, any type, explicit any, type any': [
      typed(/\bany\b(?<=(?:[:<|&,=[]|=>|\bas|\bextends|\bkeyof) {0,2}any)(?![(.:]| (?!as\b)[a-z])/),
      python(/\bAny\b(?<=(?:[:[,|]|->) ?(?:typing\.|t\.)?Any)(?<!import .{0,200})/),
    ],
    'as any, any cast, cast to any': [typed(/\bas any\b/)],
    'type assertion, as, type casting, as keyword, as cast, type cast, cast': [
      typed(
        /(?<=[\w)\]}'"] )as (?<!(?:\bimport\b|\bexport (?:type )?[{*]).{0,300})(?!const\b)(?:[A-Z{]|any|unknown|string|number|never)(?!\w*,$)/m,
      ),
    ],
    'non-null assertion, non-null assertion operator, ! operator, bang operator, force unwrap, not-null assertion': [
      typed(/(?<=[\w)\]])!(?=[.[,;)]|$| [-+*/?:&|]| as )/m),
      code(/(?<=[\w)\]])!!/, 'kotlin'),
      code(/(?<=[\w)\]])!(?=[.,;)]|$)/m, 'c'),
    ],
    'ts-ignore, @ts-ignore': [TS_IGNORE],
    'ts-expect-error, @ts-expect-error': [directive('@ts-expect-error')],
    'ts-nocheck, @ts-nocheck': [directive('@ts-nocheck')],
    'eslint-disable, eslint disable comment, disable eslint, disable eslint rule': [ESLINT_DISABLE],
    'type: ignore, # type: ignore, type ignore': [TYPE_IGNORE],
    'noqa, # noqa': [NOQA],
    'nolint, //nolint, // nolint': [NOLINT],
    'pylint: disable, # pylint: disable, pylint disable': [directive('pylint: ?disable')],
    'pragma: no cover, # pragma: no cover, istanbul ignore, coverage ignore': [
      directive('pragma: no cover|(?:istanbul|c8|v8) ignore'),
    ],
    '#[allow], #[allow(...)], allow attribute': [RUST_ALLOW],
    'lint suppression, suppression, suppression comment, ignore comment, disable comment, lint disable': [
      TS_IGNORE,
      ESLINT_DISABLE,
      TYPE_IGNORE,
      NOQA,
      NOLINT,
      RUST_ALLOW,
      SUPPRESS_WARNINGS,
      directive('@ts-nocheck|biome-ignore|pylint: ?disable|rubocop:disable'),
    ],
    'default export, export default': [script(/\bexport default\b|\bas default\b/)],
    'barrel export, export *, barrel file, wildcard export, star export': [script(/\bexport \*/)],
    'wildcard import, star import, import *, glob import, namespace import, from x import *': [
      code(/\bimport \*/, 'python', ...SCRIPTS),
      jvm(/^import [\w. ]+\.\*/m),
      rust(/\buse (?!super::)[\w:]+::\*/),
    ],
    'relative import': [python(/^[ \t]*from \./m), source(/\b(?:from|import|require\() ?['"]\.\.?\//, ...SCRIPTS)],
    'parent import, ../ import': [
      python(/^[ \t]*from \.\./m),
      source(/\b(?:from|import|require\() ?['"]\.\.\//, ...SCRIPTS),
    ],
    'dynamic import': [script(/(?<![\w.]|typeof )import\(/)],
    'inline import, local import, function-level import': [
      python(
        /^(?: {8}|\t\t)[ \t]*(?:import \w|from [\w.]+ import\b)|(?<=\bdef .{0,200}\n)[ \t]+(?:import \w|from [\w.]+ import\b)/m,
      ),
    ],
    'require, require(), require call': [script(/(?<![\w.])require\(/)],
    'commonjs, cjs': [script(/(?<![\w.])require\(|\bmodule\.exports\b/)],
    'enum, typescript enum, ts enum': [typed(/\benum \w+ ?\{/)],
    namespace: [typed(/\bnamespace [\w.]+ ?\{/)],
    interface: [typed(/\binterface \w+(?: ?[{<]| extends)/)],
    'type alias': [typed(/\btype \w+(?:<.{0,200}>)? =/)],
    'var, var keyword, var declaration': [code(/(?<![\w.-]|declare )var +[\w$[{]/, ...SCRIPTS, 'java', 'kotlin', 'c')],
    class: [code(/(?<![\w.])class [A-Z_]\w*/, ...SCRIPTS, 'python')],
    'class component, react class component, class-based component': [
      script(/\bextends (?:React\.)?(?:Pure)?Component\b/),
    ],
    'arrow function': [script(/=>/)],
    'function keyword, function declaration': [script(/\bfunction\b[ *]{1,3}[\w$]+ ?[(<]/)],
    'loose equality, ==, double equal': [script(/(?<![=!<>])[=!]=(?!=| ?null\b)/)],
    'ternary, ternary operator': [script(/ \? /)],
    'nested ternary': [script(/ \? [^?;,{}]{1,200} \? /)],
    'promise chain, .then chain, then chain, .then() chain': [script(/\.then\(/)],
    'for-in, for...in, for-in loop': [script(/\bfor ?\((?:const|let|var) \w+ in /)],
    'debugger, debugger statement, breakpoint': [
      script(/(?<![\w.])debugger\b/),
      python(/\bbreakpoint\(|\bi?pdb\.set_trace\(/),
    ],
    'console, console.*, console call, console statement': [script(/\bconsole\.[a-z]+\b/)],
    'console log, console logging': [script(/\bconsole\.log\b/)],
    'print, print statement, print call': PRINTS,
    'debug print, debug statement, print debugging': [...PRINTS, CONSOLE_LOG],
    eval: [code(/(?<![\w.$]|def |function )eval\(/), code(/(?<![\w-])eval /, 'shell')],
    'inline style, inline css, style attribute, style prop': [code(/(?<![\w-])style=[{"']/, ...SCRIPTS, 'html')],
    '!important': [source(/(?<=[\w%)] ?)(?<!return )!important\b/, 'css', 'html', ...SCRIPTS)],
    'focused test, .only, test.only, it.only, describe.only': [
      script(/\b(?:it|test|describe|context|suite)(?:\.\w+)?\.only\b|(?<![\w.])f(?:it|describe)\(['"`]/),
    ],
    'skipped test, .skip, skip test, disabled test': [
      script(/\b(?:it|test|describe|context|suite)\.(?:skip|fixme)\b|(?<![\w.])x(?:it|test|describe)\(/),
      python(/\b(?:pytest\.(?:mark\.)?|unittest\.)skip\b/),
      go(/\bt\.Skip(?:f|Now)?\(/),
      rust(/#\[ignore\b/),
      jvm(/@(?:Disabled|Ignore)\b/),
    ],
    'snapshot test, snapshot assertion, snapshot testing': [script(/\.toMatch(?:Inline|File)?Snapshot\(/)],
    'mock, mocking': [
      script(/\b(?:jest|vi)\.(?:mock|doMock|spyOn)\(|\bsinon\.(?:stub|mock)\(/),
      python(/\b(?:Magic|Async)?Mock\(|\bmock(?:er)?\.patch\b|@patch\b/),
      jvm(/@Mock(?:Bean|itoBean)?\b|\bmockk?[(<]/),
    ],
    'sleep, sleep call, fixed sleep, hard wait': [code(/(?<!def |fn |func |function )\b(?:[sS]leep|waitForTimeout)\(/)],
    'unwrap, .unwrap': [rust(/\.unwrap\(\)/)],
    'expect, .expect': [rust(/\.expect\(/)],
    'unsafe, unsafe block, unsafe code, unsafe rust': [rust(/\bunsafe\b/), go(/\bunsafe\.[A-Z]/)],
    panic: [go(/(?<![\w.])panic\(/), rust(/\bpanic!/)],
    'init function, init(), func init': [go(/^func init\(/m)],
    'empty interface, interface{}': [go(/\binterface ?\{\}/)],
    'dot import': [source(/^(?:import |\t)\. "/m, 'go')],
    'use client': [source(/^['"]use client['"]/m, ...SCRIPTS)],
    'use server': [source(/^[ \t]*['"]use server['"]/m, ...SCRIPTS)],
    md5: [code(/\bmd5[.(:]/i), source(/\b(?:createHash|getInstance|hashlib\.new)\(['"]md5/i)],
    'sha1, sha-1': [code(/\bsha1[.(:]/i), source(/\b(?:createHash|getInstance|hashlib\.new)\(['"]sha-?1['"]/i)],
    ...Object.fromEntries(
      phrasesOf('strcpy, strcat, sprintf, strtok, alloca, malloc, atoi, printf').map((name) => [
        name,
        [code(new RegExp(`(?<![\\w.])${name}\\(`))],
      ]),
    ),
    goto: [code(/\bgoto \w/)],
    'bare except, except:, naked except, bare except clause': [python(/\bexcept ?:/)],
    'broad except, blanket except, catch-all except': [python(/\bexcept(?: (?:Base)?Exception(?: as \w+)?)? ?:/)],
    'empty catch, empty catch block, swallowed exception, swallowed error': [
      source(/\bcatch ?(?:\([^()]{0,100}\) ?)?\{\s{0,80}\}/),
      python(/\bexcept\b[^:\n]{0,100}:\s{1,80}pass\b/),
    ],
    'global, global statement, global keyword, global variable': [python(/^[ \t]*global \w/m), rust(/\bstatic mut\b/)],
    'assert, assert statement': [python(/^[ \t]*assert\b/m)],
    lambda: [python(/\blambda\b/)],
    'f-string': [python(/\b[fF][rR]?['"]/)],
    'walrus, walrus operator': [python(/:=/)],
    'mutable default, mutable default argument, mutable default arg': [
      python(/\bdef \w+\([^()]{0,300}= ?(?:\[\]|\{\})/),
    ],
    'field injection': [jvm(/@(?:Autowired|Inject)\s{1,40}(?:private|protected|lateinit|[A-Z]\w* \w+;)/)],
    'select *, select star': [sql(/\bselect\s{1,40}(?:distinct )?(?:\w+\.)?\*/i)],
    'drop, drop statement': [sql(/\bdrop (?:table|column|database|schema)\b/i)],
    'drop table': [sql(/\bdrop table\b/i)],
    'drop column': [sql(/\bdrop column\b/i), code(/\b(?:drop_column|dropColumn|remove_column|RemoveField)\b/)],
    truncate: [sql(/\btruncate [\w"]/i)],
    'cascade delete, cascading delete, on delete cascade': [
      sql(/\bon delete cascade\b/i),
      source(/\bon_?delete ?[:=] ?['"]?(?:models\.)?cascade\b/i),
    ],
    'foreign key': [sql(/\bforeign key\b|\breferences [\w."]+ ?\(/i)],
    'stored procedure': [sql(/\bcreate (?:or replace )?procedure\b/i)],
    'trigger, database trigger': [sql(/\bcreate (?:or replace )?trigger\b/i)],
    'raw sql, raw query, raw sql query, inline sql': [
      {
        ...sql(/\b(?:select\b[^;]{1,300}?\bfrom|insert into|update \w+ set|delete from)\b/i),
        languages: [...SCRIPTS, 'python', 'go', 'rust', 'java', 'kotlin', 'ruby', 'php', 'c'],
      },
    ],
    ':latest, latest tag, :latest tag, latest image': [
      source(/(?<=[\w}]):latest\b|\btag: ["']?latest\b/, 'docker', 'yaml', 'hcl'),
    ],
    'root user, user root, run as root, running as root': [
      source(/^USER (?:root|0)\b/im, 'docker'),
      source(/\b(?:runAsUser: 0|runAsNonRoot: false|user: ["']?root["']?)$/m, 'yaml'),
    ],
    'privileged, privileged container, privileged mode, privileged: true': [
      source(/\bprivileged ?[:=] ?true\b|--privileged\b/, 'yaml', 'hcl', 'shell'),
    ],
    'host network, host networking': [source(/\bhostNetwork: true|\bnetwork_mode: ["']?host\b/, 'yaml')],
    'continue-on-error': [source(/\bcontinue-on-error: (?!false)/, 'yaml')],
    'disabled tls verification, insecure tls, skip tls verification': [
      code(
        /\bverify ?= ?False|\brejectUnauthorized: false|\bInsecureSkipVerify: +true|danger_accept_invalid_certs\(true/,
      ),
    ],
    'version range, caret range, caret version, unpinned version': [source(/": "[\^~]\d/, 'json')],
  };
}

const allConstructs = lazy((): Construct[] =>
  Object.entries(rows()).map(([names, forms]) => {
    const words = phrasesOf(names);
    return { name: words[0] ?? names, words, forms };
  }),
);

/** The construct that a name or phrase stands for: `default exports`, `@ts-ignore`, `unwrap()`. */
export const findConstruct = finderOf(
  allConstructs,
  (construct) => construct.words,
  (phrase) => phraseKey(phrase.replace(/(?<=unwrap|expect|print|panic|eval|only|skip)\(\)$/, '')),
);
