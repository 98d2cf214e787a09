import {
  createScanner,
  findNodeAtLocation,
  type JSONPath,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
  getNodeValue,
} from 'jsonc-parser';
import { HeedError } from '../../core/error.ts';

export type { JSONPath };

const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;

/**
 * JSON with comments, edited in place. Unlike the parser's own `modify` it never reformats a neighbour,
 * so that removing what was added gives back the same bytes.
 */
export class JsonText {
  #text = '';
  #root: Node;
  readonly #newline: string;
  readonly #indent: string;

  constructor(text: string) {
    this.#newline = text.includes('\r\n') ? '\r\n' : '\n';
    this.#indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
    this.#root = this.#parse(text);
  }

  get text(): string {
    return this.#text;
  }

  get(path: JSONPath): unknown {
    const node = this.#find(path);
    // The parser's objects have no prototype, and would equal no others.
    return node && structuredClone(getNodeValue(node));
  }

  /** The text of a value as it is written. */
  source(path: JSONPath): string | undefined {
    const node = this.#find(path);
    return node && this.#text.slice(node.offset, endOf(node));
  }

  setSource(path: JSONPath, source: string): void {
    const node = this.#find(path);
    if (node) this.#splice(node.offset, endOf(node), source);
  }

  /** Replaces a value, or adds it last in its object or list, which is made if need be. */
  set(path: JSONPath, value: unknown): void {
    const [above, key = ''] = [path.slice(0, -1), path.at(-1)];
    const [node, parent] = [this.#find(path), this.#find(above)];
    if (!parent) return this.set(above, typeof key === 'number' ? [value] : { [key]: value });
    const [type, name] = typeof key === 'number' ? ['array', 'a list'] : ['object', 'an object'];
    if (parent.type !== type) throw new HeedError(`its "${above.join('.')}" is not ${name}`);
    if (node)
      this.#splice(
        node.offset,
        endOf(node),
        this.#format(value, this.#isSpread(parent) ? this.#indentAt(node.offset) : undefined),
      );
    else this.#append(parent, typeof key === 'number' ? '' : `${JSON.stringify(key)}: `, value);
  }

  remove(path: JSONPath): void {
    const value = this.#find(path);
    const member = value?.parent?.type === 'property' ? value.parent : value;
    const parent = member?.parent;
    if (!member || !parent?.children) return;
    const previous = parent.children[parent.children.indexOf(member) - 1];
    const [after, separator] = [this.#commaAfter(member), previous && this.#commaAfter(previous)];
    let text = after === undefined ? this.#text : without(this.#text, after, after + 1);
    const gapStart = previous ? endOf(previous) : parent.offset;
    const gap = text.slice(gapStart, member.offset).trimEnd();
    // A line comment before it must keep a line break to end it.
    const comment = gap.match(COMMENT)?.at(-1) ?? '';
    const needsBreak =
      comment.startsWith('//') && gap.endsWith(comment) && !/^[ \t]*\r?\n/.test(text.slice(endOf(member)));
    text = without(text, needsBreak ? member.offset : gapStart + gap.length, endOf(member));
    if (after === undefined && separator !== undefined) text = without(text, separator, separator + 1);
    this.#root = this.#parse(text);
  }

  #append(parent: Node, label: string, value: unknown): void {
    const last = parent.children?.at(-1);
    const close = endOf(parent) - 1;
    const at = this.#text.slice(0, close).trimEnd().length;
    const outer = this.#indentAt(parent.offset);
    const isSpread = this.#isSpread(parent) || (!last && (!parent.parent || this.#isSpread(this.#root)));
    const indent = last && this.#indentAt(last.offset) !== outer ? this.#indentAt(last.offset) : outer + this.#indent;
    const member = isSpread
      ? this.#newline + indent + label + this.#format(value, indent)
      : label + this.#format(value);
    const closing = isSpread && !this.#text.slice(at, close).includes('\n') ? this.#newline + outer : '';
    if (!last) this.#splice(at, at, member + closing);
    else if (this.#commaAfter(last) !== undefined) this.#splice(at, at, `${member},`);
    else this.#splice(endOf(last), at, `,${this.#text.slice(endOf(last), at)}${member}`);
  }

  #format(value: unknown, indent?: string): string {
    if (indent === undefined) return JSON.stringify(value);
    return JSON.stringify(value, null, this.#indent).replaceAll('\n', this.#newline + indent);
  }

  #isSpread(node: Node): boolean {
    return this.#text.slice(node.offset, endOf(node)).includes('\n');
  }

  #indentAt(offset: number): string {
    const line = this.#text.slice(this.#text.lastIndexOf('\n', offset) + 1, offset);
    return /^[ \t]*/.exec(line)?.[0] ?? '';
  }

  #commaAfter(node: Node): number | undefined {
    const scanner = createScanner(this.#text, true);
    scanner.setPosition(endOf(node));
    scanner.scan();
    return this.#text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
  }

  #find(path: JSONPath): Node | undefined {
    return findNodeAtLocation(this.#root, path);
  }

  #splice(start: number, end: number, text: string): void {
    this.#root = this.#parse(this.#text.slice(0, start) + text + this.#text.slice(end));
  }

  #parse(text: string): Node {
    const errors: ParseError[] = [];
    // A space for the byte order mark keeps the offsets.
    const root = parseTree(text.replace(/^\uFEFF/, ' '), errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (errors[0]) {
      const line = text.slice(0, errors[0].offset).split('\n').length;
      throw new HeedError(`line ${line} is not valid JSON (${printParseErrorCode(errors[0].error)})`);
    }
    if (!root) return this.#parse(`${text}${text.trim() ? this.#newline : ''}{}${this.#newline}`);
    if (root.type !== 'object') throw new HeedError('it does not hold a JSON object');
    this.#text = text;
    return root;
  }
}

function endOf(node: Node): number {
  return node.offset + node.length;
}

function without(text: string, start: number, end: number): string {
  return text.slice(0, start) + text.slice(end);
}
