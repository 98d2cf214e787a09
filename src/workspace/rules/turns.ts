import type { Statement } from '../../classify/types.ts';
import { isTurn, type Message } from '../../core/message.ts';
import type { Turn } from '../../intentcode/mention.ts';
import { mineMessage } from '../../intentcode/mine.ts';
import { SOURCES } from '../../sources/table.ts';
import type { Store } from '../../store/store.ts';

const SEGMENTS_A_WRITE = 100;

export function turnOf(message: Message, statements: Statement[]): Turn {
  const { id, session, time } = message;
  return { message: id, session, time, mentions: mineMessage(message, statements) };
}

/** Rules are mined when a project's are first wanted: most of a history is projects that no agent will open again. */
export function mineUnmined(store: Store, project: string, after: number): void {
  const unmined = store.segments.unmined(project, after);
  while (unmined.length > 0) {
    store.database.write(() => {
      for (const id of unmined.splice(0, SEGMENTS_A_WRITE)) {
        const segment = store.segments.get(id, ['messages', 'statements']);
        if (!segment) continue;
        const inRepository = SOURCES.find((row) => row.name === segment.source)?.inRepository;
        const turns = segment.messages.flatMap((message, index) =>
          isTurn(message) ? [{ ...turnOf(message, segment.statements[index] ?? []), inRepository }] : [],
        );
        store.segments.setTurns(id, turns);
      }
    });
  }
}
