import { EVENT_ID, getScalarValue, parseEvents, SCALAR_STYLE, YAMLException } from 'js-yaml';
import { HeedError } from '../../core/error.ts';

/** YAML with the line of each part. Every scalar is text. */
export type Node = { line: number } & (
  | { kind: 'text'; text: string; isBlock: boolean }
  | { kind: 'list' | 'map'; items: Node[] }
);

export class LineError extends HeedError {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

const DEEPEST = 12;

export function readYaml(saved: string): Node | undefined {
  // YAML takes neither tabs for indentation nor the no-break spaces of text copied from a page.
  const source = saved
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/^[ \t]+/gm, (indent) => indent.replaceAll('\t', '  '));
  try {
    return treeOf(source);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw new LineError((error.mark?.line ?? 0) + 1, `this is not valid YAML (${error.reason})`);
  }
}

function treeOf(source: string): Node | undefined {
  const lineAt = lineCounter(source);
  const documents: Node[] = [];
  const open = [documents];
  for (const event of parseEvents(source, { maxDepth: DEEPEST })) {
    const siblings = open.at(-1) ?? documents;
    if (event.type === EVENT_ID.DOCUMENT) open.push(documents);
    else if (event.type === EVENT_ID.POP) open.pop();
    else if (event.type === EVENT_ID.ALIAS) {
      throw new LineError(lineAt(event.anchorStart), 'a pack takes no YAML aliases. Share words through `terms`');
    } else if (event.tagStart >= 0) {
      throw new LineError(lineAt(event.tagStart), 'a pack takes no YAML tags. Put text that starts with ! in quotes');
    } else if (event.type === EVENT_ID.SCALAR) {
      const isBlock = event.style === SCALAR_STYLE.LITERAL_BLOCK;
      siblings.push({ kind: 'text', line: lineAt(event.valueStart), text: getScalarValue(source, event), isBlock });
    } else {
      const items: Node[] = [];
      siblings.push({ kind: event.type === EVENT_ID.MAPPING ? 'map' : 'list', line: lineAt(event.start), items });
      open.push(items);
    }
  }
  const [first, second] = documents.filter((node) => node.kind !== 'text' || node.text !== '');
  if (second) throw new LineError(second.line, 'a pack is one YAML document. Take out the --- above this line');
  return first;
}

/** Offsets must be asked for in rising order. One that is absent gets the line before. */
function lineCounter(source: string): (offset: number) => number {
  let line = 1;
  let counted = 0;
  return (offset) => {
    for (; counted < offset; counted++) if (source[counted] === '\n') line++;
    return line;
  };
}
