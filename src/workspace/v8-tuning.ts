import { setFlagsFromString } from 'node:v8';

/** These flags are V8's own, so they are set only on the version where they were measured. */
function setOnNode20(flag: string): void {
  if (process.versions.node.startsWith('20.')) setFlagsFromString(flag);
}

/** Indexing runs much code a few thousand times each, and Node 20 spends as long optimising it as running it. */
export function optimiseOnlyHotCode(): void {
  setOnNode20('--interrupt-budget=1000000');
}

/** Nearly all that is read from a transcript is dropped at once, so a larger young heap only raises the peak. */
export function holdYoungHeap(isHeld: boolean): void {
  setOnNode20(`--semi-space-growth-factor=${isHeld ? 1 : 2}`);
}
