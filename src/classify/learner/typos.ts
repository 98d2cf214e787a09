import type { Random } from './random.ts';

const SHORTEST_MISTYPED = 4;

/** The text with one slip of the fingers: a letter dropped, doubled or swapped with the next. */
export function withTypo(text: string, random: Random): string {
  const words = text.split(' ');
  const index = Math.floor(random() * words.length);
  const word = words[index] ?? '';
  if (word.length < SHORTEST_MISTYPED) return text;
  const at = 1 + Math.floor(random() * (word.length - 2));
  const [letter, next] = [word.charAt(at), word.charAt(at + 1)];
  const slips = [next, letter + letter + next, next + letter];
  words[index] = word.slice(0, at) + slips[Math.floor(random() * slips.length)] + word.slice(at + 2);
  return words.join(' ');
}
