import path from 'node:path';
import { shortHash } from '../core/hash.ts';
import type { Message } from '../core/message.ts';
import { modifiedAt, readDocument } from './files.ts';
import { timeOf } from '../core/json.ts';
import type { Reader } from './source.ts';
import { assistantSaid, personSaid } from './words.ts';

const SPEAKER = /^_\*\*(User|Agent|Assistant)\b([^*\n]{0,200})\*\*_ *$/im;
const SESSION = /<!-- [\w .-]{1,40} Session ([\w-]+)/;
const STAMP = /(\d{4}-\d\d-\d\d)[ _T](\d\d)[:-](\d\d)(?:[:-](\d\d))?/;
const TOOL_OUTPUT = /<(?:tool-use|think|details)\b/;
const SEPARATOR = '\n---';

export const reader: Reader = {
  read(file, root) {
    const [head = '', ...parts] = readDocument(file).split(SPEAKER);
    const session = SESSION.exec(head)?.[1] ?? path.parse(file).name;
    const messages: Message[] = [];
    let time = stampIn(head) ?? stampIn(path.basename(file)) ?? modifiedAt(file);
    for (let index = 0; index < parts.length; index += 3) {
      const [speaker = '', details = '', body = ''] = parts.slice(index, index + 3);
      time = Math.max(time + 1, stampIn(details) ?? 0);
      if (details.includes('sidechain')) continue;
      const text = body.trimEnd().endsWith(SEPARATOR) ? body.slice(0, body.lastIndexOf(SEPARATOR)) : body;
      const said = speaker.toLowerCase() === 'user' ? personSaid([text]) : assistantSaid(text.split(TOOL_OUTPUT, 1));
      const id = shortHash(`specstory ${session} ${index} ${said.text}`);
      if (said.text) messages.push({ id, agent: 'specstory', session, time, ...said });
    }
    const place = { cwd: path.resolve(root, '../..') };
    return { passages: messages.length > 0 ? [{ place, messages }] : [], skipped: 0, resumed: false };
  },
};

function stampIn(text: string): number | undefined {
  const [, day, hours, minutes, seconds = '00'] = STAMP.exec(text) ?? [];
  return day ? timeOf(`${day}T${hours}:${minutes}:${seconds}Z`) : undefined;
}
