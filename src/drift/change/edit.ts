import {
  type Change,
  type FileChange,
  type Hunk,
  type Line,
  linesOf,
  projectPath,
  refuseOversize,
  type Surroundings,
} from './change.ts';

export interface Replacement {
  /** When absent or empty, `new_text` is added. */
  old_text?: string | undefined;
  new_text: string;
  replace_all?: boolean | undefined;
}

export type Edit = { file: string } & (Replacement | { content: string });

/** Marks the lines that `others` lacks. Order is ignored, since a moved line is not new. */
function marked(lines: string[], others: string[]): Line[] {
  let same = 0;
  while (same < lines.length && lines[same] === others[same]) same++;
  const spare = new Map<string, number>();
  for (const text of others.slice(same)) spare.set(text, (spare.get(text) ?? 0) + 1);
  const rest = lines
    .slice(same)
    .reverse()
    .map((text) => {
      const count = spare.get(text) ?? 0;
      spare.set(text, count - 1);
      return { text, changed: count <= 0 };
    });
  return lines
    .slice(0, same)
    .map((text) => ({ text, changed: false }))
    .concat(rest.reverse());
}

export function hunkBetween(oldText: string, newText: string, start: number | null): Hunk {
  const [before, after] = [linesOf(oldText), linesOf(newText)];
  return { before: marked(before, after), after: marked(after, before), start };
}

/** A file is given new content. One that can't be read counts as new. */
export function fileWritten(path: string, content: string, present: string | undefined): FileChange {
  const action = present === undefined ? 'create' : 'modify';
  return { path, action, hunks: [hunkBetween(present ?? '', content, 1)], whole: true };
}

const withPlainNewlines = (text: string): string => text.replaceAll('\r\n', '\n');

/** Past this many characters searched, the replacements are judged without the file around them. */
const MAX_REPLACING_WORK = 50_000_000;

/** The text after all the replacements, or undefined if one of them doesn't apply. */
function replaced(present: string, replacements: Replacement[]): string | undefined {
  if (present.length * replacements.length > MAX_REPLACING_WORK) return undefined;
  let text = withPlainNewlines(present);
  for (const { old_text = '', new_text, replace_all } of replacements) {
    const [from, to] = [withPlainNewlines(old_text), withPlainNewlines(new_text)];
    if (from === '' || !text.includes(from)) return undefined;
    const times = replace_all ? text.split(from).length - 1 : 1;
    refuseOversize('edit', text.length + times * (to.length - from.length));
    text = replace_all ? text.replaceAll(from, () => to) : text.replace(from, () => to);
  }
  return text;
}

export function changeOfReplacements(file: string, replacements: Replacement[], surroundings: Surroundings): Change {
  refuseOversize(
    'edit',
    replacements.reduce((size, one) => size + (one.old_text?.length ?? 0) + one.new_text.length, 0),
  );
  const path = projectPath(file, surroundings.cwd, surroundings.root);
  if (path === null) return { files: [], commands: [] };
  const present = surroundings.readFile(path);
  const content = present === undefined ? undefined : replaced(present, replacements);
  if (content !== undefined) return { files: [fileWritten(path, content, present)], commands: [] };
  const action = present === undefined && !replacements[0]?.old_text ? 'create' : 'modify';
  const hunks = replacements.map((one) =>
    hunkBetween(one.old_text ?? '', one.new_text, action === 'create' ? 1 : null),
  );
  return { files: [{ path, action, hunks }], commands: [] };
}

/** An edit that is about to be made. A relative `file` starts from `cwd`. */
export function changeOfEdit(edit: Edit, surroundings: Surroundings): Change {
  if (!('content' in edit)) return changeOfReplacements(edit.file, [edit], surroundings);
  refuseOversize('edit', edit.content.length);
  const path = projectPath(edit.file, surroundings.cwd, surroundings.root);
  return { files: path === null ? [] : [fileWritten(path, edit.content, surroundings.readFile(path))], commands: [] };
}
