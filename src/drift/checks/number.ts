import { parentsOf } from '../change/outline.ts';
import type { Passage } from '../change/passage.ts';
import type { NumberCheck } from '../check.ts';
import { SCRIPTS, SETTINGS } from '../tables/languages.ts';
import { phraseKey, wordsOf } from '../tables/lookup.ts';
import {
  commandFinding,
  fileFinding,
  type Finding,
  type InspectedFile,
  type Inspection,
  newUses,
  preparing,
  type Use,
} from './inspection.ts';
import { inUnitOf, type Quantity, quantityAt, unitOf } from './quantities.ts';
import { isWithin, matchesAny } from './reach.ts';

/** Words that say how a number is meant, not what it counts. */
const FILLERS = new Set(
  wordsOf('max min limit count number num of the default value threshold total set with per cap'),
);
const SYNONYMS = new Map(
  Object.entries({
    maximum: 'max',
    minimum: 'min',
    db: 'database',
    conn: 'connection',
    len: 'length',
    width: 'length',
    cov: 'coverage',
    req: 'request',
    expiration: 'expiry',
    expire: 'expiry',
    lifetime: 'expiry',
    ttl: 'expiry',
  }),
);
/** Keys that hold a setting without naming it, by the setting. */
const OTHER_KEYS = new Map([
  ['coverage', wordsOf('failunder line branche branch function statement target coveragefailunder')],
  ['line length', wordsOf('printlength length')],
]);

const KEY = String.raw`(?<![\w.$-])["']?(-{0,2}[A-Za-z_][\w.-]{0,80})["']?`;
const TYPE = String.raw`(?:: ?[\w.[\]]{1,30}| [a-z][\w.]{1,20})?`;
const ASSIGNED = new RegExp(
  String.raw`${KEY}(?:${TYPE} {0,30}(?::=|=(?![=>]))|:|[(>]|(?<=--[\w-]{1,40}|^(?:ENV|ARG) \w{1,80}) ) {0,30}`,
  'g',
);
const MAX_VALUE = 120;

function termsOf(name: string): string[] {
  const words = name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .split(/[^A-Za-z]+/)
    .filter(Boolean)
    .map(phraseKey);
  return words.map((word) => SYNONYMS.get(word) ?? word);
}

/** The terms without fillers, or a closing unit such as the `ms` of `timeout_ms`. */
function coreOf(terms: string[]): string[] {
  return terms.filter(
    (term, index) => !FILLERS.has(term) && !(index > 0 && index === terms.length - 1 && unitOf(term)),
  );
}

const prepared = preparing((check: NumberCheck) => {
  const terms = termsOf(check.name);
  const core = coreOf(terms);
  const subject = core.join(' ');
  return {
    terms,
    core,
    isIdentifier: /^[\w.-]+$/.test(check.name) && (terms.length > 1 || /^[A-Z]+$/.test(check.name)),
    otherKeys: OTHER_KEYS.get(core.includes('coverage') ? 'coverage' : subject) ?? [],
    measures:
      subject === 'line length'
        ? 'line'
        : /^(?:file length|line file|file line)$/.test(subject) ||
            (subject === 'file size' && check.unit?.startsWith('line'))
          ? 'file'
          : undefined,
    limit: {
      value: check.value,
      unit: unitOf(check.unit) ?? (terms.length > 1 && terms.at(-1) !== 'min' ? unitOf(terms.at(-1)) : undefined),
    },
  };
});

/** Whether a key is the check's setting. `around` gives the words of its line, its parents and its file's path. */
function isSetting(check: NumberCheck, key: string, around: () => string[]): boolean {
  const { terms, core, isIdentifier, otherKeys } = prepared(check);
  const own = termsOf(key);
  if (own.join() === terms.join()) return true;
  if (isIdentifier)
    return (
      termsOf(key.slice(key.lastIndexOf('.') + 1)).join() === terms.join() ||
      (check.name.includes('.') && around().join().includes(terms.join()))
    );
  const isOpposite = (word: string, op: string): boolean =>
    own.includes(word) && !terms.includes(word) && check.op.startsWith(op);
  if (isOpposite('min', '<') || isOpposite('min', '=') || isOpposite('max', '>')) return false;
  const ownCore = coreOf(own);
  if (otherKeys.includes(ownCore.join('')))
    return (
      own.length > 1 ||
      around().includes(core.includes('coverage') ? 'coverage' : 'line') ||
      around().includes('threshold')
    );
  // `pool: 10` is the pool's size, and `retry_attempts` counts retries.
  const heads = (list: string[]): string[] =>
    list.length > 1 && /^(?:size|attempt|time)$/.test(list.at(-1) ?? '') ? list.slice(-2) : list.slice(-1);
  const namesIt =
    ownCore.length === 0
      ? own.includes('max') && core.includes('pool')
      : heads(core).some((head) => heads(ownCore).includes(head));
  const isElsewhere = (term: string): boolean => term === 'size' || term === 'database' || around().includes(term);
  return namesIt && core.every((term) => own.includes(term) || isElsewhere(term));
}

function holds({ op, value: limit }: NumberCheck, value: number): boolean {
  return { '=': value === limit, '<=': value <= limit, '>=': value >= limit, '<': value < limit, '>': value > limit }[
    op
  ];
}

/** The values that a line gives the setting against the check. */
function breachesIn(
  line: string,
  check: NumberCheck,
  context: () => string,
  isScript: boolean,
  isCode: (at: number) => boolean,
): number[] {
  if (!/\d/.test(line)) return [];
  return [...line.matchAll(ASSIGNED)].flatMap((match) => {
    const [assignment, key = ''] = match;
    const end = match.index + assignment.length;
    const quantity: Quantity | undefined = quantityAt(line.slice(end, end + MAX_VALUE));
    const around = (): string[] => termsOf(`${context()} ${line.slice(Math.max(0, match.index - MAX_VALUE), end)}`);
    if (
      !quantity ||
      !isCode(end - 1 - (assignment.length - assignment.trimEnd().length)) ||
      !isSetting(check, key, around)
    )
      return [];
    // A counter starts at zero, and a call's argument is a setting only in a setter.
    if (quantity.value === 0 && /^[a-z]/.test(key) && / = $|:= $/.test(assignment) && !prepared(check).isIdentifier)
      return [];
    if (assignment.endsWith('(') && !/\.(?:set|with|max|timeout)/i.test(`.${key}`)) return [];
    const terms = termsOf(key);
    const unit = quantity.unit ?? (terms.length > 1 && terms.at(-1) !== 'min' ? unitOf(terms.at(-1)) : undefined);
    const value = inUnitOf(prepared(check).limit, { value: quantity.value, unit }, isScript);
    return value === undefined || holds(check, value) ? [] : [value];
  });
}

function settingUses(passage: Passage, file: InspectedFile, check: NumberCheck): Use[] {
  const [source = [], code = []] = [passage.view('source'), passage.view('code')].map((text) => text.split('\n'));
  const isData = SETTINGS.includes(file.language);
  return source.flatMap((line, index) => {
    if (!passage.lines[index]?.changed) return [];
    const context = (): string => `${file.path} ${parentsOf(passage)[index]?.join(' ')}`;
    const isCode = (at: number): boolean =>
      code[index]?.[at] !== ' ' || line[at] === ' ' || (isData && line.includes('--'));
    return breachesIn(line, check, context, SCRIPTS.includes(file.language), isCode).map((value) => ({
      key: String(value),
      index,
    }));
  });
}

/** A line that holds an address can't be broken. */
function longLines(passage: Passage, check: NumberCheck): Use[] {
  const isLong = (text: string): boolean =>
    text.length > check.value - 1 && !holds({ ...check, op: check.op === '<' ? '<' : '<=' }, [...text].length);
  return passage.lines.flatMap(({ text }, index) =>
    isLong(text) && !text.includes('://') ? [{ key: 'long', index }] : [],
  );
}

function grownFiles(check: NumberCheck, inspection: Inspection): Finding[] {
  return inspection.files.flatMap((file) => {
    if (file.newText === '' || !isMeasured(file, check) || !isWithin(check, file.path, inspection.listFiles)) return [];
    const {
      before: [before],
      after: [after],
    } = file.passages();
    const fits = (lines: number): boolean => (check.op === '<' ? lines < check.value : lines <= check.value);
    const grows = before && after?.start === 1 && fits(before.lines.length) && !fits(after.lines.length);
    return grows ? [fileFinding(file, `${file.path} grows to ${after.lines.length} lines`)] : [];
  });
}

function isMeasured({ language }: InspectedFile, check: NumberCheck): boolean {
  return Boolean(check.in?.length) || (language !== 'prose' && language !== 'html' && !SETTINGS.includes(language));
}

export function checkNumber(check: NumberCheck, inspection: Inspection): Finding[] {
  const { measures, core } = prepared(check);
  if (measures === 'file') return grownFiles(check, inspection);
  const sets = (text: string): boolean =>
    text.startsWith('--') &&
    breachesIn(
      text,
      check,
      () => '',
      false,
      () => true,
    ).length > 0;
  const commands = inspection.commands.filter(
    ({ args, program }) =>
      !check.in?.length &&
      program !== 'echo' &&
      args.some((word, index) => sets(word.includes('=') ? word : `${word} ${args[index + 1]}`)),
  );
  // Tests set odd values on purpose.
  const holdsSettings = (file: InspectedFile): boolean =>
    file.language !== 'prose' &&
    (Boolean(check.in?.length) || core.includes('test') || !matchesAny(['tests'], file.path));
  return commands.map(commandFinding).concat(
    newUses(inspection, check, {
      mayHold: (file) => measures === 'line' || (/\d/.test(file.newText) && clueOf(check).test(file.newText)),
      uses: (passage, file) =>
        (holdsSettings(file) ? settingUses(passage, file, check) : []).concat(
          measures === 'line' && isMeasured(file, check) ? longLines(passage, check) : [],
        ),
    }),
  );
}

/** Text that sets the setting has the start of one of its words. */
const clueOf = preparing((check: NumberCheck): RegExp => {
  const { terms, core, otherKeys } = prepared(check);
  const words = [...(core.length > 0 ? core : terms), ...otherKeys];
  const spellings = [...SYNONYMS].flatMap(([word, usual]) => (words.includes(usual) ? word : []));
  return new RegExp(
    [...words, ...spellings, ...(core.includes('pool') ? ['max'] : [])].map((word) => word.slice(0, 4)).join('|'),
    'i',
  );
});
