import { clip } from '../../core/format.ts';
import { keyOfName } from '../words/text.ts';
import type { Facts } from './types.ts';
import { LineError, type Node } from './yaml.ts';

export interface Entry {
  name: string;
  line: number;
  value: Node;
}

export interface Line {
  text: string;
  line: number;
}

const NAME = /^\p{L}[\p{L}\p{N}_.-]{0,59}$/u;
const FLAGS = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));

function isBlank(node: Node): boolean {
  return node.kind === 'text' && node.text.trim() === '';
}

/** The entries of a mapping, whose names must differ by more than letter case. */
export function entriesOf(node: Node | undefined, what: string): Entry[] {
  if (!node || isBlank(node)) return [];
  if (node.kind !== 'map') throw new LineError(node.line, `${what} must be lines of the form "name: value"`);
  const lineOfKey = new Map<string, number>();
  return node.items.flatMap((key, index) => {
    const value = node.items[index + 1];
    if (index % 2 === 1 || !value) return [];
    const name = nameOf({ text: textOf(key, 'a name'), line: key.line });
    const earlier = lineOfKey.get(keyOfName(name));
    if (earlier) throw new LineError(key.line, `"${name}" is already on line ${earlier}`);
    lineOfKey.set(keyOfName(name), key.line);
    return [{ name, line: key.line, value }];
  });
}

/** A mapping's known fields, in whatever letter case they were typed. */
export function fieldsOf<Field extends string>(
  node: Node | undefined,
  what: string,
  known: readonly Field[],
): Partial<Record<Field, Node>> {
  const fields: Partial<Record<Field, Node>> = {};
  for (const { name, line, value } of entriesOf(node, what)) {
    const field = known.find((each) => keyOfName(each) === keyOfName(name));
    if (!field) throw new LineError(line, `${what} has no field "${name}". Its fields are ${known.join(', ')}`);
    fields[field] = value;
  }
  return fields;
}

function nameOf({ text, line }: Line): string {
  if (NAME.test(text)) return text;
  throw new LineError(line, `"${clip(text, 60)}" is no name. Use a letter, then up to 59 letters, digits, _ . or -`);
}

export function textOf(node: Node | undefined, what: string): string {
  if (!node) return '';
  if (node.kind !== 'text')
    throw new LineError(node.line, `${what} must be text. Put it in quotes if it holds a colon`);
  return node.text.trim().replace(/^[“‘«]([^“”‘’«»]*)[”’»]$/, '$1');
}

export function flagOf(node: Node | undefined, what: string): boolean {
  const flag = node ? FLAGS.get(textOf(node, what).toLowerCase()) : false;
  if (flag === undefined) throw new LineError(node?.line ?? 1, `${what} must be true or false`);
  return flag;
}

/** The items of a list, or the lines of a text. */
export function linesOf(node: Node | undefined, what: string): Line[] {
  if (!node) return [];
  if (node.kind === 'list') return node.items.flatMap((item) => linesOf(item, `each item of ${what}`));
  const isBlock = node.kind === 'text' && node.isBlock;
  return (isBlock ? node.text : textOf(node, what))
    .split('\n')
    .map((text, index) => ({ text: text.trim(), line: node.line + (isBlock ? index : 0) }))
    .filter(({ text }) => text !== '');
}

/** As `linesOf`, split at commas too. */
export function membersOf(node: Node | undefined, what: string): Line[] {
  return linesOf(node, what).flatMap(({ text, line }) =>
    text.split(',').flatMap((member) => (member.trim() ? [{ text: member.trim(), line }] : [])),
  );
}

/** A list names facts that are true. A mapping gives each its value. */
export function factsOf(node: Node | undefined, what: string): Facts {
  if (node?.kind !== 'map') return Object.fromEntries(membersOf(node, what).map((member) => [nameOf(member), true]));
  return Object.fromEntries(
    entriesOf(node, what).map(({ name, line, value }) => {
      const text = textOf(value, name);
      if (text === '') throw new LineError(line, `${name} needs a value, such as true`);
      return [name, FLAGS.get(text.toLowerCase()) ?? text];
    }),
  );
}
