let latest = 0;

/** The time in milliseconds, never the same twice, so that facts of one moment keep their order. */
export function orderedNow(): number {
  latest = Math.max(Date.now(), latest + 0.01);
  return latest;
}
