import { openingOf } from './passages.ts';
import type { Labelled, Passage } from './types.ts';

/** What an id, a role and their punctuation add to a passage. */
const FRAME_BYTES = 48;
const SHOWN_OF_CONTEXT = 500;

/**
 * Packs what has not been read into chunks, oldest first. What was read is never packed again, so no boundary that
 * moves can cost a run. A unit stays whole unless it is larger than a chunk.
 */
export function pack(units: Passage[][], isRead: (passage: Passage) => boolean, chunkBytes: number): Labelled[][] {
  const news = units
    .map((unit) => ({ unit, unread: unit.flatMap((passage, index) => (isRead(passage) ? [] : index)) }))
    .filter(({ unit, unread }) => unread.length > 0 && hasSpeaker(unit))
    .map(({ unit, unread }) => ({ time: unit[unread[0] ?? 0]?.time ?? 0, slices: slicesOf(unit, unread, chunkBytes) }))
    .sort((a, b) => a.time - b.time);
  const chunks: Slice[][] = [];
  let room = 0;
  for (const slice of news.flatMap(({ slices }) => slices)) {
    const size = sizeOf(slice);
    if (size > room) {
      chunks.push([]);
      room = chunkBytes;
    }
    chunks.at(-1)?.push(slice);
    room -= size;
  }
  // Replies alone start no run: they wait to go along with the person's next words.
  return chunks.map(labelled).filter((chunk) => hasSpeaker(chunk.filter(({ context }) => !context)));
}

type Slice = Omit<Labelled, 'id'>[];

function slicesOf(unit: Passage[], unread: number[], chunkBytes: number): Slice[] {
  const slices: Slice[] = [];
  let room = 0;
  let previous = -1;
  for (const index of unread) {
    const [before, passage] = [unit[index - 1], unit[index]];
    if (!passage) continue;
    // A reply stays with its request, or it could be left in a chunk that is never run.
    const startsSlice = slices.length === 0 || (sizeOf([passage]) > room && passage.role !== 'assistant');
    if (startsSlice) {
      slices.push([]);
      room = chunkBytes;
    }
    const needsContext = before && before.role !== passage.role && (startsSlice || previous !== index - 1);
    const added = needsContext
      ? [{ ...before, shown: openingOf(before.shown, SHOWN_OF_CONTEXT), context: true }, passage]
      : [passage];
    slices.at(-1)?.push(...added);
    room -= sizeOf(added);
    previous = index;
  }
  return slices;
}

function labelled(slices: Slice[]): Labelled[] {
  return slices.flatMap((slice, unit) =>
    slice.map((passage, index) => ({ ...passage, id: `u${unit + 1}-m${index + 1}` })),
  );
}

function hasSpeaker(passages: Passage[]): boolean {
  return passages.some(({ role }) => role !== 'assistant');
}

function sizeOf(passages: Passage[]): number {
  return passages.reduce((sum, { shown, question = '' }) => sum + Buffer.byteLength(shown + question) + FRAME_BYTES, 0);
}
