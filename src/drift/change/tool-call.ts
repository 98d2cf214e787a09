import { type Fields, fieldsOf, parseJson } from '../../core/json.ts';
import { absolutePath, type Change, type Surroundings, withinProject } from './change.ts';
import { changeOfCommand } from './command.ts';
import { changeOfDiff } from './diff.ts';
import { changeOfEdit, changeOfReplacements, type Replacement } from './edit.ts';

/** Some hosts pass the input as JSON text, and Codex passes a patch as bare text. */
function inputOf(input: unknown): Fields {
  if (typeof input !== 'string') return fieldsOf(input);
  const parsed = parseJson(input);
  return parsed === undefined ? { command: input } : fieldsOf(parsed);
}

function textOf(fields: Fields, ...names: string[]): string | undefined {
  return names.map((name) => fields[name]).find((value) => typeof value === 'string');
}

const fileOf = (fields: Fields): string | undefined =>
  textOf(fields, 'file_path', 'path', 'notebook_path', 'target_file');

function shell(fields: Fields, surroundings: Surroundings): Change | undefined {
  const quoted = (word: unknown): string => `'${String(word).replaceAll("'", `'\\''`)}'`;
  const command = Array.isArray(fields.command)
    ? fields.command.map(quoted).join(' ')
    : textOf(fields, 'command', 'cmd');
  if (command === undefined) return undefined;
  const folder = textOf(fields, 'workdir', 'working_directory', 'dir_path', 'directory', 'cwd') ?? '.';
  return changeOfCommand(command, {
    root: surroundings.root,
    cwd: absolutePath(folder, surroundings.cwd),
    branch: () => surroundings.branch(),
    readFile: (path) => surroundings.readFile(path),
    listFiles: () => surroundings.listFiles(),
  });
}

function patch(fields: Fields, { cwd, root }: Surroundings): Change | undefined {
  const text = textOf(fields, 'command', 'input', 'patch');
  return text === undefined ? undefined : { files: withinProject(changeOfDiff(text).files, cwd, root), commands: [] };
}

function write(fields: Fields, surroundings: Surroundings): Change | undefined {
  const [file, content] = [fileOf(fields), textOf(fields, 'content', 'contents')];
  if (content === undefined) return replace(fields, surroundings);
  return file === undefined ? undefined : changeOfEdit({ file, content }, surroundings);
}

function replace(fields: Fields, surroundings: Surroundings): Change | undefined {
  const file = fileOf(fields);
  const edits = Array.isArray(fields.edits) ? fields.edits.map(fieldsOf) : [fields];
  const replacements = edits.flatMap((edit): Replacement[] => {
    const new_text = textOf(edit, 'new_string');
    const replace_all = edit.replace_all === true || edit.allow_multiple === true;
    return new_text === undefined ? [] : [{ old_text: textOf(edit, 'old_string'), new_text, replace_all }];
  });
  return file === undefined || replacements.length === 0
    ? undefined
    : changeOfReplacements(file, replacements, surroundings);
}

/** A change of which only the file is known. A notebook's call lacks the cell's former text. */
function whole(action: 'modify' | 'delete'): Reader {
  return (fields, { cwd, root }) => {
    const path = fileOf(fields);
    return path === undefined
      ? undefined
      : { files: withinProject([{ path, action, hunks: [] }], cwd, root), commands: [] };
  };
}

type Reader = (fields: Fields, surroundings: Surroundings) => Change | undefined;

const READERS: [string[], Reader][] = [
  [['Bash', 'Shell', 'shell', 'shell_command', 'local_shell', 'exec_command', 'run_shell_command'], shell],
  [['apply_patch'], patch],
  [['Write', 'write_file'], write],
  [['Edit', 'MultiEdit', 'StrReplace', 'replace'], replace],
  [['NotebookEdit'], whole('modify')],
  [['Delete'], whole('delete')],
];

/** What a call of a host's own tool would change. Undefined for other tools, and for input of another shape. */
export function changeOfToolCall(tool: string, input: unknown, surroundings: Surroundings): Change | undefined {
  return READERS.find(([names]) => names.includes(tool))?.[1](inputOf(input), surroundings);
}
