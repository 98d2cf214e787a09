export interface ChunkEntry {
  /** Milliseconds since midnight. */
  clock: number;
  role: string;
  text: string;
}

interface Signal {
  section: string;
  text: string;
}

export interface Chunk {
  frame: string | undefined;
  signals: Signal[];
  entries: ChunkEntry[];
}

const V1_HEADER = /^\[project:.*\n?/gm;
const HEADER_FRAME = /frame_kind: *["']?(\w+)/;
const ENTRY_HEADER = /\n\[(\d\d):(\d\d):(\d\d)\] *([^:\n]{1,40}): ?/;
const ENTRY_FIELDS = 5;
const SIGNALS_EDGE = /\[(\/?)signals\][ \t]*$/gm;
const SECTION_HEADER = /^(Ultrathink|Insight|Plan mode|Intent|Decision|Results|Outcome|Notes):$/i;
const GENERATED_LINE = /^(?:Checklist detected|RED LIGHT: checklist|\.\.\. \(\+\d+ more)/i;
const BANNER_START = '=== SKILL ENTER ===';
const BANNER_END = /^={19,}$/;

export function parseChunk(document: string): Chunk {
  const { blocks, rest } = takeSignals(`\n${document}`);
  const transcript = rest.includes('\n[project:') ? rest.replace(V1_HEADER, '') : rest;
  const parts = transcript.split(ENTRY_HEADER);
  const entries: ChunkEntry[] = [];
  for (let index = 1; index < parts.length; index += ENTRY_FIELDS) {
    const [hours, minutes, seconds, role = '', text = ''] = parts.slice(index, index + ENTRY_FIELDS);
    const clock = ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000;
    entries.push({ clock, role: role.trim().toLowerCase(), text });
  }
  return { frame: HEADER_FRAME.exec(headerOf(document))?.[1], signals: blocks.flatMap(sectionsOf), entries };
}

function headerOf(document: string): string {
  if (document.startsWith('[project:')) return document.slice(0, document.indexOf('\n'));
  return document.startsWith('---') ? document.slice(0, Math.max(0, document.indexOf('\n---'))) : '';
}

/** A block that is never closed ends at the next entry. */
function takeSignals(text: string): { blocks: string[]; rest: string } {
  const edges = [...text.matchAll(SIGNALS_EDGE)].filter(({ index }) =>
    /\n[ \t]*$/.test(text.slice(Math.max(0, index - 16), index)),
  );
  const blocks: string[] = [];
  let rest = '';
  let copied = 0;
  for (const [position, { 0: edge, 1: slash, index }] of edges.entries()) {
    rest += text.slice(copied, index);
    copied = index + edge.length;
    if (slash) continue;
    const next = edges[position + 1];
    const following = text.slice(copied, next?.index);
    const [block = ''] = next?.[1] ? [following] : following.split(ENTRY_HEADER, 1);
    blocks.push(block);
    copied += block.length;
  }
  return { blocks, rest: rest + text.slice(copied) };
}

/** Items before the first header, such as the checklist, have an empty section. */
function sectionsOf(block: string): Signal[] {
  let current: Signal = { section: '', text: '' };
  const sections = [current];
  let hiddenBy: 'banner' | 'fence' | undefined;
  for (const line of block.split('\n')) {
    const trimmed = line.trim();
    const header = SECTION_HEADER.exec(trimmed)?.[1];
    if (hiddenBy === 'banner') {
      if (BANNER_END.test(trimmed)) hiddenBy = undefined;
    } else if (trimmed.startsWith('```')) {
      hiddenBy = hiddenBy ? undefined : 'fence';
    } else if (hiddenBy) {
      continue;
    } else if (trimmed === BANNER_START) {
      hiddenBy = 'banner';
    } else if (header) {
      current = { section: header.charAt(0).toUpperCase() + header.slice(1).toLowerCase(), text: '' };
      sections.push(current);
    } else if (trimmed && !GENERATED_LINE.test(trimmed)) {
      current.text += `${line}\n`;
    }
  }
  return sections.filter(({ text }) => text);
}
