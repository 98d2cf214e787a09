import type { Change } from './change/change.ts';

const MOST_CHARACTERS = 50_000;

/** The words of a change: its paths, its commands and what it adds, with identifiers taken apart. */
export function wordsOfChange({ files, commands }: Change): string {
  const added = files.flatMap(({ hunks }) => hunks.flatMap(({ after }) => after.filter((line) => line.changed)));
  const parts = [
    ...files.map(({ path }) => path),
    ...commands.map(({ text }) => text),
    ...added.map(({ text }) => text),
  ];
  const words = parts
    .join(' ')
    .slice(0, MOST_CHARACTERS)
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return [...new Set(words.split(/[^\p{L}\p{N}]+/u))].join(' ');
}
