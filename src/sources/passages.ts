import type { Message } from '../core/message.ts';
import type { Passage, Place } from './source.ts';

/** Gathers messages in the order of their file, by the folder that they were said in. */
export class Passages {
  /** Characters of text held. */
  size = 0;
  private readonly runs: { cwd: string; messages: Message[] }[] = [];

  /** `cwd` is empty where the file has not yet named one. */
  add(cwd: string, message: Message): void {
    this.size += message.text.length;
    const last = this.runs.at(-1);
    if (last && (last.cwd === cwd || !last.cwd)) {
      last.cwd = cwd;
      last.messages.push(message);
    } else {
      this.runs.push({ cwd, messages: [message] });
    }
  }

  list(placeWithoutCwd: () => Place): Passage[] {
    return this.runs.map(({ cwd, messages }) => ({ place: cwd ? { cwd } : placeWithoutCwd(), messages }));
  }
}
