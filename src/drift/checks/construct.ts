import { escapeRegExp } from '../../core/regexp.ts';
import type { Command } from '../change/change.ts';
import { Passage } from '../change/passage.ts';
import type { ConstructCheck } from '../check.ts';
import { findConstruct, type Form } from '../tables/constructs.ts';
import { type Language, PROGRAMS, SCRIPTS, SETTINGS } from '../tables/languages.ts';
import { remembering, wordsOf } from '../tables/lookup.ts';
import { commandFinding, type Finding, type Inspection, newUses, type Use, usesOf } from './inspection.ts';

/** Built-in functions whose names are common as methods: `regex.exec()` is not `exec()`. */
const BUILT_INS = new Set(
  wordsOf(
    'exec fetch alert confirm prompt open input exit map filter compile type id len range format recover new setTimeout',
  ),
);
/** Calls that are another thing once they have arguments. */
const BARE_CALLS = /^(?:new Date|(?:datetime\.)*now)\(\)$/;
const SQL_TYPES = new Set(wordsOf('timestamp datetime date time text json money float real serial uuid'));
const SQL_CLIENTS = new Set(['psql', 'mysql', 'sqlite3', 'duckdb']);
const MIN_DISTINCT_MEMBER = 11;
const NOT_DEFINED_HERE = String.raw`(?<!\b(?:def|function|func|fn|class) )`;
const CONFIGURATION: Language[] = [...SETTINGS, 'docker'];

const isWord = (token = ''): boolean => /^[\w$]/.test(token);

/** The text as a pattern, free in its spacing and quotes. Its first `...` is anything, and a closing `e)` any variable. */
function loosely(text: string): string {
  const tokens: string[] = text.match(/\.{3}|[\w$]+|\S/g) ?? [];
  const gapBefore = (token: string, index: number): string => {
    if (index === 0) return '';
    if (isWord(token) && isWord(tokens[index - 1])) return String.raw`\s{1,40}`;
    return token === '.' ? String.raw`\s{0,40}[?!]?` : ' {0,4}';
  };
  const patternOf = (token: string, index: number): string => {
    if (index > 0 && index === tokens.indexOf('...')) return '.{0,200}?';
    if (token === 'e' && tokens[index + 1] === ')') return String.raw`\w{1,40}`;
    return /['"]/.test(token) ? `['"]` : escapeRegExp(token);
  };
  const body = tokens.map((token, index) => gapBefore(token, index) + patternOf(token, index)).join('');
  return (
    (isWord(tokens[0]) ? String.raw`(?<![\w$])` : '') + body + (isWord(tokens.at(-1)) ? String.raw`(?![\w$])` : '')
  );
}

function settingForms(key: string, value: string): Form[] {
  const pattern = `(?<![\\w-])${escapeRegExp(key)}["']? {0,20}[:=] {0,4}["'{]?${escapeRegExp(value)}(?![\\w-])`;
  const isLiteral = /^(?:true|false|none|null|nil|[\d.]+)$/i.test(value);
  return [
    { view: 'source', languages: CONFIGURATION, pattern: new RegExp(pattern, 'i') },
    { view: isLiteral ? 'code' : 'source', languages: PROGRAMS, pattern: new RegExp(pattern, isLiteral ? 'i' : '') },
  ];
}

/** What must stand before a member for it to be the named one. Nothing, where the member's own name is enough. */
function calleeOf(name: string): string {
  const [, receiver = '', member = ''] = /^(\w+)\.(\w+)$/.exec(name) ?? [];
  const isDistinct =
    member.length >= MIN_DISTINCT_MEMBER && /^[a-z]+[A-Z]/.test(member) && !/^(?:window|document)$/.test(receiver);
  return isDistinct ? member : /^(?:e|df|err|ex|el|obj)$/.test(receiver) ? `.${member}` : name;
}

function callForms(name: string): Form[] {
  const written = name.replace(/\((?:\.{3}|…)?\)$/, '');
  const callee = calleeOf(written);
  const isBuiltIn = BUILT_INS.has(callee);
  const receiver = isBuiltIn ? String.raw`(?<!(?<!window|globalThis)\.)` : '';
  // Go's printing functions come in threes.
  const variants = /^log\.(?:Fatal|Panic|Print)$|^fmt\.Print$/.test(callee) ? '(?:f|ln)?' : '';
  const start = loosely(callee).replace(/\(\?!\[\\w\$\]\)$/, variants);
  // A qualified name is the same thing when it is passed on uncalled, but a plain word may be any variable.
  const needsCall = isBuiltIn || (name !== written && !/\w(?:\.|::)\w|!$/.test(callee));
  const end = BARE_CALLS.test(name)
    ? String.raw`\(\)`
    : needsCall
      ? String.raw`(?:(?:::)?<[^()\n]{0,100}>)?!? ?\(`
      : callee.endsWith('!')
        ? '(?!=)'
        : String.raw`(?![\w$])`;
  return [{ view: 'code', languages: PROGRAMS, pattern: new RegExp(NOT_DEFINED_HERE + receiver + start + end) }];
}

/** How a name that the table lacks is looked for, judged by its shape. */
function formsOfName(name: string): Form[] {
  const pattern = loosely(name);
  if (/^(?:#(?![[!\w])|\/\/|\/\*|<!--)/.test(name)) return [{ view: 'comments', pattern: new RegExp(pattern) }];
  const lint = /^#!?\[allow\(([\w:]+)\)\]$/.exec(name)?.[1];
  if (lint)
    return [{ view: 'code', languages: ['rust'], pattern: new RegExp(`#!?\\[allow\\([\\w:, ]{0,200}\\b${lint}\\b`) }];
  const [, key, value] = /^["']?([\w.-]+)["']? ?[:=] ?["']?([\w.*/-]+)["']?$/.exec(name) ?? [];
  if (key !== undefined && value !== undefined) return settingForms(key, value);
  if (/^<\w+ ?\/?>$/.test(name))
    return [
      {
        view: 'code',
        languages: [...SCRIPTS, 'html'],
        pattern: new RegExp(`(?<!\\w)<${name.replace(/\W/g, '')}(?![\\w.-])`),
      },
    ];

  const isCall = /^[.@]?[\w$]+(?:(?:\.|::| )[\w$]+)*!?(?:\((?:\.{3}|…)?\))?$/.test(name);
  const inStrings = /['"]|\w-\w/.test(name);
  const forms: Form[] = isCall
    ? callForms(name)
    : [
        {
          view: inStrings ? 'source' : 'code',
          languages: PROGRAMS,
          pattern: new RegExp(pattern + (/\w$/.test(name) ? '(?!-)' : '')),
        },
      ];
  const isUpperCase = /^[A-Z][A-Z\d_ *()]+$/.test(name);
  if (isUpperCase || /^[\w ]+$/.test(name)) {
    // A type's name is a common name for a column too. It is the type only after a name, or in a cast.
    const asType = `(?=${pattern})(?<=[\\w"] {1,40}|::)(?<!\\b(?:by|select|where|and|or|on|column|add|set|as) )${pattern}`;
    const isTypeName = SQL_TYPES.has(name.toLowerCase());
    forms.push({
      view: 'sql',
      pattern: new RegExp(`${isTypeName ? asType : pattern}(?! with time zone)`, 'i'),
      ...(!isUpperCase && !isTypeName && { languages: ['sql'] }),
    });
  }
  if (!name.includes('(') && !/^\w+\.\w+$/.test(name)) {
    const whole = `(?<![\\w-])${escapeRegExp(name)}(?![\\w-])`;
    const isInstruction = isUpperCase && !name.includes('_');
    forms.push({
      view: 'source',
      languages: CONFIGURATION,
      pattern: new RegExp(
        isInstruction
          ? `^${whole}|(?<=: )${whole}$`
          : `(?<=^[ \\t-]{0,80}["']?|[:=[,] ?["']?|run: .{0,200}|RUN .{0,200})${whole}(?!["']? ?[:=] ?false)(?=["']? ?[:=,\\]@]|["']? *$| -)`,
        'm',
      ),
    });
  }
  return forms;
}

const formsOf = remembering((name: string): Form[] => {
  const written = name.trim().replace(/^`|`$/g, '');
  // In capitals a word is SQL's or Docker's, and with a capital it is a type: `ENUM`, `Class`.
  const isOtherWord = /^[A-Z][A-Za-z]+$/.test(written) && !/^(?:Any|DROP|TRUNCATE|NOQA)$/.test(written);
  return (isOtherWord ? undefined : findConstruct(written)?.forms) ?? (written === '' ? [] : formsOfName(written));
});

const appliesTo = (form: Form, language: Language): boolean =>
  form.languages?.includes(language) ?? language !== 'prose';

/** For `time.sleep`: the import that makes it plain `sleep`, and uses of that. */
const importedForm = remembering((name: string): { member: string; imported: RegExp; call: RegExp } | undefined => {
  const [, module, member] = /^([a-z_]+)\.(\w+)(?:\(\))?$/.exec(name) ?? [];
  if (member === undefined) return undefined;
  const imported = new RegExp(
    `^from ${module} import .{0,200}\\b${member}\\b|\\b${member}\\b[^{};]{0,300}\\} (?:from |= require\\()['"](?:node:)?${module}['"]`,
    'm',
  );
  return {
    member,
    imported,
    call: new RegExp(`(?<![\\w.$])${member}[([.]|\\b${member}\\b(?<=^from ${module} import .{0,200})`, 'm'),
  };
});

function usesIn(passage: Passage, name: string): Use[] {
  const uses = formsOf(name).flatMap((form) =>
    appliesTo(form, passage.language) ? usesOf(form.pattern, form.view, passage) : [],
  );
  const bare = importedForm(name);
  return bare?.imported.test(passage.view('source')) ? uses.concat(usesOf(bare.call, 'code', passage)) : uses;
}

/** SQL that is handed to a database's client. */
function runsIt({ program, args, input }: Command, name: string): boolean {
  if (!SQL_CLIENTS.has(program)) return false;
  const lines = [...args, ...(input?.split('\n') ?? [])].map((text) => ({ text, changed: true }));
  // Reading is how one looks around a database; the rule is about what stays or does harm.
  return usesIn(new Passage(lines, 'sql', 1), name).some(
    ({ index }) => !/^\s*select\b/i.test(lines[index]?.text ?? ''),
  );
}

export function checkConstruct(check: ConstructCheck, inspection: Inspection): Finding[] {
  const { name } = check;
  const commands = check.in?.length ? [] : inspection.commands.filter((command) => runsIt(command, name));
  return commands.map(commandFinding).concat(
    newUses(inspection, check, {
      mayHold: ({ language, newText }) =>
        formsOf(name).some((form) => appliesTo(form, language) && form.pattern.test(newText)) ||
        (importedForm(name)?.call.test(newText) ?? false),
      uses: (passage) => usesIn(passage, name),
    }),
  );
}
