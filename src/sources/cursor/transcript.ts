import path from 'node:path';
import { type Fields, fieldsOf, textsOf } from '../../core/json.ts';
import { placeOfSlug } from '../slug.ts';
import type { Reader } from '../source.ts';
import { type Entry, type Position, readTranscript } from '../transcript.ts';
import { assistantSaid, personSaid } from '../words.ts';
import { nextKey, type Turns } from './key.ts';

type State = Position & Turns;

export const reader: Reader = {
  read: (file, root, bookmark) =>
    readTranscript<State>(
      file,
      {
        agent: 'cursor',
        sieve: () => true,
        start: () => ({ session: path.basename(file, '.jsonl'), cwd: '', time: 0, prompts: 0, replies: 0 }),
        entriesOf,
        placeWithoutCwd: () => placeOfSlug(path.relative(root, file).split(path.sep)[0] ?? ''),
      },
      bookmark,
    ),
};

function entriesOf(row: Fields, state: State): Entry[] {
  if (row.role !== 'user' && row.role !== 'assistant') return [];
  const parts = textsOf(fieldsOf(row.message).content);
  const said = row.role === 'user' ? personSaid([parts.join('\n')]) : assistantSaid(parts);
  return said.text ? [{ ...said, key: nextKey(state.session, said, state) }] : [];
}
