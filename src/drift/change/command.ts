import { HeedError } from '../../core/error.ts';
import type { FileAction } from '../check.ts';
import { lazy } from '../tables/lookup.ts';
import { type Arguments, parseArguments } from './arguments.ts';
import {
  absolutePath,
  baseName,
  type Change,
  type FileChange,
  type Hunk,
  projectPath,
  refuseOversize,
  type Surroundings,
  withinProject,
} from './change.ts';
import { changeOfDiff } from './diff.ts';
import { fileWritten, hunkBetween } from './edit.ts';
import { filesFoundBy, isUnknownPath } from './shell-facts.ts';
import { type Step, stepsOf } from './shell.ts';

/** Formatters, with the flag that makes them write, or else the flags that stop them. */
const WRITES_WITH = new Map([
  ['prettier', '--write'],
  ['eslint', '--fix'],
  ['gofmt', '-w'],
  ['goimports', '-w'],
]);
const WRITES_ALWAYS = new Set(['black', 'isort', 'rustfmt', 'truncate']);
const MAX_SCRIPTED_FILES = 20;

/** Writes by a script given inline: `open('a', 'w')`, `Path('a').write_text(`, `writeFileSync('a'`. */
const SCRIPTED_WRITE =
  /\bopen\(['"]([^'"\n]{1,300})['"], ?['"][wa]|\bPath\(['"]([^'"\n]{1,300})['"]\)\.write_|\b(?:write|append)FileSync\(['"]([^'"\n]{1,300})['"]/g;

const touched = (action: FileAction, paths: string[], hunks: Hunk[] = []): FileChange[] =>
  paths.map((path) => ({ path, action, hunks }));

/** `s/old/new/` as a change of one line. */
function hunksOfSubstitution(script: string): Hunk[] {
  const delimiter = /^[\d,$]*s([/|#@:,])/.exec(script)?.[1];
  if (!delimiter) return [];
  const [, from = '', to = ''] = script.replaceAll(`\\${delimiter}`, '\0').split(delimiter);
  const plain = (text: string): string =>
    text.replaceAll('\0', delimiter).replace(/\\(.)/g, (_, letter: string) => (letter === 'n' ? '\n' : letter));
  return [hunkBetween(plain(from), plain(to), null)];
}

function editedInPlace(program: string, { words, flags, values }: Arguments): FileChange[] {
  if (![...flags].some((flag) => flag === '--in-place' || flag.startsWith('-i'))) return [];
  const operands = words.filter((word) => word !== '' && word !== '.bak');
  const given = values.filter(({ flag }) => flag === '--expression' || flag === '--file').map(({ value }) => value);
  const scripts = program === 'sed' && given.length > 0 ? given : operands.splice(0, 1);
  const hunks = scripts.slice(0, MAX_SCRIPTED_FILES).flatMap(hunksOfSubstitution);
  return operands.flatMap((path, index) => touched('modify', [path], index < MAX_SCRIPTED_FILES ? hunks : []));
}

/** What one step does to files. Paths are as the command has them. */
class Effects {
  constructor(
    private readonly step: Step,
    private readonly surroundings: Surroundings,
    private readonly knowsNoFiles: () => boolean,
  ) {}

  all(): FileChange[] {
    const { redirects, output } = this.step;
    return [
      ...redirects.map(({ path, appends }, index) =>
        this.written(path, index < MAX_SCRIPTED_FILES ? output : undefined, appends),
      ),
      ...this.ofProgram(),
    ];
  }

  private read(path: string): string | undefined {
    const relative = projectPath(path, this.step.cwd, this.surroundings.root);
    return relative ? this.surroundings.readFile(relative) : undefined;
  }

  private written(path: string, content: string | undefined, appends = false): FileChange {
    const present = this.read(path);
    // Where no file of the project is known, one that is appended to is taken to exist.
    const exists = present !== undefined || (appends && this.knowsNoFiles());
    const action = exists ? 'modify' : 'create';
    if (content === undefined) return { path, action, hunks: [] };
    if (!appends) return fileWritten(path, content, present);
    if (present !== undefined) return fileWritten(path, present.replace(/(?<=[^\n])$/, '\n') + content, present);
    return { path, action, hunks: [hunkBetween('', content, null)] };
  }

  private copied(operands: string[], { values }: Arguments, moves: boolean): FileChange[] {
    const folder = values.find(({ flag }) => flag === '--target-directory')?.value;
    const sources = folder === undefined ? operands.slice(0, -1) : operands;
    const target = folder ?? operands.at(-1) ?? '';
    return sources.flatMap((source) => {
      const looksLikeFolder =
        /\/$|(^|\/)\.\.?$/.test(target) || (/.\.\w+$/.test(baseName(source)) && !baseName(target).includes('.'));
      const intoFolder =
        folder !== undefined || sources.length > 1 || (looksLikeFolder && this.read(target) === undefined);
      const arrived = this.written(intoFolder ? `${target}/${baseName(source)}` : target, undefined);
      if (!moves || isUnknownPath(source)) return [arrived];
      return isUnknownPath(arrived.path) ? touched('delete', [source]) : [{ ...arrived, from: source }];
    });
  }

  private ofGit(parsed: Arguments): FileChange[] {
    const {
      flags,
      words: [subcommand, ...operands],
    } = parsed;
    const { args } = this.step.command;
    if (flags.has('--dry-run') || flags.has('--cached') || flags.has('--check')) return [];
    if (subcommand === 'rm') return touched('delete', operands);
    if (subcommand === 'mv') return this.copied(operands, parsed, true);
    if (subcommand === 'apply') return this.patched();
    // Going back to what is committed undoes a change. Taking a file from another commit is one.
    if (subcommand === 'restore' && parsed.values.some(({ flag }) => flag === '--source'))
      return touched('modify', operands);
    const paths = args.includes('--') ? args.slice(args.indexOf('--') + 1) : [];
    const fromElsewhere = subcommand === 'checkout' && operands.length > paths.length && operands[0] !== 'HEAD';
    return fromElsewhere ? touched('modify', paths) : [];
  }

  private patched(): FileChange[] {
    const { input, args } = this.step.command;
    const patch = input ?? args.find((word) => word.includes('*** Begin Patch'));
    return patch === undefined ? [] : changeOfDiff(patch).files;
  }

  private ofProgram(): FileChange[] {
    const { program, args, input } = this.step.command;
    const parsed = parseArguments(program, args);
    const { words, flags } = parsed;
    switch (program) {
      case 'rm':
      case 'rmdir':
      case 'unlink':
      case 'rimraf':
      case 'trash':
        return touched('delete', words);
      case 'find':
        return flags.has('-delete') ? touched('delete', filesFoundBy(args)) : [];
      case 'touch':
        return touched(
          'create',
          words.filter((path) => this.read(path) === undefined),
        );
      case 'tee':
        return words.map((path, index) =>
          this.written(path, index < MAX_SCRIPTED_FILES ? input : undefined, flags.has('-a') || flags.has('--append')),
        );
      case 'cp':
      case 'mv':
      case 'ln':
      case 'rsync':
        return flags.has('--dry-run') ? [] : this.copied(words, parsed, program === 'mv');
      case 'sed':
      case 'perl':
      case 'yq':
        return editedInPlace(program, parsed);
      case 'curl':
        return parsed.values
          .filter(({ flag }) => flag === '-o' || flag === '--output')
          .map(({ value }) => this.written(value, undefined));
      case 'git':
        return this.ofGit(parsed);
      case 'patch':
      case 'apply_patch':
        return flags.has('--dry-run') ? [] : this.patched();
      case 'python':
      case 'node':
        return [...(input ?? args.join(' ')).matchAll(SCRIPTED_WRITE)].map((match) =>
          this.written(match[1] ?? match[2] ?? match[3] ?? '', undefined),
        );
      default: {
        const writes =
          flags.has(WRITES_WITH.get(program) ?? '') ||
          (WRITES_ALWAYS.has(program) && !flags.has('--check') && !flags.has('--diff'));
        // A formatter has its own list of what to leave alone, so a run over everything proves nothing.
        return writes
          ? touched(
              'modify',
              words.filter((path) => /^[^*]*\w\.\w+$/.test(path)),
            )
          : [];
      }
    }
  }
}

const MAX_BRACE_ITEMS = 50;

/** `a/{b,c}.ts` as its two paths. */
function withBracesExpanded(file: FileChange): FileChange[] {
  const [, head, items, tail] = /^([^{}]*)\{([^{}]*)\}([^{}]*)$/.exec(file.path) ?? [];
  if (!items?.includes(',')) return [file];
  return items.split(',', MAX_BRACE_ITEMS).map((item) => ({ ...file, path: head + item + tail }));
}

/** A shell command that is about to run, with what it does to the project's files. */
export function changeOfCommand(command: string, surroundings: Surroundings): Change {
  refuseOversize('command', command.length);
  const { root, cwd } = surroundings;
  const { steps, errors } = stepsOf(command, cwd, absolutePath(root));
  if (errors.length > 0)
    throw new HeedError(
      `The command can't be read as shell: ${errors[0]?.slice(0, 200)}. Mend its syntax and check it again.`,
    );
  const knowsNoFiles = lazy(() => surroundings.listFiles().length === 0);
  let size = 0;
  const files = steps.flatMap((step) => {
    const known = new Effects(step, surroundings, knowsNoFiles)
      .all()
      .filter(({ path }) => path !== '' && !isUnknownPath(path));
    for (const hunk of known.flatMap((file) => file.hunks)) for (const line of hunk.after) size += line.text.length + 1;
    refuseOversize('edit', size);
    return withinProject(known.flatMap(withBracesExpanded), step.cwd, root).map((file) => ({
      ...file,
      command: step.command.text,
    }));
  });
  return { files, commands: steps.map((step) => step.command) };
}
