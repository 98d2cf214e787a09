import type { Message } from '../core/message.ts';
import type { Erasure } from './fact-kinds.ts';

/** What may be kept of a message. An erased span becomes spaces, so that other anchors keep their places. */
export function afterErasures(message: Message, project: string, erasures: Erasure[]): Message | undefined {
  let { text } = message;
  for (const { anchor, ...erasure } of erasures) {
    if (anchor) {
      if (anchor.message !== message.id) continue;
      text = text.slice(0, anchor.start) + ' '.repeat(anchor.end - anchor.start) + text.slice(anchor.end);
    } else if (message.time <= erasure.time && (erasure.project === project || erasure.session === message.session)) {
      return undefined;
    }
  }
  return text === message.text ? message : { ...message, text };
}
