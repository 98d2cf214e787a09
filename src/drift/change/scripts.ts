import { HeedError } from '../../core/error.ts';
import { baseName, type Command } from './change.ts';
import { parentsOf } from './outline.ts';
import type { Passage } from './passage.ts';
import { stepsOf } from './shell.ts';

const YAML_COMMAND_KEY = /^(?:run|script|before_script|after_script|commands?|cmds?|entry)$/;
const SHELL_KEYWORDS = /^\s*(?:(?:if|then|else|elif|do|while|until|&&|\|\||!) +)*/;
const MAX_SCRIPT_LINE = 5000;

function shellLines(lines: string[]): string[] {
  let heredocEnd: string | undefined;
  return lines.map((line) => {
    const inHeredoc = heredocEnd !== undefined;
    if (!inHeredoc) heredocEnd = /(?<!<)<<-? ?['"]?([A-Za-z_]+)/.exec(line)?.[1];
    else if (line.trim() === heredocEnd) heredocEnd = undefined;
    return inHeredoc ? '' : line;
  });
}

function yamlLine(line: string, parents: string[]): string {
  const [, key = '', value = ''] = /^[\s-]*(?:([\w-]+): +)?(.*)/.exec(line) ?? [];
  const isCommand =
    key === '' ? parents.length === 0 || YAML_COMMAND_KEY.test(parents.at(-1) ?? '') : YAML_COMMAND_KEY.test(key);
  const isBareWord = key === '' && parents.length === 0 && !value.includes(' ');
  return isCommand && !isBareWord ? value.replace(/^(["'])(.*)\1$/, '$2') : '';
}

/** For each line, the shell that it holds. */
function scriptLines(passage: Passage, path: string): string[] {
  const lines = passage.view('source').split('\n');
  switch (passage.language) {
    case 'shell':
      return shellLines(lines);
    case 'make':
      return lines.map((line) => (/^\s/.test(line) ? line.replace(/^\s+[@+-]*/, '') : ''));
    case 'docker':
      return lines.map((line) => {
        const rest = /^(?:(?:RUN|CMD|ENTRYPOINT) +(?:--\S+ +)*|\s+(?=&&)|\s+(?=\S+ ))(.*)/.exec(line)?.[1] ?? '';
        return rest.startsWith('[') ? rest.replace(/[[\],]/g, ' ') : rest;
      });
    case 'yaml':
      return lines.map((line, index) => yamlLine(line, parentsOf(passage)[index] ?? []));
    default:
      if (baseName(path) !== 'package.json') return [];
      return lines.map((line, index) => {
        const [, key = '', value = ''] = /^\s*"([^"]+)": ?"(.*)"/.exec(line) ?? [];
        const parent = parentsOf(passage)[index]?.at(-1) ?? 'scripts';
        return parent === 'scripts' && !/^(?:name|description|packageManager)$/.test(key)
          ? value.replaceAll('\\"', '"')
          : '';
      });
  }
}

function commandsOfLine(line: string): Command[] {
  if (line.trim() === '' || line.length > MAX_SCRIPT_LINE) return [];
  try {
    return stepsOf(line.replace(SHELL_KEYWORDS, '').replace(/\\$/, ''), '/', '/').steps.map((step) => step.command);
  } catch (error) {
    // A line that is too deep to read is not one that a person wrote, and the rest of the file still counts.
    if (error instanceof HeedError) return [];
    throw error;
  }
}

export function holdsScripts(path: string, language: string): boolean {
  return ['shell', 'make', 'docker', 'yaml'].includes(language) || baseName(path) === 'package.json';
}

const known = new WeakMap<Passage, { command: Command; index: number }[]>();

/** The commands on the changed lines of a script, Makefile, Dockerfile, CI file or package.json. */
export function scriptedCommands(passage: Passage, path: string): { command: Command; index: number }[] {
  const commands =
    known.get(passage) ??
    scriptLines(passage, path).flatMap((line, index) =>
      passage.lines[index]?.changed ? commandsOfLine(line).map((command) => ({ command, index })) : [],
    );
  known.set(passage, commands);
  return commands;
}
