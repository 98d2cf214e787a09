/** The halves of a decision's value, `chosen>rejected`. A comparison or an arrow, as in `node>=20`, has one half. */
export function splitChoice(value: string): { chosen: string; rejected?: string } {
  const at = value.search(/(?<![-=<>])>(?![=>]| ?\d+(?:\.\d+)*[a-z%]{0,3}(?: |$))/i);
  const chosen = value.slice(0, at).trim();
  const rejected = value.slice(at + 1).trim();
  return at > 0 && rejected && !chosen.includes('<') ? { chosen, rejected } : { chosen: value };
}
