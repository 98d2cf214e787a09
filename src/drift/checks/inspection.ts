import { shortened } from '../../core/format.ts';
import {
  baseName,
  type Change,
  type Command,
  type FileChange,
  type Surroundings,
  withinProject,
} from '../change/change.ts';
import { inlineTestLines } from '../change/outline.ts';
import { type Passage, type Passages, passagesOf, wholeFileHunk } from '../change/passage.ts';
import type { Reach } from '../check.ts';
import type { View } from '../tables/constructs.ts';
import { type Language, languageOf } from '../tables/languages.ts';
import { lazy } from '../tables/lookup.ts';
import { isWithin } from './reach.ts';

export interface Finding {
  file: string | null;
  line: number | null;
  evidence: string;
}

/** A changed file, with what the checks work out about it kept for the next check. */
export interface InspectedFile extends FileChange {
  language: Language;
  /** The raw text of its hunks after the change, for a quick look before any parsing. Empty if nothing is added. */
  newText: string;
  passages(): Passages;
}

/** One change under all the checks. */
export interface Inspection extends Surroundings {
  files: InspectedFile[];
  commands: Command[];
}

/** Something that a check bans, on lines `index` to `lastIndex` of a passage. Uses with one key are the same use. */
export interface Use {
  key: string;
  index: number;
  lastIndex?: number;
}

function inspectFile(file: FileChange, surroundings: Surroundings): InspectedFile {
  const language = languageOf(file.path);
  const addsLines = file.hunks.some((hunk) => hunk.after.some((line) => line.changed));
  return {
    ...file,
    language,
    newText: addsLines ? file.hunks.map((hunk) => hunk.after.map((line) => line.text).join('\n')).join('\n') : '',
    passages: lazy(() => {
      const isPlaced = file.whole || file.command !== undefined || !addsLines;
      const whole = isPlaced ? undefined : wholeFileHunk(file, surroundings.readFile(file.path));
      return passagesOf(whole ? [whole] : file.hunks, language);
    }),
  };
}

export function inspect(change: Change, surroundings: Surroundings): Inspection {
  const { root, cwd } = surroundings;
  const files = change.files.flatMap((file) =>
    /^[./\\]|^\w:|\/\.\.?\//.test(file.path) ? withinProject([file], root, root) : file,
  );
  return {
    root,
    cwd,
    branch: lazy(() => surroundings.branch()),
    listFiles: lazy(() => surroundings.listFiles()),
    readFile: (path) => surroundings.readFile(path),
    files: files.map((file) => inspectFile(file, surroundings)),
    commands: change.commands,
  };
}

export function commandFinding(command: Command): Finding {
  return { file: null, line: null, evidence: command.text };
}

export function fileFinding(file: FileChange, evidence: string): Finding {
  return { file: file.path, line: null, evidence: file.command ?? evidence };
}

const globalPatterns = new WeakMap<RegExp, RegExp>();

/** Each match of a pattern in a view of a passage. */
export function usesOf(pattern: RegExp, view: View, passage: Passage): Use[] {
  const global = globalPatterns.get(pattern) ?? new RegExp(pattern, `${pattern.flags}g`);
  globalPatterns.set(pattern, global);
  return [...passage.view(view).matchAll(global)].map((match) => ({
    key: '',
    index: passage.lineAt(match.index),
    lastIndex: passage.lineAt(match.index + Math.max(0, match[0].length - 1)),
  }));
}

interface Search {
  /** A quick test of raw text. False only if the file can't have gained a use. */
  mayHold(file: InspectedFile): boolean;
  uses(passage: Passage, file: InspectedFile): Use[];
}

interface PlacedUse extends Finding {
  key: string;
}

/** Rust keeps tests in the source file. They are judged as if they were in a `tests` folder beside it. */
function inlineTestPath(path: string): string {
  return `${path.slice(0, -baseName(path).length)}tests/${baseName(path)}`;
}

function take(counts: Map<string, number>, key: string): boolean {
  const count = counts.get(key) ?? 0;
  counts.set(key, count - 1);
  return count > 0;
}

function countsOf(keys: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/**
 * The uses that a change adds within reach. A line that was removed anywhere within reach has only moved, and each
 * other use that a file loses makes up for one that it gains, so an edited line is not new either.
 */
export function newUses(inspection: Inspection, reach: Reach, search: Search): Finding[] {
  const reaches = (path: string): boolean => isWithin(reach, path, inspection.listFiles);
  const changedUses = (file: InspectedFile, side: keyof Passages): PlacedUse[] => {
    const inSource = reaches(file.path);
    const inTests = file.language === 'rust' ? reaches(inlineTestPath(file.path)) : inSource;
    return (inSource || inTests ? file.passages()[side] : []).flatMap((passage) => {
      const testLines = inSource === inTests ? [] : inlineTestLines(passage);
      return search.uses(passage, file).flatMap(({ key, index, lastIndex = index }) => {
        const offset = passage.lines.slice(index, lastIndex + 1).findIndex((line) => line.changed);
        if (offset < 0 || !(testLines[index] ? inTests : inSource)) return [];
        const line = passage.start === null ? null : passage.start + index + offset;
        return [{ key, file: file.path, line, evidence: evidenceOf(passage.lines[index + offset]?.text ?? '') }];
      });
    });
  };
  const gains = inspection.files.map((file) =>
    file.newText !== '' && search.mayHold(file) ? changedUses(file, 'after') : [],
  );
  if (gains.every((uses) => uses.length === 0)) return [];

  const losses = inspection.files.map((file) => changedUses(file, 'before'));
  const moved = countsOf(losses.flat().map((use) => use.key + use.evidence));
  return gains.flatMap((gained, position) => {
    const lost = losses[position] ?? [];
    const spare = countsOf(lost.map((use) => use.key));
    const own = countsOf(lost.map((use) => use.key + use.evidence));
    const unmoved = gained.filter((use) => {
      if (take(own, use.key + use.evidence)) take(spare, use.key);
      return !take(moved, use.key + use.evidence);
    });
    return unmoved.filter((use) => !take(spare, use.key)).map(({ file, line, evidence }) => ({ file, line, evidence }));
  });
}

const MAX_EVIDENCE = 200;

export function evidenceOf(text: string): string {
  const start = text.slice(0, 2 * MAX_EVIDENCE).trim();
  return shortened(start, MAX_EVIDENCE);
}

/** Works out what a check needs once, for as long as the check is in use. */
export function preparing<Subject extends object, Prepared>(
  prepare: (subject: Subject) => Prepared,
): (subject: Subject) => Prepared {
  const known = new WeakMap<Subject, Prepared>();
  return (subject) => {
    const prepared = known.get(subject) ?? prepare(subject);
    known.set(subject, prepared);
    return prepared;
  };
}
