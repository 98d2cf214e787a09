/** Hashes have 30 bits, so that V8 holds them as small integers. */
export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ Math.imul(value, 0x9e3779b1), 0x85ebca6b);
  return (product ^ (product >>> 15)) & 0x3fffffff;
}

export function hashText(text: string, seed = 1): number {
  let hash = seed;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

/** A list of hashes that is filled again and again without allocating. It drops what does not fit. */
export class HashList {
  readonly items: Int32Array;
  length = 0;

  constructor(capacity: number) {
    this.items = new Int32Array(capacity);
  }

  static of(hashes: number[]): HashList {
    const list = new HashList(hashes.length);
    for (const hash of hashes) list.add(hash);
    return list;
  }

  add(hash: number): void {
    if (this.length < this.items.length) this.items[this.length++] = hash;
  }

  addOnce(hash: number): void {
    for (let index = 0; index < this.length; index++) if (this.items[index] === hash) return;
    this.add(hash);
  }
}
