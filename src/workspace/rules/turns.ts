import { LRUCache } from 'lru-cache';
import type { Statement } from '../../classify/types.ts';
import { isTurn, type Message } from '../../core/message.ts';
import type { Mention, Turn } from '../../intentcode/mention.ts';
import { mineMessage } from '../../intentcode/mine.ts';
import { SOURCES } from '../../sources/table.ts';
import type { SegmentWith } from '../../store/segments.ts';
import type { Store } from '../../store/store.ts';
import { optimiseOnlyHotCode } from '../v8-tuning.ts';

type Minable = SegmentWith<'messages' | 'statements'>;

const SEGMENTS_A_WRITE = 4;

/** Forks, resumed sessions and saved prompts repeat their text. */
const mined = new LRUCache<string, { context: string; mentions: Mention[] }>({
  max: 2000,
  maxSize: 1_000_000,
  sizeCalculation: (_, text) => text.length + 1,
});

export function turnOf(message: Message, statements: Statement[]): Turn {
  const { id, session, time, text, role, question } = message;
  const context = JSON.stringify([role, question, statements]);
  const held = mined.get(text);
  const mentions = held?.context === context ? held.mentions : mineMessage(message, statements);
  mined.set(text, { context, mentions });
  return { message: id, session, time, mentions };
}

/** Rules are mined when a project's are first wanted: most of a history is projects that no agent will open again. */
export function mineUnmined(store: Store, project: string, after: number): void {
  const unmined = store.segments.unmined(project, after);
  if (unmined.length > SEGMENTS_A_WRITE) optimiseOnlyHotCode();
  while (unmined.length > 0) {
    const ids = unmined.splice(0, SEGMENTS_A_WRITE).filter((id) => !store.segments.isMined(id));
    const read = (id: number): Minable | undefined => store.segments.get(id, ['messages', 'statements']);
    const version = store.database.version();
    const minedAhead = ids.map((id) => turnsIn(read(id)));
    store.database.write(() => {
      // Another process may have erased some of the words before the lock was taken.
      const turns = store.database.version() === version ? minedAhead : ids.map((id) => turnsIn(read(id)));
      ids.forEach((id, index) => store.segments.setTurns(id, turns[index] ?? []));
    });
  }
}

function turnsIn(segment: Minable | undefined): Turn[] {
  const inRepository = SOURCES.find((row) => row.name === segment?.source)?.inRepository;
  return (segment?.messages ?? []).flatMap((message, index) =>
    isTurn(message) ? [{ ...turnOf(message, segment?.statements[index] ?? []), inRepository }] : [],
  );
}
