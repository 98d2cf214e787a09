import type { Weights } from './model.ts';

/** Weights as JSON. The arrays are in base64, and features are little-endian. */
interface ModelFile {
  labels: string[];
  unit: number;
  features: string;
  rows: string;
}

export function packWeights({ labels, unit, features, rows }: Weights): ModelFile {
  const base64 = (array: Int32Array | Uint8Array): string =>
    Buffer.from(array.buffer, array.byteOffset, array.byteLength).toString('base64');
  return { labels, unit, features: base64(features), rows: base64(rows) };
}

export function unpackWeights({ labels, unit, features, rows }: ModelFile): Weights {
  const bytes = (base64: string): ArrayBuffer => new Uint8Array(Buffer.from(base64, 'base64')).buffer;
  return { labels, unit, features: new Int32Array(bytes(features)), rows: new Uint8Array(bytes(rows)) };
}
