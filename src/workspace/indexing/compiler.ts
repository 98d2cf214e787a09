import { setFlagsFromString } from 'node:v8';

const PATIENT_BUDGET = 1_000_000;

/**
 * Indexing runs much code a few thousand times each, and Node 20 spends as long optimising it as running it.
 * This makes its compiler wait for code that is really hot. Later versions have a cheaper middle tier.
 */
export function optimiseOnlyHotCode(): void {
  if (process.versions.node.startsWith('20.')) setFlagsFromString(`--interrupt-budget=${PATIENT_BUDGET}`);
}
