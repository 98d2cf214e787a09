import { isDeepStrictEqual } from 'node:util';
import { parse, patch } from '@decimalturn/toml-patch';
import { HeedError, messageOf } from '../../core/error.ts';
import { clip } from '../../core/format.ts';
import { type Fields, fieldsOf, isFields } from '../../core/json.ts';
import { SERVER_NAME } from '../host.ts';
import { isOwnServer } from './launcher.ts';

const SERVERS = 'mcp_servers';

export function parseToml(text: string): Fields {
  try {
    return parse(text);
  } catch (error) {
    const message = messageOf(error);
    // The rest of the message quotes the line, which may hold a key.
    throw new HeedError(`it is not valid TOML (${clip(message.split('\n').findLast(Boolean) ?? '', 120)})`);
  }
}

export function withTomlServer(text: string, entry: Fields, options: Fields): string {
  const config = parseToml(text);
  const servers = (config[SERVERS] ??= {});
  if (!isFields(servers)) throw new HeedError(`its "${SERVERS}" is not a table`);
  const present = servers[SERVER_NAME];
  if (present === undefined) {
    servers[SERVER_NAME] = { ...entry, ...options };
    const appended = text + sectionOf({ ...entry, ...options }, text);
    // An inline table takes no section.
    return /^\s*mcp_servers\s*=/m.test(text) ? patch(text, config) : checked(appended);
  }
  if (!isFields(present) || !isOwnServer(present)) return text;
  if (Object.entries(entry).every(([key, value]) => isDeepStrictEqual(present[key], value))) return text;
  Object.assign(present, entry);
  return checked(patch(text, config));
}

export function withoutTomlServer(text: string): string {
  const config = parseToml(text);
  const servers = fieldsOf(config[SERVERS]);
  const entry = fieldsOf(servers[SERVER_NAME]);
  if (!isOwnServer(entry)) return text;
  const section = sectionOf(entry, text);
  if (text.endsWith(section)) return text.slice(0, -section.length);
  delete servers[SERVER_NAME];
  if (Object.keys(servers).length === 0) delete config[SERVERS];
  return checked(patch(text, config));
}

/** A section at the end, as the person would write it. Strings and lists of them are the same in JSON and TOML. */
function sectionOf(entry: Fields, text: string): string {
  const lines = Object.entries(entry).map(([key, value]) => `${key} = ${JSON.stringify(value)}`);
  return ['', `[${SERVERS}.${SERVER_NAME}]`, ...lines, ''].join(text.includes('\r\n') ? '\r\n' : '\n');
}

function checked(text: string): string {
  parseToml(text);
  return text;
}
