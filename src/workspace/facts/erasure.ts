import type { Message } from '../../core/message.ts';
import type { Erasure } from './kinds.ts';

/** What may be kept of a message. An erased span becomes spaces, so that other anchors keep their places. */
export function afterErasures(message: Message, project: string, erasures: Erasure[]): Message | undefined {
  let { text } = message;
  for (const erasure of erasures) {
    const isWithin = erasure.project === project || erasure.session === message.session;
    if ((isWithin && message.time <= erasure.time) || erasure.messages?.includes(message.id)) return undefined;
    for (const { message: id, start, end } of erasure.anchors ?? []) {
      if (id === message.id) text = text.slice(0, start) + ' '.repeat(end - start) + text.slice(end);
    }
  }
  return text === message.text ? message : { ...message, text };
}

/** A reader's state without the words that it holds for later rows: queued messages, and questions still unanswered. */
export function withoutWords(state: string): string {
  return JSON.stringify(JSON.parse(state), (name, value: unknown) =>
    name === 'text' ? '' : name === 'questions' ? {} : value,
  );
}
