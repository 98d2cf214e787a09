/** Twelve hex characters that name a text. Quick and stable; not for secrets. */
export function shortHash(text: string): string {
  let high = 0x9e3779b9;
  let low = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    high = Math.imul(high ^ code, 0x85ebca6b);
    high ^= high >>> 15;
    low = Math.imul(low ^ code, 0x01000193);
    low ^= low >>> 13;
  }
  return hex24(Math.imul(high ^ (low >>> 7), 0xc2b2ae35)) + hex24(Math.imul(low ^ (high >>> 11), 0x27d4eb2f));
}

function hex24(value: number): string {
  return ((value >>> 8) | 0x1000000).toString(16).slice(1);
}
