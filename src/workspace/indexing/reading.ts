import type { Statement } from '../../classify/types.ts';
import { messageOf } from '../../core/error.ts';
import type { Bookmark, Reading, Source } from '../../sources/source.ts';

/** A file to read, as plain data that can go to another thread. */
export interface ReadJob {
  path: string;
  root: string;
  bookmark?: Bookmark;
  brief: boolean;
}

/** `statements` are for each message of each passage, where the reading thread had time to classify them. */
export type ReadResult = { reading: Reading; statements?: Statement[][][] } | { error: string };

export async function readFiles(source: Source, jobs: ReadJob[]): Promise<ReadResult[]> {
  const reader = await source.loadReader();
  return jobs.map(({ path, root, bookmark, brief }) => {
    try {
      return { reading: reader.read(path, root, bookmark, brief) };
    } catch (error) {
      return { error: messageOf(error) };
    }
  });
}
