import { findConstruct } from '../../tables/constructs.ts';
import { findProgram } from '../../tables/programs.ts';
import { findTechnology } from '../../tables/technologies.ts';
import { findTextPattern } from '../../tables/text-patterns.ts';
import { isLauncher, isSubcommand } from '../resolve/command-line.ts';
import { isAnything } from '../resolve/names.ts';
import { codeShape, isFlag, pathOf } from '../shapes.ts';
import { textOf, type Token } from '../tokens.ts';
import { isCopula, isDeterminer, isFinite } from '../words.ts';

/** A name that is sure to be one, wherever in a clause it stands. */
export interface Found {
  tokens: Token[];
  start: number;
  end: number;
  /** The clause is about something in it, as in "the helper in utils.ts". */
  isHolder: boolean;
}

/** How many words from here name a construct: "default exports", "enums". A lone singular is too often a plain word. */
function constructLength(tokens: Token[], at: number): number {
  const isKnown = (length: number): boolean => {
    const phrase = textOf(tokens.slice(at, at + length));
    return (
      at + length <= tokens.length &&
      (length > 1 || phrase.endsWith('s')) &&
      (findConstruct(phrase) ?? findTextPattern(phrase)) !== undefined
    );
  };
  return tokens[at - 1]?.word === 'the' && !isKnown(2) ? 0 : ([2, 1].find(isKnown) ?? 0);
}

function isQuotedWord(tokens: Token[], at: number): boolean {
  return /^(word|phrase|term)$/.test(tokens[at]?.word ?? '') && tokens[at + 1]?.quote !== undefined;
}

/** After "use" or "moved off", even an everyday word is a technology. */
function isAfterDepending(before: Token | undefined): boolean {
  return before?.cue === 'drop' || before?.verb?.verb === 'use';
}

export function isName(token: Token, at: number, tokens: Token[]): boolean {
  if (constructLength(tokens, at) > 0 || isQuotedWord(tokens, at)) return true;
  if (isLauncher(token.word)) return false;
  if (pathOf(token) || codeShape(token) || isFlag(token.text) || /^(main|master)$/.test(token.word)) return true;
  const technology = findTechnology(token.text);
  return technology
    ? !technology.everydayWords.includes(token.word) ||
        isSubcommand(findProgram(token.text), tokens[at + 1]?.word ?? '') ||
        isAfterDepending(tokens[at - 1]) ||
        (at === 0 && /^[a-z]+s$/.test(tokens[1]?.word ?? '') && isDeterminer(tokens[2]?.word))
    : findProgram(token.text)?.everydayWord === false;
}

/** A name with the subcommands and flags that follow it. */
export function nameAt(tokens: Token[], start: number): Token[] {
  const length = isQuotedWord(tokens, start) ? 2 : constructLength(tokens, start);
  if (length > 0) return tokens.slice(start, start + length);
  const program = findProgram(tokens[start]?.text ?? '');
  // A word between a program and its verb is a part of the command, known or not.
  const isOperand = (at: number): boolean =>
    !tokens[at]?.cue && !isFinite(tokens[at]?.word) && isCopula(tokens[at + 1]?.word);
  const end = tokens.findIndex(
    (token, at) =>
      at > start && !(program && (program.subcommands.includes(token.word) || isFlag(token.text) || isOperand(at))),
  );
  return tokens.slice(start, end < 0 ? undefined : end);
}

/** "A helper in utils.ts" is about the helper, but "the files in dist/" are about dist/. */
export function onlyHolds(tokens: Token[], named: number): boolean {
  const [owner, link] = tokens
    .slice(0, named)
    .filter(({ word }) => !isDeterminer(word))
    .slice(-2);
  if (link?.cue !== 'in' && link?.cue !== 'from' && (link?.word !== 'of' || owner?.word === 'fan')) return false;
  const isGenerated = tokens.some(({ word }) => /generated$|^vendored$/.test(word));
  return (
    !(isGenerated || isAnything(owner?.word) || owner?.word.endsWith('s')) || /\.\w+$/.test(tokens[named]?.text ?? '')
  );
}

export function namesIn(tokens: Token[]): Found[] {
  const names: Found[] = [];
  for (const [start, token] of tokens.entries()) {
    if (start < (names.at(-1)?.end ?? 0) || !isName(token, start, tokens)) continue;
    const name = nameAt(tokens, start);
    names.push({ tokens: name, start, end: start + name.length, isHolder: onlyHolds(tokens, start) });
  }
  return names;
}
