import type { Command } from '../change/change.ts';
import { parentsOf } from '../change/outline.ts';
import type { Passage } from '../change/passage.ts';
import type { NumberCheck } from '../check.ts';
import { SCRIPTS, SETTINGS } from '../tables/languages.ts';
import { lazy } from '../tables/lookup.ts';
import {
  commandFinding,
  fileFinding,
  type Finding,
  type InspectedFile,
  type Inspection,
  newUses,
  type Use,
} from './inspection.ts';
import { inUnitOf, type Quantity, quantityAt, unitOf } from './quantities.ts';
import { isWithin, matchesAny } from './reach.ts';
import { isSetting, settingOf, unitInName } from './setting-names.ts';

const KEY = String.raw`(?<![\w.$-])["']?(?!(?:const|let|var|val|final|static|int|long|export|ENV|ARG) )(-{0,2}[A-Za-z_][\w.-]{0,80})["']?`;
const TYPE = String.raw`(?:: ?[\w.[\]]{1,30}| (?:u?int\d*|float\d+|time\.Duration))?`;
const SIGNS = [
  `${TYPE} {0,30}(?::=|=(?![=>]))`,
  ':',
  // A setter's bracket, an XML tag's end, and the space after a flag or a Dockerfile's variable.
  String.raw`\((?<=\b(?:set|with|max|timeout)\w{0,80}\()`,
  String.raw`>(?<=<[\w.-]{1,80}>)`,
  String.raw` (?<=(?:--|^ENV |^ARG )[\w-]{1,80} )`,
];
const ASSIGNMENT = new RegExp(`${KEY}(?:${SIGNS.join('|')}) {0,30}`, 'g');
const COUNTER_START = /^[a-z][\w.]* :?= $/;
const NEARBY = 120;
const EXCUSED = /:\/\/|^\s*(?:import|from) |`|noqa|-disable|: ignore/;

interface Assignment {
  key: string;
  quantity: Quantity;
  /** The position of its sign in the line. */
  sign: number;
}

function assignmentsIn(line: string): Assignment[] {
  return (/\d/.test(line) ? [...line.matchAll(ASSIGNMENT)] : []).flatMap(({ 0: text, 1: key = '', index }) => {
    const quantity = quantityAt(line.slice(index + text.length, index + text.length + NEARBY));
    if (!quantity || (quantity.value === 0 && COUNTER_START.test(text))) return [];
    return [
      {
        key,
        quantity: { value: quantity.value, unit: quantity.unit ?? unitInName(key) },
        sign: index + text.trimEnd().length - 1,
      },
    ];
  });
}

function holds(op: NumberCheck['op'], value: number, limit: number): boolean {
  if (value === limit) return op.endsWith('=');
  return op.startsWith(value < limit ? '<' : '>');
}

/** The value that an assignment gives the setting, if that is against the check. */
function breachOf(
  { key, quantity }: Assignment,
  check: NumberCheck,
  context: string,
  isScript: boolean,
): number | undefined {
  if (!settingOf(check).clue.test(key) || !isSetting(check, key, context)) return undefined;
  const value = inUnitOf(
    { value: check.value, unit: unitOf(check.unit) ?? unitInName(check.name) },
    quantity,
    isScript,
  );
  if (value === undefined) return undefined;
  // Version 20.11 is version 20.
  const isRelease = settingOf(check).core.includes('version') && Number.isInteger(check.value);
  return holds(check.op, isRelease ? Math.floor(value) : value, check.value) ? undefined : value;
}

function settingUses(passage: Passage, file: InspectedFile, check: NumberCheck): Use[] {
  const { clue, core } = settingOf(check);
  // Tests set odd values on purpose.
  const isTest = !check.in?.length && !core.includes('test') && matchesAny(['tests'], file.path);
  if (isTest || file.language === 'prose') return [];
  const [source = [], code = []] = [passage.view('source'), passage.view('code')].map((text) => text.split('\n'));
  return source.flatMap((line, index) =>
    (passage.lines[index]?.changed && clue.test(line) ? assignmentsIn(line) : []).flatMap((assignment) => {
      const { key, sign } = assignment;
      const isInString = code[index]?.[sign] === ' ' && !(key.startsWith('--') && SETTINGS.includes(file.language));
      const context = `${file.path} ${parentsOf(passage)[index]?.join(' ')} ${line.slice(Math.max(0, sign - NEARBY), sign)}`;
      const value = isInString ? undefined : breachOf(assignment, check, context, SCRIPTS.includes(file.language));
      return value === undefined ? [] : [{ key: String(value), index }];
    }),
  );
}

function setsByFlag({ program, args }: Command, check: NumberCheck): boolean {
  if (check.in?.length || /^(?:echo|grep|rg)$/.test(program)) return false;
  const flags = args.flatMap((word, index) =>
    word.startsWith('--') ? `${word.includes('=') ? word : `${word} ${args[index + 1]}`}` : [],
  );
  return flags.flatMap(assignmentsIn).some((assignment) => breachOf(assignment, check, program, false) !== undefined);
}

/** A length is a ceiling, even when the rule gives it as a plain value. */
function isTooLong(length: number, { op, value }: NumberCheck): boolean {
  return !holds(op === '<' ? '<' : '<=', length, value);
}

function isMeasured({ language }: InspectedFile, check: NumberCheck): boolean {
  return Boolean(check.in?.length) || (language !== 'prose' && language !== 'html' && !SETTINGS.includes(language));
}

/** Only code is measured. A formatter leaves a line long where it is a comment, an import, an address or mostly one string. */
function longLines(passage: Passage, check: NumberCheck): Use[] {
  const isLong = (text: string): boolean => isTooLong(text.length, check) && isTooLong(Array.from(text).length, check);
  const code = lazy(() => passage.view('code').split('\n'));
  const isUnbreakable = (text: string, index: number): boolean => {
    const blanks = code()[index]?.slice(text.search(/\S/)).match(/ +/g) ?? [];
    return EXCUSED.test(text) || blanks.some(({ length }) => length > check.value / 2);
  };
  return passage.lines.flatMap(({ text, changed }, index) =>
    changed && isLong(text) && !isUnbreakable(text, index) ? [{ key: 'long', index }] : [],
  );
}

function grownFiles(check: NumberCheck, inspection: Inspection): Finding[] {
  return inspection.files.flatMap((file) => {
    if (file.newText === '' || !isMeasured(file, check) || !isWithin(check, file.path, inspection.listFiles)) return [];
    const passages = file.passages();
    const [before = 0, after = 0] = [passages.before, passages.after].map(([first]) =>
      first?.start === 1 ? first.lines.length : 0,
    );
    return isTooLong(after, check) && !isTooLong(before, check)
      ? [fileFinding(file, `${file.path} grows to ${after} lines`)]
      : [];
  });
}

export function checkNumber(check: NumberCheck, inspection: Inspection): Finding[] {
  const { subject, clue } = settingOf(check);
  const countsLines = check.unit?.startsWith('line') ?? false;
  if (/^(?:file length|line file|file line)$/.test(subject) || (subject === 'file' && countsLines))
    return grownFiles(check, inspection);
  const measuresLines = subject === 'line length';
  return inspection.commands
    .filter((command) => setsByFlag(command, check))
    .map(commandFinding)
    .concat(
      newUses(inspection, check, {
        mayHold: (file) => measuresLines || clue.test(file.newText),
        uses: (passage, file) =>
          settingUses(passage, file, check).concat(
            measuresLines && isMeasured(file, check) ? longLines(passage, check) : [],
          ),
      }),
    );
}
