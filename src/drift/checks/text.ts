import { escapeRegExp } from '../../core/regexp.ts';
import { RE2JS } from 're2js';
import { parseArguments } from '../change/arguments.ts';
import type { Command } from '../change/change.ts';
import type { Passage } from '../change/passage.ts';
import type { Reach, TextCheck } from '../check.ts';
import type { View } from '../tables/constructs.ts';
import { remembering } from '../tables/lookup.ts';
import { findPlace } from '../tables/places.ts';
import { findTextPattern } from '../tables/text-patterns.ts';
import { commandFinding, type Finding, type Inspection, newUses, preparing, type Use, usesOf } from './inspection.ts';

/** Files that state rules, and so must be able to quote what they ban. */
const RULES_FILES = ['CLAUDE.md', 'AGENTS.md', 'GEMINI.md', '.cursorrules', '.cursor/rules/', '.heed/'];
const MESSAGE_FLAGS = new Set(['--message', '-m', '--trailer', '--title', '-t', '--body', '-b']);

/** A person's pattern in an engine that takes linear time. Undefined if it is not valid there. */
export const compiledPattern = remembering((pattern: string): RE2JS | undefined => {
  try {
    return RE2JS.compile(pattern);
  } catch {
    return undefined;
  }
});

/** The literal as a word of prose or a part of a name, with or without an ending such as `-s` or `-ed`. */
function literalPattern(literal: string): RegExp {
  const start = /^[\p{L}\d]/u.test(literal) ? String.raw`(?<![\p{L}\d])` : '';
  const end = /[\p{L}\d]$/u.test(literal)
    ? String.raw`${literal.length > 4 ? '(?:e?[sd]|ing)?' : ''}(?![\p{L}\d])`
    : '';
  return new RegExp(start + escapeRegExp(literal).replace(/['’]/g, "['’]") + end, 'iu');
}

const prepared = preparing((check: TextCheck) => {
  const known = check.name === undefined ? undefined : findTextPattern(check.name);
  const literal = check.literal || undefined;
  const isPlace =
    (name: string) =>
    (entry: string): boolean =>
      findPlace(entry)?.name === name;
  const [isMessages, isComments] = [isPlace('commit messages'), isPlace('comments')];
  const entries = check.in ?? [];
  const places = entries.filter((entry) => !isMessages(entry) && !isComments(entry));
  const skipsComments = check.except_in?.some(isComments) || entries.some(isPlace('ui copy'));
  const view: View = entries.some(isComments) ? 'comments' : (known?.view ?? (skipsComments ? 'source' : 'text'));
  const reach: Reach = { in: places, except_in: [...(check.except_in ?? []), ...(known?.home ?? []), ...RULES_FILES] };
  const aboutWording = !known?.view && !known?.home;
  return {
    known,
    view,
    reach,
    patterns: [known?.pattern, literal === undefined ? undefined : literalPattern(literal)].filter(
      (pattern) => pattern !== undefined,
    ),
    own: check.pattern ? compiledPattern(check.pattern) : undefined,
    inFiles: !known?.messagesOnly && !(entries.length > 0 && entries.every(isMessages)),
    inMessages:
      entries.some(isMessages) || (entries.length === 0 && aboutWording && !check.except_in?.some(isMessages)),
  };
});

function messagesOf({ program, args, input }: Command): string[] {
  if (program !== 'git' && program !== 'gh') return [];
  const { words, values } = parseArguments(program, args);
  if (!/^(?:commit|tag|merge|pr|issue|release)$/.test(words[0] ?? '')) return [];
  return values
    .filter(({ flag }) => MESSAGE_FLAGS.has(flag))
    .map(({ value }) => value)
    .concat(input ?? []);
}

export function checkText(check: TextCheck, inspection: Inspection): Finding[] {
  const { known, view, reach, patterns, own, inFiles, inMessages } = prepared(check);
  const ownMatches = (line: string): boolean => own?.matcher(line).find() ?? false;
  const holds = (text: string): boolean =>
    patterns.some((pattern) => pattern.test(text)) || (own !== undefined && text.split('\n').some(ownMatches));
  const uses = (passage: Passage): Use[] => {
    const lines = own ? passage.view(view).split('\n') : [];
    const byOwn = lines.flatMap((line, index) =>
      passage.lines[index]?.changed && ownMatches(line) ? [{ key: '', index }] : [],
    );
    return patterns.flatMap((pattern) => usesOf(pattern, view, passage)).concat(byOwn);
  };
  const messages = inMessages ? inspection.commands.filter((command) => messagesOf(command).some(holds)) : [];
  return messages.map(commandFinding).concat(
    newUses(inspection, reach, {
      mayHold: (file) =>
        inFiles && (known?.languages?.includes(file.language) ?? true) && (own !== undefined || holds(file.newText)),
      uses,
    }),
  );
}
