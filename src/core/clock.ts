export const DAY_MS = 86_400_000;

let latest = 0;

/** The time in milliseconds, never the same twice, so that facts of one moment keep their order. */
export function orderedNow(): number {
  latest = Math.max(Date.now(), latest + 0.01);
  return latest;
}

/** Waits for the work, or for the deadline if that comes first. The work goes on. */
export async function until(deadline: number, work: Promise<void>): Promise<void> {
  if (deadline === Infinity) return work;
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise<void>((resolve) => (timer = setTimeout(resolve, deadline - Date.now())));
  await Promise.race([work, timeout]).finally(() => clearTimeout(timer));
}
