import type { Weights } from './model.ts';
import type { NetworkWeights } from './network/network.ts';

/** Weights as JSON. The arrays are in base64, and hashes are little-endian. */
type Packed<Unpacked> = { [Key in keyof Unpacked]: Unpacked[Key] extends ArrayBufferView ? string : Unpacked[Key] };

export function packWeights({ labels, unit, features, rows }: Weights): Packed<Weights> {
  return { labels, unit, features: base64Of(features), rows: base64Of(rows) };
}

export function unpackWeights({ labels, unit, features, rows }: Packed<Weights>): Weights {
  return { labels, unit, features: new Int32Array(bytesOf(features)), rows: new Uint8Array(bytesOf(rows)) };
}

export function packNetwork({ labels, unit, tokens, weights }: NetworkWeights): Packed<NetworkWeights> {
  return { labels, unit, tokens: base64Of(tokens), weights: base64Of(weights) };
}

export function unpackNetwork({ labels, unit, tokens, weights }: Packed<NetworkWeights>): NetworkWeights {
  return { labels, unit, tokens: new Int32Array(bytesOf(tokens)), weights: new Int8Array(bytesOf(weights)) };
}

function base64Of({ buffer, byteOffset, byteLength }: ArrayBufferView): string {
  return Buffer.from(buffer, byteOffset, byteLength).toString('base64');
}

function bytesOf(base64: string): ArrayBuffer {
  return new Uint8Array(Buffer.from(base64, 'base64')).buffer;
}
