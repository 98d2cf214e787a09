import type { Flow } from '../../views/rules.ts';

export interface Arrow extends Flow {
  /** The columns of its two ends. */
  start: number;
  end: number;
}

/** Orders the parts, each after those that feed it as far as cycles allow. Flows between the same two are one arrow. */
export function layOut(flows: Flow[]): { parts: string[]; arrows: Arrow[] } {
  const seen = new Set<string>();
  const parts: string[] = [];
  const place = (part: string): void => {
    if (seen.has(part)) return;
    seen.add(part);
    for (const { from, to } of flows) if (to === part) place(from);
    parts.push(part);
  };
  for (const { from, to } of flows) [from, to].forEach(place);

  const arrows = new Map<string, Arrow>();
  for (const flow of flows) {
    const key = `${flow.from}>${flow.to}`;
    const label = [arrows.get(key)?.label ?? [], flow.label].flat().join(', ');
    arrows.set(key, { ...flow, label, start: parts.indexOf(flow.from), end: parts.indexOf(flow.to) });
  }
  return { parts, arrows: [...arrows.values()].sort((a, b) => a.start - b.start || a.end - b.end) };
}
