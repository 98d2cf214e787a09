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
