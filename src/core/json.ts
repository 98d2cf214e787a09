/** A JSON object of unknown shape. Hosts change their formats, so every field is read as if it might be absent. */
export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function stringOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

/** Undefined where the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The texts of a message's content, which is a string or a list of blocks. */
export function textsOf(content: unknown): string[] {
  if (typeof content === 'string') return [content];
  return listOf(content)
    .map((block) => stringOf(isFields(block) ? block.text : block))
    .filter(Boolean);
}

/** Milliseconds since the epoch, from a date as text or as milliseconds. */
export function timeOf(value: unknown): number | undefined {
  const time = new Date(typeof value === 'number' ? value : stringOf(value)).getTime();
  return time > 0 ? time : undefined;
}
